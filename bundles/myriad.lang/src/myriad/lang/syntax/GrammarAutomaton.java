package myriad.lang.syntax;

import static myriad.lang.parser.antlr.internal.InternalMyriadParser.RULE_NUMBER;
import static myriad.lang.parser.antlr.internal.InternalMyriadParser.RULE_STRING;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.lang.parser.antlr.internal.InternalMyriadParser;
import myriad.lang.source.Dialect;
import org.antlr.runtime.Token;
import org.eclipse.xtext.AbstractElement;
import org.eclipse.xtext.AbstractRule;
import org.eclipse.xtext.Alternatives;
import org.eclipse.xtext.Assignment;
import org.eclipse.xtext.Grammar;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.Group;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.RuleCall;
import org.eclipse.xtext.TerminalRule;

/**
 * The grammar as a recursive transition network. The generated parser only accepts or rejects a
 * text; a {@link Prefix} walks this network to find the tokens that could come next.
 */
final class GrammarAutomaton {
  /** A state in a rule. It reads a token, calls a rule, or is an epsilon transition. */
  static final class Step {
    private final List<Step> next = new ArrayList<>();
    private Terminal terminal;
    private Step callee;
    private boolean decisive;
    private int distance = Integer.MAX_VALUE / 4;

    /** The successor states. There are none at the end of a rule. */
    List<Step> next() {
      return next;
    }

    Optional<Terminal> terminal() {
      return Optional.ofNullable(terminal);
    }

    Optional<Step> callee() {
      return Optional.ofNullable(callee);
    }

    /**
     * Whether its token completes a syntactic predicate, which rules out the other alternatives.
     */
    boolean isDecisive() {
      return decisive;
    }

    /** The fewest tokens from here to the end of the rule. */
    int distance() {
      return distance;
    }
  }

  /** A type of token, and a text that such a token may have. */
  record Terminal(int type, String text) {}

  /** A dummy name that no text contains, so it resolves to nothing and clashes with nothing. */
  private static final String NO_NAME = "?";

  private final Grammar grammar;
  private final List<Step> steps = new ArrayList<>();
  private final Map<AbstractRule, Step> rules = new HashMap<>();
  private final Step endOfRule = step();
  private final Step endOfText = step(endOfRule);

  GrammarAutomaton(Grammar grammar) {
    this.grammar = grammar;
    endOfText.terminal = new Terminal(Token.EOF, "");
    GrammarUtil.allParserRules(grammar).forEach(rule -> rules.put(rule, step()));
    rules.forEach((rule, entry) -> entry.next.add(repeated(rule.getAlternatives(), endOfRule)));
    measureDistances();
  }

  /** The empty prefix of a dialect. */
  Prefix start(Dialect dialect) {
    return Prefix.of(
        rules.get(GrammarUtil.findRuleForName(grammar, dialect.entryRule())), endOfText);
  }

  private Step repeated(AbstractElement element, Step next) {
    Step after = GrammarUtil.isMultipleCardinality(element) ? step() : next;
    int made = steps.size();
    Step first = once(element, after);
    if (element.isPredicated()) {
      steps.subList(made, steps.size()).forEach(step -> step.decisive |= step.next.contains(after));
    }
    if (after != next) {
      after.next.addAll(List.of(first, next));
    }
    return GrammarUtil.isOptionalCardinality(element) ? step(first, next) : first;
  }

  private Step once(AbstractElement element, Step next) {
    if (element instanceof Group group) {
      Step first = next;
      for (int i = group.getElements().size() - 1; i >= 0; i--) {
        first = repeated(group.getElements().get(i), first);
      }
      return first;
    }
    if (element instanceof Alternatives choice) {
      return step(
          choice.getElements().stream().map(way -> repeated(way, next)).toArray(Step[]::new));
    }
    if (element instanceof Assignment assignment) {
      return repeated(assignment.getTerminal(), next);
    }
    if (element instanceof Keyword keyword) {
      return reading(Tokens.typeOf(keyword.getValue()), keyword.getValue(), next);
    }
    return element instanceof RuleCall call ? calling(call.getRule(), next) : next;
  }

  private Step calling(AbstractRule rule, Step next) {
    if (rule instanceof TerminalRule) {
      int type = Arrays.asList(InternalMyriadParser.tokenNames).indexOf("RULE_" + rule.getName());
      return reading(
          type, type == RULE_NUMBER ? "0" : type == RULE_STRING ? "\"?\"" : NO_NAME, next);
    }
    Step call = step(next);
    call.callee = rules.get(rule);
    return call;
  }

  private Step reading(int type, String text, Step next) {
    Step read = step(next);
    read.terminal = new Terminal(type, text);
    return read;
  }

  private Step step(Step... next) {
    Step step = new Step();
    step.next.addAll(List.of(next));
    steps.add(step);
    return step;
  }

  private void measureDistances() {
    endOfRule.distance = 0;
    for (boolean shorter = true; shorter; ) {
      shorter = false;
      for (Step step : steps) {
        int own = step.callee != null ? step.callee.distance : step.terminal != null ? 1 : 0;
        for (Step next : step.next) {
          shorter |= own + next.distance < step.distance;
          step.distance = Math.min(step.distance, own + next.distance);
        }
      }
    }
  }
}
