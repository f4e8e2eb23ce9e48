package myriad.engine.learning;

import java.util.Arrays;
import java.util.function.Predicate;
import myriad.logic.RecordType;
import java.util.Set;
import myriad.logic.Variable;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.stream.DoubleStream;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.nio.LongBuffer;
import java.util.Map;
import myriad.logic.Op;
import java.util.Optional;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;

/** Finds the cheapest lemma that holds of all samples and excludes a state. */
final class Separator {
  private static final int MOST_LITERALS = 5;

  /** How likely an atom of each kind is to hold by chance, and what following a link costs. */
  private static final double OF_EQUALITY = 0.2;
  private static final double OF_OWNERSHIP = 0.3;
  private static final double OF_OTHERS = 0.5;
  private static final double LINK_PENALTY = 0.3;

  static final int PEN = Integer.getInteger("pen", 4), SMALL = Integer.getInteger("small", 1); long[] all, central;
 private final Samples samples;
  private final int mostCost;

  /** For each literal. A likely cube that no sample has says more than an unlikely one. */
  private final double[] scores;

  Separator(Vocabulary vocabulary, Samples samples) {
    this.samples = samples;
    Set<Variable> assigned = vocabulary.problem().system().assigned();
    Predicate<Term> isFixed = it -> it.sort().isReference() && it instanceof Term.Named named && named.variable().kind() == Variable.Kind.GLOBAL && !assigned.contains(named.variable());
    all = new long[vocabulary.atoms().size() / 64 + 1]; Arrays.fill(all, -1); central = all.clone();
    for (int i = 0; i < vocabulary.atoms().size(); i++) { Term atom = vocabulary.atoms().get(i).term();
      boolean chainFrom = Terms.is(atom, Op.MEMBER) && Terms.is(atom.operands().get(1), Op.CHAIN) && isFixed.test(atom.operands().get(1).operands().get(1));
      boolean far = Terms.has(atom, isFixed) && (Integer.getInteger("far", 0) == 0 ? Terms.has(atom, it -> RecordType.storeOf(it).isPresent()) : !chainFrom);
      if (far) central[i >> 6] &= ~(1L << i); }

    this.mostCost = 2 * MOST_LITERALS + vocabulary.shapes().stream().mapToInt(Vocabulary.Shape::cost).max().orElseThrow();
    this.scores = vocabulary.atoms().stream().map(Vocabulary.Item::term).flatMapToDouble(atom -> {
      double penalty = Terms.has(atom, it -> Gaps.gapAt(it).isPresent()) ? LINK_PENALTY : 0;
      return DoubleStream.of(1 - chance(atom), chance(atom)).map(chance -> Math.log(chance) - penalty);
    }).toArray();
  }

  private static double chance(Term atom) {
    if (!Terms.is(atom, Op.EQUAL) || atom.operands().contains(Terms.NO_THREAD)) {
      return OF_OTHERS;
    }
    Sort sort = atom.operands().get(0).sort();
    return sort == Sort.TID ? OF_OWNERSHIP : sort == Sort.BOOL ? OF_OTHERS : OF_EQUALITY;
  }

  /** There is none if only a long cube tells the rows from the samples. */
  Optional<Lemma> separate(List<Row> rows) {
    Map<List<Object>, Row> distinct = new LinkedHashMap<>();
    rows.forEach(row -> distinct.put(List.of(row.shape().number(), row.place(), LongBuffer.wrap(row.bits())), row));
    Map<Row, HittingSets> searches = new IdentityHashMap<>();
    for (int cost = 0; cost <= mostCost + PEN; cost++) {
      List<Lemma> cheapest = new ArrayList<>();
      for (Row row : distinct.values()) {
        for (int tier = 0; tier < 2; tier++) {
        int left = cost - row.shape().cost() - tier * PEN;
        int size = left / 2;
        if (left >= 0 && left % 2 == 0 && size <= MOST_LITERALS && (tier == 0 || size > SMALL)) {
          searches.computeIfAbsent(row, it -> new HittingSets(it, samples)).ofSize(size, tier == 0 && size > SMALL ? central : all)
              .forEach(cube -> cheapest.add(new Lemma(row.shape(), cube, samples.placesWithout(row.shape(), cube))));
        }}
      }
      if (!cheapest.isEmpty()) {
        return cheapest.stream().max(Comparator.comparingDouble(this::score));
      }
    }
    return Optional.empty();
  }

  private double score(Lemma lemma) {
    Cube cube = lemma.cube();
    double score = Math.log(lemma.places().cardinality());
    for (int i = 0; i < cube.size(); i++) {
      score += scores[2 * cube.atom(i) + (cube.isPositive(i) ? 1 : 0)];
    }
    return score;
  }
}
