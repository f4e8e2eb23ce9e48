package myriad.smt.encoding;

import java.util.ArrayList;
import java.util.List;
import myriad.logic.Field;
import myriad.logic.Sort;
import myriad.logic.Variable;
import myriad.smt.encoding.Symbolic.Array;
import myriad.smt.formula.Domain;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;

/** What allocation may assume of the address that it returns. */
final class Freshness {
  private final SymbolicState state;
  private final Vocabulary vocabulary;
  private final Exprs exprs;
  private final Expr address;

  Freshness(SymbolicState state, Expr address) {
    this.state = state;
    this.vocabulary = state.vocabulary();
    this.exprs = vocabulary.exprs();
    this.address = address;
  }

  Expr among(List<Variable> variables) {
    List<Expr> facts = new ArrayList<>();
    facts.add(exprs.differ(address, vocabulary.nullAddress()));
    facts.add(hasErrorCell((Memory) state.value(Variable.HEAP)));
    for (Variable variable : variables) {
      Sort sort = variable.sort();
      if (variable.kind() == Variable.Kind.GLOBAL) {
        facts.add(isAbsent(sort, state.value(variable)));
      } else {
        facts.add(
            exprs.forAll(
                Domain.TID,
                thread ->
                    exprs.or(
                        exprs.equal(thread, vocabulary.noThread()),
                        isAbsent(sort, state.value(variable, thread)))));
      }
    }
    return exprs.and(facts);
  }

  private Expr hasErrorCell(Memory heap) {
    return exprs.and(
        exprs.equal(heap.data().apply(address), vocabulary.errorData()),
        exprs.not(heap.marks().apply(address)),
        exprs.equal(heap.heights().apply(address), exprs.number(0)),
        vocabulary.onAllLevels(
            level -> exprs.equal(heap.links().next(level, address), vocabulary.nullAddress())),
        vocabulary.onAllLevels(
            level -> exprs.equal(heap.locks().apply(level, address), vocabulary.noThread())));
  }

  private Expr isAbsent(Sort sort, Symbolic value) {
    return switch (sort) {
      case ADDR -> exprs.differ(value.expr(), address);
      case ADDR_SET -> exprs.not(((SymbolicSet) value).contains(address));
      case SLOT_SET -> ((SymbolicSet) value).forAll(slot -> isAbsent(Sort.SLOT, slot));
      case PATH -> isAbsent(Sort.ADDR_SET, ((SymbolicPath) value).addresses());
      case ADDR_ARRAY -> vocabulary.onAllLevels(i -> isAbsent(Sort.ADDR, ((Array) value).at(i)));
      case BUCKET_ARRAY ->
          exprs.forAll(Domain.INDEX, i -> isAbsent(Sort.BUCKET, ((Array) value).at(i)));
      case MEM -> isUnreached(((Memory) value).links());
      case CELL, SLOT, BUCKET -> {
        List<Expr> facts = new ArrayList<>();
        for (Field field : sort.fields()) {
          facts.add(isAbsent(field.sort(), value.get(field)));
        }
        yield exprs.and(facts);
      }
      default -> exprs.truth(true);
    };
  }

  private Expr isUnreached(Links links) {
    List<Domain> domains = new ArrayList<>(vocabulary.levelDomain());
    domains.add(Domain.ADDR);
    return exprs.forAll(
        domains,
        variables -> {
          Expr from = variables.get(variables.size() - 1);
          return exprs.implies(
              links.reaches(vocabulary.levelOf(variables), from, address),
              exprs.equal(from, address));
        });
  }
}
