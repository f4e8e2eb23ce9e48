package myriad.engine.analysis;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import myriad.engine.system.Action;
import myriad.engine.system.Step;
import myriad.logic.Field;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * The read set of a formula or of some steps, or the write set of some steps. The locals of its own
 * threads are kept apart from those of other threads. A step's own thread is the one that moves.
 */
public final class Footprint {
  private final Set<Variable> own = new HashSet<>();

  /** Globals, and locals of other threads. */
  private final Set<Variable> shared = new HashSet<>();

  private final List<Term.At> locationTests = new ArrayList<>();
  private boolean locatesOthers;

  /** The fields of heap cells, if the heap is among the globals. */
  private final Set<Field> fields = new HashSet<>();

  /** Whether it includes the unreachable cells, which are all that an allocation writes. */
  private boolean hasGarbage;

  private final Set<Term> newAddresses = new HashSet<>();

  private Footprint() {}

  /** What a claim reads. All of its threads, {@code me} too, may be any thread. */
  public static Footprint readsOf(Term claim) {
    return readsOf(claim, List.of());
  }

  /** What a term reads, where some variables stand for its own threads. */
  public static Footprint readsOf(Term term, List<Variable> ownThreads) {
    Footprint reads = new Footprint();
    reads.read(term, ownThreads);
    reads.hasGarbage |= Terms.has(term, Footprint::isAnyAddress);
    return reads;
  }

  public static Footprint readsOf(List<Action> actions) {
    Footprint reads = ofActions(actions);
    List<Variable> mover = List.of(Variable.ME);
    for (Action action : actions) {
      if (action instanceof Action.Assign assign && writesOneField(assign)) {
        reads.shared.add(Variable.HEAP);
        reads.read(assign.value().operands().get(1), mover);
        reads.read(((Term.With) assign.value().operands().get(2)).value(), mover);
      } else {
        action.terms().forEach(term -> reads.read(term, mover));
      }
    }
    return reads;
  }

  /** What actions write. A step also changes the location of the mover, which is left out. */
  public static Footprint writesOf(List<Action> actions) {
    Footprint writes = ofActions(actions);
    for (Action action : actions) {
      if (!(action instanceof Action.Assign assign)) {
        writes.shared.addAll(action.written());
      } else if (!writesOneField(assign)) {
        writes.note(assign.target(), List.of(Variable.ME));
      } else {
        writes.noteField(
            ((Term.With) assign.value().operands().get(2)).field(),
            assign.value().operands().get(1));
        writes.hasGarbage |= writes.newAddresses.contains(assign.value().operands().get(1));
      }
    }
    return writes;
  }

  /** Whether a term is a variable for addresses that no variable of the state need hold. */
  public static boolean isAnyAddress(Term term) {
    return term instanceof Term.Named named
        && named.variable().kind() == Variable.Kind.LOGICAL
        && term.sort().canHold(Sort::isPointer);
  }

  /** Whether it has some part of a variable, of whichever thread. */
  public boolean includes(Variable variable) {
    return own.contains(variable)
        || shared.contains(variable)
        || variable.equals(Variable.LOCATION) && !locationTests.isEmpty();
  }

  /** Its globals, and the locals that it has of other threads than its own. */
  public Set<Variable> shared() {
    return Collections.unmodifiableSet(shared);
  }

  public List<Term.At> locationTests() {
    return Collections.unmodifiableList(locationTests);
  }

  /** Whether it is confined to the thread's own locals and to cells that nothing points to. */
  public boolean isLocal() {
    return fields.isEmpty() && Set.of(Variable.HEAP).containsAll(shared);
  }

  /** Whether two threads with these footprints can conflict, locations aside. */
  public boolean meets(Footprint other) {
    return shared.stream().anyMatch(it -> !it.equals(Variable.HEAP) && other.shared.contains(it))
        || !Collections.disjoint(fields, other.fields)
        || hasGarbage && other.hasGarbage
        || sharesLocalsWith(other)
        || other.sharesLocalsWith(this);
  }

  /** Whether one of the thread's own locals here is one that others access there. */
  public boolean sharesLocalsWith(Footprint other) {
    return !Collections.disjoint(own, other.shared);
  }

  /** Whether another thread's step with those writes is visible to these reads. */
  public boolean notices(Step step, Footprint writes) {
    return seesMove(step)
        || meets(writes)
        || includes(Variable.LOCATION) && writes.includes(Variable.LOCATION);
  }

  /**
   * Whether these reads give the same before and after a step, whoever takes it. Proofs rest on
   * this frame condition, so it takes the heap as a whole.
   */
  public boolean isUntouchedBy(Step step) {
    if (seesMove(step)) {
      return false;
    }
    for (Action action : step.actions()) {
      for (Variable written : action.written()) {
        if (includes(written)) {
          return false;
        }
      }
    }
    return true;
  }

  /** Whether these reads can change by a step of a thread that is not one of their own. */
  public boolean isOpenTo(Step step) {
    Footprint writes = writesOf(step.actions());
    return locatesOthers
        || shared.contains(Variable.LOCATION)
        || writes.sharesLocalsWith(this)
        || writes.shared.stream().anyMatch(this::includes);
  }

  private boolean seesMove(Step step) {
    for (Term.At at : locationTests) {
      if (at.covers(step.statement()) != at.covers(step.target())) {
        return true;
      }
    }
    return shared.contains(Variable.LOCATION) || own.contains(Variable.LOCATION);
  }

  private static Footprint ofActions(List<Action> actions) {
    Footprint footprint = new Footprint();
    for (Action action : actions) {
      if (action instanceof Action.Allocate allocate) {
        footprint.newAddresses.add(new Term.Named(allocate.variable()));
      }
    }
    return footprint;
  }

  private static boolean writesOneField(Action.Assign assign) {
    List<Term> operands = assign.value().operands();
    return assign.target().equals(Terms.HEAP)
        && Terms.is(assign.value(), Op.UPDATE)
        && operands.get(0).equals(Terms.HEAP)
        && operands.get(2) instanceof Term.With with
        && with.record().equals(Terms.cellAt(operands.get(1)));
  }

  private void read(Term term, List<Variable> ownThreads) {
    List<Term> rest = term.operands();
    List<Variable> inside = ownThreads;
    if (term instanceof Term.Get get && Terms.is(get.record(), Op.READ) && isOfHeap(get.record())) {
      rest = get.record().operands().subList(1, 2);
      noteField(get.field(), rest.get(0));
    } else if (term instanceof Term.Apply apply && isOfHeap(apply) && apply.sort() != Sort.MEM) {
      List<Field> some = apply.op().fieldsRead();
      shared.add(Variable.HEAP);
      fields.addAll(some.isEmpty() ? Sort.CELL.fields() : some);
      rest = rest.subList(1, rest.size());
    } else if (term instanceof Term.Binder binder) {
      inside = ownThreads.stream().filter(it -> !it.equals(binder.variable())).toList();
    } else {
      note(term, ownThreads);
    }
    for (Term operand : rest) {
      read(operand, inside);
    }
  }

  private static boolean isOfHeap(Term term) {
    List<Term> operands = term.operands();
    return !operands.isEmpty()
        && operands.get(0).equals(Terms.HEAP)
        && operands.get(operands.size() - 1).sort() != Sort.MEM;
  }

  private void noteField(Field field, Term address) {
    shared.add(Variable.HEAP);
    if (!newAddresses.contains(address)) {
      fields.add(field);
    }
  }

  private void note(Term term, List<Variable> ownThreads) {
    if (term instanceof Term.At at) {
      locationTests.add(at);
      locatesOthers |= !isAmong(at.thread(), ownThreads);
    } else if (term instanceof Term.Local local) {
      (isAmong(local.thread(), ownThreads) ? own : shared).add(local.variable());
    } else if (term instanceof Term.Named named
        && named.variable().kind() == Variable.Kind.GLOBAL) {
      shared.add(named.variable());
      if (term.equals(Terms.HEAP)) {
        fields.addAll(Sort.CELL.fields());
        hasGarbage = true;
      }
    }
  }

  private static boolean isAmong(Term thread, List<Variable> threads) {
    return thread instanceof Term.Named named && threads.contains(named.variable());
  }
}
