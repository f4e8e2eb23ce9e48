package myriad.smt.encoding;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import myriad.logic.Product;
import myriad.logic.Sort;
import myriad.smt.encoding.Symbolic.Array;
import myriad.smt.encoding.Symbolic.Scalar;
import myriad.smt.encoding.Symbolic.Tuple;
import myriad.smt.formula.Domain;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;
import myriad.smt.formula.Type;
import myriad.smt.formula.UnsupportedFormulaException;

/** Equality, if-then-else and quantification for symbolic values of every sort. */
final class SymbolicValues {
  private SymbolicValues() {}

  static Type type(Sort scalar) {
    return scalar == Sort.BOOL || scalar == Sort.MARK ? Type.BOOL : domain(scalar).type();
  }

  static Domain domain(Sort scalar) {
    return switch (scalar.kind()) {
      case INT -> Domain.INDEX;
      case ELEM -> Domain.ELEM;
      case ADDR, REFERENCE -> Domain.ADDR;
      case TID -> Domain.TID;
      case ABSTRACT -> Domain.of(Type.ofAbstract(scalar.keyword()));
      case BOOL, MARK, PATH, MEM, TUPLE, SET, MAP, SEQUENCE ->
          throw new IllegalArgumentException("nothing ranges over " + scalar);
    };
  }

  /** What the scalars of a flat sort range over, apart from the truth values. */
  static List<Domain> domains(Sort flat, Domain ofIntegers) {
    if (flat.isScalar()) {
      return type(flat) == Type.BOOL
          ? List.of()
          : List.of(flat == Sort.INT ? ofIntegers : domain(flat));
    }
    return flat.parts().stream().flatMap(part -> domains(part, ofIntegers).stream()).toList();
  }

  /** The values of a flat sort with these terms for its {@link #domains}, and any truth values. */
  static List<Symbolic> built(Exprs exprs, Sort flat, Iterator<Expr> terms) {
    if (flat.isScalar()) {
      return type(flat) == Type.BOOL
          ? List.of(new Scalar(exprs.truth(false)), new Scalar(exprs.truth(true)))
          : List.of(new Scalar(terms.next()));
    }
    List<List<Symbolic>> parts = new ArrayList<>();
    flat.parts().forEach(part -> parts.add(built(exprs, part, terms)));
    return new Product<>(parts).stream().<Symbolic>map(Tuple::new).toList();
  }

  /** That every value of a flat sort has a property. */
  static Expr forAll(Vocabulary vocabulary, Sort flat, SymbolicSet.Property property) {
    Exprs exprs = vocabulary.exprs();
    return forAll(
        exprs,
        flat,
        Domain.INDEX,
        value ->
            exprs.implies(
                exprs.and(scalars(value).stream().map(vocabulary::exists).toList()),
                property.of(value)));
  }

  /** The same for the solver's values, of which only some are elements and threads that exist. */
  static Expr forAll(Exprs exprs, Sort flat, Domain ofIntegers, SymbolicSet.Property property) {
    return exprs.forAll(
        domains(flat, ofIntegers),
        variables ->
            exprs.and(
                built(exprs, flat, variables.iterator()).stream().map(property::of).toList()));
  }

  /** The scalars of a value of a flat sort, in order. */
  static List<Expr> scalars(Symbolic flat) {
    return flat instanceof Tuple tuple
        ? tuple.fields().stream().flatMap(field -> scalars(field).stream()).toList()
        : List.of(flat.expr());
  }

  /** That two values of a flat sort are equal. */
  static Expr same(Exprs exprs, Symbolic left, Symbolic right) {
    if (left instanceof Scalar) {
      return exprs.equal(left.expr(), right.expr());
    }
    Iterator<Expr> others = scalars(right).iterator();
    return exprs.and(scalars(left).stream().map(it -> exprs.equal(it, others.next())).toList());
  }

  static Expr equal(Vocabulary vocabulary, Symbolic left, Symbolic right) {
    Exprs exprs = vocabulary.exprs();
    if (left instanceof Scalar) {
      return exprs.equal(left.expr(), right.expr());
    }
    if (left instanceof Tuple tuple) {
      List<Expr> fields = new ArrayList<>();
      for (int i = 0; i < tuple.fields().size(); i++) {
        fields.add(equal(vocabulary, tuple.fields().get(i), ((Tuple) right).fields().get(i)));
      }
      return exprs.and(fields);
    }
    if (left instanceof Array array) {
      return forAll(
          vocabulary,
          array.keys(),
          key -> equal(vocabulary, array.at(key), ((Array) right).at(key)));
    }
    if (left instanceof Symbolic.Sequence first) {
      Symbolic.Sequence second = (Symbolic.Sequence) right;
      return exprs.and(
          exprs.equal(first.size(), second.size()),
          first.forAll(
              exprs, i -> equal(vocabulary, first.items().apply(i), second.items().apply(i))));
    }
    if (left instanceof SymbolicSet set) {
      return exprs.and(set.isSubsetOf((SymbolicSet) right), ((SymbolicSet) right).isSubsetOf(set));
    }
    if (left instanceof SymbolicPath path) {
      SymbolicPath other = (SymbolicPath) right;
      return exprs.and(
          equal(vocabulary, path.addresses(), other.addresses()), path.keepsOrderIn(other));
    }
    return exprs.forAll(
        Domain.ADDR,
        a -> equal(vocabulary, ((SymbolicMemory) left).cell(a), ((SymbolicMemory) right).cell(a)));
  }

  /** One value if a condition holds, and another if not. */
  static Symbolic choose(Exprs exprs, Expr condition, Symbolic then, Symbolic otherwise) {
    if (condition.isTrue() || condition.isFalse()) {
      return condition.isTrue() ? then : otherwise;
    }
    if (then instanceof Scalar) {
      return new Scalar(exprs.ite(condition, then.expr(), otherwise.expr()));
    }
    if (then instanceof Tuple tuple) {
      List<Symbolic> fields = new ArrayList<>();
      for (int i = 0; i < tuple.fields().size(); i++) {
        fields.add(
            choose(exprs, condition, tuple.fields().get(i), ((Tuple) otherwise).fields().get(i)));
      }
      return new Tuple(fields);
    }
    if (then instanceof Array array) {
      return new Symbolic.Mapping(
          array.keys(),
          key -> choose(exprs, condition, array.at(key), ((Array) otherwise).at(key)));
    }
    if (then instanceof Symbolic.Sequence first) {
      Symbolic.Sequence second = (Symbolic.Sequence) otherwise;
      return new Symbolic.Sequence(
          exprs.ite(condition, first.size(), second.size()),
          i -> choose(exprs, condition, first.items().apply(i), second.items().apply(i)));
    }
    if (then instanceof SymbolicSet set) {
      return set.filter(member -> condition)
          .union(((SymbolicSet) otherwise).filter(member -> exprs.not(condition)));
    }
    if (then instanceof SymbolicPath path) {
      SymbolicPath other = (SymbolicPath) otherwise;
      return new SymbolicPath.Ordered(
          (SymbolicSet) choose(exprs, condition, path.addresses(), other.addresses()),
          (x, y) -> exprs.ite(condition, path.precedes(x, y), other.precedes(x, y)));
    }
    throw new UnsupportedFormulaException("it has a memory that is local to a thread");
  }
}
