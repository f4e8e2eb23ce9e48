package myriad.engine.result;

import java.io.Serializable;
import java.util.List;
import java.util.stream.Stream;
import myriad.engine.task.Method;
import myriad.engine.task.Specification;
import myriad.engine.task.Threads;

/**
 * What a run found out about one property.
 *
 * @param method the one that gave the status
 * @param uses the other invariants that its proof uses; if it is blocked, the unproved ones
 * @param failures the evidence for {@code FAILED} and {@code VIOLATED}. For the latter the first is
 *     a real run, and any counterexamples to induction follow. A state that no run reaches has only
 *     a reason.
 * @param reason for {@code BLOCKED}, {@code VACUOUS} and {@code UNKNOWN}, a sentence that says why
 *     and what to try; for a refuted reachability claim, that no run gets there; otherwise empty
 * @param details what its method adds
 * @param derivations what a certificate of its proof is made from, if it can have one
 */
public record Result(
    Property property,
    Status status,
    Method method,
    List<String> uses,
    List<Failure> failures,
    String reason,
    Figures figures,
    List<Condition> conditions,
    List<Detail> details,
    List<Derivation> derivations)
    implements Serializable {

  public Result {
    uses = List.copyOf(uses);
    failures = List.copyOf(failures);
    conditions = List.copyOf(conditions);
    details = List.copyOf(details);
    derivations = List.copyOf(derivations);
  }

  /** A result without verification conditions. */
  public Result(
      Property property,
      Status status,
      Method method,
      List<String> uses,
      List<Failure> failures,
      String reason) {
    this(
        property,
        status,
        method,
        uses,
        failures,
        reason,
        Figures.NONE,
        List.of(),
        List.of(),
        List.of());
  }

  /**
   * Whether other proofs may assume the clauses of its invariant. The search proves linearizability
   * without those of the simulation, which may then be false.
   */
  public boolean isLemma() {
    return status == Status.PROVED
        && !(method == Method.SEARCH && property.name().equals(Specification.PROPERTY));
  }

  /** This result with the work that went into it. */
  public Result with(Figures work, List<Condition> parts) {
    return new Result(
        property, status, method, uses, failures, reason, work, parts, details, derivations);
  }

  /** Its failures, but of a violation only the run: the counterexamples to induction add little. */
  public List<Failure> mainFailures() {
    return status == Status.VIOLATED ? failures.stream().limit(1).toList() : failures;
  }

  /** This result with one more detail, which comes first. */
  public Result with(Detail detail) {
    return by(method, Stream.concat(Stream.of(detail), details.stream()).toList());
  }

  /** This result, as that of a method that has these details to add. */
  public Result by(Method other, List<Detail> added) {
    return new Result(
        property, status, other, uses, failures, reason, figures, conditions, added, derivations);
  }

  public Result derivedBy(List<Derivation> others) {
    return new Result(
        property, status, method, uses, failures, reason, figures, conditions, details, others);
  }

  /** This result with another status, and what goes with that. */
  public Result as(Status other, List<Failure> evidence, String why) {
    return new Result(
        property, other, method, uses, evidence, why, figures, conditions, details, derivations);
  }

  /** This result, said of other numbers of threads. */
  Result about(Threads threads) {
    Property same = new Property(property.name(), property.kind(), property.span(), threads);
    return new Result(
        same, status, method, uses, failures, reason, figures, conditions, details, derivations);
  }
}
