package myriad.engine.traces.check;

import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import myriad.engine.result.Property;
import myriad.engine.search.FiniteInstance;
import myriad.engine.symbolic.SymbolicStep;
import myriad.engine.system.Step;
import myriad.engine.traces.check.TraceCertificate.Triple;
import myriad.engine.work.SolverContext;
import myriad.logic.Variable;
import myriad.smt.encoding.SymbolicState;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;
import myriad.smt.solver.Prover;

/**
 * Checks that the points of a certificate are an inductive invariant which implies the claims. It
 * reads steps as induction does, and takes no weakest precondition or normal form on trust.
 */
public final class Checker {
  private static final Prover.Effort QUICK = new Prover.Quick();
  private static final Prover.Effort PATIENT = new Prover.Patient(Duration.ofSeconds(10), true);

  /**
   * A move whose triples are proved.
   *
   * @param kept the facts that it cannot change
   */
  private record Checked(int target, BitSet kept, List<Triple> triples) {
    BitSet after(BitSet before) {
      BitSet facts = (BitSet) before.clone();
      facts.and(kept);
      for (Triple triple : triples) {
        if (triple.appliesTo(before)) {
          facts.set(triple.after());
        }
      }
      return facts;
    }
  }

  /** The certificate is wrong, or the solver cannot show that it is right. */
  private static final class Rejection extends Exception {
    private static final long serialVersionUID = 1L;

    Rejection(String message) {
      super(message);
    }
  }

  private final SolverContext smt;
  private final Exprs exprs;
  private final Prover prover;
  private final FiniteInstance subject;
  private final TraceCertificate certificate;
  private final ThreadSet threadSet;
  private final List<Integer> threads;
  private final Independence independence;
  private final SymbolicState any;
  private final List<Expr> facts;
  private final BitSet absurd = new BitSet();
  private final Map<Integer, List<Checked>> moves = new HashMap<>();
  private final Map<Expr, List<BitSet>> cores = new HashMap<>();

  private Checker(
      SolverContext smt, Prover prover, FiniteInstance subject, TraceCertificate certificate) {
    this.smt = smt;
    this.exprs = smt.exprs();
    this.prover = prover;
    this.subject = subject;
    this.certificate = certificate;
    this.threadSet = ThreadSet.of(subject.system().threadSetup(), subject.threads());
    this.any = threadSet.anyState(smt.vocabulary());
    this.threads = threadSet.threads();
    this.independence = new Independence(subject, threadSet, any, this::isValid);
    this.facts = certificate.facts().stream().map(any::holds).toList();
    for (int fact = 0; fact < facts.size(); fact++) {
      absurd.set(fact, facts.get(fact).isFalse());
    }
  }

  /** What keeps a certificate from proving some properties, if anything does. */
  public static Optional<String> flaw(
      SolverContext smt,
      FiniteInstance subject,
      Set<Property> properties,
      TraceCertificate certificate) {
    try (Prover prover = new Prover(smt.z3(), QUICK)) {
      new Checker(smt, prover, subject, certificate).check(properties);
      return Optional.empty();
    } catch (Rejection rejection) {
      return Optional.of(rejection.getMessage());
    }
  }

  private void check(Set<Property> properties) throws Rejection {
    smt.z3().describe(() -> "the check of a proof from traces");
    Obligations obligations = new Obligations(subject, properties, threadSet, any);
    require(
        certificate.facts().stream().allMatch(obligations::isAboutState),
        "a fact is not about the state");
    Expr initially = exprs.and(obligations.ofStart(), exprs.and(facts(certificate.initial())));
    require(
        follows(obligations.initialCondition(), initially),
        "its start does not follow from the initial condition");
    checkCovered(threadSet.start(), certificate.initial());

    for (Map.Entry<LocationVector, List<BitSet>> entry : certificate.points().entrySet()) {
      smt.z3().checkInterrupt();
      LocationVector at = entry.getKey();
      for (Expr goal : obligations.at(at)) {
        require(
            entry.getValue().stream().allMatch(known -> entails(known, goal)),
            "a claim does not follow from its facts");
      }
      OptionalInt first = independence.firstMover(at);
      for (int thread : first.isPresent() ? List.of(first.getAsInt()) : threads) {
        for (BitSet known : entry.getValue()) {
          checkMoves(at, known, thread);
        }
      }
    }
  }

  private void checkMoves(LocationVector at, BitSet before, int thread) throws Rejection {
    for (Checked move : moves(thread, at.of(thread))) {
      BitSet after = move.after(before);
      if (!after.intersects(absurd)) {
        checkCovered(at.with(thread, move.target()), after);
      }
    }
  }

  /**
   * Checks that a stored point subsumes these facts. Under partial-order reduction, its successors
   * may be checked instead.
   */
  private void checkCovered(LocationVector at, BitSet known) throws Rejection {
    for (BitSet point : certificate.points().getOrDefault(at, List.of())) {
      if (TraceCertificate.isSubset(point, known)) {
        return;
      }
    }
    OptionalInt first = independence.firstMover(at);
    require(first.isPresent(), "it does not cover every interleaving");
    checkMoves(at, known, first.getAsInt());
  }

  private List<Checked> moves(int thread, int statement) throws Rejection {
    int place = statement * threads.size() + thread;
    List<Checked> checked = moves.get(place);
    if (checked == null) {
      checked = new ArrayList<>();
      for (Step step : subject.stepsAt(statement)) {
        checked.add(checkTriples(new TraceCertificate.Move(thread, step)));
      }
      moves.put(place, checked);
    }
    return checked;
  }

  private Checked checkTriples(TraceCertificate.Move move) throws Rejection {
    SymbolicState before = any.bind(Variable.ME, smt.vocabulary().thread(move.thread()));
    SymbolicStep step = SymbolicStep.from(subject.system(), move.step(), before);
    List<Expr> after = certificate.facts().stream().map(step.after()::holds).toList();
    BitSet kept = new BitSet();
    for (int fact = 0; fact < facts.size(); fact++) {
      kept.set(fact, after.get(fact) == facts.get(fact));
    }
    List<Triple> triples = certificate.triples().getOrDefault(move, List.of());
    List<Expr> claims = new ArrayList<>();
    for (Triple triple : triples) {
      Expr given = exprs.and(triple.before().stream().map(set -> exprs.or(facts(set))).toList());
      claims.add(exprs.implies(given, after.get(triple.after())));
    }
    require(
        follows(exprs.and(step.conditions()), exprs.and(claims)),
        "a triple about `" + move.step().span().text() + "` is not proved");
    return new Checked(move.step().target(), kept, triples);
  }

  /** Whether some facts imply a goal. Earlier unsat cores are tried before the solver. */
  private boolean entails(BitSet known, Expr goal) {
    List<BitSet> enough = cores.computeIfAbsent(goal, none -> new ArrayList<>());
    if (enough.stream().anyMatch(core -> TraceCertificate.isSubset(core, known))) {
      return true;
    }
    Optional<BitSet> core = core(known, goal, QUICK).or(() -> core(known, goal, PATIENT));
    core.ifPresent(enough::add);
    return core.isPresent();
  }

  /** The unsat core of a proof of a goal from some facts, if one is found. */
  private Optional<BitSet> core(BitSet known, Expr goal, Prover.Effort effort) {
    try (Prover labelled = new Prover(smt.z3(), effort)) {
      known.stream().forEach(fact -> labelled.assume(facts.get(fact), fact));
      return labelled.prove(goal) instanceof Prover.Proved proved
          ? Optional.of(proved.labels())
          : Optional.empty();
    }
  }

  private List<Expr> facts(BitSet set) {
    return set.stream().mapToObj(facts::get).toList();
  }

  /** One query, however many conjuncts the formula has. */
  private boolean isValid(Expr formula) {
    return prover.prove(exprs.not(formula), exprs.truth(false)) instanceof Prover.Proved;
  }

  private boolean follows(Expr premise, Expr conclusion) {
    return isValid(exprs.implies(premise, conclusion))
        || conclusion.conjuncts().stream()
            .map(part -> exprs.implies(premise, part))
            .allMatch(part -> isValid(part) || core(new BitSet(), part, PATIENT).isPresent());
  }

  private static void require(boolean holds, String flaw) throws Rejection {
    if (!holds) {
      throw new Rejection(flaw);
    }
  }
}
