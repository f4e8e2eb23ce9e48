package myriad.smt.solver;

import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;

/**
 * Proves goals from a growing list of facts, with unsat cores. It never refutes: first-order axioms
 * do not characterise finite heaps, so Z3's models may be spurious. Z3 is started only for a goal
 * that does not follow syntactically.
 */
public final class Prover implements AutoCloseable {
  static final int UNLABELLED = -1;

  /** What came of a goal. */
  public sealed interface Answer {}

  /**
   * The goal follows from the unlabelled facts and those with these labels.
   *
   * @param solved whether that took Z3
   */
  public record Proved(BitSet labels, boolean solved) implements Answer {}

  /**
   * No proof was found.
   *
   * @param gaveUp whether more time might find one
   */
  public record Unproved(boolean gaveUp) implements Answer {}

  /** How hard to try. */
  public sealed interface Effort {}

  /**
   * Uses only E-matching and linear arithmetic.
   *
   * @param work Z3's {@code rlimit} for each goal, which is the same on every machine
   */
  public record Quick(int work) implements Effort {
    /** About half a second. */
    public Quick() {
      this(2_000_000);
    }
  }

  /**
   * Takes up to a time for each goal.
   *
   * @param guessInstances whether to use model-based quantifier instantiation too
   */
  public record Patient(Duration limit, boolean guessInstances) implements Effort {}

  /** A formula that is assumed. */
  public record Fact(Expr formula, int label) {
    public boolean isLabelled() {
      return label != UNLABELLED;
    }
  }

  private final Z3 z3;
  private final Exprs exprs;
  private final Effort effort;
  private final Facts facts = new Facts();
  private final List<Fact> assumed = new ArrayList<>();
  private final BitSet asserted = new BitSet();
  private Solver solver;
  private BackgroundAxioms background;

  public Prover(Z3 z3, Effort effort) {
    this.z3 = z3;
    this.exprs = z3.exprs();
    this.effort = effort;
  }

  public void assume(Expr fact) {
    assume(fact, UNLABELLED);
  }

  /**
   * Assumes a fact under a non-negative label, which is reported if the fact is in an unsat core.
   */
  public void assume(Expr fact, int label) {
    for (Expr conjunct : fact.conjuncts()) {
      if (facts.add(conjunct, label)) {
        assumed.add(new Fact(conjunct, label));
      }
    }
  }

  /** The facts that the integer bounds in a premise do not already imply. */
  public List<Fact> factsFor(Expr premise) {
    Ranges ranges = new Ranges(premise);
    return assumed.stream().filter(fact -> !ranges.imply(fact.formula())).toList();
  }

  public Answer prove(Expr goal) {
    return prove(exprs.truth(true), goal);
  }

  /** Proves a goal with one more fact, which is forgotten afterwards. */
  public Answer prove(Expr premise, Expr goal) {
    BitSet used = new BitSet();
    boolean solved = false;
    for (Expr conjunct : goal.conjuncts()) {
      if (premise.conjuncts().contains(conjunct) || facts.entail(conjunct, used)) {
        continue;
      }
      solved = true;
      Solver.Answer answer =
          z3.guarded(() -> refute(exprs.and(premise, exprs.not(conjunct)), used));
      if (answer != Solver.Answer.UNSATISFIABLE) {
        return new Unproved(answer == Solver.Answer.OUT_OF_RESOURCES);
      }
    }
    return new Proved(used, solved);
  }

  private Solver.Answer refute(Expr negatedGoal, BitSet used) {
    if (solver == null) {
      start();
    }
    Map<Expr, Integer> labels = switchOn(new Ranges(negatedGoal));
    List<Expr> switches = List.copyOf(labels.keySet());
    background.cover(negatedGoal);
    background.relateSizes();
    solver.push();
    solver.add(negatedGoal);
    Solver.Answer answer = solver.check(switches);
    if (answer == Solver.Answer.UNSATISFIABLE) {
      for (Expr literal : solver.core(switches)) {
        used.set(labels.get(literal));
      }
    }
    if (answer == Solver.Answer.OUT_OF_RESOURCES) {
      // A solver that was stopped halfway is not trusted with the next goal.
      close();
    } else {
      solver.pop();
    }
    return answer;
  }

  /**
   * Asserts the facts that can matter. Each labelled one has an activation literal, for the unsat
   * core.
   */
  private Map<Expr, Integer> switchOn(Ranges ranges) {
    Map<Expr, Integer> labels = new LinkedHashMap<>();
    for (int i = 0; i < assumed.size(); i++) {
      Fact fact = assumed.get(i);
      if (ranges.imply(fact.formula())) {
        continue;
      }
      Expr on = fact.label() == UNLABELLED ? exprs.truth(true) : z3.switchOf(i);
      if (!asserted.get(i)) {
        asserted.set(i);
        background.cover(fact.formula());
        solver.add(exprs.implies(on, fact.formula()));
      }
      if (fact.label() != UNLABELLED) {
        labels.put(on, fact.label());
      }
    }
    return labels;
  }

  private void start() {
    solver = new Solver(z3);
    if (effort instanceof Patient patient) {
      solver.set("smt.mbqi", patient.guessInstances());
      solver.timeout(patient.limit());
    } else {
      solver.set("smt.mbqi", false);
      solver.set("rlimit", ((Quick) effort).work());
      // The older simplex is twice as fast on the comparisons that lists and levels need.
      solver.set("smt.arith.solver", 2);
      solver.set("smt.arith.nl", false);
      solver.set("smt.relevancy", 1);
    }
    solver.configure();
    background = new BackgroundAxioms(z3, solver);
    asserted.clear();
  }

  @Override
  public void close() {
    if (solver != null) {
      solver.close();
      solver = null;
    }
  }
}
