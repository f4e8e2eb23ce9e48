package myriad.lang.java;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeCastTree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.SimpleTreeVisitor;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;
import myriad.engine.system.Span;
import myriad.lang.source.Wording;

/** Turns an expression into the steps that evaluate it, and gives its value. */
final class JavaExpressions extends SimpleTreeVisitor<JavaValue, Void> {
  private final CallFrame frame;
  private final FlowGraph graph;

  JavaExpressions(CallFrame frame) {
    this.frame = frame;
    this.graph = frame.graph();
  }

  static ExpressionTree bare(ExpressionTree tree) {
    return tree instanceof ParenthesizedTree inner ? bare(inner.getExpression()) : tree;
  }

  JavaValue value(ExpressionTree given) {
    ExpressionTree tree = bare(given);
    if (!forks(tree)) {
      return tree.accept(this, null);
    }
    TypeMirror type = typeOf(tree);
    Span span = frame.span(tree);
    JavaValue result =
        type.getKind() == TypeKind.VOID
            ? JavaValue.Marker.VOID
            : frame.variable("result'", type, JavaTerm.Role.TEMPORARY, span);
    into(
        tree,
        value -> {
          if (result != JavaValue.Marker.VOID) {
            frame.store(result, value, span);
          }
        });
    return result;
  }

  /**
   * As an argument, a conditional has the type of the parameter, which may say less than its
   * branches.
   */
  private TypeMirror typeOf(ExpressionTree tree) {
    TypeMirror given = frame.unit().type(tree);
    if (!(bare(tree) instanceof ConditionalExpressionTree choice)
        || !frame.unit().nameOf(given).startsWith("java.lang.")) {
      return given;
    }
    List<TypeMirror> branches =
        List.of(typeOf(choice.getTrueExpression()), typeOf(choice.getFalseExpression()));
    return branches.stream().allMatch(it -> it.getKind().isPrimitive())
        ? branches.get(0)
        : branches.stream()
            .filter(
                it ->
                    it instanceof DeclaredType declared
                        && frame.unit().declares(declared.asElement()))
            .findFirst()
            .orElse(given);
  }

  /** Evaluates for the effects and the faults alone. */
  void discard(ExpressionTree tree) {
    into(
        tree,
        value -> {
          if (!(bare(tree) instanceof AssignmentTree)) {
            drop(value, frame.span(tree));
          }
        });
  }

  /** Adds the faults of a value that nothing reads. */
  void drop(JavaValue value, Span span) {
    if (value instanceof JavaValue.Fresh) {
      throw Unit.unsupported(span, "a new array or object of the library that nothing holds");
    } else if (value instanceof JavaValue.Embedded) {
      frame.pinned(value, false, span);
    } else {
      Roots.of(value).stream().filter(JavaTerm::mayFault).forEach(it -> graph.copy(it, span));
    }
  }

  /** Notes the cast that the compiler adds where a member's type is a type variable. */
  private void noteErasure(ExpressionTree use, TypeMirror declared) {
    Types types = frame.unit().types();
    TypeMirror seen = frame.unit().type(use);
    if (seen.getKind() == TypeKind.ARRAY
        && !types.isSameType(types.erasure(declared), types.erasure(seen))) {
      throw frame.unit().unsupported(use, "a generic array that is used as another type of array");
    } else if (declared.getKind() == TypeKind.TYPEVAR
        && frame.layout().isNarrowElement(types.erasure(seen))
        && !types.isSameType(types.erasure(declared), types.erasure(seen))) {
      frame.assume(Translation.Assumption.CASTS);
    }
  }

  private void noteErasure(MethodInvocationTree call) {
    noteErasure(call, ((ExecutableElement) frame.unit().element(call)).getReturnType());
  }

  List<JavaValue> values(List<? extends ExpressionTree> trees, Span span) {
    return inOrder(trees.stream().<Supplier<JavaValue>>map(it -> () -> value(it)).toList(), span);
  }

  /** Evaluates from left to right. No value is affected by the code of the later ones. */
  List<JavaValue> inOrder(List<Supplier<JavaValue>> operands, Span span) {
    List<JavaValue> values = new ArrayList<>();
    if (!operands.isEmpty()) {
      JavaValue first =
          graph.across(
              operands.get(0).get(),
              () -> values.addAll(inOrder(operands.subList(1, operands.size()), span)),
              span);
      values.add(0, first);
    }
    return values;
  }

  /** Whether an expression can end at several places. */
  private boolean forks(ExpressionTree tree) {
    return isShortCircuit(tree)
        || tree instanceof ConditionalExpressionTree
        || tree instanceof SwitchExpressionTree
        || tree instanceof MethodInvocationTree call && new Inliner(frame).isInlined(call);
  }

  private static boolean isShortCircuit(Tree tree) {
    return tree.getKind() == Tree.Kind.CONDITIONAL_AND
        || tree.getKind() == Tree.Kind.CONDITIONAL_OR;
  }

  /**
   * Evaluates, and adds the code that uses the value wherever it may end. That saves a local and a
   * step.
   */
  void into(ExpressionTree given, Consumer<JavaValue> user) {
    ExpressionTree tree = bare(given);
    if (!forks(tree)) {
      user.accept(value(tree));
      return;
    }
    Node end = FlowGraph.label(frame.span(tree));
    Consumer<JavaValue> ending =
        value -> {
          user.accept(value);
          graph.jump(end);
        };
    if (tree instanceof MethodInvocationTree call) {
      noteErasure(call);
      new Inliner(frame).inline(call, ending);
    } else if (tree instanceof SwitchExpressionTree choice) {
      new JavaStatements(frame).switchExpression(choice, ending);
    } else if (tree instanceof ConditionalExpressionTree choice) {
      Consumer<JavaValue> typed =
          value -> ending.accept(new Inliner(frame).as(typeOf(tree), value, frame.span(tree)));
      either(
          choice.getCondition(),
          () -> into(choice.getTrueExpression(), typed),
          () -> into(choice.getFalseExpression(), typed));
    } else {
      either(tree, () -> ending.accept(JavaTerm.TRUE), () -> ending.accept(JavaTerm.FALSE));
    }
    graph.place(end);
  }

  /** Runs one of two pieces of code, as a condition says. */
  void either(ExpressionTree condition, Runnable ifTrue, Runnable ifFalse) {
    graph.either((yes, no) -> branch(condition, yes, no), ifTrue, ifFalse, frame.span(condition));
  }

  void branch(ExpressionTree given, Node yes, Node no) {
    ExpressionTree tree = bare(given);
    Span span = frame.span(tree);
    if (tree.getKind() == Tree.Kind.LOGICAL_COMPLEMENT) {
      branch(((UnaryTree) tree).getExpression(), no, yes);
    } else if (isShortCircuit(tree)) {
      Node second = FlowGraph.label(span);
      boolean isAnd = tree.getKind() == Tree.Kind.CONDITIONAL_AND;
      branch(((BinaryTree) tree).getLeftOperand(), isAnd ? second : yes, isAnd ? no : second);
      graph.place(second);
      branch(((BinaryTree) tree).getRightOperand(), yes, no);
    } else {
      into(
          tree,
          value ->
              graph.test(
                  frame.operators().convert(value, JavaType.Plain.BOOL, span), yes, no, span));
    }
  }

  @Override
  protected JavaValue defaultAction(Tree tree, Void nothing) {
    throw frame.unit().unsupported(tree);
  }

  @Override
  public JavaValue visitLiteral(LiteralTree tree, Void nothing) {
    return frame.operators().constant(tree.getValue(), frame.span(tree));
  }

  @Override
  public JavaValue visitIdentifier(IdentifierTree tree, Void nothing) {
    JavaValue local = frame.locals().get(frame.unit().element(tree));
    return tree.getName().contentEquals("this")
        ? frame.self()
        : local != null ? local : member(tree);
  }

  @Override
  public JavaValue visitMemberSelect(MemberSelectTree tree, Void nothing) {
    if (tree.getIdentifier().contentEquals("this")) {
      return frame.layout().main().equals(frame.unit().element(tree.getExpression()))
          ? JavaValue.Marker.SELF
          : frame.self();
    } else if (tree.getIdentifier().contentEquals("length")
        && frame.unit().type(tree.getExpression()).getKind() == TypeKind.ARRAY
        && value(tree.getExpression()) instanceof JavaValue.Embedded array) {
      return array.place(1);
    }
    return member(tree);
  }

  private JavaValue member(ExpressionTree tree) {
    Span span = frame.span(tree);
    if (!(frame.unit().element(tree) instanceof VariableElement field)
        || !field.getKind().isField()
        || Members.name(field).equals("super")) {
      throw Unit.unsupported(span, Wording.quoted(span.text()) + " here");
    }
    noteErasure(tree, field.asType());
    JavaValue owner = frame.places().owner(tree, field);
    if (field.getConstantValue() != null) {
      if (owner instanceof JavaTerm reference && !Members.isStatic(field)) {
        frame.operators().requireObject(reference, span);
      }
      return frame.operators().constant(field.getConstantValue(), span);
    }
    return field.getKind() == ElementKind.ENUM_CONSTANT
        ? frame.layout().constant(field, span)
        : frame.places().valueOf(owner, field, span);
  }

  @Override
  public JavaValue visitArrayAccess(ArrayAccessTree tree, Void nothing) {
    Span span = frame.span(tree);
    List<JavaValue> operands = values(List.of(tree.getExpression(), tree.getIndex()), span);
    return frame.places().read(frame.places().entry(operands.get(0), operands.get(1), span), span);
  }

  @Override
  public JavaValue visitBinary(BinaryTree tree, Void nothing) {
    Span span = frame.span(tree);
    List<JavaValue> operands = values(List.of(tree.getLeftOperand(), tree.getRightOperand()), span);
    boolean comparesBoxes =
        Set.of(Tree.Kind.EQUAL_TO, Tree.Kind.NOT_EQUAL_TO).contains(tree.getKind())
            && Stream.of(tree.getLeftOperand(), tree.getRightOperand())
                .noneMatch(it -> frame.unit().type(it).getKind().isPrimitive());
    if (comparesBoxes
        && operands.stream()
            .anyMatch(
                it -> it instanceof JavaTerm term && term.type() instanceof JavaType.Integral)) {
      throw Unit.unsupported(span, "a comparison of boxed numbers by identity");
    }
    return frame.operators().apply(tree.getKind(), operands.get(0), operands.get(1), span);
  }

  @Override
  public JavaValue visitUnary(UnaryTree tree, Void nothing) {
    Span span = frame.span(tree);
    JavaOperators operators = frame.operators();
    String name = tree.getKind().name();
    return switch (tree.getKind()) {
      case LOGICAL_COMPLEMENT ->
          JavaTerm.not(operators.convert(value(tree.getExpression()), JavaType.Plain.BOOL, span));
      case UNARY_PLUS -> operators.number(value(tree.getExpression()), span);
      case UNARY_MINUS ->
          operators.apply(
              Tree.Kind.MINUS, JavaTerm.number(0, span), value(tree.getExpression()), span);
      case BITWISE_COMPLEMENT ->
          operators.apply(
              Tree.Kind.MINUS, JavaTerm.number(-1, span), value(tree.getExpression()), span);
      default ->
          new Assignments(frame)
              .update(
                  tree.getExpression(),
                  name.endsWith("INCREMENT") ? Tree.Kind.PLUS : Tree.Kind.MINUS,
                  () -> JavaTerm.number(1, span),
                  name.startsWith("POSTFIX"),
                  span);
    };
  }

  @Override
  public JavaValue visitAssignment(AssignmentTree tree, Void nothing) {
    return new Assignments(frame)
        .assign(tree.getVariable(), tree.getExpression(), frame.span(tree));
  }

  @Override
  public JavaValue visitCompoundAssignment(CompoundAssignmentTree tree, Void nothing) {
    Tree.Kind operator = Tree.Kind.valueOf(tree.getKind().name().replace("_ASSIGNMENT", ""));
    return new Assignments(frame)
        .update(
            tree.getVariable(),
            operator,
            () -> value(tree.getExpression()),
            false,
            frame.span(tree));
  }

  @Override
  public JavaValue visitTypeCast(TypeCastTree tree, Void nothing) {
    Types types = frame.unit().types();
    TypeMirror from = frame.unit().type(tree.getExpression());
    TypeMirror to = frame.unit().type(tree);
    boolean mayThrow =
        !from.getKind().isPrimitive()
            && !types.isAssignable(types.erasure(from), types.erasure(to));
    if (mayThrow && to.getKind() == TypeKind.ARRAY) {
      throw frame.unit().unsupported(tree, "a cast to another type of array, which may throw");
    }
    JavaValue value = value(tree.getExpression());
    if (mayThrow
        && JavaOperators.scalar(value, frame.span(tree)).type() == JavaType.Plain.ELEMENT) {
      frame.assume(Translation.Assumption.CASTS);
    }
    if (to.getKind() == TypeKind.INT && from.getKind() == TypeKind.LONG) {
      frame.assume(Translation.Assumption.NARROWING);
    }
    return new Inliner(frame).as(to, value, frame.span(tree));
  }

  @Override
  public JavaValue visitNewArray(NewArrayTree tree, Void nothing) {
    return new Embedding(frame).array(tree);
  }

  @Override
  public JavaValue visitNewClass(NewClassTree tree, Void nothing) {
    TypeMirror type = frame.unit().type(tree.getIdentifier());
    if (!frame.unit().declares(((DeclaredType) type).asElement())) {
      return new Embedding(frame).object(tree, type);
    } else if (tree.getClassBody() != null || tree.getEnclosingExpression() != null) {
      throw frame.unit().unsupported(tree, "an anonymous class, or 'new' after a dot");
    }
    return new Construction(frame)
        .create(
            (ExecutableElement) frame.unit().element(tree),
            values(tree.getArguments(), frame.span(tree)),
            frame.span(tree));
  }

  @Override
  public JavaValue visitMethodInvocation(MethodInvocationTree tree, Void nothing) {
    noteErasure(tree);
    return new Library(frame).call(tree);
  }
}
