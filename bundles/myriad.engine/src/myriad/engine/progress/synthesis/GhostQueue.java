package myriad.engine.progress.synthesis;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import myriad.engine.system.Action;
import myriad.engine.system.GhostCode;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Typing;
import myriad.logic.Variable;

/**
 * The ghost FIFO queue of a {@link Protocol}, in the style of a ticket lock. Each thread that joins
 * draws the next number, and the queue holds the numbers from {@code departures} up to {@code
 * arrivals}.
 */
final class GhostQueue {
  private final TransitionSystem system;
  private final Protocol protocol;
  private final Term arrivals;
  private final Term departures;
  private final Term numbers;
  private final Term holders;

  /** A global that only joining increments, as tickets are drawn. The numbers are then the same. */
  private final Optional<Term> counter;

  GhostQueue(TransitionSystem system, Protocol protocol, UnaryOperator<String> freeName) {
    this.system = system;
    this.protocol = protocol;
    this.arrivals = Terms.own(Variable.global(freeName.apply("arrivals"), Sort.INT));
    this.departures = Terms.own(Variable.global(freeName.apply("departures"), Sort.INT));
    this.numbers =
        Terms.own(Variable.global(freeName.apply("arrivalOf"), Sort.map(Sort.TID, Sort.INT)));
    this.holders =
        Terms.own(Variable.global(freeName.apply("arrivedAs"), Sort.map(Sort.INT, Sort.TID)));
    this.counter =
        system.globals().stream().filter(this::countsArrivals).findFirst().map(Terms::own);
  }

  private boolean countsArrivals(Variable global) {
    List<Step> writing =
        system.steps().stream()
            .filter(step -> step.actions().stream().anyMatch(it -> it.written().contains(global)))
            .toList();
    return global.declared() == Sort.INT
        && writing.stream()
            .map(Step::statement)
            .distinct()
            .toList()
            .equals(protocol.joining().stream().map(Event::statement).toList())
        && !writing.isEmpty()
        && writing.stream()
            .allMatch(
                step ->
                    step.actions().stream()
                        .anyMatch(
                            it ->
                                it instanceof Action.Assign assign
                                    && assign.target().equals(Terms.own(global))
                                    && step.withoutTemporaries(assign.value(), it)
                                        .equals(plus(assign.target(), 1))));
  }

  private static Term plus(Term number, int more) {
    return more == 0 ? number : Terms.apply(Op.ADD, number, Terms.number(more));
  }

  private Term number(Term thread) {
    return Terms.apply(Op.SELECT, numbers, thread);
  }

  Term isEmpty() {
    return Terms.equal(departures, arrivals);
  }

  /** That there is a thread with so many ahead of it. */
  Term hasPlace(int ahead) {
    return Terms.less(plus(departures, ahead), arrivals);
  }

  Term threadAt(int ahead) {
    return Terms.apply(Op.SELECT, holders, plus(departures, ahead));
  }

  Term isAt(Term thread, int ahead) {
    return Terms.equal(number(thread), plus(departures, ahead));
  }

  Term has(Term thread) {
    return Terms.apply(Op.LESS_EQUAL, departures, number(thread));
  }

  Term ahead(Term thread) {
    return Terms.apply(Op.SUBTRACT, number(thread), departures);
  }

  /** The invariants that threads follow the protocol. They do not read {@code holders}. */
  List<Term> goals(Term thread, Term other) {
    List<Term> goals = new ArrayList<>();
    if (!protocol.equals(Protocol.NONE)) {
      counter.ifPresent(it -> goals.add(Terms.equal(arrivals, it)));
      goals.add(Terms.apply(Op.LESS_EQUAL, departures, arrivals));
      goals.add(Terms.less(number(thread), arrivals));
      goals.add(
          Terms.implies(
              Terms.and(has(thread), Terms.equal(number(thread), number(other))),
              Terms.equal(thread, other)));
    }
    protocol
        .joining()
        .forEach(it -> goals.add(Terms.implies(it.isDue(thread), Terms.opposite(has(thread)))));
    protocol.leaving().forEach(it -> goals.add(Terms.implies(it.isDue(thread), isAt(thread, 0))));
    return goals;
  }

  /** The invariants of {@code holders}, the map from numbers back to threads. */
  List<Term> ofHolders(Term thread) {
    Term number = Terms.own(Variable.logical("n", Sort.INT));
    Term holder = Terms.apply(Op.SELECT, holders, number);
    return protocol.equals(Protocol.NONE)
        ? List.of()
        : List.of(
            Terms.implies(
                has(thread), Terms.equal(Terms.apply(Op.SELECT, holders, number(thread)), thread)),
            Terms.implies(
                Terms.and(
                    Terms.apply(Op.LESS_EQUAL, departures, number), Terms.less(number, arrivals)),
                Terms.and(
                    Terms.notEqual(holder, Terms.NO_THREAD), Terms.equal(number(holder), number))));
  }

  /** Without the holders, which only the diagram reads, inference has far less to consider. */
  GhostCode code(boolean withHolders) {
    Map<Variable, Term> values = new LinkedHashMap<>();
    List<Action.Assign> joining = new ArrayList<>();
    if (!protocol.equals(Protocol.NONE)) {
      Term first = counter.orElse(Terms.ZERO);
      Term none =
          counter.map(it -> Terms.apply(Op.SUBTRACT, it, Terms.number(1))).orElse(Terms.number(-1));
      values.put(variable(arrivals), first);
      values.put(variable(departures), first);
      values.put(variable(numbers), new Term.Apply(Op.FILLED, numbers.sort(), List.of(none)));
      joining.add(new Action.Assign(numbers, Terms.apply(Op.STORE, numbers, Terms.ME, arrivals)));
      if (withHolders) {
        values.put(variable(holders), Typing.plainValue(holders.sort()).orElseThrow());
        joining.add(new Action.Assign(holders, Terms.apply(Op.STORE, holders, arrivals, Terms.ME)));
      }
      joining.add(new Action.Assign(arrivals, plus(arrivals, 1)));
    }
    List<GhostCode.Block> blocks = new ArrayList<>();
    protocol
        .joining()
        .forEach(it -> blocks.add(new GhostCode.Block(it.statement(), it.condition(), joining)));
    protocol
        .leaving()
        .forEach(
            it ->
                blocks.add(
                    new GhostCode.Block(
                        it.statement(),
                        it.condition(),
                        List.of(new Action.Assign(departures, plus(departures, 1))))));
    return new GhostCode(values, blocks);
  }

  private static Variable variable(Term ghost) {
    return Terms.variableOf(ghost).orElseThrow();
  }
}
