package myriad.lang.ide.drawing;

import com.google.common.base.Joiner;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.stream.Collectors;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.lang.ide.drawing.GraphSketch.Case;
import myriad.lang.ide.proof.Standing;

/**
 * Maps results to the invariants of a proof graph, and compares its supports with the unsat cores.
 */
record GraphChecks(GraphSketch sketch, Report report, boolean pending) {
  Checks checks() {
    Map<Part, DrawingStatus> parts = new HashMap<>();
    for (Result result : report.results()) {
      parts.put(new Part.Node(result.property().name()), DrawingStatus.of(result, pending));
    }
    List<Usage> usages = Usage.of(report);
    List<Part.Offer> offers = new ArrayList<>();
    for (Usage usage : usages) {
      sketch.supports().stream()
          .filter(support -> support.goal().equals(usage.goal()))
          .forEach(
              support ->
                  parts.put(new Part.Support(support.goal(), support.name()), use(support, usage)));
      if (sketch.invariant(usage.goal()).isPresent()) {
        usage.supports().keySet().forEach(name -> missing(usage, name).ifPresent(offers::add));
      }
    }
    return new Checks(whole(parts), parts, Map.of(), Optional.empty(), offers, usages);
  }

  private DrawingStatus whole(Map<Part, DrawingStatus> parts) {
    DrawingStatus open =
        DrawingStatus.of(
            pending ? Standing.RUNNING : Standing.UNKNOWN, pending ? "running" : "unknown", "");
    List<DrawingStatus> verdicts =
        sketch.invariants().stream()
            .map(each -> parts.getOrDefault(new Part.Node(each.name()), open))
            .toList();
    long proved = verdicts.stream().filter(each -> each.standing() == Standing.PROVED).count();
    return verdicts.stream()
        .min(Comparator.comparing(DrawingStatus::standing))
        .map(
            worst -> {
              String count = "%s of %s invariants are proved; ".formatted(proved, verdicts.size());
              return new DrawingStatus(
                  worst.standing(),
                  worst.word(),
                  (count + worst.message()).replaceFirst("; $", "."),
                  worst.failure());
            })
        .orElse(Checks.none("there is no invariant yet.").whole());
  }

  private static DrawingStatus use(GraphSketch.Support support, Usage usage) {
    SortedSet<Integer> statements = usage.supports().get(support.name());
    return statements == null
        ? DrawingStatus.of(
            Standing.UNKNOWN, "unused", "the proof of " + usage.goal() + " does without it.")
        : DrawingStatus.of(
            Standing.PROVED, "used", "the proof needs it at statement " + listed(statements) + ".");
  }

  private Optional<Part.Offer> missing(Usage usage, String name) {
    Optional<GraphSketch.Support> named = sketch.support(usage.goal(), name);
    List<Integer> lacking =
        usage.supports().get(name).stream()
            .filter(statement -> named.filter(support -> support.covers(statement)).isEmpty())
            .toList();
    if (lacking.isEmpty() || sketch.invariant(name).isEmpty() && !sketch.spare().contains(name)) {
      return Optional.empty();
    }
    Set<Case> cases =
        lacking.stream().map(statement -> new Case(statement, "")).collect(Collectors.toSet());
    Operation remedy = new Operation.AddSupport(usage.goal(), name, cases);
    return Optional.of(new Part.Offer(name, usage.goal(), listed(lacking), remedy));
  }

  private static String listed(Collection<Integer> statements) {
    return Joiner.on(", ").join(statements);
  }
}
