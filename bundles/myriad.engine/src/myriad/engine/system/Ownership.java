package myriad.engine.system;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import myriad.logic.Op;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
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
    Set<Term> made = new HashSet<>();
    for (Action action : step.actions()) {
      if (action instanceof Action.Assign assign
          && assign.variable().kind() == Variable.Kind.GLOBAL) {
        Optional<Term> record = made(assign);
        record.ifPresent(made::add);
        Term owner = record.isPresent() ? Terms.ME : Terms.NO_THREAD;
        for (Term reference : record.map(List::of).orElseGet(() -> stored(assign.value(), made))) {
          if (stores.contains(store(reference.sort()))) {
            actions.add(GhostFields.write(store(reference.sort()), reference, owner));
          }
        }
      }
      actions.add(action);
    }
    return actions;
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

  /** The references that a value publishes. The first fields of a new record do not count. */
  private static List<Term> stored(Term value, Set<Term> made) {
    if (Terms.is(value, Op.STORE)) {
      return made.contains(value.operands().get(1))
          ? List.of()
          : stored(value.operands().get(2), made);
    }
    return value.sort().isReference() && !Terms.is(value, Op.NULL) ? List.of(value) : List.of();
  }
}
