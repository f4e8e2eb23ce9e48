package myriad.cli;

import static myriad.cli.Myriad.run;
import static org.junit.jupiter.api.Assertions.assertEquals;

import com.google.common.collect.Maps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Input past a limit is refused, and large input below the limits is not. */
class LimitsTest {
  private static final String PROGRAM = "global int x := 0 procedure main() begin x := 1; end\n";

  @TempDir Path folder;

  @Test
  void tooManyTokensInAFile() throws IOException {
    verify(PROGRAM + "invariant a:\n" + "true\n".repeat(300_000))
        .exits(2)
        .remarks("a run may have at most 200,000 names, numbers and symbols");
  }

  @Test
  void tooManyTokensInAllFilesTogether() throws IOException {
    verify(PROGRAM + parts("true\n".repeat(110_000)))
        .exits(2)
        .remarks("main.myr:3:9: error: a run may have at most 200,000");
  }

  @Test
  void tooMuchTextInAllFilesTogether() throws IOException {
    verify(PROGRAM + parts("true" + " ".repeat(1_100_000)))
        .exits(2)
        .remarks("the files of a run may hold at most 2 MB together");
  }

  @Test
  void aNumberMayHaveAThousandDigits() throws IOException {
    verify(PROGRAM + "invariant a: x < " + "9".repeat(1000)).exits(0);
    verify(PROGRAM + "invariant a: x < " + "9".repeat(1001))
        .exits(2)
        .remarks("main.myr:2:18: error: this is longer than 1,000 characters");
  }

  @Test
  void tooManyConjuncts() throws IOException {
    verify(PROGRAM + "invariant a:\n" + "x >= 0\n".repeat(30_001))
        .exits(2)
        .remarks("have 30,001 conjuncts, and a run may have at most 30,000");
  }

  @Test
  void tooManyConditions() throws IOException {
    String program = "procedure main() int v begin " + "skip; ".repeat(1000) + "end\n";
    // Each of two threads is the one that moves or another, in five ways.
    verify(program + "invariant a(i: tid, j: tid):\n" + "v(i) = v(j)\n".repeat(401))
        .exits(2)
        .remarks("have 2,005,000 conditions, and a run may have at most 2,000,000");
  }

  @Test
  void aNetHasNoLimitOnItsRulesTimesItsTargets() throws IOException {
    String rules = "a >= 1 -> a' = a + 1;\n".repeat(1500);
    String targets = lines(1500, n -> "a >= " + (n + 1));
    String net = "vars a rules " + rules + "init a = 0 target " + targets;
    run("verify", Files.writeString(folder.resolve("net.spec"), net)).exits(0);
  }

  @Test
  void allOfManyMistakesAreShownAndTheFirstHaveSuggestions() throws IOException {
    String text =
        "global "
            + lines(3000, n -> "int count" + n)
            + "procedure main() begin\n"
            + lines(3000, n -> "cuont" + n + " := 1;")
            + "end";
    String said = verify(text).exits(2).err();
    assertEquals(3000, said.lines().filter(line -> line.contains("is not declared")).count());
    assertEquals(100, said.lines().filter(line -> line.contains("did you mean")).count());
  }

  @Test
  void eachWrongEntryOfALongListIsShownAtItsPlace() throws IOException {
    String tactics = lines(3000, n -> "wrong" + n);
    verify(PROGRAM + "invariant a: true graph => a { | | |\n" + tactics + "}")
        .remarks("main.myr:3002:1: ");
  }

  /** So many are first tried without supports, which must neither lose a proof nor make one. */
  @Test
  void thousandsOfInvariantsKeepTheirStatuses() throws IOException {
    Map<String, String> statuses =
        verify(
                "global int x := 0 int y := 0 procedure main() begin x := x + 1; y := y + x; end\n"
                    + lines(2000, n -> "invariant i" + n + ": x >= -" + n)
                    + "invariant leaning: y >= 0\ninvariant wrong: x <= 0\n",
                "--json")
            .exits(1)
            .statuses();
    assertEquals(Set.of("wrong"), Maps.filterValues(statuses, it -> !it.equals("proved")).keySet());
  }

  @Test
  void aLongProgramIsProved() throws IOException {
    verify(
            "global "
                + lines(2000, n -> "int x" + n + " := 0")
                + "procedure main() begin\n"
                + lines(2000, n -> "x" + n + " := 1;")
                + "end invariant a: x7 >= 0")
        .exits(0);
  }

  private String parts(String claims) throws IOException {
    for (String name : List.of("a", "b")) {
      Files.writeString(folder.resolve(name + ".myr"), "invariant " + name + ":\n" + claims);
    }
    return "include \"a.myr\"\ninclude \"b.myr\"\n";
  }

  private static String lines(int count, IntFunction<String> line) {
    return IntStream.range(0, count).mapToObj(line).collect(Collectors.joining("\n", "", "\n"));
  }

  private Answer verify(String text, Object... options) throws IOException {
    return Myriad.verify(text, folder, options);
  }
}
