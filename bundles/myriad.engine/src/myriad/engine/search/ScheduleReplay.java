package myriad.engine.search;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import myriad.engine.execution.Outcome;
import myriad.engine.result.Property;
import myriad.engine.search.FiniteInstance.Claim;
import myriad.engine.search.Schedule.Attempt;
import myriad.logic.State;

/**
 * Replays an edited schedule as far as it fits, up to the first violation of a property. When steps
 * have been cut from a run, later loops may iterate less often, or more. So a planned step that is
 * disabled is left out, unless a few deterministic steps lead to it.
 */
final class ScheduleReplay {
  private static final int LONGEST_DETOUR = 6;

  private final SearchSpace space;
  private final Property property;
  private SearchNode reached;
  private Optional<Schedule> violation = Optional.empty();
  private int effort;

  ScheduleReplay(SearchSpace space, Property property, State start) {
    this.space = space;
    this.property = property;
    reached = new SearchNode(start);
  }

  Optional<Schedule> follow(List<Attempt> plan) {
    for (int place = 0; place < plan.size() && violation.isEmpty(); place++) {
      approach(plan.get(place));
    }
    return violation;
  }

  /** How many steps it has tried. */
  int effort() {
    return effort;
  }

  private void approach(Attempt planned) {
    SearchNode point = reached;
    for (int detour = 0; detour <= LONGEST_DETOUR; detour++) {
      List<Attempt> options = space.attempts().of(planned.thread(), point.state());
      List<SearchNode> next = moves(point, like(planned, options));
      if (!next.isEmpty()) {
        reached = next.get(0);
        return;
      }
      next = moves(point, options);
      if (next.size() != 1) {
        return;
      }
      point = next.get(0);
    }
  }

  /** The planned attempt, or the same step with the address that is fresh now. */
  private static List<Attempt> like(Attempt planned, List<Attempt> options) {
    List<Attempt> same = new ArrayList<>(options);
    same.removeIf(option -> option.step() != planned.step());
    return same.size() > 1 ? List.of(planned) : same;
  }

  private List<SearchNode> moves(SearchNode from, List<Attempt> attempts) {
    List<SearchNode> moves = new ArrayList<>();
    for (int place = 0; place < attempts.size() && moves.size() < 2; place++) {
      Attempt attempt = attempts.get(place);
      Schedule run = from.run().then(attempt);
      Outcome outcome = attempt.in(from.state());
      effort++;
      if (violation.isEmpty() && violates(attempt, outcome)) {
        violation = Optional.of(run);
      }
      if (outcome instanceof Outcome.Moved moved
          && !SearchSpace.overflows(space.impactOf(attempt), moved.after())) {
        moves.add(new SearchNode(run, moved.after()));
      }
    }
    return moves;
  }

  private boolean violates(Attempt attempt, Outcome outcome) {
    if (outcome instanceof Outcome.Moved moved) {
      for (Claim claim : space.impactOf(attempt).affectedClaims()) {
        if (claim.property().equals(property)
            && claim.instances().falsifying(moved.after()).isPresent()) {
          return true;
        }
      }
    }
    return outcome instanceof Outcome.Faulted faulted
        && space.instance().propertyOf(faulted.check()).equals(Optional.of(property));
  }
}
