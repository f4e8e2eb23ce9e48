package myriad.engine.nets;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import myriad.engine.analysis.Linear;
import myriad.engine.analysis.LinearReader;
import myriad.engine.method.Objection;
import myriad.engine.system.Action;
import myriad.engine.system.Clause;
import myriad.engine.system.Span;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Invariant;
import myriad.logic.Op;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/** Translates a transition system to a {@link Net}, and its invariants to target boxes. */
final class NetReader implements LinearReader<Integer> {

  /** The net says something that boxes and sums cannot. */
  static final class NotLinearException extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private final Span span;

    NotLinearException(Span span, String message) {
      super(message);
      this.span = span;
    }

    Objection objection() {
      return new Objection(span, getMessage());
    }
  }

  private static final long LARGEST = 1_000_000_000L;
  private static final int MOST_CASES = 100_000;

  private final Span span;

  /** What each variable holds so far, in terms of the places before the step. */
  private final Map<Variable, Linear<Integer>> assigned = new HashMap<>();

  private final Map<Variable, Integer> numbers;

  private NetReader(Map<Variable, Integer> numbers, Span span) {
    this.numbers = numbers;
    this.span = span;
  }

  static Net net(TransitionSystem system) {
    List<Variable> places =
        system.globals().stream().filter(global -> !global.equals(Variable.HEAP)).toList();
    Map<Variable, Integer> numbers = numbered(places);
    List<Box> initial = List.of(Box.everything());
    for (Clause clause : system.initial()) {
      initial = new NetReader(numbers, clause.span()).where(initial, clause.formula(), true);
    }
    List<FiringRule> rules = new ArrayList<>();
    Map<Linear<Integer>, Linear<Integer>> shared = new HashMap<>();
    for (Step step : system.steps()) {
      rules.addAll(new NetReader(numbers, step.span()).rules(step, shared));
    }
    return Net.of(places, initial, rules);
  }

  /** The markings at which an invariant is false. */
  static List<Box> target(Net net, Invariant invariant) {
    Map<Variable, Integer> numbers = numbered(net.places());
    List<Box> target = new ArrayList<>();
    for (Clause clause : invariant.clauses()) {
      target.addAll(
          new NetReader(numbers, clause.span())
              .where(List.of(Box.everything()), clause.formula(), false));
    }
    return target;
  }

  private static Map<Variable, Integer> numbered(List<Variable> places) {
    Map<Variable, Integer> numbers = new HashMap<>();
    places.forEach(place -> numbers.put(place, numbers.size()));
    return numbers;
  }

  /** Equal updates are shared, since a generated net repeats them many times. */
  private List<FiringRule> rules(Step step, Map<Linear<Integer>, Linear<Integer>> shared) {
    List<Box> guards = List.of(Box.everything());
    SortedMap<Integer, Linear<Integer>> updates = new TreeMap<>();
    for (Action action : step.actions()) {
      guards = action.accept(new RuleReader(guards));
    }
    assigned.forEach(
        (variable, sum) -> {
          Integer place = numbers.get(variable);
          if (place != null && !sum.equals(Linear.variable(place))) {
            updates.put(place, shared.computeIfAbsent(sum, it -> it));
          }
        });
    return guards.stream().map(guard -> new FiringRule(step, guard, updates)).toList();
  }

  /** Notes what an action assigns, and gives the markings from which a rule gets past it. */
  private final class RuleReader implements Action.Visitor<List<Box>> {
    private final List<Box> guards;

    RuleReader(List<Box> guards) {
      this.guards = guards;
    }

    @Override
    public List<Box> require(Action.Require require) {
      return where(guards, require.condition(), true);
    }

    @Override
    public List<Box> assign(Action.Assign assign) {
      Linear<Integer> value = sum(assign.value());
      if (!value.isRising()) {
        throw refusal(
            "views handle a rule that adds up places, but not one that subtracts a place");
      }
      assigned.put(assign.variable(), value);
      return guards;
    }

    @Override
    public List<Box> check(Action.Check check) {
      throw notARule();
    }

    @Override
    public List<Box> choose(Action.Choose choose) {
      throw notARule();
    }

    @Override
    public List<Box> allocate(Action.Allocate allocate) {
      throw notARule();
    }

    @Override
    public List<Box> broadcast(Action.Broadcast broadcast) {
      throw notARule();
    }

    private NotLinearException notARule() {
      return refusal("in a net, views handle only rules that compare and add up places");
    }
  }

  /** The parts of some boxes where a formula has this truth value. */
  private List<Box> where(List<Box> boxes, Term formula, boolean truth) {
    if (!(formula instanceof Term.Apply apply)) {
      throw notAComparison();
    }
    List<Term> parts = apply.operands();
    return switch (apply.op()) {
      case TRUE -> truth ? boxes : List.of();
      case FALSE -> truth ? List.of() : boxes;
      case NOT -> where(boxes, parts.get(0), !truth);
      case AND -> truth ? whereAll(boxes, parts, true) : whereAny(boxes, parts, false);
      case OR -> truth ? whereAny(boxes, parts, true) : whereAll(boxes, parts, false);
      case IMPLIES ->
          where(boxes, Terms.apply(Op.OR, Terms.not(parts.get(0)), parts.get(1)), truth);
      default -> compared(boxes, apply, truth);
    };
  }

  private List<Box> whereAll(List<Box> boxes, List<Term> formulas, boolean truth) {
    List<Box> rest = boxes;
    for (Term formula : formulas) {
      rest = where(rest, formula, truth);
    }
    return rest;
  }

  private List<Box> whereAny(List<Box> boxes, List<Term> formulas, boolean truth) {
    List<Box> cases = new ArrayList<>();
    for (Term formula : formulas) {
      cases.addAll(where(boxes, formula, truth));
    }
    return limited(cases);
  }

  private List<Box> compared(List<Box> boxes, Term.Apply comparison, boolean truth) {
    Op op = comparison.op();
    if (!List.of(Op.LESS, Op.LESS_EQUAL, Op.EQUAL, Op.NOT_EQUAL).contains(op)) {
      throw notAComparison();
    }
    try {
      Linear<Integer> excess =
          sum(comparison.operands().get(0)).minus(sum(comparison.operands().get(1)));
      if (op == Op.LESS || op == Op.LESS_EQUAL) {
        Linear<Integer> atMostZero = excess.plus(op == Op.LESS ? 1 : 0);
        return truth ? atLeast(boxes, atMostZero.negated(), 0) : atLeast(boxes, atMostZero, 1);
      }
      if (truth == (op == Op.EQUAL)) {
        return new Band(excess.isRising() ? excess : rising(excess.negated()), 0, 0).cut(boxes);
      }
      List<Box> cases = new ArrayList<>(atLeast(boxes, excess, 1));
      cases.addAll(atLeast(boxes, excess.negated(), 1));
      return limited(cases);
    } catch (ArithmeticException e) {
      throw tooManyCases();
    }
  }

  private List<Box> atLeast(List<Box> boxes, Linear<Integer> sum, long bound) {
    return (sum.isRising() ? new Band(sum, bound, Box.ANY) : atMost(rising(sum.negated()), -bound))
        .cut(boxes);
  }

  private static Band atMost(Linear<Integer> rising, long bound) {
    return new Band(rising, Math.min(rising.constant().longValueExact(), bound), bound);
  }

  private Linear<Integer> rising(Linear<Integer> sum) {
    if (!sum.isRising()) {
      throw refusal("views compare a sum of places with a number, but not one place with another");
    }
    return sum;
  }

  private Linear<Integer> sum(Term term) {
    return read(term).orElseThrow(() -> refusal("views do not handle a product of places"));
  }

  @Override
  public Optional<Linear<Integer>> bounded(Linear<Integer> sum) {
    if (!sum.isWithin(LARGEST, LARGEST)) {
      throw refusal("views handle the numbers of a net up to " + LARGEST);
    }
    return Optional.of(sum);
  }

  @Override
  public Optional<Linear<Integer>> atom(Term term) {
    if (term instanceof Term.Named named && assigned.containsKey(named.variable())) {
      return Optional.of(assigned.get(named.variable()));
    }
    if (term instanceof Term.Named named && numbers.containsKey(named.variable())) {
      return Optional.of(Linear.variable(numbers.get(named.variable())));
    }
    throw notAComparison();
  }

  private List<Box> limited(List<Box> cases) {
    if (cases.size() > MOST_CASES) {
      throw tooManyCases();
    }
    return cases;
  }

  private NotLinearException tooManyCases() {
    return refusal("this condition has more than " + MOST_CASES + " cases, too many for views");
  }

  private NotLinearException notAComparison() {
    return refusal("in a net, views handle only comparisons of sums of places with numbers");
  }

  private NotLinearException refusal(String message) {
    return new NotLinearException(span, message);
  }
}
