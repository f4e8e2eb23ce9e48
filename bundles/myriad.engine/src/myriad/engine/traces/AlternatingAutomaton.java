package myriad.engine.traces;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import myriad.engine.traces.check.TraceCertificate.Triple;
import myriad.engine.traces.formula.Dnf;
import myriad.engine.traces.formula.LinearCube;

/**
 * The alternating automaton of all partitions so far. A state is a cube, and accepts the reversed
 * interleavings that cannot end in it. On a letter it branches universally, into the cases of its
 * weakest precondition, and each case existentially, into the states that it implies.
 *
 * <p>It is never determinised. It is run from the other end, on the set of states that accept the
 * interleaving so far: the facts that are known there.
 */
final class AlternatingAutomaton {
  /** The state of the cube {@code true}, which accepts what cannot run at all. */
  static final int IMPOSSIBLE = 0;

  /** The edges for one letter. */
  private static final class Edges {
    /** The states that loop on the letter because it cannot change them. */
    private final BitSet kept = new BitSet();

    /** For each state that has an edge, in the order of the states. */
    private final List<Triple> triples = new ArrayList<>();

    /** The places of the triples that have been needed. */
    private final BitSet used = new BitSet();
  }

  private final Oracle oracle;
  private final Predicate<LinearCube> excludedAtStart;
  private final List<LinearCube> states = new ArrayList<>();
  private final Map<LinearCube, Integer> numbers = new HashMap<>();
  private final BitSet accepting = new BitSet();
  private final Map<Letter, Edges> edges = new LinkedHashMap<>();
  private final Map<ErrorCondition, Triple> exclusions = new IdentityHashMap<>();

  /** For each case of a precondition, the states that it implies. The sets grow in place. */
  private final Map<LinearCube, BitSet> implied = new LinkedHashMap<>();

  AlternatingAutomaton(Oracle oracle, Predicate<LinearCube> excludedAtStart) {
    this.oracle = oracle;
    this.excludedAtStart = excludedAtStart;
    add(LinearCube.TRUE);
  }

  /** Adds a state, if it is new, with all the edges from and to it. */
  void add(LinearCube cube) {
    int state = states.size();
    if (numbers.putIfAbsent(cube, state) == null) {
      oracle.checkInterrupt();
      states.add(cube);
      accepting.set(state, excludedAtStart.test(cube));
      implied.forEach((source, targets) -> targets.set(state, oracle.implies(source, cube)));
      edges.forEach((letter, ofLetter) -> connect(state, letter, ofLetter));
    }
  }

  List<LinearCube> states() {
    return states;
  }

  int number(LinearCube state) {
    return numbers.get(state);
  }

  /** The facts that hold at the start. */
  BitSet accepting() {
    return (BitSet) accepting.clone();
  }

  /** The facts after a letter. If it cannot run, {@link #IMPOSSIBLE} is among them. */
  BitSet after(BitSet facts, Letter letter) {
    Edges ofLetter = edges(letter);
    BitSet after = (BitSet) facts.clone();
    after.and(ofLetter.kept);
    for (int i = 0; i < ofLetter.triples.size() && !after.get(IMPOSSIBLE); i++) {
      Triple triple = ofLetter.triples.get(i);
      if (!after.get(triple.after()) && triple.appliesTo(facts)) {
        after.set(triple.after());
        ofLetter.used.set(i);
      }
    }
    return after;
  }

  /** Whether some facts rule out all the cases of a goal. */
  boolean excludes(BitSet facts, ErrorCondition goal) {
    Triple exclusion = exclusions.get(goal);
    if (exclusion == null) {
      exclusion = new Triple(branches(goal.cases()), IMPOSSIBLE);
      exclusions.put(goal, exclusion);
    }
    return exclusion.appliesTo(facts);
  }

  boolean accepts(Interleaving trace) {
    BitSet facts = accepting;
    for (Letter letter : trace.letters()) {
      facts = after(facts, letter);
    }
    return excludes(facts, trace.goal());
  }

  /** For each letter, the triples that some run of the automaton has needed. */
  Map<Letter, List<Triple>> usedTriples() {
    Map<Letter, List<Triple>> used = new LinkedHashMap<>();
    edges.forEach(
        (letter, all) -> used.put(letter, all.used.stream().mapToObj(all.triples::get).toList()));
    return used;
  }

  /** For each case of a formula that some state satisfies, the states that it implies. */
  List<BitSet> branches(Dnf formula) {
    List<BitSet> branches = new ArrayList<>(formula.cubes().size());
    for (LinearCube cube : formula.cubes()) {
      if (implied.containsKey(cube) || !oracle.isEmpty(cube)) {
        branches.add(implied.computeIfAbsent(cube, this::impliedBy));
      }
    }
    return branches;
  }

  private BitSet impliedBy(LinearCube cube) {
    BitSet targets = new BitSet();
    for (int state = 0; state < states.size(); state++) {
      targets.set(state, oracle.implies(cube, states.get(state)));
    }
    return targets;
  }

  private Edges edges(Letter letter) {
    Edges ofLetter = edges.get(letter);
    if (ofLetter == null) {
      ofLetter = new Edges();
      for (int state = 0; state < states.size(); state++) {
        connect(state, letter, ofLetter);
      }
      edges.put(letter, ofLetter);
    }
    return ofLetter;
  }

  /**
   * Adds a state's edges for a letter. Facts about dead locals get none, since they would only
   * distinguish equivalent sets.
   */
  private void connect(int state, Letter letter, Edges ofLetter) {
    LinearCube cube = states.get(state);
    BitSet variables = cube.variables();
    if (!letter.forgets(variables)) {
      ofLetter.kept.set(state, !letter.writes(variables));
      if (letter.writes(variables) || !letter.guard().equals(Dnf.TRUE)) {
        ofLetter.triples.add(new Triple(branches(letter.before(cube)), state));
      }
    }
  }
}
