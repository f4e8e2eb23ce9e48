package myriad.lang.print;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import myriad.engine.result.Inferred;
import myriad.engine.system.Span;
import myriad.engine.system.TransitionSystem;
import myriad.lang.Run;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * Prints an inferred invariant as inline annotations: the conjuncts about one thread at some
 * statements go before each of them, merged. Proofs about records are long enough to need that.
 */
public final class PlacedItems {
  private final Run run;
  private final TransitionSystem system;
  private final List<Term> rest = new ArrayList<>();
  private final InferredSource whole;

  /** For each statement, the conclusions under each premise. */
  private final Map<Integer, Map<Term, Set<Term>>> placed = new TreeMap<>();

  public PlacedItems(InferredSource whole) {
    this.whole = whole;
    this.run = whole.run();
    this.system = run.task().orElseThrow().system();
    boolean isWorthIt =
        !whole.isForLeap()
            && !whole.isForeign()
            && !system.records().isEmpty()
            && Path.of(system.span().file()).equals(run.main());
    for (Term item : whole.inferred().items()) {
      List<Variable> parameters = Terms.parameters(item);
      if (isWorthIt
          && Terms.is(item, Op.IMPLIES)
          && parameters.size() == 1
          && parameters.get(0).sort() == Sort.TID) {
        place(item, parameters.get(0));
      } else {
        rest.add(item);
      }
    }
  }

  private void place(Term item, Variable thread) {
    Term own = Terms.substitute(item, Map.of(thread, Terms.ME));
    Map<Integer, Term> premises = new TreeMap<>();
    IntStream.rangeClosed(1, system.stopLocation())
        .forEach(it -> premises.put(it, at(it, Unwritten.withoutPresence(own.operands().get(0)))));
    premises.values().removeIf(Terms.FALSE::equals);
    List<Term> elsewhere =
        premises.keySet().stream()
            .filter(it -> !hasRoom(it))
            .<Term>map(it -> new Term.At(Terms.own(thread), it, it))
            .toList();
    // An inline invariant cannot use `calling`.
    boolean namesCaller = Terms.has(own, it -> Unwritten.pendingCall(it).isPresent());
    if (namesCaller
        || 2 * premises.size() > system.stopLocation()
        || elsewhere.size() == premises.size()) {
      rest.add(item);
      return;
    }
    premises.keySet().removeIf(it -> !hasRoom(it));
    premises.forEach(
        (statement, premise) ->
            placed
                .computeIfAbsent(statement, it -> new LinkedHashMap<>())
                .computeIfAbsent(premise, it -> new LinkedHashSet<>())
                .addAll(Terms.conjuncts(own.operands().get(1))));
    if (!elsewhere.isEmpty()) {
      boolean isPlain =
          elsewhere.stream()
              .allMatch(it -> Terms.is(at(((Term.At) it).first(), own.operands().get(0)), Op.TRUE));
      rest.add(
          Terms.implies(
              Terms.and(Terms.or(elsewhere), isPlain ? Terms.TRUE : item.operands().get(0)),
              item.operands().get(1)));
    }
  }

  /** Simplifies a premise for a thread that is at a statement. */
  private static Term at(int statement, Term premise) {
    if (premise instanceof Term.At at && at.thread().equals(Terms.ME)) {
      return at.covers(statement) ? Terms.TRUE : Terms.FALSE;
    } else if (!Terms.is(premise, Op.AND) && !Terms.is(premise, Op.OR)) {
      return premise;
    }
    List<Term> parts = premise.operands().stream().map(it -> at(statement, it)).toList();
    if (Terms.is(premise, Op.OR)) {
      return Terms.or(parts);
    }
    return parts.contains(Terms.FALSE) ? Terms.FALSE : Terms.and(parts);
  }

  /**
   * Whether an annotation can precede a statement: not at the end, at an {@code elsif}, in the
   * middle of a {@code wait}, or in the generated client.
   */
  private boolean hasRoom(int statement) {
    if (statement == system.stopLocation()) {
      return false;
    }
    Span span = span(statement);
    String word = span.text().split("\\W", 2)[0];
    return system.statements().indexOf(span) == statement - 1
        && !word.equals("elsif")
        && run.texts().get(span.file()).startsWith(word, span.offset());
  }

  private Span span(int statement) {
    return system.statements().get(statement - 1);
  }

  /**
   * The declaration of the conjuncts that belong to no statement. It is empty if there are none.
   */
  public String declaration() {
    return rest.isEmpty() && !placed.isEmpty()
        ? ""
        : new InferredSource(run, new Inferred(whole.inferred().name(), rest)).declaration();
  }

  /**
   * For each statement the lines that go before it. They are indented by two, and end in a line
   * feed.
   */
  public Map<Span, String> annotations() {
    Map<Span, String> lines = new LinkedHashMap<>();
    placed.forEach(
        (statement, byPremise) -> {
          String procedure =
              system.procedures().stream()
                  .filter(it -> it.covers(statement))
                  .findAny()
                  .orElseThrow()
                  .name();
          TermPrinter printer = TermPrinter.forAnnotations(run, procedure);
          lines.put(
              span(statement),
              byPremise.entrySet().stream()
                  .map(it -> Terms.implies(it.getKey(), Terms.and(List.copyOf(it.getValue()))))
                  .map(it -> InferredSource.lines("invariant " + printer.print(it) + ";"))
                  .collect(Collectors.joining()));
        });
    return lines;
  }

  /** All of it, for a reader. */
  public String text() {
    StringBuilder text = new StringBuilder(declaration());
    annotations()
        .forEach(
            (span, lines) ->
                text.append("before line ")
                    .append(span.line())
                    .append(", `")
                    .append(span.text())
                    .append("`:\n")
                    .append(lines));
    return text.toString();
  }
}
