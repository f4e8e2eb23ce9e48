package myriad.logic;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Searches a state for a falsifying instance of a formula whose free logical variables are
 * implicitly universal. A variable of sort tid ranges over the threads, and any other over its
 * {@link Domains domain}.
 */
public final class Instances {
  private static final int MOST_INSTANCES = 100_000;

  private final Term formula;
  private final List<Variable> variables = new ArrayList<>();
  private final Set<BigInteger> numerals;
  private final boolean readsHashCodes;

  /** Prepares a formula to be tried in many states. */
  public Instances(Term formula) {
    this.formula = formula;
    variables.addAll(Terms.parameters(formula));
    numerals = Domains.numerals(formula);
    readsHashCodes = Domains.readsHashCodes(formula);
  }

  /** Values of the formula's logical variables for which it is false, if any are found. */
  public static Optional<Map<Variable, Value>> falsifying(Term formula, State state) {
    return new Instances(formula).falsifying(state);
  }

  /** Values of the formula's logical variables for which it is false, if any are found. */
  public Optional<Map<Variable, Value>> falsifying(State state) {
    Product<Value> instances = instances(domains(state));
    Map<Variable, Value> bindings = new HashMap<>();
    Evaluator evaluator = new Evaluator(state, bindings);
    for (int index = 0; index < Math.min(instances.size(), MOST_INSTANCES); index++) {
      Interrupts.check();
      List<Value> values = instances.get(index);
      for (int place = 0; place < values.size(); place++) {
        bindings.put(variables.get(place), values.get(place));
      }
      if (!evaluator.holds(formula)) {
        return Optional.of(Map.copyOf(bindings));
      }
    }
    return Optional.empty();
  }

  /** Whether {@link #falsifying} tries the whole domain of every variable in this state. */
  public static boolean canTryAll(Term formula, State state) {
    Instances prepared = new Instances(formula);
    Domains domains = prepared.domains(state);
    for (Variable variable : prepared.variables) {
      if (domains.all(variable.sort()).isEmpty()) {
        return false;
      }
    }
    return prepared.instances(domains).size() <= MOST_INSTANCES;
  }

  private Product<Value> instances(Domains domains) {
    List<List<Value>> ranges = new ArrayList<>(variables.size());
    for (Variable variable : variables) {
      List<Value> range = new ArrayList<>(domains.some(variable));
      range.remove(Value.NO_THREAD);
      ranges.add(range);
    }
    return new Product<>(ranges);
  }

  private Domains domains(State state) {
    if (!readsHashCodes) {
      return new Domains(state, numerals);
    }
    Set<BigInteger> mentioned = new HashSet<>(numerals);
    mentioned.addAll(state.universe().hashCodes());
    return new Domains(state, mentioned);
  }
}
