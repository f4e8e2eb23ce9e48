package myriad.engine.liveness;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.engine.liveness.automata.Automaton;
import myriad.engine.liveness.automata.Guard;
import myriad.engine.liveness.automata.Intersection;
import myriad.engine.liveness.automata.Link;
import myriad.engine.liveness.automata.Numbering;
import myriad.engine.result.Trace;
import myriad.engine.search.SmallInstance;
import myriad.engine.symbolic.Readiness;
import myriad.engine.work.Budget;
import myriad.logic.Evaluator;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * The states of a small instance, as far as they have been explored. Two states are one only if
 * they are equal in everything, so a counter that keeps growing closes no loop.
 */
final class StateSpace {
  private static final BitSet NONE = new BitSet();

  private final SmallInstance instance;
  private final Readiness readiness;
  private final Numbering<State> states = new Numbering<>();
  private final List<Integer> starts;

  /** For each explored state, its moves and then the idle step, which has no move. */
  private final List<List<Link<Optional<Trace.Move>>>> links = new ArrayList<>();

  StateSpace(SmallInstance instance, Readiness readiness) {
    this.instance = instance;
    this.readiness = readiness;
    this.starts = instance.initial().stream().map(states::of).toList();
  }

  /** Explores breadth first up to so many states, and says whether that has added any. */
  boolean explore(int most, Budget budget) {
    int before = links.size();
    while (links.size() < Math.min(most, states.all().size()) && !budget.isSpent()) {
      links.add(expand(links.size()));
    }
    return links.size() > before;
  }

  int size() {
    return links.size();
  }

  /** Whether every state that has been met has been explored. */
  boolean isClosed() {
    return links.size() == states.all().size();
  }

  State state(int number) {
    return states.all().get(number);
  }

  /** The explored part, read by an automaton whose logical variables have these values. */
  Intersection.Graph<Optional<Trace.Move>> graph(Automaton automaton, Map<Variable, Value> values) {
    List<Term> guards = automaton.guards().stream().map(Guard::formula).toList();
    return new Intersection.Graph<>() {
      @Override
      public List<Integer> starts() {
        return starts;
      }

      @Override
      public List<Link<Optional<Trace.Move>>> from(int node) {
        return node < links.size() ? links.get(node) : List.of();
      }

      @Override
      public boolean allows(int node, int guard) {
        return new Evaluator(state(node), values).holds(guards.get(guard));
      }
    };
  }

  /** The threads that can move in a state. In doubt one can, so that no unfair run is shown. */
  BitSet ready(State state) {
    BitSet ready = new BitSet();
    for (int index = 1; index <= state.universe().threads(); index++) {
      Value.Tid thread = new Value.Tid(index);
      Evaluator evaluator = new Evaluator(state, Map.of(Variable.ME, thread));
      ready.set(index, readiness.at(state.location(thread)).map(evaluator::holds).orElse(true));
    }
    return ready;
  }

  private List<Link<Optional<Trace.Move>>> expand(int source) {
    BitSet ready = ready(state(source));
    List<Link<Optional<Trace.Move>>> found = new ArrayList<>();
    for (Trace.Move move : instance.moves(state(source))) {
      BitSet owed = (BitSet) ready.clone();
      owed.clear(move.thread().index());
      found.add(new Link<>(source, states.of(move.after()), Optional.of(move), owed, NONE, NONE));
    }
    found.add(new Link<>(source, source, Optional.empty(), ready, NONE, NONE));
    return found;
  }
}
