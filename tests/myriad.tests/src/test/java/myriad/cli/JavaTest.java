package myriad.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import myriad.build.Checkout;
import myriad.lang.Folders;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Java classes on the command line, and in a unit test. */
class JavaTest {
  private static final Path HASTY = Checkout.EXAMPLES.resolve("broken/HastyStack.java");
  private static final String HEAD =
      """
      import java.lang.invoke.*;
      import java.util.concurrent.atomic.*;
      import java.util.concurrent.locks.*;
      //@ object Tally
      //@   int total := 0
      //@   operation next(): int { result := total; total := total + 1; }
      //@ endobject
      //@ linearizable Tally
      public class Counter {
      """;

  @TempDir Path folder;

  private Answer verify(String members, Object... options) throws IOException {
    Path file = Files.writeString(folder.resolve("Counter.java"), HEAD + members + "\n}\n");
    return Myriad.run(Stream.concat(Stream.of("verify", file), Stream.of(options)).toArray());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "int n; synchronized int next() { return n++; }",
        "final AtomicInteger n = new AtomicInteger(); int next() { return n.getAndIncrement(); }",
        "final AtomicInteger n = new AtomicInteger(); int next() { int v; do { v = n.get(); } while (!n.weakCompareAndSetVolatile(v, v + 1)); return v; }",
        "int n; final Lock l = new ReentrantLock(); int next() { l.lock(); try { l.lock(); l.unlock(); return n++; } finally { l.unlock(); } }",
        "volatile int n; static final VarHandle N; static { try { N = MethodHandles.lookup().findVarHandle(Counter.class, \"n\", int.class); }"
            + " catch (ReflectiveOperationException e) { throw new Error(e); } } int next() { return (int) N.getAndAdd(this, 1); }",
        "int n; synchronized int next() { return n++; } String unread() { return new StringBuilder().append(1.5).toString(); }"
      })
  void provesACounterAndSaysWhatItAssumes(String members) throws IOException {
    verify(members)
        .exits(0)
        .prints("proved for any number of threads, assuming that arithmetic does not overflow");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      textBlock =
          """
      linearizable @ volatile int n; int next() { return n++; }
      linearizable @ final AtomicInteger n = new AtomicInteger(); int next() { int v = n.get(); n.set(v + 1); return v; }
      race-free    @ int n, last; int next() { int v; synchronized (this) { v = n++; } last = v; return v; }
      race-free    @ int n; final int[] log = new int[1]; int next() { log[0] = 1; synchronized (this) { return n++; } }
      no-fault     @ int n; synchronized int next() { if (n == 2) throw new IllegalStateException(); return n++; }
      no-fault     @ int n; final int[] log = new int[2]; synchronized int next() { log[n] = 1; return n++; }
      no-fault     @ final AtomicInteger n = new AtomicInteger(); int next() { notifyAll(); return n.getAndIncrement(); }
      no-fault     @ final AtomicInteger n = new AtomicInteger(); final Lock l = new ReentrantLock(); int next() { l.unlock(); return n.getAndIncrement(); }
      linearizable @ final AtomicInteger n = new AtomicInteger(); synchronized int next() { int v = n.get(); n.weakCompareAndSetVolatile(v, v + 1); return v; }
      """)
  void showsTheRunThatBreaks(String property, String members) throws IOException {
    assertEquals("violated", verify(members, "--json").exits(1).statuses().get(property));
  }

  @Test
  void aRaceIsShownAtItsAccessAndNothingIsProvedBesideIt() throws IOException {
    String members =
        "final AtomicInteger n = new AtomicInteger(); boolean used;\nint next() {\nused = true;\nreturn n.getAndIncrement(); }";

    verify(members)
        .exits(1)
        .prints("Counter.java:12:1: violated: race-free")
        .prints("line 12 writes 'used' while line 12 writes it");
    assertNotEquals(
        "proved", verify(members, "--json", "--method=infer").statuses().get("linearizable"));
  }

  @Test
  void aWeakAccessIsNeverProved() throws IOException {
    verify(
            "final AtomicInteger n = new AtomicInteger(); synchronized int next() { int v = n.get(); n.lazySet(v + 1); return v; }")
        .exits(3)
        .prints("`n.lazySet(v + 1)` on line 10 is weaker than a volatile access");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      textBlock =
          """
      recursion                 @ int next() { return next(); }
      the type 'double'         @ int next() { double d = 0; return 0; }
      'catch'                   @ int next() { try { return 0; } catch (RuntimeException e) { return 1; } }
      bits of a number          @ int n; int next() { return n & 1; }
      System.nanoTime           @ int next() { System.nanoTime(); return 0; }
      a fair lock               @ final Lock l = new ReentrantLock(true); int next() { return 0; }
      extends another           @ static class A {} static class B extends A {} int next() { new B(); return 0; }
      cannot find symbol        @ int next() { return missing; }
      ';' expected              @ int next() { return 0 }
      exactly one method 'next' @ int next(int step) { return 0; }
      """)
  void refusesWhatItCannotReadAtItsPlace(String cause, String members) throws IOException {
    verify(members).exits(2).remarks("Counter.java:10:").remarks(cause);
  }

  @Test
  void aHistorySpeaksJava() {
    Myriad.run("verify", HASTY)
        .exits(1)
        .prints("pop() returns null")
        .prints("Cell<E> seen = top.get()");
  }

  @Test
  void aFolderHasAsRunsOnlyTheClassesWithClaims() throws IOException {
    Files.copy(HASTY, folder.resolve("HastyStack.java"));
    Files.writeString(
        folder.resolve("Other.java"),
        "class Other { String s = \"//@ linearizable Stack\"; not Java at all }");

    assertEquals(1, Myriad.run("verify", folder, "--json").exits(1).objects("runs").size());
  }

  @Test
  void anotherFileCanHoldTheClaims() throws IOException {
    Files.writeString(
        folder.resolve("HastyStack.java"), Files.readString(HASTY).replace("//@", "//"));

    Myriad.verify("include \"HastyStack.java\"\nlinearizable Stack\n", folder)
        .exits(1)
        .prints("HastyStack.java:19:");
    Myriad.run("verify", folder.resolve("HastyStack.java"))
        .exits(2)
        .remarks("no claim reaches a method");
  }

  @Test
  void aClaimThatAFormatterHasMovedIsAnError() throws IOException {
    verify("// @ progress lock-free\nint n; synchronized int next() { return n++; }")
        .exits(2)
        .remarks("a claim starts with '//@'");
  }

  @Test
  void theSimulatorStepsThroughTheLinesOfTheClass() {
    Myriad.runReading("4\nquit\n", "simulate", HASTY).exits(0).prints("top.get()");
  }

  @Test
  void anAssertionFailsWithTheHistory() {
    AssertionError failure =
        assertThrows(AssertionError.class, () -> Assertions.assertProved(HASTY, "--no-cache"));

    assertTrue(
        failure.getMessage().contains("No order of these calls fits the object"),
        failure.getMessage());
  }

  @Test
  void theExampleProjectProvesItsClassesUnderMaven() throws IOException, InterruptedException {
    Path project = Checkout.EXAMPLES.resolve("java");
    for (Path file : Folders.files(project.resolve("src"))) {
      Path copy = folder.resolve(project.relativize(file));
      Files.createDirectories(copy.getParent());
      Files.copy(file, copy);
    }
    Path pom = Files.copy(project.resolve("pom.xml"), folder.resolve("pom.xml"));
    Process maven =
        new ProcessBuilder(
                Checkout.ROOT.resolve("mvnw").toString(),
                "--batch-mode",
                "--file",
                pom.toString(),
                "test",
                // The other proofs are slow, and left to the benchmark.
                "-Dtest=ProofsTest#stack+lock",
                "-Dmyriad.jar="
                    + Checkout.ROOT.resolve("releng/myriad.commandline/target/myriad.jar"))
            .directory(Checkout.ROOT.toFile())
            .redirectErrorStream(true)
            .start();
    String log = new String(maven.getInputStream().readAllBytes(), UTF_8);

    assertEquals(0, maven.waitFor(), log);
    assertTrue(log.contains("Tests run: 2, Failures: 0, Errors: 0, Skipped: 0"), log);
  }
}
