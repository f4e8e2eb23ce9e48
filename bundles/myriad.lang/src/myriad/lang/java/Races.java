package myriad.lang.java;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.system.Span;
import myriad.lang.source.Wording;

/**
 * The pairs of steps that must never be due at once, because they touch one plain field or entry
 * and one writes.
 */
final class Races {
  /** A formula about the threads i and j, and the place of the access that it is about. */
  record Item(String formula, Span span) {}

  private record Access(Procedure procedure, Node step) {
    Expr place() {
      return step.place.orElseThrow();
    }

    Expr variable() {
      Expr holder = place() instanceof Expr.Entry entry ? entry.table() : place();
      return holder instanceof Expr.Field field ? field.field() : holder;
    }

    /** The record and the index, as the terms of one thread. */
    List<String> address(String thread) {
      Function<Expr, String> names =
          it ->
              !(it instanceof Expr.Variable variable)
                  ? thread
                  : variable.role() == Expr.Role.GLOBAL
                      ? variable.name()
                      : procedure.name() + "::" + variable.name() + "(" + thread + ")";
      Stream<Expr> parts =
          place() instanceof Expr.Entry entry
              ? Stream.concat(entry.table().operands().stream(), Stream.of(entry.key()))
              : place().operands().stream();
      return parts.map(it -> it.text(names)).toList();
    }

    String words() {
      return "line " + step.span.line() + (step.access == Node.Access.WRITE ? " writes" : " reads");
    }
  }

  private Races() {}

  static List<Item> of(List<Procedure> procedures, Function<Node, String> labels) {
    List<Access> accesses =
        procedures.stream()
            .flatMap(
                it ->
                    it.steps().stream()
                        .filter(step -> step.place.isPresent())
                        .map(step -> new Access(it, step)))
            .toList();
    List<Item> items = new ArrayList<>();
    for (int first = 0; first < accesses.size(); first++) {
      for (Access other : accesses.subList(first, accesses.size())) {
        Access one = accesses.get(first);
        if (one.variable().equals(other.variable())
            && (one.step().access == Node.Access.WRITE
                || other.step().access == Node.Access.WRITE)) {
          items.add(item(one, other, labels));
        }
      }
    }
    return items;
  }

  private static Item item(Access one, Access other, Function<Node, String> labels) {
    List<String> parts =
        new ArrayList<>(
            List.of(
                "@" + labels.apply(one.step()) + "(i)",
                "@" + labels.apply(other.step()) + "(j)",
                "i != j"));
    IntStream.range(0, one.address("i").size())
        .forEach(it -> parts.add(one.address("i").get(it) + " = " + other.address("j").get(it)));
    String name = Wording.quoted(((Expr.Variable) one.variable()).name());
    return new Item(
        "~(" + String.join(" /\\ ", parts) + ")",
        one.step().span.saying(one.words() + " " + name + " while " + other.words() + " it"));
  }
}
