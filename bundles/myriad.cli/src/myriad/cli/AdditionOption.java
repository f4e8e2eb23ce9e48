package myriad.cli;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import myriad.cli.Arguments.Flag;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.lang.Drafts;
import myriad.lang.Run;
import myriad.lang.TextFiles;
import myriad.lang.ide.edit.DiagramFixes;
import myriad.lang.ide.edit.Edit;
import myriad.lang.ide.edit.InferenceFixes;
import myriad.lang.print.DiagramSource;
import myriad.lang.print.InferredSource;
import picocli.CommandLine.ParameterException;

/** {@code --add-invariants}, which writes inferred invariants into the sources. */
final class AdditionOption {
  private static final String NAME = "--add-invariants";

  private final Arguments arguments;
  private final Flag flag;

  AdditionOption(Arguments arguments) {
    this.arguments = arguments;
    flag = arguments.flag(NAME, "Add inferred invariants and synthesised diagrams to the source.");
  }

  boolean isSet() {
    return flag.isSet();
  }

  void apply(RunOutcome outcome, Terminal terminal) {
    List<Edit> edits =
        outcome
            .report()
            .filter(it -> flag.isSet())
            .map(it -> edits(outcome.run(), it))
            .orElse(List.of());
    if (!edits.isEmpty()) {
      terminal.remark("Added what was inferred to " + add(outcome.run(), edits) + "\n");
    }
    outcome.report().filter(it -> flag.isSet()).stream()
        .flatMap(it -> proved(it).stream())
        .flatMap(it -> DiagramSource.in(outcome.run(), it).stream())
        .filter(it -> !DiagramFixes.canBeWritten(it))
        .forEach(
            it ->
                terminal.remark(
                    "The diagram for "
                        + it.property().name()
                        + " was not added. That takes a named property, and statements of the same .myr file that can have ghost code.\n"));
  }

  private static List<Result> proved(Report report) {
    return report.results().stream().filter(it -> it.status() == Status.PROVED).toList();
  }

  private List<Edit> edits(Run run, Report report) {
    List<Edit> withDiagrams = DiagramFixes.edits(run, report, proved(report));
    return withDiagrams.isEmpty()
        ? InferredSource.in(run, report).map(this::edits).orElse(List.of())
        : withDiagrams;
  }

  private List<Edit> edits(InferredSource source) {
    List<Edit> edits = InferenceFixes.edits(source);
    if (source.isForeign()) {
      throw arguments.misuse(NAME + ": Myriad writes only into .myr files and those of LEAP");
    } else if (!source.canBeWritten()) {
      throw arguments.misuse(NAME + ": LEAP's files cannot count threads or say that one exists");
    } else if (edits.isEmpty()) {
      throw arguments.misuse(NAME + ": the run has no .inv file with a goal to add them to");
    }
    return edits;
  }

  private Path add(Run run, List<Edit> edits) {
    Path file = edits.get(0).file();
    String verified = InferenceFixes.textOf(run, file);
    try {
      String saved = Files.readString(file);
      if (!TextFiles.readable(file).equals(Optional.of(verified))) {
        throw refusal(file, "it has changed since it was read");
      }
      if (!Files.isWritable(file)) {
        throw refusal(file, "it is read-only");
      }
      String byteOrderMark = saved.substring(0, saved.length() - verified.length());
      Drafts.replace(file.toRealPath(), byteOrderMark + Edit.apply(edits, file, verified));
      return file;
    } catch (CharacterCodingException e) {
      throw refusal(file, "it is not UTF-8");
    } catch (IOException e) {
      throw refusal(file, Drafts.reason(e));
    }
  }

  private ParameterException refusal(Path file, String reason) {
    return arguments.misuse(NAME + ": cannot change '" + file + "': " + reason);
  }
}
