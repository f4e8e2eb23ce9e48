package myriad.engine.task;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import myriad.engine.analysis.LiveLocals;
import myriad.engine.system.Action;
import myriad.engine.system.Clause;
import myriad.engine.system.Construct;
import myriad.engine.system.Processes;
import myriad.engine.system.Span;
import myriad.engine.system.Step;
import myriad.engine.system.Topology;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Sort;
import myriad.logic.Subrange;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * The meaning of a fixed number N where threads are created: at most N exist at a time.
 *
 * <p>A state has a fixed set of identities, some of them absent. With just N of them, a child could
 * take only the few places in the order that are left, and would have to be some earlier thread
 * again. So the task becomes one for any number of identities, in which each thread that exists
 * holds one of N permits.
 */
public final class Capacity {
  private static final Variable OTHER = Variable.logical("other.1", Sort.TID);

  private final TransitionSystem system;
  private final Subrange permits;
  private final Variable permit;

  private Capacity(TransitionSystem system, int most) {
    this.system = system;
    this.permits = new Subrange("", 1, most, List.of());
    this.permit = new Variable(Variable.Kind.LOCAL, "", "permit", Sort.of(permits));
  }

  /** The task with the bound encoded by permits, or the same task if it needs none. */
  public static Task bounded(Task task) {
    return isNeeded(task)
        ? task.about(new Capacity(task.system(), task.threads().most()).bounded(), Threads.ANY)
        : task;
  }

  /** Whether N identities might have fewer runs than N threads at a time. */
  public static boolean isNeeded(Task task) {
    return task.system().threadSetup().dynamic()
        && task.threads().isFixed()
        && task.threads().most() > 1
        && task.system().steps().stream().anyMatch(Step::creates)
        && canTellIdentities(task);
  }

  /**
   * Identities can be told apart only by their order, by keeping one in the state, or by the locals
   * that a deleted thread has left.
   */
  private static boolean canTellIdentities(Task task) {
    TransitionSystem system = task.system();
    Set<Variable> used = system.assigned();
    task.terms().forEach(term -> used.addAll(Terms.variables(term)));
    used.retainAll(system.variables());
    return system.threadSetup().topology() != Topology.MULTISET
        || Constructs.of(task).has(Construct.ORDER)
        || used.stream().anyMatch(variable -> variable.sort().canHold(Sort.TID))
        || system.steps().stream().anyMatch(step -> !renewsAll(step, used));
  }

  /** Whether a step gives each thread that it creates all its locals, and reads none of them. */
  private static boolean renewsAll(Step step, Set<Variable> used) {
    for (Term child : step.children()) {
      Set<Variable> left = new HashSet<>(used);
      left.removeIf(it -> it.kind() != Variable.Kind.LOCAL || it.equals(Processes.LETTER));
      left.removeAll(LiveLocals.writtenFirst(step, child));
      left.remove(Variable.LOCATION);
      if (!left.isEmpty()) {
        return false;
      }
    }
    return true;
  }

  private TransitionSystem bounded() {
    Term own = Terms.own(permit);
    Term exclusive =
        Terms.implies(
            isPresent(Terms.ME), heldByNone(own, Terms.notEqual(Terms.own(OTHER), Terms.ME)));
    List<Clause> initial = new ArrayList<>(system.initial());
    Span at = system.span();
    String text = "--threads " + permits.high();
    Span option = new Span(at.file(), at.line(), at.column(), at.offset(), at.length(), text);
    initial.add(new Clause(new Term.ForAll(Variable.ME, exclusive), option));
    List<Term> wellFormed = new ArrayList<>(system.wellFormed());
    wellFormed.addAll(List.of(permits.contains(own), exclusive));
    List<Variable> locals = new ArrayList<>(system.locals());
    locals.add(permit);
    return new TransitionSystem(
        at,
        system.globals(),
        locals,
        initial,
        system.initialChecks(),
        wellFormed,
        system.statements(),
        system.steps().stream().map(this::bounded).toList(),
        system.procedures(),
        system.waits(),
        system.threadSetup());
  }

  /** Each child takes a free permit as soon as it is chosen, or the step waits. */
  private Step bounded(Step step) {
    List<Term> children = step.children();
    List<Action> actions = new ArrayList<>();
    for (Action action : step.actions()) {
      actions.add(action);
      if (action instanceof Action.Choose choose
          && children.contains(Terms.own(choose.variable()))) {
        Variable free = permitFor(choose.variable());
        actions.add(new Action.Choose(free));
        actions.add(
            new Action.Require(
                Terms.and(
                    permits.contains(Terms.own(free)), heldByNone(Terms.own(free), Terms.TRUE))));
      } else if (action instanceof Action.Assign assign
          && assign.variable().equals(Variable.LOCATION)) {
        Term child = assign.target().operands().get(0);
        Variable free = permitFor(Terms.variableOf(child).orElseThrow());
        actions.add(new Action.Assign(new Term.Local(permit, child), Terms.own(free)));
      }
    }
    return new Step(step.statement(), step.target(), actions, step.span(), step.waits());
  }

  private Variable permitFor(Variable child) {
    return new Variable(Variable.Kind.LOGICAL, "", child.name() + ".permit", Sort.of(permits));
  }

  private Term heldByNone(Term value, Term range) {
    Term other = Terms.own(OTHER);
    return Terms.forAll(
        OTHER,
        Terms.and(isPresent(other), range),
        Terms.notEqual(new Term.Local(permit, other), value));
  }

  private static Term isPresent(Term thread) {
    return Terms.not(Processes.isAbsent(thread));
  }
}
