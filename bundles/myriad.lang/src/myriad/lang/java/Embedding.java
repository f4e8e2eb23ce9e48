package myriad.lang.java;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import myriad.engine.system.Span;
import myriad.lang.source.Wording;

/** Makes arrays and objects of the library, and gives them to their owners. */
record Embedding(CallFrame frame) {
  JavaValue array(NewArrayTree tree) {
    Span span = frame.span(tree);
    if (frame.unit().type(tree) instanceof ArrayType array
        && frame.layout().isNarrowElement(array.getComponentType())) {
      frame.assume(Translation.Assumption.CASTS);
    }
    if (tree.getDimensions().size() > 1) {
      throw Unit.unsupported(span, "an array of arrays");
    } else if (tree.getInitializers() == null) {
      return new JavaValue.Fresh(
          JavaValue.Kind.ARRAY,
          frame.expressions().values(tree.getDimensions(), span),
          Optional.of(tree));
    }
    List<JavaValue> arguments =
        new ArrayList<>(frame.expressions().values(tree.getInitializers(), span));
    arguments.add(0, JavaTerm.number(arguments.size(), span));
    return new JavaValue.Fresh(JavaValue.Kind.ARRAY, arguments, Optional.of(tree));
  }

  /** An object of a class that the file does not declare. */
  JavaValue object(NewClassTree tree, TypeMirror type) {
    Span span = frame.span(tree);
    String name = frame.unit().nameOf(type);
    JavaValue.Kind kind =
        name.equals("java.lang.Object")
            ? JavaValue.Kind.MONITOR
            : frame
                .layout()
                .embedded(type)
                .orElseThrow(() -> Unit.unsupported(span, "the class " + Wording.quoted(name)));
    List<JavaValue> arguments = frame.expressions().values(tree.getArguments(), span);
    if (kind == JavaValue.Kind.LOCK && !arguments.stream().allMatch(JavaTerm.FALSE::equals)) {
      throw Unit.unsupported(span, "a fair lock");
    }
    return new JavaValue.Fresh(
        kind,
        kind == JavaValue.Kind.LOCK ? List.of() : arguments,
        Optional.ofNullable(tree.getClassBody()).map(body -> firstValue(body, kind)));
  }

  /** The one thing that an anonymous class may say. */
  private Tree firstValue(ClassTree body, JavaValue.Kind kind) {
    List<? extends Tree> members =
        body.getMembers().stream()
            .filter(it -> !(it instanceof MethodTree method && method.getReturnType() == null))
            .toList();
    if (kind == JavaValue.Kind.THREAD_LOCAL
        && members.size() == 1
        && members.get(0) instanceof MethodTree method
        && method.getName().contentEquals("initialValue")
        && method.getParameters().isEmpty()
        && method.getBody().getStatements().get(0) instanceof ReturnTree result) {
      return result.getExpression();
    }
    throw frame.unit().unsupported(body, "an anonymous class");
  }

  /** Gives the places of a field their first values. */
  void initialise(JavaValue.Embedded object, JavaValue value, Span span) {
    if (!(value instanceof JavaValue.Fresh fresh) || fresh.kind() != object.kind()) {
      throw Unit.unsupported(
          span, "a field that gets an array, a lock or an atomic object which is not new");
    }
    VariableElement field = object.field().orElseThrow();
    List<JavaValue> arguments = fresh.arguments();
    switch (object.kind()) {
      case ATOMIC, PAIR ->
          IntStream.range(0, arguments.size())
              .forEach(it -> write(object.place(it), arguments.get(it), span));
      case ARRAY, ATOMIC_ARRAY -> {
        if (arguments.size() > 1) {
          throw Unit.unsupported(span, "a field whose array starts with given entries");
        }
        requireEntries(fresh, (JavaType.Table) object.place(0).type(), span);
        write(object.place(1), length(arguments.get(0), span), span);
      }
      case CONDITION -> bindCondition(object, (JavaValue.Embedded) arguments.get(0), span);
      case THREAD_LOCAL -> {
        if (!frame.layout().isGlobal(field)
            || fresh.source().isEmpty()
                && !((JavaType.Table) object.place(0).type()).entry().isNullable()) {
          throw Unit.unsupported(
              span,
              "a thread-local in a record, or one of a number or a truth value without a first value");
        }
        bindOnce(
            frame.translation().suppliers,
            field,
            fresh.source(),
            span,
            "a thread-local that is made in two ways");
      }
      case LOCK, MONITOR -> {}
    }
  }

  /** Java lets an array of a class pass for one of objects, and throws when another is stored. */
  private void requireEntries(JavaValue.Fresh array, JavaType.Table holder, Span span) {
    array
        .source()
        .map(frame.unit()::type)
        .map(it -> ((ArrayType) it).getComponentType())
        .filter(
            it ->
                !it.getKind().isPrimitive()
                    && !frame.layout().type(it, span).equals(holder.entry()))
        .ifPresent(
            it -> {
              throw Unit.unsupported(span, "an array that is held as another type of array");
            });
  }

  /** What a field is bound to here holds on every path, also where this code does not run. */
  static <T> void bindOnce(
      Map<VariableElement, T> bindings,
      VariableElement field,
      T value,
      Span span,
      String otherwise) {
    T before = bindings.put(field, value);
    if (before != null && !before.equals(value)) {
      throw Unit.unsupported(span, otherwise);
    }
  }

  private void bindCondition(JavaValue.Embedded condition, JavaValue.Embedded lock, Span span) {
    String otherwise = "a condition whose lock is not always one field of the same object";
    if (!condition.place(0).operands().equals(lock.place(0).operands())) {
      throw Unit.unsupported(span, otherwise);
    }
    bindOnce(
        frame.translation().locks,
        condition.field().orElseThrow(),
        lock.field().orElseThrow(),
        span,
        otherwise);
  }

  private JavaTerm length(JavaValue value, Span span) {
    JavaTerm length = frame.operators().number(value, span);
    frame
        .graph()
        .require(
            frame
                .operators()
                .apply(Tree.Kind.GREATER_THAN_EQUAL, length, JavaTerm.number(0, span), span),
            span);
    return length;
  }

  private void write(JavaTerm place, JavaValue value, Span span) {
    frame.places().write(new Lvalues.Place(place, Lvalues.Sharing.PRIVATE, ""), value, span);
  }

  /** A new array that only a local and the parameters of calls can hold. */
  JavaValue.Embedded local(String name, TypeMirror type, JavaValue.Fresh fresh, Span span) {
    if (fresh.kind() != JavaValue.Kind.ARRAY || type.getKind() != TypeKind.ARRAY) {
      throw Unit.unsupported(span, "a lock or an atomic object that no field holds");
    }
    JavaType.Table table =
        (JavaType.Table) frame.layout().parts(JavaValue.Kind.ARRAY, type, span).get("");
    requireEntries(fresh, table, span);
    JavaTerm length = (JavaTerm) frame.pinned(length(fresh.arguments().get(0), span), true, span);
    boolean isSingle = length instanceof JavaTerm.Numeral one && one.value() == 1;
    JavaTerm entries =
        frame.graph().local(name, isSingle ? table.entry() : table, JavaTerm.Role.LOCAL);
    JavaValue.Embedded array =
        new JavaValue.Embedded(JavaValue.Kind.ARRAY, List.of(entries, length), Optional.empty());
    if (!isSingle) {
      frame
          .graph()
          .assign(
              entries,
              frame.layout().global("blank'" + frame.layout().globals().size(), table),
              span);
    } else if (fresh.arguments().size() == 1) {
      frame
          .graph()
          .assign(
              entries,
              JavaTerm.initial(
                  table.entry() instanceof JavaType.Integral number
                      ? number.asNumber(span)
                      : table.entry()),
              span);
    }
    for (int at = 1; at < fresh.arguments().size(); at++) {
      frame
          .places()
          .write(
              frame.places().entry(array, JavaTerm.number(at - 1, span), span),
              fresh.arguments().get(at),
              span);
    }
    return array;
  }
}
