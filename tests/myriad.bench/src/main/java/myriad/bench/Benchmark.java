package myriad.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import myriad.cli.Services;
import myriad.engine.LocalVerifier;
import myriad.engine.task.Options;
import myriad.lang.Frontend;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Prints the times and memory of cases. It exits with 1 if one gives the wrong status. */
@Command(name = "tests/myriad.bench/run", mixinStandardHelpOptions = true)
public final class Benchmark implements Callable<Integer> {
  private static final Set<String> OF_ALGORITHMS =
      Set.of("histories", "objects", "inference", "progress", "cubicle", "nets", "java");

  private final Path root = Path.of(System.getProperty("myriad.root"));

  @Spec private CommandSpec command;

  @Parameters(paramLabel = "CASE|GROUP", description = "Default: core and examples.")
  private List<String> names = List.of("core", Case.EXAMPLES);

  @Option(names = "--leap", paramLabel = "PATH", description = "Time this LEAP executable too.")
  private Optional<Path> leap;

  @Option(names = "--mist", paramLabel = "PATH", description = "Or this MIST executable.")
  private Optional<Path> mist;

  @Option(names = "--cubicle", paramLabel = "PATH", description = "Or this Cubicle executable.")
  private Optional<Path> cubicle;

  @Option(
      names = "--lincheck",
      paramLabel = "DIR",
      description = "Or Lincheck, whose jars are in this folder.")
  private Optional<Path> lincheck;

  public static void main(String[] arguments) {
    System.exit(new CommandLine(new Benchmark()).execute(arguments));
  }

  @Override
  public Integer call() throws IOException, InterruptedException {
    Path scratch = Files.createTempDirectory("myriad-benchmark");
    try (LocalVerifier verifier = new LocalVerifier()) {
      Frontend frontend = new Frontend();
      Meter meter =
          new Meter(
              root.resolve("myriad"),
              new Services(() -> verifier, () -> verifier, () -> frontend, Options.defaults()),
              peer(scratch),
              scratch);
      return report(chosen(allCases(scratch)), meter) ? 0 : 1;
    } finally {
      delete(scratch);
    }
  }

  private Optional<Peer> peer(Path scratch) {
    if (Stream.of(leap, mist, cubicle, lincheck).filter(Optional::isPresent).count() > 1) {
      throw new ParameterException(
          command.commandLine(), "Give one of --leap, --mist, --cubicle and --lincheck");
    }
    return leap.<Peer>map(path -> new Leap(executable(path), scratch))
        .or(() -> mist.map(path -> new Mist(executable(path), scratch)))
        .or(() -> cubicle.map(path -> new Cubicle(executable(path))))
        .or(() -> lincheck.map(path -> new Lincheck(path.toAbsolutePath(), scratch)));
  }

  private Path executable(Path path) {
    if (!Files.isExecutable(path)) {
      throw new ParameterException(command.commandLine(), path + " is not an executable");
    }
    return path.toAbsolutePath();
  }

  private List<Case> allCases(Path scratch) throws IOException {
    List<Case> cases = new ArrayList<>();
    Path table = root.resolve("../shared/corpus/cases.tsv").normalize();
    if (Files.exists(table)) {
      cases.addAll(Case.ofTable(table));
      cases.addAll(LoneGoals.of(table.getParent(), scratch));
    } else {
      System.err.println("There is no " + table + ", so its cases are left out.");
    }
    Path algorithms = root.resolve("../shared/cases/cases.tsv").normalize();
    if (Files.exists(algorithms)) {
      Case.ofTable(algorithms).stream()
          .filter(it -> OF_ALGORITHMS.contains(it.group()))
          .forEach(cases::add);
    }
    cases.addAll(Case.ofExamples(root.resolve("examples")));
    cases.add(GeneratedList.atScale(1, scratch));
    cases.add(GeneratedList.atScale(10, scratch));
    return cases;
  }

  private List<Case> chosen(List<Case> cases) {
    for (String name : command.positionalParameters().get(0).stringValues()) {
      if (cases.stream().noneMatch(each -> each.isCalled(name))) {
        throw new ParameterException(command.commandLine(), "There is no case or group " + name);
      }
    }
    return cases.stream().filter(each -> names.stream().anyMatch(each::isCalled)).toList();
  }

  /** Whether every run gave a right status. */
  private static boolean report(List<Case> cases, Meter meter)
      throws IOException, InterruptedException {
    Table table = new Table(System.out);
    table.heading();
    List<Measurement> all = new ArrayList<>();
    for (Case each : cases) {
      Measurement measurement = meter.measure(each);
      table.row(measurement);
      all.add(measurement);
    }
    table.total(all);
    table.caveats(all);
    return all.stream().allMatch(Measurement::isRight);
  }

  static void delete(Path folder) throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }
}
