package myriad.lang.ide.drawing;

import com.google.common.base.Strings;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import myriad.lang.ide.drawing.GraphSketch.Case;
import myriad.lang.ide.edit.Region;
import myriad.lang.model.Citation;
import myriad.lang.model.ModelPackage.Literals;
import myriad.lang.model.ProofRule;
import myriad.lang.model.RuleCase;
import myriad.lang.source.Spans;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;

/** The operations on the edges of a proof graph. */
record SupportEdits(Draft draft) {
  private static final Pattern CASE = Pattern.compile("(\\d{1,6})(?::([SO]))?");

  void add(String goal, String support, Set<Case> cases) {
    InvariantEdits invariants = new InvariantEdits(draft);
    invariants.require(goal);
    invariants.require(support);
    Refusal.unless(!goal.equals(support), "An invariant always supports itself.");
    List<GraphSketch.Invariant> goals = draft.graph().sketch().invariants();
    invariants.giveRule(goal);
    invariants.keep(goals, invariants.isSequential());
    if (cases.isEmpty()) {
      draft.step(rewrite -> cite(rewrite, rule(goal), List.of(support)));
    }
    for (Case wanted : new TreeSet<>(cases)) {
      Refusal.unless(
          wanted.premise().isEmpty() || !rule(goal).isSequential(),
          "A rule about one thread has no cases for S or O.");
      uncovered(rule(goal), wanted)
          .ifPresent(lacking -> draft.step(rewrite -> addCase(rewrite, rule(goal), lacking)));
      draft.step(
          rewrite ->
              entries(rule(goal), wanted).forEach(entry -> cite(rewrite, entry, List.of(support))));
    }
  }

  void setStatements(String goal, String support, String statements) {
    GraphSketch.Support before =
        Refusal.found(draft.graph().sketch().support(goal, support), "support", support);
    Set<String> words = new HashSet<>(List.of(statements.replaceAll("\\s", "").split(",", -1)));
    boolean byDefault = words.remove(GraphSketch.DEFAULT);
    Set<Case> cases = words.stream().map(SupportEdits::caseOf).collect(Collectors.toSet());
    erase(
        citation ->
            cites(citation, goal, support)
                && !(citation.eContainer() instanceof RuleCase entry
                    ? cases.contains(GraphReader.caseOf(entry))
                    : byDefault));
    if (byDefault && !before.byDefault()) {
      add(goal, support, Set.of());
    }
    if (!before.cases().containsAll(cases)) {
      add(goal, support, Sets.difference(cases, before.cases()));
    }
  }

  private static Case caseOf(String text) {
    Matcher written = CASE.matcher(text);
    Refusal.unless(
        written.matches(), "Give statements such as 3, 4:S or 4:O, or the word 'default'.");
    return new Case(Integer.parseInt(written.group(1)), Strings.nullToEmpty(written.group(2)));
  }

  private static boolean cites(Citation citation, String goal, String support) {
    return citation.getInvariant().equals(support) && goalOf(citation).equals(goal);
  }

  void remove(String goal, String support) {
    GraphSketch before = draft.graph().sketch();
    Refusal.found(before.support(goal, support), "support", support);
    boolean sequential = rule(goal).isSequential();
    erase(citation -> cites(citation, goal, support));
    new InvariantEdits(draft).keep(before.invariants(), sequential);
  }

  void minimise(List<Usage> usages) {
    Refusal.unless(!usages.isEmpty(), "No invariant is proved by induction yet.");
    InvariantEdits invariants = new InvariantEdits(draft);
    GraphSketch before = draft.graph().sketch();
    Set<String> known = invariants.names().collect(Collectors.toSet());
    boolean sequential = invariants.isSequential();
    Map<String, Usage> byGoal = new LinkedHashMap<>();
    usages.stream()
        .filter(usage -> known.contains(usage.goal()))
        .filter(usage -> before.invariant(usage.goal()).isPresent() || isUsed(usage.goal(), usages))
        .forEach(usage -> byGoal.put(usage.goal(), usage));
    Refusal.unless(
        !draft.document().getRules().isEmpty()
            || !byGoal.values().stream().allMatch(Usage::sequential),
        "A graph of only '->' rules would make the whole run one about a single thread.");
    byGoal.values().forEach(usage -> invariants.giveRule(usage.goal(), usage.sequential()));
    List<Usage> byStatement =
        byGoal.values().stream().filter(usage -> !rule(usage.goal()).getCases().isEmpty()).toList();
    // An unsat core names invariants and not their items, so a citation of items may not suffice.
    erase(
        citation ->
            byGoal.containsKey(goalOf(citation))
                && !(citation.getItems().isEmpty()
                    && isUsed(citation, byGoal.get(goalOf(citation)))));
    draft.step(rewrite -> byStatement.forEach(usage -> fitCases(rewrite, usage, known)));
    draft.step(rewrite -> byGoal.values().forEach(usage -> citeUsed(rewrite, usage, known)));
    invariants.keep(before.invariants(), sequential);
  }

  private static boolean isUsed(String invariant, List<Usage> usages) {
    return usages.stream().anyMatch(usage -> usage.supports().containsKey(invariant));
  }

  private static boolean isUsed(Citation citation, Usage usage) {
    String name = citation.getInvariant();
    if (citation.eContainer() instanceof RuleCase entry) {
      return usage.uses(name, GraphReader.caseOf(entry).statement());
    }
    return usage.supports().containsKey(name)
        && !GraphReader.overridden((ProofRule) citation.eContainer())
            .containsAll(usage.supports().get(name));
  }

  /**
   * A rule without default supports keeps that style. An unsat core does not say which thread took
   * the step, so the cases that are added have no premise.
   */
  private void fitCases(Rewrite rewrite, Usage usage, Set<String> known) {
    ProofRule rule = rule(usage.goal());
    if (!rule.getSupports().isEmpty()) {
      return;
    }
    Set<Integer> statements = new TreeSet<>();
    Maps.filterKeys(usage.supports(), known::contains).values().forEach(statements::addAll);
    List<String> added = new ArrayList<>();
    for (int statement : statements) {
      List<RuleCase> entries = entries(rule, new Case(statement, ""));
      if (entries.isEmpty()) {
        added.add(statement + ":");
      } else if (entries.size() == 1) {
        Rewrite.regions(entries.get(0), Literals.RULE_CASE__PREMISE)
            .forEach(premise -> rewrite.eraseWith(0, premise, 1));
      }
    }
    if (!added.isEmpty()) {
      appendCases(rewrite, rule, String.join("; ", added));
    }
  }

  private void citeUsed(Rewrite rewrite, Usage usage, Set<String> known) {
    ProofRule rule = rule(usage.goal());
    Map<EObject, Set<String>> lists = new HashMap<>();
    Maps.filterKeys(usage.supports(), known::contains)
        .forEach(
            (name, statements) -> {
              for (int statement : statements) {
                Case whole = new Case(statement, "");
                List<EObject> needy = new ArrayList<>(entries(rule, whole));
                uncovered(rule, whole).ifPresent(lacking -> needy.add(rule));
                needy.forEach(
                    list -> lists.computeIfAbsent(list, key -> new TreeSet<>()).add(name));
              }
            });
    lists.forEach((list, names) -> cite(rewrite, list, names));
  }

  /** Erases supports, and the cases that become redundant. */
  void erase(Predicate<Citation> doomed) {
    draft.step(
        rewrite -> draft.document().getRules().forEach(rule -> erase(rewrite, rule, doomed)));
  }

  private static void erase(Rewrite rewrite, ProofRule rule, Predicate<Citation> doomed) {
    rewrite.eraseElements(rule.getSupports(), doomed);
    rule.getCases().forEach(entry -> rewrite.eraseElements(entry.getSupports(), doomed));
    // In a rule with default supports, even an empty case matters: it overrides them.
    Predicate<RuleCase> emptied =
        entry ->
            entry.getPlan() == null
                && !entry.getSupports().isEmpty()
                && entry.getSupports().stream().allMatch(doomed)
                && rule.getSupports().stream().allMatch(doomed);
    rewrite.eraseElements(rule.getCases(), emptied);
    if (!rule.getCases().isEmpty() && rule.getCases().stream().allMatch(emptied)) {
      rewrite.eraseWith(1, Rewrite.across(Rewrite.regions(rule.getCases())), 1);
    }
  }

  /** A new case replaces the default supports, so it repeats them. */
  private static void addCase(Rewrite rewrite, ProofRule rule, Case added) {
    String defaults =
        rule.getSupports().stream()
            .map(each -> Spans.of(each).text())
            .collect(Collectors.joining(", "));
    appendCases(rewrite, rule, (added.text() + ": " + defaults).strip());
  }

  private static void appendCases(Rewrite rewrite, ProofRule rule, String cases) {
    Region goal = Rewrite.region(rule.getGoal());
    if (rule.getCases().isEmpty()) {
      rewrite.insert(goal.end(), " [" + cases + "]");
    } else {
      rewrite.addItem(goal, Rewrite.regions(rule.getCases()), ";", cases);
    }
  }

  /** Adds supports to a rule or a case, except those that it already cites in full. */
  private static void cite(Rewrite rewrite, EObject list, Collection<String> supports) {
    List<Citation> cited =
        list instanceof RuleCase entry ? entry.getSupports() : ((ProofRule) list).getSupports();
    List<Citation> whole = cited.stream().filter(each -> each.getItems().isEmpty()).toList();
    String names =
        supports.stream()
            .filter(name -> !GraphReader.names(whole, name))
            .collect(Collectors.joining(", "));
    if (names.isEmpty()) {
      return;
    }
    if (cited.isEmpty() && list instanceof ProofRule) {
      rewrite.insert(Rewrite.region(list).start(), names + " ");
    } else {
      rewrite.addItem(
          Region.of(Spans.until(list, Set.of("{"))), Rewrite.regions(cited), ",", names);
    }
  }

  /** The cases of a rule that overlap a given case. */
  private static List<RuleCase> entries(ProofRule rule, Case wanted) {
    return rule.getCases().stream()
        .filter(entry -> GraphReader.caseOf(entry).statement() == wanted.statement())
        .filter(
            entry ->
                wanted.premise().isEmpty()
                    || !GraphReader.caseOf(entry).equals(GraphReader.opposite(wanted)))
        .toList();
  }

  /** The part of a case for which a rule has only its default supports. */
  private static Optional<Case> uncovered(ProofRule rule, Case wanted) {
    List<RuleCase> entries = entries(rule, wanted);
    if (entries.isEmpty()) {
      return Optional.of(wanted);
    }
    return wanted.premise().isEmpty() && !GraphReader.overridden(rule).contains(wanted.statement())
        ? Optional.of(GraphReader.opposite(GraphReader.caseOf(entries.get(0))))
        : Optional.empty();
  }

  private static String goalOf(Citation citation) {
    return EcoreUtil2.getContainerOfType(citation, ProofRule.class).getGoal().getInvariant();
  }

  private ProofRule rule(String goal) {
    return draft.graph().rulesOf(goal).get(0);
  }
}
