package myriad.editing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static myriad.build.Checkout.ROOT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import myriad.cli.Application;
import myriad.cli.Services;
import myriad.cli.Terminal;
import myriad.engine.LocalVerifier;
import myriad.engine.Verifier;
import myriad.engine.result.Report;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Options;
import myriad.engine.task.Task;
import myriad.lang.Folders;
import myriad.lang.ForeignFormat;
import myriad.lang.Frontend;
import myriad.lang.ide.analysis.Snapshot;
import myriad.lang.ide.drawing.Sheets;
import myriad.lang.ide.edit.Edit;
import myriad.lang.ide.format.Formatter;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * Damaged files of every kind go through the command line and the editing services. {@code
 * -Dmyriad.fuzz=N} runs N rounds, and {@code -Dmyriad.fuzz.from=K} starts at round K.
 */
class FuzzTest extends EditingCase {
  private static final int ROUNDS = Integer.getInteger("myriad.fuzz", 150);
  private static final int FIRST = Integer.getInteger("myriad.fuzz.from", 0);
  private static final Duration HANG = Duration.ofSeconds(60);
  private static final Duration BUDGET = Duration.ofMillis(150);
  private static final Path EVERY_KIND =
      ROOT.resolve("tests/myriad.tests/src/test/resources/myriad/every-kind");

  private final LocalVerifier verifier = new LocalVerifier();
  private final Verifier telling = new Telling(verifier);
  private final Frontend frontend = new Frontend();
  private final Formatter formatter = new Formatter();
  private final Sheets sheets = new Sheets();

  @TempDir Path results;

  /** The command line keeps the trace of a crash to itself. */
  private record Telling(Verifier verifier) implements Verifier {
    @Override
    public Report verify(Task task, Options options, Listener listener, Cancellation cancellation) {
      try {
        return verifier.verify(task, options, listener, cancellation);
      } catch (RuntimeException | Error e) {
        e.printStackTrace();
        throw e;
      }
    }

    @Override
    public void close() {}
  }

  @AfterEach
  void close() {
    verifier.close();
  }

  @Test
  void aDamagedFileGetsAMessageOrAVerdict() throws IOException {
    List<Path> kinds = Folders.files(EVERY_KIND);
    List<Path> examples = Folders.programFiles(ROOT.resolve("examples"));
    for (Path file : kinds) {
      editor.write(EVERY_KIND.relativize(file).toString(), Files.readString(file));
    }
    List<Integer> failures = new ArrayList<>();
    for (int round = FIRST; round < FIRST + ROUNDS; round++) {
      // Neighbouring seeds start with much the same numbers, unless they are scattered.
      Mutator mutator = new Mutator(new Random(round * 0x9E3779B97F4A7C15L));
      Path original = mutator.any(round % 2 == 0 ? kinds : examples);
      String name =
          round % 2 == 0
              ? EVERY_KIND.relativize(original).toString()
              : ForeignFormat.isJava(original) ? original.getFileName().toString() : "example.myr";
      String text = Files.readString(original);
      String damaged = mutator.mutate(text, Files.readString(mutator.any(examples)));
      // As it is read back: a surrogate without its partner cannot be saved.
      damaged = new String(damaged.getBytes(UTF_8), UTF_8).replaceFirst("^\uFEFF", "");
      editor.write(name, damaged);
      editor.open(name, damaged).caret = mutator.random().nextInt(damaged.length() + 1);
      try {
        assertTimeoutPreemptively(HANG, this::check);
      } catch (RuntimeException | AssertionError e) {
        new AssertionError("round " + round + ", " + name + ":\n" + damaged, e).printStackTrace();
        failures.add(round);
      }
      editor.service.close(editor.file);
      editor.write(name, text);
    }
    assertEquals(List.of(), failures, "these rounds failed; their traces are on standard error");
  }

  private void check() {
    checkCommandLine();
    Questions.askAll(editor);
    sheets.read(editor.file, Map.of(), List.of());
    formatter
        .format(editor.file, editor.text)
        .map(edits -> Edit.apply(edits, editor.file, editor.text))
        .ifPresent(tidy -> assertEquals(withoutBlanks(editor.text), withoutBlanks(tidy)));
  }

  private void checkCommandLine() {
    StringWriter err = new StringWriter();
    Services services =
        new Services(() -> telling, () -> verifier, () -> frontend, new Options(1, BUDGET, BUDGET));
    Terminal terminal =
        new Terminal(new PrintWriter(new StringWriter()), new PrintWriter(err), false, false);

    int exit = new Application(services, terminal).run(command());

    String said = err.toString();
    assertTrue(exit < 4, said);
    assertEquals(exit == 2, said.matches("(?s).*:\\d+:\\d+: error: \\S.*"), said);
    assertFalse(said.contains("RULE_") || said.contains("\u001b"), said);
  }

  private String[] command() {
    Path file = editor.file;
    if (Snapshot.dialect(file).isQuery()) {
      return new String[] {"sat", file.toString()};
    }
    boolean isPart = Snapshot.dialect(file).isLeap() && ForeignFormat.of(file).isEmpty();
    Path main = isPart ? editor.folder.resolve("all.myr") : file;
    return new String[] {"verify", main.toString(), "--report", results + "/report.html"};
  }

  private static String withoutBlanks(String text) {
    return text.replaceAll("\\s", "");
  }
}
