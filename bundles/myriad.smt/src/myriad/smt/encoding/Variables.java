package myriad.smt.encoding;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.Variable;
import myriad.smt.encoding.Symbolic.Scalar;
import myriad.smt.encoding.Symbolic.Tuple;
import myriad.smt.formula.Domain;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;
import myriad.smt.formula.Symbol;
import myriad.smt.formula.Type;
import myriad.smt.formula.UnsupportedFormulaException;

/**
 * The uninterpreted symbols for the variables of the base state. A set is a predicate and an array
 * a function, and a local has its thread as one more argument.
 */
final class Variables {
  private final Vocabulary vocabulary;
  private final Map<Variable, Symbolic> unindexed = new HashMap<>();
  private final Map<Variable, Map<Expr, Symbolic>> locals = new HashMap<>();
  private final Map<String, Symbol> pathOrders = new HashMap<>();

  Variables(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
  }

  /** A global or logical variable. */
  Symbolic of(Variable variable) {
    return unindexed.computeIfAbsent(
        variable,
        key ->
            RecordType.isStore(key) && RecordType.isLink(key.sort())
                ? LinkStore.arbitrary(vocabulary, name(key), key.sort())
                : declare(name(key), key.sort(), List.of()));
  }

  /** One thread's copy of a local. */
  Symbolic of(Variable variable, Expr thread) {
    return locals
        .computeIfAbsent(variable, key -> new HashMap<>())
        .computeIfAbsent(thread, key -> declare(name(variable), variable.sort(), List.of(key)));
  }

  /**
   * Logical variables of one name may differ in sort. They and built-in locals may share it with a
   * global. The name of a store, such as {@code thread.rank}, may be that of a built-in symbol.
   */
  private static String name(Variable variable) {
    return switch (variable.kind()) {
      case LOGICAL -> variable.name() + ":" + variable.sort().keyword();
      case LOCAL ->
          variable.equals(Variable.LOCATION)
              ? "@location"
              : variable.procedure() + "::" + variable.name();
      case GLOBAL -> RecordType.isPart(variable) ? "record " + variable.name() : variable.name();
    };
  }

  private Symbolic declare(String name, Sort sort, List<Expr> arguments) {
    return switch (sort.kind()) {
      case BOOL, MARK, INT, TID, ELEM, ADDR, REFERENCE, ABSTRACT ->
          new Scalar(vocabulary.apply(name, SymbolicValues.type(sort), arguments));
      case MAP ->
          new Symbolic.Mapping(
              sort.keys(),
              key ->
                  byTruths(
                      name,
                      SymbolicValues.scalars(key),
                      (its, terms) ->
                          declare(
                              its,
                              sort.element(),
                              Stream.concat(arguments.stream(), terms.stream()).toList())));
      case SET -> set(name, sort.element(), arguments);
      case SEQUENCE ->
          new Symbolic.Sequence(
              vocabulary
                  .exprs()
                  .apply(
                      vocabulary.symbol(name + ".size", Type.INT, arguments, Symbol.Role.LENGTH),
                      arguments),
              index -> declare(name + ".item", sort.element(), append(arguments, index)));
      case TUPLE ->
          new Tuple(
              sort.fields().stream()
                  .map(field -> declare(name + "." + field.index(), field.sort(), arguments))
                  .toList());
      case PATH -> path(name, arguments);
      case MEM -> {
        if (!arguments.isEmpty()) {
          throw new UnsupportedFormulaException("it has a memory that is local to a thread");
        }
        yield SymbolicMemory.arbitrary(vocabulary, name);
      }
    };
  }

  /** Symbols take no Boolean arguments, so this splits into one symbol for each truth value. */
  private Symbolic byTruths(
      String name, List<Expr> scalars, BiFunction<String, List<Expr>, Symbolic> value) {
    for (int i = 0; i < scalars.size(); i++) {
      if (scalars.get(i).type() == Type.BOOL) {
        List<Expr> rest = new ArrayList<>(scalars);
        Expr truth = rest.remove(i);
        return SymbolicValues.choose(
            vocabulary.exprs(),
            truth,
            byTruths(name + ".true", rest, value),
            byTruths(name + ".false", rest, value));
      }
    }
    return value.apply(name, scalars);
  }

  private SymbolicSet set(String name, Sort member, List<Expr> arguments) {
    return SymbolicSet.where(
        vocabulary.exprs(),
        member,
        value ->
            byTruths(
                    name,
                    SymbolicValues.scalars(value),
                    (its, parts) -> new Scalar(vocabulary.isMember(its, arguments, parts)))
                .expr());
  }

  private SymbolicPath path(String name, List<Expr> owner) {
    Symbol order = pathOrders.computeIfAbsent(name, key -> pathOrder(name, !owner.isEmpty()));
    return path(name, order, owner);
  }

  private SymbolicPath path(String name, Symbol order, List<Expr> owner) {
    return new SymbolicPath.Ordered(
        set(name, Sort.ADDR, owner),
        (x, y) -> vocabulary.exprs().apply(order, append(append(owner, x), y)));
  }

  private Symbol pathOrder(String name, boolean local) {
    List<Type> parameters =
        local ? List.of(Type.TID, Type.ADDR, Type.ADDR) : List.of(Type.ADDR, Type.ADDR);
    Symbol order = new Symbol(name + ".order", parameters, Type.BOOL, Symbol.Role.PLAIN);
    List<Domain> owner = local ? List.of(Domain.TID) : List.of();
    order.axiomatise(
        () -> List.of(vocabulary.exprs().forAll(owner, of -> isTotal(path(name, order, of)))));
    return order;
  }

  /** That the order of a path is strict and total. */
  private Expr isTotal(SymbolicPath path) {
    Exprs exprs = vocabulary.exprs();
    SymbolicSet addresses = path.addresses();
    Expr exactlyOneWay =
        addresses.forAll(
            x ->
                addresses.forAll(
                    y -> {
                      Expr forth = path.precedes(x.expr(), y.expr());
                      Expr back = path.precedes(y.expr(), x.expr());
                      return exprs.and(
                          exprs.or(forth, back, exprs.equal(x.expr(), y.expr())),
                          exprs.not(exprs.and(forth, back)));
                    }));
    Expr transitive =
        exprs.forAll(
            List.of(Domain.ADDR, Domain.ADDR, Domain.ADDR),
            v ->
                exprs.implies(
                    exprs.and(path.precedes(v.get(0), v.get(1)), path.precedes(v.get(1), v.get(2))),
                    path.precedes(v.get(0), v.get(2))));
    return exprs.and(exactlyOneWay, transitive);
  }

  private static List<Expr> append(List<Expr> arguments, Expr last) {
    List<Expr> all = new ArrayList<>(arguments);
    all.add(last);
    return all;
  }
}
