package myriad.smt.solver;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import myriad.smt.encoding.StateReader;
import myriad.smt.formula.Domain;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Type;

/** Z3's model of a grounded formula, as a model of the formula itself. */
final class FiniteModel implements StateReader.Model {
  private final Grounder grounder;
  private final Valuation valuation;
  private final Set<BigInteger> members = new TreeSet<>();
  private final Set<BigInteger> indices = new TreeSet<>();

  FiniteModel(Grounder grounder, Valuation valuation) {
    this.grounder = grounder;
    this.valuation = valuation;
    for (Expr member : grounder.values(Domain.MEMBER)) {
      members.add(valuation.integer(member));
    }
    if (grounder.window().isNeeded()) {
      indices.addAll(grounder.window().inside());
      return;
    }
    for (Expr application : grounder.applications()) {
      for (Expr argument : application.arguments()) {
        if (argument.type() == Type.INT) {
          indices.add(valuation.integer(argument));
        }
      }
    }
  }

  @Override
  public List<Expr> values(Type type) {
    return grounder.values(Domain.of(type));
  }

  /** A term that the formula does not have may be out of range. Any value will do for it. */
  @Override
  public int indexOf(Expr term) {
    long value = valuation.valueOf(grounder.ground(term));
    List<Expr> values = values(term.type());
    for (int i = 0; i < values.size(); i++) {
      if (valuation.valueOf(values.get(i)) == value) {
        return i;
      }
    }
    return 0;
  }

  @Override
  public boolean isTrue(Expr formula) {
    return valuation.isTrue(grounder.ground(formula));
  }

  @Override
  public BigInteger integer(Expr term) {
    return valuation.integer(grounder.ground(term));
  }

  @Override
  public Set<BigInteger> members() {
    return members;
  }

  @Override
  public Set<BigInteger> indices() {
    return indices;
  }

  @Override
  public Optional<BigInteger> otherIndex() {
    Window window = grounder.window();
    return window.isNeeded() ? Optional.of(window.outside()) : Optional.empty();
  }
}
