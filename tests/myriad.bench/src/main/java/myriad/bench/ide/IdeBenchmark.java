package myriad.bench.ide;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Prints the times and memory of editing the lock-coupling list. A wrong answer makes it fail. */
@Command(name = "tests/myriad.bench/run", mixinStandardHelpOptions = true)
public final class IdeBenchmark implements Callable<Integer> {
  private static final int MEMORY_SAMPLES = 5;
  private static final int STEPS = 300;

  private enum Client {
    WORKBENCH,
    LSP
  }

  private final Path root = Path.of(System.getProperty("myriad.root"));

  @Parameters(paramLabel = "workbench|lsp")
  private Client client;

  @Option(names = "--saves", paramLabel = "N", description = "Save at least N times. Default: 200.")
  private int saves = 200;

  @Option(names = "--diagram", description = "Edit an edge of the list's liveness proof instead.")
  private boolean diagram;

  @Option(names = "--drawing", description = "Open and drag drawings in the workbench instead.")
  private boolean drawing;

  @Option(names = "--simulator", description = "Take steps in the workbench's simulator instead.")
  private boolean simulator;

  @Option(names = "--eclipse", paramLabel = "FOLDER", description = "Time this installation.")
  private Path eclipse =
      root.resolve("releng/myriad.product/target/products/myriad.ide/linux/gtk/x86_64");

  public static void main(String[] arguments) {
    System.exit(
        new CommandLine(new IdeBenchmark())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .execute(arguments));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    if ((drawing || simulator) && client == Client.LSP) {
      System.err.println("Only the workbench has drawings and a simulator.");
      return CommandLine.ExitCode.USAGE;
    }
    Path scratch = Files.createTempDirectory("myriad-benchmark");
    Path file = Files.createDirectory(scratch.resolve("list")).resolve("list.myr");
    ListEdits edits = new ListEdits(root.resolve("examples/lists/lock-coupling.myr"));
    if (diagram) {
      Files.copy(root.resolve("examples/liveness/lock-coupling.myr"), file);
    } else {
      edits.writeTo(file);
    }
    DrawingCases drawings = new DrawingCases(root, file.getParent());
    if (drawing) {
      drawings.write();
    }
    long started = System.nanoTime();
    Process process = start(scratch);
    try {
      Editor editor = client == Client.LSP ? new LspClient(process) : new Workbench(process);
      editor.open(file);
      editor.awaitVerdict(true);
      System.out.printf(
          Locale.ROOT,
          "On %d cores, the list is proved %.1f s after the start.%n%n",
          Runtime.getRuntime().availableProcessors(),
          (System.nanoTime() - started) / 1e9);
      if (drawing) {
        drawings.measure((Workbench) editor);
      } else if (simulator) {
        ((Workbench) editor).simulate(STEPS);
      } else if (diagram) {
        measure(new Session(editor), new EdgeEdits(file));
      } else {
        measure(new Session(editor), edits, process);
      }
      editor.quit();
      return process.waitFor();
    } finally {
      process.destroyForcibly().waitFor();
      MoreFiles.deleteRecursively(scratch, RecursiveDeleteOption.ALLOW_INSECURE);
    }
  }

  private Process start(Path scratch) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(
            client == Client.LSP
                ? List.of(root.resolve("myriad").toString(), "lsp")
                : Workbench.command(root, eclipse.toAbsolutePath(), scratch));
    builder.environment().put("XDG_CACHE_HOME", scratch.resolve("cache").toString());
    // A collection otherwise leaves some dead space as arrays, which would count as live objects.
    builder.environment().put("JAVA_TOOL_OPTIONS", "-XX:MarkSweepDeadRatio=0");
    return builder.redirectError(ProcessBuilder.Redirect.INHERIT).start();
  }

  private static void measure(Session session, EdgeEdits edits)
      throws IOException, InterruptedException {
    for (int round = 0; round < EdgeEdits.ROUNDS; round++) {
      session.round(edits);
    }
    session.print(System.out);
  }

  private void measure(Session session, ListEdits edits, Process process)
      throws IOException, InterruptedException {
    int rounds = (saves + Session.SAVES_A_ROUND - 1) / Session.SAVES_A_ROUND;
    int interval = Math.max(1, rounds / MEMORY_SAMPLES);
    System.out.printf("%5s %12s %16s%n", "saves", "resident MB", "live objects MB");
    for (int round = 1; round <= rounds; round++) {
      session.round(edits);
      if (round == 1 || (rounds - round) % interval == 0) {
        Memory memory = Memory.of(process);
        System.out.printf(
            Locale.ROOT,
            "%5d %12.0f %16.1f%n",
            round * Session.SAVES_A_ROUND,
            memory.resident(),
            memory.live());
      }
    }
    session.print(System.out);
  }
}
