package myriad.lang.ide.edit;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.result.Synthesised;
import myriad.engine.system.GhostCode;
import myriad.engine.system.Span;
import myriad.lang.Run;
import myriad.lang.ide.proof.Proof;
import myriad.lang.print.DiagramSource;
import myriad.lang.print.InferredSource;

/**
 * The quick fix that writes synthesised diagrams into the source, with their ghost code and
 * invariants.
 */
public final class DiagramFixes {
  /** A comment, a word, or any other character but white space. */
  private static final Pattern TOKEN = Pattern.compile("//[^\\r\\n]*|[\\w']+|\\S");

  private DiagramFixes() {}

  /** The fix for the first property whose span is picked and that has a synthesised diagram. */
  static Optional<Fix> at(Predicate<Span> picked, Proof proof) {
    Report report = proof.report().orElse(new Report(List.of(), List.of(), List.of()));
    return report.results().stream()
        .filter(it -> Synthesised.in(it).isPresent() && picked.test(it.property().span()))
        .map(
            it ->
                new Fix(
                    it.status() == Status.PROVED
                        ? "Add the synthesised diagram"
                        : "Start a diagram from the best attempt",
                    it.property().span(),
                    edits(proof.run(), report, List.of(it))))
        .filter(it -> !it.edits().isEmpty())
        .findFirst();
  }

  /**
   * Insertions into the main file, for some results and for the inferred invariant, on which their
   * proofs may rest. Diagrams with other ghost code than the first are left out, and so are those
   * that cannot be written.
   */
  public static List<Edit> edits(Run run, Report report, List<Result> results) {
    List<DiagramSource> sources =
        results.stream()
            .flatMap(it -> DiagramSource.in(run, it).stream())
            .filter(DiagramFixes::canBeWritten)
            .toList();
    if (sources.isEmpty()) {
      return List.of();
    }
    DiagramSource withGhosts =
        sources.stream().filter(it -> !it.globals().isEmpty()).findFirst().orElse(sources.get(0));
    GhostCode ghosts = withGhosts.synthesised().ghosts();
    List<String> parts = new ArrayList<>(List.of(withGhosts.globals()));
    InferredSource.in(run, report).ifPresent(it -> parts.add(it.declaration()));
    sources.stream()
        .filter(it -> it.globals().isEmpty() || it.synthesised().ghosts().equals(ghosts))
        .forEach(it -> parts.addAll(List.of(it.invariant(), it.diagram())));
    parts.removeIf(String::isEmpty);
    List<Edit> edits = new ArrayList<>();
    ghosts.blocks().forEach(it -> edits.add(insertion(withGhosts, it).orElseThrow()));
    edits.add(InferenceFixes.atEnd(run, run.main(), String.join("\n", parts)));
    return edits;
  }

  /**
   * This needs a named property in a {@code .myr} file, and statements that can have ghost code.
   */
  public static boolean canBeWritten(DiagramSource source) {
    Run run = source.run();
    InferredSource lemmas = new InferredSource(run, source.synthesised().invariant());
    return !lemmas.isForLeap()
        && !lemmas.isForeign()
        && source.property().name().matches("(?!property$)[\\w']+")
        && source.synthesised().ghosts().blocks().stream()
            .allMatch(it -> insertion(source, it).isPresent());
  }

  private static Optional<Edit> insertion(DiagramSource source, GhostCode.Block block) {
    Run run = source.run();
    Span statement = run.task().orElseThrow().system().statements().get(block.statement() - 1);
    Path file = InferenceFixes.whole(run.main());
    if (!InferenceFixes.whole(Path.of(statement.file())).equals(file)) {
      return Optional.empty();
    }
    String text = InferenceFixes.textOf(run, file);
    List<MatchResult> tokens =
        TOKEN
            .matcher(text)
            .region(statement.offset(), text.length())
            .results()
            .filter(it -> !it.group().startsWith("//"))
            .toList();
    String code = source.code(block);
    return last(tokens, statement.offset() + statement.length())
        .map(
            last -> {
              int end = tokens.get(last).end();
              MatchResult next = tokens.get(last + 1);
              return switch (next.group()) {
                case ";" ->
                    new Edit(file, new Region(next.start(), next.end()), " $ " + code + " $");
                case "$" -> Edit.insertion(file, next.end(), " " + code);
                default -> Edit.insertion(file, end, " $ " + code + " $");
              };
            });
  }

  /** The token that ghost code follows: the last of a statement, or the {@code endif} of a test. */
  private static Optional<Integer> last(List<MatchResult> tokens, int end) {
    String first = tokens.get(0).group();
    if (Set.of("while", "elsif", "for", "endfor", "rules", "wait", "broadcast", "rendezvous")
        .contains(first)) {
      return Optional.empty();
    }
    int depth = 0;
    for (int at = 0; ; at++) {
      String token = tokens.get(at).group();
      depth += token.equals("if") ? 1 : token.equals("endif") ? -1 : 0;
      if (depth == 0 && tokens.get(at).end() >= end) {
        return Optional.of(token.equals(";") ? at - 1 : at);
      }
    }
  }
}
