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
record CallFrame(
    Translation translation,
    FlowGraph graph,
    JavaValue self,
    Map<Element, JavaValue> locals,
    BiConsumer<JavaValue, Span> returning,
    List<Element> callers) {
  /** The frame in which a graph starts. */
  CallFrame(Translation translation, FlowGraph graph) {
    this(
        translation, graph, JavaValue.Marker.SELF, new HashMap<>(), (value, span) -> {}, List.of());
  }

  CallFrame calling(
      Element method, JavaValue receiver, BiConsumer<JavaValue, Span> end, Span call) {
    if (callers.contains(method)) {
      throw Unit.unsupported(call, "recursion");
    }
    return new CallFrame(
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

  ClassLayout layout() {
    return translation.layout;
  }

  Span span(Tree part) {
    return unit().span(part);
  }

  void assume(Translation.Assumption assumption) {
    translation.assumptions.add(assumption);
  }

  JavaExpressions expressions() {
    return new JavaExpressions(this);
  }

  JavaOperators operators() {
    return new JavaOperators(this);
  }

  Lvalues places() {
    return new Lvalues(this);
  }

  /** A new local of a Java type. For a tuple, that is one for each field. */
  JavaValue variable(String name, TypeMirror type, JavaTerm.Role role, Span place) {
    Optional<TypeElement> tuple = layout().tuple(type);
    if (tuple.isEmpty()) {
      return graph.local(name, layout().type(type, place), role);
    }
    Map<VariableElement, JavaTerm> fields = new LinkedHashMap<>();
    Members.instanceFields(tuple.get())
        .forEach(
            it ->
                fields.put(
                    it,
                    graph.local(
                        name.replaceFirst("'*$", "'") + it,
                        layout().type(it.asType(), place),
                        role)));
    return new JavaValue.Tuple(tuple.get(), fields, false);
  }

  /** Assigns to what {@link #variable} has made. */
  void store(JavaValue variable, JavaValue value, Span place) {
    if (variable instanceof JavaValue.Tuple tuple) {
      if (!(value instanceof JavaValue.Tuple given
          && given.type().equals(tuple.type())
          && !given.isUnborn())) {
        throw new ClassLayout.NeedsRecord(tuple.type());
      }
      List<JavaTerm> values =
          tuple.fields().keySet().stream()
              .map(
                  it ->
                      operators()
                          .convert(given.fields().get(it), tuple.fields().get(it).type(), place))
              .toList();
      graph.assign(
          JavaTerm.tuple(List.copyOf(tuple.fields().values())), JavaTerm.tuple(values), place);
    } else {
      graph.assign(
          (JavaTerm) variable,
          operators().convert(value, ((JavaTerm) variable).type(), place),
          place);
    }
  }

  /**
   * A value under a name, which stays good while the locals that it has read change.
   *
   * @param outlastsLocals false for an argument, since a callee changes no local of its caller
   */
  JavaValue pinned(JavaValue value, boolean outlastsLocals, Span place) {
    Map<JavaTerm, JavaTerm> copies = new HashMap<>();
    JavaValue pinned =
        Roots.map(
            value,
            root ->
                root.operands().isEmpty() && !(outlastsLocals && root instanceof JavaTerm.Variable)
                    ? root
                    : copies.computeIfAbsent(root, it -> graph.copy(it, place)));
    if (pinned instanceof JavaValue.Embedded) {
      Roots.of(pinned).stream()
          .distinct()
          .forEach(owner -> operators().requireObject(owner, place));
    }
    return pinned;
  }
}
