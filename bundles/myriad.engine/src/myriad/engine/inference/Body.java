package myriad.engine.inference;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import myriad.engine.analysis.Footprint;
import myriad.engine.system.Step;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * The formula of a {@link Fact}, over the thread parameters in {@link Roles}, without locations.
 */
final class Body {
  private final CanonicalForm spelling;
  private final Set<Variable> variables;
  private final Set<Term.Local> locals = new HashSet<>();

  private Body swapped;
  private Footprint footprint;

  Body(Term formula) {
    this.spelling = CanonicalForm.of(formula);
    this.variables = Terms.variables(formula);
    Terms.visit(
        formula,
        part -> {
          if (part instanceof Term.Local local) {
            locals.add(local);
          } else if (part instanceof Term.At at) {
            locals.add(new Term.Local(Variable.LOCATION, at.thread()));
          }
        });
  }

  Term formula() {
    return spelling.term();
  }

  int size() {
    return spelling.size();
  }

  /** The same with the first two roles exchanged. */
  Body swapped() {
    if (swapped == null) {
      swapped = new Body(Roles.swapped(formula()));
      swapped.swapped = this;
    }
    return swapped;
  }

  boolean isSymmetric() {
    return equals(swapped());
  }

  /** Whether this, and not its swapped form, is the canonical one that facts use. */
  boolean leads() {
    return spelling.key().compareTo(swapped().spelling.key()) <= 0;
  }

  /** The locals that it reads, the location among them. */
  Set<Term.Local> locals() {
    return locals;
  }

  /** Whether its only free logical variables are roles, so that it can be evaluated on a sample. */
  boolean isClosed() {
    return variables.stream()
        .allMatch(each -> each.kind() != Variable.Kind.LOGICAL || Roles.ALL.contains(each));
  }

  /** Its universal variables other than threads. Only the user's invariants have any. */
  List<Variable> data() {
    return variables.stream()
        .filter(each -> each.kind() == Variable.Kind.LOGICAL && each.sort() != Sort.TID)
        .toList();
  }

  /** Whether a step of some other thread can interfere with it. */
  boolean isOpenTo(Step step) {
    if (footprint == null) {
      footprint = Footprint.readsOf(formula(), Roles.ALL);
    }
    return footprint.isOpenTo(step);
  }

  @Override
  public boolean equals(Object other) {
    return other instanceof Body that && spelling.key().equals(that.spelling.key());
  }

  @Override
  public int hashCode() {
    return spelling.key().hashCode();
  }
}
