package myriad.smt.encoding;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.BinaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import myriad.smt.formula.Domain;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;
import myriad.smt.formula.Symbol;
import myriad.smt.formula.Type;

/**
 * The signature that all formulas of one worker share: constants, uninterpreted symbols and their
 * range axioms.
 */
public final class Vocabulary {
  /** The most elements of a finite model. They are only compared, so any numbers serve for them. */
  public static final int MOST_ELEMENTS = 1000;

  private static final String RANK = "thread.rank";

  private final Exprs exprs = new Exprs();
  private final Levels levels;
  private final OptionalInt threadCount;
  private final List<Expr> threads = new ArrayList<>();
  private final List<Expr> addresses = new ArrayList<>();
  private final Map<String, Symbol> symbols = new HashMap<>();
  private final Variables variables = new Variables(this);
  private final Definitions definitions = new Definitions(exprs);
  private final Cardinalities cardinalities = new Cardinalities(this);
  private final Remainders remainders = new Remainders(exprs);
  private final Map<Type, List<Expr>> abstractValues = new HashMap<>();

  /** An order of elements need not be dense, so not every number between the ends is one. */
  private final Symbol isElement =
      new Symbol("element", List.of(Type.ELEM), Type.BOOL, Symbol.Role.SILENT);

  /**
   * Starts a vocabulary.
   *
   * @param threadCount the number of threads, if that is fixed
   */
  public Vocabulary(Levels levels, OptionalInt threadCount) {
    this.levels = levels;
    this.threadCount = threadCount;
    isElement.axiomatise(() -> List.of(exists(lowest()), exists(highest())));
    isElement.defineFinitely((arguments, size) -> exprs.truth(true));
  }

  public Exprs exprs() {
    return exprs;
  }

  /** Distinct threads, counted from 1, and {@code #} for 0. */
  public Expr thread(int index) {
    return value(threads, index, "thread", Type.TID);
  }

  /** Distinct addresses, counted from 1, and null for 0. */
  public Expr address(int index) {
    return value(addresses, index, "address", Type.ADDR);
  }

  /** Null and so many other addresses. */
  public List<Expr> addresses(int count) {
    address(count);
    return List.copyOf(addresses.subList(0, count + 1));
  }

  /** So many distinct values of an abstract sort. */
  public List<Expr> abstractValues(Type type, int count) {
    List<Expr> values = abstractValues.computeIfAbsent(type, key -> new ArrayList<>());
    value(values, count - 1, type.toString(), type);
    return List.copyOf(values.subList(0, count));
  }

  /** The threads, without {@code #}, if their number is fixed. */
  Optional<List<Expr>> allThreads() {
    if (threadCount.isEmpty()) {
      return Optional.empty();
    }
    thread(threadCount.getAsInt());
    return Optional.of(List.copyOf(threads.subList(1, threadCount.getAsInt() + 1)));
  }

  /** One of so many elements in rising order, from the lowest to the highest. */
  public Expr element(int rank, int count) {
    return exprs.number(BigInteger.valueOf(rank == count - 1 ? MOST_ELEMENTS : rank), Type.ELEM);
  }

  /** Unknown integers, counted from 0, from which a finite model takes the members of its sets. */
  public Expr member(int index) {
    return apply("member#" + index, Type.INT, List.of());
  }

  private Expr value(List<Expr> values, int index, String name, Type type) {
    while (values.size() <= index) {
      values.add(exprs.newValue(name + values.size(), type));
    }
    return values.get(index);
  }

  public Expr noThread() {
    return thread(0);
  }

  /**
   * That one tid comes before another. The order is as unknown as the rest of the state, so the
   * {@linkplain #thread numbers} of threads say nothing of it, and renaming them loses no case.
   */
  public Expr precedes(Expr first, Expr second) {
    return first == second ? exprs.truth(false) : exprs.less(rank(first), rank(second));
  }

  /** Whether any formula so far has compared threads. */
  boolean ordersThreads() {
    return symbols.containsKey(RANK);
  }

  /** An injective rank of tids, which is least for {@code #}. */
  Expr rank(Expr thread) {
    if (!ordersThreads()) {
      Symbol rank = new Symbol(RANK, List.of(Type.TID), Type.INT, Symbol.Role.PLAIN);
      rank.axiomatise(this::rankAxioms);
      symbols.put(RANK, rank);
    }
    return exprs.apply(symbols.get(RANK), thread);
  }

  private List<Expr> rankAxioms() {
    return List.of(
        exprs.everywhere(symbols.get(RANK), rank -> exprs.lessEqual(rank(noThread()), rank)),
        exprs.axiom(
            List.of(Domain.TID, Domain.TID),
            two ->
                exprs.or(
                    exprs.equal(two.get(0), two.get(1)),
                    precedes(two.get(0), two.get(1)),
                    precedes(two.get(1), two.get(0))),
            two -> List.of(rank(two.get(0)), rank(two.get(1)))));
  }

  Expr nullAddress() {
    return address(0);
  }

  Expr lowest() {
    return element(0, 2);
  }

  Expr highest() {
    return element(1, 2);
  }

  Expr errorData() {
    return apply("error.data", Type.ELEM, List.of());
  }

  Expr hashCodeOf(Expr element) {
    return apply("hash.code", Type.INT, List.of(element));
  }

  Variables variables() {
    return variables;
  }

  Cardinalities cardinalities() {
    return cardinalities;
  }

  Remainders remainders() {
    return remainders;
  }

  Definitions definitions() {
    return definitions;
  }

  /** Applies the uninterpreted function of this name. */
  Expr apply(String name, Type result, List<Expr> arguments) {
    return exprs.apply(symbol(name, result, arguments, Symbol.Role.PLAIN), arguments);
  }

  Symbol symbol(String name, Type result, List<Expr> arguments, Symbol.Role role) {
    Symbol known = symbols.get(name);
    if (known != null) {
      return known;
    }
    Symbol symbol = new Symbol(name, types(arguments), result, role);
    symbol.axiomatise(() -> List.of(range(symbol)));
    symbols.put(name, symbol);
    return symbol;
  }

  /** That a function gives only elements and threads that exist, and that no length is negative. */
  Expr range(Symbol symbol) {
    return exprs.everywhere(
        symbol,
        application ->
            symbol.role() == Symbol.Role.LENGTH
                ? exprs.lessEqual(exprs.number(0), application)
                : exists(application));
  }

  /** That a value is in the set of this name, which holds only elements and threads that exist. */
  Expr isMember(String name, List<Expr> owner, List<Expr> parts) {
    List<Expr> all = Stream.concat(owner.stream(), parts.stream()).toList();
    if (!symbols.containsKey(name)) {
      Symbol symbol = Symbol.ofSets(name, types(owner), types(parts));
      symbols.put(name, symbol);
      symbol.axiomatise(
          () ->
              List.of(
                  exprs.everywhere(
                      symbol,
                      member ->
                          exprs.implies(
                              member,
                              exprs.and(
                                  member.arguments().stream()
                                      .skip(owner.size())
                                      .map(this::exists)
                                      .toList())))));
    }
    return exprs.apply(symbols.get(name), all);
  }

  private static List<Type> types(List<Expr> terms) {
    return terms.stream().map(Expr::type).toList();
  }

  /** The solver's sorts are wider than Myriad's: that a term denotes one of Myriad's values. */
  Expr exists(Expr term) {
    if (term.type() == Type.ELEM) {
      return exprs.and(exprs.between(lowest(), term, highest()), exprs.apply(isElement, term));
    }
    if (term.type() == Type.TID && threadCount.isPresent()) {
      thread(threadCount.getAsInt());
      return exprs.isOneOf(term, threads.subList(0, threadCount.getAsInt() + 1));
    }
    return exprs.truth(true);
  }

  boolean hasLevels() {
    return levels == Levels.ALL;
  }

  /** The levels of LEAP's cells. */
  Levels levels() {
    return levels;
  }

  /** That something holds on every level that the formulas of this vocabulary can tell apart. */
  Expr onAllLevels(UnaryOperator<Expr> property) {
    return exprs.forAll(levels.domain(), level -> property.apply(levels.among(level, exprs)));
  }

  /** That a field of the cell at null has this value on every level. */
  Expr atNull(Levels its, BinaryOperator<Expr> field, Expr value) {
    return exprs.axiom(
        its.domain(),
        level -> exprs.equal(field.apply(its.among(level, exprs), nullAddress()), value),
        level -> List.of(field.apply(its.among(level, exprs), nullAddress())));
  }
}
