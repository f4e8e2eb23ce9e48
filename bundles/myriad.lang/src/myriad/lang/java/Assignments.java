package myriad.lang.java;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import myriad.engine.system.Span;

/** Assignments, with or without an operator, in Java's order of evaluation. */
record Assignments(CallFrame frame) {
  JavaValue assign(ExpressionTree target, ExpressionTree source, Span span) {
    ExpressionTree place = JavaExpressions.bare(target);
    JavaValue local =
        place instanceof IdentifierTree ? frame.locals().get(frame.unit().element(place)) : null;
    if (local != null) {
      frame.expressions().into(source, value -> frame.store(local, value, span));
      return local;
    }
    List<JavaValue> operands =
        frame
            .expressions()
            .inOrder(
                Stream.concat(
                        parts(place).stream(),
                        Stream.<Supplier<JavaValue>>of(() -> frame.expressions().value(source)))
                    .toList(),
                span);
    JavaValue value = operands.get(operands.size() - 1);
    return place instanceof ArrayAccessTree
        ? frame
            .places()
            .write(frame.places().entry(operands.get(0), operands.get(1), span), value, span)
        : toField(operands.get(0), (VariableElement) frame.unit().element(place), value, span);
  }

  /** Also gives a field the handle or the embedded object that it keeps. */
  JavaValue toField(JavaValue owner, VariableElement field, JavaValue value, Span span) {
    frame.places().requireUnused(owner, field, span);
    if (value instanceof JavaValue.Handle
        && frame.translation().isInitialising
        && field.getModifiers().contains(Modifier.FINAL)
        && frame.layout().isGlobal(field)) {
      Embedding.bindOnce(
          frame.translation().handles, field, value, span, "a handle that is made in two ways");
    } else if (owner instanceof JavaValue.Tuple
        || frame.layout().storage(field, span).kind().isEmpty()) {
      JavaValue written = frame.places().write(frame.places().of(owner, field, span), value, span);
      return value instanceof JavaValue.Unborn ? value : written;
    } else {
      new Embedding(frame).initialise(frame.places().embedded(owner, field, span), value, span);
    }
    return JavaValue.Marker.VOID;
  }

  /** What has to be evaluated to find a place that is no local. */
  private List<Supplier<JavaValue>> parts(ExpressionTree place) {
    return place instanceof ArrayAccessTree entry
        ? List.of(
            () -> frame.expressions().value(entry.getExpression()),
            () -> frame.expressions().value(entry.getIndex()))
        : List.of(() -> frame.places().owner(place, frame.unit().element(place)));
  }

  /**
   * Reads a place, applies an operator, and writes the result.
   *
   * @param givesOld whether the value is that before, as of {@code x++}
   */
  JavaValue update(
      ExpressionTree target,
      Tree.Kind operator,
      Supplier<JavaValue> operand,
      boolean givesOld,
      Span span) {
    ExpressionTree bare = JavaExpressions.bare(target);
    Lvalues.Place place = place(bare, span);
    JavaTerm read = frame.places().read(place, span);
    JavaTerm old =
        givesOld && place.sharing() == Lvalues.Sharing.STABLE ? temporary(read, span) : read;
    List<JavaValue> values = frame.expressions().inOrder(List.of(() -> old, operand), span);
    JavaTerm next =
        frame
            .places()
            .write(
                place, frame.operators().apply(operator, values.get(0), values.get(1), span), span);
    return givesOld ? old : next;
  }

  private JavaTerm temporary(JavaTerm value, Span span) {
    JavaTerm copy = frame.graph().temporary("old", value.type());
    frame.graph().assign(copy, value, span);
    return copy;
  }

  /** The right side may change the locals that the place is found by, so those are copied. */
  private Lvalues.Place place(ExpressionTree tree, Span span) {
    JavaValue local =
        tree instanceof IdentifierTree ? frame.locals().get(frame.unit().element(tree)) : null;
    if (local != null) {
      return new Lvalues.Place(JavaOperators.scalar(local, span), Lvalues.Sharing.STABLE, "");
    }
    List<JavaValue> parts =
        frame.expressions().inOrder(parts(tree), span).stream()
            .map(it -> it instanceof JavaValue.Tuple ? it : frame.pinned(it, true, span))
            .toList();
    return tree instanceof ArrayAccessTree
        ? frame.places().entry(parts.get(0), parts.get(1), span)
        : frame.places().of(parts.get(0), (VariableElement) frame.unit().element(tree), span);
  }
}
