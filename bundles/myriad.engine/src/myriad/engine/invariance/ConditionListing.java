package myriad.engine.invariance;

import java.time.Duration;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import myriad.engine.result.Condition;
import myriad.engine.result.Status;
import myriad.engine.system.Span;
import myriad.engine.task.Threads;

/**
 * Lists the verification conditions of a property for the report: one entry for each clause and
 * statement.
 */
record ConditionListing(Claims claims, Map<Integer, Finding> findings, ConditionLog log) {
  /** The statuses of a condition, from best to worst. */
  private static final List<Status> WORSE =
      List.of(Status.PROVED, Status.BLOCKED, Status.UNKNOWN, Status.FAILED);

  private record Place(int statement, Span clause) {}

  /** What the branches of one statement and the conjuncts of one clause add up to. */
  private static final class Sum {
    private final Span statement;
    private final BitSet parts = new BitSet();
    private final BitSet uses = new BitSet();
    private Status status = Status.PROVED;

    Sum(Span statement) {
      this.statement = statement;
    }

    void add(Claim part, Status other) {
      parts.set(part.number());
      status = WORSE.indexOf(other) > WORSE.indexOf(status) ? other : status;
    }
  }

  List<Condition> of(Threads threads, BitSet parts) {
    Map<Place, Sum> sums = new LinkedHashMap<>();
    for (Claim claim : claims.in(parts)) {
      for (Round.Condition each : log.of(threads, claim)) {
        Place place = new Place(each.transition().statement(), claim.span());
        Sum sum = sums.get(place);
        if (sum == null) {
          sum = new Sum(each.transition().span());
          sums.put(place, sum);
        }
        sum.add(claim, status(claim, each.finding()));
        if (each.finding() instanceof Finding.Holds holds) {
          sum.uses.or(holds.uses());
        }
      }
    }
    List<Condition> conditions = new ArrayList<>();
    for (Map.Entry<Place, Sum> entry : sums.entrySet()) {
      conditions.add(condition(entry.getKey(), entry.getValue()));
    }
    conditions.sort(Comparator.comparingInt(Condition::statement));
    return conditions;
  }

  private Status status(Claim claim, Finding here) {
    Finding overall = findings.get(claim.number());
    if (here instanceof Finding.Holds holds) {
      return overall instanceof Finding.Holds || allProved(holds.uses())
          ? Status.PROVED
          : Status.BLOCKED;
    }
    if (overall instanceof Finding.Blocked) {
      return Status.BLOCKED;
    }
    return here instanceof Finding.Fails && overall instanceof Finding.Fails
        ? Status.FAILED
        : Status.UNKNOWN;
  }

  private boolean allProved(BitSet conjuncts) {
    return conjuncts.stream().allMatch(each -> findings.get(each) instanceof Finding.Holds);
  }

  private Condition condition(Place place, Sum sum) {
    long nanos = 0;
    for (Claim part : claims.in(sum.parts)) {
      nanos += log.nanos(part, place.statement());
    }
    List<String> uses = new ArrayList<>();
    for (Claim.Conjunct used : claims.conjunctsIn(sum.uses)) {
      if (!uses.contains(used.invariant().name())) {
        uses.add(used.invariant().name());
      }
    }
    return new Condition(
        place.statement(),
        sum.statement,
        place.clause(),
        sum.status,
        Duration.ofNanos(nanos),
        uses);
  }
}
