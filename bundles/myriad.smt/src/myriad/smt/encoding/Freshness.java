package myriad.smt.encoding;

import java.util.ArrayList;
import java.util.List;
import myriad.logic.Sort;
import myriad.logic.Variable;
import myriad.smt.encoding.Symbolic.Array;
import myriad.smt.formula.Domain;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;

/**
 * The formula that a newly allocated address is fresh: not null, and held by no variable or cell.
 */
final class Freshness {
  private final SymbolicState state;
  private final Vocabulary vocabulary;
  private final Exprs exprs;
  private final Expr address;

  private final Sort pointers;

  Freshness(SymbolicState state, Expr address, Sort pointers) {
    this.pointers = pointers;
    this.state = state;
    this.vocabulary = state.vocabulary();
    this.exprs = vocabulary.exprs();
    this.address = address;
  }

  Expr among(List<Variable> variables) {
    List<Expr> facts = new ArrayList<>();
    facts.add(exprs.differ(address, vocabulary.nullAddress()));
    facts.add(
        pointers == Sort.ADDR
            ? hasErrorCell((SymbolicMemory) state.value(Variable.HEAP))
            : exprs.truth(true));
    for (Variable variable : variables) {
      Sort sort = variable.sort();
      if (!sort.canHold(pointers)) {
        continue;
      }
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

  private Expr hasErrorCell(SymbolicMemory heap) {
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
    if (!sort.canHold(pointers)) {
      return exprs.truth(true);
    }
    return switch (sort.kind()) {
      case BOOL, MARK, INT, TID, ELEM, ABSTRACT -> exprs.truth(true);
      case ADDR, REFERENCE -> exprs.differ(value.expr(), address);
      case SET ->
          sort.element().isScalar()
              ? exprs.not(((SymbolicSet) value).contains(address))
              : ((SymbolicSet) value).forAll(member -> isAbsent(sort.element(), member));
      case PATH -> isAbsent(Sort.ADDR_SET, ((SymbolicPath) value).addresses());
      case MAP -> isInNoEntry(sort, (Array) value);
      case SEQUENCE -> {
        Symbolic.Sequence sequence = (Symbolic.Sequence) value;
        yield sequence.forAll(exprs, i -> isAbsent(sort.element(), sequence.items().apply(i)));
      }
      case MEM -> isUnreached(((SymbolicMemory) value).links());
      case TUPLE ->
          exprs.and(
              sort.fields().stream()
                  .map(field -> isAbsent(field.sort(), value.get(field)))
                  .toList());
    };
  }

  private Expr isInNoEntry(Sort sort, Array map) {
    if (sort == Sort.ADDR_ARRAY) {
      return vocabulary.onAllLevels(i -> isAbsent(Sort.ADDR, map.at(i)));
    }
    return exprs.and(
        SymbolicValues.forAll(
            vocabulary, sort.keys(), key -> isAbsent(sort.element(), map.at(key))),
        map instanceof LinkStore store ? isUnreached(store.links()) : exprs.truth(true));
  }

  private Expr isUnreached(Links links) {
    List<Domain> domains = new ArrayList<>(links.levels().domain());
    domains.add(Domain.ADDR);
    return exprs.forAll(
        domains,
        variables -> {
          Expr from = variables.get(variables.size() - 1);
          return exprs.implies(
              links.reaches(links.levels().among(variables, exprs), from, address),
              exprs.equal(from, address));
        });
  }
}
