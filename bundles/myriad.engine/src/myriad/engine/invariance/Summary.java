package myriad.engine.invariance;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import myriad.engine.invariance.Claim.Conjunct;
import myriad.engine.result.Counts;
import myriad.engine.result.Failure;
import myriad.engine.result.Property;
import myriad.engine.result.Result;
import myriad.engine.result.Satisfiability;
import myriad.engine.result.Status;
import myriad.engine.system.Clause;
import myriad.engine.system.Fault;
import myriad.engine.task.Method;
import myriad.engine.task.Threads;

/** Sums up the findings about claims as the results of the properties that they are part of. */
record Summary(
    Claims claims,
    Map<Integer, Finding> findings,
    Map<Threads, Satisfiability> doubtfulStarts,
    ConditionStatistics statistics,
    ConditionLog log) {

  Result of(Property property, BitSet parts) {
    ConditionListing breakdown = new ConditionListing(claims, findings, log);
    return judge(property, parts)
        .with(statistics.of(parts), breakdown.of(property.threads(), parts));
  }

  private Result judge(Property property, BitSet parts) {
    if (doubtfulStarts.get(property.threads()) instanceof Satisfiability.Unsatisfiable clash) {
      return result(property, Status.VACUOUS, List.of(), describe(clash));
    }
    List<Failure> failures = new ArrayList<>();
    BitSet uses = new BitSet();
    BitSet blockers = new BitSet();
    BitSet awaited = new BitSet();
    String doubt = "";
    for (Claim claim : claims.in(parts)) {
      Finding finding = findings.get(claim.number());
      if (finding instanceof Finding.Holds holds) {
        uses.or(holds.uses());
      } else if (finding instanceof Finding.Fails fails) {
        failures.addAll(fails.failures());
      } else if (finding instanceof Finding.Blocked blocked) {
        blockers.or(blocked.needs());
      } else if (finding instanceof Finding.Waiting waiting) {
        awaited.or(waiting.needs());
      } else {
        doubt = ((Finding.Undecided) finding).reason();
      }
    }
    if (!failures.isEmpty()) {
      return failed(property, failures);
    }
    if (!blockers.isEmpty()) {
      return leaning(property, Status.BLOCKED, blockers, parts, "not proved");
    }
    if (!doubt.isEmpty()) {
      return result(property, Status.UNKNOWN, List.of(), doubt);
    }
    if (!awaited.isEmpty()) {
      return leaning(property, Status.UNKNOWN, awaited, parts, "not decided");
    }
    uses.andNot(parts);
    return result(property, Status.PROVED, names(uses), "");
  }

  /** A result for each assertion, and one for all faults. */
  List<Result> ofChecks(Threads threads) {
    Map<Property, BitSet> checks = new LinkedHashMap<>();
    BitSet faults = new BitSet();
    for (Claim claim : claims.in(claims.where(each -> !(each instanceof Conjunct)))) {
      BitSet parts =
          claim instanceof Claim.Passes passes && passes.check().fault() == Fault.ASSERTION
              ? checks.computeIfAbsent(
                  Property.assertion(claim.span(), threads), key -> new BitSet())
              : faults;
      parts.set(claim.number());
    }
    List<Result> results = new ArrayList<>();
    checks.forEach((property, parts) -> results.add(of(property, parts)));
    results.add(of(Property.noFault(claims.system().span(), threads), faults));
    return results;
  }

  Result ofInitialState(Threads threads) {
    Property property = Property.initialState(claims.system().span(), threads);
    return doubtfulStarts.get(threads) instanceof Satisfiability.Unknown unknown
        ? result(
            property,
            Status.UNKNOWN,
            List.of(),
            unknown.reason() + " The claims may hold only because no state is initial.")
        : of(property, new BitSet());
  }

  /** One failure for each statement and clause, though either may have several parts. */
  private static Result failed(Property property, List<Failure> failures) {
    Map<List<Object>, Failure> distinct = new LinkedHashMap<>();
    failures.sort(Comparator.comparingInt(Failure::statement));
    for (Failure failure : failures) {
      distinct.putIfAbsent(List.of(failure.statement(), failure.claimSpan()), failure);
    }
    Status status = failures.get(0).reachable() ? Status.VIOLATED : Status.FAILED;
    return new Result(
        property, status, Method.INDUCTION, List.of(), List.copyOf(distinct.values()), "");
  }

  private Result leaning(Property property, Status status, BitSet needs, BitSet own, String state) {
    BitSet others = (BitSet) needs.clone();
    others.andNot(own);
    List<String> names =
        claims.conjunctsIn(others).stream().map(c -> c.invariant().name()).distinct().toList();
    String reason =
        "Its proof needs %s, which %s %s."
            .formatted(Counts.listed(names, "and"), names.size() == 1 ? "is" : "are", state);
    return result(property, status, names, reason);
  }

  /** The invariants of proved conjuncts. Where only a part of one is proved, that is named. */
  private List<String> names(BitSet conjuncts) {
    Map<String, Set<Integer>> lines = new LinkedHashMap<>();
    for (Conjunct conjunct : claims.conjunctsIn(conjuncts)) {
      lines
          .computeIfAbsent(conjunct.invariant().name(), name -> new TreeSet<>())
          .add(conjunct.span().line());
    }
    return lines.entrySet().stream().map(used -> name(used.getKey(), used.getValue())).toList();
  }

  private String name(String invariant, Set<Integer> lines) {
    if (claims.of(invariant).stream()
        .allMatch(claim -> findings.get(claim) instanceof Finding.Holds)) {
      return invariant;
    }
    String part = lines.size() == 1 ? "line " + lines.iterator().next() : lines.size() + " lines";
    return part + " of " + invariant;
  }

  private static String describe(Satisfiability.Unsatisfiable clash) {
    return clash.clauses().stream()
        .map(Clause::span)
        .map(span -> "`" + span.text() + "` (line " + span.line() + ")")
        .distinct()
        .collect(Collectors.joining(" and ", "No initial state satisfies ", "."));
  }

  private static Result result(Property property, Status status, List<String> uses, String why) {
    return new Result(property, status, Method.INDUCTION, uses, List.of(), why);
  }
}
