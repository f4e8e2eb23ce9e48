package myriad.lang.lowering;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import myriad.lang.model.Citation;
import myriad.lang.model.ProofRule;
import myriad.lang.model.RuleCase;

/**
 * The goals and supports that the rules of a run name. Citing an item counts as citing its whole
 * invariant.
 */
final class ProofGraph {
  private final List<ProofRule> rules;
  private final Set<String> concurrent = new HashSet<>();
  private final Set<String> sequential = new HashSet<>();
  private final Set<String> named = new HashSet<>();

  /** The graph of some rules. It also names the facts of a diagram's support file. */
  ProofGraph(List<ProofRule> rules, List<Citation> facts) {
    this.rules = rules;
    for (Citation fact : facts) {
      named.add(fact.getInvariant());
    }
    for (ProofRule rule : rules) {
      String goal = rule.getGoal().getInvariant();
      (rule.isSequential() ? sequential : concurrent).add(goal);
      named.add(goal);
      for (Citation support : supports(rule)) {
        named.add(support.getInvariant());
      }
    }
  }

  static List<Citation> supports(ProofRule rule) {
    List<Citation> supports = new ArrayList<>(rule.getSupports());
    for (RuleCase entry : rule.getCases()) {
      supports.addAll(entry.getSupports());
    }
    return supports;
  }

  List<ProofRule> rules() {
    return rules;
  }

  /** Without rules, every invariant is a goal. */
  boolean hasGoal(String invariant) {
    return rules.isEmpty() || named.contains(invariant);
  }

  boolean isConcurrentGoal(String invariant) {
    return concurrent.contains(invariant);
  }

  boolean isSequentialGoal(String invariant) {
    return sequential.contains(invariant);
  }

  /** Whether the whole run is about one thread. */
  boolean isSequential() {
    return concurrent.isEmpty() && !sequential.isEmpty();
  }
}
