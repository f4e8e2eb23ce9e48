package myriad.editing;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import myriad.build.Checkout;
import myriad.lang.Folders;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Asks everything at random places of examples that are cut short or garbled. */
class HalfTypedTest extends EditingCase {
  private static final int ROUNDS = Integer.getInteger("myriad.rounds", 100);

  @Test
  void everyAnswerLiesWithinTheText() throws IOException {
    List<String> examples = new ArrayList<>(List.of(NetEditingTest.NET, RecordEditingTest.PROGRAM));
    for (Path file : Folders.programFiles(Checkout.EXAMPLES)) {
      examples.add(Files.readString(file));
    }
    Random random = new Random(4);
    for (int round = 0; round < ROUNDS; round++) {
      String text = garbled(examples.get(random.nextInt(examples.size())), random);
      List<String> names =
          List.of(
              "a.myr", "a.myr", "a.myr", "a.prg", "a.inv", "a.graph", "a.pvd", "a.vc", "a.spec");
      editor.open(names.get(random.nextInt(names.size())), text).caret =
          random.nextInt(text.length() + 1);
      assertDoesNotThrow(
          () -> Questions.askAll(editor),
          () -> editor.file + " at " + editor.caret + " of\n" + text);
      if (editor.file.endsWith("a.myr") && text.contains("\nprocedure main(")) {
        assertTrue(
            editor.service.outline(editor.file).stream()
                .anyMatch(entry -> entry.name().equals("main")),
            text);
      }
      editor.service.close(editor.file);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"(", "~", "1+", "if true then "})
  void deepNestingIsNoTrouble(String level) {
    editor.inMain((level.startsWith("if") ? "" : "count := ") + level.repeat(3000) + "‸");
    Questions.askAll(editor);
    assertEquals(1, editor.messages().size());
  }

  @ParameterizedTest
  @ValueSource(strings = {"F", "heap", "red"})
  void aThreadWhoseNameIsRefusedIsNoTrouble(String name) {
    editor.open("type C = {red} thread " + name + "‸ runs p() procedure p() begin end");
    Questions.askAll(editor);
    assertEquals(1, editor.messages().size());
  }

  private static String garbled(String example, Random random) {
    List<String> words = new ArrayList<>(List.of(example.replaceAll("//.*", "").split("\\b")));
    for (int changes = random.nextInt(4); changes > 0; changes--) {
      int at = random.nextInt(words.size());
      switch (random.nextInt(3)) {
        case 0 -> words.subList(at, Math.min(words.size(), at + random.nextInt(12))).clear();
        case 1 -> words.set(at, words.get(random.nextInt(words.size())));
        default ->
            words.add(
                at,
                List.of("\"", "$", "é", "\r\n", " end ", "(", "::", "@").get(random.nextInt(8)));
      }
    }
    String text = String.join("", words);
    return random.nextBoolean() ? text : text.substring(0, random.nextInt(text.length()));
  }
}
