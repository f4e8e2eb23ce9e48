package myriad.bench;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeSet;
import myriad.cli.Application;
import myriad.cli.Terminal;
import myriad.engine.LocalVerifier;
import myriad.engine.Verifier;
import myriad.lang.Frontend;

/**
 * Prints the times and memory of the named cases and groups. It exits with 1 if a case gives the
 * wrong status, and with 2 if a name is unknown.
 */
public final class Benchmark {
  private static final List<String> DEFAULT_GROUPS = List.of("core", Case.EXAMPLES);
  private static final String ROW = "%-34s %7s %7s %8s %7s %10s %10s  %s%n";

  private Benchmark() {}

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Path root = Path.of(System.getProperty("myriad.root"));
    List<Case> cases = allCases(root);
    for (String name : arguments) {
      if (select(cases, List.of(name)).isEmpty()) {
        System.err.println("There is no case or group '" + name + "'.");
        System.exit(2);
      }
    }
    List<String> names = arguments.length == 0 ? DEFAULT_GROUPS : List.of(arguments);
    System.exit(measure(select(cases, names), root.resolve("myriad")) ? 0 : 1);
  }

  private static List<Case> allCases(Path root) throws IOException {
    List<Case> cases = new ArrayList<>();
    Path table = root.resolve("../shared/corpus/cases.tsv").normalize();
    if (Files.exists(table)) {
      cases.addAll(Case.ofTable(table));
    } else {
      System.err.println("There is no " + table + ", so only the examples can be timed.");
    }
    cases.addAll(Case.ofExamples(root.resolve("examples")));
    return cases;
  }

  private static List<Case> select(List<Case> cases, List<String> names) {
    return cases.stream()
        .filter(each -> names.contains(each.name()) || names.contains(each.group()))
        .toList();
  }

  /** Whether every run gave a right status. */
  private static boolean measure(List<Case> cases, Path launcher)
      throws IOException, InterruptedException {
    System.out.printf(
        "Median wall times on %d cores, Java %s. A ratio is the peer's time over ours.%n%n",
        Runtime.getRuntime().availableProcessors(), Runtime.version());
    System.out.printf(
        ROW, "case", "cold s", "warm s", "peak MB", "peer s", "peer/cold", "peer/warm", "exit");
    boolean right = true;
    try (Verifier verifier = new LocalVerifier()) {
      Frontend frontend = new Frontend();
      Application application = new Application(() -> verifier, () -> frontend);
      for (Case each : cases) {
        right &= measure(each, new ColdRun(launcher, each.arguments()), application);
      }
    }
    return right;
  }

  private static boolean measure(Case each, ColdRun process, Application application)
      throws IOException, InterruptedException {
    OptionalDouble peak = process.peakMegabytes();
    Samples cold = Samples.of(process);
    PrintWriter nowhere = new PrintWriter(Writer.nullWriter());
    Terminal silent = new Terminal(nowhere, nowhere, false, false);
    Samples.Command live = () -> application.run(silent, each.arguments().toArray(String[]::new));
    Samples warmUp = Samples.of(live);
    Samples warm = Samples.of(live);
    Set<Integer> exits = new TreeSet<>(cold.exits());
    exits.addAll(warmUp.exits());
    exits.addAll(warm.exits());
    boolean right = each.exits().containsAll(exits);
    System.out.printf(
        ROW,
        each.name(),
        text("%.2f", OptionalDouble.of(cold.seconds())),
        text("%.3f", OptionalDouble.of(warm.seconds())),
        text("%.0f", peak),
        text("%.2f", each.peer()),
        text("%.1f", ratio(each.peer(), cold)),
        text("%.1f", ratio(each.peer(), warm)),
        right ? exits + " ok" : exits + " WRONG, expected " + each.exits());
    return right;
  }

  private static OptionalDouble ratio(OptionalDouble peer, Samples ours) {
    return peer.stream().map(seconds -> seconds / ours.seconds()).findFirst();
  }

  private static String text(String format, OptionalDouble value) {
    return value.isPresent() ? String.format(Locale.ROOT, format, value.getAsDouble()) : "-";
  }
}
