package myriad.smt.encoding;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;

/**
 * The successor function and reachability relation of a heap, on every level. After a write both
 * are update formulas over the heap before it, so only the first heap of a step needs axioms.
 */
abstract class Links {
  private final Vocabulary vocabulary;
  private final Exprs exprs;
  private final Levels levels;
  private final Map<List<Expr>, Links> writes = new HashMap<>();

  Links(Vocabulary vocabulary, Levels levels) {
    this.vocabulary = vocabulary;
    this.exprs = vocabulary.exprs();
    this.levels = levels;
  }

  /** The level 0. */
  final Expr ground() {
    return exprs.number(0);
  }

  final Levels levels() {
    return levels;
  }

  /** As {@link #meetsFirst}. Reachability cannot tell the order of two addresses on one cycle. */
  abstract Expr cycleOrder(Expr level, Expr x, Expr y, Expr stop);

  abstract Expr next(Expr level, Expr address);

  /** That the walk from one address meets another, in zero or more steps. */
  abstract Expr reaches(Expr level, Expr from, Expr to);

  /** That the walk from x meets y, and no later than it first meets the stop, if it ever does. */
  final Expr meetsFirst(Expr level, Expr x, Expr y, Expr stop) {
    if (stop == vocabulary.nullAddress() || y == stop) {
      return reaches(level, x, y);
    }
    Expr earlierOnCycle =
        exprs.and(
            reaches(level, next(level, stop), stop),
            exprs.differ(x, stop),
            exprs.or(exprs.equal(x, y), cycleOrder(level, x, y, stop)));
    return exprs.and(
        reaches(level, x, y),
        exprs.or(
            exprs.not(reaches(level, x, stop)),
            exprs.equal(y, stop),
            exprs.not(reaches(level, stop, y)),
            earlierOnCycle));
  }

  /** That x lies on the path from one address up to, but excluding, another. */
  final Expr isOnPath(Expr level, Expr from, Expr x, Expr to) {
    return exprs.and(reaches(level, from, to), exprs.differ(x, to), meetsFirst(level, from, x, to));
  }

  /** The links after a write on one level. At null, the successor must be null. */
  final Links write(Expr level, Expr address, Expr successor) {
    return writes.computeIfAbsent(
        List.of(level, address, successor),
        key -> new Written(this, address, other -> exprs.equal(other, level), other -> successor));
  }

  /** The links after a write on every level. At null, the successors must be null. */
  final Links writeAll(Expr address, UnaryOperator<Expr> successors) {
    return new Written(this, address, level -> exprs.truth(true), successors);
  }

  /** The first so many steps of the walk from an address, and the address itself. */
  final List<Expr> walk(Expr level, Expr from, int steps) {
    List<Expr> walk = new ArrayList<>(List.of(from));
    for (int i = 0; i < steps; i++) {
      walk.add(next(level, walk.get(i)));
    }
    return walk;
  }

  /** Links that differ from older ones at one address. */
  private static final class Written extends Links {
    private final Links old;
    private final Expr address;
    private final UnaryOperator<Expr> changesLevel;
    private final UnaryOperator<Expr> successors;
    private final Map<List<Expr>, Expr> reached = new HashMap<>();

    Written(
        Links old, Expr address, UnaryOperator<Expr> changesLevel, UnaryOperator<Expr> successors) {
      super(old.vocabulary, old.levels);
      this.old = old;
      this.address = address;
      this.changesLevel = changesLevel;
      this.successors = successors;
    }

    @Override
    Expr next(Expr level, Expr from) {
      Exprs exprs = old.exprs;
      Expr changed = exprs.and(changesLevel.apply(level), exprs.equal(from, address));
      return exprs.ite(changed, successors.apply(level), old.next(level, from));
    }

    @Override
    Expr cycleOrder(Expr level, Expr x, Expr y, Expr stop) {
      Exprs exprs = old.exprs;
      return reached.computeIfAbsent(
          List.of(level, x, y, stop),
          key -> {
            Expr next = successors.apply(level);
            Expr beyond =
                exprs.and(
                    exprs.differ(address, stop),
                    old.meetsFirst(level, x, address, stop),
                    old.meetsFirst(level, next, y, address),
                    old.meetsFirst(level, next, y, stop));
            Expr asBefore = old.meetsFirst(level, x, y, stop);
            Expr now = exprs.or(exprs.and(old.meetsFirst(level, x, y, address), asBefore), beyond);
            return exprs.ite(changesLevel.apply(level), now, asBefore);
          });
    }

    /**
     * The walk is as it was up to the written address. It then follows the old walk from the new
     * successor until that comes back to the address, and repeats. So cycles need no special case.
     */
    @Override
    Expr reaches(Expr level, Expr from, Expr to) {
      Exprs exprs = old.exprs;
      Expr changed = changesLevel.apply(level);
      if (changed.isFalse() || from == to) {
        return old.reaches(level, from, to);
      }
      return reached.computeIfAbsent(
          List.of(level, from, to),
          key -> {
            Expr beyond =
                exprs.and(
                    old.reaches(level, from, address),
                    old.meetsFirst(level, successors.apply(level), to, address));
            Expr now = exprs.or(old.meetsFirst(level, from, to, address), beyond);
            return exprs.ite(changed, now, old.reaches(level, from, to));
          });
    }
  }
}
