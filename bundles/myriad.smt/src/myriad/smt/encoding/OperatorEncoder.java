package myriad.smt.encoding;

import java.util.List;
import myriad.logic.LeapFields;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Variable;
import myriad.smt.encoding.Symbolic.Array;
import myriad.smt.encoding.Symbolic.Scalar;
import myriad.smt.encoding.Symbolic.Tuple;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Expr.Kind;
import myriad.smt.formula.Exprs;
import myriad.smt.formula.Type;
import myriad.smt.formula.UnsupportedFormulaException;

/** Encodes one application of an operator to operands that are already encoded. */
final class OperatorEncoder {
  private final SymbolicState state;
  private final Vocabulary vocabulary;
  private final Exprs exprs;
  private final Term.Apply written;
  private final List<Symbolic> operands;
  private final List<Expr> defined;

  /**
   * Prepares an application.
   *
   * @param defined receives the conditions under which the result is defined
   */
  OperatorEncoder(
      SymbolicState state, Term.Apply written, List<Symbolic> operands, List<Expr> defined) {
    this.written = written;
    this.state = state;
    this.vocabulary = state.vocabulary();
    this.exprs = vocabulary.exprs();
    this.operands = operands;
    this.defined = defined;
  }

  /** Applies an operator that gives a formula, other than a connective. */
  Expr atom(Op op) {
    return switch (op) {
      case EQUAL -> SymbolicValues.equal(vocabulary, operands.get(0), operands.get(1));
      case NOT_EQUAL -> exprs.not(atom(Op.EQUAL));
      case DEFINED -> exprs.truth(true);
      case LESS -> exprs.less(position(0), position(1));
      case LESS_EQUAL -> exprs.lessEqual(position(0), position(1));
      case MEMBER -> set(1).contains(operands.get(0));
      case SUBSET -> set(0).isSubsetOf(set(1));
      case HAS_THREAD -> sets().has(set(1), LeapFields.THREAD, expr(0));
      case HAS_NUMBER -> sets().has(set(1), LeapFields.NUMBER, expr(0));
      case UNIQUE_NUMBERS -> sets().isKey(set(0), LeapFields.THREAD);
      case UNIQUE_THREADS -> sets().isKey(set(0), LeapFields.NUMBER);
      case ORDERED -> shapes().ordered(expr(1), expr(2));
      case SKIPLIST -> shapes().skiplist(set(1), expr(2), expr(3), expr(4), set(5));
      case HASH_TABLE -> shapes().hashTable(set(1), set(2), array(3), expr(4));
      case REACHES ->
          exprs.and(
              memory().links().reaches(expr(4), expr(1), expr(2)),
              SymbolicValues.equal(vocabulary, path(3), shapes().path(expr(1), expr(2), expr(4))));
      case SELECT, ITEM -> term(op, Sort.BOOL).expr();
      case ACYCLIC -> links().reaches(level(), expr(1), vocabulary.nullAddress());
      case APPEND -> isConcatenation(path(0), path(1), path(2));
      default -> throw new IllegalArgumentException(op + " gives no atom");
    };
  }

  /** Applies an operator that does not give a formula. */
  Symbolic term(Op op, Sort sort) {
    return switch (op) {
      case EMPTY, SINGLETON -> listed(sort);
      case CONCATENATION, ITEM, REST, FRONT ->
          new SequenceOperators(exprs, operands, defined).apply(op);
      case CHAIN -> chain();
      case UNION -> set(0).union(set(1));
      case INTERSECTION -> set(0).filter(set(1)::contains);
      case DIFFERENCE -> set(0).minus(set(1));
      case LEAST, GREATEST -> extreme(op, sort);
      case AT_MOST -> sets().atMost(set(0), expr(1));
      case RECORD -> new Tuple(operands);
      case FILLED -> new Symbolic.Mapping(sort.keys(), key -> operands.get(0));
      case SELECT -> array(0).at(operands.get(1));
      case STORE -> stored();
      case ERROR_CELL -> errorCell();
      case READ -> memory().cell(expr(1));
      case UPDATE -> memory().update(expr(1), state.isNotNull(expr(1)), operands.get(2));
      case REACHABLE -> memory().reachable(expr(1), expr(2));
      case ELEMENTS -> memory().elements(set(1));
      case EMPTY_PATH -> SymbolicPath.Ordered.trivial(SymbolicSet.empty(exprs));
      case SINGLE_PATH -> SymbolicPath.Ordered.trivial(SymbolicSet.of(exprs, operands.get(0)));
      case PATH_BETWEEN -> shapes().path(expr(1), expr(2), expr(3));
      case PATH_ADDRESSES -> path(0).addresses();
      case LOCK_OWNERS -> shapes().lockOwners(path(1));
      default -> new Scalar(scalar(op));
    };
  }

  private Expr scalar(Op op) {
    return switch (op) {
      case ADD -> exprs.arithmetic(Kind.ADD, expr(0), expr(1));
      case SUBTRACT -> exprs.arithmetic(Kind.SUBTRACT, expr(0), expr(1));
      case MULTIPLY -> exprs.arithmetic(Kind.MULTIPLY, expr(0), expr(1));
      case DIVIDE -> division(Kind.DIVIDE);
      case MODULO -> division(Kind.MODULO);
      case SIZE -> size();
      case NEGATE -> exprs.arithmetic(Kind.SUBTRACT, exprs.number(0), expr(0));
      case NULL -> vocabulary.nullAddress();
      case NO_THREAD -> vocabulary.noThread();
      case LOWEST -> vocabulary.lowest();
      case HIGHEST -> vocabulary.highest();
      case MARKED, UNMARKED -> exprs.truth(op == Op.MARKED);
      case HASH_CODE -> vocabulary.hashCodeOf(expr(0));
      case FIRST_LOCKED -> shapes().outermostLocked(path(1), expr(2), path(1)::before);
      case LAST_LOCKED -> shapes().outermostLocked(path(1), expr(2), path(1)::after);
      default -> throw new IllegalArgumentException(op + " gives no term");
    };
  }

  private Expr division(Kind kind) {
    defined.add(exprs.differ(expr(1), exprs.number(0)));
    return kind == Kind.MODULO
        ? vocabulary.remainders().of(expr(0), expr(1))
        : exprs.arithmetic(kind, expr(0), expr(1));
  }

  private Symbolic listed(Sort sort) {
    if (sort.kind() == Sort.Kind.SET) {
      return operands.isEmpty() ? SymbolicSet.empty(exprs) : SymbolicSet.of(exprs, operands.get(0));
    }
    Symbolic item =
        operands.isEmpty()
            ? vocabulary.variables().of(Variable.logical("no.item", sort.element()))
            : operands.get(0);
    return new Symbolic.Sequence(exprs.number(operands.size()), index -> item);
  }

  private Expr size() {
    return operands.get(0) instanceof Symbolic.Sequence sequence
        ? sequence.size()
        : vocabulary
            .cardinalities()
            .size(written.operands().get(0).sort().element(), set(0)::contains);
  }

  private Symbolic stored() {
    return array(0) instanceof LinkStore store
        ? new LinkStore(
            LinkStore.written(
                vocabulary, store.links(), expr(1), state.isNotNull(expr(1)), operands.get(2)))
        : new Stored(exprs, array(0), operands.get(1), operands.get(2));
  }

  private Symbolic chain() {
    return SymbolicSet.where(
            exprs,
            Sort.ADDR,
            x ->
                exprs.and(
                    links().reaches(level(), expr(1), x.expr()),
                    exprs.differ(x.expr(), vocabulary.nullAddress()),
                    set(3).contains(x)))
        .startingAt(expr(1));
  }

  private Links links() {
    if (array(0) instanceof LinkStore store) {
      return store.links();
    }
    throw new UnsupportedFormulaException("it follows a map that is no field");
  }

  private Expr level() {
    return links().levels() == Levels.ALL ? expr(2) : links().ground();
  }

  private Symbolic extreme(Op op, Sort member) {
    SetOperators.Partial extreme = sets().extreme(op, member, set(0));
    defined.add(extreme.defined());
    return extreme.value();
  }

  private Symbolic errorCell() {
    return new Tuple(
        List.of(
            new Scalar(vocabulary.errorData()),
            filled(new Scalar(vocabulary.nullAddress())),
            filled(new Scalar(vocabulary.noThread())),
            new Scalar(exprs.truth(false)),
            new Scalar(exprs.number(0))));
  }

  private static Array filled(Symbolic entry) {
    return new Symbolic.Mapping(Sort.INT, index -> entry);
  }

  /** An address on both halves would have to precede itself, so they come out disjoint. */
  private Expr isConcatenation(SymbolicPath first, SymbolicPath second, SymbolicPath whole) {
    return exprs.and(
        SymbolicValues.equal(
            vocabulary, whole.addresses(), first.addresses().union(second.addresses())),
        first.keepsOrderIn(whole),
        second.keepsOrderIn(whole),
        first
            .addresses()
            .forAll(x -> second.addresses().forAll(y -> whole.precedes(x.expr(), y.expr()))));
  }

  private SetOperators sets() {
    return new SetOperators(vocabulary);
  }

  private ShapeEncoder shapes() {
    return new ShapeEncoder(memory());
  }

  private SymbolicMemory memory() {
    return (SymbolicMemory) operands.get(0);
  }

  private Expr expr(int index) {
    return operands.get(index).expr();
  }

  /** The number by which an operand is ordered. */
  private Expr position(int index) {
    return expr(index).type() == Type.TID ? vocabulary.rank(expr(index)) : expr(index);
  }

  private SymbolicSet set(int index) {
    return (SymbolicSet) operands.get(index);
  }

  private Array array(int index) {
    return (Array) operands.get(index);
  }

  private SymbolicPath path(int index) {
    return (SymbolicPath) operands.get(index);
  }
}
