package myriad.engine.learning;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import myriad.engine.executor.Observer;
import myriad.logic.Op;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;
import myriad.smt.sat.Circuit;

/** Encodes the ground instances of lemmas and claims in one symbolic state. */
final class LemmaEncoder {
  private final LemmaVocabulary vocabulary;
  private final List<Term> atoms;
  private final Gates gates;
  private final Signals signals;
  private final TermEncoder terms;
  private final SymbolicFrame frame;
  private final int[] threads;

  /** The value of each role, as far as an instance has given it one, and as the terms know it. */
  private final int[] roles;

  private final int[] bound;
  private final Map<Integer, Map<Variable, Signal>> slots = new HashMap<>();
  private final Map<Long, Integer> literals = new HashMap<>();
  private final Map<Term, int[]> claims = new IdentityHashMap<>();

  /**
   * Prepares an encoder.
   *
   * @param atoms those of the vocabulary with regard to gaps, and then that each role exists
   */
  LemmaEncoder(
      LemmaVocabulary vocabulary,
      List<Term> atoms,
      BoundedStructure structure,
      Gates gates,
      SymbolicFrame frame) {
    this.vocabulary = vocabulary;
    this.atoms = atoms;
    this.gates = gates;
    this.signals = structure.signals();
    this.terms = new TermEncoder(structure, gates, frame);
    this.frame = frame;
    this.threads =
        IntStream.of(frame.threads()).filter(it -> it <= structure.bounds().named()).toArray();
    this.roles = new int[vocabulary.roles().size()];
    this.bound = new int[roles.length];
    Arrays.fill(bound, Integer.MIN_VALUE);
  }

  SymbolicFrame frame() {
    return frame;
  }

  /** The literal of each instance of a claim. */
  int[] instances(Term claim) {
    return claims.computeIfAbsent(claim, it -> terms.instances(it, Terms.parameters(it)));
  }

  /** For each instance of a lemma that could be false, the literals that together make it so. */
  List<int[]> violations(Lemma lemma) {
    List<int[]> found = new ArrayList<>();
    int named = lemma.shape().threads();
    int[] none = {0};

    for (int first : named > 0 ? threads : none) {
      for (int second : named > 1 ? threads : none) {
        int isThere = named > 1 && first == second ? Circuit.FALSE : isAt(lemma, first, second);
        roles[0] = first;
        roles[1] = second;
        if (isThere != Circuit.FALSE) {
          collect(lemma, 0, isThere, found);
        }
      }
    }
    return found;
  }

  /** The atoms of a row that read only values of which some literal is needed. */
  long[] relevantAtoms(AtomRow row, IntPredicate isNeeded) {
    roles[0] = row.first();
    roles[1] = row.second();
    IntStream.range(0, row.shape().threads()).forEach(this::bind);
    long live = vocabulary.liveSlots(row.shape(), row.place());
    long[] relevant = new long[vocabulary.words()];
    for (int atom = 0; atom < vocabulary.plainAtoms(); atom++) {
      LemmaVocabulary.Item item = vocabulary.atoms().get(atom);
      boolean isDefined = (item.roles() & ~row.shape().roles()) == 0 && (item.slots() & ~live) == 0;
      if (isDefined
          && (item.roles() >> LemmaVocabulary.THREADS != 0 || isRelevant(item.term(), isNeeded))) {
        relevant[atom >> 6] |= 1L << atom;
      }
    }
    return relevant;
  }

  private boolean isRelevant(Term term, IntPredicate isNeeded) {
    if (term instanceof Term.Named || Terms.is(term, Op.SELECT)) {
      return !(terms.value(term) instanceof Signal.Scalar scalar) || scalar.isConstantOr(isNeeded);
    }
    return term instanceof Term.Binder
        || term.operands().stream().allMatch(it -> isRelevant(it, isNeeded));
  }

  private int isAt(Lemma lemma, int first, int second) {
    BitSet places = lemma.places();
    if (first == 0) {
      return places.get(0) ? Circuit.TRUE : Circuit.FALSE;
    }
    Signal.Scalar one = frame.node(first);
    if (second == 0) {
      return signals.among(one, places::get);
    }
    Signal.Scalar two = frame.node(second);
    return gates.once(() -> signals.truth(isAt(places, one, two)), places, one, two).literal();
  }

  private int isAt(BitSet places, Signal.Scalar one, Signal.Scalar two) {
    Map<Integer, BitSet> firsts = new LinkedHashMap<>();
    for (int node = one.least(); node <= one.most(); node++) {
      int from = node;
      firsts
          .computeIfAbsent(
              signals.among(two, it -> places.get(vocabulary.place(from, it))), key -> new BitSet())
          .set(node);
    }
    Circuit circuit = signals.circuit();
    return circuit.or(
        firsts.entrySet().stream()
            .mapToInt(it -> circuit.and(it.getKey(), signals.among(one, it.getValue()::get)))
            .toArray());
  }

  private void collect(Lemma lemma, int given, int isThere, List<int[]> found) {
    List<Integer> data = lemma.shape().data();
    if (given < data.size()) {
      for (int value : terms.range(vocabulary.roles().get(data.get(given)))) {
        roles[data.get(given)] = value;
        collect(lemma, given + 1, isThere, found);
      }
      return;
    }
    Cube cube = lemma.cube();
    int[] parts = new int[1 + data.size() + cube.size()];
    parts[0] = isThere;
    for (int i = 1; i < parts.length; i++) {
      int index = i - 1 - data.size();
      parts[i] =
          index < 0
              ? literal(vocabulary.atoms().size() + data.get(i - 1), 1 << data.get(i - 1))
              : literal(cube.atom(index), vocabulary.atoms().get(cube.atom(index)).roles())
                  ^ (cube.isPositive(index) ? 0 : 1);
      if (parts[i] == Circuit.FALSE) {
        return;
      }
    }
    found.add(parts);
  }

  private int literal(int atom, int itsRoles) {
    long key = Observer.mixed(0, atom);
    for (int rest = itsRoles; rest != 0; rest &= rest - 1) {
      key = Observer.mixed(key, roles[Integer.numberOfTrailingZeros(rest)]);
    }
    Integer known = literals.get(key);
    if (known == null) {
      for (int rest = itsRoles; rest != 0; rest &= rest - 1) {
        bind(Integer.numberOfTrailingZeros(rest));
      }
      known = terms.holds(atoms.get(atom));
      literals.put(key, known);
    }
    return known;
  }

  private void bind(int role) {
    if (bound[role] != roles[role]) {
      bound[role] = roles[role];
      terms.bind(vocabulary.roles().get(role), signals.constant(roles[role]));
      if (role < LemmaVocabulary.THREADS) {
        slots
            .computeIfAbsent(
                LemmaVocabulary.THREADS * roles[role] + role, key -> slots(role, roles[role]))
            .forEach(terms::bind);
      }
    }
  }

  /** A slot has the value of whichever local it stands for at the thread's node. */
  private Map<Variable, Signal> slots(int role, int thread) {
    LocalSlots all = vocabulary.slots();
    Signal.Scalar node = frame.node(thread);
    Map<Integer, Map<Signal, BitSet>> cases = new TreeMap<>();
    for (int number = node.least(); number <= node.most(); number++) {
      for (Map.Entry<Integer, Variable> slot : all.at(number).entrySet()) {
        cases
            .computeIfAbsent(slot.getKey(), key -> new LinkedHashMap<>())
            .computeIfAbsent(frame.get(slot.getValue(), thread), key -> new BitSet())
            .set(number);
      }
    }
    Map<Variable, Signal> values = new HashMap<>();
    cases.forEach(
        (slot, nodes) ->
            values.put(
                all.variable(slot, role), gates.once(() -> chosen(node, nodes), node, nodes)));
    return values;
  }

  /** Where a slot is dead, it has the value of its first local. */
  private Signal chosen(Signal.Scalar node, Map<Signal, BitSet> nodes) {
    int[] conditions =
        nodes.values().stream().mapToInt(some -> signals.among(node, some::get)).toArray();
    conditions[0] = Circuit.not(signals.any(1, conditions.length - 1, it -> conditions[it]));
    return signals.choice(conditions, List.copyOf(nodes.keySet()));
  }
}
