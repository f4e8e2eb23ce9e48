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
record Inliner(CallFrame frame) {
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
  List<JavaValue> operands(MethodInvocationTree call) {
    Supplier<JavaValue> receiver =
        () -> frame.places().owner(call.getMethodSelect(), frame.unit().element(call));
    return frame
        .expressions()
        .inOrder(
            Stream.concat(
                    Stream.of(receiver),
                    call.getArguments().stream()
                        .<Supplier<JavaValue>>map(it -> () -> frame.expressions().value(it)))
                .toList(),
            frame.span(call));
  }

  /** Adds the steps of a call. The user of its result has to jump away. */
  void inline(MethodInvocationTree call, Consumer<JavaValue> user) {
    Span span = frame.span(call);
    ExecutableElement method = (ExecutableElement) frame.unit().element(call);
    if (Members.owner(method).getKind().isInterface()
        || Members.owner(method).getKind() == ElementKind.ENUM) {
      throw Unit.unsupported(span, "a method of an interface or of an enum");
    }
    List<JavaValue> operands = operands(call);
    JavaValue receiver =
        Members.isStatic(method)
            ? JavaValue.Marker.SELF
            : frame.pinned(operands.get(0), false, span);
    if (receiver instanceof JavaTerm reference) {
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
      JavaValue receiver,
      List<JavaValue> arguments,
      BiConsumer<JavaValue, Span> returning,
      Span call) {
    MethodTree tree = frame.unit().declaration(method, MethodTree.class).orElseThrow();
    CallFrame inner =
        enter(
            method,
            receiver,
            arguments,
            (value, end) -> returning.accept(as(method.getReturnType(), value, end), end),
            call);
    JavaStatements statements = new JavaStatements(inner);
    if (method.getModifiers().contains(Modifier.SYNCHRONIZED)) {
      JavaLocks locks = new JavaLocks(inner);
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
      returning.accept(JavaValue.Marker.VOID, statements.end(tree.getBody(), "return"));
    }
    frame.graph().fail(call);
  }

  /**
   * The frame of a method or a constructor, with its parameters. One that never changes is its
   * argument.
   */
  CallFrame enter(
      ExecutableElement method,
      JavaValue receiver,
      List<JavaValue> arguments,
      BiConsumer<JavaValue, Span> returning,
      Span call) {
    if (method.isVarArgs() || frame.callers().size() > DEEPEST) {
      throw Unit.unsupported(
          call,
          method.isVarArgs()
              ? "a variable number of arguments"
              : "calls that nest more than " + DEEPEST + " deep");
    }
    CallFrame inner = frame.calling(method, receiver, returning, call);
    for (int at = 0; at < arguments.size(); at++) {
      VariableElement parameter = method.getParameters().get(at);
      JavaValue argument = arguments.get(at);
      if (frame.translation().usage.changes(parameter)
          || argument instanceof JavaTerm term && !term.operands().isEmpty()) {
        JavaValue local =
            frame.variable(
                Members.name(parameter),
                parameter.asType(),
                frame.translation().usage.changes(parameter)
                    ? JavaTerm.Role.LOCAL
                    : JavaTerm.Role.TEMPORARY,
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
  JavaValue named(VariableElement variable, JavaValue value, boolean outlastsLocals, Span span) {
    return value instanceof JavaValue.Fresh fresh
        ? new Embedding(frame)
            .local(
                Members.name(variable),
                variable.asType(),
                (JavaValue.Fresh) frame.pinned(fresh, false, span),
                span)
        : frame.pinned(value, outlastsLocals, span);
  }

  /** A value as one of a Java type. */
  JavaValue as(TypeMirror type, JavaValue value, Span span) {
    return value instanceof JavaTerm term && type.getKind() != TypeKind.NULL
        ? frame.operators().convert(term, frame.layout().type(type, span), span)
        : value;
  }
}
