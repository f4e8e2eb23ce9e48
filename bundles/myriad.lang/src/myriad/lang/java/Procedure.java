package myriad.lang.java;

import com.sun.source.tree.MethodTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import myriad.engine.result.Counts;
import myriad.engine.system.Span;
import myriad.lang.model.OperationDefinition;
import myriad.lang.model.SortName;
import myriad.lang.source.InputError;
import myriad.lang.source.Wording;

/** A method that the claims reach, with all its calls inlined. */
record Procedure(
    String name,
    List<JavaTerm.Variable> parameters,
    Optional<JavaType> result,
    List<Node> steps,
    Span span) {
  /** The procedure for an entry, unless that is an operation which the class does not offer. */
  static Optional<Procedure> of(
      JavaClaims.Entry entry, Translation translation, boolean hasAnyArguments) {
    List<ExecutableElement> named =
        ElementFilter.methodsIn(translation.layout.main().getEnclosedElements()).stream()
            .filter(it -> Members.name(it).equals(entry.name()))
            .toList();
    List<ExecutableElement> fitting =
        named.stream().filter(it -> it.getParameters().size() == entry.parameters()).toList();
    if (named.isEmpty()
        && translation.unit.inherited(translation.layout.main()).contains(entry.name())) {
      throw Unit.unsupported(
          translation.unit.head(translation.layout.main()),
          "an inherited method, such as " + Wording.quoted(entry.name()));
    } else if (named.isEmpty() && entry.use().isEmpty()) {
      return Optional.empty();
    } else if (fitting.size() != 1) {
      Span place = entry.use().orElseGet(() -> translation.unit.head(named.get(0)));
      throw new InputError(
          place,
          "the class needs exactly one method "
              + Wording.quoted(entry.name())
              + " with "
              + Counts.of(entry.parameters(), "parameter"));
    }
    return Optional.of(of(fitting.get(0), entry.operation(), translation, hasAnyArguments));
  }

  private static Procedure of(
      ExecutableElement method,
      Optional<OperationDefinition> operation,
      Translation translation,
      boolean hasAnyArguments) {
    Span span = translation.unit.head(method);
    if (translation.unit.declaration(method, MethodTree.class).orElseThrow().getBody() == null) {
      throw Unit.unsupported(span, "a method without a body");
    }
    FlowGraph graph = new FlowGraph(new JavaNames(translation.reserved), span);
    CallFrame frame = new CallFrame(translation, graph);
    List<JavaTerm.Variable> parameters = new ArrayList<>();
    for (VariableElement parameter : method.getParameters()) {
      JavaType type = translation.layout.type(parameter.asType(), span);
      operation.ifPresent(
          it -> fit(type, it.getParameters().get(parameters.size()).getSort(), frame, span));
      if (type == JavaType.Plain.ELEMENT && hasAnyArguments) {
        frame.assume(Translation.Assumption.NOT_NULL);
      }
      parameters.add(
          graph.local(
              Members.name(parameter),
              type,
              hasAnyArguments ? JavaTerm.Role.ARGUMENT : JavaTerm.Role.LOCAL));
    }
    boolean gives =
        method.getReturnType().getKind() != TypeKind.VOID
            && operation.map(it -> it.getResult() != null).orElse(true);
    Optional<JavaType> result =
        gives
            ? Optional.of(translation.layout.type(method.getReturnType(), span))
            : Optional.empty();
    result.ifPresent(type -> operation.ifPresent(it -> fit(type, it.getResult(), frame, span)));
    new Inliner(frame)
        .run(
            method,
            JavaValue.Marker.SELF,
            List.copyOf(parameters),
            (value, end) -> leave(frame, value, result, end),
            span);
    List<Node> steps = Optimiser.steps(graph, translation.unit);
    Coalescing.apply(steps, parameters);
    return new Procedure(Members.name(method), parameters, result, steps, span);
  }

  /** The object says whether an {@code int} is a key or a number. */
  private static void fit(JavaType type, SortName sort, CallFrame frame, Span span) {
    if (type instanceof JavaType.Integral integral && "elem".equals(sort.getName())) {
      integral.asKey();
      frame.layout().keys().noteValueRead();
      frame.assume(Translation.Assumption.BETWEEN);
    } else if (type instanceof JavaType.Integral integral) {
      integral.asNumber(span);
    }
  }

  /** Where the operation has no result, as for {@code offer}, a truth value has to be true. */
  private static void leave(
      CallFrame frame, JavaValue value, Optional<JavaType> result, Span span) {
    if (result.isEmpty() && value instanceof JavaTerm term) {
      frame
          .graph()
          .require(
              term.type() == JavaType.Plain.BOOL ? term : JavaTerm.formula("(%1$s = %1$s)", term),
              span);
    } else if (result.isEmpty()) {
      frame.expressions().drop(value, span);
    }
    frame.graph().leave(result.map(type -> frame.operators().convert(value, type, span)), span);
  }

  /** The names of its parameters and locals. */
  Stream<String> names() {
    return Stream.concat(parameters.stream(), locals().stream()).map(JavaTerm.Variable::name);
  }

  List<JavaTerm.Variable> locals() {
    return steps.stream()
        .flatMap(Node::parts)
        .flatMap(
            it -> it instanceof JavaTerm.Variable variable ? Stream.of(variable) : Stream.empty())
        .filter(it -> it.role() != JavaTerm.Role.GLOBAL && !parameters.contains(it))
        .distinct()
        .toList();
  }
}
