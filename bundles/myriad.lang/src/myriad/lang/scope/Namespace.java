package myriad.lang.scope;

import static myriad.lang.source.Wording.quoted;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import myriad.engine.system.Span;
import myriad.lang.source.Definition;
import myriad.lang.source.InputError;
import myriad.lang.source.Recorder;
import myriad.lang.source.Reporter;
import myriad.lang.source.Wording;

/** A symbol table for one kind of name, in which each is defined once. */
public final class Namespace<T> {
  private final String kind;
  private final Reporter reporter;
  private final Recorder recorder;
  private final Map<String, Definition<T>> definitions = new LinkedHashMap<>();

  /** An empty namespace for what messages call a {@code kind}, such as "label". */
  public Namespace(String kind, Reporter reporter) {
    this.kind = kind;
    this.reporter = reporter;
    this.recorder = reporter.recorder();
  }

  /**
   * Defines a name, and gives back its value.
   *
   * @throws InputError if it is taken
   */
  public T define(String name, Span place, T value) {
    Definition<T> definition = new Definition<>(kind, name, place, value);
    Definition<T> earlier = definitions.putIfAbsent(name, definition);
    if (earlier != null) {
      Span first = earlier.span();
      String where = first.file().equals(place.file()) ? "on line " : "in " + first.file() + ":";
      throw new InputError(
          place,
          "the " + kind + " " + quoted(name) + " is already defined " + where + first.line());
    }
    recorder.defined(definition);
    return value;
  }

  public Optional<T> find(String name) {
    Definition<T> definition = definitions.get(name);
    return definition == null ? Optional.empty() : Optional.of(definition.value());
  }

  /** As {@link #find(String)}, for a name that is written at some place. */
  public Optional<T> find(String name, Supplier<Span> use) {
    recorder.lookedUp(use, Optional.ofNullable(definitions.get(name)), definitions.values());
    return find(name);
  }

  /**
   * What a name refers to.
   *
   * @throws InputError at the place of its use, if it is not defined
   */
  public T resolve(String name, Supplier<Span> use) {
    Set<String> known = reporter.wantsSuggestions() ? names() : Set.of();
    return find(name, use)
        .orElseThrow(() -> new InputError(use.get(), Wording.unknown(kind, name, known)));
  }

  public Set<String> names() {
    return Collections.unmodifiableSet(definitions.keySet());
  }

  /** The values, in the order of their definitions. */
  public Collection<T> values() {
    List<T> values = new ArrayList<>();
    for (Definition<T> definition : definitions.values()) {
      values.add(definition.value());
    }
    return values;
  }

  public Collection<Definition<T>> definitions() {
    return Collections.unmodifiableCollection(definitions.values());
  }
}
