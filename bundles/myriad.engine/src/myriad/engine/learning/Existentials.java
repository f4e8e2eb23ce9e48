package myriad.engine.learning;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * Existential atoms: some thread is at a statement, perhaps under a condition. A lemma may need a
 * long disjunction of them, so they are chosen greedily and not by {@link HittingSets}.
 */
final class Existentials {
  private static final Variable SOME = Variable.logical("t", Sort.TID);

  private static final int SURCHARGE = 3;

  private Existentials() {}

  /** The more specific come later, so that a lemma keeps them and says more. */
  static List<Term> atoms(LearningProblem problem) {
    List<Term> tested = ProgramTerms.conditionsOn(SOME, problem);
    List<Term> conditions = new ArrayList<>(List.of(Terms.TRUE));
    tested.stream().map(Terms::opposite).forEach(conditions::add);
    conditions.addAll(tested);
    List<Set<Variable>> live = problem.flow().live(problem.claims());
    Set<Term> atoms = new LinkedHashSet<>();
    for (Term condition : conditions) {
      for (int node = 1; node < problem.flow().size(); node++) {
        int statement = problem.flow().nodes().get(node).statement();
        if (Terms.variables(condition).stream()
            .filter(it -> it.kind() == Variable.Kind.LOCAL)
            .allMatch(live.get(node)::contains)) {
          atoms.add(
              Terms.exists(
                  SOME,
                  Terms.TRUE,
                  Terms.and(new Term.At(Terms.own(SOME), statement, statement), condition)));
        }
      }
    }
    return List.copyOf(atoms);
  }

  /** The disjunction of some such atoms, with one quantifier. */
  static Term any(List<Term> atoms) {
    return Terms.exists(
        SOME,
        Terms.TRUE,
        Terms.or(
            atoms.stream()
                .map(it -> it.operands().get(0).operands().get(0).operands().get(0))
                .toList()));
  }

  /**
   * A cube with negated existential atoms that holds in a row without roles and in no sample. It
   * starts from the whole row and drops literals greedily, the existential ones first.
   */
  static Optional<Cube> separating(AtomRow row, LemmaVocabulary vocabulary, Samples samples) {
    Samples.Table table = samples.at(row.shape(), row.place());

    Cube plain =
        new Cube(
            IntStream.range(0, vocabulary.plainAtoms())
                .filter(it -> vocabulary.atoms().get(it).roles() == 0)
                .map(it -> Cube.literal(it, row.bits()))
                .toArray());
    Cube absent =
        new Cube(
            IntStream.range(vocabulary.plainAtoms(), vocabulary.atoms().size())
                .map(it -> Cube.literal(it, row.bits()))
                .filter(it -> it % 2 == 0)
                .toArray());
    return Optional.of(absent.and(plain))
        .filter(it -> !table.satisfying(it, sample -> false))
        .map(it -> shrunk(it, table));
  }

  private static Cube shrunk(Cube cube, Samples.Table table) {
    Cube least = cube;
    for (int index = 0; index < least.size(); ) {
      Cube smaller = least.without(index);
      boolean isNeeded = table.satisfying(smaller, sample -> false);
      index += isNeeded ? 1 : 0;
      least = isNeeded ? least : smaller;
    }
    return least;
  }

  /** In half literals. One such atom says little, so it costs half of another. */
  static int cost(Lemma lemma, LemmaVocabulary vocabulary) {
    return SURCHARGE + lemma.cost() - areIn(lemma.cube(), vocabulary);
  }

  /** How many such atoms a cube has. */
  static int areIn(Cube cube, LemmaVocabulary vocabulary) {
    return (int)
        IntStream.range(0, cube.size())
            .filter(it -> cube.atom(it) >= vocabulary.plainAtoms())
            .count();
  }
}
