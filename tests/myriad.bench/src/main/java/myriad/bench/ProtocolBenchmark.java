package myriad.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import myriad.cli.Services;
import myriad.engine.LocalVerifier;
import myriad.engine.task.Options;
import myriad.lang.Frontend;
import picocli.CommandLine;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * Times the protocols of the table in "Cut-Offs in Parameterized Verification", beside Cubicle. It
 * exits with 1 if either tool fails to prove one.
 */
@Command(name = "tests/myriad.bench/run", mixinStandardHelpOptions = true)
public final class ProtocolBenchmark implements Callable<Integer> {
  private static final String ROW = "%-22s %7s %7s %9s %8s %8s %9s  %s%n";
  private static final Duration WARM_UP = Duration.ofSeconds(2);
  private static final String GERMAN = "german";

  /**
   * One of the examples.
   *
   * @param paper the seconds in the paper's table, or NaN
   * @param model the name of Cubicle's own model of it, or empty
   */
  private record Protocol(String name, double paper, String model) {}

  private static final List<Protocol> PROTOCOLS =
      List.of(
          new Protocol("burns", 0.01, "burns"),
          new Protocol("dijkstra", 0.07, "dijkstra"),
          new Protocol("szymanski", 0.02, "szymanski_at"),
          new Protocol("szymanski-nonatomic", Double.NaN, ""),
          new Protocol("mosi", 0.01, ""),
          new Protocol("moesi", 0.01, "moesi"),
          new Protocol(GERMAN, 15.3, "german_pfs"),
          new Protocol("percolate", 0.05, ""),
          new Protocol("tree-arbiter", 0.7, ""),
          new Protocol("leader-election", 0.1, ""),
          new Protocol("token-ring", 0.01, ""));

  /** Where the peer is. */
  static final class Installation {
    @Option(
        names = "--cubicle",
        paramLabel = "PATH",
        required = true,
        description = "Time this Cubicle executable too.")
    private Path executable;

    @Option(
        names = "--models",
        paramLabel = "DIR",
        required = true,
        description = "The folder of Cubicle's examples.")
    private Path models;

    Samples time(String model) throws IOException, InterruptedException {
      return new Cubicle(executable).best(models.resolve(model + ".cub").toString()).orElseThrow();
    }
  }

  private final Path root = Path.of(System.getProperty("myriad.root"));

  @Parameters(paramLabel = "protocols", hidden = true)
  private String group;

  @ArgGroup(exclusive = false)
  private Installation cubicle;

  private boolean right = true;
  private double ours;
  private double theirs;

  public static void main(String[] arguments) {
    System.exit(new CommandLine(new ProtocolBenchmark()).execute(arguments));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    Path scratch = Files.createTempDirectory("myriad-benchmark");
    try (LocalVerifier verifier = new LocalVerifier()) {
      Frontend frontend = new Frontend();
      Services services =
          new Services(() -> verifier, () -> verifier, () -> frontend, Options.defaults());
      Meter meter = new Meter(root.resolve("myriad"), services, Optional.empty(), scratch);
      System.out.printf(
          ROW,
          group,
          "cold s",
          "warm s",
          "default s",
          "peak MB",
          "paper s",
          "Cubicle s",
          "verdicts");
      // A run of milliseconds is warm only after many.
      for (Protocol protocol : PROTOCOLS) {
        long start = System.nanoTime();
        while (System.nanoTime() - start < WARM_UP.toNanos()) {
          meter.warm(of(protocol, "--method", "views"));
        }
      }
      for (Protocol protocol : PROTOCOLS) {
        report(protocol, meter);
      }
    } finally {
      Benchmark.delete(scratch);
    }
    if (cubicle != null) {
      System.out.printf(
          ROW, "shared, without " + GERMAN, "", text(ours), "", "", "", text(theirs), "");
    }
    return right ? 0 : 1;
  }

  private Case of(Protocol protocol, String... options) {
    List<String> arguments = new ArrayList<>(List.of("verify"));
    arguments.add(root.resolve("examples/protocols/" + protocol.name() + ".myr").toString());
    arguments.addAll(List.of(options));
    return new Case(
        protocol.name(), group, List.of(0), Optional.empty(), Optional.empty(), arguments);
  }

  private void report(Protocol protocol, Meter meter) throws IOException, InterruptedException {
    Measurement views = meter.measure(of(protocol, "--method", "views"));
    Samples byDefault = meter.warm(of(protocol));
    Samples peer =
        cubicle == null || protocol.model().isEmpty()
            ? new Samples(Double.NaN, Set.of(0))
            : cubicle.time(protocol.model());
    boolean proved =
        views.isRight() && byDefault.exits().equals(Set.of(0)) && peer.exits().equals(Set.of(0));
    right &= proved;
    if (!Double.isNaN(peer.seconds()) && !protocol.name().equals(GERMAN)) {
      ours += views.warm().seconds();
      theirs += peer.seconds();
    }
    System.out.printf(
        ROW,
        protocol.name(),
        text(views.cold().seconds()),
        text(views.warm().seconds()),
        text(byDefault.seconds()),
        views.peakMegabytes().stream()
            .mapToObj(peak -> "" + Math.round(peak))
            .findAny()
            .orElse("-"),
        text(protocol.paper()),
        text(peer.seconds()),
        proved
            ? "ok"
            : "WRONG: " + views.exits() + byDefault.exits() + ", Cubicle " + peer.exits());
  }

  private static String text(double seconds) {
    return Double.isNaN(seconds) ? "-" : String.format(Locale.ROOT, "%.3f", seconds);
  }
}
