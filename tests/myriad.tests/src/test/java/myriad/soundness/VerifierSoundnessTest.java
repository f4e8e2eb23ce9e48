package myriad.soundness;

import static myriad.logic.Terms.apply;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import myriad.engine.LocalVerifier;
import myriad.engine.Verifier;
import myriad.engine.result.Property;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.system.Clause;
import myriad.engine.system.Span;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Invariant;
import myriad.engine.task.Method;
import myriad.engine.task.Options;
import myriad.engine.task.Task;
import myriad.engine.task.Threads;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;
import myriad.smt.encoding.Levels;
import net.jqwik.api.ForAll;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

/** Of random programs and invariants, induction proves nothing that a run refutes. */
class VerifierSoundnessTest {
  private static final List<Variable> VARIABLES =
      RandomTerms.variablesOf(
          Sort.BOOL, Sort.INT, Sort.TID, Sort.ELEM, Sort.ADDR, Sort.MARK, Sort.ADDR_SET);
  private static final Term I = Terms.own(Variable.logical("i", Sort.TID));
  private static final Term J = Terms.own(Variable.logical("j", Sort.TID));
  private static final int CANDIDATES = 150;
  private static final int CLAIMS_OF_EACH_KIND = 3;

  /** One method and no search, which would cover up a false proof. */
  private static final Options ALONE =
      new Options(1, Duration.ofSeconds(5), Duration.ZERO)
          .only(Method.valueOf(System.getProperty("myriad.method", "INDUCTION")));

  @net.jqwik.api.Property(tries = 25, seed = "1", shrinking = ShrinkingMode.OFF)
  void provesNothingThatARunRefutes(@ForAll long seed) {
    for (String outcome : checkProgram(new Dice(seed))) {
      Statistics.collect(outcome);
    }
    Statistics.coverage(
        coverage -> {
          coverage.check("proved").count(count -> count >= 25);
          coverage.check("refuted").count(count -> count >= 25);
        });
  }

  /** Verifies a random program, and says of each property whether it is proved or refuted. */
  List<String> checkProgram(Dice dice) {
    Levels levels = dice.oneIn(4) ? Levels.ALL : Levels.ONLY_ZERO;
    RandomPrograms program = new RandomPrograms(dice, levels, VARIABLES);
    dice.several(2, 4, program::addAny);
    TransitionSystem system = program.compile();
    Threads threads = dice.oneIn(4) ? Threads.exactly(dice.between(1, 2)) : Threads.ANY;
    Walks walks = new Walks(system, threads, levels, dice);
    List<Variable> variables = new ArrayList<>(VARIABLES);
    variables.add(Variable.logical("a", Sort.ADDR));
    return checkClaims(system, threads, walks, claims(system, walks, levels, variables, dice));
  }

  /** Verifies claims, and says of each property whether it is proved or refuted. */
  static List<String> checkClaims(
      TransitionSystem system, Threads threads, Walks walks, List<Term> claims) {
    for (Term fact : system.wellFormed()) {
      assertTrue(walks.holdsThroughout(fact), () -> "falsely assumed: " + Texts.of(fact));
    }
    List<Invariant> invariants = new ArrayList<>();
    Set<Property> refuted = new HashSet<>(walks.faults());
    for (Term claim : claims) {
      Span span = new Span("claims.myr", invariants.size() + 1, 1, 0, 0, "");
      Invariant invariant = invariant(claim, span, threads);
      invariants.add(invariant);
      if (!walks.holdsThroughout(claim)) {
        refuted.add(Property.of(invariant));
      }
    }
    List<String> outcomes = new ArrayList<>();
    for (Result result : verify(new Task(system, invariants, List.of(), threads))) {
      boolean isProved = result.status() == Status.PROVED;
      boolean isRefuted = refuted.contains(result.property());
      assertFalse(isProved && isRefuted, () -> "falsely proved: " + result.property().name());
      outcomes.add(isProved ? "proved" : isRefuted ? "refuted" : "open");
    }
    return outcomes;
  }

  /** Claims that hold at the start: some that a run breaks, and some that may support them. */
  static List<Term> claims(
      TransitionSystem system, Walks walks, Levels levels, List<Variable> known, Dice dice) {
    Set<Variable> used = new HashSet<>();
    system.steps().forEach(step -> used.addAll(Moves.variables(step)));
    List<Variable> variables = new ArrayList<>(known);
    variables.add(Variable.logical("n", Sort.INT));
    RandomTerms terms = RandomTerms.ofClaims(dice, levels, variables, List.of(I, J));
    List<Term> plausible =
        Stream.generate(() -> claim(terms, system.statements().size() + 1, dice))
            .limit(CANDIDATES)
            .filter(claim -> Terms.variables(claim).stream().anyMatch(used::contains))
            .filter(claim -> !Terms.has(claim, RandomTerms::writesLink))
            .filter(walks::holdsInitially)
            .distinct()
            .toList();
    return Stream.concat(
            plausible.stream().filter(walks::holdsThroughout).limit(CLAIMS_OF_EACH_KIND),
            plausible.stream().filter(c -> !walks.holdsThroughout(c)).limit(CLAIMS_OF_EACH_KIND))
        .toList();
  }

  private static Term claim(RandomTerms terms, int locations, Dice dice) {
    List<Term> premises = new ArrayList<>();
    for (Term thread : List.of(I, J).subList(0, dice.between(0, 2))) {
      int first = dice.between(1, locations);
      premises.add(new Term.At(thread, first, dice.between(first, locations)));
    }
    if (premises.size() == 2 && dice.oneIn(2)) {
      premises.add(Terms.notEqual(I, J));
    }
    Term atom = terms.term(Sort.BOOL, dice.between(1, 2));
    return apply(Op.IMPLIES, apply(Op.AND, premises), dice.oneIn(2) ? atom : Terms.not(atom));
  }

  private static Invariant invariant(Term claim, Span span, Threads threads) {
    List<Clause> clauses = List.of(new Clause(claim, span));
    return new Invariant(Texts.of(claim), span, clauses, Invariant.Role.GOAL, threads);
  }

  static List<Result> verify(Task task) {
    try (Verifier verifier = new LocalVerifier()) {
      return verifier.verify(task, ALONE, Verifier.Listener.NONE, new Cancellation()).results();
    }
  }
}
