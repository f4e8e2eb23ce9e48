package myriad.lang.java;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.system.Span;
import myriad.lang.source.Wording;

/**
 * The pairs of steps that must never be due at once, because they touch one plain field or entry
 * and one writes.
 */
final class Races {
  /** A formula about the two threads, and the place of the access that it is about. */
  record Item(String formula, Span span) {}

  private record Access(String procedure, Node step) {
    JavaTerm place() {
      return step.place.orElseThrow();
    }

    /** The place, or the array that it is an entry of. */
    private JavaTerm holder() {
      return place() instanceof JavaTerm.Entry entry ? entry.table() : place();
    }

    JavaTerm variable() {
      return holder() instanceof JavaTerm.Field field ? field.field() : holder();
    }

    /** Fields of two classes may have the same name and sort. */
    boolean mayMeet(Access other) {
      return variable().equals(other.variable()) && owner().equals(other.owner());
    }

    private Optional<JavaType> owner() {
      return holder() instanceof JavaTerm.Field field
          ? Optional.of(field.owner().type())
          : Optional.empty();
    }

    /** The record and the index, as the terms of one thread. */
    List<String> address(String thread) {
      Function<JavaTerm, String> names =
          it ->
              !(it instanceof JavaTerm.Variable variable)
                  ? thread
                  : variable.role() == JavaTerm.Role.GLOBAL
                      ? variable.name()
                      : procedure + "::" + variable.name() + "(" + thread + ")";
      Stream<JavaTerm> parts =
          place() instanceof JavaTerm.Entry entry
              ? Stream.concat(entry.table().operands().stream(), Stream.of(entry.key()))
              : place().operands().stream();
      return parts.map(it -> it.text(names)).toList();
    }

    boolean writes() {
      return step.access == Node.Access.WRITE;
    }

    String words() {
      return "line " + step.span.line() + (writes() ? " writes" : " reads");
    }
  }

  /** Beyond so many, each write has one item, which cannot name the other line. */
  private static final int MOST_PAIRS = 200;

  private final Function<Node, String> labels;
  private final String first;
  private final String second;

  /** The names are those of the two threads. */
  Races(Function<Node, String> labels, String first, String second) {
    this.labels = labels;
    this.first = first;
    this.second = second;
  }

  List<Item> of(List<Procedure> procedures) {
    List<Access> accesses =
        procedures.stream()
            .flatMap(
                it ->
                    it.steps().stream()
                        .filter(step -> step.place.isPresent())
                        .map(step -> new Access(it.name(), step)))
            .toList();
    Map<Access, List<Access>> rivals = new LinkedHashMap<>();
    for (Access write : accesses.stream().filter(Access::writes).toList()) {
      rivals.put(
          write,
          accesses.stream().filter(it -> it.mayMeet(write) && !rivals.containsKey(it)).toList());
    }
    boolean areMany = rivals.values().stream().mapToInt(List::size).sum() > MOST_PAIRS;
    return rivals.entrySet().stream()
        .flatMap(
            it ->
                areMany
                    ? Stream.of(item(it.getKey(), it.getValue()))
                    : it.getValue().stream().map(other -> item(it.getKey(), List.of(other))))
        .toList();
  }

  private Item item(Access write, List<Access> others) {
    String meets =
        others.stream()
            .map(
                other ->
                    Stream.concat(
                            Stream.of("@" + labels.apply(other.step()) + "(" + second + ")"),
                            IntStream.range(0, write.address(first).size())
                                .mapToObj(
                                    it ->
                                        write.address(first).get(it)
                                            + " = "
                                            + other.address(second).get(it)))
                        .collect(Collectors.joining(" /\\ ", "(", ")")))
            .collect(Collectors.joining(" \\/ "));
    String name = Wording.quoted(((JavaTerm.Variable) write.variable()).name());
    return new Item(
        "~(@%1$s(%3$s) /\\ %3$s != %4$s /\\ (%2$s))"
            .formatted(labels.apply(write.step()), meets, first, second),
        write
            .step()
            .span
            .saying(
                "%s %s while %s it"
                    .formatted(
                        write.words(),
                        name,
                        others.size() == 1 ? others.get(0).words() : "another thread touches")));
  }
}
