package myriad.lang.java;

import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import myriad.engine.system.Span;

/** Inlines the methods that the file declares. */
record Calls(Frame frame) {
  private static final int DEEPEST = 50;

  /** The accessors that the compiler makes up for a record have no body. */
  boolean isInlined(MethodInvocationTree call) {
    return frame
        .unit()
        .declaration(frame.unit().element(call), MethodTree.class)
        .map(MethodTree::getBody)
        .isPresent();
  }

  /** The receiver of a call, and then its arguments. */
  List<Value> operands(MethodInvocationTree call) {
    Supplier<Value> receiver =
        () -> frame.places().owner(call.getMethodSelect(), frame.unit().element(call));
    return frame
        .expressions()
        .inOrder(
            Stream.concat(
                    Stream.of(receiver),
                    call.getArguments().stream()
                        .<Supplier<Value>>map(it -> () -> frame.expressions().value(it)))
                .toList(),
            frame.span(call));
  }

  /** Adds the steps of a call. The user of its result has to jump away. */
  void inline(MethodInvocationTree call, Consumer<Value> user) {
    Span span = frame.span(call);
    ExecutableElement method = (ExecutableElement) frame.unit().element(call);
    if (Members.owner(method).getKind().isInterface()
        || Members.owner(method).getKind() == ElementKind.ENUM && !Members.isStatic(method)) {
      throw Unit.unsupported(span, "a method of an interface or of an enum");
    }
    List<Value> operands = operands(call);
    Value receiver =
        Members.isStatic(method) ? Value.Marker.SELF : frame.pinned(operands.get(0), false, span);
    if (receiver instanceof Expr reference) {
      frame
          .operators()
          .requireObject(
              frame
                  .operators()
                  .convert(
                      reference, frame.layout().type(Members.owner(method).asType(), span), span),
              span);
    }
    run(
        method,
        receiver,
        operands.subList(1, operands.size()),
        (value, end) -> user.accept(value),
        span);
  }

  /** Adds the body of a method, with its monitor if it is synchronized. */
  void run(
      ExecutableElement method,
      Value receiver,
      List<Value> arguments,
      BiConsumer<Value, Span> returning,
      Span call) {
    MethodTree tree = frame.unit().declaration(method, MethodTree.class).orElseThrow();
    Frame inner =
        enter(
            method,
            receiver,
            arguments,
            (value, end) -> returning.accept(as(method.getReturnType(), value, end), end),
            call);
    Statements statements = new Statements(inner);
    if (method.getModifiers().contains(Modifier.SYNCHRONIZED)) {
      Locks locks = new Locks(inner);
      Span head = frame.unit().head(tree);
      statements.holding(
          Members.isStatic(method)
              ? locks.monitorOfClass(Members.owner(method), head)
              : locks.monitor(receiver, head),
          head,
          tree.getBody());
    } else {
      statements.add(tree.getBody());
    }
    if (method.getReturnType().getKind() == TypeKind.VOID) {
      returning.accept(Value.Marker.VOID, statements.end(tree.getBody(), "return"));
    }
    frame.graph().fail(call);
  }

  /**
   * The frame of a method or a constructor, with its parameters. One that never changes is its
   * argument.
   */
  Frame enter(
      ExecutableElement method,
      Value receiver,
      List<Value> arguments,
      BiConsumer<Value, Span> returning,
      Span call) {
    if (method.isVarArgs() || frame.callers().size() > DEEPEST) {
      throw Unit.unsupported(
          call,
          method.isVarArgs()
              ? "a variable number of arguments"
              : "calls that nest more than " + DEEPEST + " deep");
    }
    Frame inner = frame.calling(method, receiver, returning, call);
    for (int at = 0; at < arguments.size(); at++) {
      VariableElement parameter = method.getParameters().get(at);
      Value argument = arguments.get(at);
      if (frame.translation().usage.changes(parameter)
          || argument instanceof Expr term && !term.operands().isEmpty()) {
        Value local =
            frame.variable(
                Members.name(parameter),
                parameter.asType(),
                frame.translation().usage.changes(parameter)
                    ? Expr.Role.LOCAL
                    : Expr.Role.TEMPORARY,
                call);
        frame.store(local, argument, call);
        inner.locals().put(parameter, local);
      } else {
        inner
            .locals()
            .put(parameter, named(parameter, as(parameter.asType(), argument, call), false, call));
      }
    }
    return inner;
  }

  /** What a variable stands for that is never assigned again. */
  Value named(VariableElement variable, Value value, boolean outlastsLocals, Span span) {
    return value instanceof Value.Fresh fresh
        ? new Embedding(frame)
            .local(
                Members.name(variable),
                variable.asType(),
                (Value.Fresh) frame.pinned(fresh, false, span),
                span)
        : frame.pinned(value, outlastsLocals, span);
  }

  /** A value as one of a Java type. */
  Value as(TypeMirror type, Value value, Span span) {
    return value instanceof Expr term && type.getKind() != TypeKind.NULL
        ? frame.operators().convert(term, frame.layout().type(type, span), span)
        : value;
  }
}
