package myriad.lang.lowering;

import static myriad.lang.source.Wording.quoted;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import myriad.lang.model.Expression;
import myriad.lang.model.Reference;
import myriad.lang.scope.Scope;
import myriad.lang.source.InputError;
import myriad.lang.source.Wording;
import myriad.lang.syntax.Grouping;
import myriad.logic.Sort;
import myriad.logic.Subrange;
import myriad.logic.Term;
import myriad.logic.Typing;
import myriad.logic.Variable;

/** Type-checks enumerations, which the engine erases to integers. */
record Enumerations(Scope scope) {
  private static final Set<String> COMPARISONS = Set.of("=", "!=", "<", "<=", ">", ">=");

  /** The enumeration of a variable, if it has one. */
  static Optional<Subrange> of(Variable variable) {
    return variable.range().isPresent() && variable.range().get().isEnumeration()
        ? variable.range()
        : Optional.empty();
  }

  /** The enumeration of a variable, a field or an entry, if it has one. */
  static Optional<Subrange> ofPlace(Term place) {
    return Typing.declared(place).range().filter(Subrange::isEnumeration);
  }

  static String noun(Term place) {
    return noun(ofPlace(place), place.sort());
  }

  static String noun(Optional<Subrange> enumeration, Sort sort) {
    return enumeration.isPresent()
        ? "a value of " + quoted(enumeration.get().name())
        : Wording.noun(sort);
  }

  /** Checks that an expression has a sort, and an enumeration or none. */
  Term require(Expression written, Term term, Sort sort, Optional<Subrange> enumeration) {
    Optional<Subrange> found = of(written, term);
    if (term.sort() != sort || !found.equals(enumeration)) {
      throw new InputError(
          written,
          "expected " + noun(enumeration, sort) + ", but this is " + noun(found, term.sort()));
    }
    return term;
  }

  /** Values of one enumeration can be compared, and that is all. */
  void checkOperands(String operator, List<Expression> written, List<Term> terms) {
    for (int i = 0; i < terms.size(); i++) {
      if (terms.get(i).sort() == Sort.INT && terms.get(0).sort() == Sort.INT
          || !COMPARISONS.contains(operator)) {
        Optional<Subrange> wanted =
            COMPARISONS.contains(operator) ? of(written.get(0), terms.get(0)) : Optional.empty();
        require(written.get(i), terms.get(i), terms.get(i).sort(), wanted);
      }
    }
  }

  /** The enumeration of an expression, if it has one. */
  Optional<Subrange> of(Expression written, Term term) {
    if (Grouping.bare(written) instanceof Reference name && scope.abbreviation(name).isPresent()) {
      return scope.abbreviation(name).get().enumeration();
    }
    if (term instanceof Term.Numeral
        && Grouping.bare(written) instanceof Reference name
        && scope.program().isPresent()) {
      return scope.program().get().types().ofConstant(name.getName());
    }
    return ofPlace(term);
  }
}
