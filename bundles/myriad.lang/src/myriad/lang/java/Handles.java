package myriad.lang.java;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import java.util.List;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Types;
import myriad.engine.system.Span;
import myriad.lang.source.InputError;
import myriad.lang.source.Wording;

/** Checks what the JDK checks when it makes and calls a {@code VarHandle} or a field updater. */
record Handles(CallFrame frame) {
  JavaValue find(MethodInvocationTree tree) {
    if (!(frame.places().owner(tree.getMethodSelect(), frame.unit().element(tree))
        instanceof JavaValue.Lookup lookup)) {
      throw frame.unit().unsupported(tree, "a lookup but 'MethodHandles.lookup()'");
    }
    return handle(tree, 1, classOf(tree.getArguments().get(2)), lookup.caller());
  }

  JavaValue updater(MethodInvocationTree tree) {
    List<? extends ExpressionTree> arguments = tree.getArguments();
    boolean isLong = Members.name(Members.owner(frame.unit().element(tree))).contains("Long");
    return handle(
        tree,
        arguments.size() - 1,
        arguments.size() == 2
            ? Optional.of(
                frame.unit().types().getPrimitiveType(isLong ? TypeKind.LONG : TypeKind.INT))
            : classOf(arguments.get(1)).filter(it -> !it.getKind().isPrimitive()),
        frame.span(tree));
  }

  /**
   * Looks a field up as the JDK would. The first argument is its class.
   *
   * @param name the place of the argument that names it
   */
  private JavaValue handle(
      MethodInvocationTree tree, int name, Optional<TypeMirror> wanted, Span caller) {
    List<? extends ExpressionTree> arguments = tree.getArguments();
    String method = Members.name(frame.unit().element(tree));
    Types types = frame.unit().types();
    return classOf(arguments.get(0)).map(types::asElement).filter(frame.unit()::declares).stream()
        .flatMap(it -> ElementFilter.fieldsIn(it.getEnclosedElements()).stream())
        .filter(
            it ->
                arguments.get(name) instanceof LiteralTree text
                    && Members.name(it).equals(text.getValue()))
        .filter(
            it -> wanted.isPresent() && types.isSameType(types.erasure(it.asType()), wanted.get()))
        .filter(
            it ->
                Members.isStatic(it) == method.contains("Static")
                    && !it.getModifiers().contains(Modifier.FINAL)
                    && frame.layout().embedded(it.asType()).isEmpty())
        .filter(it -> method.startsWith("find") || it.getModifiers().contains(Modifier.VOLATILE))
        .filter(it -> isVisible(it, caller))
        .<JavaValue>map(JavaValue.Handle::new)
        .findFirst()
        .orElseThrow(
            () ->
                new InputError(
                    frame.span(tree),
                    "this file has no such field that can change and is visible here, or the lookup does not name it by literals"));
  }

  /**
   * The compiler lets a {@code VarHandle} or a raw updater take any type, and a wrong one throws.
   */
  void checkTypes(MethodInvocationTree tree, VariableElement field) {
    if (!((ExecutableElement) frame.unit().element(tree)).isVarArgs()) {
      if (frame.layout().isNarrowElement(field.asType())) {
        frame.assume(Translation.Assumption.CASTS);
      }
      return;
    }
    Types types = frame.unit().types();
    TypeMirror held = types.erasure(field.asType());
    TypeMirror result = frame.unit().type(tree);
    boolean givesValue =
        ((ExecutableElement) frame.unit().element(tree)).getReturnType().getKind()
                == TypeKind.DECLARED
            && result.getKind() != TypeKind.VOID;
    if (givesValue && !types.isAssignable(held, types.erasure(result))
        || !tree.getArguments().stream()
            .skip(Members.isStatic(field) ? 0 : 1)
            .allMatch(it -> fits(it, held))) {
      throw new InputError(
          frame.span(tree),
          "this handle is for a field of type "
              + Wording.quoted(held.toString())
              + ", which does not fit the types here");
    }
  }

  /**
   * As an argument, a conditional has the type of the parameter, which says less than its branches.
   */
  private boolean fits(ExpressionTree value, TypeMirror wanted) {
    Types types = frame.unit().types();
    return JavaExpressions.bare(value) instanceof ConditionalExpressionTree choice
        ? fits(choice.getTrueExpression(), wanted) && fits(choice.getFalseExpression(), wanted)
        : types.isAssignable(types.erasure(frame.unit().type(value)), wanted);
  }

  private Optional<TypeMirror> classOf(ExpressionTree literal) {
    return literal instanceof MemberSelectTree select
            && select.getIdentifier().contentEquals("class")
        ? Optional.of(frame.unit().types().erasure(frame.unit().type(select.getExpression())))
        : Optional.empty();
  }

  /** A private field is visible within the top-level class that holds it. */
  private boolean isVisible(VariableElement field, Span caller) {
    Element nest = field;
    while (nest.getEnclosingElement() instanceof TypeElement outer) {
      nest = outer;
    }
    Span text = frame.span(frame.unit().declaration(nest, ClassTree.class).orElseThrow());
    return !field.getModifiers().contains(Modifier.PRIVATE)
        || text.offset() <= caller.offset() && caller.offset() < text.offset() + text.length();
  }
}
