package myriad.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import myriad.cli.Arguments.Option;
import myriad.engine.Verifier;
import myriad.engine.result.CertificatePart;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Verdict;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Method;
import myriad.engine.task.Options;
import myriad.lang.Drafts;
import myriad.lang.Run;
import myriad.lang.source.Stems;
import picocli.CommandLine.ParameterException;

/** {@code --certificate}, which writes each whole proof as SMT-LIB, into a folder of its own. */
final class CertificateOption {
  private static final String NAME = "--certificate";

  private final Arguments arguments;
  private final Option<Path> option;
  private final Services services;
  private final Terminal terminal;

  CertificateOption(Arguments arguments, Services services, Terminal terminal) {
    this.arguments = arguments;
    this.services = services;
    this.terminal = terminal;
    option = arguments.path(NAME, "DIR", "Write each proof there, for another solver to check.");
  }

  boolean isSet() {
    return option.value().isPresent();
  }

  /** The options that a certificate needs. This creates its folder. */
  Options prepare(Options options) {
    if (!isSet()) {
      return options;
    }
    // Files of an older proof would pass for a part of this one.
    try (Stream<Path> files =
        Files.list(arguments.writableFolder(option.value().get(), "certificates"))) {
      if (files.findAny().isPresent()) {
        throw refusal("it is not empty");
      }
    } catch (IOException e) {
      throw refusal(Drafts.reason(e));
    }
    return options.keepingDerivations();
  }

  /** Writes the certificate of a run, and gives the status that this adds to the run's own. */
  ExitStatus write(RunOutcome outcome, Options options) {
    if (!isSet() || outcome.report().isEmpty()) {
      return ExitStatus.SUCCESS;
    }
    Run run = outcome.run();
    if (outcome.status() != ExitStatus.SUCCESS) {
      return none(run, "it is not proved");
    }
    Report report = inductive(run, outcome.report().get(), options);
    List<Result> lacking = underived(report);
    if (!lacking.isEmpty()) {
      return none(
          run,
          "%s is proved by %s, and no proof by induction was found"
              .formatted(
                  lacking.get(0).property().name(),
                  lacking.get(0).method().title().toLowerCase(Locale.ROOT)));
    }
    try {
      Path folder = newFolder(run);
      Optional<List<CertificatePart>> parts =
          services.solver().get().certify(report.derivations(), options, folder);
      if (parts.isEmpty()) {
        return none(run, "time ran out, so " + folder + " has only a part of it, and no index");
      }
      Files.writeString(
          folder.resolve("index.md"), new CertificateIndex(run, report, parts.get()).text());
      terminal.remark("Wrote the certificate to " + folder + "\n");
      return ExitStatus.SUCCESS;
    } catch (IOException e) {
      throw refusal(Drafts.reason(e));
    }
  }

  /** Where another method was quicker than inference, that gets a turn of its own. */
  private Report inductive(Run run, Report report, Options options) {
    if (underived(report).isEmpty() || !options.methods().contains(Method.INFER)) {
      return report;
    }
    Report inferred =
        services
            .verifier()
            .get()
            .verify(
                run.task().orElseThrow(),
                options.only(Method.INFER),
                Verifier.Listener.NONE,
                new Cancellation());
    return inferred.verdict() == Verdict.PROVED ? inferred : report;
  }

  private static List<Result> underived(Report report) {
    return report.results().stream()
        .filter(
            it ->
                it.property().counts()
                    && !CertificateIndex.hasWitness(it)
                    && it.derivations().isEmpty())
        .toList();
  }

  private Path newFolder(Run run) throws IOException {
    String name = Stems.of(run.main());
    Path folder = option.value().orElseThrow().resolve(name);
    for (int number = 2; Files.exists(folder); number++) {
      folder = folder.resolveSibling(name + "-" + number);
    }
    return Files.createDirectory(folder);
  }

  private ExitStatus none(Run run, String reason) {
    terminal.remark(run.main().getFileName() + " has no certificate: " + reason + ".\n");
    return ExitStatus.UNKNOWN;
  }

  private ParameterException refusal(String reason) {
    return arguments.misuse(
        NAME + ": cannot write into '" + option.value().orElseThrow() + "': " + reason);
  }
}
