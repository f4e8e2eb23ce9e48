package myriad.lang.java;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Types;
import myriad.engine.system.Span;
import myriad.lang.source.InputError;
import myriad.lang.source.Wording;

/** The methods of the JDK that a program may call. Any other is an error. */
record Library(Frame frame) {
  /** One call, with its operands evaluated. */
  record Call(ExecutableElement method, Value receiver, List<Value> arguments, Span span) {
    String name() {
      return Members.name(method);
    }

    InputError unknown() {
      return Unit.unsupported(
          span,
          "the method "
              + Wording.quoted(Members.name(Members.owner(method)) + "." + name())
              + (arguments.isEmpty() ? "" : " with these arguments"));
    }
  }

  /** Whether a method gives a {@link Value.Order}. */
  static boolean orders(Element method) {
    return Set.of("compareTo", "compare").contains(Members.name(method));
  }

  Value call(MethodInvocationTree tree) {
    ExecutableElement method = (ExecutableElement) frame.unit().element(tree);
    Span span = frame.span(tree);
    return switch (Members.name(method)) {
      case "withInitial" ->
          new Value.Fresh(
              Value.Kind.THREAD_LOCAL, List.of(), Optional.of(tree.getArguments().get(0)));
      case "findVarHandle", "findStaticVarHandle" -> handle(tree, 0, 1, 2);
      case "newUpdater" ->
          handle(tree, 0, tree.getArguments().size() - 1, tree.getArguments().size() == 2 ? -1 : 1);
      default -> {
        List<Value> operands = new Calls(frame).operands(tree);
        Call call = new Call(method, operands.get(0), operands.subList(1, operands.size()), span);
        yield Members.isStatic(method) ? ofClass(call) : ofObject(call);
      }
    };
  }

  /**
   * Looks a field up as the JDK would, given the places of the arguments that say its class, its
   * name and its type.
   */
  private Value handle(MethodInvocationTree tree, int owner, int name, int type) {
    List<? extends ExpressionTree> arguments = tree.getArguments();
    String method = Members.name(frame.unit().element(tree));
    Types types = frame.unit().types();
    Optional<TypeMirror> wanted =
        type < 0
            ? Optional.of(
                types.getPrimitiveType(
                    tree.toString().contains("Long") ? TypeKind.LONG : TypeKind.INT))
            : classOf(arguments.get(type));
    return classOf(arguments.get(owner))
        .map(types::asElement)
        .filter(frame.unit()::declares)
        .stream()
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
        .<Value>map(Value.Handle::new)
        .findFirst()
        .orElseThrow(
            () ->
                new InputError(
                    frame.span(tree),
                    "this file has no such field that can change, or the lookup does not name it by literals"));
  }

  private Optional<TypeMirror> classOf(ExpressionTree literal) {
    return literal instanceof MemberSelectTree select
            && select.getIdentifier().contentEquals("class")
        ? Optional.of(frame.unit().types().erasure(frame.unit().type(select.getExpression())))
        : Optional.empty();
  }

  private Value ofClass(Call call) {
    List<Value> arguments = call.arguments();
    String owner = Members.owner(call.method()).toString();
    return switch (frame.unit().declares(Members.owner(call.method()))
        ? ""
        : owner.substring(owner.lastIndexOf('.') + 1) + "." + call.name()) {
      case "MethodHandles.lookup" -> Value.Marker.LOOKUP;
      case "Thread.currentThread" -> Expr.ME;
      case "Thread.yield", "Thread.onSpinWait" -> Value.Marker.VOID;
      case "LockSupport.park" -> new Locks(frame).park(call.span());
      case "LockSupport.unpark" ->
          new Locks(frame)
              .unpark(
                  frame.operators().convert(arguments.get(0), Type.Plain.THREAD, call.span()),
                  call.span());
      case "Objects.requireNonNull" -> present(arguments.get(0), call);
      case "Objects.equals" -> equal(arguments.get(0), arguments.get(1), call);
      case "Integer.compare", "Long.compare" ->
          order(arguments.get(0), arguments.get(1), new Type.Integral(), call);
      case "Math.max", "Math.min" ->
          extreme(arguments.get(0), arguments.get(1), call.name().equals("max"), call.span());
      case "Math.abs" ->
          extreme(
              arguments.get(0),
              frame
                  .operators()
                  .apply(
                      Tree.Kind.MINUS, Expr.number(0, call.span()), arguments.get(0), call.span()),
              true,
              call.span());
      default -> throw call.unknown();
    };
  }

  private Value ofObject(Call call) {
    Value receiver = call.receiver();
    if (Members.owner(call.method()).getKind() == ElementKind.RECORD
        && frame.unit().declares(Members.owner(call.method()))) {
      VariableElement component =
          Members.instanceFields(Members.owner(call.method())).stream()
              .filter(it -> Members.name(it).equals(call.name()) && call.arguments().isEmpty())
              .findAny()
              .orElseThrow(call::unknown);
      return frame.places().valueOf(receiver, component, call.span());
    } else if (Set.of("wait", "notify", "notifyAll").contains(call.name())) {
      return new Locks(frame).call(new Locks(frame).monitor(receiver, call.span()), call);
    } else if (receiver instanceof Value.Handle handle) {
      return new Atomics(frame).throughHandle(handle, call);
    } else if (receiver instanceof Value.Embedded object) {
      return switch (object.kind()) {
        case ATOMIC, PAIR, ATOMIC_ARRAY -> new Atomics(frame).call(object, call);
        case LOCK, CONDITION -> new Locks(frame).call(object, call);
        case THREAD_LOCAL -> ofThreadLocal(object, call);
        case MONITOR, ARRAY -> throw call.unknown();
      };
    }
    return ofElement(call);
  }

  private Value ofElement(Call call) {
    if (!(call.receiver() instanceof Expr element) || element.type() != Type.Plain.ELEMENT) {
      throw call.unknown();
    }
    present(element, call);
    switch (call.name()) {
      case "equals":
        return equal(element, call.arguments().get(0), call);
      case "compareTo":
        frame.assume(Translation.Assumption.CONSISTENT);
        frame.translation().equalityMatters = true;
        return order(element, present(call.arguments().get(0), call), Type.Plain.ELEMENT, call);
      case "hashCode":
        frame.assume(Translation.Assumption.HASHES);
        frame.translation().equalityMatters = true;
        return frame.operators().convert(element, new Type.Integral(), call.span());
      default:
        throw call.unknown();
    }
  }

  private Value present(Value value, Call call) {
    if (value instanceof Expr term && term.type().isNullable()) {
      frame.operators().requireObject(term, call.span());
    }
    return value;
  }

  private Value equal(Value first, Value second, Call call) {
    frame.translation().equalityMatters = true;
    Operators operators = frame.operators();
    return Expr.formula(
        "(%s = %s)",
        operators.convert(first, Type.Plain.ELEMENT, call.span()),
        operators.convert(second, Type.Plain.ELEMENT, call.span()));
  }

  private Value order(Value first, Value second, Type type, Call call) {
    return new Value.Order(
        frame.operators().convert(first, type, call.span()),
        frame.operators().convert(second, type, call.span()));
  }

  private Value extreme(Value first, Value second, boolean isGreatest, Span span) {
    Expr result = frame.graph().temporary("extreme", new Type.Integral());
    frame
        .graph()
        .either(
            frame
                .operators()
                .apply(
                    isGreatest ? Tree.Kind.GREATER_THAN : Tree.Kind.LESS_THAN, first, second, span),
            () -> frame.store(result, first, span),
            () -> frame.store(result, second, span),
            span);
    return result;
  }

  private Value ofThreadLocal(Value.Embedded local, Call call) {
    Span span = call.span();
    Places.Place own =
        new Places.Place(
            new Expr.Entry(local.place(0), Expr.ME),
            Places.Sharing.PRIVATE,
            Members.name(local.field().orElseThrow()));
    Expr isSet = new Expr.Entry(local.place(1), Expr.ME);
    Optional<Tree> supplier =
        Optional.ofNullable(frame.translation().suppliers.get(local.field().orElseThrow()));
    BiConsumer<Value, Expr> set =
        (value, flag) ->
            frame
                .graph()
                .assign(
                    Expr.tuple(List.of(own.term(), isSet)),
                    Expr.tuple(
                        List.of(frame.operators().convert(value, own.term().type(), span), flag)),
                    span);
    if (frame.translation().isInitialising
        || !Set.of("get", "set", "remove").contains(call.name())) {
      throw call.unknown();
    } else if (call.name().equals("get")) {
      supplier.ifPresent(
          it ->
              frame
                  .graph()
                  .either(
                      isSet,
                      () -> {},
                      () -> set.accept(supplied(it, local, span), Expr.TRUE),
                      span));
      return frame.places().read(own, span);
    }
    boolean removes = call.name().equals("remove");
    set.accept(
        removes ? Expr.initial(own.term().type()) : call.arguments().get(0), Expr.of(!removes));
    return Value.Marker.VOID;
  }

  private Value supplied(Tree supplier, Value.Embedded local, Span call) {
    Frame inner =
        frame.calling(local.field().orElseThrow(), Value.Marker.SELF, frame.returning(), call);
    if (supplier instanceof MemberReferenceTree reference
        && frame.unit().element(reference) instanceof ExecutableElement made
        && made.getKind() == ElementKind.CONSTRUCTOR
        && frame.unit().declares(made)) {
      return new Construction(inner).create(made, List.of(), frame.span(supplier));
    }
    Tree body = supplier instanceof LambdaExpressionTree lambda ? lambda.getBody() : supplier;
    if (!(body instanceof ExpressionTree expression)
        || frame.unit().nameOf(frame.unit().type(body)).equals("java.util.function.Supplier")) {
      throw frame
          .unit()
          .unsupported(supplier, "a supplier but a lambda with one expression, or a constructor");
    }
    return inner.expressions().value(expression);
  }
}
