package myriad.lang.java;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import myriad.engine.system.Span;

/**
 * Joins steps of a graph where no other thread could tell: a step keeps at most one access to
 * shared memory. Fewer steps and locals make every method faster.
 */
final class Optimiser {
  private final Unit unit;
  private List<Node> nodes;
  private Map<Node, Integer> predecessors;

  private Optimiser(Unit unit, List<Node> nodes) {
    this.unit = unit;
    this.nodes = nodes;
  }

  /** The steps that can be reached, without labels, from the entry on. */
  static List<Node> steps(FlowGraph graph, Unit unit) {
    Optimiser optimiser = new Optimiser(unit, graph.nodes());
    optimiser.tidy();
    optimiser.repeat(optimiser::forwardTemporaries);
    optimiser.repeat(() -> optimiser.nodes.stream().filter(optimiser::dropsNullCheck).count() > 0);
    optimiser.repeat(() -> optimiser.nodes.stream().anyMatch(optimiser::joinsTests));
    return optimiser.nodes;
  }

  private void repeat(BooleanSupplier change) {
    while (change.getAsBoolean()) {
      tidy();
    }
  }

  /** Goes past labels, and drops what no path reaches. */
  private void tidy() {
    Node entry = pastLabels(nodes.get(0));
    predecessors = new HashMap<>(Map.of(entry, 1));
    for (Deque<Node> waiting = new ArrayDeque<>(List.of(entry)); !waiting.isEmpty(); ) {
      Node node = waiting.remove();
      node.next = pastLabels(node.next);
      node.otherwise = pastLabels(node.otherwise);
      node.successors()
          .filter(it -> predecessors.merge(it, 1, Integer::sum) == 1)
          .forEach(waiting::add);
    }
    nodes =
        Stream.concat(
                Stream.of(entry),
                nodes.stream().filter(it -> it != entry && predecessors.containsKey(it)))
            .toList();
  }

  /** A loop of labels alone becomes a step that does nothing. */
  private static Node pastLabels(Node first) {
    Set<Node> passed = new HashSet<>();
    Node node = first;
    while (node != null && node.kind == Node.Kind.LABEL) {
      if (passed.add(node)) {
        node = node.next;
      } else {
        node.kind = Node.Kind.DO;
        node.term = Optional.of(JavaTerm.formula("skip;"));
      }
    }
    return node;
  }

  private boolean forwardTemporaries() {
    Map<JavaTerm, Long> uses =
        nodes.stream()
            .flatMap(Node::parts)
            .filter(JavaTerm.Variable.class::isInstance)
            .collect(Collectors.groupingBy(it -> it, Collectors.counting()));
    boolean changed = false;
    for (Node node : nodes) {
      if (node.kind == Node.Kind.ASSIGN
          && node.target.orElseThrow() instanceof JavaTerm.Variable temporary
          && temporary.role() == JavaTerm.Role.TEMPORARY) {
        changed |=
            uses.get(temporary) == 2 && forwards(node, temporary)
                || uses.get(temporary) == 1 && discards(node);
      }
    }
    return changed;
  }

  /** Moves a term into the next step, which is the only one to use it. */
  private boolean forwards(Node node, JavaTerm temporary) {
    Node user = node.next;
    JavaTerm value = node.term.orElseThrow();
    if (predecessors.get(user) > 1
        || user.parts().noneMatch(temporary::equals)
        || writes(user, temporary)
        || !accepts(user, node)) {
      return false;
    }
    user.map(it -> it.replace(temporary, value));
    if (node.access != Node.Access.NONE) {
      user.accessing(node.access, node.place);
      user.span = encloses(user.span, node.span) ? user.span : node.span;
    }
    node.kind = Node.Kind.LABEL;
    return true;
  }

  private static boolean writes(Node node, JavaTerm variable) {
    return node.target
        .filter(
            it ->
                it.equals(variable)
                    || it instanceof JavaTerm.Apply && it.operands().contains(variable))
        .isPresent();
  }

  private static boolean encloses(Span outer, Span inner) {
    return outer.offset() <= inner.offset()
        && inner.offset() + inner.length() <= outer.offset() + outer.length();
  }

  private static boolean accepts(Node user, Node source) {
    if (source.access == Node.Access.EFFECT) {
      return user.access == Node.Access.NONE
          && user.term.equals(source.target)
          && (user.kind == Node.Kind.TEST
              || user.kind == Node.Kind.ASSIGN
                  && user.target.orElseThrow() instanceof JavaTerm.Variable local
                  && local.role() != JavaTerm.Role.GLOBAL);
    }
    return Set.of(Node.Kind.ASSIGN, Node.Kind.TEST, Node.Kind.RETURN).contains(user.kind)
        && (source.access == Node.Access.NONE || user.access == Node.Access.NONE);
  }

  /** An atomic update whose result nobody reads is a statement. */
  private static boolean discards(Node node) {
    if (node.access != Node.Access.EFFECT || node.term.orElseThrow() instanceof JavaTerm.Creation) {
      return false;
    }
    node.kind = Node.Kind.DO;
    node.target = Optional.empty();
    node.term = node.term.map(it -> JavaTerm.formula("%s;", it));
    return true;
  }

  /** The next step would fault on null anyway. */
  private boolean dropsNullCheck(Node node) {
    boolean isNeedless =
        node.kind == Node.Kind.CHECK
            && node.term.orElseThrow() instanceof JavaTerm.Apply check
            && check.form().equals(JavaOperators.DIFFERENT)
            && check.operands().get(1) instanceof JavaTerm.Literal none
            && none.spelling().equals("null")
            && node.next.kind != Node.Kind.DO
            && node.next
                .parts()
                .anyMatch(
                    it ->
                        it instanceof JavaTerm.Field field
                            && field.owner().equals(check.operands().get(0)));
    node.kind = isNeedless ? Node.Kind.LABEL : node.kind;
    return isNeedless;
  }

  /** Two tests of one condition, of which the second is local, are one step. */
  private boolean joinsTests(Node first) {
    if (first.kind != Node.Kind.TEST || first.access == Node.Access.EFFECT) {
      return false;
    }
    for (Node second : List.of(first.next, first.otherwise)) {
      Node shortCut = second == first.next ? first.otherwise : first.next;
      if (second.kind == Node.Kind.TEST
          && predecessors.get(second) == 1
          && second.access == Node.Access.NONE
          && second.span.line() == first.span.line()
          && second.span.offset() > first.span.offset()
          && second.successors().anyMatch(it -> it == shortCut)) {
        JavaTerm left =
            second == first.next
                ? first.term.orElseThrow()
                : JavaTerm.not(first.term.orElseThrow());
        JavaTerm right =
            second.otherwise == shortCut
                ? second.term.orElseThrow()
                : JavaTerm.not(second.term.orElseThrow());
        first.term = Optional.of(JavaTerm.formula("(%s /\\ %s)", left, right));
        first.span = unit.between(first.span.offset(), second.span.offset() + second.span.length());
        first.next = second.otherwise == shortCut ? second.next : second.otherwise;
        first.otherwise = shortCut;
        return true;
      }
    }
    return false;
  }
}
