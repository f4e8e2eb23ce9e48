package myriad.engine.search;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import myriad.engine.analysis.Footprint;
import myriad.engine.result.Property;
import myriad.engine.system.Action;
import myriad.engine.system.Clause;
import myriad.engine.system.Construct;
import myriad.engine.system.Span;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Constructs;
import myriad.engine.task.Invariant;
import myriad.engine.task.Task;
import myriad.engine.task.Threads;
import myriad.logic.Domains;
import myriad.logic.Evaluator;
import myriad.logic.Field;
import myriad.logic.Instances;
import myriad.logic.Op;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Terms;

/**
 * An instance of a parametrized program: one number of threads, and the claims for that number. Its
 * data may still be unbounded.
 */
public final class FiniteInstance {
  /** One clause of an invariant. */
  public record Claim(Property property, Clause clause, Instances instances) {

    /** Whether it can speak of cells or records that no variable reaches. */
    boolean rangesOverAddresses() {
      return Terms.has(clause.formula(), Footprint::isAnyAddress);
    }
  }

  private final TransitionSystem system;
  private final Threads ofFaults;
  private final int threads;
  private final int largest;
  private final boolean ordered;
  private final List<Claim> claims = new ArrayList<>();
  private final Map<Integer, List<Step>> stepsByStatement = new HashMap<>();

  public FiniteInstance(
      TransitionSystem system, List<Invariant> invariants, Threads ofFaults, int threads) {
    this(system, invariants, ofFaults, threads, 0);
  }

  /** One for which every integer up to some magnitude is worth trying. */
  FiniteInstance(
      TransitionSystem system,
      List<Invariant> invariants,
      Threads ofFaults,
      int threads,
      int largest) {
    this.largest = largest;
    this.system = system;
    this.ofFaults = ofFaults;
    this.threads = threads;
    this.ordered = Constructs.of(system, invariants).has(Construct.ORDER);
    for (Invariant invariant : invariants) {
      if (invariant.threads().allows(threads)) {
        for (Clause clause : invariant.clauses()) {
          claims.add(new Claim(Property.of(invariant), clause, new Instances(clause.formula())));
        }
      }
    }
    for (Step step : system.steps()) {
      stepsByStatement.computeIfAbsent(step.statement(), none -> new ArrayList<>()).add(step);
    }
  }

  /** The instance that claims nothing, but reads what some formulas read. */
  static FiniteInstance observing(Task task, List<Term> formulas, int threads) {
    return new FiniteInstance(
        task.system(), List.of(observer(task, formulas)), task.threads(), threads);
  }

  /**
   * A tautology that reads what some formulas read, so that the reductions keep those variables.
   */
  public static Invariant observer(Task task, List<Term> formulas) {
    Span span = task.system().span();
    List<Clause> clauses =
        formulas.stream()
            .map(it -> new Clause(Terms.apply(Op.OR, it, Terms.not(it)), span))
            .toList();
    return new Invariant("", span, clauses, Invariant.Role.GOAL, task.threads());
  }

  public TransitionSystem system() {
    return system;
  }

  public int threads() {
    return threads;
  }

  /** Whether anything reads the order of the threads. */
  boolean isOrdered() {
    return ordered;
  }

  public List<Claim> claims() {
    return claims;
  }

  public List<Step> stepsAt(int statement) {
    return stepsByStatement.getOrDefault(statement, List.of());
  }

  /** All that a run could violate. */
  Set<Property> properties() {
    Set<Property> properties = new HashSet<>();
    claims.forEach(claim -> properties.add(claim.property()));
    for (Action action : actions()) {
      if (action instanceof Action.Check check) {
        propertyOf(check).ifPresent(properties::add);
      }
    }
    if (!system.initialChecks().isEmpty() && ofFaults.allows(threads)) {
      properties.add(noFault());
    }
    return properties;
  }

  /** The initial value that is undefined or out of range in a state, so that no run leaves it. */
  public Optional<Span> wrongValueIn(State start) {
    Evaluator evaluator = new Evaluator(start, Map.of());
    return system.initialChecks().stream()
        .filter(check -> !evaluator.holds(check.formula()))
        .map(Clause::span)
        .findFirst();
  }

  /** The property that a false check violates, if it is claimed for this number of threads. */
  public Optional<Property> propertyOf(Action.Check check) {
    if (!ofFaults.allows(threads)) {
      return Optional.empty();
    }
    return Optional.of(Property.of(check, system.span(), ofFaults));
  }

  public Property noFault() {
    return Property.noFault(system.span(), ofFaults);
  }

  /** The integers that the program and the claims mention. */
  Set<BigInteger> numerals() {
    Set<BigInteger> numerals = new TreeSet<>();
    for (int number = 1; number <= largest; number++) {
      numerals.addAll(List.of(BigInteger.valueOf(number), BigInteger.valueOf(-number)));
    }
    for (Term term : terms()) {
      numerals.addAll(Domains.numerals(term));
    }
    for (Clause clause : system.initial()) {
      numerals.addAll(Domains.numerals(clause.formula()));
    }
    return numerals;
  }

  /** The fields that the program and the claims mention. */
  Set<Field> fields() {
    Set<Field> fields = new HashSet<>();
    for (Term term : terms()) {
      Terms.visit(
          term,
          part -> {
            if (part instanceof Term.Get get) {
              fields.add(get.field());
            }
          });
    }
    return fields;
  }

  boolean readsHashCodes() {
    return terms().stream().anyMatch(Domains::readsHashCodes);
  }

  /** The terms that the steps evaluate. */
  List<Term> stepTerms() {
    List<Term> terms = new ArrayList<>();
    for (Action action : actions()) {
      terms.addAll(action.terms());
    }
    return terms;
  }

  private List<Term> terms() {
    List<Term> terms = stepTerms();
    for (Claim claim : claims) {
      terms.add(claim.clause().formula());
    }
    return terms;
  }

  List<Action> actions() {
    return Step.actionsOf(system.steps());
  }
}
