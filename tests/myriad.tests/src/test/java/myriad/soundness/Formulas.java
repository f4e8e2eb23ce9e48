package myriad.soundness;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import myriad.engine.LocalVerifier;
import myriad.engine.program.Compiler;
import myriad.engine.program.Program;
import myriad.engine.result.Satisfiability;
import myriad.engine.system.Clause;
import myriad.engine.system.Span;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Options;
import myriad.engine.task.Threads;
import myriad.engine.work.SolverContext;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Universe;
import myriad.logic.Variable;
import myriad.smt.encoding.Levels;
import myriad.smt.encoding.SmallHeap;
import myriad.smt.encoding.SymbolicState;
import myriad.smt.formula.Expr;
import myriad.smt.solver.ModelBounds;
import myriad.smt.solver.ModelFinder;
import myriad.smt.solver.SmallHeapProver;

/** Puts formulas about globals to the solver. */
final class Formulas {
  private static final Span SPAN = new Span("formula.myr", 1, 1, 0, 0, "");
  private static final Options OPTIONS = new Options(1, Duration.ofMinutes(2), Duration.ZERO);

  private Formulas() {}

  /** What the verifier says of a program that assumes the formula. */
  static Satisfiability satisfy(Term formula) {
    List<Program.Declaration> globals =
        Terms.variables(formula).stream()
            .filter(variable -> !variable.equals(Variable.HEAP))
            .map(variable -> new Program.Declaration(variable, Optional.empty(), SPAN))
            .toList();
    Program program =
        new Program(
            SPAN,
            Program.Semantics.MYR,
            globals,
            List.of(new Clause(formula, SPAN)),
            List.of(new Program.Procedure(Compiler.MAIN, SPAN, List.of(), List.of(), List.of())));
    try (LocalVerifier verifier = new LocalVerifier()) {
      return verifier.satisfy(Compiler.compile(program), OPTIONS, new Cancellation());
    }
  }

  /** The number of addresses that is said to suffice for a model, or the most if none is. */
  static int sufficientAddresses(Term formula) {
    try (SolverContext smt = open(formula)) {
      return heapOf(formula, new SymbolicState(smt.vocabulary()))
          .addresses()
          .orElse(Integer.MAX_VALUE);
    }
  }

  /** Whether the finite search has a model with that many addresses, and the rest as given. */
  static boolean hasModelOfSufficientSize(Term formula, Universe rest) {
    int addresses = sufficientAddresses(formula);
    ModelBounds bounds =
        new ModelBounds(rest.threads(), addresses, rest.elements(), RandomStates.INTEGERS);
    try (SolverContext smt = open(formula)) {
      Expr encoded = new SymbolicState(smt.vocabulary()).holds(formula);
      return new ModelFinder(smt.z3(), smt.vocabulary(), encoded)
          .find(bounds, OPTIONS.budget(), List.of(), reader -> true)
          .isPresent();
    }
  }

  /** Whether ruling out all heaps of the sufficient size refutes the formula. */
  static boolean noSmallHeapFits(Term formula) {
    try (SolverContext smt = open(formula)) {
      SymbolicState state = new SymbolicState(smt.vocabulary());
      return SmallHeapProver.refutes(
          smt.z3(), smt.vocabulary(), state.holds(formula), heapOf(formula, state));
    }
  }

  private static SmallHeap heapOf(Term formula, SymbolicState state) {
    SmallHeap heap = new SmallHeap();
    heap.require(state, formula, true);
    return heap;
  }

  private static SolverContext open(Term formula) {
    return SolverContext.open(Levels.of(List.of(formula)), Threads.ANY);
  }
}
