package myriad.engine.doubts;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import myriad.engine.program.Compiler;
import myriad.engine.result.Inferred;
import myriad.engine.result.Warning;
import myriad.engine.symbolic.Readiness;
import myriad.engine.system.Action;
import myriad.engine.system.Clause;
import myriad.engine.system.Processes;
import myriad.engine.system.Span;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Invariant;
import myriad.engine.task.Ltl;
import myriad.engine.task.Task;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * The candidates for dead code and vacuity: each statement, rule and premise of an implication. For
 * each there is the conjectured invariant that it is never reached, enabled or true.
 */
final class Suspects {
  private static final String NO_PREMISE =
      "the left side of this implication can never hold, so it claims nothing";
  private static final String NO_PREMISE_OF_A_PART =
      "the left side of an implication in this formula can never hold";

  private final Task task;
  private final TransitionSystem system;
  private final Map<Term, Invariant> conjectures = new LinkedHashMap<>();
  private final Map<Integer, Invariant> statements = new TreeMap<>();
  private final Map<Invariant, List<Warning>> others = new LinkedHashMap<>();

  Suspects(Task task) {
    this.task = task;
    this.system = task.system();
    Map<Span, List<Step>> rules = new LinkedHashMap<>();
    for (Step step : system.steps()) {
      if (system.isNet() || !step.span().equals(system.statements().get(step.statement() - 1))) {
        rules.computeIfAbsent(step.span(), key -> new ArrayList<>()).add(step);
      }
    }
    for (int number = 1; !system.isNet() && number <= system.statements().size(); number++) {
      statements.put(number, never(new Term.At(Terms.ME, number, number)));
    }
    rules.forEach(this::addRule);
    for (Invariant invariant : task.invariants()) {
      // That all threads never wait is just what freedom from deadlock may say. Inference may have
      // no other way
      // to say that a premise is false.
      if (invariant.role() != Invariant.Role.CANDIDATE
          && !invariant.name().equals(Invariant.DEADLOCK_FREE)
          && !Inferred.isName(invariant.name())) {
        invariant.clauses().forEach(clause -> addPremises(clause.formula(), clause.span()));
      }
    }
    task.temporal().forEach(property -> addPremises(property.formula(), property.formulaSpan()));
    addHelpers();
  }

  /** All conjectures, those that may only help to prove the others included. */
  List<Invariant> conjectures() {
    return List.copyOf(conjectures.values());
  }

  static Term formulaOf(Invariant conjecture) {
    return conjecture.clauses().get(0).formula();
  }

  /** Whether a conjecture is worth a warning if it is true. */
  boolean matters(Invariant conjecture) {
    return others.containsKey(conjecture) || statements.containsValue(conjecture);
  }

  /** The warnings for the conjectures that are proved. Of dead code, only the start gets one. */
  List<Warning> warnings(Set<Invariant> proved) {
    Set<Warning> warnings = new LinkedHashSet<>();
    statements.forEach(
        (number, conjecture) -> {
          if (proved.contains(conjecture)
              && !(number > 1 && proved.contains(statements.get(number - 1)))
              && !isMeantToBeDead(number)
              && !hasLiveCopy(number, proved)) {
            Span span = system.statements().get(number - 1);
            warnings.add(new Warning(span, "no run reaches this statement"));
          }
        });
    others.forEach(
        (conjecture, its) -> warnings.addAll(proved.contains(conjecture) ? its : List.of()));
    return List.copyOf(warnings);
  }

  /** A statement of Java has several steps, and a copy of each for every call. */
  private boolean hasLiveCopy(int statement, Set<Invariant> proved) {
    Span span = system.statements().get(statement - 1);
    return statements.entrySet().stream()
        .anyMatch(
            it ->
                system.statements().get(it.getKey() - 1).equals(span)
                    && !proved.contains(it.getValue()));
  }

  /**
   * Whether a statement is meant to be dead: {@code assert false}, or the return that LEAP wants at
   * the end of an endless main.
   */
  private boolean isMeantToBeDead(int statement) {
    List<Action> actions =
        system.steps().stream()
            .filter(step -> step.statement() == statement)
            .flatMap(step -> step.actions().stream())
            .toList();
    if (actions.isEmpty()) {
      return system.statements().get(statement - 1).text().startsWith("return")
          && system.procedures().stream()
              .anyMatch(it -> it.name().equals(Compiler.MAIN) && it.last() == statement);
    }
    return actions.get(0) instanceof Action.Check check && Terms.is(check.condition(), Op.FALSE);
  }

  private void addRule(Span name, List<Step> ways) {
    int statement = ways.get(0).statement();
    Term there = system.isNet() ? Terms.TRUE : new Term.At(Terms.ME, statement, statement);
    Readiness.ofAny(ways)
        .ifPresent(guard -> suspect(Terms.and(there, guard), name, "this rule can never fire"));
  }

  private void addPremises(Term formula, Span span) {
    Set<List<Term>> parts =
        Terms.conjuncts(formula).stream()
            .map(Suspects::premises)
            .collect(Collectors.toCollection(LinkedHashSet::new));
    String message = parts.size() == 1 ? NO_PREMISE : NO_PREMISE_OF_A_PART;
    parts.forEach(premises -> premises.forEach(it -> suspect(it, span, message)));
  }

  /** What must be possible for a conjunct to claim anything. */
  private static List<Term> premises(Term conjunct) {
    List<Term> premises = new ArrayList<>();
    Term conclusion = conjunct;
    for (; Terms.is(conclusion, Op.IMPLIES); conclusion = conclusion.operands().get(1)) {
      Term premise = conclusion.operands().get(0);
      premises.addAll(Terms.is(premise, Op.AND) ? premise.operands() : List.of(premise));
    }
    if (premises.isEmpty() || Terms.is(conclusion, Op.FALSE)) {
      return List.of();
    }
    return equatesThreads(conclusion)
        ? premises
        : List.of(Terms.and(premises.toArray(Term[]::new)));
  }

  /** Such a claim says that its premises never hold together, so each is looked at alone. */
  private static boolean equatesThreads(Term conclusion) {
    return Terms.is(conclusion, Op.EQUAL)
        && conclusion.operands().stream()
            .allMatch(it -> it instanceof Term.Named && it.sort() == Sort.TID);
  }

  /** An implication is written as "not (premise and not conclusion)". */
  private void addPremises(Ltl formula, Span span) {
    if (formula instanceof Ltl.Atom atom) {
      addPremises(atom.formula(), span);
      return;
    }
    if (formula instanceof Ltl.Not not
        && not.operand() instanceof Ltl.And both
        && both.operands().size() == 2
        && both.operands().get(0) instanceof Ltl.Atom premise
        && both.operands().get(1) instanceof Ltl.Not conclusion) {
      suspect(
          premise.formula(),
          span,
          "the left side of an implication in this property can never hold");
      addPremises(conclusion.operand(), span);
    } else if (formula instanceof Ltl.And all) {
      all.operands().forEach(operand -> addPremises(operand, span));
    } else {
      formula.underAlways().ifPresent(operand -> addPremises(operand, span));
    }
  }

  /** That a variable keeps its initial value, or that a condition is never met anywhere. */
  private void addHelpers() {
    Set<Variable> assigned = system.assigned();
    for (Clause clause : system.initial()) {
      Set<Variable> read = Terms.variables(clause.formula());
      if (!Collections.disjoint(read, assigned)
          && Collections.disjoint(
              read, Set.of(Variable.LOCATION, Variable.HEAP, Processes.LETTER))) {
        conjecture(Processes.ofMe(clause.formula()));
      }
    }
    for (Step step : system.steps()) {
      if (!system.isNet()
          && !step.actions().isEmpty()
          && step.actions().get(0) instanceof Action.Require guard
          && !Terms.variables(guard.condition()).contains(Variable.HEAP)) {
        never(guard.condition());
      }
    }
  }

  private void suspect(Term formula, Span span, String message) {
    others
        .computeIfAbsent(never(formula), key -> new ArrayList<>())
        .add(new Warning(span, message));
  }

  private Invariant never(Term formula) {
    return conjecture(Terms.not(formula));
  }

  /** The dot keeps the name apart from those in source text. */
  private Invariant conjecture(Term formula) {
    String name = "conjecture." + conjectures.size();
    List<Clause> clauses = List.of(new Clause(formula, system.span()));
    return conjectures.computeIfAbsent(
        formula,
        key ->
            new Invariant(name, system.span(), clauses, Invariant.Role.CANDIDATE, task.threads()));
  }
}
