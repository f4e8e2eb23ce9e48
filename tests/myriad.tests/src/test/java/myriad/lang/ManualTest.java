package myriad.lang;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import myriad.build.Checkout;
import myriad.lang.builtin.Constants;
import myriad.lang.builtin.Fields;
import myriad.lang.builtin.Generator;
import myriad.lang.builtin.OperatorTable;
import myriad.lang.builtin.Primitive;
import myriad.lang.builtin.Sorts;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ManualTest {
  private static String manual() {
    try {
      return Files.readString(Checkout.ROOT.resolve("docs/language.md"))
          + Files.readString(Checkout.ROOT.resolve("docs/data.md"));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The manual's blocks of Myriad, which together make one file. */
  static String example() {
    return Pattern.compile("```myr\\R(.*?)```", Pattern.DOTALL)
        .matcher(manual())
        .results()
        .map(block -> block.group(1))
        .collect(Collectors.joining());
  }

  @Test
  void theExampleLoadsWithoutARemark(@TempDir Path folder) {
    Run run = new Project(folder).myr(example());
    assertEquals(List.of(), Project.messages(run));
    assertEquals(3, Project.task(run).invariants().size());
    assertEquals(1, Project.task(run).temporal().size());
  }

  @Test
  void everyBuiltInNameIsDocumented() {
    List<String> names = new ArrayList<>(OperatorTable.names());
    names.addAll(Constants.names());
    names.addAll(Fields.names());
    names.addAll(Sorts.names());
    for (Generator generator : Generator.values()) {
      names.add(generator.word());
    }
    for (Primitive primitive : Primitive.values()) {
      names.add(primitive.text());
    }
    String manual = manual();
    names.removeIf(
        name -> Pattern.compile("[`. ]" + Pattern.quote(name) + "[`( \\[]").matcher(manual).find());
    assertEquals(List.of(), names);
  }
}
