package myriad.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import myriad.build.Checkout;
import myriad.engine.LocalVerifier;
import myriad.engine.invariance.InductiveProof;
import myriad.engine.task.Task;
import myriad.lang.Frontend;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Another solver confirms a certificate, and only one of a real proof. */
class CertificateTest {
  private static final List<String> ONE_OF_EACH_KIND =
      List.of(
          "locks/ticket.myr",
          "locks/bakery.myr",
          "lists/treiber-stack.myr",
          "counting/semaphore.myr",
          "inferred/clh-lock.myr",
          "liveness/ticket.myr",
          "progress/ticket.myr",
          "protocols/german.myr",
          "threads/peterson.myr",
          "structures/ring-buffer.myr",
          "java/src/main/java/example/LockFreeStack.java");

  /** Only views, nets or traces prove these. */
  private static final List<String> WITHOUT_INDUCTION =
      List.of(
          "protocols/producer-consumer.myr",
          "protocols/percolate.myr",
          "protocols/szymanski-nonatomic.myr",
          "threads/warehouse.myr");

  @TempDir Path folder;

  static List<String> examples() throws IOException {
    return System.getProperty("myriad.certificates", "").equals("all")
        ? ExamplesTest.examples().stream()
            .filter(it -> !it.startsWith("broken"))
            .map(Path::toString)
            .filter(it -> !WITHOUT_INDUCTION.contains(it))
            .toList()
        : ONE_OF_EACH_KIND;
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("examples")
  void cvc5ConfirmsEveryQuery(String example) throws IOException {
    Path certificate = certify(Checkout.EXAMPLES.resolve(example));
    List<String> answers = answers(certificate);
    assertEquals(List.of("unsat"), answers.stream().distinct().toList());
    assertTrue(index(certificate).contains("There are " + answers.size() + ", for "));
  }

  @Test
  void cvc5RejectsACertificateInWhichAnInvariantIsWeakened() throws IOException {
    Path certificate = certify(Myriad.TICKET);
    for (Path file : scripts(certificate)) {
      Files.writeString(
          file,
          Files.readString(file)
              .replaceAll("(\\(define-fun \\|drawn.1( after)? #\\d+\\| \\(\\) Bool) .*", "$1 true)")
              .replaceAll(
                  "(\\(define-fun \\|drawn.1 broken #\\d+\\| \\(\\) Bool) .*", "$1 false)"));
    }
    assertEquals(Set.of("sat", "unsat"), Set.copyOf(answers(certificate)));
  }

  /** As if a fault in Myriad had let the weaker invariants pass. */
  @Test
  void cvc5RejectsTheConditionsOfInvariantsThatAreNotInductive() throws IOException {
    String weakened =
        Files.readString(Myriad.TICKET).replace("@queued(i) -> mine(i) < dispenser", "true");
    Task task = new Frontend().loadText("ticket.myr", weakened).task().orElseThrow();
    try (LocalVerifier verifier = new LocalVerifier()) {
      verifier.certify(List.of(InductiveProof.ofAll(task)), Myriad.OPTIONS, folder).orElseThrow();
    }
    assertNotEquals(Set.of("unsat"), Set.copyOf(answers(folder)));
  }

  @Test
  void itHasTheConditionsThatTheCacheAndFoldingHaveSettled() throws IOException {
    Path cache = folder.resolve("cache");
    Myriad.runCached(cache, "verify", Myriad.TICKET).exits(0);
    Answer again =
        Myriad.runCached(
                cache, "verify", Myriad.TICKET, "--json", "--certificate", folder.resolve("out"))
            .exits(0);
    assertEquals(0, again.total("bySolver"));
    assertTrue(
        index(folder.resolve("out/ticket"))
            .contains(", for " + again.total("conditions") + " verification conditions"));
  }

  @Test
  void itHasTheGoalsOfAWaitOrderThatNeedNoInvariant() throws IOException {
    Path source =
        Files.writeString(
            folder.resolve("parity.myr"),
            "global int x procedure main() begin await x % 2 = 0 \\/ (x + 1) % 2 = 0; x := x + 1; end\nprogress deadlock-free");
    assertEquals(Set.of("unsat"), Set.copyOf(answers(certify(source))));
  }

  @Test
  void theIndexHasTheInferredInvariants() throws IOException {
    String index = index(certify(Checkout.EXAMPLES.resolve("inferred/ticket.myr")));
    assertTrue(index.contains("    inferred.1: ") && index.contains("What stays trusted"), index);
  }

  @Test
  void theIndexSaysWhatTheProofAssumes() throws IOException {
    Path source =
        Files.writeString(
            folder.resolve("Count.java"),
            """
      //@ procedure main() begin call add(); end
      class Count { volatile int n; void add() { n = n + 1; } }
      """);
    assertTrue(index(certify(source)).contains("assuming that arithmetic does not overflow"));
  }

  @Test
  void theIndexGivesTheArgumentAndTheFairnessOfProgress() throws IOException {
    Path source =
        Files.writeString(
            folder.resolve("fair.myr"),
            """
    global tlock guard := #
    procedure step() begin skip; end
    procedure main() begin while true do :asking lock(guard); :inside call step(); unlock(guard); endwhile end
    fairness strong asking
    progress wait-free
    property served(k: tid): [] (@asking(k) -> <> @inside(k))
    """);
    String index = index(certify(source));
    for (String part :
        List.of(
            "`served`, with strong fairness at @3:",
            "- @3: line 3, `lock(guard)`",
            "no call has a loop")) {
      assertTrue(index.contains(part), index);
    }
  }

  @Test
  void aSourceStaysInCommentsAndNames() throws IOException {
    Path source =
        Files.writeString(
            folder.resolve("a `b`|.myr"),
            """
        global int n := 0
        procedure main() begin n := n // |é\\
        // (assert false)
        + 1; end
        invariant natural: n >= 0
        """);
    Path certificate = certify(source);
    assertEquals(Set.of("unsat"), Set.copyOf(answers(certificate)));
    for (Path script : scripts(certificate)) {
      assertFalse(
          Files.readAllLines(script).stream().anyMatch(it -> it.startsWith("(assert false")));
    }
  }

  @Test
  void aRunThatIsNotProvedGetsNone() throws IOException {
    Myriad.runWithoutSearch("verify", Myriad.RACE, "--certificate", folder)
        .exits(1)
        .remarks("has no certificate: it is not proved");
    assertEquals(0, folder.toFile().list().length);
  }

  @Test
  void aProofThatIsNoInductionIsNotPassedOffAsCertified() {
    Myriad.run(
            "verify", Checkout.EXAMPLES.resolve(WITHOUT_INDUCTION.get(0)), "--certificate", folder)
        .exits(3)
        .remarks("exclusive is proved by the method of views, and no proof by induction was found");
  }

  @Test
  void twoFilesOfOneNameGetAFolderEach() {
    Myriad.run(
            "verify",
            Myriad.TICKET,
            Checkout.EXAMPLES.resolve("liveness/ticket.myr"),
            "--certificate",
            folder)
        .exits(0);
    assertEquals(Set.of("ticket", "ticket-2"), Set.of(folder.toFile().list()));
  }

  @Test
  void aFolderWithFilesIsRefused() throws IOException {
    Files.writeString(folder.resolve("notes.txt"), "mine");
    Myriad.run("verify", Myriad.TICKET, "--certificate", folder)
        .exits(2)
        .remarks("it is not empty");
  }

  private Path certify(Path source) {
    Path out = folder.resolve("my proofs");
    Myriad.run("verify", source, "--certificate", out).exits(0);
    return out.toFile().listFiles()[0].toPath();
  }

  private static String index(Path certificate) throws IOException {
    return Files.readString(certificate.resolve("index.md"));
  }

  private static List<Path> scripts(Path certificate) throws IOException {
    try (Stream<Path> files = Files.list(certificate)) {
      return files.filter(it -> it.toString().endsWith(".smt2")).toList();
    }
  }

  private static List<String> answers(Path certificate) throws IOException {
    Solvers.require("cvc5");
    return scripts(certificate).stream()
        .flatMap(
            it ->
                Solvers.answers(
                    "cvc5",
                    "--incremental",
                    "--full-saturate-quant",
                    "--rlimit-per=2000000",
                    it.toString())
                    .stream())
        .toList();
  }
}
