package myriad.engine.learning;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * Atoms that say that some thread is at a statement, perhaps with a condition. A lemma may need many of
 * them, to say that some thread is responsible for something, so they are chosen greedily.
 */
final class Existentials {
  private static final Variable SOME = Variable.logical("t", Sort.TID);
  private static final int MOST_OTHER_LITERALS = 3;

  private Existentials() {}

  /** Those with a condition come first. */
  static List<Term> atoms(Problem problem) {
    List<Term> conditions = new ArrayList<>();
    ProgramTerms.conditionsOn(SOME, problem).forEach(it -> conditions.addAll(List.of(it, Terms.opposite(it))));
    conditions.add(Terms.TRUE);
    List<Set<Variable>> live = problem.flow().live(problem.claims());
    Set<Term> atoms = new LinkedHashSet<>();
    for (Term condition : conditions) {
      for (int node = 1; node < problem.flow().size(); node++) {
        int statement = problem.flow().nodes().get(node).statement();
        if (Terms.variables(condition).stream().filter(it -> it.kind() == Variable.Kind.LOCAL).allMatch(live.get(node)::contains)) {
          atoms.add(Terms.exists(SOME, Terms.TRUE, Terms.and(new Term.At(Terms.own(SOME), statement, statement), condition)));
        }
      }
    }
    return List.copyOf(atoms);
  }

  /** The disjunction of some such atoms, with one quantifier. */
  static Term any(List<Term> atoms) {
    return Terms.exists(SOME, Terms.TRUE, Terms.or(atoms.stream().map(it -> it.operands().get(0).operands().get(0).operands().get(0)).toList()));
  }

  /** A cube that holds in a row and in no sample, and says that no thread is in some situations. */
  static Optional<Cube> separating(Row row, Vocabulary vocabulary, Samples samples, long[] plain) {
    Samples.Table table = samples.at(row.shape(), row.place());
    Cube absent = new Cube(IntStream.range(vocabulary.plainAtoms(), vocabulary.atoms().size()).map(it -> Cube.literal(it, row.bits())).filter(it -> it % 2 == 0).toArray());
    HittingSets search = new HittingSets(row, table.having(absent));
    return IntStream.rangeClosed(0, MOST_OTHER_LITERALS).boxed()
        .map(size -> search.ofSize(size, plain))
        .filter(cubes -> !cubes.isEmpty())
        .findFirst()
        .flatMap(cubes -> cubes.stream().map(it -> shrunk(it.and(absent), it.size(), table)).min(Comparator.comparingInt(Cube::size)));
  }

  private static Cube shrunk(Cube cube, int kept, Samples.Table table) {
    Cube least = cube;
    for (int index = kept; index < least.size(); ) {
      Cube smaller = least.without(index);
      boolean isNeeded = table.satisfying(smaller, sample -> false);
      index += isNeeded ? 1 : 0;
      least = isNeeded ? least : smaller;
    }
    return least;
  }
}
