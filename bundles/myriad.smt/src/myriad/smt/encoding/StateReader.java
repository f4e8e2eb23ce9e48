package myriad.smt.encoding;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import myriad.logic.Product;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Universe;
import myriad.logic.Value;
import myriad.logic.Variable;
import myriad.smt.encoding.Symbolic.Array;
import myriad.smt.formula.Domain;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;
import myriad.smt.formula.Type;

/**
 * Reads a concrete state out of a finite model. The result is not trusted until the evaluator has
 * checked it.
 */
public final class StateReader {
  /** A finite model of some formulas. */
  public interface Model {
    /** The threads, elements or addresses of the model in order, from {@code #}, lowest or null. */
    List<Expr> values(Type type);

    /** The place of a term's value among the {@link #values} of its type. */
    int indexOf(Expr term);

    boolean isTrue(Expr formula);

    BigInteger integer(Expr term);

    /** The integers that may be in a set. */
    Set<BigInteger> members();

    /** The indices at which arrays may have entries of their own. */
    Set<BigInteger> indices();

    /** An index that stands for all others, if the formulas speak of all indices. */
    Optional<BigInteger> otherIndex();
  }

  private static final BigInteger LONGEST_SEQUENCE = BigInteger.valueOf(1000);

  private final Vocabulary vocabulary;
  private final Exprs exprs;
  private final Model model;
  private final Universe universe;

  /** The model's tids by their numbers in the state, which follow the model's order of threads. */
  private final List<Expr> tids;

  public StateReader(Vocabulary vocabulary, Model model) {
    this.vocabulary = vocabulary;
    this.exprs = vocabulary.exprs();
    this.model = model;
    this.tids = new ArrayList<>(model.values(Type.TID));
    if (vocabulary.ordersThreads()) {
      tids.subList(1, tids.size())
          .sort(Comparator.comparing(thread -> model.integer(vocabulary.rank(thread))));
    }
    List<BigInteger> hashCodes = new ArrayList<>();
    for (Expr element : model.values(Type.ELEM)) {
      hashCodes.add(model.integer(vocabulary.hashCodeOf(element)));
    }
    this.universe =
        new Universe(
            model.values(Type.TID).size() - 1,
            model.values(Type.ADDR).size() - 1,
            hashCodes,
            new Value.Elem(model.indexOf(vocabulary.errorData())));
  }

  public State state(SymbolicState state, List<Variable> globals, List<Variable> locals) {
    List<Map<Variable, Value>> threads = new ArrayList<>();
    for (int thread = 1; thread <= universe.threads(); thread++) {
      Map<Variable, Value> values = new HashMap<>();
      for (Variable local : locals) {
        values.put(local, read(local.sort(), state.value(local, tids.get(thread))));
      }
      threads.add(values);
    }
    return new State(universe, values(state, globals), threads);
  }

  /** The values of global or logical variables. */
  public Map<Variable, Value> values(SymbolicState state, List<Variable> variables) {
    Map<Variable, Value> values = new HashMap<>();
    for (Variable variable : variables) {
      values.put(variable, read(variable.sort(), state.value(variable)));
    }
    return values;
  }

  /** The thread of the state that a term denotes. */
  public Value.Tid thread(Expr term) {
    return new Value.Tid(tids.indexOf(model.values(Type.TID).get(model.indexOf(term))));
  }

  private Value read(Sort sort, Symbolic value) {
    return switch (sort.kind()) {
      case BOOL, MARK -> new Value.Bool(model.isTrue(value.expr()));
      case INT -> new Value.Int(model.integer(value.expr()));
      case TID -> thread(value.expr());
      case ELEM, ABSTRACT -> new Value.Elem(model.indexOf(value.expr()));
      case ADDR, REFERENCE -> new Value.Addr(model.indexOf(value.expr()));
      case PATH -> path((SymbolicPath) value);
      case MEM -> memory((SymbolicMemory) value);
      case TUPLE ->
          new Value.Tuple(
              sort.fields().stream().map(field -> read(field.sort(), value.get(field))).toList());
      case SET ->
          new Value.FiniteSet(
              members(sort.element(), (SymbolicSet) value).stream()
                  .map(member -> read(sort.element(), member))
                  .collect(Collectors.toSet()));
      case MAP -> map(sort, (Array) value);
      case SEQUENCE -> sequence(sort.element(), (Symbolic.Sequence) value);
    };
  }

  private List<Symbolic> members(Sort sort, SymbolicSet set) {
    return candidates(sort, model.members()).stream()
        .filter(candidate -> model.isTrue(set.contains(candidate)))
        .toList();
  }

  /** The values of a flat sort that have only some integers, the plainest first. */
  private List<Symbolic> candidates(Sort sort, Collection<BigInteger> integers) {
    List<List<Expr>> ranges = new ArrayList<>();
    for (Domain domain : SymbolicValues.domains(sort, Domain.INDEX)) {
      ranges.add(
          domain == Domain.INDEX
              ? integers.stream().map(it -> exprs.number(it, Type.INT)).toList()
              : model.values(domain.type()));
    }
    return new Product<>(ranges)
        .stream()
            .flatMap(scalars -> SymbolicValues.built(exprs, sort, scalars.iterator()).stream())
            .toList();
  }

  private Value map(Sort sort, Array map) {
    boolean onlyZero = Levels.hasLevels(sort) && !vocabulary.hasLevels();
    Map<Value, Value> entries = new HashMap<>();
    for (Symbolic key :
        candidates(sort.keys(), onlyZero ? Set.of(BigInteger.ZERO) : model.indices())) {
      entries.put(read(sort.keys(), key), read(sort.element(), map.at(key)));
    }
    List<Symbolic> others =
        candidates(sort.keys(), onlyZero ? List.of() : model.otherIndex().stream().toList());
    Value fallback =
        others.isEmpty()
            ? universe.plainest(sort.element())
            : read(sort.element(), map.at(others.get(0)));
    return new Value.Table(fallback, entries);
  }

  private Value sequence(Sort item, Symbolic.Sequence sequence) {
    int size = model.integer(sequence.size()).min(LONGEST_SEQUENCE).intValue();
    return new Value.Sequence(
        IntStream.range(0, size)
            .mapToObj(i -> read(item, sequence.items().apply(exprs.number(i))))
            .toList());
  }

  private Value memory(SymbolicMemory memory) {
    Map<Value, Value> cells = new HashMap<>();
    for (int index = 1; index <= universe.addresses(); index++) {
      cells.put(new Value.Addr(index), read(Sort.CELL, memory.cell(vocabulary.address(index))));
    }
    return new Value.Table(universe.errorCell(), cells);
  }

  private Value path(SymbolicPath path) {
    List<Symbolic> members = members(Sort.ADDR, path.addresses());
    Map<Value.Addr, Integer> places = new HashMap<>();
    for (Symbolic member : members) {
      places.put(
          (Value.Addr) read(Sort.ADDR, member),
          members(Sort.ADDR, path.before(member.expr())).size());
    }
    List<Value.Addr> addresses = new ArrayList<>(places.keySet());
    addresses.sort(Comparator.comparing(places::get));
    return new Value.Sequence(addresses);
  }
}
