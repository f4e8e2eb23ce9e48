package myriad.smt.solver;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;
import myriad.smt.formula.Symbol;
import myriad.smt.formula.Type;

/** Gives a solver the axioms of the symbols that its formulas mention, and no others. */
final class BackgroundAxioms {
  /** What takes the axioms. */
  interface Assertions {
    void add(Expr formula);

    void addDistinct(List<Expr> values);
  }

  private final Exprs exprs;
  private final Triggers triggers;
  private final Assertions solver;
  private final BitSet seen = new BitSet();
  private final BitSet added = new BitSet();
  private final Set<Symbol> symbols = new HashSet<>();
  private final List<Expr> values = new ArrayList<>();
  private final VennRegions regions;
  private boolean relating;

  BackgroundAxioms(Z3 z3, Assertions solver) {
    this.exprs = z3.exprs();
    this.triggers = z3.translator().triggers();
    this.solver = solver;
    this.regions = new VennRegions(exprs);
  }

  /** Relates the sizes of sets in all that has been covered. */
  void relateSizes() {
    List<Expr> facts = regions.newFacts(List.copyOf(values));
    // The cardinalities in these facts must not generate further facts.
    relating = true;
    facts.forEach(this::add);
    relating = false;
  }

  void cover(Expr expr) {
    if (seen.get(expr.id())) {
      return;
    }
    seen.set(expr.id());
    for (Expr argument : expr.assumedArguments()) {
      cover(argument);
    }
    for (List<Expr> trigger : triggers.of(expr)) {
      for (Expr term : trigger) {
        cover(term);
      }
    }
    if (expr.kind() == Expr.Kind.APPLY) {
      coverApplication(expr);
    }
  }

  private void coverApplication(Expr application) {
    if (!relating) {
      regions.note(application);
    }
    for (Expr argument : application.arguments()) {
      if (argument.type() == Type.INT && argument.isClosed()) {
        add(exprs.isIndex(argument));
      }
    }
    if (application.isValue()) {
      for (Expr other : values) {
        if (other.type() == application.type()) {
          solver.addDistinct(List.of(application, other));
        }
      }
      values.add(application);
    }
    if (symbols.add(application.symbol())) {
      for (Expr axiom : application.symbol().axioms()) {
        add(axiom);
      }
    }
  }

  private void add(Expr axiom) {
    if (!axiom.isTrue() && !added.get(axiom.id())) {
      added.set(axiom.id());
      cover(axiom);
      solver.add(axiom);
    }
  }
}
