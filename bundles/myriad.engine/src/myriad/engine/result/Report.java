package myriad.engine.result;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import myriad.engine.task.Method;
import myriad.engine.task.Task;
import myriad.engine.task.Threads;

/**
 * The results of a run.
 *
 * @param notes sentences about the run as a whole, such as how far the search for violations went
 * @param scope the numbers of threads that the results are about, in words, if those of the
 *     properties would say too much; otherwise empty
 */
public record Report(List<Result> results, List<Warning> warnings, List<String> notes, String scope)
    implements Serializable {
  public Report {
    warnings = List.copyOf(warnings);
    results = List.copyOf(results);
    notes = List.copyOf(notes);
  }

  public Report(List<Result> results, List<Warning> warnings, List<String> notes) {
    this(results, warnings, notes, "");
  }

  /** The report of a run that has decided nothing. */
  public static Report unknown(Task task, String reason) {
    List<Result> results = new ArrayList<>();
    for (Property property : Property.goalsOf(task)) {
      results.add(
          new Result(property, Status.UNKNOWN, Method.INDUCTION, List.of(), List.of(), reason));
    }
    return new Report(results, List.of(), List.of());
  }

  /** This report with other results. */
  public Report with(List<Result> others) {
    return new Report(others, warnings, notes, scope);
  }

  public Report withoutDerivations() {
    return with(results.stream().map(it -> it.derivedBy(List.of())).toList());
  }

  /** The derivations of its results, each once. */
  public List<Derivation> derivations() {
    return results.stream().flatMap(it -> it.derivations().stream()).distinct().toList();
  }

  /** This report with one more note. */
  public Report noting(String note) {
    List<String> more = new ArrayList<>(notes);
    more.add(note);
    return new Report(results, warnings, more, scope);
  }

  /** This report with more warnings. */
  public Report and(List<Warning> others) {
    List<Warning> all = new ArrayList<>(warnings);
    all.addAll(others);
    return new Report(results, all, notes, scope);
  }

  /** This report with another scope. */
  public Report within(String words) {
    return new Report(results, warnings, notes, words);
  }

  /** This report, with each result said of other numbers of threads. */
  public Report about(Threads threads) {
    return with(results.stream().map(result -> result.about(threads)).toList());
  }

  /** The result for one of its properties. */
  public Result resultOf(Property property) {
    return results.stream()
        .filter(each -> each.property().equals(property))
        .findAny()
        .orElseThrow();
  }

  public boolean has(Status status) {
    return results.stream().anyMatch(result -> result.status() == status);
  }

  /** The real runs that its warnings show. */
  public List<Failure> runsOfWarnings() {
    return warnings.stream().flatMap(warning -> warning.run().stream()).toList();
  }

  /** The real runs that reach its targets. */
  public List<Failure> runsToTargets() {
    return results.stream().flatMap(result -> Reached.runOf(result).stream()).toList();
  }

  /** This report, with these results after its own. */
  public Report followedBy(List<Result> more) {
    return with(Stream.concat(results.stream(), more.stream()).toList());
  }

  /** Whether it has only the properties that every run has. */
  public boolean claimsNothing() {
    return results.stream().noneMatch(result -> result.property().isOwnClaim());
  }

  public Verdict verdict() {
    Verdict verdict = Verdict.PROVED;
    for (Result result : results) {
      if (!result.property().counts() || result.status() == Status.PROVED) {
        continue;
      }
      if (result.status() != Status.UNKNOWN) {
        return Verdict.NOT_PROVED;
      }
      verdict = Verdict.UNKNOWN;
    }
    return verdict;
  }
}
