package myriad.engine.inference.numeric;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.analysis.Linear;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Domains;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Subrange;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * Numbers the integer variables: the globals, the values that steps name, and then the locals of
 * each thread.
 */
public record Dimensions(
    List<Variable> globals, List<Variable> temporaries, List<Variable> locals) {
  public static Dimensions of(TransitionSystem system) {
    Stream<Variable> written =
        system.steps().stream()
            .flatMap(step -> step.actions().stream())
            .flatMap(action -> action.written().stream());
    return new Dimensions(
        numbers(system.globals().stream()),
        numbers(written.filter(each -> each.kind() == Variable.Kind.LOGICAL)),
        numbers(system.locals().stream()));
  }

  private static List<Variable> numbers(Stream<Variable> variables) {
    return variables
        .filter(each -> each.sort() == Sort.INT && !Domains.isControl(each))
        .filter(each -> each.range().filter(Subrange::isEnumeration).isEmpty())
        .distinct()
        .toList();
  }

  /** How many variables there are with so many threads. */
  public int size(int threads) {
    return globals.size() + temporaries.size() + threads * locals.size();
  }

  /** The number of the variable that a term is for a thread, or -1. */
  int index(Term term, int thread) {
    if (term instanceof Term.Local local) {
      int place = local.thread().equals(Terms.ME) ? locals.indexOf(local.variable()) : -1;
      return place < 0 ? -1 : size(thread) + place;
    }
    if (term instanceof Term.Named named) {
      int place = temporaries.indexOf(named.variable());
      return place < 0 ? globals.indexOf(named.variable()) : globals.size() + place;
    }
    return -1;
  }

  /** The numbers of a thread's locals. */
  IntStream ofThread(int thread) {
    return IntStream.range(size(thread), size(thread + 1));
  }

  /** The thread that has a variable, or -1. */
  int threadOf(int index) {
    return index < size(0) ? -1 : (index - size(0)) / locals.size();
  }

  /** That a sum is at most zero, as a person would write it, with these names for the threads. */
  public Term formula(Linear<Integer> atMostZero, List<Variable> threads) {
    Optional<Term> left = side(atMostZero, threads);
    Optional<Term> right = side(atMostZero.negated(), threads);
    long constant = atMostZero.constant().longValue();
    if (left.isEmpty() || right.isEmpty()) {
      return Terms.apply(
          Op.LESS_EQUAL,
          left.orElse(Terms.number(constant)),
          right.orElse(Terms.number(left.isEmpty() ? 0 : -constant)));
    }
    return constant == 1
        ? Terms.less(left.get(), right.get())
        : Terms.apply(Op.LESS_EQUAL, plus(left.get(), constant), plus(right.get(), -constant));
  }

  private static Term plus(Term term, long ifPositive) {
    return ifPositive > 0 ? Terms.apply(Op.ADD, term, Terms.number(ifPositive)) : term;
  }

  /** The sum of the variables whose factor is 1. The domains have no other but -1. */
  private Optional<Term> side(Linear<Integer> sum, List<Variable> threads) {
    return sum.factors().keySet().stream()
        .filter(index -> sum.factor(index).signum() > 0)
        .map(index -> term(index, threads))
        .reduce((left, right) -> Terms.apply(Op.ADD, left, right));
  }

  private Term term(int index, List<Variable> threads) {
    int thread = threadOf(index);
    return thread < 0
        ? new Term.Named(globals.get(index))
        : new Term.Local(locals.get(index - size(thread)), new Term.Named(threads.get(thread)));
  }
}
