package myriad.engine.learning;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import myriad.logic.Op;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Typing;
import myriad.logic.Variable;

/** Finds the cheapest lemma that holds of all samples and excludes a state. */
final class Separator {
  private static final int MOST_LITERALS = 5;

  /** How likely an atom of each kind is to hold by chance, and what following a link costs. */
  private static final double OF_EQUALITY = 0.2;

  private static final double OF_OWNERSHIP = 0.3;
  private static final double OF_OTHERS = 0.5;
  private static final double LINK_PENALTY = 0.3;

  /**
   * In half literals, for a cube of several literals that relates fields to a constant reference.
   */
  private static final int SENTINEL_PENALTY = 4;

  private final LemmaVocabulary vocabulary;
  private final Samples samples;
  private final List<Cube> banned = new ArrayList<>();
  private final long[][] rivals;
  private final long[] plain;
  private final long[] withoutSentinels;
  private final int mostCost;

  /**
   * The tie-breaking score of each literal. Likely literals are preferred, since they give stronger
   * lemmas. For a protocol it is the reverse: a needlessly strong lemma needs ever more others.
   */
  private final double[] scores;

  Separator(LemmaVocabulary vocabulary, Samples samples) {
    this.vocabulary = vocabulary;
    this.samples = samples;
    Set<Variable> assigned = vocabulary.problem().system().assigned();
    Predicate<Term> isSentinel =
        it ->
            it.sort().isReference()
                && Terms.variableOf(it)
                    .filter(name -> name.kind() == Variable.Kind.GLOBAL && !assigned.contains(name))
                    .isPresent();
    this.plain = mask(atom -> true);
    this.rivals =
        vocabulary.atoms().stream()
            .map(
                it ->
                    vocabulary.problem().hasSubstructures()
                        ? mask(other -> subject(other).equals(subject(it.term())))
                        : new long[0])
            .toArray(long[][]::new);
    this.withoutSentinels =
        mask(
            atom ->
                !Terms.has(atom, isSentinel)
                    || !Terms.has(atom, it -> RecordType.storeOf(it).isPresent()));
    this.mostCost =
        SENTINEL_PENALTY
            + 2 * MOST_LITERALS
            + vocabulary.shapes().stream()
                .mapToInt(LemmaVocabulary.Shape::cost)
                .max()
                .orElseThrow();
    int sign = vocabulary.problem().hasSubstructures() ? -1 : 1;
    this.scores =
        vocabulary.atoms().stream()
            .map(LemmaVocabulary.Item::term)
            .flatMapToDouble(
                atom -> {
                  double penalty =
                      Terms.has(atom, it -> Gaps.gapAt(it).isPresent()) ? LINK_PENALTY : 0;
                  return DoubleStream.of(1 - chance(atom), chance(atom))
                      .map(chance -> sign * Math.log(chance) - penalty);
                })
            .toArray();
  }

  private long[] mask(Predicate<Term> test) {
    BitSet atoms = new BitSet();
    IntStream.range(0, vocabulary.plainAtoms())
        .filter(it -> test.test(vocabulary.atoms().get(it).term()))
        .forEach(atoms::set);
    return Arrays.copyOf(atoms.toLongArray(), vocabulary.words());
  }

  /**
   * The terms that an atom compares. Two literals over the same terms say no more than several
   * lemmas with one each, and would only give variants of a banned cube.
   */
  private static Set<Term> subject(Term atom) {
    if (!Terms.is(atom, Op.EQUAL) && !Terms.is(atom, Op.LESS)) {
      return Set.of(atom);
    }
    boolean isEnumerated =
        Typing.declared(atom.operands().get(0)).range().isPresent()
            && atom.operands().get(1) instanceof Term.Numeral;
    return Set.copyOf(isEnumerated ? atom.operands().subList(0, 1) : atom.operands());
  }

  private static double chance(Term atom) {
    if (!Terms.is(atom, Op.EQUAL) || atom.operands().contains(Terms.NO_THREAD)) {
      return OF_OTHERS;
    }
    Sort sort = atom.operands().get(0).sort();
    return sort == Sort.TID ? OF_OWNERSHIP : sort == Sort.BOOL ? OF_OTHERS : OF_EQUALITY;
  }

  /** Excludes this cube and its subcubes from later results. */
  void ban(Cube cube) {
    banned.add(cube);
  }

  int bans() {
    return banned.size();
  }

  long[] allAtoms() {
    return plain;
  }

  /** Empty if no short cube of the usable atoms separates one of the rows from the samples. */
  Optional<Lemma> separate(List<AtomRow> rows, Function<AtomRow, long[]> usable) {
    Map<List<Object>, AtomRow> distinct = new LinkedHashMap<>();
    rows.forEach(
        row ->
            distinct.put(
                List.of(
                    row.shape().number(),
                    row.place(),
                    Cube.of(usable.apply(row), row.bits()).key()),
                row));
    Map<AtomRow, HittingSets> searches = new IdentityHashMap<>();
    ToIntFunction<Lemma> price = it -> Existentials.cost(it, vocabulary);
    Optional<Lemma> existential =
        distinct.values().stream()
            .filter(
                row ->
                    vocabulary.plainAtoms() < vocabulary.atoms().size() && row.shape().roles() == 0)
            .flatMap(
                row ->
                    Existentials.separating(row, vocabulary, samples).stream()
                        .map(cube -> lemma(row, cube)))
            .min(Comparator.comparingInt(price));
    for (int cost = 0;
        cost <= Math.min(mostCost, existential.map(price::applyAsInt).orElse(mostCost));
        cost++) {
      List<Lemma> cheapest = new ArrayList<>();
      for (AtomRow row : distinct.values()) {
        Supplier<HittingSets> search =
            () ->
                searches.computeIfAbsent(
                    row,
                    it ->
                        new HittingSets(
                            it,
                            usable.apply(it),
                            rivals,
                            samples.at(it.shape(), it.place()),
                            banned));
        cubes(cost - row.shape().cost(), search).forEach(cube -> cheapest.add(lemma(row, cube)));
      }
      if (!cheapest.isEmpty()) {
        return cheapest.stream().max(Comparator.comparingDouble(this::score));
      }
    }
    return existential;
  }

  /** Those whose literals have some cost. */
  private List<Cube> cubes(int cost, Supplier<HittingSets> search) {
    List<Cube> cubes = new ArrayList<>();
    int size = cost / 2;
    if (cost >= 0 && cost % 2 == 0 && size <= MOST_LITERALS) {
      cubes.addAll(search.get().ofSize(size, size > 1 ? withoutSentinels : plain));
    }
    size -= SENTINEL_PENALTY / 2;
    if (cost % 2 == 0
        && size > 1
        && size <= MOST_LITERALS
        && !Arrays.equals(plain, withoutSentinels)) {
      cubes.addAll(search.get().ofSize(size, plain));
    }
    return cubes;
  }

  private Lemma lemma(AtomRow row, Cube cube) {
    return new Lemma(row.shape(), cube, samples.placesWithout(row.shape(), cube));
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
