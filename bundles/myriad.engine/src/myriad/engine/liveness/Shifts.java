package myriad.engine.liveness;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import myriad.engine.execution.Interpreter;
import myriad.engine.execution.Outcome;
import myriad.engine.result.Trace;
import myriad.engine.system.Action;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Domains;
import myriad.logic.Op;
import myriad.logic.Rewriting;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * A reduction for counters of which only the differences matter, such as tickets. Adding a constant
 * to all counters of a class changes no test and no claim. So they are stored relative to one of
 * them, and a run in which they grow for ever becomes a lasso.
 */
final class Shifts {
  private final TransitionSystem system;
  private final TransitionSystem relative;

  /** The integers that are compared or assigned, each as a difference of its two sides. */
  private final List<Map<Variable, Integer>> differences = new ArrayList<>();

  /** Variables whose own values matter. */
  private final Set<Variable> absolute = new HashSet<>();

  Shifts(TransitionSystem system, List<Term> claims) {
    this.system = system;
    for (Term claim : claims) {
      read(claim);
      absolute.addAll(Terms.parameters(claim));
    }
    Step.actionsOf(system.steps()).forEach(this::read);
    Set<Variable> assigned = system.assigned();
    TransitionSystem shifted = system;
    for (Variable global : system.globals()) {
      Set<Variable> members = classOf(global);
      if (global.sort() == Sort.INT && assigned.contains(global) && canShift(members)) {
        shifted = shifted.extended(List.of(), step -> relativeTo(global, members, step));
        absolute.addAll(members);
      }
    }
    this.relative = shifted;
  }

  /** The system in which one counter of each class goes back to 0 after each change. */
  TransitionSystem relative() {
    return relative;
  }

  /** The run of the program that makes the same moves as one of that system. */
  Trace real(Trace run) {
    List<Trace.Move> moves = new ArrayList<>();
    State state = run.start();
    for (Trace.Move move : run.moves()) {
      Step step = system.steps().get(relative.steps().indexOf(move.step()));
      if (!(Interpreter.run(state, step, move.thread(), move.choices())
          instanceof Outcome.Moved moved)) {
        throw new IllegalStateException("a shift of counters has changed a test");
      }
      state = moved.after();
      moves.add(new Trace.Move(move.thread(), step, move.choices(), state));
    }
    return new Trace(run.start(), moves, run.stem());
  }

  private void read(Action action) {
    if (action instanceof Action.Choice choice) {
      absolute.add(choice.variable());
    } else if (action instanceof Action.Assign assign) {
      read(Terms.equal(assign.target(), assign.value()));
    } else if (action instanceof Action.Broadcast broadcast) {
      for (Action.Broadcast.Update update : broadcast.updates()) {
        read(Terms.and(update.condition(), Terms.equal(Terms.own(update.local()), update.value())));
      }
    } else {
      action.terms().forEach(this::read);
    }
  }

  private void read(Term term) {
    boolean compares =
        Stream.of(Op.EQUAL, Op.NOT_EQUAL, Op.LESS, Op.LESS_EQUAL)
            .anyMatch(it -> Terms.is(term, it));
    if (compares && term.operands().get(0).sort() == Sort.INT) {
      Map<Variable, Integer> difference = new HashMap<>();
      add(term.operands().get(0), 1, difference);
      add(term.operands().get(1), -1, difference);
      differences.add(difference);
    } else {
      if (Rewriting.isVariable(term)) {
        absolute.add(Terms.variableOf(term).orElseThrow());
      } else if (term instanceof Term.Binder binder) {
        absolute.add(binder.variable());
      }
      term.operands().forEach(this::read);
    }
  }

  private void add(Term term, int sign, Map<Variable, Integer> sum) {
    if (Rewriting.isVariable(term)) {
      sum.merge(Terms.variableOf(term).orElseThrow(), sign, Integer::sum);
      term.operands().forEach(this::read);
    } else if (Terms.is(term, Op.ADD) || Terms.is(term, Op.SUBTRACT)) {
      add(term.operands().get(0), sign, sum);
      term.operands().stream()
          .skip(1)
          .forEach(it -> add(it, Terms.is(term, Op.ADD) ? sign : -sign, sum));
    } else {
      read(term);
    }
  }

  private Set<Variable> classOf(Variable counter) {
    Set<Variable> members = new LinkedHashSet<>(List.of(counter));
    for (int known = 0; known < members.size(); ) {
      known = members.size();
      differences.stream()
          .filter(it -> !isBalanced(it, members))
          .forEach(it -> members.addAll(it.keySet()));
    }
    return members;
  }

  private static boolean isBalanced(Map<Variable, Integer> difference, Set<Variable> members) {
    return members.stream().mapToInt(it -> difference.getOrDefault(it, 0)).sum() == 0;
  }

  private boolean canShift(Set<Variable> members) {
    return Collections.disjoint(members, absolute)
        && members.stream().noneMatch(it -> it.range().isPresent() || Domains.isControl(it))
        && differences.stream().allMatch(it -> isBalanced(it, members));
  }

  private static Step relativeTo(Variable base, Set<Variable> members, Step step) {
    if (step.actions().stream().noneMatch(it -> it.written().contains(base))) {
      return step;
    }
    Variable receiver = Variable.logical("shifted.1", Sort.TID);
    List<Action> actions = new ArrayList<>();
    for (Variable member : members) {
      if (member.kind() == Variable.Kind.LOCAL) {
        Term less =
            Terms.apply(Op.SUBTRACT, new Term.Local(member, Terms.own(receiver)), Terms.own(base));
        actions.add(
            new Action.Broadcast(
                receiver, List.of(new Action.Broadcast.Update(Terms.TRUE, member, less))));
      } else if (member.kind() == Variable.Kind.GLOBAL && !member.equals(base)) {
        actions.add(
            new Action.Assign(
                Terms.own(member), Terms.apply(Op.SUBTRACT, Terms.own(member), Terms.own(base))));
      }
    }
    actions.add(new Action.Assign(Terms.own(base), Terms.ZERO));
    return step.between(List.of(), actions);
  }
}
