package myriad.lang.ide.proof;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import myriad.engine.result.Condition;
import myriad.engine.result.Failure;
import myriad.engine.result.Linearization;
import myriad.engine.result.Property;
import myriad.engine.result.Reached;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.system.Span;
import myriad.engine.task.Invariant;
import myriad.engine.task.Task;

/** Computes the status icons of the editor's ruler. */
public final class Marks {
  private Marks() {}

  /**
   * The marks of one file: for each place, the worst that any proof gives it.
   *
   * @param onScreen the text of each open file
   */
  public static List<Mark> of(
      Path file, List<Proof> proofs, Function<Path, Optional<String>> onScreen) {
    Map<Integer, Mark> marks = new LinkedHashMap<>();
    for (Proof proof : proofs) {
      if (proof.run().files().contains(file) && proof.run().task().isPresent()) {
        boolean stale = proof.isOutOfDate(onScreen);
        for (Mark mark : of(proof, proof.run().task().get())) {
          if (Proof.fileOf(mark.span()).equals(file)) {
            marks.merge(mark.span().offset(), stale ? outOfDate(mark) : mark, Mark::worse);
          }
        }
      }
    }
    return List.copyOf(marks.values());
  }

  private static List<Mark> of(Proof proof, Task task) {
    List<Mark> marks = new ArrayList<>();
    Optional<Report> report = proof.report();
    if (report.isPresent()) {
      for (Result result : report.get().results()) {
        Property.Kind kind = result.property().kind();
        if (kind != Property.Kind.NO_FAULT && kind != Property.Kind.INITIAL_STATE) {
          marks.add(property(result, report.get(), proof.isPending()));
        }
      }
      marks.addAll(statements(task, report.get(), proof));
      return marks;
    }
    List<Span> places = new ArrayList<>(task.system().statements());
    task.invariants().stream().map(Invariant::span).forEach(places::add);
    task.object().ifPresent(object -> places.add(object.span()));
    task.targets().stream().map(Invariant::span).forEach(places::add);
    task.temporal().forEach(temporal -> places.add(temporal.span()));
    for (Span place : places) {
      marks.add(
          proof.stage() instanceof ProofStage.Abandoned abandoned
              ? new Mark(place, Standing.UNKNOWN, ProofWording.of(abandoned))
              : running(place));
    }
    proof
        .failures()
        .filter(each -> each.statement() > 0)
        .map(it -> failed(it, proof))
        .forEach(marks::add);
    return marks;
  }

  private static Mark property(Result result, Report report, boolean pending) {
    Span span = result.property().span();
    Standing standing = Standing.of(result.status(), pending);
    Optional<Failure> failure = result.failures().stream().findFirst();
    return standing == Standing.RUNNING
        ? running(span)
        : new Mark(
            span,
            standing,
            failure.map(Failure::message).orElse(ProofWording.of(result, report)),
            failure.or(() -> Reached.runOf(result)));
  }

  /**
   * A statement is proved if it preserves every claim, and relies only on proved claims for that.
   */
  private static List<Mark> statements(Task task, Report report, Proof proof) {
    Map<Integer, Mark> open = new HashMap<>();
    // One statement may hold many rules, and each that fails has a mark of its own.
    Map<Span, Mark> rules = new LinkedHashMap<>();
    boolean accounted = true;
    for (Result result : report.results()) {
      if (result.property().counts()
          && result.property().kind() != Property.Kind.REACHABLE
          && result.status() != Status.PROVED) {
        accounted &= isExplainedByConditions(result);
        for (Failure failure : result.failures()) {
          open.merge(failure.statement(), failed(failure, proof), Mark::worse);
          if (failure.statement() > 0) {
            rules.merge(failure.statementSpan(), failed(failure, proof), Mark::worse);
          }
        }
        for (Condition condition : result.conditions()) {
          if (condition.status() != Status.PROVED) {
            open.merge(condition.statement(), open(result, condition, proof), Mark::worse);
          }
        }
      }
    }
    List<Mark> marks = new ArrayList<>();
    for (Span statement : task.system().statements()) {
      Mark otherwise =
          accounted
              ? new Mark(statement, Standing.PROVED, "This statement keeps every claim.")
              : proof.isPending()
                  ? running(statement)
                  : new Mark(statement, Standing.UNKNOWN, "Not every claim is decided here.");
      Mark mark = open.getOrDefault(marks.size() + 1, otherwise).at(statement);
      marks.add(
          mark.standing() == Standing.PROVED
              ? mark.takingEffect(takingEffect(statement, report))
              : mark);
    }
    marks.addAll(rules.values());
    return marks;
  }

  /** The procedures whose linearization point is at a statement. */
  private static List<String> takingEffect(Span statement, Report report) {
    return report.results().stream()
        .filter(result -> result.status() == Status.PROVED)
        .flatMap(result -> Linearization.in(result).stream())
        .flatMap(proof -> proof.points().entrySet().stream())
        .filter(points -> points.getValue().contains(statement))
        .map(Map.Entry::getKey)
        .toList();
  }

  /**
   * Whether a result's verification conditions locate its failure, so that the other statements
   * count as proved.
   */
  private static boolean isExplainedByConditions(Result result) {
    return result.status() != Status.VACUOUS
        && result.conditions().stream().anyMatch(each -> each.status() != Status.PROVED);
  }

  private static Mark open(Result result, Condition condition, Proof proof) {
    String name = result.property().name();
    return new Mark(
        condition.statementSpan(),
        Standing.of(result.status(), proof.isPending()) == Standing.RUNNING
            ? Standing.RUNNING
            : Standing.UNKNOWN,
        condition.status() == Status.BLOCKED
            ? "That this statement keeps " + name + " rests on a claim that is not proved."
            : "This statement is not shown to keep " + name + ".");
  }

  private static Mark failed(Failure failure, Proof proof) {
    return new Mark(
        failure.statementSpan(),
        proof.standingOf(failure),
        proof.isTentative(failure) ? ProofWording.ofPending(failure) + "." : failure.message(),
        Optional.of(failure));
  }

  private static Mark running(Span span) {
    return new Mark(span, Standing.RUNNING, "Being verified.");
  }

  private static Mark outOfDate(Mark mark) {
    return new Mark(mark.span(), Standing.OUT_OF_DATE, ProofWording.OUT_OF_DATE);
  }
}
