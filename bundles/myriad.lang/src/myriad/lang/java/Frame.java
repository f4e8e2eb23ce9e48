package myriad.lang.java;

import com.sun.source.tree.Tree;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeMirror;
import myriad.engine.system.Span;

/**
 * One inlined call.
 *
 * @param self what {@code this} stands for
 * @param returning ends the call with a value, at a statement
 * @param callers the methods that are running, this one among them
 */
record Frame(
    Translation translation,
    Graph graph,
    Value self,
    Map<Element, Value> locals,
    BiConsumer<Value, Span> returning,
    List<Element> callers) {
  /** The frame in which a graph starts. */
  Frame(Translation translation, Graph graph) {
    this(translation, graph, Value.Marker.SELF, new HashMap<>(), (value, span) -> {}, List.of());
  }

  Frame calling(Element method, Value receiver, BiConsumer<Value, Span> end, Span call) {
    if (callers.contains(method)) {
      throw Unit.unsupported(call, "recursion");
    }
    return new Frame(
        translation,
        graph,
        receiver,
        new HashMap<>(),
        end,
        Stream.concat(callers.stream(), Stream.of(method)).toList());
  }

  Unit unit() {
    return translation.unit;
  }

  Layout layout() {
    return translation.layout;
  }

  Span span(Tree part) {
    return unit().span(part);
  }

  void assume(Translation.Assumption assumption) {
    translation.assumptions.add(assumption);
  }

  Expressions expressions() {
    return new Expressions(this);
  }

  Operators operators() {
    return new Operators(this);
  }

  Places places() {
    return new Places(this);
  }

  /** A new local of a Java type. For a tuple, that is one for each field. */
  Value variable(String name, TypeMirror type, Expr.Role role, Span place) {
    Optional<TypeElement> tuple = layout().tuple(type);
    if (tuple.isEmpty()) {
      return graph.local(name, layout().type(type, place), role);
    }
    Map<VariableElement, Expr> fields = new LinkedHashMap<>();
    Members.instanceFields(tuple.get())
        .forEach(
            it ->
                fields.put(
                    it,
                    graph.local(
                        name.replaceFirst("'*$", "'") + it,
                        layout().type(it.asType(), place),
                        role)));
    return new Value.Tuple(tuple.get(), fields);
  }

  /** Assigns to what {@link #variable} has made. */
  void store(Value variable, Value value, Span place) {
    if (variable instanceof Value.Tuple tuple) {
      if (!(value instanceof Value.Tuple given && given.type().equals(tuple.type()))) {
        throw new Layout.NeedsRecord(tuple.type());
      }
      List<Expr> values =
          tuple.fields().keySet().stream()
              .map(
                  it ->
                      operators()
                          .convert(given.fields().get(it), tuple.fields().get(it).type(), place))
              .toList();
      graph.assign(Expr.tuple(List.copyOf(tuple.fields().values())), Expr.tuple(values), place);
    } else {
      graph.assign(
          (Expr) variable, operators().convert(value, ((Expr) variable).type(), place), place);
    }
  }

  /**
   * A value under a name, which stays good while the locals that it has read change.
   *
   * @param outlastsLocals false for an argument, since a callee changes no local of its caller
   */
  Value pinned(Value value, boolean outlastsLocals, Span place) {
    Map<Expr, Expr> copies = new HashMap<>();
    Value pinned =
        Roots.map(
            value,
            root ->
                root.operands().isEmpty() && !(outlastsLocals && root instanceof Expr.Variable)
                    ? root
                    : copies.computeIfAbsent(root, it -> graph.copy(it, place)));
    if (pinned instanceof Value.Embedded) {
      Roots.of(pinned).stream()
          .distinct()
          .forEach(owner -> operators().requireObject(owner, place));
    }
    return pinned;
  }
}
