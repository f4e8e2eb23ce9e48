package myriad.lang.print;

import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import myriad.engine.result.Inferred;
import myriad.engine.result.Report;
import myriad.lang.ForeignFormat;
import myriad.lang.Run;
import myriad.lang.source.Dialect;
import myriad.logic.Substitution;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/** An inferred invariant as source text, in the dialect of the files that it is for. */
public record InferredSource(Run run, Inferred inferred) {
  private static final String INDENT = "  ";
  private static final int WIDTH = 100;
  private static final Pattern CONNECTIVE = Pattern.compile(" (->|/\\\\|\\\\/) ");

  /** What inference has added in a run, if anything. */
  public static Optional<InferredSource> in(Run run, Report report) {
    Optional<Inferred> inferred = Inferred.in(report);
    return inferred.isEmpty()
        ? Optional.empty()
        : Optional.of(new InferredSource(run, inferred.get()));
  }

  /** Whether the run is made of LEAP's files alone. */
  public boolean isForLeap() {
    return Dialect.ofFile(run.main().toString()).filter(Dialect::isLeap).isPresent();
  }

  /** Whether the run has a file in whose language Myriad does not write. */
  public boolean isForeign() {
    return ForeignFormat.of(run.main()).isPresent() || run.javaFile().isPresent();
  }

  /** LEAP's syntax has no counts or quantifiers. */
  public boolean canBeWritten() {
    return !isForeign()
        && (!isForLeap()
            || inferred.items().stream()
                .noneMatch(it -> Terms.has(it, Term.Binder.class::isInstance)));
  }

  /** The sort of each parameter, by its name. */
  public SortedMap<String, String> parameters() {
    SortedMap<String, String> sorts = new TreeMap<>();
    names().forEach((parameter, name) -> sorts.put(name, parameter.sort().keyword()));
    return sorts;
  }

  public List<String> items() {
    Map<Term, Term> renaming = new HashMap<>();
    names()
        .forEach(
            (parameter, name) ->
                renaming.put(
                    Terms.own(parameter), Terms.own(Variable.logical(name, parameter.sort()))));
    Substitution named = new Substitution(renaming).avoiding(this::isTaken);
    return inferred.items().stream().map(named::in).map(printer()::print).toList();
  }

  private Map<Variable, String> names() {
    Map<Variable, String> names = new HashMap<>();
    inferred.items().stream()
        .flatMap(item -> Terms.parameters(item).stream())
        .distinct()
        .forEach(it -> names.put(it, freeName(it, names.values())));
    return names;
  }

  /** The first letter of a parameter, with primes until the name is free. */
  private String freeName(Variable parameter, Collection<String> given) {
    return Stream.iterate(parameter.name().substring(0, 1), name -> name + "'")
        .filter(name -> !isTaken(name) && !given.contains(name))
        .findFirst()
        .orElseThrow();
  }

  /** Searches the texts, since the task lacks some declarations, such as unused ones. */
  private boolean isTaken(String name) {
    String word = "(?<![\\w'])" + name + "(?![\\w'])";
    Pattern use = Pattern.compile(word);
    Pattern thread =
        Pattern.compile(
            "\\btid\\s+%1$s|%1$s\\s*:\\s*tid\\b|\\b(for(all|each|some)|exists)\\s+%1$s"
                .formatted(word));
    return run.task().orElseThrow().system().variables().stream()
            .anyMatch(variable -> variable.name().equals(name))
        || run.texts().values().stream()
            .map(text -> text.replaceAll("//.*", ""))
            .anyMatch(code -> use.matcher(code).find() && !thread.matcher(code).find());
  }

  /** The whole invariant. Each line ends in a line feed. */
  public String declaration() {
    if (isForLeap()) {
      String variables =
          parameters().entrySet().stream()
              .map(it -> " " + it.getValue() + " " + it.getKey())
              .collect(Collectors.joining());
      return "vars:" + variables + "\ninvariant [" + inferred.name() + "]:\n" + body();
    }
    String parameters =
        parameters().entrySet().stream()
            .map(it -> it.getKey() + ": " + it.getValue())
            .collect(Collectors.joining(", "));
    return "invariant %s%s:\n%s"
        .formatted(inferred.name(), parameters.isEmpty() ? "" : "(" + parameters + ")", body());
  }

  /** The items, each from a line of its own. */
  public String body() {
    return items().stream().map(InferredSource::lines).collect(Collectors.joining());
  }

  /** Breaks a long item after connectives. */
  static String lines(String item) {
    StringBuilder lines = new StringBuilder();
    String rest = INDENT + item;
    while (rest.length() > WIDTH) {
      int end = bestBreak(rest.substring(0, WIDTH + 1));
      if (end < 0) {
        break;
      }
      lines.append(rest, 0, end - 1).append('\n');
      rest = INDENT + INDENT + rest.substring(end);
    }
    return lines + rest + "\n";
  }

  /**
   * Where to break a line: after the last implication at the lowest nesting depth, or else after
   * the last connective there.
   */
  private static int bestBreak(String line) {
    ToIntFunction<MatchResult> depth =
        it ->
            line.substring(0, it.start()).chars().map(c -> c == '(' ? 1 : c == ')' ? -1 : 0).sum();
    return CONNECTIVE
        .matcher(line)
        .results()
        .min(
            Comparator.comparingInt(depth)
                .thenComparing(it -> !it.group().equals(" -> "))
                .thenComparingInt(it -> -it.end()))
        .map(MatchResult::end)
        .orElse(-1);
  }

  private TermPrinter printer() {
    return isForLeap() ? TermPrinter.forLeap(run) : TermPrinter.forClaims(run);
  }
}
