package myriad.engine.learning;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.stream.Stream;
import myriad.engine.result.Counts;
import myriad.engine.work.Budget;
import myriad.smt.sat.Circuit;
import myriad.smt.sat.SatSolver;

/**
 * Makes the goals inductive in one structure. It works breadth first from the goals, through the
 * lemmas in unsat cores. A counterexample to induction gets a lemma that excludes it. If there is
 * none, its successor is taken to be reachable, which weakens the lemma that it breaks.
 *
 * <p>For a protocol, a counterexample is lifted first, as in IC3: its lemma has only atoms that
 * bear on the failure. If there is none, the violated lemma is dropped, as in Cubicle's BRAB.
 */
final class Refinement {
  /** The outcome of the loop. */
  sealed interface Outcome {}

  /** The goals and these lemmas are inductive together. */
  record Inductive(List<Lemma> lemmas) implements Outcome {}

  /** A counterexample to induction that no lemma separates from the samples. */
  record Stuck(EncodedTransition transition, SatSolver.Model model) implements Outcome {}

  /** It has run out of time, or met a query that is too hard. */
  record Abandoned() implements Outcome {}

  /** A verification condition: a transition preserves a lemma or, without one, the goals. */
  private record Obligation(int transition, Optional<Lemma> lemma) {}

  private static final int MOST_CONFLICTS = 100_000;
  private static final int CONFLICTS_TO_SPARE_A_LEMMA = 200;

  private List<EncodedTransition> transitions;

  /** The lemmas that have been active, here or in a smaller structure, and not refuted since. */
  private final Set<Lemma> trusted = new LinkedHashSet<>();

  private final Teacher teacher;
  private final Budget budget;

  /** The lemmas that some proof needs. The teacher has the others too. */
  private final Set<Lemma> active = new LinkedHashSet<>();

  private final Map<Obligation, List<Lemma>> proofs = new HashMap<>();

  /**
   * Conditions of steps visible to other threads. They come first, since most false lemmas fail
   * there.
   */
  private final Deque<Obligation> urgent = new ArrayDeque<>();

  private final Deque<Obligation> open = new ArrayDeque<>();
  private int milestone;

  Refinement(Teacher teacher, Budget budget) {
    this.teacher = teacher;
    this.budget = budget;
  }

  /**
   * Continues the loop on new encodings of the same steps, usually in larger structures.
   *
   * @param isInDoubt whether what was proved of a statement and a lemma, or the goals, must be
   *     proved again
   */
  Outcome run(
      List<EncodedTransition> steps,
      BiPredicate<Integer, Optional<Lemma>> isInDoubt,
      boolean isToPrune) {
    transitions = steps;
    proofs
        .keySet()
        .removeIf(it -> isInDoubt.test(steps.get(it.transition()).statement(), it.lemma()));
    plan();
    passMilestone();
    while (!urgent.isEmpty() || !open.isEmpty()) {
      Optional<Outcome> end = prove((urgent.isEmpty() ? open : urgent).remove());
      if (end.isPresent()) {
        return end.get();
      }
      if (4 * proofs.size() > 5 * milestone) {
        passMilestone();
      }
    }
    if (isToPrune) {
      prune();
      trusted.retainAll(active);
    }
    return new Inductive(List.copyOf(active));
  }

  private void passMilestone() {
    milestone = proofs.size();
    budget.renew();
    budget.tell(
        "inference has "
            + Counts.of(active.size(), "lemma")
            + ", and has checked "
            + Counts.of(milestone, "condition"));
  }

  /** Tries to drop each lemma, the costliest first. */
  private void prune() {
    for (Lemma lemma :
        active.stream().sorted(Comparator.comparingInt(Lemma::cost).reversed()).toList()) {
      if (active.contains(lemma) && !budget.isSpent() && isSpared(lemma)) {
        plan();
      }
    }
  }

  private boolean isSpared(Lemma lemma) {
    List<Lemma> others = active.stream().filter(it -> it != lemma).toList();
    Map<Obligation, List<Lemma>> without = new HashMap<>();
    for (Optional<Lemma> claim :
        Stream.concat(others.stream().map(Optional::of), Stream.of(Optional.<Lemma>empty()))
            .toList()) {
      for (int number = 0; number < transitions.size(); number++) {
        Obligation obligation = new Obligation(number, claim);
        Premises premises = transitions.get(number).premises();
        if (!proofs.get(obligation).contains(lemma)) {
          continue;
        } else if (!(premises.solve(others, broken(obligation), CONFLICTS_TO_SPARE_A_LEMMA)
            instanceof SatSolver.Core core)) {
          return false;
        } else {
          without.put(
              obligation,
              Stream.concat(premises.inCore(others, core).stream(), claim.stream()).toList());
        }
      }
    }
    proofs.putAll(without);
    return true;
  }

  private int broken(Obligation obligation) {
    EncodedTransition transition = transitions.get(obligation.transition());
    return obligation.lemma().map(transition::breaks).orElseGet(transition::breaksGoals);
  }

  /** Recomputes the active lemmas from the remaining proofs, and queues their open conditions. */
  private void plan() {
    active.clear();
    open.clear();
    urgent.clear();
    schedule(new ArrayDeque<>(List.of(Optional.empty())));
  }

  private void schedule(Deque<Optional<Lemma>> waiting) {
    while (!waiting.isEmpty()) {
      Optional<Lemma> claim = waiting.remove();
      for (int transition = 0; transition < transitions.size(); transition++) {
        Obligation obligation = new Obligation(transition, claim);
        List<Lemma> used = proofs.get(obligation);
        if (used == null) {
          (transitions.get(transition).isLocal() ? open : urgent).add(obligation);
        } else {
          activate(used, waiting);
        }
      }
    }
  }

  private void activate(List<Lemma> lemmas, Deque<Optional<Lemma>> waiting) {
    trusted.addAll(lemmas);
    lemmas.stream().filter(active::add).map(Optional::of).forEach(waiting::add);
  }

  /** Works on one verification condition. Gives an outcome only if the whole loop must stop. */
  private Optional<Outcome> prove(Obligation obligation) {
    EncodedTransition transition = transitions.get(obligation.transition());
    int broken = broken(obligation);
    if (broken == Circuit.FALSE) {
      proofs.put(obligation, obligation.lemma().stream().toList());
      return Optional.empty();
    }
    List<Lemma> assumed = new ArrayList<>(trusted);

    while (!budget.isSpent() && !teacher.hasBannedTooMany()) {
      SatSolver.Answer answer = transition.premises().solve(assumed, broken, MOST_CONFLICTS);

      if (answer instanceof SatSolver.Core core) {
        settle(
            obligation,
            minimised(transition.premises(), transition.premises().inCore(assumed, core), broken));
        return Optional.empty();
      }
      if (!(answer instanceof SatSolver.Model model)) {
        break;
      }

      List<AtomRow> rows =
          transition.edge().isPresent() ? teacher.rows(transition.stateBefore(model)) : List.of();
      Function<AtomRow, long[]> usable =
          transition.isLifted()
              ? transition.relevantAtoms(broken, model)
              : row -> teacher.allAtoms();
      Optional<Lemma> lemma = teacher.excluding(rows, usable);
      if (transition.isLifted() && lemma.isEmpty() && obligation.lemma().isPresent()) {
        forget(
            teacher.giveUp(
                obligation.lemma().get(), transition.edge().orElseThrow().step(), rows, usable));
        return Optional.empty();
      }

      if (transition.structure().bounds().bystanders() > 0
          && lemma.filter(it -> !assumed.contains(it)).isEmpty()) {
        // The proof needs a lemma about a bystander, which a patient prover may find.
        close(obligation, List.of());
        return Optional.empty();
      } else if (lemma.isEmpty()) {
        return backtrack(obligation, transition, model);
      } else if (assumed.contains(lemma.get())) {
        // The circuit and the samples disagree on a term that it only approximates.
        break;
      }
      assumed.add(lemma.get());
    }
    return Optional.of(new Abandoned());
  }

  /** Accepts a proof, unless further sampling refutes one of the lemmas that are new in it. */
  private void settle(Obligation obligation, List<Lemma> used) {
    Set<Lemma> weakened =
        teacher.challenge(used.stream().filter(it -> !trusted.contains(it)).toList());
    if (Collections.disjoint(weakened, used)
        && obligation.lemma().filter(weakened::contains).isEmpty()) {
      close(obligation, used);
    }
    if (!weakened.isEmpty()) {
      forget(weakened);
    }
  }

  private void close(Obligation obligation, List<Lemma> used) {
    proofs.put(obligation, Stream.concat(used.stream(), obligation.lemma().stream()).toList());
    Deque<Optional<Lemma>> waiting = new ArrayDeque<>();
    activate(used, waiting);
    schedule(waiting);
  }

  /** Minimises an unsat core: tries to drop each new lemma, the costliest first. */
  private List<Lemma> minimised(Premises premises, List<Lemma> core, int broken) {
    List<Lemma> used = core;
    List<Lemma> added = new ArrayList<>(core);
    added.removeAll(trusted);
    added.sort(Comparator.comparingInt(Lemma::cost).reversed());
    for (Lemma lemma : added.size() < 2 ? List.<Lemma>of() : added) {
      List<Lemma> others =
          Stream.concat(trusted.stream(), used.stream())
              .distinct()
              .filter(it -> it != lemma)
              .toList();

      if (used.contains(lemma)
          && premises.solve(others, broken, CONFLICTS_TO_SPARE_A_LEMMA)
              instanceof SatSolver.Core smaller) {
        used = premises.inCore(others, smaller);
      }
    }
    return used;
  }

  private Optional<Outcome> backtrack(
      Obligation obligation, EncodedTransition transition, SatSolver.Model model) {

    Set<Lemma> weakened =
        obligation.lemma().isEmpty() ? Set.of() : teacher.admit(transition.stateAfter(model));
    if (obligation.lemma().filter(weakened::contains).isEmpty()) {

      return Optional.of(new Stuck(transition, model));
    }
    forget(weakened);
    return Optional.empty();
  }

  private void forget(Set<Lemma> weakened) {
    trusted.removeAll(weakened);
    proofs
        .entrySet()
        .removeIf(
            proof ->
                proof.getValue().stream()
                    .anyMatch(
                        it ->
                            weakened.contains(it)
                                && !transitions.get(proof.getKey().transition()).stillAssumes(it)));
    plan();
  }
}
