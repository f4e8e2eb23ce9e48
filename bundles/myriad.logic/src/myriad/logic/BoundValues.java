package myriad.logic;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * A finite set of instances that decides a universal quantifier in a given state.
 *
 * <p>For an integer variable this needs one of two restrictions. Either the formula confines it to
 * a set or an interval, or it uses it only as an index and in comparisons. In that case all
 * integers far from those that the state and the formula mention behave alike.
 */
public final class BoundValues {
  private static final int MOST_INTEGERS = 100_000;
  private static final Set<Op> COMPARISONS = Set.of(Op.EQUAL, Op.NOT_EQUAL, Op.LESS, Op.LESS_EQUAL);

  private final Term.ForAll formula;
  private final Term variable;

  /** The variable, and those that are bound inside, once for each binder. */
  private final List<Variable> bound = new ArrayList<>();

  /** The variable, and the inner ones that comparisons tie to it. Their uses count as its own. */
  private final Set<Term> tied = new HashSet<>();

  /** Atoms that hold wherever the body is false. */
  private final List<Term> guards = new ArrayList<>();

  BoundValues(Term.ForAll formula) {
    this.formula = formula;
    this.variable = Terms.own(formula.variable());
    Terms.visit(
        formula,
        part -> {
          if (part instanceof Term.Binder binder) {
            bound.add(binder.variable());
          }
        });
    collectGuards(formula.body(), false);
  }

  /** Whether the evaluator can decide a quantifier, given that it can decide those inside. */
  public static boolean areFew(Term.ForAll formula) {
    BoundValues values = new BoundValues(formula);
    Sort sort = formula.variable().sort();
    if (sort != Sort.INT) {
      return sort.isScalar() || values.set().isPresent();
    }
    return values.set().isPresent() || values.isInInterval() || values.isOnlyIndex();
  }

  Collection<Value> in(State state, Map<Variable, Value> bindings) {
    Evaluator evaluator = new Evaluator(state, bindings);
    Optional<Term> set = set();
    if (set.isPresent()) {
      return evaluator
          .value(set.get())
          .map(it -> ((Value.FiniteSet) it).members())
          .orElse(Set.of());
    } else if (variable.sort() == Sort.INT) {
      return isInInterval() ? interval(evaluator) : nearMentioned(state, bindings);
    } else if (variable.sort().isPointer()) {
      // All addresses beyond the universe are alike, so one fresh address stands for them.
      int last = state.universe().addresses();
      for (Value value : bindings.values()) {
        last = value instanceof Value.Addr address ? Math.max(last, address.index()) : last;
      }
      return IntStream.rangeClosed(0, last + 1).<Value>mapToObj(Value.Addr::new).toList();
    }
    return new Domains(state, List.of()).all(variable.sort()).orElseThrow();
  }

  private void collectGuards(Term term, boolean truth) {
    List<Term> operands = term.operands();
    if (Terms.is(term, Op.NOT)) {
      collectGuards(operands.get(0), !truth);
    } else if (Terms.is(term, truth ? Op.AND : Op.OR)) {
      operands.forEach(operand -> collectGuards(operand, truth));
    } else if (truth) {
      guards.add(term);
    } else if (Terms.is(term, Op.IMPLIES)) {
      collectGuards(operands.get(0), true);
      collectGuards(operands.get(1), false);
    } else if (term instanceof Term.ForAll inner && !inner.variable().equals(formula.variable())) {
      collectGuards(inner.body(), false);
    }
  }

  private boolean isFixed(Term term) {
    return Collections.disjoint(Terms.variables(term), bound);
  }

  private Optional<Term> set() {
    return guards.stream()
        .filter(guard -> Terms.is(guard, Op.MEMBER) && guard.operands().get(0).equals(variable))
        .map(guard -> guard.operands().get(1))
        .filter(this::isFixed)
        .findFirst();
  }

  private boolean isInInterval() {
    return limit(variable, 0, new HashSet<>()).isPresent()
        && limit(variable, 1, new HashSet<>()).isPresent();
  }

  /** A fixed term that is at most a variable, for side 0, or at least it, for side 1. */
  private Optional<Term> limit(Term of, int side, Set<Term> passed) {
    for (Term guard : guards) {
      boolean orders = Terms.is(guard, Op.LESS) || Terms.is(guard, Op.LESS_EQUAL);
      for (int at = 0; (orders || Terms.is(guard, Op.EQUAL)) && at < 2; at++) {
        Term other = guard.operands().get(at);
        if (guard.operands().get(1 - at).equals(of) && (at == side || !orders)) {
          Optional<Term> found =
              isFixed(other) || isAmbiguous(other) || !passed.add(other)
                  ? Optional.of(other).filter(this::isFixed)
                  : limit(other, side, passed);
          if (found.isPresent()) {
            return found;
          }
        }
      }
    }
    return Optional.empty();
  }

  /** Whether a term may mean one thing in one guard and another in the next. */
  private boolean isAmbiguous(Term term) {
    Set<Variable> free = Terms.variables(formula);
    return Terms.variables(term).stream()
        .anyMatch(it -> Collections.frequency(bound, it) + (free.contains(it) ? 1 : 0) > 1);
  }

  private List<Value> interval(Evaluator evaluator) {
    Optional<Value> low = evaluator.value(limit(variable, 0, new HashSet<>()).orElseThrow());
    Optional<Value> high = evaluator.value(limit(variable, 1, new HashSet<>()).orElseThrow());
    return low.isEmpty() || high.isEmpty()
        ? List.of()
        : between(((Value.Int) low.get()).value(), ((Value.Int) high.get()).value());
  }

  private static List<Value> between(BigInteger low, BigInteger high) {
    if (high.subtract(low).compareTo(BigInteger.valueOf(MOST_INTEGERS)) > 0) {
      throw new LimitExceededException(
          "a quantifier ranges over more than " + MOST_INTEGERS + " integers");
    }
    List<Value> values = new ArrayList<>();
    for (BigInteger next = low; next.compareTo(high) <= 0; next = next.add(BigInteger.ONE)) {
      values.add(new Value.Int(next));
    }
    return values;
  }

  private boolean isOnlyIndex() {
    tied.add(variable);
    for (int before = 0; before != tied.size(); ) {
      before = tied.size();
      Terms.visit(
          formula.body(),
          part -> {
            if (comparesVariable(part)) {
              part.operands().stream()
                  .filter(it -> isNearBound(it) && !isFixed(it))
                  .forEach(it -> tied.add(withoutOffset(it)));
            }
          });
    }
    return onlyIndexes(formula.body());
  }

  private boolean comparesVariable(Term term) {
    return term instanceof Term.Apply apply
        && COMPARISONS.contains(apply.op())
        && term.operands().stream().anyMatch(this::isNearVariable);
  }

  /** Whether the variable occurs only as a key, as a member, or in a plain comparison. */
  private boolean onlyIndexes(Term term) {
    List<Term> operands = term.operands();
    if (comparesVariable(term)) {
      return operands.stream().allMatch(it -> isFixed(it) || isNearBound(it) || isStored(it));
    }
    int key = Terms.is(term, Op.MEMBER) ? 0 : isEntry(term) ? 1 : -1;
    for (int i = 0; i < operands.size(); i++) {
      if (!(i == key ? isKey(operands.get(i)) : onlyIndexes(operands.get(i)))) {
        return false;
      }
    }
    return !tied.contains(term) && (key < 0 || !dependsOnOthers(operands.get(1 - key), term));
  }

  /** A set or map that is computed from a bound variable may mention integers that nothing has. */
  private boolean dependsOnOthers(Term container, Term use) {
    return !isFixed(container)
        && !isStored(container)
        && Terms.variables(use).stream()
            .filter(bound::contains)
            .anyMatch(it -> tied.contains(Terms.own(it)) || !it.sort().isScalar());
  }

  private static boolean isEntry(Term term) {
    return Terms.is(term, Op.SELECT) || Terms.is(term, Op.ITEM);
  }

  private boolean isKey(Term term) {
    return Terms.is(term, Op.RECORD)
        ? term.operands().stream().allMatch(this::isKey)
        : isNearVariable(term) || onlyIndexes(term);
  }

  /** Whether its value is one that the state or a binding holds. */
  private boolean isStored(Term term) {
    if (term instanceof Term.Get || isEntry(term)) {
      Term whole = term.operands().get(0);
      return (isFixed(whole) || isStored(whole)) && onlyIndexes(term);
    }
    return Rewriting.isVariable(term) && onlyIndexes(term);
  }

  private boolean isNearVariable(Term term) {
    return tied.contains(withoutOffset(term));
  }

  private boolean isNearBound(Term term) {
    return withoutOffset(term) instanceof Term.Named;
  }

  private static Term withoutOffset(Term term) {
    boolean shifts = Terms.is(term, Op.ADD) || Terms.is(term, Op.SUBTRACT);
    return shifts && term.operands().get(1) instanceof Term.Numeral ? term.operands().get(0) : term;
  }

  /** The most quantifiers over integers that lie one within the other. */
  private static int nesting(Term term) {
    int inside = term.operands().stream().mapToInt(BoundValues::nesting).max().orElse(0);
    return term instanceof Term.ForAll all && all.variable().sort() == Sort.INT
        ? inside + 1
        : inside;
  }

  private Set<Value> nearMentioned(State state, Map<Variable, Value> bindings) {
    Set<BigInteger> mentioned = new TreeSet<>(List.of(BigInteger.ZERO));
    Consumer<Value> note = value -> Domains.noteIntegers(value, mentioned);
    Contents.visit(state, note);
    bindings.values().forEach(value -> Contents.visit(value, note));
    Evaluator evaluator = new Evaluator(state, bindings);
    List<BigInteger> offsets = new ArrayList<>();
    Terms.visit(
        formula.body(),
        part -> {
          if (part.sort() != Sort.BOOL && isFixed(part)) {
            evaluator.value(part).ifPresent(value -> Contents.visit(value, note));
          } else if (withoutOffset(part) != part) {
            offsets.add(((Term.Numeral) part.operands().get(1)).value().abs());
          }
        });
    // Each nested quantifier doubles the distance that the formula can distinguish.
    BigInteger margin =
        offsets.stream().reduce(BigInteger.ONE, BigInteger::add).shiftLeft(nesting(formula) - 1);
    Set<Value> values = new LinkedHashSet<>();
    mentioned.forEach(it -> values.addAll(between(it.subtract(margin), it.add(margin))));
    return values;
  }
}
