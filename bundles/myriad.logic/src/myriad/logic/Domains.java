package myriad.logic;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.IntFunction;

/** Finite domains for each sort in a state, over which variables are enumerated. */
public final class Domains {
  private static final int MOST_VALUES = 1024;
  private static final int MOST_KEYS = 100_000;

  private final State state;
  private final Collection<BigInteger> numerals;

  /**
   * The domains of a state.
   *
   * @param numerals integers that matter besides those of the state
   */
  public Domains(State state, Collection<BigInteger> numerals) {
    this.state = state;
    this.numerals = numerals;
  }

  /** The integers that a term mentions. */
  public static Set<BigInteger> numerals(Term term) {
    Set<BigInteger> numerals = new TreeSet<>();
    Terms.visit(
        term,
        part -> {
          if (part instanceof Term.Numeral numeral) {
            numerals.add(numeral.value());
          }
        });
    return numerals;
  }

  /** Whether a term can read the integers that are hash codes. */
  public static boolean readsHashCodes(Term term) {
    for (Term operand : term.operands()) {
      if (readsHashCodes(operand)) {
        return true;
      }
    }
    return Terms.is(term, Op.HASH_CODE);
  }

  /**
   * All values of a sort, with null and {@code #}, if they are few. The addresses are those of the
   * universe, and the integers are those mentioned, plus or minus one.
   */
  public Optional<List<Value>> all(Sort sort) {
    Universe universe = state.universe();
    return switch (sort.kind()) {
      case BOOL, MARK -> Optional.of(List.of(Value.FALSE, Value.TRUE));
      case INT -> Optional.of(integers());
      case TID -> Optional.of(counted(universe.threads() + 1, Value.Tid::new));
      case ELEM, ABSTRACT -> Optional.of(counted(universe.elements(), Value.Elem::new));
      case ADDR, REFERENCE -> Optional.of(counted(universe.addresses() + 1, Value.Addr::new));
      case TUPLE -> tuples(sort, MOST_VALUES);
      case SET -> all(sort.element()).flatMap(Domains::subsets);
      case PATH, MEM, MAP, SEQUENCE -> Optional.empty();
    };
  }

  /** The canonical table for a map with finitely many keys. */
  Value.Table canonical(Value.Table table, Sort keys) {
    Value fallback = table.get(state.universe().plainest(keys));
    if (fallback.equals(table.fallback())) {
      return table;
    }
    Map<Value, Value> entries = new HashMap<>();
    for (Value key :
        (keys.isScalar() ? all(keys) : tuples(keys, MOST_KEYS))
            .orElseThrow(
                () -> new LimitExceededException("a map has more than " + MOST_KEYS + " keys"))) {
      entries.put(key, table.get(key));
    }
    return new Value.Table(fallback, entries);
  }

  /** All values of a sort if they are few, or else the plainest and those of the variables. */
  public List<Value> some(Sort sort) {
    return all(sort).orElseGet(() -> samples(sort));
  }

  /** The same for a variable, which has all the values of its range if that is small. */
  public List<Value> some(Variable variable) {
    return variable
        .range()
        .filter(Subrange::isSmall)
        .map(Subrange::values)
        .orElseGet(() -> some(variable.sort()));
  }

  private List<Value> samples(Sort sort) {
    Set<Value> samples = new LinkedHashSet<>();
    samples.add(state.universe().plainest(sort));
    for (Map.Entry<Variable, Value> entry : variables()) {
      if (entry.getKey().sort() == sort) {
        samples.add(entry.getValue());
      }
    }
    return List.copyOf(samples);
  }

  private List<Value> integers() {
    Set<BigInteger> mentioned = new TreeSet<>(numerals);
    mentioned.add(BigInteger.ZERO);
    for (Map.Entry<Variable, Value> entry : variables()) {
      if (!isControl(entry.getKey()) && entry.getKey().sort() != Sort.PATH) {
        Contents.visit(entry.getValue(), value -> noteIntegers(value, mentioned));
      }
    }
    SortedSet<BigInteger> nearby = new TreeSet<>(Domains::byMagnitude);
    for (BigInteger number : mentioned) {
      nearby.addAll(List.of(number.subtract(BigInteger.ONE), number, number.add(BigInteger.ONE)));
    }
    return nearby.stream().<Value>map(Value.Int::new).toList();
  }

  /** Adds a value that is an integer, or the indices of one that is a sequence. */
  static void noteIntegers(Value value, Set<BigInteger> integers) {
    if (value instanceof Value.Int number) {
      integers.add(number.value());
    }
    for (int i = 0; value instanceof Value.Sequence sequence && i < sequence.items().size(); i++) {
      integers.add(BigInteger.valueOf(i));
    }
  }

  /** The order 0, 1, -1, 2, -2, so that the first value that serves is a plain one. */
  private static int byMagnitude(BigInteger left, BigInteger right) {
    int order = left.abs().compareTo(right.abs());
    return order != 0 ? order : right.compareTo(left);
  }

  /** Whether a variable is the location or a return site, whose name is a keyword. */
  public static boolean isControl(Variable variable) {
    return variable.equals(Variable.LOCATION) || variable.name().equals("return");
  }

  private List<Map.Entry<Variable, Value>> variables() {
    List<Map.Entry<Variable, Value>> entries = new ArrayList<>(state.globals().entrySet());
    for (Map<Variable, Value> locals : state.locals()) {
      entries.addAll(locals.entrySet());
    }
    return entries;
  }

  private Optional<List<Value>> tuples(Sort sort, int most) {
    List<List<Value>> fields = new ArrayList<>();
    for (Field field : sort.fields()) {
      Optional<List<Value>> values = all(field.sort());
      if (values.isEmpty()) {
        return Optional.empty();
      }
      fields.add(values.get());
    }
    Product<Value> product = new Product<>(fields);
    return product.size() > most
        ? Optional.empty()
        : Optional.of(counted(product.size(), index -> new Value.Tuple(product.get(index))));
  }

  private static Optional<List<Value>> subsets(List<Value> members) {
    List<Value> subsets = new ArrayList<>(List.of(Sets.of(Set.of())));
    for (Value member : members) {
      if (2 * subsets.size() > MOST_VALUES) {
        return Optional.empty();
      }
      for (Value without : List.copyOf(subsets)) {
        subsets.add(Sets.union(((Value.FiniteSet) without).members(), Set.of(member)));
      }
    }
    return Optional.of(subsets);
  }

  private static List<Value> counted(int count, IntFunction<Value> valueAt) {
    List<Value> values = new ArrayList<>(count);
    for (int index = 0; index < count; index++) {
      values.add(valueAt.apply(index));
    }
    return values;
  }
}
