package myriad.engine.invariance;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import myriad.engine.invariance.Round.Condition;
import myriad.engine.invariance.Round.Work;
import myriad.engine.invariance.Triples.Answer;
import myriad.engine.invariance.Triples.Effort;
import myriad.engine.result.Derivation;
import myriad.engine.result.Failure;
import myriad.engine.result.Property;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.task.Task;

/** Some triples that are checked together, so that those of one step share a solver. */
final class TripleBatch {
  private final Task task;
  private final Report safety;
  private final Claims claims;
  private final InductionContext context;
  private final BitSet triples;
  private final BitSet proved;
  private final BitSet undecided;
  private final BitSet claimed;

  TripleBatch(Triples given, List<Triple> triples, Consumer<Failure> onFailure) {
    this.task = given.task();
    this.safety = given.safety();
    this.claims = new Claims(task, triples);
    this.context =
        new InductionContext(
            claims,
            task.plan(),
            given.workers(),
            new ProofCache(claims, given.store()),
            new ConditionStatistics(claims.size()),
            new ConditionLog(),
            new ProgressCounter((done, total) -> {}),
            onFailure);
    this.triples = claims.where(Claim.OfTriple.class::isInstance);
    this.proved = conjuncts(given.safety(), Result::isLemma);
    this.undecided =
        conjuncts(
            given.safety(),
            it -> it.status() == Status.UNKNOWN || it.status() == Status.PROVED && !it.isLemma());
    this.claimed = conjuncts(given.safety(), it -> true);
  }

  List<Answer> answers(Effort effort) {
    Map<Integer, Finding> findings = check(effort);
    return triples.stream()
        .mapToObj(findings::get)
        .map(
            finding ->
                new Answer(
                    finding instanceof Finding.Holds,
                    finding instanceof Finding.Fails fails ? fails.failures() : List.of()))
        .toList();
  }

  Result result(Property property) {
    Map<Integer, Finding> findings = check(Effort.FULL);
    findings.replaceAll((claim, finding) -> leaning(finding));
    proved.stream().forEach(conjunct -> findings.put(conjunct, new Finding.Holds(new BitSet())));
    List<Derivation> derivations = new ArrayList<>(safety.derivations());
    derivations.add(InductiveProof.ofTriples(task, claims, proved, triples));
    return new Summary(claims, findings, Map.of(), context.statistics(), context.log())
        .of(property, triples)
        .derivedBy(derivations);
  }

  /** The conjuncts of the invariants that have some kind of result for all the task's threads. */
  private BitSet conjuncts(Report safety, Predicate<Result> wanted) {
    BitSet conjuncts = new BitSet();
    for (Result result : safety.results()) {
      if (wanted.test(result) && result.property().threads().covers(task.threads())) {
        conjuncts.or(claims.of(result.property().name()));
      }
    }
    return conjuncts;
  }

  private Map<Integer, Finding> check(Effort effort) {
    boolean bare = effort == Effort.WITHOUT_INVARIANTS;
    List<Condition> conditions = round(bare ? new BitSet() : proved).tryAll(work());
    if (!bare && !claimed.equals(proved)) {
      conditions = retry(conditions);
    }
    if (effort == Effort.FULL) {
      conditions = settle(conditions);
    }
    Map<Integer, Finding> findings = new HashMap<>();
    triples.stream().forEach(claim -> findings.put(claim, new Finding.Holds(new BitSet())));
    // A counterexample says most, and then the reason that an escalated attempt has given.
    conditions.stream()
        .sorted(Comparator.comparing(each -> !each.escalated()))
        .sorted(Comparator.comparing(each -> !(each.finding() instanceof Finding.Fails)))
        .forEach(each -> findings.merge(each.claim(), each.finding(), Finding::both));
    return findings;
  }

  private List<Work> work() {
    return claims.work(triples).stream()
        .filter(it -> !it.claims().isEmpty())
        .filter(
            it ->
                it.transition() instanceof Transition.Idle
                    || !task.plan().skipped().contains(it.transition().statement()))
        .toList();
  }

  /** Tries what is open again, with the unproved invariants too. */
  private List<Condition> retry(List<Condition> conditions) {
    List<Condition> result = new ArrayList<>();
    Map<Transition, BitSet> open = new LinkedHashMap<>();
    for (Condition condition : conditions) {
      if (condition.finding() instanceof Finding.Holds) {
        result.add(condition);
      } else {
        open.computeIfAbsent(condition.transition(), key -> new BitSet()).set(condition.claim());
      }
    }
    List<Work> work = new ArrayList<>();
    open.forEach((transition, some) -> work.add(new Work(transition, some)));
    result.addAll(round(claimed).tryAll(work));
    return result;
  }

  /** Takes the open transitions of each triple in order, up to the first that does not hold. */
  private List<Condition> settle(List<Condition> conditions) {
    Round round = round(claimed);
    List<Condition> known = conditions;
    while (true) {
      Set<Integer> passedOver = new HashSet<>();
      for (Condition each : known) {
        if (!(each.finding() instanceof Finding.Holds) && !isOpen(each)) {
          passedOver.add(each.claim());
        }
      }
      if (known.stream().noneMatch(each -> isOpen(each) && !passedOver.contains(each.claim()))) {
        return known;
      }
      known = round.escalate(known, each -> isOpen(each) && passedOver.add(each.claim()), true);
    }
  }

  private static boolean isOpen(Condition condition) {
    return condition.finding() instanceof Finding.Undecided && !condition.escalated();
  }

  private Round round(BitSet assumed) {
    BitSet axioms = claims.axioms();
    axioms.and(assumed);
    Supports supports = new Supports(claims, task.plan(), assumed, axioms);
    return new Round(context, task.threads(), supports, context.onFailure());
  }

  private Finding leaning(Finding finding) {
    if (!(finding instanceof Finding.Holds holds)) {
      return finding;
    }
    BitSet needs = (BitSet) holds.uses().clone();
    needs.andNot(proved);
    if (needs.isEmpty()) {
      return finding;
    }
    return needs.stream().allMatch(undecided::get)
        ? new Finding.Waiting(needs)
        : new Finding.Blocked(needs);
  }
}
