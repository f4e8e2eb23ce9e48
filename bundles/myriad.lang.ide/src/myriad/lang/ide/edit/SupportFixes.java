package myriad.lang.ide.edit;

import com.google.common.collect.Iterables;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import myriad.engine.result.Condition;
import myriad.engine.task.Invariant;
import myriad.engine.task.Plan;
import myriad.engine.task.Task;
import myriad.lang.ide.proof.Proof;
import myriad.lang.model.Citation;
import myriad.lang.model.ProofRule;
import myriad.lang.model.RuleCase;
import myriad.lang.scope.Locations;
import myriad.lang.source.Spans;
import org.eclipse.emf.ecore.EObject;

/**
 * The quick fix that adds to a rule of a proof graph the supports that its unsat cores have but it
 * lacks.
 */
record SupportFixes(Path file, ProofRule rule) {
  /** The fix, given a proof of the texts on screen. */
  Optional<Fix> from(Proof proof) {
    Map<EObject, Set<String>> additions = new LinkedHashMap<>();
    proof.report().stream()
        .flatMap(report -> report.results().stream())
        .filter(result -> result.property().name().equals(goal()))
        .flatMap(result -> result.conditions().stream())
        .filter(condition -> condition.statement() > 0)
        .forEach(condition -> addLacking(proof.run().task().orElseThrow(), condition, additions));
    Set<String> all = new TreeSet<>();
    additions.values().forEach(all::addAll);
    if (all.isEmpty()) {
      return Optional.empty();
    }
    List<Edit> edits = new ArrayList<>();
    additions.forEach((list, names) -> edits.add(extend(list, String.join(", ", names))));
    String title =
        "Add what the proof uses to the supports of " + goal() + ": " + String.join(", ", all);
    return Optional.of(new Fix(title, Spans.of(rule.getGoal()), edits));
  }

  private String goal() {
    return rule.getGoal().getInvariant();
  }

  private void addLacking(Task task, Condition condition, Map<EObject, Set<String>> additions) {
    for (Invariant used : task.invariants()) {
      if (condition.uses().contains(used.name())
          && used.role() != Invariant.Role.AXIOM
          && !used.name().equals(goal())
          && task.plan().supports().stream()
              .noneMatch(support -> offers(support, used, condition.statement()))) {
        listsFor(condition.statement())
            .forEach(
                list -> additions.computeIfAbsent(list, key -> new TreeSet<>()).add(used.name()));
      }
    }
  }

  private boolean offers(Plan.Support support, Invariant invariant, int statement) {
    return support.goal().equals(goal())
        && (support.ownSteps().contains(statement) || support.otherSteps().contains(statement))
        && invariant.clauses().stream()
            .anyMatch(clause -> support.clauses().contains(clause.span()));
  }

  /** The cases for a statement, and the rule itself unless they replace its supports there. */
  private List<EObject> listsFor(int statement) {
    List<RuleCase> cases =
        rule.getCases().stream()
            .filter(each -> Locations.value(each.getStatement()) == statement)
            .toList();
    List<EObject> lists = new ArrayList<>(cases);
    if (cases.size() < 2 && cases.stream().allMatch(each -> each.getPremise() != null)) {
      lists.add(rule);
    }
    return lists;
  }

  private Edit extend(EObject list, String names) {
    List<Citation> cited =
        list instanceof RuleCase entry ? entry.getSupports() : rule.getSupports();
    if (!cited.isEmpty()) {
      return Edit.insertion(
          file, Region.of(Spans.of(Iterables.getLast(cited))).end(), ", " + names);
    }
    return list == rule
        ? Edit.insertion(file, Spans.of(rule).offset(), names + " ")
        : Edit.insertion(file, Region.of(Spans.until(list, Set.of("{"))).end(), " " + names);
  }
}
