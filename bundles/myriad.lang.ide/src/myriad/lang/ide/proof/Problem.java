package myriad.lang.ide.proof;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import myriad.engine.result.Failure;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.system.Span;
import myriad.lang.Diagnostic.Severity;

/**
 * The content of one Eclipse marker or LSP diagnostic.
 *
 * @param failure the states that show it
 */
public record Problem(
    Severity severity, Span span, String message, Optional<Failure> failure, Role role) {
  /** How much of the user's attention a problem deserves. */
  public enum Role {
    FINDING,
    /** A second marker, at the clause, for a failure that is listed at its statement. */
    ECHO,
    /** A method may still prove the claim. */
    PENDING
  }

  private Problem(Severity severity, Span span, String message, Optional<Failure> failure) {
    this(severity, span, message, failure, Role.FINDING);
  }

  private Problem(Severity severity, Span span, String message) {
    this(severity, span, message, Optional.empty());
  }

  static List<Problem> of(Proof proof) {
    Stream<Problem> remarks =
        proof.run().diagnostics().stream()
            .map(remark -> new Problem(remark.severity(), remark.span(), remark.message()));
    Map<List<Object>, Problem> distinct = new LinkedHashMap<>();
    Stream.of(remarks, findings(proof), pending(proof))
        .flatMap(it -> it)
        .forEach(problem -> distinct.putIfAbsent(List.of(problem.span, problem.message), problem));
    return List.copyOf(distinct.values());
  }

  private static Stream<Problem> pending(Proof proof) {
    return proof
        .failures()
        .filter(proof::isTentative)
        .map(
            it ->
                new Problem(
                    Severity.WARNING,
                    it.statementSpan(),
                    ProofWording.ofPending(it),
                    Optional.of(it),
                    Role.PENDING));
  }

  private static Stream<Problem> findings(Proof proof) {
    if (proof.stage() instanceof ProofStage.Proving proving) {
      return errors(proving.found().stream().filter(it -> !proof.isTentative(it)).toList());
    }
    // A run without a report must not look like a run without problems.
    if (proof.stage() instanceof ProofStage.Abandoned abandoned) {
      Span program = proof.run().task().orElseThrow().system().span();
      return Stream.of(new Problem(Severity.WARNING, program, ProofWording.of(abandoned)));
    }
    return proof.report().stream().flatMap(report -> of(report, proof.isPending()));
  }

  /** The warnings, and the problems of everything that counts and is not proved. */
  private static Stream<Problem> of(Report report, boolean pending) {
    List<Result> open =
        report.results().stream()
            .filter(result -> result.property().counts() && result.status() != Status.PROVED)
            .filter(result -> Standing.of(result.status(), pending) != Standing.RUNNING)
            .toList();
    boolean refuted = open.stream().anyMatch(result -> result.status() == Status.VIOLATED);
    return Stream.concat(
        open.stream().flatMap(result -> refuted ? besideViolation(result) : of(result)),
        report.warnings().stream()
            .map(
                warning ->
                    new Problem(
                        Severity.WARNING, warning.span(), warning.message(), warning.run())));
  }

  private static Stream<Problem> of(Result result) {
    if (!result.failures().isEmpty()) {
      return errors(result.failures());
    }
    // A blocked property is fixed elsewhere, at the failure that it depends on.
    boolean mild = result.status() == Status.BLOCKED || result.status() == Status.UNKNOWN;
    Severity severity = mild ? Severity.WARNING : Severity.ERROR;
    return Stream.of(new Problem(severity, result.property().span(), ProofWording.ofOpen(result)));
  }

  /**
   * The program needs fixing first, so only reachable violations are errors, and the rest is brief.
   */
  private static Stream<Problem> besideViolation(Result result) {
    if (result.failures().isEmpty()) {
      return of(result);
    }
    Failure first = result.failures().get(0);
    return result.status() == Status.VIOLATED
        ? errors(List.of(first))
        : Stream.of(
            new Problem(Severity.WARNING, first.claimSpan(), first.message(), Optional.of(first)));
  }

  /** An error at each statement and one at each clause, since either may be the wrong one. */
  private static Stream<Problem> errors(List<Failure> failures) {
    Stream.Builder<Problem> errors = Stream.builder();
    Set<Span> clauses = new HashSet<>();
    for (Failure failure : failures) {
      errors.add(error(failure.statementSpan(), failure.message(), failure));
      Span clause = failure.claimSpan();
      if (!clause.equals(failure.statementSpan()) && clauses.add(clause)) {
        errors.add(
            new Problem(
                Severity.ERROR,
                clause,
                failure.message() + " (this part fails)",
                Optional.of(failure),
                Role.ECHO));
      }
    }
    return errors.build();
  }

  private static Problem error(Span span, String message, Failure failure) {
    return new Problem(Severity.ERROR, span, message, Optional.of(failure));
  }
}
