package myriad.engine.display;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import myriad.logic.Field;
import myriad.logic.Sort;
import myriad.logic.Value;

/**
 * A variable or a field, or a place inside one, such as {@code next[1]}.
 *
 * @param isIndexed whether it lies in a map or a sequence
 * @param reader finds it in the whole value; empty beyond the end of a sequence
 */
record Component(
    String name, Sort sort, boolean isIndexed, Function<Value, Optional<Value>> reader) {

  static Component whole(String name, Sort declared) {
    return new Component(name, declared, false, Optional::of);
  }

  Optional<Value> in(Value whole) {
    return reader.apply(whole);
  }

  /**
   * The outermost places inside this one whose sort is wanted.
   *
   * @param wholes the values whose keys and indices get a component of their own
   */
  List<Component> find(Predicate<Sort> wanted, List<Value> wholes, ValueText text) {
    if (wanted.test(sort)) {
      return List.of(this);
    }
    if (!sort.canHold(wanted)) {
      return List.of();
    }
    List<Value> values = wholes.stream().map(this::in).flatMap(Optional::stream).toList();
    List<Component> parts =
        switch (sort.kind()) {
          case TUPLE -> sort == Sort.CELL ? List.of() : fields(wanted);
          case MAP -> entries(values, text);
          case SEQUENCE -> items(values);
          default -> List.of();
        };
    return parts.stream().flatMap(part -> part.find(wanted, wholes, text).stream()).toList();
  }

  /** The only wanted part of a tuple goes by the name of the tuple. */
  private List<Component> fields(Predicate<Sort> wanted) {
    List<Field> fields = sort.fields().stream().filter(it -> it.sort().canHold(wanted)).toList();
    List<Component> parts = new ArrayList<>();
    for (Field field : fields) {
      parts.add(
          new Component(
              fields.size() == 1 ? name : name + "." + ValueText.name(field),
              field.sort(),
              isIndexed,
              whole -> in(whole).map(tuple -> ((Value.Tuple) tuple).get(field))));
    }
    return parts;
  }

  /** The keys of some maps, and then the rest of them if there is one. */
  List<Component> entries(List<Value> maps, ValueText text) {
    Optional<List<Value>> all = text.allOf(sort.keys());
    List<Value> keys = new ArrayList<>(all.orElse(List.of()));
    maps.forEach(map -> keys.addAll(((Value.Table) map).entries().keySet()));
    List<Component> parts = new ArrayList<>();
    for (Value key : ValueText.sorted(keys.stream().distinct().toList())) {
      parts.add(
          indexed(text.of(key, sort.keys()), map -> Optional.of(((Value.Table) map).get(key))));
    }
    if (all.isEmpty()) {
      parts.add(
          indexed(
              keys.isEmpty() ? "all" : "others",
              map -> Optional.of(((Value.Table) map).fallback())));
    }
    return parts;
  }

  private List<Component> items(List<Value> sequences) {
    int longest = sequences.stream().mapToInt(it -> itemsOf(it).size()).max().orElse(0);
    List<Component> parts = new ArrayList<>();
    for (int i = 0; i < longest; i++) {
      int index = i;
      parts.add(indexed(String.valueOf(i), it -> itemsOf(it).stream().skip(index).findFirst()));
    }
    return parts;
  }

  private static List<Value> itemsOf(Value sequence) {
    return List.copyOf(((Value.Sequence) sequence).items());
  }

  private Component indexed(String index, Function<Value, Optional<Value>> part) {
    return new Component(
        name + "[" + index + "]", sort.element(), true, reader.andThen(it -> it.flatMap(part)));
  }
}
