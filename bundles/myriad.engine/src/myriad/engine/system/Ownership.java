package myriad.engine.system;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import myriad.logic.Op;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Typing;
import myriad.logic.Variable;

/**
 * A ghost field with the thread to which each record is private: the one that made it, until a
 * reference to it is stored in a global or in a field, and then {@code #}.
 */
public final class Ownership {
  private static final String FIELD = "privateTo#";

  private Ownership() {}

  public static Variable store(Sort reference) {
    return RecordType.store(reference, FIELD, Sort.TID);
  }

  public static boolean isStore(Variable variable) {
    return RecordType.isStore(variable) && variable.name().endsWith("." + FIELD);
  }

  /** A system with the fields that some formulas read. */
  public static TransitionSystem addedFor(List<Term> formulas, TransitionSystem system) {
    return added(
        formulas.stream().flatMap(it -> Terms.variables(it).stream()).filter(Ownership::isStore),
        system);
  }

  /** A system with the field for each type of which some step makes records. */
  public static TransitionSystem added(TransitionSystem system) {
    Set<Variable> assigned = system.assigned();
    return added(
        system.records().stream()
            .map(RecordType::sort)
            .filter(it -> assigned.contains(RecordType.all(it)))
            .map(Ownership::store),
        system);
  }

  private static TransitionSystem added(Stream<Variable> wanted, TransitionSystem system) {
    List<Variable> stores = wanted.distinct().filter(it -> !system.globals().contains(it)).toList();
    return stores.isEmpty()
        ? system
        : GhostFields.added(system, stores, step -> updated(step, stores));
  }

  private static List<Action> updated(Step step, List<Variable> stores) {
    List<Action> actions = new ArrayList<>();
    for (Action action : step.actions()) {
      if (action instanceof Action.Assign assign
          && assign.variable().kind() == Variable.Kind.GLOBAL) {
        stores.forEach(store -> actions.addAll(updates(assign, store)));
      }
      actions.add(action);
    }
    return actions;
  }

  private static List<Action> updates(Action.Assign assign, Variable store) {
    Sort type = store.sort().keys();
    if (RecordType.isPart(assign.variable()) && !RecordType.isStore(assign.variable())) {
      return made(assign)
          .filter(it -> it.sort() == type)
          .map(it -> GhostFields.write(store, it, Terms.ME))
          .stream()
          .toList();
    }
    Stream<Term> values =
        RecordType.isStore(assign.variable()) ? entries(assign.value()) : Stream.of(assign.value());
    // Any record could be in a collection that a thread has built for itself.
    return values
        .flatMap(it -> published(it, type))
        .map(
            it ->
                it.sort() == type
                    ? GhostFields.write(store, it, Terms.NO_THREAD)
                    : new Action.Assign(
                        Terms.own(store), Typing.plainValue(store.sort()).orElseThrow()))
        .toList();
  }

  /** The record that an assignment makes, or takes back from those that are freed. */
  private static Optional<Term> made(Action.Assign assign) {
    Term value = assign.value();
    Op makes = RecordType.namesAll(assign.variable().name()) ? Op.UNION : Op.DIFFERENCE;
    return RecordType.isPart(assign.variable())
            && Terms.is(value, makes)
            && Terms.is(value.operands().get(1), Op.SINGLETON)
        ? Optional.of(value.operands().get(1).operands().get(0))
        : Optional.empty();
  }

  /** What is written to the fields of records. */
  private static Stream<Term> entries(Term store) {
    return Terms.is(store, Op.STORE)
        ? Stream.concat(entries(store.operands().get(0)), Stream.of(store.operands().get(2)))
        : Stream.of(store);
  }

  /** The references in a value, and the collections of them that it does not take from a global. */
  private static Stream<Term> published(Term value, Sort type) {
    boolean isGlobal =
        Terms.variableOf(value).filter(it -> it.kind() == Variable.Kind.GLOBAL).isPresent();
    if (!value.sort().canHold(type) || Terms.is(value, Op.NULL)) {
      return Stream.empty();
    } else if (value.sort() == type) {
      return Stream.of(value);
    } else if (value.sort().kind() == Sort.Kind.TUPLE) {
      return value.sort().fields().stream().flatMap(it -> published(Terms.get(it, value), type));
    } else if (Terms.is(value, Op.SELECT) || Terms.is(value, Op.DIFFERENCE)) {
      return published(value.operands().get(0), type);
    } else if (value instanceof Term.Apply) {
      return value.operands().stream().flatMap(it -> published(it, type));
    }
    return isGlobal ? Stream.empty() : Stream.of(value);
  }
}
