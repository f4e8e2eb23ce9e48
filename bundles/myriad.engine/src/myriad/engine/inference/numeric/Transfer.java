package myriad.engine.inference.numeric;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.engine.analysis.Linear;
import myriad.engine.analysis.LinearReader;
import myriad.engine.system.Action;
import myriad.engine.system.Step;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/** The abstract transformers for the steps of one thread. A non-linear value is unconstrained. */
record Transfer<R extends AbstractValue<R>>(Dimensions layout, int thread)
    implements LinearReader<Integer> {
  R after(Step step, R before) {
    R region = before;
    for (Action action : step.actions()) {
      region = after(action, region);
    }
    for (Variable temporary : layout.temporaries()) {
      region = region.forget(layout.index(new Term.Named(temporary), thread));
    }
    return region;
  }

  private R after(Action action, R region) {
    return action.accept(
        new Action.Visitor<R>() {
          @Override
          public R require(Action.Require require) {
            return assume(region, require.condition(), true);
          }

          @Override
          public R check(Action.Check check) {
            return assume(region, check.condition(), true);
          }

          @Override
          public R choose(Action.Choose choose) {
            // No earlier action has said anything of its variable.
            return region;
          }

          @Override
          public R allocate(Action.Allocate allocate) {
            return region;
          }

          @Override
          public R broadcast(Action.Broadcast broadcast) {
            throw new IllegalArgumentException(
                "a region has only some threads, and a broadcast writes all");
          }

          @Override
          public R assign(Action.Assign assign) {
            return assigned(region, assign);
          }
        });
  }

  private R assigned(R region, Action.Assign assign) {
    int target = layout.index(assign.target(), thread);
    if (target < 0) {
      return region;
    }
    return read(assign.value())
        .map(value -> region.assign(target, value))
        .orElseGet(() -> region.forget(target));
  }

  /** Restricts an abstract value to where a formula can have this truth value. */
  R assume(R region, Term formula, boolean truth) {
    if (formula instanceof Term.ForAll every && every.variable().sort() == Sort.TID && truth) {
      return assume(
          region, Terms.substitute(every.body(), Map.of(every.variable(), Terms.ME)), true);
    }
    if (!(formula instanceof Term.Apply apply)) {
      return region;
    }
    List<Term> operands = formula.operands();
    return switch (apply.op()) {
      case TRUE, FALSE -> (apply.op() == Op.TRUE) == truth ? region : none(region);
      case NOT -> assume(region, operands.get(0), !truth);
      case AND, OR -> junction(region, operands, truth, (apply.op() == Op.AND) == truth);
      case IMPLIES ->
          junction(region, List.of(Terms.not(operands.get(0)), operands.get(1)), truth, !truth);
      case EQUAL, NOT_EQUAL, LESS, LESS_EQUAL ->
          difference(operands)
              .map(difference -> compare(region, apply.op(), difference, truth))
              .orElse(region);
      default -> region;
    };
  }

  private R junction(R region, List<Term> operands, boolean truth, boolean all) {
    R result = all ? region : none(region);
    for (Term operand : operands) {
      result = all ? assume(result, operand, truth) : result.join(assume(region, operand, truth));
    }
    return result;
  }

  private R compare(R region, Op op, Linear<Integer> difference, boolean truth) {
    Linear<Integer> negated = difference.negated();
    if (op == Op.LESS || op == Op.LESS_EQUAL) {
      return region.assume((truth ? difference : negated).plus((op == Op.LESS) == truth ? 1 : 0));
    }
    return (op == Op.EQUAL) == truth
        ? region.assume(difference).assume(negated)
        : region.assume(difference.plus(1)).join(region.assume(negated.plus(1)));
  }

  R none(R region) {
    return region.assume(Linear.constant(1));
  }

  @Override
  public Optional<Linear<Integer>> atom(Term atom) {
    return Optional.of(layout.index(atom, thread)).filter(it -> it >= 0).map(Linear::variable);
  }

  /** Bounds must be computed with it without overflow. */
  @Override
  public Optional<Linear<Integer>> bounded(Linear<Integer> sum) {
    return Optional.of(sum).filter(it -> it.isWithin(Short.MAX_VALUE, Integer.MAX_VALUE));
  }
}
