package myriad.engine.views;

import static myriad.engine.views.ValueCodes.NONE;
import static myriad.engine.views.ValueCodes.UNDEFINED;
import static myriad.engine.views.ValueCodes.UNKNOWN;

import java.util.List;
import myriad.engine.system.Construct;
import myriad.engine.system.Processes;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * Compiles terms to closures over packed words, in Kleene's logic of three values. A lock is read
 * as its owner.
 *
 * @param repeated whether the terms are evaluated once for each member
 */
record ExpressionCompiler(StateLayout layout, MoveScope scope, boolean repeated)
    implements Term.Visitor<CompiledTerm> {
  /** A comparison of two known values. */
  private interface Relation {
    long of(MoveFrame frame, long left, long right);
  }

  ExpressionCompiler forEachMember() {
    return new ExpressionCompiler(layout, scope, true);
  }

  CompiledTerm of(Term term) {
    return term.accept(this);
  }

  @Override
  public CompiledTerm numeral(Term.Numeral numeral) {
    long value =
        numeral.value().bitLength() < Long.SIZE - 2 ? numeral.value().longValue() : UNKNOWN;
    return frame -> value;
  }

  @Override
  public CompiledTerm named(Term.Named named) {
    BitField place = layout.place(named.variable());
    return place == null ? scope.meaning(named.variable()) : frame -> frame.read(place, 0);
  }

  @Override
  public CompiledTerm at(Term.At at) {
    CompiledTerm location = local(Variable.LOCATION, at.thread());
    int first = at.first();
    int last = at.last();
    return frame -> {
      long where = location.in(frame);
      return where == UNKNOWN ? UNKNOWN : ValueCodes.truth(first <= where && where <= last);
    };
  }

  @Override
  public CompiledTerm forAll(Term.ForAll forAll) {
    return scope.shadowing(forAll.variable(), () -> new Universal(forAll, this));
  }

  @Override
  public CompiledTerm count(Term.Count count) {
    throw new BeyondViewsException("views do not handle " + Construct.COUNT.description());
  }

  @Override
  public CompiledTerm computed(Term.Computed computed) {
    throw new BeyondViewsException("views do not handle a computed term");
  }

  @Override
  public CompiledTerm get(Term.Get get) {
    return of(get.record());
  }

  @Override
  public CompiledTerm with(Term.With with) {
    return strict(of(with.record()), of(with.value()), (frame, lock, owner) -> owner, UNDEFINED);
  }

  @Override
  public CompiledTerm apply(Term.Apply apply) {
    return applied(apply.op(), apply.operands());
  }

  @Override
  public CompiledTerm local(Term.Local local) {
    return local(local.variable(), local.thread());
  }

  private CompiledTerm local(Variable variable, Term index) {
    BitField place = layout.place(variable);
    CompiledTerm thread = of(index);
    long ofNobody = variable.sort() == Sort.BOOL ? 0 : UNDEFINED;
    return frame -> {
      long member = thread.in(frame);
      if (member >= 0) {
        return frame.read(place, (int) member);
      }
      frame.meet(member, repeated);
      return member == NONE || member == UNDEFINED ? ofNobody : UNKNOWN;
    };
  }

  private CompiledTerm applied(Op op, List<Term> operands) {
    return switch (op) {
      case TRUE, MARKED -> frame -> 1;
      case FALSE, UNMARKED -> frame -> 0;
      case NO_THREAD -> frame -> NONE;
      case RECORD -> of(operands.get(0));
      case NOT -> not(of(operands.get(0)));
      case AND -> junction(0, operands.stream().map(this::of).toArray(CompiledTerm[]::new));
      case OR -> junction(1, operands.stream().map(this::of).toArray(CompiledTerm[]::new));
      case IMPLIES -> junction(1, not(of(operands.get(0))), of(operands.get(1)));
      case DEFINED -> defined(of(operands.get(0)));
      case EQUAL, NOT_EQUAL -> equation(operands.get(0), operands.get(1), op == Op.EQUAL);
      case LESS, LESS_EQUAL -> comparison(operands.get(0), operands.get(1), op == Op.LESS);
      case NEGATE -> applied(Op.SUBTRACT, List.of(Terms.ZERO, operands.get(0)));
      default ->
          strict(
              of(operands.get(0)),
              of(operands.get(1)),
              (frame, left, right) -> ValueCodes.calculate(op, left, right),
              UNDEFINED);
    };
  }

  private static CompiledTerm not(CompiledTerm formula) {
    return frame -> ValueCodes.not(formula.in(frame));
  }

  private static CompiledTerm defined(CompiledTerm term) {
    return frame -> {
      long value = term.in(frame);
      return value == UNKNOWN ? UNKNOWN : ValueCodes.truth(value != UNDEFINED);
    };
  }

  /** A conjunction, which 0 decides, or a disjunction, which 1 decides. */
  private static CompiledTerm junction(long decisive, CompiledTerm... formulas) {
    return frame -> {
      long result = 1 - decisive;
      for (CompiledTerm formula : formulas) {
        long value = formula.in(frame);
        if (value == decisive) {
          return decisive;
        }
        result = value == UNKNOWN ? UNKNOWN : result;
      }
      return result;
    };
  }

  private static CompiledTerm strict(
      CompiledTerm one, CompiledTerm other, Relation relation, long ifUndefined) {
    return frame -> {
      long left = one.in(frame);
      long right = other.in(frame);
      if (left == UNDEFINED || right == UNDEFINED) {
        return ifUndefined;
      }
      return left == UNKNOWN || right == UNKNOWN ? UNKNOWN : relation.of(frame, left, right);
    };
  }

  private CompiledTerm equation(Term one, Term other, boolean equal) {
    if (equal
        && isCursor(one)
        && Terms.is(other, Op.NO_THREAD)
        && one.operands().get(0).equals(Terms.ME)) {
      Variable any = Variable.logical("unpassed.1", Sort.TID);
      return of(new Term.ForAll(any, Terms.less(one, new Term.Named(any))));
    }
    boolean threads = one.sort() == Sort.TID || one.sort() == Sort.LOCK;
    Relation relation =
        (frame, left, right) ->
            threads && ValueCodes.isOutsider(left) && ValueCodes.isOutsider(right)
                ? meeting(frame, left, right)
                : ValueCodes.truth(left == right == equal);
    return strict(of(one), of(other), relation, 0);
  }

  private CompiledTerm comparison(Term one, Term other, boolean strictly) {
    if (one.sort() != Sort.TID) {
      Relation relation =
          (frame, left, right) -> ValueCodes.truth(strictly ? left < right : left <= right);
      return strict(of(one), of(other), relation, 0);
    } else if (isCursor(strictly ? one : other)) {
      return strictly ? scan(one, other, false) : scan(other, one, true);
    }
    Relation relation =
        (frame, left, right) ->
            left < NONE && right != NONE || right < NONE && left != NONE
                ? meeting(frame, left, right)
                : ValueCodes.truth(!strictly && left == right || frame.precedes(left, right));
    return strict(of(one), of(other), relation, 0);
  }

  /** That a scan has passed a thread, or that it has not. It is always past {@code #}. */
  private CompiledTerm scan(Term cursor, Term thread, boolean passed) {
    BitField place = layout.place(Processes.SCANNED);
    Relation relation =
        (frame, owner, member) -> {
          if (owner == NONE || member == NONE) {
            return ValueCodes.truth(owner != NONE && passed);
          }
          return owner < NONE || member < NONE
              ? meeting(frame, owner, member)
              : ValueCodes.truth(frame.hasPassed(place, (int) owner, (int) member) == passed);
        };
    return strict(of(cursor.operands().get(0)), of(thread), relation, 0);
  }

  private long meeting(MoveFrame frame, long one, long other) {
    frame.meet(one, repeated);
    frame.meet(other, repeated);
    return UNKNOWN;
  }

  private static boolean isCursor(Term term) {
    return term instanceof Term.Local local && local.variable().equals(Processes.SCANNED);
  }
}
