package myriad.lang.spec;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import myriad.engine.program.NetProgram;
import myriad.lang.source.Wording;
import myriad.logic.Op;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * The semantics that MIST gives a rule. It first adds the constant of each update to the updated
 * counter. Then it moves all tokens of the other counters of the update into that one, update by
 * update.
 */
final class MistReading {
  private final Map<Variable, UpdateSum> updates = new LinkedHashMap<>();

  /** The lower and upper bounds that the guards give. */
  private final Map<Variable, Long> least = new HashMap<>();

  private final Map<Variable, Long> most = new HashMap<>();

  private MistReading(NetProgram.Rule rule) {
    rule.updates().forEach((counter, term) -> updates.put(counter, UpdateSum.of(term)));
    rule.guards().forEach(this::bound);
  }

  /** How MIST departs from what the rule says, if it accepts the rule and does. */
  static Optional<String> difference(NetProgram.Rule rule) {
    MistReading reading = new MistReading(rule);
    return reading.isRefused()
        ? Optional.empty()
        : reading.sequence().or(reading::otherValues).or(reading::earlySubtraction);
  }

  private void bound(Term guard) {
    List<Term> sides = guard.operands();
    if (Terms.is(guard, Op.AND)) {
      sides.forEach(this::bound);
    } else if (!sides.isEmpty()) {
      UpdateSum both = UpdateSum.of(sides.get(0)).plus(UpdateSum.of(sides.get(1)));
      boolean counterIsLeft = sides.get(0) instanceof Term.Named;
      if (counterIsLeft) {
        most.merge(both.counters().get(0), both.constant(), Math::min);
      }
      if (!counterIsLeft || Terms.is(guard, Op.EQUAL)) {
        least.merge(both.counters().get(0), both.constant(), Math::max);
      }
    }
  }

  private boolean isRefused() {
    return updates.values().stream()
        .anyMatch(sum -> sum.counters().isEmpty() && sum.constant() != 0);
  }

  /** The order of two transfers matters if one empties a counter that the other uses. */
  private Optional<String> sequence() {
    Set<Variable> emptied = new HashSet<>();
    for (Variable target : updates.keySet()) {
      for (Variable source : sources(target)) {
        if (!emptied.add(source) || !sources(source).isEmpty()) {
          return Optional.of(
              "makes the transfers that use "
                  + Wording.quoted(source.name())
                  + " one after another");
        }
      }
    }
    return Optional.empty();
  }

  private Optional<String> otherValues() {
    Map<Variable, Long> fixed = new HashMap<>(most);
    fixed.entrySet().removeIf(bound -> bound.getValue() != least(bound.getKey()));
    List<String> others = new ArrayList<>();
    values()
        .forEach(
            (counter, value) -> {
              if (!value.agreesWith(written(counter), fixed)) {
                others.add(counter.name() + "' = " + value.text());
              }
            });
    return others.isEmpty() ? Optional.empty() : Optional.of("sets " + String.join(", ", others));
  }

  /** The new value of each counter that the rule updates or empties. */
  private Map<Variable, UpdateSum> values() {
    Map<Variable, UpdateSum> values = new LinkedHashMap<>();
    for (Variable target : updates.keySet()) {
      UpdateSum value = beforeTransfers(target);
      for (Variable source : sources(target)) {
        value = value.plus(beforeTransfers(source));
      }
      values.put(target, value);
    }
    for (Variable target : updates.keySet()) {
      sources(target).forEach(source -> values.put(source, UpdateSum.of(0)));
    }
    return values;
  }

  /** The tokens that a transfer brings come too late to be subtracted. */
  private Optional<String> earlySubtraction() {
    for (Variable target : updates.keySet()) {
      long taken = -written(target).constant();
      if (!sources(target).isEmpty() && least(target) < taken) {
        return Optional.of(
            "subtracts before it transfers, and so needs " + target.name() + " >= " + taken);
      }
    }
    return Optional.empty();
  }

  private UpdateSum beforeTransfers(Variable counter) {
    return UpdateSum.of(counter).plus(UpdateSum.of(written(counter).constant()));
  }

  private Set<Variable> sources(Variable target) {
    Set<Variable> sources = new LinkedHashSet<>(written(target).counters());
    sources.remove(target);
    return sources;
  }

  private UpdateSum written(Variable counter) {
    return updates.getOrDefault(counter, UpdateSum.of(counter));
  }

  private long least(Variable counter) {
    return least.getOrDefault(counter, 0L);
  }
}
