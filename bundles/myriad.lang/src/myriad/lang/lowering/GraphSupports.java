package myriad.lang.lowering;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import myriad.engine.system.Span;
import myriad.engine.task.Plan;
import myriad.lang.model.Citation;
import myriad.lang.model.InvariantDefinition;
import myriad.lang.model.Item;
import myriad.lang.model.ProofRule;
import myriad.lang.model.RuleCase;
import myriad.lang.scope.Locations;
import myriad.lang.scope.Namespace;
import myriad.lang.source.Spans;

/**
 * Computes which clauses the rules of a checked proof graph give as supports at which statements.
 */
final class GraphSupports {
  private final Namespace<InvariantDefinition> invariants;
  private final int statements;
  private final Map<Item, List<Span>> clauses = new HashMap<>();

  GraphSupports(Namespace<InvariantDefinition> invariants, Locations locations) {
    this.invariants = invariants;
    this.statements = locations.count();
  }

  List<Plan.Support> of(List<ProofRule> rules) {
    List<Plan.Support> supports = new ArrayList<>();
    for (ProofRule rule : rules) {
      Set<Integer> ownDefaults = new HashSet<>();
      for (int number = 1; number <= statements; number++) {
        ownDefaults.add(number);
      }
      Set<Integer> otherDefaults = new HashSet<>(ownDefaults);
      for (RuleCase entry : rule.getCases()) {
        Set<Integer> statement = Set.of(Locations.value(entry.getStatement()));
        Set<Integer> own = "O".equals(entry.getPremise()) ? Set.of() : statement;
        Set<Integer> other = "S".equals(entry.getPremise()) ? Set.of() : statement;
        // A case replaces the defaults, even if it cites nothing.
        ownDefaults.removeAll(own);
        otherDefaults.removeAll(other);
        for (Citation citation : entry.getSupports()) {
          supports.add(support(rule, citation, own, other));
        }
      }
      for (Citation citation : rule.getSupports()) {
        supports.add(support(rule, citation, ownDefaults, otherDefaults));
      }
    }
    return supports;
  }

  private Plan.Support support(
      ProofRule rule, Citation citation, Set<Integer> own, Set<Integer> other) {
    Set<Span> cited = new HashSet<>();
    for (Item item : invariants.find(citation.getInvariant()).orElseThrow().getItems()) {
      if (citation.getItems().isEmpty() || citation.getItems().contains(item.getName())) {
        cited.addAll(clauses.computeIfAbsent(item, GraphSupports::spans));
      }
    }
    return new Plan.Support(rule.getGoal().getInvariant(), Spans.of(citation), cited, own, other);
  }

  private static List<Span> spans(Item item) {
    return Expressions.conjuncts(item.getFormula()).stream().map(Spans::of).toList();
  }
}
