package myriad.smt.encoding;

import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import myriad.logic.Field;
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
record Memory(
    Vocabulary vocabulary,
    UnaryOperator<Expr> data,
    Links links,
    BinaryOperator<Expr> locks,
    UnaryOperator<Expr> marks,
    UnaryOperator<Expr> heights)
    implements Symbolic {

  /** The successors of one cell. */
  private record Successors(Links links, Expr address) implements Array {
    @Override
    public Symbolic at(Expr level) {
      return new Scalar(links.next(level, address));
    }
  }

  /** The lock owners of one cell. */
  private record Owners(BinaryOperator<Expr> locks, Expr address) implements Array {
    @Override
    public Symbolic at(Expr level) {
      return new Scalar(locks.apply(level, address));
    }
  }

  /** A memory of which only the cell at null is known. */
  static Memory arbitrary(Vocabulary vocabulary, String name) {
    Exprs exprs = vocabulary.exprs();
    Symbol lock =
        new Symbol(name + ".lock", vocabulary.withLevel(Type.ADDR), Type.TID, Symbol.Role.PLAIN);
    BinaryOperator<Expr> locks = (l, a) -> exprs.apply(lock, vocabulary.withLevel(l, a));
    lock.axiomatise(
        () -> List.of(vocabulary.atNull(locks, vocabulary.noThread()), vocabulary.range(lock)));
    return new Memory(
        vocabulary,
        field(vocabulary, name + ".data", vocabulary.errorData()),
        new ArbitraryLinks(vocabulary, name),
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
            field(Field.DATA, address),
            field(Field.SUCCESSORS, address),
            field(Field.LOCKS, address),
            field(Field.MARK, address),
            field(Field.HEIGHT, address)));
  }

  Symbolic field(Field field, Expr address) {
    return switch (field) {
      case DATA -> new Scalar(data.apply(address));
      case SUCCESSORS -> new Successors(links, address);
      case LOCKS -> new Owners(locks, address);
      case MARK -> new Scalar(marks.apply(address));
      case HEIGHT -> new Scalar(heights.apply(address));
      default -> throw new IllegalArgumentException("a cell has no " + field);
    };
  }

  SymbolicSet reachable(Expr from, Expr level) {
    return SymbolicSet.where(
            vocabulary.exprs(), Sort.ADDR, x -> links.reaches(level, from, x.expr()))
        .startingAt(from);
  }

  SymbolicSet elements(SymbolicSet addresses) {
    return addresses.map(address -> field(Field.DATA, address.expr()));
  }

  /**
   * This memory with another cell at an address.
   *
   * @param happens that the address is not null; simply true where that is known
   */
  Memory update(Expr address, Expr happens, Symbolic cell) {
    Write write = new Write(vocabulary, address, happens);
    return new Memory(
        vocabulary,
        write.scalar(data, cell.get(Field.DATA).expr()),
        write.successors(links, (Array) cell.get(Field.SUCCESSORS)),
        write.owners(locks, (Array) cell.get(Field.LOCKS)),
        write.scalar(marks, cell.get(Field.MARK).expr()),
        write.scalar(heights, cell.get(Field.HEIGHT).expr()));
  }

  /** Changes each field at one address, and no more than it must. */
  private record Write(Vocabulary vocabulary, Expr address, Expr happens) {
    UnaryOperator<Expr> scalar(UnaryOperator<Expr> old, Expr value) {
      if (old.apply(address) == value) {
        return old;
      }
      return other -> vocabulary.exprs().ite(hits(other), value, old.apply(other));
    }

    Links successors(Links old, Array row) {
      if (row instanceof Successors same && same.links() == old && same.address() == address) {
        return old;
      }
      if (row instanceof Stored stored) {
        return successors(old, stored.base())
            .write(stored.index(), address, unlessNull(stored.entry()));
      }
      return old.writeAll(address, level -> unlessNull(row.at(level)));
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
                exprs.and(exprs.equal(level, stored.index()), hits(other)),
                stored.entry().expr(),
                base.apply(level, other));
      }
      return (level, other) ->
          exprs.ite(hits(other), row.at(level).expr(), old.apply(level, other));
    }

    private Expr hits(Expr other) {
      return vocabulary.exprs().and(happens, vocabulary.exprs().equal(other, address));
    }

    /** Writing null at null changes nothing. */
    private Expr unlessNull(Symbolic successor) {
      return vocabulary.exprs().ite(happens, successor.expr(), vocabulary.nullAddress());
    }
  }
}
