package myriad.smt.encoding;

import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import myriad.logic.Field;
import myriad.logic.LeapFields;
import myriad.logic.Sort;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;
import myriad.smt.formula.Symbol;
import myriad.smt.formula.Type;

/**
 * A memory, as a function for each field of a cell. A write leaves the functions of the other
 * fields as they are, so a formula that does not read the field stays the very same formula.
 *
 * @param locks by level and address
 */
record SymbolicMemory(
    Vocabulary vocabulary,
    UnaryOperator<Expr> data,
    Links links,
    BinaryOperator<Expr> locks,
    UnaryOperator<Expr> marks,
    UnaryOperator<Expr> heights)
    implements Symbolic {

  /** The lock owners of one cell. */
  private record Owners(BinaryOperator<Expr> locks, Expr address) implements Array {
    @Override
    public Symbolic at(Symbolic level) {
      return new Scalar(locks.apply(level.expr(), address));
    }
  }

  /** A memory of which only the cell at null is known. */
  static SymbolicMemory arbitrary(Vocabulary vocabulary, String name) {
    Exprs exprs = vocabulary.exprs();
    Levels levels = vocabulary.levels();
    Symbol lock =
        new Symbol(name + ".lock", levels.parameters(Type.ADDR), Type.TID, Symbol.Role.PLAIN);
    BinaryOperator<Expr> locks = (l, a) -> exprs.apply(lock, levels.arguments(l, a));
    lock.axiomatise(
        () ->
            List.of(
                vocabulary.atNull(levels, locks, vocabulary.noThread()), vocabulary.range(lock)));
    return new SymbolicMemory(
        vocabulary,
        field(vocabulary, name + ".data", vocabulary.errorData()),
        new ArbitraryLinks(vocabulary, name, levels),
        locks,
        field(vocabulary, name + ".mark", exprs.truth(false)),
        field(vocabulary, name + ".height", exprs.number(0)));
  }

  private static UnaryOperator<Expr> field(Vocabulary vocabulary, String name, Expr atNull) {
    Exprs exprs = vocabulary.exprs();
    Symbol field = new Symbol(name, List.of(Type.ADDR), atNull.type(), Symbol.Role.PLAIN);
    field.axiomatise(
        () ->
            List.of(
                exprs.equal(exprs.apply(field, vocabulary.nullAddress()), atNull),
                vocabulary.range(field)));
    return address -> exprs.apply(field, address);
  }

  Tuple cell(Expr address) {
    return new Tuple(
        List.of(
            field(LeapFields.DATA, address),
            field(LeapFields.SUCCESSORS, address),
            field(LeapFields.LOCKS, address),
            field(LeapFields.MARK, address),
            field(LeapFields.HEIGHT, address)));
  }

  Symbolic field(Field field, Expr address) {
    if (field == LeapFields.SUCCESSORS) {
      return new LinkStore.Row(links, address);
    }
    if (field == LeapFields.LOCKS) {
      return new Owners(locks, address);
    }
    return new Scalar(
        (field == LeapFields.DATA ? data : field == LeapFields.MARK ? marks : heights)
            .apply(address));
  }

  SymbolicSet reachable(Expr from, Expr level) {
    return SymbolicSet.where(
            vocabulary.exprs(), Sort.ADDR, x -> links.reaches(level, from, x.expr()))
        .startingAt(from);
  }

  SymbolicSet elements(SymbolicSet addresses) {
    return addresses.map(address -> field(LeapFields.DATA, address.expr()));
  }

  /**
   * This memory with another cell at an address.
   *
   * @param happens that the address is not null; simply true where that is known
   */
  SymbolicMemory update(Expr address, Expr happens, Symbolic cell) {
    Write write = new Write(vocabulary, address, happens);
    return new SymbolicMemory(
        vocabulary,
        write.scalar(data, cell.get(LeapFields.DATA).expr()),
        LinkStore.written(vocabulary, links, address, happens, cell.get(LeapFields.SUCCESSORS)),
        write.owners(locks, (Array) cell.get(LeapFields.LOCKS)),
        write.scalar(marks, cell.get(LeapFields.MARK).expr()),
        write.scalar(heights, cell.get(LeapFields.HEIGHT).expr()));
  }

  /** Changes each field at one address, and no more than it must. */
  private record Write(Vocabulary vocabulary, Expr address, Expr happens) {
    UnaryOperator<Expr> scalar(UnaryOperator<Expr> old, Expr value) {
      if (old.apply(address) == value) {
        return old;
      }
      return other -> vocabulary.exprs().ite(hits(other), value, old.apply(other));
    }

    BinaryOperator<Expr> owners(BinaryOperator<Expr> old, Array row) {
      Exprs exprs = vocabulary.exprs();
      if (row instanceof Owners same && same.locks() == old && same.address() == address) {
        return old;
      }
      if (row instanceof Stored stored) {
        BinaryOperator<Expr> base = owners(old, stored.base());
        return (level, other) ->
            exprs.ite(
                exprs.and(exprs.equal(level, stored.key().expr()), hits(other)),
                stored.entry().expr(),
                base.apply(level, other));
      }
      return (level, other) ->
          exprs.ite(hits(other), row.at(level).expr(), old.apply(level, other));
    }

    private Expr hits(Expr other) {
      return vocabulary.exprs().and(happens, vocabulary.exprs().equal(other, address));
    }
  }
}
