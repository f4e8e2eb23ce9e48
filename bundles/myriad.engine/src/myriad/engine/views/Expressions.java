package myriad.engine.views;

import static myriad.engine.views.Values.NONE;
import static myriad.engine.views.Values.UNDEFINED;
import static myriad.engine.views.Values.UNKNOWN;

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
record Expressions(Layout layout, Scope scope, boolean repeated)
    implements Term.Visitor<Expression> {
  /** A comparison of two known values. */
  private interface Relation {
    long of(Frame frame, long left, long right);
  }

  Expressions forEachMember() {
    return new Expressions(layout, scope, true);
  }

  Expression of(Term term) {
    return term.accept(this);
  }

  @Override
  public Expression numeral(Term.Numeral numeral) {
    long value =
        numeral.value().bitLength() < Long.SIZE - 2 ? numeral.value().longValue() : UNKNOWN;
    return frame -> value;
  }

  @Override
  public Expression named(Term.Named named) {
    Place place = layout.place(named.variable());
    return place == null ? scope.meaning(named.variable()) : frame -> frame.read(place, 0);
  }

  @Override
  public Expression at(Term.At at) {
    Expression location = local(Variable.LOCATION, at.thread());
    int first = at.first();
    int last = at.last();
    return frame -> {
      long where = location.in(frame);
      return where == UNKNOWN ? UNKNOWN : Values.truth(first <= where && where <= last);
    };
  }

  @Override
  public Expression forAll(Term.ForAll forAll) {
    return scope.shadowing(forAll.variable(), () -> new Universal(forAll, this));
  }

  @Override
  public Expression count(Term.Count count) {
    throw new BeyondViewsException("views do not handle " + Construct.COUNT.description());
  }

  @Override
  public Expression computed(Term.Computed computed) {
    throw new BeyondViewsException("views do not handle a computed term");
  }

  @Override
  public Expression get(Term.Get get) {
    return of(get.record());
  }

  @Override
  public Expression with(Term.With with) {
    return strict(of(with.record()), of(with.value()), (frame, lock, owner) -> owner, UNDEFINED);
  }

  @Override
  public Expression apply(Term.Apply apply) {
    return applied(apply.op(), apply.operands());
  }

  @Override
  public Expression local(Term.Local local) {
    return local(local.variable(), local.thread());
  }

  private Expression local(Variable variable, Term index) {
    Place place = layout.place(variable);
    Expression thread = of(index);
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

  private Expression applied(Op op, List<Term> operands) {
    return switch (op) {
      case TRUE, MARKED -> frame -> 1;
      case FALSE, UNMARKED -> frame -> 0;
      case NO_THREAD -> frame -> NONE;
      case RECORD -> of(operands.get(0));
      case NOT -> not(of(operands.get(0)));
      case AND -> junction(0, operands.stream().map(this::of).toArray(Expression[]::new));
      case OR -> junction(1, operands.stream().map(this::of).toArray(Expression[]::new));
      case IMPLIES -> junction(1, not(of(operands.get(0))), of(operands.get(1)));
      case DEFINED -> defined(of(operands.get(0)));
      case EQUAL, NOT_EQUAL -> equation(operands.get(0), operands.get(1), op == Op.EQUAL);
      case LESS, LESS_EQUAL -> comparison(operands.get(0), operands.get(1), op == Op.LESS);
      case NEGATE -> applied(Op.SUBTRACT, List.of(Terms.ZERO, operands.get(0)));
      default ->
          strict(
              of(operands.get(0)),
              of(operands.get(1)),
              (frame, left, right) -> Values.calculate(op, left, right),
              UNDEFINED);
    };
  }

  private static Expression not(Expression formula) {
    return frame -> Values.not(formula.in(frame));
  }

  private static Expression defined(Expression term) {
    return frame -> {
      long value = term.in(frame);
      return value == UNKNOWN ? UNKNOWN : Values.truth(value != UNDEFINED);
    };
  }

  /** A conjunction, which 0 decides, or a disjunction, which 1 decides. */
  private static Expression junction(long decisive, Expression... formulas) {
    return frame -> {
      long result = 1 - decisive;
      for (Expression formula : formulas) {
        long value = formula.in(frame);
        if (value == decisive) {
          return decisive;
        }
        result = value == UNKNOWN ? UNKNOWN : result;
      }
      return result;
    };
  }

  private static Expression strict(
      Expression one, Expression other, Relation relation, long ifUndefined) {
    return frame -> {
      long left = one.in(frame);
      long right = other.in(frame);
      if (left == UNDEFINED || right == UNDEFINED) {
        return ifUndefined;
      }
      return left == UNKNOWN || right == UNKNOWN ? UNKNOWN : relation.of(frame, left, right);
    };
  }

  private Expression equation(Term one, Term other, boolean equal) {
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
            threads && Values.isOutsider(left) && Values.isOutsider(right)
                ? meeting(frame, left, right)
                : Values.truth(left == right == equal);
    return strict(of(one), of(other), relation, 0);
  }

  private Expression comparison(Term one, Term other, boolean strictly) {
    if (one.sort() != Sort.TID) {
      Relation relation =
          (frame, left, right) -> Values.truth(strictly ? left < right : left <= right);
      return strict(of(one), of(other), relation, 0);
    } else if (isCursor(strictly ? one : other)) {
      return strictly ? scan(one, other, false) : scan(other, one, true);
    }
    Relation relation =
        (frame, left, right) ->
            left < NONE && right != NONE || right < NONE && left != NONE
                ? meeting(frame, left, right)
                : Values.truth(!strictly && left == right || frame.precedes(left, right));
    return strict(of(one), of(other), relation, 0);
  }

  /** That a scan has passed a thread, or that it has not. It is always past {@code #}. */
  private Expression scan(Term cursor, Term thread, boolean passed) {
    Place place = layout.place(Processes.SCANNED);
    Relation relation =
        (frame, owner, member) -> {
          if (owner == NONE || member == NONE) {
            return Values.truth(owner != NONE && passed);
          }
          return owner < NONE || member < NONE
              ? meeting(frame, owner, member)
              : Values.truth(frame.hasPassed(place, (int) owner, (int) member) == passed);
        };
    return strict(of(cursor.operands().get(0)), of(thread), relation, 0);
  }

  private long meeting(Frame frame, long one, long other) {
    frame.meet(one, repeated);
    frame.meet(other, repeated);
    return UNKNOWN;
  }

  private static boolean isCursor(Term term) {
    return term instanceof Term.Local local && local.variable().equals(Processes.SCANNED);
  }
}
