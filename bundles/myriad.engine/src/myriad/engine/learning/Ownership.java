package myriad.engine.learning;

import myriad.engine.system.Action;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import myriad.logic.Op;
import java.util.Optional;
import myriad.logic.RecordType;
import java.util.Set;
import myriad.logic.Sort;
import myriad.engine.system.Step;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Variable;

/**
 * A ghost field with the owner of each record: the thread that made it, until a reference to it is
 * stored in a global or in a field, and then {@code #}.
 */
public final class Ownership {
  private static final String FIELD = "owner#";

  private Ownership() {}

  public static Variable store(Sort reference) {
    return RecordType.store(reference, FIELD, Sort.TID);
  }

  public static boolean isStore(Variable variable) {
    return RecordType.isStore(variable) && RecordType.fieldName(variable).equals(FIELD);
  }

  /** A system with the field, if some formulas read it. */
  public static TransitionSystem addedFor(List<Term> formulas, TransitionSystem system) {
    boolean isRead = formulas.stream().flatMap(it -> Terms.variables(it).stream()).anyMatch(Ownership::isStore);
    return isRead ? added(system) : system;
  }

  /** Only the types of which some step makes records get it. */
  static TransitionSystem added(TransitionSystem system) {
    List<Variable> stores = system.records().stream()
        .filter(type -> system.assigned().contains(RecordType.all(type.sort())))
        .map(type -> store(type.sort()))
        .filter(store -> !system.globals().contains(store))
        .toList();
    return GhostFields.added(system, stores, step -> updated(step, stores));
  }

  private static List<Action> updated(Step step, List<Variable> stores) {
    List<Action> actions = new ArrayList<>();
    Set<Term> made = new HashSet<>();
    for (Action action : step.actions()) {
      if (action instanceof Action.Assign assign && assign.variable().kind() == Variable.Kind.GLOBAL) {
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
    return RecordType.isPart(assign.variable()) && Terms.is(value, makes) && Terms.is(value.operands().get(1), Op.SINGLETON)
        ? Optional.of(value.operands().get(1).operands().get(0))
        : Optional.empty();
  }

  /** The references that a value publishes. The first fields of a new record do not count. */
  private static List<Term> stored(Term value, Set<Term> made) {
    if (Terms.is(value, Op.STORE)) {
      return made.contains(value.operands().get(1)) ? List.of() : stored(value.operands().get(2), made);
    }
    return value.sort().isReference() && !Terms.is(value, Op.NULL) ? List.of(value) : List.of();
  }
}
