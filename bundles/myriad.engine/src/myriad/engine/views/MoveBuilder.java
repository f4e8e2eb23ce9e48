package myriad.engine.views;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import myriad.engine.system.Action;
import myriad.engine.views.Move.Progress;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/** Compiles actions to a {@link Move}. Checks are assumed to pass. */
final class MoveBuilder implements Action.Visitor<MoveBuilder> {
  private final StateLayout layout;
  private final MoveScope scope;
  private final ExpressionCompiler expressions;
  private final List<Move.Effect> effects = new ArrayList<>();
  private final Map<Variable, Integer> choices = new HashMap<>();

  /** The actions after the one that is being compiled. */
  private List<Action> later = List.of();

  /** Starts a move in which a logical variable stands for the mover. */
  MoveBuilder(StateLayout layout, Variable mover) {
    this.layout = layout;
    this.scope = new MoveScope(mover);
    this.expressions = new ExpressionCompiler(layout, scope, false);
  }

  Move build() {
    long[] unanswered = new long[scope.slots()];
    Arrays.fill(unanswered, ValueCodes.UNKNOWN);
    return new Move(List.copyOf(effects), unanswered, scope.temporaries(), choices);
  }

  MoveBuilder then(Move.Effect effect) {
    effects.add(effect);
    return this;
  }

  MoveBuilder perform(List<Action> actions) {
    for (int i = 0; i < actions.size(); i++) {
      later = actions.subList(i + 1, actions.size());
      actions.get(i).accept(this);
    }
    return this;
  }

  @Override
  public MoveBuilder check(Action.Check check) {
    return require(check.condition());
  }

  @Override
  public MoveBuilder choose(Action.Choose choose) {
    choices.put(choose.variable(), scope.choose(choose.variable(), true));
    return this;
  }

  @Override
  public MoveBuilder allocate(Action.Allocate allocate) {
    throw new BeyondViewsException("views do not handle allocation");
  }

  @Override
  public MoveBuilder broadcast(Action.Broadcast broadcast) {
    return then(new Broadcasting(broadcast, later, expressions));
  }

  @Override
  public MoveBuilder require(Action.Require require) {
    return require(require.condition());
  }

  /** Goes on only if a formula can hold, for some values of the variables that are still free. */
  MoveBuilder require(Term formula) {
    for (Variable variable : Terms.parameters(formula)) {
      if (!scope.knows(variable)) {
        scope.choose(variable, false);
      }
    }
    CompiledTerm condition = expressions.of(withWitnesses(formula, true));
    return then(frame -> frame.evaluate(condition) == 0 ? Progress.BLOCKED : Progress.DONE);
  }

  /** Skolemises: replaces each existential quantifier by a chosen thread. */
  private Term withWitnesses(Term formula, boolean positive) {
    if (formula instanceof Term.ForAll every && !positive) {
      Variable witness = Variable.logical("witness." + scope.slots(), Sort.TID);
      scope.choose(witness, false);
      return withWitnesses(
          Terms.substitute(every.body(), Map.of(every.variable(), new Term.Named(witness))), false);
    }
    boolean negatesFirst = Terms.is(formula, Op.NOT) || Terms.is(formula, Op.IMPLIES);
    if (!negatesFirst && !Terms.is(formula, Op.AND) && !Terms.is(formula, Op.OR)) {
      return formula;
    }
    List<Term> operands = new ArrayList<>();
    for (Term operand : formula.operands()) {
      operands.add(withWitnesses(operand, positive != (negatesFirst && operands.isEmpty())));
    }
    return Terms.withOperands(formula, operands);
  }

  @Override
  public MoveBuilder assign(Action.Assign assign) {
    CompiledTerm value = valueOf(assign.value());
    BitField place = layout.place(assign.variable());
    if (assign.variable().kind() == Variable.Kind.LOGICAL) {
      int index = scope.bind(assign.variable());
      return then(
          frame -> {
            frame.setTemporary(index, frame.evaluate(value));
            return Progress.DONE;
          });
    }
    CompiledTerm owner =
        assign.target() instanceof Term.Local local ? expressions.of(local.thread()) : frame -> 0;
    return then(
        frame -> {
          long member = owner.in(frame);
          frame.meet(member, false);
          boolean written =
              ValueCodes.isOutsider(member)
                  || member >= 0 && frame.write(place, (int) member, frame.evaluate(value), false);
          return written ? Progress.DONE : Progress.STUCK;
        });
  }

  private static boolean quantifies(Term term) {
    return term instanceof Term.ForAll
        || term.operands().stream().anyMatch(MoveBuilder::quantifies);
  }

  /** The truth of a formula that a partial state may not settle is chosen, and then required. */
  private CompiledTerm valueOf(Term term) {
    if (term.sort() != Sort.BOOL || !quantifies(term)) {
      return Broadcasting.settled(term, expressions, frame -> 0, 1);
    }
    Variable truth = Variable.logical("truth." + scope.slots(), Sort.BOOL);
    scope.choose(truth, false);
    Term chosen = new Term.Named(truth);
    require(
        Terms.apply(Op.OR, Terms.and(chosen, term), Terms.and(Terms.not(chosen), Terms.not(term))));
    return expressions.of(chosen);
  }
}
