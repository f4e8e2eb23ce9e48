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
record Locks(Frame frame) {
  private static final String ENTER = "if %1$s = me then %2$s := %2$s + 1; else lock(%1$s); endif";

  Value.Embedded monitor(Value object, Span span) {
    if (object instanceof Value.Embedded monitor && monitor.kind() == Value.Kind.MONITOR) {
      return monitor;
    }
    Layout layout = frame.layout();
    TypeElement type =
        object == Value.Marker.SELF
            ? layout.main()
            : Operators.scalar(object, span).type() instanceof Type.Named named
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

  Value.Embedded monitorOfClass(TypeElement type, Span span) {
    return frame
        .places()
        .embedded(
            Value.Marker.SELF, frame.layout().monitor(type, true, span), Optional.empty(), span);
  }

  void acquire(Value.Embedded lock, Span span) {
    frame.graph().perform(span, "atomic { " + ENTER + " }", lock.place(0), lock.place(1));
  }

  void release(Value.Embedded lock, Span span) {
    frame
        .graph()
        .perform(
            span,
            "atomic { if %1$s = me /\\ %2$s > 0 then %2$s := %2$s - 1; else unlock(%1$s); endif }",
            lock.place(0),
            lock.place(1));
  }

  Value call(Value.Embedded object, Library.Call call) {
    Span span = call.span();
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
    return Value.Marker.VOID;
  }

  private Value query(Value.Embedded lock, Library.Call call) {
    return switch (call.name()) {
      case "newCondition" -> new Value.Fresh(Value.Kind.CONDITION, List.of(lock));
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

  private Expr truth(String form, Value.Embedded lock, Span span) {
    Expr result = frame.graph().temporary("held", Type.Plain.BOOL);
    frame.graph().perform(span, form, lock.place(0), lock.place(1), result).target =
        Optional.of(result);
    return result;
  }

  /** The lock, the count of its entries, and the condition. */
  private List<Expr> withLock(Value.Embedded object, Span span) {
    if (object.kind() == Value.Kind.MONITOR) {
      return object.places();
    }
    VariableElement field = frame.translation().locks.get(object.field().orElseThrow());
    if (field == null) {
      throw Unit.unsupported(span, "a condition that is used before any constructor has made it");
    }
    Value owner = object.place(0) instanceof Expr.Field own ? own.owner() : Value.Marker.SELF;
    return Stream.concat(
            frame.places().embedded(owner, field, span).places().stream(), object.places().stream())
        .toList();
  }

  /** Gives up all entries of the lock, and has them again afterwards. */
  private void await(List<Expr> monitor, Span span) {
    Graph graph = frame.graph();
    Expr entries = graph.local("reentries", monitor.get(1).type(), Expr.Role.LOCAL);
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

  private void signal(List<Expr> monitor, String primitive, Span span) {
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
  Value park(Span span) {
    Graph graph = frame.graph();
    List<Expr> own = parking(Expr.ME);
    graph.perform(span, "lock(%s);", own.get(0));
    graph.either(
        own.get(1),
        () -> {},
        () -> graph.perform(span, "wait(%s, %s);", own.get(2), own.get(0)),
        span);
    graph.perform(span, "atomic { %s := false; unlock(%s); }", own.get(1), own.get(0));
    return Value.Marker.VOID;
  }

  Value unpark(Expr thread, Span span) {
    List<Expr> its = parking(thread);
    frame
        .graph()
        .perform(
            span,
            "atomic { if %4$s != # then lock(%1$s); %2$s := true; notify(%3$s); unlock(%1$s); endif }",
            its.get(0),
            its.get(1),
            its.get(2),
            thread);
    return Value.Marker.VOID;
  }

  private List<Expr> parking(Expr thread) {
    BiFunction<String, Type, Expr> entry =
        (name, type) ->
            new Expr.Entry(frame.layout().global(name, new Type.Table("tid", type)), thread);
    return List.of(
        entry.apply("parking", Type.Plain.LOCK),
        entry.apply("permit", Type.Plain.BOOL),
        entry.apply("parked", Type.Plain.CONDITION));
  }
}
