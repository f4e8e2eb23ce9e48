package myriad.engine.invariance;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import myriad.engine.invariance.Claim.Conjunct;
import myriad.engine.symbolic.SymbolicStep;
import myriad.engine.system.Action;
import myriad.engine.system.Step;
import myriad.engine.task.Invariant;
import myriad.engine.task.Task;
import myriad.engine.work.SolverContext;
import myriad.logic.Op;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.smt.formula.UnsupportedFormulaException;
import myriad.smt.solver.Prover;

/**
 * Proves, with little effort, some of many candidate invariants of which most are false. It keeps
 * those that are inductive together (Houdini), and then those that these imply.
 */
public final class Conjectures {
  /**
   * A low resource limit: most of these queries have no proof, and would cost more than all that
   * do.
   */
  private static final Prover.Effort GLANCE = new Prover.Quick(5_000);

  /**
   * The most queries about unreachable locations, and about the rest, which get none beside many
   * lemmas.
   */
  private static final int MOST_ABOUT_LOCATIONS = 300;

  private static final int MOST_ABOUT_OTHERS = 150;
  private static final int FEW_LEMMAS = 24;

  private final SolverContext smt;
  private final Claims claims;
  private final BitSet lemmas = new BitSet();
  private final BitSet standing = new BitSet();
  private int aboutLocations = MOST_ABOUT_LOCATIONS;
  private int aboutOthers;

  private Conjectures(SolverContext smt, Task task) {
    this.smt = smt;
    this.claims = new Claims(task);
    for (Conjunct conjunct : claims.conjunctsIn(claims.conjuncts())) {
      boolean conjectured = conjunct.invariant().role() == Invariant.Role.CANDIDATE;
      (conjectured ? standing : lemmas).set(conjunct.number());
    }
    aboutOthers = lemmas.cardinality() <= FEW_LEMMAS ? MOST_ABOUT_OTHERS : 0;
  }

  /**
   * Those of some candidates that were shown to be invariants.
   *
   * @param task its candidates are conjectures, and its other invariants are proved
   */
  public static List<Invariant> provedAmong(SolverContext smt, Task task, List<Invariant> wanted) {
    try {
      return new Conjectures(smt, task).provedAmong(wanted);
    } catch (UnsupportedFormulaException e) {
      return List.of();
    }
  }

  private List<Invariant> provedAmong(List<Invariant> wanted) {
    BitSet before;
    dropUnproved(claims.transitions().get(0));
    do {
      before = (BitSet) standing.clone();
      for (Transition transition : claims.transitions()) {
        if (transition instanceof Transition.Move move && !isUnreached(move.statement())) {
          dropUnproved(move);
        }
      }
    } while (!before.equals(standing));
    BitSet rest = new BitSet();
    wanted.forEach(invariant -> rest.or(claims.of(invariant.name())));
    rest.andNot(standing);
    List<Conjunct> open = claims.conjunctsIn(rest);
    open.removeIf(conjunct -> unreached(conjunct).isPresent());
    standing.or(provedAt(new Transition.Idle(claims.system().span()), open));
    return wanted.stream()
        .filter(it -> claims.of(it.name()).stream().allMatch(standing::get))
        .toList();
  }

  /** The location of a conjunct that says only that no thread gets there. */
  private static Optional<Term.At> unreached(Conjunct conjunct) {
    return Terms.is(conjunct.formula(), Op.NOT)
            && conjunct.formula().operands().get(0) instanceof Term.At at
            && at.thread().equals(Terms.ME)
            && at.first() == at.last()
        ? Optional.of(at)
        : Optional.empty();
  }

  private boolean isUnreached(int statement) {
    return claims.conjunctsIn(standing).stream()
        .anyMatch(it -> unreached(it).filter(at -> at.covers(statement)).isPresent());
  }

  /**
   * Drops each conjunct that a transition may break and is not proved to preserve, even if no query
   * was left for it.
   */
  private void dropUnproved(Transition transition) {
    List<Conjunct> asked = new ArrayList<>();
    BitSet touched = new BitSet();
    for (Conjunct conjunct : claims.conjunctsIn(standing)) {
      if (!(transition instanceof Transition.Move move) || canBreak(move.step(), conjunct)) {
        touched.set(conjunct.number());
        if (isWorthAsking(transition, conjunct)) {
          asked.add(conjunct);
        }
      }
    }
    touched.andNot(provedAt(transition, asked));
    standing.andNot(touched);
  }

  private static boolean canBreak(Step step, Conjunct conjunct) {
    Optional<Term.At> place = unreached(conjunct);
    return place.isPresent()
        ? place.get().covers(step.target()) || step.creates()
        : !conjunct.footprint().isUntouchedBy(step);
  }

  private boolean isWorthAsking(Transition transition, Conjunct conjunct) {
    if (unreached(conjunct).isEmpty()) {
      return aboutOthers-- > 0;
    }
    return !(transition instanceof Transition.Move move)
        || move.step().actions().stream().anyMatch(Action.Require.class::isInstance)
            && aboutLocations-- > 0;
  }

  /**
   * Those of some conjuncts that hold after a transition, assuming the lemmas and the remaining
   * candidates.
   */
  private BitSet provedAt(Transition transition, List<Conjunct> conjuncts) {
    BitSet proved = new BitSet();
    if (conjuncts.isEmpty()) {
      return proved;
    }
    SymbolicStep step = transition.encode(claims.system(), smt.vocabulary());
    List<VerificationCondition> goals = new ArrayList<>();
    for (Conjunct conjunct : conjuncts) {
      proved.set(conjunct.number());
      goals.addAll(VerificationCondition.byMapping(conjunct, transition, step, smt, false).open());
    }
    goals.sort(TransitionProver.ORDER);
    BitSet assumed = new BitSet();
    if (!(transition instanceof Transition.Start)) {
      assumed.or(lemmas);
      assumed.or(standing);
    }
    Hypotheses hypotheses =
        Hypotheses.of(smt, claims, claims.factsBefore(transition), assumed, step);
    smt.z3().describe(() -> "whether something never happens, at " + transition.place());
    try (TransitionProver prover = new TransitionProver(hypotheses, GLANCE)) {
      for (VerificationCondition goal : goals) {
        int number = goal.claim().number();
        proved.set(number, proved.get(number) && prover.prove(goal) instanceof Prover.Proved);
      }
    }
    return proved;
  }
}
