package myriad.smt.encoding;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import myriad.smt.formula.Domain;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;
import myriad.smt.formula.Symbol;
import myriad.smt.formula.Type;

/**
 * Uninterpreted successor and reachability symbols for an arbitrary heap, with their first-order
 * axioms. No axiom assumes acyclicity, and none builds a successor term that its trigger lacks, so
 * E-matching terminates.
 */
final class ArbitraryLinks extends Links {
  private final Vocabulary vocabulary;
  private final Exprs exprs;
  private final Symbol next;
  private final Symbol reach;
  private final Symbol order;

  ArbitraryLinks(Vocabulary vocabulary, String memory, Levels levels) {
    super(vocabulary, levels);
    this.vocabulary = vocabulary;
    this.exprs = vocabulary.exprs();
    this.next =
        new Symbol(memory + ".next", levels.parameters(Type.ADDR), Type.ADDR, Symbol.Role.SILENT);
    this.reach =
        new Symbol(
            memory + ".reach",
            levels.parameters(Type.ADDR, Type.ADDR),
            Type.BOOL,
            Symbol.Role.PLAIN);
    this.order =
        new Symbol(
            memory + ".order",
            levels.parameters(Type.ADDR, Type.ADDR, Type.ADDR),
            Type.BOOL,
            Symbol.Role.SILENT);
    next.axiomatise(() -> List.of(vocabulary.atNull(levels, this::next, vocabulary.nullAddress())));
    reach.axiomatise(() -> axioms(Points::ofReach));
    order.axiomatise(() -> axioms(Points::ofOrder));
    order.defineFinitely(this::unrolledOrder);
    reach.defineFinitely(this::unrolled);
  }

  @Override
  Expr next(Expr level, Expr address) {
    return exprs.apply(next, levels().arguments(level, address));
  }

  @Override
  Expr reaches(Expr level, Expr from, Expr to) {
    return exprs.apply(reach, levels().arguments(level, from, to));
  }

  @Override
  Expr cycleOrder(Expr level, Expr x, Expr y, Expr stop) {
    return exprs.apply(order, levels().arguments(level, x, y, stop));
  }

  private Expr unrolledOrder(List<Expr> arguments, int addresses) {
    List<Expr> points = arguments.subList(arguments.size() - 3, arguments.size());
    List<Expr> walk = walk(levels().among(arguments, exprs), points.get(0), addresses);
    Expr meets = exprs.truth(false);
    for (int i = addresses; i >= 0; i--) {
      Expr goesOn = exprs.and(exprs.differ(walk.get(i), points.get(2)), meets);
      meets = exprs.or(exprs.equal(walk.get(i), points.get(1)), goesOn);
    }
    return meets;
  }

  /** Reachability, unrolled as many steps as there are cells, which is exact. */
  private Expr unrolled(List<Expr> arguments, int addresses) {
    Expr from = arguments.get(arguments.size() - 2);
    Expr to = arguments.get(arguments.size() - 1);
    return exprs.isOneOf(to, walk(levels().among(arguments, exprs), from, addresses));
  }

  /** An axiom about one level, and the terms that must occur for it to be instantiated. */
  private record Rule(Expr formula, Expr... trigger) {}

  /** The variables of an axiom. */
  private final class Points {
    private final Expr level;
    private final List<Expr> addresses;

    Points(List<Expr> variables) {
      this.level = levels().among(variables, exprs);
      this.addresses = variables.subList(variables.size() - 3, variables.size());
    }

    Expr reach(Expr from, Expr to) {
      return reaches(level, from, to);
    }

    List<Rule> ofOrder() {
      Expr x = addresses.get(0);
      Expr y = addresses.get(1);
      Expr stop = addresses.get(2);
      Expr step = next(level, x);
      Expr first = cycleOrder(level, x, y, stop);
      Expr goesOn = exprs.and(exprs.differ(x, stop), cycleOrder(level, step, y, stop));
      Expr other = cycleOrder(level, x, stop, y);
      Expr lapsRound = exprs.and(exprs.equal(next(level, stop), x), reach(x, y));
      return List.of(
          new Rule(exprs.equal(first, exprs.or(exprs.equal(x, y), goesOn)), first, step),
          new Rule(
              exprs.equal(exprs.or(goesOn, exprs.equal(x, y)), first),
              cycleOrder(level, step, y, stop)),
          // On a cycle, the only way to the stop's successor is through the stop.
          new Rule(
              exprs.implies(
                  exprs.and(first, exprs.equal(next(level, stop), y), reach(y, x), reach(y, stop)),
                  exprs.equal(x, y)),
              first,
              next(level, stop)),
          // From just after the stop, the walk meets all else before it comes round.
          new Rule(exprs.implies(lapsRound, first), first, next(level, stop)),
          new Rule(exprs.implies(reach(x, y), exprs.or(first, other)), first),
          new Rule(exprs.implies(exprs.and(first, other), exprs.equal(y, stop)), first));
    }

    List<Rule> ofReach() {
      Expr x = addresses.get(0);
      Expr y = addresses.get(1);
      Expr z = addresses.get(2);
      Expr none = vocabulary.nullAddress();
      Expr step = next(level, x);
      Expr xy = reach(x, y);
      Expr xz = reach(x, z);
      Expr yx = reach(y, x);
      Expr yz = reach(y, z);
      Expr same = exprs.equal(x, y);
      return List.of(
          new Rule(reach(x, x), reach(x, x)),
          new Rule(reach(x, step), step),
          new Rule(exprs.implies(exprs.and(xy, yz), xz), xy, yz),
          // Only one walk leaves x.
          new Rule(exprs.implies(exprs.and(xy, xz), exprs.or(yz, reach(z, y))), xy, xz),
          // A walk that is not empty has a first step.
          new Rule(exprs.implies(xy, exprs.or(same, reach(step, y))), xy, step),
          // A walk never leaves a self-loop, nor a longer cycle.
          new Rule(exprs.implies(exprs.and(exprs.equal(step, x), xy), same), xy, step),
          new Rule(exprs.implies(exprs.and(xy, yx, xz), exprs.or(same, reach(z, x))), xy, yx, xz),
          new Rule(exprs.implies(reach(none, y), exprs.equal(y, none)), reach(none, y)));
    }
  }

  private List<Expr> axioms(Function<Points, List<Rule>> rules) {
    List<Expr> axioms = new ArrayList<>();
    List<Domain> domains = new ArrayList<>(levels().domain());
    domains.addAll(Collections.nCopies(3, Domain.ADDR));
    exprs.forAll(
        domains,
        variables -> {
          for (Rule rule : rules.apply(new Points(variables))) {
            Expr axiom = exprs.close(variables, rule.formula());
            axioms.add(exprs.triggered(axiom, List.of(List.of(rule.trigger()))));
          }
          return exprs.truth(true);
        });
    return axioms;
  }
}
