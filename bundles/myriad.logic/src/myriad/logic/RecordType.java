package myriad.logic;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A type of records. The state keeps them in globals, which every method reads like any other: a
 * store for each field, which maps references to values, and the set of the records made so far.
 *
 * @param sort that of the references
 * @param stores one for each field, in the order of the declaration
 * @param freeable whether the program frees records, and so has a set of those too
 */
public record RecordType(Sort sort, List<Variable> stores, boolean freeable) {
  private static final String ALL = ".#all";

  public RecordType {
    stores = List.copyOf(stores);
  }

  /** The types whose variables are among some globals. */
  public static List<RecordType> among(List<Variable> globals) {
    List<RecordType> types = new ArrayList<>();
    for (Variable global : globals) {
      if (isPart(global) && !isStore(global) && global.equals(all(global.sort().element()))) {
        Sort sort = global.sort().element();
        List<Variable> stores =
            globals.stream().filter(it -> isStore(it) && it.sort().keys() == sort).toList();
        types.add(new RecordType(sort, stores, globals.contains(freed(sort))));
      }
    }
    return types;
  }

  /** The one of some types that has a sort. */
  public static RecordType of(Sort sort, List<RecordType> types) {
    return types.stream().filter(type -> type.sort() == sort).findAny().orElseThrow();
  }

  /** The dot keeps the name apart from those in source text. */
  public static Variable store(Sort reference, String field, Sort declared) {
    return Variable.global(reference.keyword() + "." + field, Sort.map(reference, declared));
  }

  /** The records that have been made, freed or not. */
  public static Variable all(Sort reference) {
    return Variable.global(reference.keyword() + ALL, reference.set());
  }

  /** Whether a name is that of {@link #all} for some type. */
  public static boolean namesAll(String name) {
    return name.endsWith(ALL);
  }

  public static Variable freed(Sort reference) {
    return Variable.global(reference.keyword() + ".#freed", reference.set());
  }

  /** Whether a variable is one of those that keep records. */
  public static boolean isPart(Variable variable) {
    return variable.kind() == Variable.Kind.GLOBAL && variable.name().indexOf('.') > 0;
  }

  public static boolean isStore(Variable variable) {
    return isPart(variable) && variable.sort().kind() == Sort.Kind.MAP;
  }

  public static String fieldName(Variable store) {
    return store.name().substring(store.name().indexOf('.') + 1);
  }

  /** The field of a record, which is also the place to write it. */
  public static Term read(Variable store, Term reference) {
    return Terms.apply(Op.SELECT, Terms.own(store), reference);
  }

  /** The store, if a term is a field of a record. The record is its second operand. */
  public static Optional<Variable> storeOf(Term term) {
    return Terms.is(term, Op.SELECT)
        ? Terms.variableOf(term.operands().get(0)).filter(RecordType::isStore)
        : Optional.empty();
  }

  /** Whether a store links records of one type: by one successor, or by an array of them. */
  public static boolean isLink(Sort store) {
    return store.kind() == Sort.Kind.MAP
        && store.keys().isReference()
        && (store.element() == store.keys() || store.element() == Sort.map(Sort.INT, store.keys()));
  }

  public static Term wasMade(Term reference) {
    return Terms.apply(Op.MEMBER, reference, Terms.own(all(reference.sort())));
  }

  public static Term isFreed(Term reference) {
    return Terms.apply(Op.MEMBER, reference, Terms.own(freed(reference.sort())));
  }

  /** That a reference is one to a record that has been made and not freed. */
  public Term exists(Term reference) {
    return Terms.and(wasMade(reference), freeable ? Terms.not(isFreed(reference)) : Terms.TRUE);
  }

  /** The globals that keep these records. */
  public List<Variable> variables() {
    List<Variable> variables = new ArrayList<>(stores);
    variables.add(all(sort));
    if (freeable) {
      variables.add(freed(sort));
    }
    return variables;
  }

  /** The records on the way from one along a link, up to null. */
  public static Term chain(Variable link, Term from) {
    return Terms.apply(Op.CHAIN, Terms.own(link), from, Terms.ZERO, Terms.own(all(from.sort())));
  }
}
