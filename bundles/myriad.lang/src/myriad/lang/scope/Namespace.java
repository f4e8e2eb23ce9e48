package myriad.lang.scope;

import static myriad.lang.source.Wording.quoted;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import myriad.engine.system.Span;
import myriad.lang.source.InputError;
import myriad.lang.source.Wording;

/** Things of one kind, each defined once under its name. */
public final class Namespace<T> {
  private final String kind;
  private final Map<String, T> values = new LinkedHashMap<>();
  private final Map<String, Span> places = new HashMap<>();

  /** An empty namespace for what messages call a {@code kind}, such as "label". */
  public Namespace(String kind) {
    this.kind = kind;
  }

  /**
   * Defines a name, and gives back its value.
   *
   * @throws InputError if it is taken
   */
  public T define(String name, Span place, T value) {
    Span first = places.putIfAbsent(name, place);
    if (first != null) {
      String where = first.file().equals(place.file()) ? "on line " : "in " + first.file() + ":";
      throw new InputError(
          place,
          "the " + kind + " " + quoted(name) + " is already defined " + where + first.line());
    }
    values.put(name, value);
    return value;
  }

  public Optional<T> find(String name) {
    return Optional.ofNullable(values.get(name));
  }

  /**
   * What a name refers to.
   *
   * @throws InputError at the place of its use, if it is not defined
   */
  public T resolve(String name, Supplier<Span> use) {
    return find(name)
        .orElseThrow(() -> new InputError(use.get(), Wording.unknown(kind, name, names())));
  }

  public Set<String> names() {
    return Collections.unmodifiableSet(values.keySet());
  }

  /** The values, in the order of their definitions. */
  public Collection<T> values() {
    return Collections.unmodifiableCollection(values.values());
  }
}
