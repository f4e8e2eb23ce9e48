package myriad.lang.scope;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import myriad.lang.source.InputError;
import myriad.logic.Substitution;
import myriad.logic.Term;
import myriad.logic.Terms;
import org.eclipse.emf.ecore.EObject;

/** Expands the abbreviations of one run. A few lines of them can grow a term exponentially. */
public final class Expansions {
  private static final int MOST_PARTS = 1_000_000;
  private static final int MOST_DEPTH = 300;

  private int parts;

  /**
   * The body with the arguments substituted.
   *
   * @param taken the names in scope at the use, which no quantifier may capture
   */
  public Term of(
      Abbreviation abbreviation, List<Term> arguments, Predicate<String> taken, EObject use) {
    Map<Term, Term> values = new HashMap<>();
    Set<String> bound = new HashSet<>();
    for (int i = 0; i < arguments.size(); i++) {
      values.put(Terms.own(abbreviation.parameters().get(i)), arguments.get(i));
      Terms.visit(
          arguments.get(i),
          part -> {
            if (part instanceof Term.Binder every) {
              bound.add(every.variable().name());
            }
          });
    }
    Term expansion =
        new Substitution(values).avoiding(taken.or(bound::contains)).in(abbreviation.body());
    measure(expansion, 0, use);
    return expansion;
  }

  private void measure(Term term, int depth, EObject use) {
    if (depth > MOST_DEPTH) {
      throw new InputError(use, "written out, this nests more than " + MOST_DEPTH + " deep");
    }
    if (++parts > MOST_PARTS) {
      throw new InputError(
          use, "written out, the abbreviations have more than " + MOST_PARTS + " parts");
    }
    for (Term operand : term.operands()) {
      measure(operand, depth + 1, use);
    }
  }
}
