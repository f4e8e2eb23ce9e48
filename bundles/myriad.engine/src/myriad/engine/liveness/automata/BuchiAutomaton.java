package myriad.engine.liveness.automata;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import myriad.engine.task.Ltl;
import myriad.logic.Term;

/**
 * A generalised Büchi automaton for an LTL formula, built by tableau expansion. A state is the set
 * of obligations for the rest of the run. A run is accepted unless it postpones the goal of one
 * "until" for ever.
 */
public final class BuchiAutomaton {
  static final int START = 0;
  private static final int MOST_BRANCHES = 200_000;

  /**
   * A way to read one state of a run.
   *
   * @param guard a place in {@link #guards()}
   * @param postponed the numbers of the "until" formulas whose goals it puts off
   */
  record Transition(int guard, int target, BitSet postponed) {}

  /** An obligation: a signed subformula. Sets of them are bit sets of their numbers. */
  private record Obligation(Ltl formula, boolean truth) {}

  /**
   * One alternative of a tableau rule: obligations for now, and whether the same one recurs in the
   * next state.
   */
  private record Alternative(List<Integer> now, boolean again) {}

  /** The tableau rule of an obligation, and the number of its negation. */
  private record Rule(List<Alternative> ways, int opposite) {}

  /**
   * A tableau branch: obligations still to expand, already expanded, and left to the next state.
   */
  private record Branch(BitSet open, BitSet taken, BitSet later) {
    Branch taking(int obligation, Alternative way) {
      Branch next =
          new Branch((BitSet) open.clone(), (BitSet) taken.clone(), (BitSet) later.clone());
      next.taken.set(obligation);
      next.later.set(obligation, way.again());
      way.now().forEach(next.open::set);
      next.open.andNot(next.taken);
      return next;
    }
  }

  private final Numbering<Obligation> obligations = new Numbering<>();
  private final List<Rule> rules = new ArrayList<>();
  private final Numbering<BitSet> states = new Numbering<>();

  /** Each guard, as a set of obligations on atoms. */
  private final Numbering<BitSet> guards = new Numbering<>();

  private final List<List<Transition>> transitions = new ArrayList<>();
  private int branches;

  /**
   * Translates a formula.
   *
   * @throws TooLargeException if that takes too many states
   */
  public BuchiAutomaton(Ltl formula) {
    BitSet start = new BitSet();
    start.set(number(formula, true));
    while (rules.size() < obligations.all().size()) {
      Obligation obligation = obligations.all().get(rules.size());
      rules.add(new Rule(ways(obligation), number(obligation.formula(), !obligation.truth())));
    }
    states.of(start);
    for (int state = START; state < states.all().size(); state++) {
      transitions.add(expand(states.all().get(state)));
    }
  }

  /** The guards of all transitions, each once. */
  public List<Guard> guards() {
    return guards.all().stream()
        .map(each -> new Guard(atoms(each, true), atoms(each, false)))
        .toList();
  }

  List<Transition> from(int state) {
    return transitions.get(state);
  }

  /** Whether the automaton accepts whatever follows. */
  boolean isContent(int state) {
    return states.all().get(state).isEmpty();
  }

  private List<Alternative> ways(Obligation obligation) {
    boolean truth = obligation.truth();
    if (obligation.formula() instanceof Ltl.Not not) {
      return List.of(new Alternative(List.of(number(not.operand(), !truth)), false));
    }
    if (obligation.formula() instanceof Ltl.And and) {
      List<Integer> parts = and.operands().stream().map(part -> number(part, truth)).toList();
      return truth
          ? List.of(new Alternative(parts, false))
          : parts.stream().map(part -> new Alternative(List.of(part), false)).toList();
    }
    if (obligation.formula() instanceof Ltl.Until until) {
      int goal = number(until.goal(), truth);
      int meanwhile = number(until.meanwhile(), truth);
      return truth
          ? List.of(
              new Alternative(List.of(goal), false), new Alternative(List.of(meanwhile), true))
          : List.of(
              new Alternative(List.of(goal, meanwhile), false),
              new Alternative(List.of(goal), true));
    }
    return List.of(new Alternative(List.of(), false));
  }

  private List<Transition> expand(BitSet state) {
    Set<Transition> found = new LinkedHashSet<>();
    Deque<Branch> pending =
        new ArrayDeque<>(List.of(new Branch(state, new BitSet(), new BitSet())));
    while (!pending.isEmpty()) {
      if (++branches > MOST_BRANCHES) {
        throw new TooLargeException();
      }
      Branch branch = pending.pop();
      int obligation = branch.open().nextSetBit(0);
      if (obligation < 0) {
        found.add(transition(branch));
      } else if (!branch.taken().get(rules.get(obligation).opposite())) {
        rules.get(obligation).ways().forEach(way -> pending.push(branch.taking(obligation, way)));
      }
    }
    return List.copyOf(found);
  }

  private Transition transition(Branch branch) {
    int guard =
        guards.of(those(branch.taken(), obligation -> obligation.formula() instanceof Ltl.Atom));
    return new Transition(
        guard, states.of(branch.later()), those(branch.later(), Obligation::truth));
  }

  private List<Term> atoms(BitSet guard, boolean truth) {
    return those(guard, obligation -> obligation.truth() == truth).stream()
        .mapToObj(obligation -> ((Ltl.Atom) obligations.all().get(obligation).formula()).formula())
        .toList();
  }

  private BitSet those(BitSet numbers, Predicate<Obligation> wanted) {
    BitSet chosen = new BitSet();
    numbers.stream()
        .filter(obligation -> wanted.test(obligations.all().get(obligation)))
        .forEach(chosen::set);
    return chosen;
  }

  private int number(Ltl formula, boolean truth) {
    return obligations.of(new Obligation(formula, truth));
  }
}
