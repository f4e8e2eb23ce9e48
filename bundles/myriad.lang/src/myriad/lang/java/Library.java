package myriad.lang.java;

import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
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
import javax.lang.model.element.VariableElement;
import myriad.engine.system.Span;
import myriad.lang.source.InputError;
import myriad.lang.source.Wording;

/** The methods of the JDK that a program may call. Any other is an error. */
record Library(CallFrame frame) {
  /** One call, with its operands evaluated. */
  record Call(ExecutableElement method, JavaValue receiver, List<JavaValue> arguments, Span span) {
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

  /** Whether a method gives a {@link JavaValue.Order}. */
  static boolean orders(Element method) {
    return Set.of("compareTo", "compare").contains(Members.name(method));
  }

  JavaValue call(MethodInvocationTree tree) {
    ExecutableElement method = (ExecutableElement) frame.unit().element(tree);
    Span span = frame.span(tree);
    return switch (Members.name(method)) {
      case "withInitial" -> threadLocal(tree.getArguments().get(0));
      case "findVarHandle", "findStaticVarHandle" -> new Handles(frame).find(tree);
      case "newUpdater" -> new Handles(frame).updater(tree);
      default -> {
        List<JavaValue> operands = new Inliner(frame).operands(tree);
        Call call = new Call(method, operands.get(0), operands.subList(1, operands.size()), span);
        if (operands.get(0) instanceof JavaValue.Handle handle) {
          new Handles(frame).checkTypes(tree, handle.field());
        }
        if (tree.getMethodSelect() instanceof MemberSelectTree select
            && orders(method)
            && frame
                .unit()
                .nameOf(frame.unit().type(select.getExpression()))
                .equals("java.lang.Comparable")) {
          frame.assume(Translation.Assumption.CASTS);
        }
        yield Members.isStatic(method) ? ofClass(call) : ofObject(call);
      }
    };
  }

  private JavaValue threadLocal(ExpressionTree supplier) {
    if (!(supplier instanceof LambdaExpressionTree || supplier instanceof MemberReferenceTree)) {
      throw unreadSupplier(supplier);
    }
    return new JavaValue.Fresh(JavaValue.Kind.THREAD_LOCAL, List.of(), Optional.of(supplier));
  }

  private InputError unreadSupplier(Tree supplier) {
    return frame
        .unit()
        .unsupported(supplier, "a supplier but a lambda with one expression, or a constructor");
  }

  private JavaValue ofClass(Call call) {
    List<JavaValue> arguments = call.arguments();
    String owner = Members.owner(call.method()).toString();
    return switch (frame.unit().declares(Members.owner(call.method()))
        ? ""
        : owner.substring(owner.lastIndexOf('.') + 1) + "." + call.name()) {
      case "MethodHandles.lookup" -> new JavaValue.Lookup(call.span());
      case "Thread.currentThread" -> JavaTerm.ME;
      case "Thread.yield", "Thread.onSpinWait" -> JavaValue.Marker.VOID;
      case "LockSupport.park" -> {
        arguments.forEach(it -> frame.expressions().drop(it, call.span()));
        yield new JavaLocks(frame).park(call.span());
      }
      case "LockSupport.unpark" ->
          new JavaLocks(frame)
              .unpark(
                  frame.operators().convert(arguments.get(0), JavaType.Plain.THREAD, call.span()),
                  call.span());
      case "Objects.requireNonNull" -> {
        arguments.stream().skip(1).forEach(it -> frame.expressions().drop(it, call.span()));
        yield present(arguments.get(0), call);
      }
      case "Objects.equals" -> equal(arguments.get(0), arguments.get(1), call);
      case "Integer.compare", "Long.compare" ->
          order(arguments.get(0), arguments.get(1), new JavaType.Integral(), call);
      case "Math.max", "Math.min" ->
          extreme(arguments.get(0), arguments.get(1), call.name().equals("max"), call.span());
      case "Math.abs" ->
          extreme(
              arguments.get(0),
              frame
                  .operators()
                  .apply(
                      Tree.Kind.MINUS,
                      JavaTerm.number(0, call.span()),
                      arguments.get(0),
                      call.span()),
              true,
              call.span());
      default -> throw call.unknown();
    };
  }

  private JavaValue ofObject(Call call) {
    JavaValue receiver = call.receiver();
    if (Members.owner(call.method()).getKind() == ElementKind.RECORD
        && frame.unit().declares(Members.owner(call.method()))) {
      VariableElement component =
          Members.instanceFields(Members.owner(call.method())).stream()
              .filter(it -> Members.name(it).equals(call.name()) && call.arguments().isEmpty())
              .findAny()
              .orElseThrow(call::unknown);
      return frame.places().valueOf(receiver, component, call.span());
    } else if (Set.of("wait", "notify", "notifyAll").contains(call.name())) {
      return new JavaLocks(frame).call(new JavaLocks(frame).monitor(receiver, call.span()), call);
    } else if (receiver instanceof JavaValue.Handle handle) {
      return new Atomics(frame).throughHandle(handle, call);
    } else if (receiver instanceof JavaValue.Embedded object) {
      return switch (object.kind()) {
        case ATOMIC, PAIR, ATOMIC_ARRAY -> new Atomics(frame).call(object, call);
        case LOCK, CONDITION -> new JavaLocks(frame).call(object, call);
        case THREAD_LOCAL -> ofThreadLocal(object, call);
        case MONITOR, ARRAY -> throw call.unknown();
      };
    }
    return ofElement(call);
  }

  private JavaValue ofElement(Call call) {
    if (!(call.receiver() instanceof JavaTerm element)
        || element.type() != JavaType.Plain.ELEMENT) {
      throw call.unknown();
    }
    present(element, call);
    switch (call.name()) {
      case "equals":
        return equal(element, call.arguments().get(0), call);
      case "compareTo":
        frame.assume(Translation.Assumption.CONSISTENT);
        frame.layout().keys().noteValueRead();
        frame.translation().equalityMatters = true;
        return order(element, present(call.arguments().get(0), call), JavaType.Plain.ELEMENT, call);
      case "hashCode":
        frame.translation().equalityMatters = true;
        return frame.operators().hashCodeOf(element, call.span());
      default:
        throw call.unknown();
    }
  }

  private JavaValue present(JavaValue value, Call call) {
    if (value instanceof JavaTerm term && term.type().isNullable()) {
      frame.operators().requireObject(term, call.span());
    } else {
      frame.expressions().drop(value, call.span());
    }
    return value;
  }

  private JavaValue equal(JavaValue first, JavaValue second, Call call) {
    frame.translation().equalityMatters = true;
    JavaOperators operators = frame.operators();
    return JavaTerm.formula(
        "(%s = %s)",
        operators.convert(first, JavaType.Plain.ELEMENT, call.span()),
        operators.convert(second, JavaType.Plain.ELEMENT, call.span()));
  }

  private JavaValue order(JavaValue first, JavaValue second, JavaType type, Call call) {
    return new JavaValue.Order(
        frame.operators().convert(first, type, call.span()),
        frame.operators().convert(second, type, call.span()));
  }

  private JavaValue extreme(JavaValue first, JavaValue second, boolean isGreatest, Span span) {
    JavaTerm result = frame.graph().temporary("extreme", new JavaType.Integral());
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

  private JavaValue ofThreadLocal(JavaValue.Embedded local, Call call) {
    Span span = call.span();
    Lvalues.Place own =
        new Lvalues.Place(
            new JavaTerm.Entry(local.place(0), JavaTerm.ME),
            Lvalues.Sharing.PRIVATE,
            Members.name(local.field().orElseThrow()));
    JavaTerm isSet = new JavaTerm.Entry(local.place(1), JavaTerm.ME);
    Optional<Tree> supplier =
        frame.translation().suppliers.getOrDefault(local.field().orElseThrow(), Optional.empty());
    BiConsumer<JavaValue, JavaTerm> set =
        (value, flag) ->
            frame
                .graph()
                .assign(
                    JavaTerm.tuple(List.of(own.term(), isSet)),
                    JavaTerm.tuple(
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
                      () -> set.accept(supplied(it, local, span), JavaTerm.TRUE),
                      span));
      return frame.places().read(own, span);
    }
    boolean removes = call.name().equals("remove");
    set.accept(
        removes ? JavaTerm.initial(own.term().type()) : call.arguments().get(0),
        JavaTerm.of(!removes));
    return JavaValue.Marker.VOID;
  }

  private JavaValue supplied(Tree supplier, JavaValue.Embedded local, Span call) {
    CallFrame inner =
        frame.calling(local.field().orElseThrow(), JavaValue.Marker.SELF, frame.returning(), call);
    if (supplier instanceof MemberReferenceTree reference
        && frame.unit().element(reference) instanceof ExecutableElement made
        && made.getKind() == ElementKind.CONSTRUCTOR
        && frame.unit().declares(made)) {
      return new Construction(inner).create(made, List.of(), frame.span(supplier));
    }
    Tree body = supplier instanceof LambdaExpressionTree lambda ? lambda.getBody() : supplier;
    if (!(body instanceof ExpressionTree expression) || body instanceof MemberReferenceTree) {
      throw unreadSupplier(supplier);
    }
    return inner.expressions().value(expression);
  }
}
