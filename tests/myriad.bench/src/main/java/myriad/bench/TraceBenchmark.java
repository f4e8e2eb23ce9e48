package myriad.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import myriad.cli.Services;
import myriad.engine.LocalVerifier;
import myriad.engine.task.Options;
import myriad.lang.Frontend;

/**
 * Times {@code --method traces} on the rows of the table in "From Traces To Proofs", beside SPIN.
 * It exits with 1 if either tool gives a wrong verdict.
 */
public final class TraceBenchmark {
  private static final int DEPTH = 10_000;
  private static final String ROW = "%-16s %7s %7s %8s %8s %7s  %s%n";

  /**
   * A row of the paper's table.
   *
   * @param best the seconds of the fastest of the paper's three tools
   */
  private record Published(String name, double best) {}

  private static final List<Published> TABLE =
      List.of(
          new Published("peterson", 0.3),
          new Published("dekker", 1.1),
          new Published("lamport", 2.4),
          new Published("szymanski", 3),
          new Published("time-var-mutex", 0.76),
          new Published("rwlock", 6.7),
          new Published("rwlock-unsafe", 0.7),
          new Published("qrcu", 20),
          new Published("qrcu-unsafe", 1.1));

  private final Path examples;
  private final Meter meter;
  private boolean right = true;

  private TraceBenchmark(Path examples, Meter meter) {
    this.examples = examples;
    this.meter = meter;
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Path root = Path.of(System.getProperty("myriad.root"));
    Path scratch = Files.createTempDirectory("myriad-benchmark");
    boolean right;
    try (LocalVerifier verifier = new LocalVerifier()) {
      Frontend frontend = new Frontend();
      Services services =
          new Services(() -> verifier, () -> verifier, () -> frontend, Options.defaults());
      Meter meter = new Meter(root.resolve("myriad"), services, Optional.empty(), scratch);
      right = new TraceBenchmark(root.resolve("examples"), meter).report();
    } finally {
      Benchmark.delete(scratch);
    }
    System.exit(right ? 0 : 1);
  }

  private boolean report() throws IOException, InterruptedException {
    System.out.printf(ROW, "case", "cold s", "warm s", "peak MB", "paper s", "SPIN s", "verdicts");
    double warm = 0;
    for (Published row : TABLE) {
      String model = row.name().replace("-unsafe", "");
      boolean safe = model.equals(row.name());
      Path file = examples.resolve(safe ? "threads" : "broken").resolve(row.name() + ".myr");
      Spin spin = new Spin(model, safe ? List.of() : List.of("UNSAFE"), DEPTH, meter.scratch());
      warm += time(file, safe ? 0 : 1, text(row.best()), spin);
    }
    double paper = TABLE.stream().mapToDouble(Published::best).sum();
    System.out.printf(ROW, "together", "", text(warm), "", text(paper), "", "");

    return right;
  }

  /** Prints a row, and gives its warm seconds. */
  private double time(Path file, int exit, String paper, Spin spin)
      throws IOException, InterruptedException {
    String name = file.getFileName().toString().replace(".myr", "");
    List<String> arguments = List.of("verify", file.toString(), "--method", "traces");
    Measurement ours =
        meter.measure(
            new Case(name, "", List.of(exit), Optional.empty(), Optional.empty(), arguments));
    Samples theirs = Samples.of(spin);
    boolean agreed = ours.isRight() && theirs.exits().equals(Set.of(exit));
    right &= agreed;
    System.out.printf(
        ROW,
        name,
        text(ours.cold().seconds()),
        text(ours.warm().seconds()),
        ours.peakMegabytes().stream().mapToObj(peak -> "" + Math.round(peak)).findAny().orElse("-"),
        paper,
        text(theirs.seconds()),
        agreed ? "ok" : "WRONG: " + ours.exits() + ", SPIN " + theirs.exits());
    return ours.warm().seconds();
  }

  private static String text(double seconds) {
    return String.format(Locale.ROOT, "%.3f", seconds);
  }
}
