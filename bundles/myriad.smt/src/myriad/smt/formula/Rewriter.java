package myriad.smt.formula;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Replaces parts of a formula. It binds each quantified variable anew, so nothing is captured. */
public final class Rewriter {
  private final Exprs exprs;
  private final Function<Expr, Optional<Expr>> change;
  private final long bound;
  private final Map<Expr, Expr> renamed;
  private final Map<Expr, Expr> done = new HashMap<>();

  private Rewriter(
      Exprs exprs, Function<Expr, Optional<Expr>> change, long bound, Map<Expr, Expr> renamed) {
    this.exprs = exprs;
    this.change = change;
    this.bound = bound;
    this.renamed = renamed;
  }

  /**
   * The formula with its outermost parts changed.
   *
   * @param change gives what replaces a part, or nothing to look inside it. It sees only parts that
   *     are free of the variables which the formula binds around them.
   */
  public static Expr rewrite(Exprs exprs, Expr formula, Function<Expr, Optional<Expr>> change) {
    return new Rewriter(exprs, change, 0, Map.of()).in(formula);
  }

  /** The formula with other terms for some constants or free variables. */
  public static Expr substitute(Exprs exprs, Expr formula, List<Expr> old, List<Expr> values) {
    return rewrite(
        exprs,
        formula,
        part -> old.contains(part) ? Optional.of(values.get(old.indexOf(part))) : Optional.empty());
  }

  private Expr in(Expr expr) {
    Expr result = renamed.getOrDefault(expr, done.get(expr));
    if (result == null) {
      Optional<Expr> changed =
          (expr.freeVariables() & bound) == 0 ? change.apply(expr) : Optional.empty();
      result = changed.orElseGet(() -> expr.isQuantifier() ? quantifier(expr) : operation(expr));
      done.put(expr, result);
    }
    return result;
  }

  private Expr operation(Expr expr) {
    return exprs.rebuild(expr, expr.arguments().stream().map(this::in).toList());
  }

  private Expr quantifier(Expr expr) {
    boolean universal = expr.kind() == Expr.Kind.FOR_ALL;
    Expr all =
        exprs.forAll(
            expr.variables().stream().map(Expr::domain).toList(),
            fresh -> {
              long inside = bound;
              Map<Expr, Expr> names = new HashMap<>(renamed);
              for (int i = 0; i < fresh.size(); i++) {
                inside |= expr.variables().get(i).freeVariables();
                names.put(expr.variables().get(i), fresh.get(i));
              }
              Expr body = new Rewriter(exprs, change, inside, names).in(expr.argument(0));
              return universal ? body : exprs.not(body);
            });
    return universal ? all : exprs.not(all);
  }
}
