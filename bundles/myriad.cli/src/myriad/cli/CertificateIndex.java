package myriad.cli;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.result.CertificatePart;
import myriad.engine.result.CertificatePart.Conjunct;
import myriad.engine.result.CertificatePart.Script;
import myriad.engine.result.Counts;
import myriad.engine.result.Derivation;
import myriad.engine.result.Inferred;
import myriad.engine.result.Property;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.system.Span;
import myriad.engine.task.Runs;
import myriad.engine.task.Threads;
import myriad.lang.Run;
import myriad.lang.print.TermPrinter;

/** The page of a certificate that says what each file shows, and what stays trusted. */
record CertificateIndex(Run run, Report report, List<CertificatePart> parts) {
  private static final String HEAD =
      """
      # Certificate for %s

      Each `(check-sat)` in each file must answer `unsat`. There are %d, for %d verification conditions:

      ```sh
      for file in *.smt2; do cvc5 --incremental --full-saturate-quant "$file"; done | sort | uniq -c
      ```

      A query asserts named formulas. `program` is a guard of the step, or a fact that holds by construction.
      `axiom` defines a symbol, such as reachability in the heap. `NAME.N` is a conjunct before the step,
      and `NAME.N broken` is its negation after it. Thread 1 takes the step.

      ## Properties

      """;

  private static final String TRUSTED =
      """

      ## What stays trusted

      - The reading of the source as steps, and their encoding as formulas.
      - The formulas named `axiom`, which hold in every finite state.
      - That the conditions cover each conjunct at each step, for each way in which its threads can coincide.
      - The rules that restate a claim: the ghost code for `linearizable`, the rules of progress, the automaton
        of a temporal property, and the passage from any number of threads to a fixed one.

      The methods that found the invariants, Z3 and the cache are not trusted.
      """;

  /** Whether a result is shown by a state or a run, and so by no condition. */
  static boolean hasWitness(Result result) {
    return Set.of(Property.Kind.INITIAL_STATE, Property.Kind.REACHABLE)
        .contains(result.property().kind());
  }

  String text() {
    List<Script> scripts = parts.stream().flatMap(it -> it.scripts().stream()).toList();
    StringBuilder text =
        new StringBuilder(
            String.format(
                Locale.ROOT,
                HEAD,
                code(run.main().getFileName().toString()),
                scripts.stream().mapToInt(Script::queries).sum(),
                scripts.stream().mapToInt(Script::conditions).sum()));
    report.results().forEach(it -> text.append(line(it)));
    if (!run.assumptions().isEmpty()) {
      text.append("\nThey are proved").append(run.assuming()).append(".\n");
    }
    report
        .warnings()
        .forEach(
            it ->
                text.append(
                    "\nWarning at line %s: %s\n".formatted(it.span().line(), code(it.message()))));
    text.append(TRUSTED);
    for (int i = 0; i < parts.size(); i++) {
      CertificatePart part = parts.get(i);
      text.append("\n## Part ").append(i + 1).append('\n');
      text.append(
          listing(
              "These conjuncts hold at the start, and each step keeps them.", part.inductive()));
      text.append(listing("It assumes these conjuncts, which another part shows.", part.assumed()));
      text.append(
          part.scripts().isEmpty()
              ? "\nIt has no condition, since no step checks anything.\n"
              : "\n");
      part.scripts()
          .forEach(
              it ->
                  text.append(
                      "- %s: %s at %s\n"
                          .formatted(
                              it.file(),
                              Counts.of(it.conditions(), "condition"),
                              code(it.subject()))));
    }
    return text.append(locations()).toString();
  }

  private String line(Result result) {
    List<Derivation> all = report.derivations();
    List<String> numbers =
        result.derivations().stream()
            .distinct()
            .map(it -> String.valueOf(all.indexOf(it) + 1))
            .toList();
    Threads threads = result.property().threads();
    return "- %s%s%s: %s%s\n"
        .formatted(
            code(result.property().name()),
            threads.isFixed() ? ", for " + Counts.of(threads.least(), "thread") : "",
            strongFairness(result),
            hasWitness(result)
                ? "not in the files. Myriad's interpreter has confirmed a witness"
                : (numbers.size() == 1 ? "part " : "parts ") + Counts.listed(numbers, "and"),
            result.details().stream()
                .filter(it -> !(it instanceof Inferred))
                .map(it -> ", " + code(it.summary()))
                .collect(Collectors.joining()));
  }

  private String strongFairness(Result result) {
    List<String> strong =
        run.task().orElseThrow().temporal().stream()
            .filter(it -> it.name().equals(result.property().name()))
            .flatMap(
                it ->
                    it.runs() instanceof Runs.Fair fair
                        ? fair.strong().stream()
                        : Stream.<Integer>empty())
            .sorted()
            .map(it -> "@" + it)
            .toList();
    return strong.isEmpty() ? "" : ", with strong fairness at " + Counts.listed(strong, "and");
  }

  /** The statements of a Java class and of a client are numbered as no reader could guess. */
  private String locations() {
    List<Span> statements = run.task().orElseThrow().system().statements();
    return IntStream.range(0, statements.size())
        .mapToObj(
            it ->
                "- @%s: line %s, %s\n"
                    .formatted(it + 1, statements.get(it).line(), code(statements.get(it).text())))
        .collect(Collectors.joining("", "\n## Locations\n\n", ""));
  }

  private String listing(String heading, List<Conjunct> conjuncts) {
    TermPrinter printer = TermPrinter.forClaims(run);
    return conjuncts.isEmpty()
        ? ""
        : conjuncts.stream()
            .map(it -> "    " + it.name() + ": " + printer.print(it.formula()) + "\n")
            .collect(Collectors.joining("", "\n" + heading + "\n\n", ""));
  }

  /** A user's text, which Markdown must not read. */
  private static String code(String text) {
    return "`" + text.replaceAll("\\s+", " ").replace('`', '\'') + "`";
  }
}
