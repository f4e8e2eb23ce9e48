package myriad.engine.search;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import myriad.engine.execution.States;
import myriad.engine.search.Schedule.Attempt;
import myriad.engine.system.Action;
import myriad.engine.system.Step;
import myriad.logic.Domains;
import myriad.logic.Product;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * Enumerates the steps that a thread can attempt in a state, with values for their nondeterministic
 * choices.
 */
public final class Attempts {
  private static final int MOST_CHOICES_PER_STEP = 4096;
  private static final List<Map<Variable, Value>> NONE = List.of(Map.of());

  private final FiniteInstance instance;
  private final Set<BigInteger> numerals;
  private final Set<Step> choosing = Collections.newSetFromMap(new IdentityHashMap<>());

  public Attempts(FiniteInstance instance) {
    this.instance = instance;
    this.numerals = instance.numerals();
    for (Step step : instance.system().steps()) {
      for (Action action : step.actions()) {
        if (action instanceof Action.Choice) {
          choosing.add(step);
        }
      }
    }
  }

  public List<Attempt> of(Value.Tid thread, State state) {
    List<Attempt> attempts = new ArrayList<>();
    for (Step step : instance.stepsAt(state.location(thread))) {
      for (Map<Variable, Value> choices : choosing.contains(step) ? choices(step, state) : NONE) {
        attempts.add(new Attempt(thread, step, choices));
      }
    }
    return attempts;
  }

  private List<Map<Variable, Value>> choices(Step step, State state) {
    List<Variable> variables = new ArrayList<>();
    List<List<Value>> ranges = new ArrayList<>();
    Map<Sort, Integer> allocations = new HashMap<>();
    for (Action action : step.actions()) {
      if (action instanceof Action.Choose choose) {
        variables.add(choose.variable());
        ranges.add(new Domains(state, numerals).some(choose.variable()));
      } else if (action instanceof Action.Allocate allocate) {
        variables.add(allocate.variable());
        Sort sort = allocate.variable().sort();
        ranges.add(
            List.of(freshAddress(state, sort, allocations.merge(sort, 1, Integer::sum) - 1)));
      }
    }
    List<Map<Variable, Value>> choices = new ArrayList<>();
    Product<Value> picks = new Product<>(ranges);
    for (List<Value> values : picks.subList(0, Math.min(picks.size(), MOST_CHOICES_PER_STEP))) {
      Map<Variable, Value> choice = new HashMap<>();
      for (int place = 0; place < values.size(); place++) {
        choice.put(variables.get(place), values.get(place));
      }
      choices.add(Map.copyOf(choice));
    }
    return choices;
  }

  /** Fresh addresses are all alike, so each allocation of a step just takes the next one. */
  private static Value freshAddress(State state, Sort sort, int taken) {
    List<Value.Addr> fresh = States.freshAddresses(state, sort);
    int last = fresh.size() - 1;
    return taken <= last
        ? fresh.get(taken)
        : new Value.Addr(fresh.get(last).index() + taken - last);
  }
}
