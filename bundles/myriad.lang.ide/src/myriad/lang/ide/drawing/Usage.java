package myriad.lang.ide.drawing;

import java.util.List;
import java.util.Map;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import myriad.engine.result.Condition;
import myriad.engine.result.Property;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.task.Method;
import myriad.engine.task.Threads;

/**
 * The supports in the unsat cores of one proved invariant.
 *
 * @param sequential whether it was proved for one thread only
 * @param supports for each other invariant that was used, the statements where
 */
public record Usage(String goal, boolean sequential, Map<String, SortedSet<Integer>> supports) {
  /** One for each invariant that induction has proved. */
  public static List<Usage> of(Report report) {
    return report.results().stream()
        .filter(result -> result.status() == Status.PROVED && result.method() == Method.INDUCTION)
        .filter(result -> isInvariant(result.property().kind()))
        .map(Usage::of)
        .toList();
  }

  private static Usage of(Result result) {
    String goal = result.property().name();
    Map<String, SortedSet<Integer>> supports = new TreeMap<>();
    for (Condition condition : result.conditions()) {
      condition.uses().stream()
          .filter(used -> condition.statement() > 0 && !used.equals(goal))
          .forEach(
              used ->
                  supports
                      .computeIfAbsent(used, key -> new TreeSet<>())
                      .add(condition.statement()));
    }
    return new Usage(goal, result.property().threads().equals(Threads.ONE), supports);
  }

  private static boolean isInvariant(Property.Kind kind) {
    return kind == Property.Kind.INVARIANT || kind == Property.Kind.CANDIDATE;
  }

  boolean uses(String support, int statement) {
    return supports.containsKey(support) && supports.get(support).contains(statement);
  }
}
