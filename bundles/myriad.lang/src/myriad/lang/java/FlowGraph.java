package myriad.lang.java;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import myriad.engine.system.Span;
import myriad.lang.source.InputError;
import myriad.lang.source.Limits;

/** The control-flow graph of one procedure, built from first step to last, and its locals. */
final class FlowGraph {
  /** Inlining can multiply a program, and no method would get through a larger one. */
  private static final int MOST_NODES = 20_000;

  private final JavaNames names;

  /** The labels to which nothing jumps. */
  private final Set<Node> marks = new HashSet<>();

  private final List<Node> nodes = new ArrayList<>();

  /** The node whose successor comes next, or none after a jump. */
  private Node tail;

  FlowGraph(JavaNames names, Span span) {
    this.names = names;
    place(label(span));
  }

  /** In the order in which they were made, from the entry on. */
  List<Node> nodes() {
    return nodes;
  }

  /** The last step, if control can only have come through it. */
  Optional<Node> lastStep() {
    int at = nodes.size() - 1;
    while (at > 0 && marks.contains(nodes.get(at)) && nodes.get(at - 1).next == nodes.get(at)) {
      at--;
    }
    return Optional.of(nodes.get(at)).filter(it -> tail != null && it.kind != Node.Kind.LABEL);
  }

  /** Whether the steps from one on may wait, or change anything but locals of their own. */
  boolean hasEffectFrom(int first) {
    Set<JavaTerm> older =
        nodes.stream().limit(first).flatMap(Node::parts).collect(Collectors.toSet());
    Predicate<JavaTerm> outlasts =
        it ->
            it instanceof JavaTerm.Variable variable
                    && (variable.role() == JavaTerm.Role.GLOBAL || older.contains(it))
                || it instanceof JavaTerm.Field;
    Set<Node> passed = new HashSet<>();
    for (Node node : nodes.subList(first, nodes.size())) {
      if (node.kind == Node.Kind.DO
          || node.access == Node.Access.EFFECT
          || node.target.stream().flatMap(JavaTerm::parts).anyMatch(outlasts)
          || node.successors().anyMatch(passed::contains)) {
        return true;
      }
      passed.add(node);
    }
    return false;
  }

  JavaTerm.Variable local(String name, JavaType type, JavaTerm.Role role) {
    return new JavaTerm.Variable(names.fresh(name), type, role);
  }

  JavaTerm.Variable temporary(String name, JavaType type) {
    return local(name + "'", type, JavaTerm.Role.TEMPORARY);
  }

  static Node label(Span span) {
    return new Node(Node.Kind.LABEL, span);
  }

  /** Lets a node come next. */
  Node place(Node node) {
    if (nodes.size() > MOST_NODES) {
      throw new InputError(
          node.span,
          "with its calls inlined, this method has more than "
              + Limits.figure(MOST_NODES)
              + " steps");
    }
    jump(node);
    nodes.add(node);
    tail = node;
    return node;
  }

  void jump(Node target) {
    if (tail != null) {
      tail.next = target;
    }
    tail = null;
  }

  private Node add(Node.Kind kind, Optional<JavaTerm> term, Span span) {
    Node node = new Node(kind, span);
    node.term = term;
    return place(node);
  }

  Node assign(JavaTerm target, JavaTerm value, Span span) {
    Node node = add(Node.Kind.ASSIGN, Optional.of(value), span);
    node.target = Optional.of(target);
    return node;
  }

  /** Adds a statement that synchronises. */
  Node perform(Span span, String form, JavaTerm... operands) {
    Node node = add(Node.Kind.DO, Optional.of(JavaTerm.formula(form, operands)), span);
    node.access = Node.Access.VOLATILE;
    return node;
  }

  void test(JavaTerm condition, Node yes, Node no, Span span) {
    if (condition instanceof JavaTerm.Literal) {
      jump(condition.equals(JavaTerm.TRUE) ? yes : no);
    } else if (condition instanceof JavaTerm.Apply apply
        && apply.form().equals(JavaTerm.Apply.NOT)) {
      test(apply.operands().get(0), no, yes, span);
    } else {
      add(Node.Kind.TEST, Optional.of(condition), span).otherwise = no;
      jump(yes);
    }
  }

  void either(JavaTerm condition, Runnable ifTrue, Runnable ifFalse, Span span) {
    either((yes, no) -> test(condition, yes, no, span), ifTrue, ifFalse, span);
  }

  /** Runs one of two pieces of code, after the code that jumps to one of their labels. */
  void either(BiConsumer<Node, Node> decision, Runnable ifTrue, Runnable ifFalse, Span span) {
    Node yes = label(span);
    Node no = label(span);
    Node end = label(span);
    decision.accept(yes, no);
    place(yes);
    ifTrue.run();
    jump(end);
    place(no);
    ifFalse.run();
    place(end);
  }

  /**
   * An assertion of {@code .myr} may read through null, so such a condition is evaluated before it.
   */
  void check(Node.Kind kind, JavaTerm condition, Span span) {
    if (!condition.equals(JavaTerm.TRUE)) {
      add(kind, Optional.of(condition.mayFault() ? copy(condition, span) : condition), span);
    }
  }

  void require(JavaTerm condition, Span span) {
    check(Node.Kind.CHECK, condition, span);
  }

  void fail(Span span) {
    require(JavaTerm.FALSE, span);
    jump(tail);
  }

  void leave(Optional<JavaTerm> result, Span span) {
    add(Node.Kind.RETURN, result, span);
    tail = null;
  }

  /** Evaluates a term now, into a local of its own. */
  JavaTerm.Variable copy(JavaTerm value, Span span) {
    JavaTerm.Variable copy = local("value'", value.type(), JavaTerm.Role.LOCAL);
    assign(copy, value, span);
    return copy;
  }

  /**
   * A value that is still good after the code that comes next. A part of it is saved first if that
   * code changes what it reads, or may never get to where it would fault.
   */
  JavaValue across(JavaValue value, Runnable later, Span span) {
    Node mark = place(label(span));
    marks.add(mark);
    int from = nodes.size();
    later.run();
    List<Node> between = List.copyOf(nodes.subList(from, nodes.size()));
    boolean mayNotEnd =
        between.stream()
            .anyMatch(
                it ->
                    it.kind == Node.Kind.TEST
                        || it.kind == Node.Kind.DO
                        || it.next == null && it != tail
                        || it.next != null && between.indexOf(it.next) < between.indexOf(it));
    Predicate<JavaTerm> isChanged =
        part ->
            between.stream()
                .flatMap(it -> it.target.stream())
                .anyMatch(
                    it ->
                        part instanceof JavaTerm.Variable
                            && (it.equals(part)
                                || it instanceof JavaTerm.Apply && it.mentions(part)));
    Map<JavaTerm, JavaTerm> saved = new HashMap<>();
    return Roots.map(
        value,
        root ->
            root.parts().anyMatch(isChanged) || mayNotEnd && root.mayFault()
                ? saved.computeIfAbsent(root, it -> saveAfter(mark, it))
                : root);
  }

  private JavaTerm saveAfter(Node mark, JavaTerm value) {
    JavaTerm.Variable copy = local("value'", value.type(), JavaTerm.Role.LOCAL);
    Node save = new Node(Node.Kind.ASSIGN, mark.span);
    save.target = Optional.of(copy);
    save.term = Optional.of(value);
    save.next = mark.next;
    mark.next = save;
    nodes.add(nodes.indexOf(mark) + 1, save);
    return copy;
  }
}
