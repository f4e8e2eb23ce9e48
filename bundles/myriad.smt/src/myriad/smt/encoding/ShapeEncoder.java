package myriad.smt.encoding;

import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import myriad.logic.LeapFields;
import myriad.smt.encoding.Symbolic.Array;
import myriad.smt.encoding.Symbolic.Scalar;
import myriad.smt.formula.Domain;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;
import myriad.smt.formula.Type;

/**
 * Encodes the shape predicates and functions of one heap, such as sorted list, skiplist and hash
 * table.
 *
 * <p>Sortedness and the nesting of levels are encoded by polarity: assumed for all pairs, but
 * refuted at neighbours. The two forms are equivalent by induction, which the solver could not do
 * itself.
 */
final class ShapeEncoder {
  private final Vocabulary vocabulary;
  private final Exprs exprs;
  private final SymbolicMemory memory;
  private final Links links;
  private final Expr zero;
  private final Expr none;

  ShapeEncoder(SymbolicMemory memory) {
    this.vocabulary = memory.vocabulary();
    this.exprs = vocabulary.exprs();
    this.memory = memory;
    this.links = memory.links();
    this.zero = exprs.number(0);
    this.none = vocabulary.nullAddress();
  }

  SymbolicPath path(Expr from, Expr to, Expr level) {
    return new SymbolicPath.Walk(exprs, links, level, from, to);
  }

  Expr ordered(Expr from, Expr to) {
    Expr allPairs =
        exprs.forAll(
            List.of(Domain.ADDR, Domain.ADDR),
            v ->
                exprs.implies(
                    exprs.and(
                        links.meetsFirst(zero, from, v.get(0), to),
                        links.meetsFirst(zero, v.get(0), v.get(1), to),
                        exprs.differ(v.get(0), v.get(1))),
                    rises(v.get(0), v.get(1))));
    Expr descent =
        exprs.exists(Domain.ADDR, x -> exprs.and(links.isOnPath(zero, from, x, to), descends(x)));
    return reachedAnd(from, to, allPairs, descent);
  }

  Expr skiplist(SymbolicSet region, Expr top, Expr head, Expr tail, SymbolicSet elements) {
    Expr ends =
        upTo(
            top,
            level ->
                exprs.and(
                    links.reaches(level, head, tail), exprs.equal(links.next(level, tail), none)));
    return exprs.and(
        SymbolicValues.equal(vocabulary, region, memory.reachable(head, zero)),
        hasElements(region, elements),
        sorted(head),
        ends,
        nested(top, head));
  }

  private Expr sorted(Expr head) {
    Expr allPairs =
        exprs.forAll(
            List.of(Domain.ADDR, Domain.ADDR),
            v ->
                exprs.implies(
                    exprs.and(
                        links.reaches(zero, head, v.get(0)),
                        links.reaches(zero, v.get(0), v.get(1)),
                        exprs.differ(v.get(0), v.get(1)),
                        exprs.differ(v.get(1), none)),
                    rises(v.get(0), v.get(1))));
    Expr descent =
        exprs.exists(
            Domain.ADDR,
            x ->
                exprs.and(
                    links.reaches(zero, head, x),
                    exprs.differ(x, none),
                    exprs.differ(links.next(zero, x), none),
                    descends(x)));
    return reachedAnd(head, none, allPairs, descent);
  }

  private Expr nested(Expr top, Expr head) {
    Expr allPairs =
        exprs.axiom(
            List.of(Domain.INDEX, Domain.INDEX, Domain.ADDR),
            v ->
                exprs.implies(
                    exprs.and(
                        exprs.lessEqual(zero, v.get(0)),
                        exprs.less(v.get(0), v.get(1)),
                        exprs.lessEqual(v.get(1), top),
                        links.reaches(v.get(1), head, v.get(2))),
                    links.reaches(v.get(0), head, v.get(2))),
            v -> List.of(links.reaches(v.get(1), head, v.get(2)), exprs.isIndex(v.get(0))));
    Expr gap =
        exprs.exists(
            Domain.INDEX,
            level -> {
              Expr above = exprs.arithmetic(Expr.Kind.ADD, level, exprs.number(1));
              return exprs.exists(
                  Domain.ADDR,
                  x ->
                      exprs.and(
                          exprs.isIndex(above),
                          exprs.lessEqual(zero, level),
                          exprs.less(level, top),
                          links.reaches(above, head, x),
                          exprs.not(links.reaches(level, head, x))));
            });
    return exprs.dual(allPairs, gap);
  }

  Expr hashTable(SymbolicSet region, SymbolicSet elements, Array buckets, Expr size) {
    Expr last = exprs.arithmetic(Expr.Kind.SUBTRACT, size, exprs.number(1));
    Function<Expr, SymbolicSet> chain = i -> (SymbolicSet) buckets.at(i).get(LeapFields.REGION);
    SymbolicSet chains =
        new SymbolicSet(
            exprs,
            x -> exprs.not(upTo(last, i -> exprs.not(chain.apply(i).contains(x)))),
            property -> upTo(last, i -> chain.apply(i).forAll(property)));
    Expr disjoint =
        upTo(
            last,
            i ->
                upTo(
                    last,
                    j ->
                        exprs.or(
                            exprs.equal(i, j),
                            chain
                                .apply(i)
                                .filter(chain.apply(j)::contains)
                                .isSubsetOf(onlyNull()))));
    return exprs.and(
        SymbolicValues.equal(vocabulary, region, onlyNull().union(chains)),
        hasElements(region, elements),
        upTo(last, i -> isChain(buckets.at(i))),
        disjoint);
  }

  private Expr isChain(Symbolic bucket) {
    SymbolicSet region = (SymbolicSet) bucket.get(LeapFields.REGION);
    Expr last = bucket.get(LeapFields.LAST).expr();
    return exprs.and(
        SymbolicValues.equal(
            vocabulary, region, memory.reachable(bucket.get(LeapFields.FIRST).expr(), zero)),
        region.contains(none),
        region.contains(last),
        exprs.equal(links.next(zero, last), none));
  }

  /**
   * The locked address of a path that has no other on one side of it, or null.
   *
   * @param side the addresses before or after a given one
   */
  Expr outermostLocked(SymbolicPath path, Expr level, Function<Expr, SymbolicSet> side) {
    SymbolicSet.Property free =
        x -> exprs.equal(memory.locks().apply(level, x.expr()), vocabulary.noThread());
    return vocabulary
        .definitions()
        .some(
            "locked",
            Type.ADDR,
            c ->
                exprs.or(
                    exprs.and(exprs.equal(c, none), path.addresses().forAll(free)),
                    exprs.and(
                        path.addresses().contains(c),
                        exprs.not(free.of(new Scalar(c))),
                        side.apply(c).forAll(free))));
  }

  SymbolicSet lockOwners(SymbolicPath path) {
    UnaryOperator<Expr> owner = address -> memory.locks().apply(zero, address);
    return path.addresses()
        .filter(x -> exprs.differ(owner.apply(x.expr()), vocabulary.noThread()))
        .map(x -> new Scalar(owner.apply(x.expr())));
  }

  private Expr reachedAnd(Expr from, Expr to, Expr allPairs, Expr descent) {
    Expr reached = links.reaches(zero, from, to);
    return exprs.dual(exprs.and(reached, allPairs), exprs.or(exprs.not(reached), descent));
  }

  private Expr hasElements(SymbolicSet region, SymbolicSet elements) {
    return SymbolicValues.equal(vocabulary, elements, memory.elements(region.minus(onlyNull())));
  }

  private Expr rises(Expr x, Expr y) {
    return exprs.less(memory.data().apply(x), memory.data().apply(y));
  }

  private Expr descends(Expr x) {
    return exprs.not(rises(x, links.next(zero, x)));
  }

  private SymbolicSet onlyNull() {
    return SymbolicSet.of(exprs, new Scalar(none));
  }

  /** That something holds of every index from 0 to the last. */
  private Expr upTo(Expr last, UnaryOperator<Expr> property) {
    return exprs.forAll(
        Domain.INDEX, i -> exprs.implies(exprs.between(zero, i, last), property.apply(i)));
  }
}
