package myriad.lang.ide.proof;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import myriad.engine.task.Method;
import myriad.engine.task.Options;
import myriad.engine.task.Task;

/**
 * The user's overrides of the method and the budget for one run.
 *
 * @param searchesLonger whether the search for violations may take the whole budget
 */
public record Approach(Optional<Method> method, Optional<Duration> budget, boolean searchesLonger) {
  public static final Approach USUAL = new Approach(Optional.empty(), Optional.empty(), false);

  public Approach searching(boolean longer) {
    return new Approach(method, budget, longer);
  }

  Options options(Options usual) {
    Duration time = budget.orElse(usual.budget());
    Options timed = usual.timed(time, searchesLonger ? time : usual.searchBudget());
    Options chosen = method.map(timed::only).orElse(timed);
    return searchesLonger ? chosen.and(Method.SEARCH) : chosen;
  }

  /** Whether a method is enabled that infers the invariants which induction lacks. */
  boolean invents(Task task) {
    return method
        .map(it -> it != Method.INDUCTION && it != Method.SEARCH)
        .orElse(!task.plan().hasGraph());
  }

  /** The overrides in words, in brackets after a space. */
  String remark() {
    List<String> words =
        Stream.of(
                method.map(ProofWording::of),
                budget.map(it -> it.toSeconds() + " s"),
                Optional.of("long search").filter(it -> searchesLonger))
            .flatMap(Optional::stream)
            .toList();
    return words.isEmpty() ? "" : " (" + String.join(", ", words) + ")";
  }
}
