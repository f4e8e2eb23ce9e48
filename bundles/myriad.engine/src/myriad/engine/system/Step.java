package myriad.engine.system;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * One way through one statement: a thread at the statement runs the actions and moves to the
 * target, all at once.
 *
 * @param statement the number of the statement
 * @param target the number of the thread's next statement
 * @param span the statement; of a compound statement, its head
 * @param waits whether no thread can count on it: it is only the ghost code of a thread that cannot
 *     move, or a wake-up for no reason
 */
public record Step(int statement, int target, List<Action> actions, Span span, boolean waits)
    implements Serializable {
  public Step {
    actions = List.copyOf(actions);
  }

  public Step(int statement, int target, List<Action> actions, Span span) {
    this(statement, target, actions, span, false);
  }

  /** The variables whose values can still be read before it, given those after it. */
  public Set<Variable> liveBefore(Set<Variable> liveAfter) {
    Set<Variable> live = new HashSet<>(liveAfter);
    for (int place = actions.size() - 1; place >= 0; place--) {
      Action action = actions.get(place);
      if (action instanceof Action.Assign assign
          && assign.target().equals(Terms.own(assign.variable()))) {
        live.remove(assign.variable());
      }
      action.terms().forEach(term -> live.addAll(Terms.variables(term)));
    }
    return live;
  }

  /** The threads that it creates. */
  public List<Term> children() {
    List<Term> children = new ArrayList<>();
    for (Action action : actions) {
      if (action instanceof Action.Assign assign && assign.variable().equals(Variable.LOCATION)) {
        children.add(assign.target().operands().get(0));
      }
    }
    return children;
  }

  public boolean creates() {
    return !children().isEmpty();
  }

  /** The locals of a thread that it chooses which it writes before it may have read them. */
  public Set<Variable> writtenFirst(Term thread) {
    Set<Variable> read = new HashSet<>();
    Set<Variable> written = new HashSet<>();
    boolean chosen = false;
    for (Action action : actions) {
      chosen |= action instanceof Action.Choose it && Terms.own(it.variable()).equals(thread);
      for (Term term : chosen ? action.terms() : List.<Term>of()) {
        read.addAll(Processes.readOfOthers(term));
      }
      if (chosen
          && action instanceof Action.Assign assign
          && assign.target().operands().equals(List.of(thread))
          && !read.contains(assign.variable())) {
        written.add(assign.variable());
      }
    }
    return written;
  }

  public Step waiting() {
    return new Step(statement, target, actions, span, true);
  }
}
