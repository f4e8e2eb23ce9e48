package myriad.smt.encoding;

import java.util.function.Function;
import myriad.logic.Sort;
import myriad.smt.formula.Expr;

/** The symbolic value of a link field of records: a map that also has a reachability relation. */
record LinkStore(Links links) implements Symbolic.Array {
  /** The successors of one cell or record, by level. */
  record Row(Links links, Expr address) implements Symbolic.Array {
    @Override
    public Symbolic at(Symbolic level) {
      return new Symbolic.Scalar(links.next(level.expr(), address));
    }
  }

  static LinkStore arbitrary(Vocabulary vocabulary, String name, Sort store) {
    Levels levels = store.element().isReference() ? Levels.ONLY_ZERO : Levels.ALL;
    return new LinkStore(new ArbitraryLinks(vocabulary, name, levels));
  }

  @Override
  public Sort keys() {
    return Sort.ADDR;
  }

  @Override
  public Symbolic at(Symbolic record) {
    Row row = new Row(links, record.expr());
    return links.levels() == Levels.ALL ? row : row.at(links.ground());
  }

  /**
   * The links after an address gets a successor, or a row of them.
   *
   * @param happens that the address is not null, where a write changes nothing
   */
  static Links written(
      Vocabulary vocabulary, Links old, Expr address, Expr happens, Symbolic value) {
    Function<Symbolic, Expr> unlessNull =
        successor -> vocabulary.exprs().ite(happens, successor.expr(), vocabulary.nullAddress());
    if (value instanceof Symbolic.Scalar) {
      return old.write(old.ground(), address, unlessNull.apply(value));
    } else if (value instanceof Row same && same.links() == old && same.address() == address) {
      return old;
    } else if (value instanceof Stored stored) {
      return written(vocabulary, old, address, happens, stored.base())
          .write(stored.key().expr(), address, unlessNull.apply(stored.entry()));
    }
    return old.writeAll(address, level -> unlessNull.apply(((Symbolic.Array) value).at(level)));
  }
}
