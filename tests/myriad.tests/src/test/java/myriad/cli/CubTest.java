package myriad.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.build.Checkout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * Cubicle's files on the command line. {@code -Dmyriad.protocols=N} tries N random ones, and {@code
 * -Dmyriad.cubicle=PATH} gives them to Cubicle too.
 */
class CubTest {
  private static final int RANDOM = Integer.getInteger("myriad.protocols", 25);
  private static final Path LOCK =
      Checkout.ROOT.resolve("tests/myriad.tests/src/test/resources/myriad/every-kind/lock.cub");

  private static final String HEAD =
      """
      type state = Idle | Busy
      type data
      const Limit : int
      var Count : int
      var Owner : proc
      var Last : proc
      var Memory : data
      array State[proc] : state
      array Copy[proc] : data
      array Sent[proc, proc] : bool
      predicate idle(p) { State[p] = Idle }
      init (x y) { State[x] = Idle && Count = 0 && Copy[x] = Memory && Sent[x, y] = False }
      """;

  @TempDir Path folder;

  private Answer verify(String text, Object... options) throws IOException {
    Path file = Files.writeString(folder.resolve("model.cub"), text);
    return Myriad.run(
        Stream.concat(Stream.of("verify", file, "--timeout=20"), Stream.of(options)).toArray());
  }

  @Test
  void provesALockWithoutPrintingAnInvariantInAnotherLanguage() {
    Answer answer =
        Myriad.run("verify", LOCK, "--method=infer")
            .exits(0)
            .prints("proved for any number of threads");
    assertFalse(answer.out().contains("invariant inferred"), answer.out());
    Myriad.run("verify", LOCK, "--method=infer", "-sm").exits(0).prints("invariant inferred");
  }

  @Test
  void showsARunInTheNamesOfTheFile() throws IOException {
    verify(Files.readString(LOCK).replace("&& Free = True", ""))
        .exits(1)
        .prints("ask (p)")
        .prints("* Phase = Waiting => Inside")
        .prints("violated  safe");
  }

  @Test
  void neverWritesIntoTheFile() throws IOException {
    String text = Files.readString(LOCK);
    verify(text, "--method=infer", "--add-invariants")
        .exits(2)
        .remarks("writes only into .myr files");
    assertEquals(text, Files.readString(folder.resolve("model.cub")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      textBlock =
          """
      0 @ (x) { Copy[x] <> Memory } @ (x) { Memory := Copy[x] }
      1 @ (x) { Copy[x] <> Memory } @ () { Memory := . }
      0 @ () { 0 < Count && Limit < Count } @ () requires { Count < Limit } { Count := Count + 1 }
      1 @ () { Count = 3 } @ () requires { Count < Limit } { Count := Count + 1 }
      0 @ (x y) { Sent[x, y] = True && Sent[y, x] = True } @ (x y) requires { Sent[y, x] = False } { Sent[x, y] := True }
      1 @ (x y) { Sent[x, y] = True && Sent[y, x] = True } @ (x y) { Sent[x, y] := True }
      0 @ (x) { Sent[x, x] = True } @ (x y) { Sent[x, y] := True }
      0 @ (x y) { State[x] = Busy && State[y] = Busy } @ (x) requires { forall_other j. idle(j) } { State[x] := Busy }
      0 @ (x y) { State[x] = Busy && State[y] = Busy } @ (x) { State[j] := case | j = x : Busy | _ : Idle }
      1 @ (x y) { State[x] = Busy && State[y] = Busy } @ (x) { State[j] := case | x <= j : Busy | _ : Idle }
      0 @ (x) { State[x] = Busy } @ (x) { State[j] := case | idle(j) : Idle | j = x : Busy | _ : Busy }
      1 @ () { Count = 1 } @ () requires { forall j. Owner <> j } { Count := 1 }
      1 @ () { Count = 1 } @ () requires { Owner <> Last && forall j. (Owner <> j && Last <> j) } { Count := 1 }
      1 @ () { Count = 1 && Owner <> Last } @ () requires { Owner <> Last } { Owner := Last; Last := Owner; Count := 1 }
      """)
  void meansWhatItSays(int exit, String unsafe, String transition) throws IOException {
    verify(HEAD + "unsafe " + unsafe + "\ntransition step " + transition + "\n").exits(exit);
  }

  @Test
  void findsABugInAnArrayThatStartsWithAnyEntries() throws IOException {
    verify(
            HEAD.replace("&& Sent[x, y] = False", "")
                + "unsafe () { Count = 1 }\ntransition go (x y) requires { Sent[x, y] = True && Sent[x, x] = False } { Count := 1 }")
        .exits(1)
        .prints("violated  safe");
  }

  @Test
  void neverAssumesAnInvariant() throws IOException {
    verify(
            HEAD
                + "invariant (x) { State[x] = Busy }\nunsafe (x) { State[x] = Busy }\ntransition go (x) { State[x] := Busy }")
        .exits(1)
        .prints("violated  safe");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '"',
      textBlock =
          """
      var Free : bool @ var Free : real @ no real numbers
      Phase[p] = Waiting @ Phase[p] = True @ expected a value of type 'phase'
      Phase[p] = Waiting @ Phase[q] = Waiting @ there is no process 'q'
      Phase[p] = Waiting @ Phase = Waiting @ 'Phase' takes one index
      Phase[p] = Waiting @ Phase[p] < Waiting @ only integers and processes have an order
      Free := False @ Free := False; Free := True @ already updates 'Free'
      | _ : Phase[q] @ | q <> p : Phase[q] @ '_'
      unsafe (p q) @ invariant (p q) @ has no 'unsafe'
      transition ask @ (* transition ask @ this comment has no end
      """)
  void refusesBadInputAtItsPlace(String text, String replacement, String message)
      throws IOException {
    Answer answer =
        Myriad.run("verify", Myriad.edited(LOCK, text, replacement, folder))
            .exits(2)
            .remarks(message);
    assertTrue(answer.err().matches("(?s).*lock.cub:\\d+:\\d+: error.*"), answer.err());
  }

  @Test
  @EnabledIf(value = Checkout.HAS_CASES, disabledReason = Checkout.NO_CASES)
  void provesAModelOfWhichCubicleReportsARunThatBreaksAGuard() {
    Myriad.run("verify", Checkout.CASES.resolve("cubicle/german_pfs_data_enum.cub")).exits(0);
  }

  @Test
  void agreesWithAPlainSearchOnRandomModels() throws IOException, InterruptedException {
    Random random = new Random(20);
    Map<Integer, Integer> exits = new TreeMap<>();
    for (int round = 0; round < RANDOM; round++) {
      RandomProtocol model = new RandomProtocol(random);
      Answer answer = verify(model.text());
      boolean isUnsafe = IntStream.rangeClosed(2, 5).anyMatch(model::isUnsafe);
      assertEquals(isUnsafe ? 1 : 0, answer.exit(), model.text() + answer.out() + answer.err());
      exits.merge(answer.exit(), 1, Integer::sum);
      if (System.getProperty("myriad.cubicle") != null
          && (isUnsafe || !model.hasUniversalGuard())) {
        cubicle().ifPresent(exit -> assertEquals(answer.exit(), exit, model.text()));
      }
    }
    assertEquals(Set.of(0, 1), exits.keySet());
  }

  /** Its exit status, unless it does not end, as happens with some choices of a process. */
  private OptionalInt cubicle() throws IOException, InterruptedException {
    Process process =
        new ProcessBuilder(
                System.getProperty("myriad.cubicle"),
                "-quiet",
                folder.resolve("model.cub").toString())
            .redirectOutput(ProcessBuilder.Redirect.DISCARD)
            .start();
    boolean ends = process.waitFor(2, TimeUnit.SECONDS);
    process.destroyForcibly();
    System.out.println(ends ? "Cubicle answered" : "Cubicle did not end");
    return ends ? OptionalInt.of(process.exitValue()) : OptionalInt.empty();
  }
}
