package myriad.lang.lowering;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import myriad.lang.model.AxiomCase;
import myriad.lang.model.AxiomUse;
import myriad.lang.model.Citation;
import myriad.lang.model.Document;
import myriad.lang.model.FactEntry;
import myriad.lang.model.InvariantDefinition;
import myriad.lang.model.Item;
import myriad.lang.model.ModelPackage.Literals;
import myriad.lang.model.Node;
import myriad.lang.model.Plan;
import myriad.lang.model.ProofRule;
import myriad.lang.model.RuleCase;
import myriad.lang.model.TacticEntry;
import myriad.lang.scope.Locations;
import myriad.lang.scope.Namespace;
import myriad.lang.source.Reporter;
import myriad.lang.source.Spans;
import myriad.lang.source.Wording;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;

/** Checks the references in proof graphs, support files and {@code .axioms} files. */
final class Hints {
  private static final Set<String> PREMISES = Set.of("S", "O");
  private static final Set<String> CONDITIONS = Set.of("I", "C", "A", "F");
  private static final Set<String> CUT_OFFS = Set.of("union", "pruning", "dnf");
  private static final Set<String> TACTICS =
      Set.of(
          ("split-goal identity full reduce reduce2 self identity-and-filter full-and-filter"
                  + " reduce-and-filter reduce2-and-filter self-and-filter split-consequent"
                  + " split-antecedent-pc simplify-pc simplify-pc-plus propositional-propagate"
                  + " filter-strict filter-strict-except-heap filter-strict-local filter-malloc"
                  + " filter-theory propagate-disj-conseq-fst propagate-disj-conseq-snd")
              .split(" "));

  private final Namespace<InvariantDefinition> invariants;
  private final Map<InvariantDefinition, Namespace<Item>> items = new HashMap<>();
  private final int statements;
  private final Reporter reporter;

  Hints(Namespace<InvariantDefinition> invariants, Locations locations, Reporter reporter) {
    this.invariants = invariants;
    this.statements = locations.count();
    this.reporter = reporter;
  }

  void checkRule(ProofRule rule) {
    checkCitation(rule.getGoal());
    rule.getSupports().forEach(this::checkCitation);
    checkPlan(rule.getPlan());
    Set<String> covered = new HashSet<>();
    for (RuleCase entry : rule.getCases()) {
      checkStatement(entry, Literals.RULE_CASE__STATEMENT);
      checkPremise(rule, entry, covered);
      entry.getSupports().forEach(this::checkCitation);
      checkPlan(entry.getPlan());
    }
  }

  private void checkPremise(ProofRule rule, RuleCase entry, Set<String> covered) {
    String premise = entry.getPremise();
    reporter.recorder().restricted(entry, Literals.RULE_CASE__PREMISE, PREMISES);
    if (premise != null && (rule.isSequential() || !PREMISES.contains(premise))) {
      reporter.error(
          Spans.of(entry, Literals.RULE_CASE__PREMISE),
          rule.isSequential()
              ? "a '->' rule is about one thread, so its cases have no 'S' or 'O'"
              : "expected 'S' (self) or 'O' (others)");
      return;
    }
    boolean repeated = false;
    for (String marker : premise == null ? PREMISES : Set.of(premise)) {
      repeated |= !covered.add(entry.getStatement() + marker);
    }
    if (repeated) {
      reporter.error(Spans.firstToken(entry), "this rule already has a case for this statement");
    }
  }

  /** Checks a support file against the nodes of the run's diagrams. */
  void checkSupport(Document support, Namespace<Node> nodes) {
    Set<String> tactics = new HashSet<>();
    for (TacticEntry entry : support.getTactics()) {
      checkKeys(entry, entry.getStatement(), entry.getNodes(), entry.getConditions(), tactics);
      checkStatement(entry, Literals.TACTIC_ENTRY__STATEMENT);
      checkConditions(entry, Literals.TACTIC_ENTRY__CONDITIONS, entry.getConditions());
      resolveAll(entry, Literals.TACTIC_ENTRY__NODES, entry.getNodes(), nodes);
      checkPlan(entry.getPlan());
    }
    Set<String> facts = new HashSet<>();
    for (FactEntry entry : support.getFacts()) {
      checkKeys(entry, entry.getStatement(), List.of(), entry.getConditions(), facts);
      checkStatement(entry, Literals.FACT_ENTRY__STATEMENT);
      checkConditions(entry, Literals.FACT_ENTRY__CONDITIONS, entry.getConditions());
      entry.getSupports().forEach(this::checkCitation);
    }
  }

  /**
   * Reports duplicate entries. The key is a statement, a node and a condition, and an empty list is
   * a key of its own.
   */
  private void checkKeys(
      EObject entry, String digits, List<String> nodes, List<String> conditions, Set<String> seen) {
    String statement = digits == null ? "" : String.valueOf(Locations.value(digits));
    boolean repeated = false;
    for (String node : nodes.isEmpty() ? List.of("") : nodes) {
      for (String condition : conditions.isEmpty() ? List.of("") : conditions) {
        repeated |= !seen.add(String.join(":", statement, node, condition));
      }
    }
    if (repeated) {
      reporter.error(Spans.firstToken(entry), "an earlier entry is for the same case");
    }
  }

  /**
   * Checks an entry of an {@code .axioms} file, and gives the names of the axioms that it cites.
   */
  Set<String> checkUse(AxiomUse use, Namespace<InvariantDefinition> axioms) {
    checkCitation(use.getGoal());
    Set<String> cited = new HashSet<>();
    for (AxiomCase entry : use.getCases()) {
      checkStatement(entry, Literals.AXIOM_CASE__STATEMENT);
      for (Citation citation : entry.getAxioms()) {
        checkCitation(citation, axioms);
        cited.add(citation.getInvariant());
      }
    }
    return cited;
  }

  private void checkCitation(Citation citation) {
    checkCitation(citation, invariants);
  }

  private void checkCitation(Citation citation, Namespace<InvariantDefinition> claims) {
    reporter
        .attempt(() -> claims.resolve(citation.getInvariant(), () -> Spans.firstToken(citation)))
        .ifPresent(claim -> checkItems(citation, claim));
  }

  private void checkItems(Citation citation, InvariantDefinition invariant) {
    if (!citation.getItems().isEmpty()) {
      resolveAll(
          citation,
          Literals.CITATION__ITEMS,
          citation.getItems(),
          items.computeIfAbsent(invariant, key -> items(key, reporter)));
    }
  }

  private void resolveAll(
      EObject owner, EAttribute feature, List<String> names, Namespace<?> known) {
    for (int i = 0; i < names.size(); i++) {
      int index = i;
      reporter.attempt(
          () -> known.resolve(names.get(index), () -> Spans.of(owner, feature, index)));
    }
  }

  /** In a LEAP file, several items may share a name. */
  static Namespace<Item> items(InvariantDefinition invariant, Reporter reporter) {
    Namespace<Item> named = new Namespace<>("item", reporter);
    for (Item item : invariant.getItems()) {
      if (item.getName() != null && named.find(item.getName(), () -> Spans.name(item)).isEmpty()) {
        named.define(item.getName(), Spans.name(item), item);
      }
    }
    return named;
  }

  private void checkConditions(EObject owner, EAttribute feature, List<String> names) {
    reporter.recorder().restricted(owner, feature, CONDITIONS);
    for (int i = 0; i < names.size(); i++) {
      if (!CONDITIONS.contains(names.get(i))) {
        reporter.error(
            Spans.of(owner, feature, i), Wording.unknown("condition", names.get(i), CONDITIONS));
      }
    }
  }

  private void checkStatement(EObject entry, EAttribute feature) {
    String digits = (String) entry.eGet(feature);
    if (digits != null && Locations.value(digits) > statements) {
      reporter.warning(
          Spans.of(entry, feature),
          "there is no statement " + digits + "; the program has " + statements);
    }
  }

  /** Plans never change a verdict, so a wrong one is only worth a warning. */
  private void checkPlan(Plan plan) {
    if (plan == null) {
      return;
    }
    reporter.recorder().restricted(plan, Literals.PLAN__CUT_OFF, CUT_OFFS);
    reporter.recorder().restricted(plan, Literals.PLAN__TACTICS, TACTICS);
    if (plan.getCutOff() != null && !CUT_OFFS.contains(plan.getCutOff())) {
      reporter.warning(
          Spans.of(plan, Literals.PLAN__CUT_OFF),
          Wording.unknown("cut-off", plan.getCutOff(), CUT_OFFS));
    }
    for (int i = 0; i < plan.getTactics().size(); i++) {
      String tactic = plan.getTactics().get(i);
      if (!TACTICS.contains(tactic)) {
        reporter.warning(
            Spans.of(plan, Literals.PLAN__TACTICS, i), Wording.unknown("tactic", tactic, TACTICS));
      }
    }
  }
}
