package myriad.smt.solver;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import myriad.smt.encoding.SmallHeap;
import myriad.smt.encoding.Vocabulary;
import myriad.smt.formula.Domain;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;
import myriad.smt.formula.Symbol;
import myriad.smt.formula.Type;

/**
 * Proves a formula unsatisfiable by the small-model property, with the bound of {@link SmallHeap}.
 * Only addresses are bounded: integers, elements and threads are left as they are.
 */
public final class SmallHeapProver {
  /** Beyond this the search would not end in any useful time. */
  private static final int MOST_ADDRESSES = 16;

  private static final Prover.Effort EFFORT = new Prover.Patient(Duration.ofSeconds(10), true);

  private SmallHeapProver() {}

  /**
   * Whether the formula was shown to have no model.
   *
   * @param heap has been told of every term that the formula encodes
   */
  public static boolean refutes(Z3 z3, Vocabulary vocabulary, Expr formula, SmallHeap heap) {
    OptionalInt bound = heap.addresses();
    if (bound.isEmpty() || bound.getAsInt() > MOST_ADDRESSES) {
      return false;
    }
    Exprs exprs = vocabulary.exprs();
    List<Expr> addresses = vocabulary.addresses(bound.getAsInt());
    List<Expr> parts = new ArrayList<>(List.of(formula));
    List<Expr> terms = heap.addressTerms();
    for (int i = 0; i < terms.size(); i++) {
      parts.add(exprs.isOneOf(terms.get(i), addresses.subList(0, i + 2)));
    }
    Expander expander =
        new Expander(
            z3,
            domain -> domain == Domain.ADDR ? Optional.of(addresses) : Optional.empty(),
            exprs::apply);
    try (Prover prover = new Prover(z3, EFFORT)) {
      prover.assume(expander.withAxioms(exprs.and(parts)));
      for (Symbol symbol : expander.symbols()) {
        if (symbol.result() == Type.ADDR) {
          prover.assume(exprs.everywhere(symbol, term -> exprs.isOneOf(term, addresses)));
        }
      }
      return prover.prove(exprs.truth(false)) instanceof Prover.Proved;
    }
  }
}
