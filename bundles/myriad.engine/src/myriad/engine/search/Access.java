package myriad.engine.search;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import myriad.engine.search.Subject.Claim;
import myriad.engine.system.Action;
import myriad.engine.system.Step;
import myriad.logic.Field;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * The parts of a state that something reads, or else writes. The heap counts field by field. The
 * variable {@link Variable#HEAP} stands for the cells that nothing points to, which are all that an
 * allocation writes.
 */
final class Access {
  /** Globals, and locals of threads other than the moving one. */
  private final Set<Variable> shared = new HashSet<>();

  private final Set<Variable> own = new HashSet<>();
  private final Set<Field> fields = new HashSet<>();
  private final List<Term.At> locations = new ArrayList<>();
  private final Set<Term> newAddresses = new HashSet<>();

  private Access() {}

  static Access readsOf(Claim claim) {
    Access reads = new Access();
    reads.read(claim.clause().formula());
    // In a claim, "me" is any thread.
    reads.shared.addAll(reads.own);
    if (claim.rangesOverAddresses()) {
      reads.shared.add(Variable.HEAP);
    }
    return reads;
  }

  static Access readsOf(List<Step> steps) {
    Access reads = new Access();
    for (Action action : reads.actionsOf(steps)) {
      if (action instanceof Action.Assign assign && writesOneField(assign)) {
        reads.read(assign.value().operands().get(1));
        reads.read(((Term.With) assign.value().operands().get(2)).value());
      } else {
        action.terms().forEach(reads::read);
      }
    }
    return reads;
  }

  /** What steps write, apart from the location of the thread that takes them. */
  static Access writesOf(List<Step> steps) {
    Access writes = new Access();
    for (Action action : writes.actionsOf(steps)) {
      if (!(action instanceof Action.Assign assign)) {
        writes.shared.addAll(action.written());
      } else if (!writesOneField(assign)) {
        writes.note(assign.target());
      } else if (writes.newAddresses.contains(assign.value().operands().get(1))) {
        writes.shared.add(Variable.HEAP);
      } else {
        writes.fields.add(((Term.With) assign.value().operands().get(2)).field());
      }
    }
    return writes;
  }

  /** Whether two threads with these accesses can touch the same place. */
  boolean meets(Access other) {
    return !Collections.disjoint(shared, other.shared)
        || !Collections.disjoint(fields, other.fields)
        || sharesLocalsWith(other)
        || other.sharesLocalsWith(this);
  }

  /** Whether one of the thread's own locals here is one that others access there. */
  boolean sharesLocalsWith(Access other) {
    return !Collections.disjoint(own, other.shared);
  }

  /** Whether these reads can tell that another thread has taken a step with those writes. */
  boolean notices(Step step, Access writes) {
    for (Term.At at : locations) {
      if (at.covers(step.statement()) != at.covers(step.target())) {
        return true;
      }
    }
    return meets(writes)
        || shared.contains(Variable.LOCATION)
        || includesLocations() && writes.includesLocations();
  }

  boolean includesLocations() {
    return !locations.isEmpty() || shared.contains(Variable.LOCATION);
  }

  /** Whether it is confined to the thread's own locals and to cells that nothing points to. */
  boolean isLocal() {
    return fields.isEmpty() && Set.of(Variable.HEAP).containsAll(shared);
  }

  private static boolean writesOneField(Action.Assign assign) {
    List<Term> operands = assign.value().operands();
    return assign.target().equals(Terms.HEAP)
        && Terms.is(assign.value(), Op.UPDATE)
        && operands.get(0).equals(Terms.HEAP)
        && operands.get(2) instanceof Term.With with
        && with.record().equals(Terms.cellAt(operands.get(1)));
  }

  private List<Action> actionsOf(List<Step> steps) {
    List<Action> actions = new ArrayList<>();
    steps.forEach(step -> actions.addAll(step.actions()));
    for (Action action : actions) {
      if (action instanceof Action.Allocate allocate) {
        newAddresses.add(new Term.Named(allocate.variable()));
      }
    }
    return actions;
  }

  private void read(Term term) {
    if (term instanceof Term.Get get && Terms.is(get.record(), Op.READ) && isOfHeap(get.record())) {
      Term address = get.record().operands().get(1);
      if (!newAddresses.contains(address)) {
        fields.add(get.field());
      }
      read(address);
    } else if (term instanceof Term.Apply apply && isOfHeap(apply) && apply.sort() != Sort.MEM) {
      List<Field> some = apply.op().fieldsRead();
      fields.addAll(some.isEmpty() ? Sort.CELL.fields() : some);
      apply.operands().subList(1, apply.operands().size()).forEach(this::read);
    } else {
      note(term);
      term.operands().forEach(this::read);
    }
  }

  private static boolean isOfHeap(Term term) {
    List<Term> operands = term.operands();
    return !operands.isEmpty()
        && operands.get(0).equals(Terms.HEAP)
        && operands.get(operands.size() - 1).sort() != Sort.MEM;
  }

  private void note(Term term) {
    if (term instanceof Term.At at) {
      locations.add(at);
    } else if (term instanceof Term.Local local) {
      (local.thread().equals(Terms.ME) ? own : shared).add(local.variable());
    } else if (term instanceof Term.Named named
        && named.variable().kind() == Variable.Kind.GLOBAL) {
      shared.add(named.variable());
      if (term.equals(Terms.HEAP)) {
        fields.addAll(Sort.CELL.fields());
      }
    }
  }
}
