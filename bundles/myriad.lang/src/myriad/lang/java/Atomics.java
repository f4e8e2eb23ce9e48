package myriad.lang.java;

import com.sun.source.tree.Tree;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.system.Span;

/** The atomic classes and {@code VarHandle}, each method as its Javadoc has it. */
record Atomics(CallFrame frame) {
  private static final Pattern MODE =
      Pattern.compile("(\\w+?)(Acquire|Release|Opaque|Plain|Volatile)?");
  private static final Map<String, Integer> INCREMENTS =
      Map.of(
          "getAndIncrement", 1, "incrementAndGet", 1, "getAndDecrement", -1, "decrementAndGet", -1);

  JavaValue call(JavaValue.Embedded object, Library.Call call) {
    List<JavaValue> arguments = call.arguments();
    if (object.kind() == JavaValue.Kind.PAIR) {
      return ofPair(object, call);
    } else if (object.kind() == JavaValue.Kind.ATOMIC) {
      return access(place(object, 0), arguments, false, call);
    } else if (arguments.isEmpty()) {
      return Optional.of(object.place(1))
          .filter(it -> call.name().equals("length"))
          .orElseThrow(call::unknown);
    }
    return access(
        frame.places().entry(object, arguments.get(0), call.span()),
        arguments.subList(1, arguments.size()),
        false,
        call);
  }

  private Lvalues.Place place(JavaValue.Embedded object, int index) {
    return new Lvalues.Place(
        object.place(index),
        frame.translation().isInitialising ? Lvalues.Sharing.PRIVATE : Lvalues.Sharing.VOLATILE,
        Members.name(object.field().orElseThrow()));
  }

  /**
   * Ordinary accesses to a field that is not volatile could race with these, so such a field counts
   * as weak.
   */
  JavaValue throughHandle(JavaValue.Handle handle, Library.Call call) {
    int coordinates = Members.isStatic(handle.field()) ? 0 : 1;
    if (call.arguments().size() < coordinates
        || coordinates == 1
            && frame.layout().isGlobal(handle.field())
                != (call.arguments().get(0) == JavaValue.Marker.SELF)) {
      throw call.unknown();
    }
    Lvalues.Place field =
        frame
            .places()
            .of(
                coordinates == 0 ? JavaValue.Marker.SELF : call.arguments().get(0),
                handle.field(),
                call.span());
    if (field.sharing() == Lvalues.Sharing.PLAIN) {
      frame.translation().weaken(call.span());
    }
    Lvalues.Place place =
        new Lvalues.Place(
            field.term(),
            field.sharing() == Lvalues.Sharing.PRIVATE ? field.sharing() : Lvalues.Sharing.VOLATILE,
            field.name());
    return access(
        place,
        call.arguments().subList(coordinates, call.arguments().size()),
        Members.name(Members.owner(call.method())).equals("VarHandle"),
        call);
  }

  /**
   * The plain names are volatile in an atomic class and plain in a handle, and for the weak update
   * it is the other way round.
   */
  private JavaValue access(
      Lvalues.Place place, List<JavaValue> values, boolean isHandle, Library.Call call) {
    Matcher name = MODE.matcher(call.name());
    String operation = name.matches() ? name.group(1) : "";
    boolean isWeak =
        name.group(2) != null
            ? !name.group(2).equals("Volatile")
            : (isHandle ? Set.of("get", "set") : Set.of("lazySet", "weakCompareAndSet"))
                .contains(operation);
    if (isWeak && place.sharing() != Lvalues.Sharing.PRIVATE) {
      frame.translation().weaken(call.span());
    }
    if (operation.equals("intValue")
        && Members.name(Members.owner(call.method())).contains("Long")) {
      frame.assume(Translation.Assumption.NARROWING);
    }
    if (INCREMENTS.containsKey(operation)) {
      return add(
          place,
          JavaTerm.number(INCREMENTS.get(operation), call.span()),
          operation.endsWith("Get"),
          call.span());
    }
    return switch (operation + "/" + values.size()) {
      case "get/0", "intValue/0", "longValue/0" -> frame.places().read(place, call.span());
      case "set/1", "lazySet/1" -> {
        frame.places().write(place, values.get(0), call.span());
        yield JavaValue.Marker.VOID;
      }
      case "getAndSet/1" ->
          fetchAnd(
              "swap", place, place.term(), fit(values.get(0), place.term(), call), call.span());
      case "getAndAdd/1", "addAndGet/1" ->
          add(
              place,
              frame.operators().number(values.get(0), call.span()),
              operation.endsWith("Get"),
              call.span());
      case "compareAndSet/2", "weakCompareAndSet/2" ->
          compareAndSet(
              List.of(place.term()),
              values.subList(0, 1),
              values.subList(1, 2),
              operation.startsWith("weak"),
              call);
      case "compareAndExchange/2" ->
          exchange(
              place.term(),
              fit(values.get(0), place.term(), call),
              fit(values.get(1), place.term(), call),
              call.span());
      default -> throw call.unknown();
    };
  }

  private JavaTerm fit(JavaValue value, JavaTerm place, Library.Call call) {
    return frame.operators().convert(value, place.type(), call.span());
  }

  private JavaTerm update(
      String form, String name, List<JavaTerm> operands, JavaType type, Span span) {
    JavaTerm result = frame.graph().temporary(name, type);
    frame.graph().assign(result, new JavaTerm.Apply(form, operands, type), span).access =
        Node.Access.EFFECT;
    return result;
  }

  /** The JDK writes these as loops, which a JVM replaces where the processor has an instruction. */
  private JavaTerm fetchAnd(
      String primitive, Lvalues.Place place, JavaTerm target, JavaTerm operand, Span span) {
    if (frame.translation().starvationMatters) {
      frame.assume(Translation.Assumption.ONE_STEP);
    }
    return update(
        primitive + "(%s, %s)", place.name(), List.of(target, operand), place.term().type(), span);
  }

  private JavaTerm add(Lvalues.Place place, JavaTerm amount, boolean givesSum, Span span) {
    frame.assume(Translation.Assumption.NO_OVERFLOW);
    JavaTerm old =
        fetchAnd("fetchAdd", place, frame.operators().number(place.term(), span), amount, span);
    return givesSum ? frame.operators().calculate(Tree.Kind.PLUS, old, amount, span) : old;
  }

  private JavaTerm compareAndSet(
      List<JavaTerm> places,
      List<JavaValue> old,
      List<JavaValue> next,
      boolean mayFail,
      Library.Call call) {
    List<JavaTerm> expected =
        IntStream.range(0, places.size())
            .mapToObj(it -> fit(old.get(it), places.get(it), call))
            .toList();
    List<JavaTerm> wanted =
        IntStream.range(0, places.size())
            .mapToObj(it -> fit(next.get(it), places.get(it), call))
            .toList();
    frame.operators().noteIdentity(places.get(0), expected.get(0));
    List<JavaTerm> operands =
        List.of(JavaTerm.tuple(places), JavaTerm.tuple(expected), JavaTerm.tuple(wanted));
    return mayFail
        ? attempt("%1$s := cas(%2$s, %3$s, %4$s);", operands, call.span())
        : update("cas(%s, %s, %s)", "succeeded", operands, JavaType.Plain.BOOL, call.span());
  }

  /** An update that may fail for no reason. Its operands are evaluated in any case. */
  private JavaTerm attempt(String form, List<JavaTerm> operands, Span span) {
    operands.stream()
        .flatMap(JavaTerm::parts)
        .filter(JavaTerm.Field.class::isInstance)
        .map(it -> ((JavaTerm.Field) it).owner())
        .distinct()
        .forEach(it -> frame.operators().requireObject(it, span));
    JavaTerm result = frame.graph().temporary("succeeded", JavaType.Plain.BOOL);
    JavaTerm[] all = Stream.concat(Stream.of(result), operands.stream()).toArray(JavaTerm[]::new);
    frame
            .graph()
            .perform(span, "atomic { %1$s := any; if %1$s then " + form + " endif }", all)
            .target =
        Optional.of(result);
    return result;
  }

  private JavaTerm exchange(JavaTerm place, JavaTerm expected, JavaTerm next, Span span) {
    frame.operators().noteIdentity(place, expected);
    JavaTerm witness = frame.graph().temporary("witness", place.type());
    frame
            .graph()
            .perform(
                span,
                "atomic { %1$s := %2$s; cas(%2$s, %3$s, %4$s); }",
                witness,
                place,
                expected,
                next)
            .target =
        Optional.of(witness);
    return witness;
  }

  private JavaValue ofPair(JavaValue.Embedded pair, Library.Call call) {
    List<JavaValue> values = call.arguments();
    Span span = call.span();
    return switch (call.name()) {
      case "getReference" -> frame.places().read(place(pair, 0), span);
      case "isMarked", "getStamp" -> frame.places().read(place(pair, 1), span);
      case "get" -> both(pair, values.get(0), span);
      case "set" -> {
        // Two of these that race may replace the JDK's pair by an equal one, and so fail an update.
        frame.assume(Translation.Assumption.PAIRS);
        frame
                .graph()
                .assign(
                    JavaTerm.tuple(pair.places()),
                    JavaTerm.tuple(
                        List.of(
                            fit(values.get(0), pair.place(0), call),
                            fit(values.get(1), pair.place(1), call))),
                    span)
                .access =
            Node.Access.VOLATILE;
        yield JavaValue.Marker.VOID;
      }
      case "compareAndSet", "weakCompareAndSet" -> {
        if (call.name().startsWith("weak")) {
          frame.translation().weaken(span);
        }
        yield compareAndSet(
            pair.places(),
            List.of(values.get(0), values.get(2)),
            List.of(values.get(1), values.get(3)),
            call.name().startsWith("weak"),
            call);
      }
      // It does not look at the old mark.
      case "attemptMark", "attemptStamp" -> {
        frame.operators().noteIdentity(pair.place(0), fit(values.get(0), pair.place(0), call));
        yield attempt(
            "%1$s := (%2$s = %3$s); if %1$s then %4$s := %5$s; endif",
            List.of(
                pair.place(0),
                fit(values.get(0), pair.place(0), call),
                pair.place(1),
                fit(values.get(1), pair.place(1), call)),
            span);
      }
      default -> throw call.unknown();
    };
  }

  /** Reads the reference, and in the same step the mark or the stamp into a local array. */
  private JavaTerm both(JavaValue.Embedded pair, JavaValue holder, Span span) {
    Lvalues.Place first = frame.places().entry(holder, JavaTerm.number(0, span), span);
    if (first.sharing() != Lvalues.Sharing.PRIVATE) {
      throw Unit.unsupported(span, "a holder that is not a local array");
    }
    JavaTerm reference = frame.graph().temporary(place(pair, 0).name(), pair.place(0).type());
    JavaTerm mark = frame.operators().convert(pair.place(1), first.term().type(), span);
    frame
            .graph()
            .assign(
                JavaTerm.tuple(List.of(reference, first.term())),
                JavaTerm.tuple(List.of(pair.place(0), mark)),
                span)
            .access =
        Node.Access.VOLATILE;
    return reference;
  }
}
