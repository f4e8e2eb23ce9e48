package myriad.lang.ide.proof;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import myriad.engine.result.Condition;
import myriad.engine.result.Failure;
import myriad.engine.result.Property;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.lang.ide.proof.Row.Verdict;

/** The rows of an inductive proof: one for each statement, and below it one for each clause. */
final class ConditionRows {
  static final Comparator<Condition> WORST_FIRST =
      Comparator.comparing(condition -> Standing.of(condition.status(), false));

  private ConditionRows() {}

  static List<Row> of(Result result) {
    if (result.property().kind() == Property.Kind.TEMPORAL) {
      return List.of();
    }
    return result.conditions().stream()
        .collect(Collectors.groupingBy(Condition::statement, TreeMap::new, Collectors.toList()))
        .values()
        .stream()
        .map(conditions -> statement(conditions, result.failures()))
        .toList();
  }

  static Duration time(List<Condition> conditions) {
    return conditions.stream().map(Condition::time).reduce(Duration.ZERO, Duration::plus);
  }

  static String uses(List<String> names) {
    return names.isEmpty() ? "" : "uses " + String.join(", ", names);
  }

  private static Row statement(List<Condition> conditions, List<Failure> failures) {
    List<Row> clauses = new ArrayList<>();
    conditions.forEach(condition -> clauses.add(clause(condition, failures)));
    Condition worst = conditions.stream().min(WORST_FIRST).orElseThrow();
    int number = worst.statement();
    Optional<Failure> failure = clauses.stream().flatMap(row -> row.failure().stream()).findFirst();
    List<String> used = conditions.stream().flatMap(it -> it.uses().stream()).distinct().toList();
    return Row.of(
            "statement " + number,
            number == 0 ? "initial state" : number + ": " + worst.statementSpan().text(),
            verdict(worst.status(), time(conditions)),
            failure.map(Failure::message).orElse(uses(used)),
            worst.statementSpan())
        .showing(failure)
        .with(clauses);
  }

  private static Row clause(Condition condition, List<Failure> failures) {
    Optional<Failure> failure =
        failures.stream()
            .filter(each -> each.statement() == condition.statement())
            .filter(each -> each.claimSpan().equals(condition.claimSpan()))
            .findFirst();
    String text = condition.claimSpan().text();
    return Row.of(
            text,
            text,
            verdict(condition.status(), condition.time()),
            failure.map(Failure::message).orElse(uses(condition.uses())),
            condition.claimSpan())
        .showing(failure);
  }

  static Verdict verdict(Status status, Duration time) {
    return new Verdict(Standing.of(status, false), ProofWording.of(status), Optional.of(time));
  }
}
