package myriad.engine.invariance;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import myriad.engine.result.CertificatePart;
import myriad.engine.symbolic.SymbolicStep;
import myriad.engine.work.SolverContext;
import myriad.smt.solver.Prover;
import myriad.smt.solver.Script;

/**
 * Writes all verification conditions of one transition as SMT-LIB, also those that need no solver.
 * A condition gets only the supports in its unsat core, which is what lets other solvers prove it.
 */
final class ConditionWriter {
  /** The supports and the effort with which a goal is proved. */
  private record Basis(BitSet supports, Prover.Effort effort) {}

  private final Claims claims;
  private final ClaimNames names;
  private final BitSet supports;
  private final Transition transition;
  private final SolverContext smt;
  private final SymbolicStep step;
  private final ProverEfforts efforts;
  private final Script script;

  ConditionWriter(
      Claims claims, ClaimNames names, BitSet supports, Transition transition, SolverContext smt) {
    this.claims = claims;
    this.names = names;
    this.supports = (BitSet) supports.clone();
    if (transition instanceof Transition.Start) {
      this.supports.and(claims.axioms());
    }
    this.transition = transition;
    this.smt = smt;
    this.step = transition.encode(claims.system(), smt.vocabulary());
    this.efforts = ProverEfforts.with(claims.system());
    this.script = new Script(smt.z3());
  }

  CertificatePart.Script write(BitSet goals, Path file) {
    List<VerificationCondition> all =
        claims.in(goals).stream()
            .flatMap(
                it ->
                    VerificationCondition.of(it, transition, step, smt, claims.system(), true)
                        .open()
                        .stream())
            .sorted(TransitionProver.ORDER)
            .toList();
    List<Script.Implication> trivial = new ArrayList<>();
    try (TransitionProver shared = prover(supports, efforts.quick())) {
      for (VerificationCondition goal : all) {
        if (goal.isTrivial()) {
          trivial.add(
              new Script.Implication(
                  subject(goal),
                  premise(goal),
                  new Script.Named(names.of(goal.claim()) + " after", goal.formula())));
        } else {
          // An axiom must hold without the help of any.
          add(
              goal,
              goal.claim().isAxiom()
                  ? basis(goal, new BitSet())
                  : coreOf(goal, shared).orElseGet(() -> basis(goal, supports)));
        }
      }
    }
    if (!trivial.isEmpty()) {
      script.refuteAny("The conditions that hold by their form", trivial);
    }
    String subject =
        transition.place()
            + (transition instanceof Transition.Move ? ": " + transition.span().text() : "");
    try {
      Files.writeString(
          file,
          script.text("Every query is unsat. This is about " + subject),
          StandardOpenOption.CREATE_NEW);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new CertificatePart.Script(
        file.getFileName().toString(), subject, all.size(), script.queries());
  }

  private Optional<Basis> coreOf(VerificationCondition goal, TransitionProver shared) {
    return shared.prove(goal) instanceof Prover.Proved proved
        ? Optional.of(new Basis(proved.labels(), efforts.quick()))
            .filter(it -> prove(goal, it).isPresent())
        : Optional.empty();
  }

  /** A goal that only the search of all small heaps has proved gets every support. */
  private Basis basis(VerificationCondition goal, BitSet allowed) {
    for (Prover.Effort effort :
        Stream.concat(Stream.of(efforts.quick()), efforts.patient().stream()).toList()) {
      Basis whole = new Basis(allowed, effort);
      Optional<BitSet> core = prove(goal, whole);
      if (core.isPresent()) {
        Basis least = new Basis(core.get(), effort);
        return prove(goal, least).isPresent() ? least : whole;
      }
    }
    return new Basis(allowed, efforts.patient().get(0));
  }

  private Optional<BitSet> prove(VerificationCondition goal, Basis basis) {
    try (TransitionProver prover = prover(basis.supports(), basis.effort())) {
      return prover.prove(goal) instanceof Prover.Proved proved
          ? Optional.of(proved.labels())
          : Optional.empty();
    }
  }

  private void add(VerificationCondition goal, Basis basis) {
    List<Script.Named> formulas = new ArrayList<>();
    try (TransitionProver prover = prover(basis.supports(), basis.effort())) {
      for (Prover.Fact fact : prover.factsFor(goal)) {
        formulas.add(
            new Script.Named(
                fact.isLabelled() ? names.of(claims.get(fact.label())) : "program",
                fact.formula()));
      }
    }
    formulas.add(premise(goal));
    formulas.add(
        new Script.Named(names.of(goal.claim()) + " broken", smt.exprs().not(goal.formula())));
    script.refute(subject(goal), formulas);
  }

  private TransitionProver prover(BitSet assumed, Prover.Effort effort) {
    return new TransitionProver(
        Hypotheses.of(smt, claims, claims.factsBefore(transition), assumed, step), effort);
  }

  private Script.Named premise(VerificationCondition goal) {
    return new Script.Named(names.of(goal.claim()), goal.premise());
  }

  private String subject(VerificationCondition goal) {
    return names.of(goal.claim())
        + (goal.mapping().isEmpty() ? "" : " for the threads " + goal.mapping());
  }
}
