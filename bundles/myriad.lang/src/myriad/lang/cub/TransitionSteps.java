package myriad.lang.cub;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import myriad.engine.program.TooManyPathsException;
import myriad.engine.system.Action;
import myriad.engine.system.Span;
import myriad.engine.system.Step;
import myriad.lang.cub.CubSymbols.Typed;
import myriad.lang.source.InputError;
import myriad.lang.source.Limits;
import myriad.lang.source.Wording;
import myriad.logic.Op;
import myriad.logic.Product;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Typing;
import myriad.logic.Variable;

/**
 * Lowers a transition to steps: one for each combination of the cases in its updates. The process
 * of its first parameter takes them, or without one any process.
 */
final class TransitionSteps {
  /** A conditional write. If it has a variable to choose, the value is that variable's. */
  private record Write(Term condition, Term place, Term value, Optional<Variable> chosen) {}

  private final CubModel.Transition transition;
  private final CubSymbols symbols;
  private final CubExpressions expressions;
  private final Variable receiver;
  private final List<Action> guard = new ArrayList<>();
  private final List<Action.Broadcast.Update> broadcast = new ArrayList<>();

  /** For each assigned variable, the alternative writes, of which one happens. */
  private final List<List<Write>> writes = new ArrayList<>();

  private CubScope scope;

  TransitionSteps(
      CubModel.Transition transition,
      CubSymbols symbols,
      CubExpressions expressions,
      CubScope outer) {
    this.transition = transition;
    this.symbols = symbols;
    this.expressions = expressions;
    this.receiver = expressions.fresh("j", Sort.TID);
    List<Term> processes = new ArrayList<>();
    for (Span name : CubReader.few(transition.parameters())) {
      processes.add(processes.isEmpty() ? Terms.ME : partner(name));
    }
    scope = outer.taking(transition.parameters(), processes);
  }

  private Term partner(Span name) {
    return Terms.own(expressions.fresh(name.text(), Sort.TID));
  }

  List<Step> steps() {
    addGuard();
    for (CubModel.Let let : transition.lets()) {
      scope = scope.with(let.name().text(), expressions.lower(let.value(), scope));
    }
    Set<String> targets = new HashSet<>();
    for (CubModel.Update update : transition.updates()) {
      if (!targets.add(update.target().text())) {
        throw new InputError(
            update.target(),
            "this transition already updates "
                + Wording.quoted(update.target().text())
                + (update.indices().isEmpty() ? "" : "; to change several entries, use 'case'"));
      }
      add(update);
    }
    Product<Write> ways = new Product<>(writes);
    if (ways.size() > TooManyPathsException.LIMIT) {
      throw new InputError(
          transition.head(),
          "the cases of this transition combine in more than "
              + Limits.figure(TooManyPathsException.LIMIT)
              + " ways");
    }
    return ways.stream().map(this::step).toList();
  }

  /** Conjuncts that mention no other process are tested before the others are chosen. */
  private void addGuard() {
    Term condition =
        transition.guard().map(it -> expressions.formula(it, scope)).orElse(Terms.TRUE);
    Map<Boolean, List<Term>> parts =
        (Terms.is(condition, Op.AND) ? condition.operands() : List.of(condition))
            .stream()
                .collect(
                    Collectors.partitioningBy(
                        it -> List.of(Variable.ME).containsAll(Terms.parameters(it))));
    require(Terms.and(parts.get(true)), guard);
    List<Term> ofPartners = new ArrayList<>();
    scope.parameters().stream()
        .skip(1)
        .forEach(
            partner -> {
              guard.add(new Action.Choose(Terms.variableOf(partner).orElseThrow()));
              ofPartners.add(Terms.notEqual(partner, Terms.NO_THREAD));
            });
    ofPartners.add(CubExpressions.areDistinct(scope.parameters()));
    ofPartners.addAll(parts.get(false));
    require(Terms.and(ofPartners), guard);
  }

  private static void require(Term condition, List<Action> actions) {
    if (!condition.equals(Terms.TRUE)) {
      actions.add(new Action.Require(condition));
    }
  }

  private void add(CubModel.Update update) {
    CubSymbols.Storage storage = symbols.storage(update.target(), update.indices().size());
    if (storage.declaration().isConstant()) {
      throw new InputError(
          update.target(), Wording.quoted(update.target().text()) + " is a constant");
    } else if (update.otherwise().isEmpty()) {
      addAny(storage.variable());
    } else if (update.isByCase() && !update.indices().isEmpty()) {
      addForAll(update, storage);
    } else {
      List<Write> cases = new ArrayList<>();
      Term noEarlier = Terms.TRUE;
      for (Write each :
          cases(update, storage.at(expressions.processes(update.indices(), scope)), scope)) {
        cases.add(
            new Write(
                Terms.and(noEarlier, each.condition()),
                each.place(),
                each.value(),
                Optional.empty()));
        noEarlier = Terms.and(noEarlier, Terms.opposite(each.condition()));
      }
      writes.add(cases);
    }
  }

  private List<Write> cases(CubModel.Update update, Typed place, CubScope inside) {
    List<Write> cases = new ArrayList<>();
    for (CubModel.Case each : update.cases()) {
      cases.add(
          new Write(
              expressions.formula(each.condition(), inside),
              place.term(),
              expressions.value(place, each.value(), inside),
              Optional.empty()));
    }
    cases.add(
        new Write(
            Terms.TRUE,
            place.term(),
            expressions.value(place, update.otherwise().orElseThrow(), inside),
            Optional.empty()));
    return cases;
  }

  /**
   * A nondeterministic value. Choosing a thread never gives {@code #}, so that is a write of its
   * own.
   */
  private void addAny(Variable variable) {
    Variable chosen = expressions.fresh("chosen", variable.declared());
    Term value = Terms.own(chosen);
    Term place = Terms.own(variable);
    writes.add(
        variable.sort() == Sort.TID
            ? List.of(
                new Write(
                    Terms.notEqual(value, Terms.NO_THREAD), place, value, Optional.of(chosen)),
                new Write(Terms.TRUE, place, Terms.NO_THREAD, Optional.empty()))
            : List.of(
                new Write(
                    Typing.inRange(value, variable.declared()),
                    place,
                    value,
                    Optional.of(chosen))));
  }

  /** Most such updates change only the entries of parameters, and then need no broadcast. */
  private void addForAll(CubModel.Update update, CubSymbols.Storage storage) {
    List<Variable> indices =
        Stream.of(receiver, expressions.fresh("k", Sort.TID))
            .limit(update.indices().size())
            .toList();
    CubScope inside = scope;
    for (int i = 0; i < indices.size(); i++) {
      inside = inside.withNew(update.indices().get(i), Terms.own(indices.get(i)));
    }
    Typed entry = storage.at(indices.stream().map(Terms::own).toList());
    List<Write> cases = cases(update, entry, inside);
    while (!cases.isEmpty() && cases.get(cases.size() - 1).value().equals(entry.term())) {
      cases.remove(cases.size() - 1);
    }
    // Of two writes to one entry, the later wins.
    Collections.reverse(cases);
    boolean isPointwise =
        indices.size() == 1 && cases.stream().allMatch(it -> pinned(it.condition()).isPresent());
    for (Write each : cases) {
      if (isPointwise) {
        Map<Variable, Term> process = Map.of(receiver, pinned(each.condition()).orElseThrow());
        writes.add(
            List.of(
                new Write(
                    Terms.TRUE,
                    Terms.substitute(entry.term(), process),
                    Terms.substitute(each.value(), process),
                    Optional.empty())));
      } else {
        broadcast.add(
            new Action.Broadcast.Update(
                each.condition(),
                storage.variable(),
                indices.subList(1, indices.size()),
                each.value()));
      }
    }
  }

  /** The parameter p, if a condition says that the receiver is p. */
  private Optional<Term> pinned(Term condition) {
    return scope.parameters().stream()
        .filter(
            it ->
                condition.equals(Terms.equal(Terms.own(receiver), it))
                    || condition.equals(Terms.equal(it, Terms.own(receiver))))
        .findAny();
  }

  /**
   * Updates are simultaneous, so a value that reads a written variable goes through a temporary.
   */
  private Step step(List<Write> way) {
    List<Action> actions = new ArrayList<>(guard);
    List<Action> assignments = new ArrayList<>();
    Set<Variable> written = new HashSet<>();
    if (!broadcast.isEmpty()) {
      assignments.add(new Action.Broadcast(receiver, broadcast));
      written.addAll(assignments.get(0).written());
    }
    for (Write write : way) {
      write.chosen().ifPresent(it -> actions.add(new Action.Choose(it)));
      require(write.condition(), actions);
      Term value = write.value();
      if (!Collections.disjoint(Terms.variables(value), written)) {
        value = Terms.own(expressions.fresh("value", value.sort()));
        actions.add(new Action.Assign(value, write.value()));
      }
      List<Term> parts = write.place().operands();
      Action assignment =
          Terms.is(write.place(), Op.SELECT)
              ? new Action.Assign(
                  parts.get(0), Terms.apply(Op.STORE, parts.get(0), parts.get(1), value))
              : new Action.Assign(write.place(), value);
      assignments.add(assignment);
      written.addAll(assignment.written());
    }
    actions.addAll(assignments);
    return new Step(CubReader.RULES, CubReader.RULES, actions, transition.head());
  }
}
