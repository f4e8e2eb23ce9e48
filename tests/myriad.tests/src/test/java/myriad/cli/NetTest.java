package myriad.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import myriad.build.Checkout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NetTest {
  private static final String LOCK =
      """
      # A lock, and any number of threads.
      vars idle inside free
      rules
        idle >= 1, free >= 1 -> idle' = idle - 1, free' = free - 1, inside' = inside + 1;
        inside >= 1 -> inside' = inside - 1, free' = free + 1, idle' = idle + 1;
      init inside = 0, free = 1
      target inside >= 2
      """;

  @TempDir private Path folder;

  @Test
  void aProofReportsItsCutOffAndItsViews() throws IOException {
    verify("lock.spec", LOCK).exits(0).prints("cut-off 2, 7 views");
  }

  @Test
  void aCounterThatInitOmitsStartsAtAnyValue() throws IOException {
    verify("lock.spec", LOCK.replace(", free = 1", "")).exits(1).prints("free = 2");
  }

  @Test
  void aMissingCommaStartsAnotherTarget() throws IOException {
    verify("lock.spec", LOCK.replace("inside >= 2", "inside >= 1, free >= 1")).exits(0);
    verify("lock.spec", LOCK.replace("inside >= 2", "inside >= 1 free >= 1")).exits(1);
  }

  @Test
  void aFalseHintProvesNothing() throws IOException {
    verify("lock.spec", LOCK.replace("free = 1", "free = 2") + "invariants inside = 1").exits(1);
  }

  @Test
  void aNetWithoutAnInitialMarkingIsVacuous() throws IOException {
    verify("lock.spec", LOCK.replace("free = 1", "free in [2,1]")).exits(1).prints("vacuous");
  }

  @Test
  void aFolderHoldsNetsHoweverTheyWereSaved() throws IOException {
    Files.writeString(folder.resolve("a b.SPEC"), "\uFEFF" + LOCK.strip().replace("\n", "\r\n"));
    Files.writeString(folder.resolve("latin.spec"), "# é\n" + LOCK, StandardCharsets.ISO_8859_1);
    Myriad.run("verify", folder).exits(0).prints("a b.SPEC: proved").prints("latin.spec: proved");
  }

  @ParameterizedTest(name = "{2}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          target inside | target insde          | 7:8: error: there is no counter 'insde'
          vars idle     | vars idle idle        | 2:11: error: the counter 'idle' is already defined
          idle + 1;     | idle + 1              | 6:1: error: expected ';', but found 'init'
          free' = free - 1 | idle' = 0          | 4:45: error: this rule already updates 'idle'
          inside >= 2   | inside > 2            | 7:15: error: expected '>=', '=' or 'in'
          inside >= 2   | inside >= 12345678901 | 7:18: error: a number can have 9 digits at most
          inside >= 2   | inside >= 2;          | 7:19: error: expected a counter or the end
          """)
  void aMistakeIsAnErrorAtItsPlace(String text, String mistake, String error) throws IOException {
    verify("lock.spec", LOCK.replace(text, mistake)).exits(2).remarks(error);
  }

  @ParameterizedTest(name = "{1}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          rule r { skip; }                  | a rule has only 'await' and assignments to places
          rule r { a := 1; a := 2; }        | this rule already updates 'a'
          rule r { a := 1 / a; }            | the tokens of a place come from numbers
          rule r { } rule r { }             | the rule 'r' is already defined
          global int b                      | a net has only places, rules
          procedure main() begin skip; end  | a net has only places, rules
          """)
  void aMyrNetSaysWhatItCannotHold(String text, String error) throws IOException {
    verify("net.myr", "net place a := 0\n" + text).exits(2).remarks(error);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          true -> x' = y                         | sets x' = x + y, y' = 0
          true -> x' = y, y' = 0                 | sets x' = x + y
          true -> x' = x + y                     | sets y' = 0
          true -> x' = 0                         | sets x' = x
          x = 1 -> x' = 0                        | sets x' = x
          x in [0,1] -> x' = 0                   | sets x' = x
          true -> x' = x + x + 1                 | sets x' = x + 1
          true -> x' = x + y + y, y' = 0         | sets x' = x + y
          y >= 1 -> x' = x + y, y' = y - 1       | sets x' = x + y - 1, y' = 0
          y >= 1 -> x' = x + y - 1, y' = 0       | subtracts before it transfers, and so needs x >= 1
          true -> x' = x + y, y' = z, z' = 0     | makes the transfers that use 'y' one after another
          true -> x' = x + z, y' = y + z, z' = 0 | makes the transfers that use 'z' one after another
          x >= 1 -> x' = x - 1, y' = y + 1       |
          true -> x' = y + x + z, y' = 0, z' = 0 |
          x >= 1 -> x' = x + y - 1, y' = 0       |
          x = 0 -> x' = y, y' = 0                |
          x in [0,0] -> x' = 0                   |
          true -> x' = 1                         |
          """)
  void aRuleThatMistReadsDifferentlyGetsAWarning(String rule, String how) throws IOException {
    String net = "vars x y z\nrules\n" + rule + ";\ninit x = 0, y = 0, z = 0\ntarget z >= 1";
    List<String> warnings =
        verify("a.spec", net, "--json").exits(0).objects("diagnostics").stream()
            .map(warning -> warning.get("line") + ": " + warning.get("message").getAsString())
            .filter(warning -> warning.contains("MIST"))
            .toList();
    assertEquals(
        how == null ? List.of() : List.of("3: this rule is read as written, but MIST " + how),
        warnings);
  }

  @Test
  void anAssignmentMeansWhatItSays() throws IOException {
    String net = "vars x y rules true -> x' = y; init x = 1, y = 1 target ";
    verify("a.spec", net + "x >= 2").exits(0).remarks("warning: this rule is read as written");
  }

  @Test
  void whatViewsDeclineGoesToInduction() throws IOException {
    String net =
        "net place a := 0 place b := 0 rule r { a := a + 1; b := b + 1; } invariant same: a = b";
    assertEquals(
        "induction",
        verify("net.myr", net, "--json").exits(0).property("same").get("method").getAsString());
    verify("net.myr", net, "--method=views").exits(2).remarks("but not one place with another");
  }

  @Test
  void eachPartOfASumKeepsToTheLargestNumber() throws IOException {
    String net = "net place a := 0 rule r { a := a + %1$s - %1$s; } invariant none: a = 0";
    verify("net.myr", net.formatted(1_000_000_000), "--method=views").exits(0);
    verify("net.myr", net.formatted(1_000_000_001), "--method=views")
        .exits(2)
        .remarks("up to 1000000000");
  }

  @Test
  void aSumWithTooManyCasesIsDeclinedEvenIfNoneOfThemHolds() throws IOException {
    String net = "net place a place b rule r { a := 0; } invariant odd: 2 * a + 2 * b != 999999999";
    verify("net.myr", net, "--method=views").exits(2).remarks("too many for views");
  }

  @Test
  void theBrokenExampleIsMendedAsItSays() throws IOException {
    Path broken = Checkout.EXAMPLES.resolve("broken/net-forged-permits.myr");
    Myriad.run(
            "verify",
            Myriad.edited(broken, "rule dismiss {", "rule dismiss { await writing = 0;", folder))
        .exits(0);
  }

  @Test
  void verdictsAgreeWithExplicitSearch() throws IOException {
    Random random = new Random(8);
    int[] verdicts = new int[4];
    for (int round = 0; round < 300; round++) {
      RandomNet net = new RandomNet(random);
      int exit = verify("random.spec", net.text(), "--timeout=1").exit();
      switch (net.explore()) {
        case REACHED -> assertEquals(1, exit, net.text());
        case EXHAUSTED -> assertTrue(exit == 0 || exit == 3, net.text());
        default -> assertTrue(exit == 0 || exit == 1 || exit == 3, net.text());
      }
      verdicts[exit]++;
    }
    assertTrue(
        verdicts[0] > 60 && verdicts[1] > 60 && verdicts[3] < 5, () -> Arrays.toString(verdicts));
  }

  private Answer verify(String name, String text, String... options) throws IOException {
    Path file = Files.writeString(folder.resolve(name), text);
    return options.length == 0
        ? Myriad.run("verify", file)
        : Myriad.run("verify", file, options[0]);
  }

  @Test
  void aPlaceInvariantOfALongRingIsFound() throws IOException {
    int places = 3000;
    Path ring =
        Files.writeString(
            folder.resolve("ring.spec"),
            "vars\n%s\nrules\n%s\ninit\n%s\ntarget\np7 >= 2\n"
                .formatted(
                    IntStream.range(0, places)
                        .mapToObj(it -> "p" + it)
                        .collect(Collectors.joining(" ")),
                    IntStream.range(0, places)
                        .mapToObj(
                            it ->
                                "p%1$s >= 1 -> p%1$s' = p%1$s - 1, p%2$s' = p%2$s + 1;"
                                    .formatted(it, (it + 1) % places))
                        .collect(Collectors.joining("\n")),
                    IntStream.range(0, places)
                        .mapToObj(it -> "p" + it + " = " + (it == 0 ? 1 : 0))
                        .collect(Collectors.joining(", "))));
    Myriad.run("verify", ring, "--timeout", 30).exits(0);
  }
}
