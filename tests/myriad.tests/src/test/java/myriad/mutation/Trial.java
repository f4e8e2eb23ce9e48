package myriad.mutation;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import myriad.engine.Methods;
import myriad.engine.Verifier;
import myriad.engine.result.Inferred;
import myriad.engine.result.Property;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.result.Verdict;
import myriad.engine.system.Clause;
import myriad.engine.system.Ownership;
import myriad.engine.system.Span;
import myriad.engine.task.Invariant;
import myriad.engine.task.Method;
import myriad.engine.task.Options;
import myriad.engine.task.Task;
import myriad.logic.Term;

/**
 * Gives a task to each method that takes it on, and holds their answers against each other and
 * against the oracle, claim by claim.
 *
 * @param cache shared by all trials, so that an answer for one text gets the chance to mislead
 * @param time the processor time of each method. Each search of the oracle has a fifth of it.
 */
record Trial(Verifier verifier, Path cache, Duration time) {
  private static final List<Method> METHODS =
      List.of(Method.INDUCTION, Method.INFER, Method.VIEWS, Method.TRACES);
  private static final int TIMES_FOR_AN_ORIGINAL = 60;

  enum Fate {
    /** It is not proved, and some run breaks a claim. */
    VIOLATED,
    /** It is not proved, and no such run was found. */
    UNPROVED,
    /** All its claims are proved, and no run was found against any. */
    SURVIVED,
    CONTRADICTED;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  /**
   * How a trial ended.
   *
   * @param proved the claims that each method proved
   * @param states those in which the plain search judged them
   */
  record Judgement(
      Fate fate,
      Map<Method, Set<Property>> proved,
      Set<Method> outOfTime,
      int states,
      List<String> contradictions) {}

  /** Fills the cache with the proof of an example, of which its mutants can reuse much. */
  void prepare(Task original) {
    verify(original, Method.INDUCTION, time.multipliedBy(TIMES_FOR_AN_ORIGINAL));
  }

  Judgement judge(Task task) {
    Set<Method> outOfTime = EnumSet.noneOf(Method.class);
    Map<Method, Report> reports = reports(task, outOfTime);
    Map<Method, Set<Property>> proved = new EnumMap<>(Method.class);
    reports.forEach((method, report) -> proved.put(method, having(Status.PROVED, report)));
    List<Invariant> invariants = new ArrayList<>(task.invariants());
    if (reports.containsKey(Method.INFER)) {
      for (Inferred inferred : Inferred.in(reports.get(Method.INFER)).stream().toList()) {
        invariants.add(asInvariant(inferred, task));
        proved.get(Method.INFER).add(Property.of(asInvariant(inferred, task)));
      }
    }
    Set<Property> byAny = proved.values().stream().flatMap(Set::stream).collect(Collectors.toSet());
    // An inferred invariant may speak of private records, which takes ghost code.
    List<Term> formulas =
        invariants.stream().flatMap(it -> it.clauses().stream()).map(Clause::formula).toList();
    Task watched =
        RandomHistories.recording(
            task.with(Ownership.addedFor(formulas, task.system()), invariants));
    Oracle.Findings findings = Oracle.search(watched, byAny, time.dividedBy(5));

    Set<Property> refuted = new HashSet<>(findings.refuted());
    List<String> contradictions = contradictions(proved, "the oracle", refuted);
    reports.forEach(
        (method, report) -> {
          Set<Property> violated = having(Status.VIOLATED, report);
          refuted.addAll(violated);
          contradictions.addAll(contradictions(proved, method.name(), violated));
          if (report.has(Status.VACUOUS) && findings.states() > 0) {
            contradictions.add(method + " denies an initial state, and the oracle has one");
          }
        });
    Fate fate = refuted.isEmpty() ? Fate.UNPROVED : Fate.VIOLATED;
    if (!contradictions.isEmpty()) {
      fate = Fate.CONTRADICTED;
    } else if (reports.values().stream().anyMatch(report -> report.verdict() == Verdict.PROVED)) {
      fate = Fate.SURVIVED;
    }
    return new Judgement(fate, proved, outOfTime, findings.states(), contradictions);
  }

  private Map<Method, Report> reports(Task task, Set<Method> outOfTime) {
    Map<Method, Report> reports = new EnumMap<>(Method.class);
    for (Method method : METHODS) {
      // Inference starts with the same induction, and would have nothing to add.
      boolean isIdle =
          method == Method.INFER && reports.get(Method.INDUCTION).verdict() == Verdict.PROVED;
      if (!isIdle && Methods.objection(method, task).isEmpty()) {
        Stopwatch watch = new Stopwatch();
        reports.put(method, verify(task, method, time));
        if (watch.hasPassed(time)) {
          outOfTime.add(method);
        }
      }
    }
    if (task.object().isPresent() || task.threads().isRestriction()) {
      // This search proves claims about a fixed number of threads. And it judges every history, of
      // which the oracle has a sample.
      reports.put(Method.SEARCH, verify(task, Method.SEARCH, time));
    }
    return reports;
  }

  private Report verify(Task task, Method method, Duration most) {
    Options alone =
        new Options(
                1,
                Oracle.ENDLESS,
                method == Method.SEARCH ? Oracle.ENDLESS : Duration.ZERO,
                cache.toString(),
                "")
            .only(method);
    return Stopwatch.within(
        most, stop -> verifier.verify(task, alone, Verifier.Listener.NONE, stop));
  }

  private static List<String> contradictions(
      Map<Method, Set<Property>> proved, String refuter, Set<Property> refuted) {
    List<String> found = new ArrayList<>();
    proved.forEach(
        (method, claims) ->
            claims.stream()
                .filter(refuted::contains)
                .map(it -> "%s proves %s, and %s breaks it".formatted(method, it.name(), refuter))
                .sorted()
                .forEach(found::add));
    return found;
  }

  /** No run can break the claim that an initial state exists, so that is left out. */
  private static Set<Property> having(Status status, Report report) {
    return report.results().stream()
        .filter(result -> result.status() == status)
        .map(Result::property)
        .filter(property -> property.kind() != Property.Kind.INITIAL_STATE)
        .collect(Collectors.toCollection(HashSet::new));
  }

  private static Invariant asInvariant(Inferred inferred, Task task) {
    Span span = task.system().span();
    List<Clause> clauses = inferred.items().stream().map(item -> new Clause(item, span)).toList();
    return new Invariant(inferred.name(), span, clauses, Invariant.Role.GOAL, task.threads());
  }
}
