package myriad.logic;

import java.math.BigInteger;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * The type invariants that a declared sort imposes on a value, beyond the erased sort of its term.
 */
public final class Typing {
  private Typing() {}

  /** The sort of a term, with as much as the declarations that it reads say. */
  public static Sort declared(Term term) {
    if (term instanceof Term.Get get) {
      return declared(get.record()).parts().get(get.field().index());
    } else if (Terms.is(term, Op.SELECT) || Terms.is(term, Op.ITEM)) {
      return declared(term.operands().get(0)).element();
    } else if (Terms.is(term, Op.REST) || Terms.is(term, Op.FRONT)) {
      return declared(term.operands().get(0));
    }
    Optional<Variable> variable = Terms.variableOf(term);
    return variable.isPresent() ? variable.get().declared() : term.sort();
  }

  /** Whether a value holds a map whose erased sort has more keys than its declared one. */
  public static boolean hasRangeOfKeys(Term value) {

    return value.sort().canHold(sort -> sort.kind() == Sort.Kind.MAP)
        && (declared(value)
                .canHold(
                    sort -> sort.kind() == Sort.Kind.MAP && sort.keys() != sort.keys().erased())
            || !Terms.is(value, Op.SELECT)
                && value.operands().stream().anyMatch(Typing::hasRangeOfKeys));
  }

  /** That every bounded integer and every value of an enumeration in a value is in its range. */
  public static Term inRange(Term value, Sort declared) {
    return ofEveryPart(
        value, declared, sort -> sort.range().isPresent(), Typing::isInRange, new AtomicInteger());
  }

  private static Term isInRange(Term value, Sort declared) {
    return declared.range().orElseThrow().contains(value);
  }

  /** That every reference in a value is null, or is one to a record that has been made. */
  public static Term refersToRecords(Term value) {
    return ofEveryPart(
        value,
        value.sort(),
        Sort::isReference,
        (part, sort) ->
            Terms.apply(Op.OR, Terms.equal(part, Terms.nullOf(sort)), RecordType.wasMade(part)),
        new AtomicInteger());
  }

  /** The value null, 0, false, free or empty, if a sort has such a one. */
  public static Optional<Term> plainValue(Sort declared) {
    Sort sort = declared.erased();
    return switch (sort.kind()) {
      case BOOL -> Optional.of(Terms.FALSE);
      case MARK -> Optional.of(Terms.apply(Op.UNMARKED));
      case INT ->
          Optional.of(Terms.ZERO)
              .filter(zero -> declared.range().map(Typing::hasZero).orElse(true));
      case TID -> Optional.of(Terms.NO_THREAD);
      case ADDR, REFERENCE -> Optional.of(Terms.nullOf(sort));
      case PATH -> Optional.of(Terms.apply(Op.EMPTY_PATH));
      case ELEM, ABSTRACT, MEM -> Optional.empty();
      case SET, SEQUENCE -> Optional.of(Terms.empty(sort));
      case MAP, TUPLE -> {
        List<Sort> parts =
            sort.kind() == Sort.Kind.MAP ? List.of(declared.element()) : declared.parts();
        List<Term> values = parts.stream().flatMap(part -> plainValue(part).stream()).toList();
        Op op = sort.kind() == Sort.Kind.MAP ? Op.FILLED : Op.RECORD;
        yield values.size() < parts.size()
            ? Optional.empty()
            : Optional.of(new Term.Apply(op, sort, values));
      }
    };
  }

  private static boolean hasZero(Subrange range) {
    return !range.isEnumeration() && range.contains(BigInteger.ZERO);
  }

  /** That each part of a value which has a {@linkplain #plainValue plain value} has that one. */
  public static Term isPlain(Term value, Sort declared) {
    return ofEveryPart(
        value,
        declared,
        sort -> plainValue(sort).isPresent(),
        (part, sort) -> Terms.equal(part, plainValue(sort).orElseThrow()),
        new AtomicInteger());
  }

  /**
   * That the outermost parts of some sorts have a property.
   *
   * @param names counts the variables that have been bound
   */
  private static Term ofEveryPart(
      Term value,
      Sort sort,
      Predicate<Sort> wanted,
      BiFunction<Term, Sort, Term> property,
      AtomicInteger names) {
    if (wanted.test(sort)) {
      return property.apply(value, sort);
    }
    List<Sort> inside = sort.kind() == Sort.Kind.MAP ? List.of(sort.element()) : sort.parts();
    if (inside.stream().noneMatch(part -> part.canHold(wanted))) {
      return Terms.TRUE;
    } else if (sort.kind() == Sort.Kind.TUPLE) {
      return Terms.and(
          value.sort().fields().stream()
              .map(
                  field ->
                      ofEveryPart(
                          new Term.Get(field, value),
                          inside.get(field.index()),
                          wanted,
                          property,
                          names))
              .toArray(Term[]::new));
    }
    return ofEveryElement(
        value, part -> ofEveryPart(part, sort.element(), wanted, property, names), names);
  }

  private static Term ofEveryElement(
      Term value, UnaryOperator<Term> property, AtomicInteger names) {
    Sort sort = value.sort();
    if (sort.kind() == Sort.Kind.MAP) {
      // A new record gets all its fields, but its entries in other maps are what they were.
      boolean isStore = Terms.variableOf(value).filter(RecordType::isStore).isPresent();
      return ofEveryKey(
          sort.keys(),
          isStore ? RecordType::wasMade : key -> Terms.TRUE,
          key -> property.apply(Terms.apply(Op.SELECT, value, key)),
          names);
    }
    Variable variable = fresh(sort.kind() == Sort.Kind.SET ? sort.element() : Sort.INT, names);
    Term each = Terms.own(variable);
    if (sort.kind() == Sort.Kind.SET) {
      return Terms.forAll(variable, Terms.apply(Op.MEMBER, each, value), property.apply(each));
    }
    return Terms.forAll(
        variable, isIndexOf(each, value), property.apply(Terms.apply(Op.ITEM, value, each)));
  }

  /** That a sequence has an item at an index. */
  public static Term isIndexOf(Term index, Term sequence) {
    return Terms.and(
        Terms.apply(Op.LESS_EQUAL, Terms.ZERO, index),
        Terms.less(index, Terms.apply(Op.SIZE, sequence)));
  }

  /** That null or {@code #}, and every key in a range, have a property. */
  private static Term ofEveryKey(
      Sort keys, UnaryOperator<Term> range, UnaryOperator<Term> property, AtomicInteger names) {
    if (keys.kind() == Sort.Kind.TUPLE) {
      return ofEveryTuple(keys, List.of(), property, names);
    }
    Variable variable = fresh(keys, names);
    Term key = Terms.own(variable);
    boolean hasNone = keys == Sort.TID || keys.isReference();
    return Terms.and(
        hasNone ? property.apply(plainValue(keys).orElseThrow()) : Terms.TRUE,
        Terms.forAll(variable, range.apply(key), property.apply(key)));
  }

  private static Term ofEveryTuple(
      Sort tuple, List<Term> first, UnaryOperator<Term> property, AtomicInteger names) {
    if (first.size() == tuple.parts().size()) {
      return property.apply(new Term.Apply(Op.RECORD, tuple, first));
    }
    return ofEveryKey(
        tuple.parts().get(first.size()),
        key -> Terms.TRUE,
        next ->
            ofEveryTuple(
                tuple, Stream.concat(first.stream(), Stream.of(next)).toList(), property, names),
        names);
  }

  private static Variable fresh(Sort sort, AtomicInteger names) {
    return Variable.logical("part." + names.incrementAndGet(), sort);
  }
}
