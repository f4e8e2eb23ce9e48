package myriad.lang.java;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import java.util.Optional;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import myriad.engine.system.Span;

/** Finds the variables, fields and entries that expressions name, and reads and writes them. */
record Lvalues(CallFrame frame) {
  /** Who else can touch a place. */
  enum Sharing {
    /** A local, or what never changes. Its term is as good as its value. */
    STABLE,
    PRIVATE,
    PLAIN,
    VOLATILE
  }

  /** A place that holds one value. */
  record Place(JavaTerm term, Sharing sharing, String name) {}

  /** The object whose field an identifier or a selection names. */
  JavaValue owner(ExpressionTree access, Element member) {
    if (access instanceof MemberSelectTree select
        && !(frame.unit().element(select.getExpression()) instanceof TypeElement)) {
      JavaValue owner = frame.expressions().value(select.getExpression());
      if (Members.isStatic(member) && owner instanceof JavaTerm term) {
        frame.graph().copy(term, frame.span(access));
      } else if (!Members.isStatic(member)
          && Members.owner(member).equals(frame.layout().main())
          && owner != JavaValue.Marker.SELF) {
        throw frame.unit().unsupported(access, "a second object of the main class");
      }
      return owner;
    }
    return Members.isStatic(member) || Members.owner(member).equals(frame.layout().main())
        ? JavaValue.Marker.SELF
        : frame.self();
  }

  /** What a field of an object holds. */
  JavaValue valueOf(JavaValue owner, VariableElement field, Span span) {
    if (frame.translation().handles.containsKey(field)) {
      return frame.translation().handles.get(field);
    } else if (owner instanceof JavaValue.Tuple tuple && !Members.isStatic(field)) {
      if (field.getModifiers().contains(Modifier.FINAL)) {
        frame.translation().used.add(use(owner, field));
      }
      return tuple.fields().get(field);
    } else if (storage(field, span).kind().isEmpty()) {
      return read(of(owner, field, span), span);
    }
    frame.translation().used.add(use(owner, field));
    return embedded(owner, field, span);
  }

  /** In Java, a field that is read before its initialiser has run is null or zero. */
  void requireUnused(JavaValue owner, VariableElement field, Span span) {
    if (frame.translation().used.contains(use(owner, field))) {
      throw Unit.unsupported(span, "a field that may be used before it gets its value");
    }
  }

  /** A read of a field of an object, in the code of one graph. */
  record Use(FlowGraph graph, JavaValue owner, VariableElement field) {}

  private Use use(JavaValue owner, VariableElement field) {
    return new Use(frame.graph(), Members.isStatic(field) ? JavaValue.Marker.SELF : owner, field);
  }

  private ClassLayout.Storage storage(VariableElement field, Span span) {
    if (Members.isStatic(field)
        && frame.translation().loading.filter(it -> !it.equals(Members.owner(field))).isPresent()) {
      throw Unit.unsupported(
          span,
          "a static initialiser that uses a static field of another class, unless it is that of the main class");
    }
    return frame.layout().storage(field, span);
  }

  JavaValue.Embedded embedded(JavaValue owner, VariableElement field, Span span) {
    return embedded(owner, storage(field, span), Optional.of(field), span);
  }

  JavaValue.Embedded embedded(
      JavaValue owner, ClassLayout.Storage storage, Optional<VariableElement> field, Span span) {
    return new JavaValue.Embedded(
        storage.kind().orElseThrow(),
        storage.variables().stream().map(it -> term(owner, it, span)).toList(),
        field);
  }

  private JavaTerm term(JavaValue owner, JavaTerm.Variable variable, Span span) {
    if (variable.role() == JavaTerm.Role.GLOBAL) {
      return frame.translation().aliases.getOrDefault(variable, variable);
    }
    JavaTerm reference =
        owner instanceof JavaValue.Unborn unborn
            ? unborn.reference()
            : JavaOperators.scalar(owner, span);
    if (!(reference.type() instanceof JavaType.Named type
        && frame.layout().fieldsOf(type).contains(variable))) {
      throw Unit.unsupported(span, "a field of anything but an object of its own class");
    }
    return new JavaTerm.Field(reference, variable);
  }

  /** A field that holds no embedded object. */
  Place of(JavaValue owner, VariableElement field, Span span) {
    if (owner instanceof JavaValue.Tuple tuple && !Members.isStatic(field)) {
      return new Place(tuple.fields().get(field), Sharing.STABLE, Members.name(field));
    }
    boolean isUnborn =
        owner instanceof JavaValue.Unborn && !Members.isStatic(field)
            || frame.translation().isInitialising;
    Sharing sharing =
        isUnborn
            ? Sharing.PRIVATE
            : !frame.translation().usage.changes(field)
                ? Sharing.STABLE
                : field.getModifiers().contains(Modifier.VOLATILE)
                    ? Sharing.VOLATILE
                    : Sharing.PLAIN;
    return new Place(
        term(owner, storage(field, span).variables().get(0), span), sharing, Members.name(field));
  }

  /**
   * An entry of an array, once its index has been checked. A local array of one entry is just a
   * local.
   */
  Place entry(JavaValue given, JavaValue index, Span span) {
    if (!(given instanceof JavaValue.Embedded array)) {
      throw Unit.unsupported(span, "an array that is not held by a field or a local");
    }
    JavaTerm key = frame.operators().number(index, span);
    JavaTerm inside = JavaTerm.formula("(0 <= %1$s /\\ %1$s < %2$s)", key, array.place(1));
    frame
        .graph()
        .require(
            key instanceof JavaTerm.Numeral at && array.place(1) instanceof JavaTerm.Numeral length
                ? JavaTerm.of(0 <= at.value() && at.value() < length.value())
                : inside,
            span);
    Sharing sharing =
        array.field().isEmpty()
            ? Sharing.PRIVATE
            : array.kind() == JavaValue.Kind.ARRAY ? Sharing.PLAIN : Sharing.VOLATILE;
    return new Place(
        array.place(0).type() instanceof JavaType.Table
            ? new JavaTerm.Entry(array.place(0), key)
            : array.place(0),
        sharing,
        "entry");
  }

  JavaTerm read(Place place, Span span) {
    if (place.sharing() == Sharing.STABLE) {
      return place.term();
    }
    JavaTerm value = frame.graph().temporary(place.name(), place.term().type());
    mark(frame.graph().assign(value, place.term(), span), place, Node.Access.READ);
    return value;
  }

  /** Gives the value that was written. */
  JavaTerm write(Place place, JavaValue given, Span span) {
    boolean isOwnField =
        given instanceof JavaValue.Unborn unborn
            && place.term() instanceof JavaTerm.Field field
            && field.owner().equals(unborn.reference());
    JavaTerm value =
        frame
            .operators()
            .convert(
                isOwnField ? ((JavaValue.Unborn) given).reference() : given,
                place.term().type(),
                span);
    if (!fillsCreation(place.term(), value)) {
      mark(frame.graph().assign(place.term(), value, span), place, Node.Access.WRITE);
    }
    return place.sharing() == Sharing.STABLE ? place.term() : value;
  }

  /** A constructor's first writes are part of the step that makes the record. */
  private boolean fillsCreation(JavaTerm target, JavaTerm value) {
    Node last = frame.graph().lastStep().orElse(null);
    if (last != null
        && target instanceof JavaTerm.Field field
        && last.target.equals(Optional.of(field.owner()))
        && last.term.orElseThrow() instanceof JavaTerm.Creation creation
        && !value.mentions(field.owner())
        && !creation.given().containsKey(field.field())) {
      last.term = Optional.of(creation.with(field.field(), value));
      return true;
    }
    return false;
  }

  private static void mark(Node step, Place place, Node.Access plain) {
    if (place.sharing() == Sharing.PLAIN) {
      step.accessing(plain, Optional.of(place.term()));
    } else if (place.sharing() == Sharing.VOLATILE) {
      step.accessing(Node.Access.VOLATILE, Optional.empty());
    }
  }
}
