package myriad.lang.java;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import myriad.engine.system.Span;

/** Monitors, re-entrant locks, their conditions, and parking. */
record JavaLocks(CallFrame frame) {
  private static final String ENTER = "if %1$s = me then %2$s := %2$s + 1; else lock(%1$s); endif";

  JavaValue.Embedded monitor(JavaValue object, Span span) {
    if (object instanceof JavaValue.Embedded monitor && monitor.kind() == JavaValue.Kind.MONITOR) {
      return monitor;
    }
    ClassLayout layout = frame.layout();
    TypeElement type =
        object == JavaValue.Marker.SELF
            ? layout.main()
            : JavaOperators.scalar(object, span).type() instanceof JavaType.Named named
                    && named.declaration().getKind() != ElementKind.ENUM
                ? named.declaration()
                : null;
    if (type == null) {
      throw Unit.unsupported(
          span, "the monitor of an object whose class this file does not declare");
    }
    return frame
        .places()
        .embedded(object, layout.monitor(type, false, span), Optional.empty(), span);
  }

  JavaValue.Embedded monitorOfClass(TypeElement type, Span span) {
    return frame
        .places()
        .embedded(
            JavaValue.Marker.SELF,
            frame.layout().monitor(type, true, span),
            Optional.empty(),
            span);
  }

  void acquire(JavaValue.Embedded lock, Span span) {
    frame.translation().takesLocks |= lock.kind() == JavaValue.Kind.LOCK;
    frame.graph().perform(span, "atomic { " + ENTER + " }", lock.place(0), lock.place(1));
  }

  void release(JavaValue.Embedded lock, Span span) {
    frame
        .graph()
        .perform(
            span,
            "atomic { if %1$s = me /\\ %2$s > 0 then %2$s := %2$s - 1; else unlock(%1$s); endif }",
            lock.place(0),
            lock.place(1));
  }

  JavaValue call(JavaValue.Embedded object, Library.Call call) {
    Span span = call.span();
    frame.translation().takesLocks |= call.name().startsWith("await");
    if (!call.arguments().isEmpty()) {
      throw call.unknown();
    } else if (Set.of("wait", "await", "lockInterruptibly").contains(call.name())) {
      frame.assume(Translation.Assumption.NO_INTERRUPTS);
    }
    switch (call.name()) {
      case "lock", "lockInterruptibly" -> acquire(object, span);
      case "unlock" -> release(object, span);
      case "wait", "await", "awaitUninterruptibly" -> await(withLock(object, span), span);
      case "notify", "signal" -> signal(withLock(object, span), "notify", span);
      case "notifyAll", "signalAll" -> signal(withLock(object, span), "notifyAll", span);
      default -> {
        return query(object, call);
      }
    }
    return JavaValue.Marker.VOID;
  }

  private JavaValue query(JavaValue.Embedded lock, Library.Call call) {
    if (Set.of("tryLock", "isLocked").contains(call.name())) {
      // So it is in OpenJDK, but Lock promises nothing of a look or of an attempt that fails.
      frame.assume(Translation.Assumption.LOCK_QUERIES);
    }
    return switch (call.name()) {
      case "newCondition" -> new JavaValue.Fresh(JavaValue.Kind.CONDITION, List.of(lock));
      case "tryLock" ->
          truth(
              "atomic { %3$s := (%1$s = # \\/ %1$s = me); if %3$s then " + ENTER + " endif }",
              lock,
              call.span());
      case "isLocked" -> truth("%3$s := (%1$s != #);", lock, call.span());
      case "isHeldByCurrentThread" -> truth("%3$s := (%1$s = me);", lock, call.span());
      default -> throw call.unknown();
    };
  }

  private JavaTerm truth(String form, JavaValue.Embedded lock, Span span) {
    JavaTerm result = frame.graph().temporary("held", JavaType.Plain.BOOL);
    frame.graph().perform(span, form, lock.place(0), lock.place(1), result).target =
        Optional.of(result);
    return result;
  }

  /** The lock, the count of its entries, and the condition. */
  private List<JavaTerm> withLock(JavaValue.Embedded object, Span span) {
    if (object.kind() == JavaValue.Kind.MONITOR) {
      return object.places();
    }
    VariableElement field = frame.translation().locks.get(object.field().orElseThrow());
    if (field == null) {
      throw Unit.unsupported(span, "a condition that is used before any constructor has made it");
    }
    JavaValue owner =
        object.place(0) instanceof JavaTerm.Field own ? own.owner() : JavaValue.Marker.SELF;
    return Stream.concat(
            frame.places().embedded(owner, field, span).places().stream(), object.places().stream())
        .toList();
  }

  /** Gives up all entries of the lock, and has them again afterwards. */
  private void await(List<JavaTerm> monitor, Span span) {
    FlowGraph graph = frame.graph();
    JavaTerm entries = graph.local("reentries", monitor.get(1).type(), JavaTerm.Role.LOCAL);
    graph.perform(
                span,
                "atomic { assert %1$s = me; %3$s := %2$s; %2$s := 0; }",
                monitor.get(0),
                monitor.get(1),
                entries)
            .target =
        Optional.of(entries);
    graph.perform(span, "wait(%s, %s);", monitor.get(2), monitor.get(0));
    graph.perform(span, "%s := %s;", monitor.get(1), entries);
  }

  private void signal(List<JavaTerm> monitor, String primitive, Span span) {
    frame
        .graph()
        .perform(
            span,
            "atomic { assert %s = me; " + primitive + "(%s); }",
            monitor.get(0),
            monitor.get(2));
  }

  /**
   * Each thread has a permit, and a monitor in which it waits for that. So it may wake up for no
   * reason.
   */
  JavaValue park(Span span) {
    frame.translation().parking = Optional.of(span);
    FlowGraph graph = frame.graph();
    List<JavaTerm> own = parking(JavaTerm.ME);
    graph.perform(span, "lock(%s);", own.get(0));
    graph.either(
        own.get(1),
        () -> {},
        () -> graph.perform(span, "wait(%s, %s);", own.get(2), own.get(0)),
        span);
    graph.perform(span, "atomic { %s := false; unlock(%s); }", own.get(1), own.get(0));
    return JavaValue.Marker.VOID;
  }

  JavaValue unpark(JavaTerm thread, Span span) {
    List<JavaTerm> its = parking(thread);
    frame
        .graph()
        .perform(
            span,
            "atomic { if %4$s != # then lock(%1$s); %2$s := true; notify(%3$s); unlock(%1$s); endif }",
            its.get(0),
            its.get(1),
            its.get(2),
            thread);
    return JavaValue.Marker.VOID;
  }

  private List<JavaTerm> parking(JavaTerm thread) {
    BiFunction<String, JavaType, JavaTerm> entry =
        (name, type) ->
            new JavaTerm.Entry(
                frame.layout().global(name, new JavaType.Table("tid", type)), thread);
    return List.of(
        entry.apply("parking", JavaType.Plain.LOCK),
        entry.apply("permit", JavaType.Plain.BOOL),
        entry.apply("parked", JavaType.Plain.CONDITION));
  }
}
