package myriad.editing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.lang.Request;
import myriad.lang.ide.edit.Renaming;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class IncludedTypeTest extends EditingCase {
  private static final String TYPES =
      """
      // What a lamp shows.
      type Colour = {green, amber, crimson}
      type Level = 0..1
      """;
  private static final String PROGRAM =
      """
      include "types.myr"
      global Colour lamp := green Level level := 0
      procedure main() begin lamp := amber; level := 1; end
      invariant calm: lamp != crimson
      """;

  @BeforeEach
  void writeTypes() {
    editor.write("types.myr", TYPES);
  }

  @ParameterizedTest
  @CsvSource({"amber;, amber;, ''", "amber;, crimson;, calm", "level := 1, level := 2, no-fault"})
  void itIsVerified(String text, String replacement, String unproved) {
    editor.open(PROGRAM.replace(text, replacement));
    List<Result> results = editor.verify(Request.Settings.DEFAULT).report().orElseThrow().results();
    assertEquals(
        unproved.lines().toList(),
        results.stream()
            .filter(result -> result.status() != Status.PROVED)
            .map(result -> result.property().name())
            .toList());
  }

  @Test
  void itsFileHasNoErrorOfItsOwn() {
    editor.write("main.myr", PROGRAM);
    assertEquals(List.of(), editor.open("types.myr", TYPES).messages());
  }

  @Test
  void itCannotBeDeclaredTwice() {
    editor.write("main.myr", PROGRAM + "type Level = 0..5");
    assertHolds(
        "the type 'Level' is already defined in",
        editor.open("types.myr", TYPES).messages().get(0));
  }

  @Test
  void itAndItsValuesAreOffered() {
    assertEquals(List.of("Colour"), editor.open(PROGRAM.replace("Colour", "Colo‸")).proposed());
    assertEquals(List.of("crimson"), editor.open(PROGRAM.replace("amber", "crim‸")).proposed());
  }

  @ParameterizedTest
  @ValueSource(strings = {"Colour", "amber"})
  void aUseShowsItsTextAndLeadsToIt(String name) {
    editor.open(PROGRAM.replace(name, "‸" + name));
    assertHolds("type Colour = {green, amber, crimson}", editor.hover());
    assertEquals(
        List.of("types.myr:2"),
        Editor.places(editor.service.definitions(editor.file, editor.caret)));
  }

  @ParameterizedTest
  @ValueSource(strings = {"Colour", "amber"})
  void aRenamingReachesEveryProgramThatIncludesIt(String name) {
    editor.write("main.myr", PROGRAM);
    editor.write("other.myr", PROGRAM);
    editor.open(PROGRAM.replace(name, "‸" + name));
    Renaming.Accepted renaming =
        (Renaming.Accepted) editor.service.rename(editor.file, editor.caret, "fresh");
    assertEquals(
        List.of("main.myr", "other.myr", "types.myr"),
        renaming.edits().stream().map(edit -> edit.file().getFileName().toString()).toList());
  }
}
