package myriad.smt.encoding;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import myriad.logic.Op;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;
import myriad.smt.encoding.Symbolic.Scalar;
import myriad.smt.encoding.Symbolic.Tuple;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;

/**
 * Translates terms to solver formulas in one symbolic state. Connectives short-circuit on operands
 * that fold to constants, such as tests of a known location.
 */
final class Encoder {
  private final SymbolicState state;
  private final Vocabulary vocabulary;
  private final Exprs exprs;

  Encoder(SymbolicState state) {
    this.state = state;
    this.vocabulary = state.vocabulary();
    this.exprs = vocabulary.exprs();
  }

  Expr formula(Term term) {
    if (term instanceof Term.ForAll all) {
      return forAll(all);
    }
    if (!(term instanceof Term.Apply apply)) {
      return atom(term);
    }
    List<Term> operands = apply.operands();
    return switch (apply.op()) {
      case TRUE, FALSE -> exprs.truth(apply.op() == Op.TRUE);
      case NOT -> exprs.not(formula(operands.get(0)));
      case AND, OR -> junction(apply.op() == Op.AND, operands);
      case IMPLIES -> {
        Expr premise = formula(operands.get(0));
        yield premise.isFalse()
            ? exprs.truth(true)
            : exprs.implies(premise, formula(operands.get(1)));
      }
      default -> atom(term);
    };
  }

  private Expr forAll(Term.ForAll all) {
    Variable variable = all.variable();
    Optional<Term> range = variable.sort() == Sort.TID ? Optional.empty() : all.set();
    if (range.isPresent() && !isOverRecords(all)) {
      List<Expr> defined = new ArrayList<>();
      SymbolicSet set = (SymbolicSet) value(range.get(), defined);
      Term claim = all.body().operands().get(1);
      return exprs.implies(
          exprs.and(defined), set.forAll(member -> state.bind(variable, member).holds(claim)));
    }
    if (!variable.sort().isScalar()) {
      return SymbolicValues.forAll(
          vocabulary, variable.sort(), tuple -> state.bind(variable, tuple).holds(all.body()));
    }
    // One quantifier for all the variables has better triggers.
    List<Variable> variables = new ArrayList<>(List.of(variable));
    Term premise = Terms.TRUE;
    Term body = all.body();
    if (isOverRecords(all)) {
      premise = body.operands().get(0);
      body = body.operands().get(1);
    }
    while (body instanceof Term.ForAll inner
        && inner.variable().sort().isScalar()
        && !variables.contains(inner.variable())) {
      variables.add(inner.variable());
      body = inner.body();
    }
    return state.holdsForAll(
        Terms.is(premise, Op.TRUE) ? body : Terms.implies(premise, body), variables);
  }

  /**
   * Whether a quantifier ranges over all records. Alone it would be instantiated at each of them,
   * and so for ever if a quantifier within it names a successor.
   */
  private static boolean isOverRecords(Term.ForAll all) {
    return all.variable().sort().isReference()
        && Terms.is(all.body(), Op.IMPLIES)
        && all.body().operands().get(0).equals(RecordType.wasMade(Terms.own(all.variable())));
  }

  private Expr junction(boolean conjunction, List<Term> operands) {
    Expr decisive = exprs.truth(!conjunction);
    List<Expr> parts = new ArrayList<>(operands.size());
    for (Term operand : operands) {
      Expr part = formula(operand);
      if (part == decisive) {
        return decisive;
      }
      parts.add(part);
    }
    return conjunction ? exprs.and(parts) : exprs.or(parts);
  }

  /** An atom holds only if all its terms are defined. */
  private Expr atom(Term term) {
    List<Expr> parts = new ArrayList<>(2);
    Expr atom;
    if (term instanceof Term.At at) {
      Expr location = local(Variable.LOCATION, at.thread(), parts).expr();
      atom = exprs.between(exprs.number(at.first()), location, exprs.number(at.last()));
    } else if (term instanceof Term.Apply apply) {
      atom = operators(apply, parts).atom(apply.op());
    } else if (term instanceof Term.Get get) {
      atom = field(get, parts).expr();
    } else {
      atom = variable(term, parts).expr();
    }
    parts.add(atom);
    return exprs.and(parts);
  }

  /**
   * The value of a term, where it is defined.
   *
   * @param defined receives the conditions for that
   */
  Symbolic value(Term term, List<Expr> defined) {
    if (term.sort() == Sort.BOOL) {
      return new Scalar(formula(term));
    }
    if (term instanceof Term.Apply apply) {
      return operators(apply, defined).term(apply.op(), apply.sort());
    }
    if (term instanceof Term.Count count) {
      return new Scalar(
          vocabulary
              .cardinalities()
              .threads(thread -> state.bind(count.variable(), thread).holds(count.body())));
    }
    if (term instanceof Term.Numeral numeral) {
      return new Scalar(exprs.number(numeral.value(), SymbolicValues.type(Sort.INT)));
    }
    if (term instanceof Term.Get get) {
      return field(get, defined);
    }
    if (term instanceof Term.With with) {
      Tuple record = (Tuple) value(with.record(), defined);
      return record.with(with.field(), value(with.value(), defined));
    }
    return variable(term, defined);
  }

  private Symbolic field(Term.Get get, List<Expr> defined) {
    if (!Terms.is(get.record(), Op.READ)) {
      return value(get.record(), defined).get(get.field());
    }
    // By far the commonest term, so the rest of the cell is not built.
    List<Term> read = get.record().operands();
    SymbolicMemory memory = (SymbolicMemory) value(read.get(0), defined);
    return memory.field(get.field(), value(read.get(1), defined).expr());
  }

  private Symbolic variable(Term term, List<Expr> defined) {
    return term instanceof Term.Local local
        ? local(local.variable(), local.thread(), defined)
        : state.value(((Term.Named) term).variable());
  }

  private Symbolic local(Variable variable, Term thread, List<Expr> defined) {
    Expr index = value(thread, defined).expr();
    defined.add(exprs.differ(index, vocabulary.noThread()));
    return state.value(variable, index);
  }

  private OperatorEncoder operators(Term.Apply apply, List<Expr> defined) {
    List<Symbolic> operands = new ArrayList<>(apply.operands().size());
    for (Term operand : apply.operands()) {
      operands.add(value(operand, defined));
    }
    return new OperatorEncoder(state, apply, operands, defined);
  }
}
