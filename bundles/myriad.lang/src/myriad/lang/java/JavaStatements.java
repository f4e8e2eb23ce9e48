package myriad.lang.java;

import com.sun.source.tree.AssertTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.BreakTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ContinueTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EmptyStatementTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchExpressionTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.SynchronizedTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.tree.YieldTree;
import com.sun.source.util.SimpleTreeVisitor;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import myriad.engine.system.Span;

/** Turns statements into steps. */
final class JavaStatements extends SimpleTreeVisitor<Void, Void> {
  /** Something that a jump out of the present statement has to look at. */
  private sealed interface Scope {}

  /** A loop, a switch or a labelled statement. Only a loop can be continued. */
  private record Target(
      Set<String> labels, boolean takesPlainBreak, Node exit, Optional<Node> again)
      implements Scope {}

  /** A {@code finally} block, or the end of a {@code synchronized} one. */
  private record Cleanup(Runnable code) implements Scope {}

  /** A switch that is an expression. */
  private record Yielding(Consumer<JavaValue> user) implements Scope {}

  private final CallFrame frame;
  private final FlowGraph graph;
  private final JavaExpressions expressions;

  /** The innermost first. */
  private final List<Scope> scopes;

  JavaStatements(CallFrame frame) {
    this(frame, List.of());
  }

  private JavaStatements(CallFrame frame, List<Scope> scopes) {
    this.frame = frame;
    this.graph = frame.graph();
    this.expressions = frame.expressions();
    this.scopes = scopes;
  }

  private JavaStatements within(Scope scope) {
    return new JavaStatements(frame, Stream.concat(Stream.of(scope), scopes.stream()).toList());
  }

  void add(StatementTree statement) {
    if (statement != null) {
      statement.accept(this, null);
    }
  }

  /** The closing brace of a block, for a step that happens there. */
  Span end(BlockTree block, String words) {
    Span whole = frame.span(block);
    return frame
        .unit()
        .between(
            Math.max(whole.offset(), whole.offset() + whole.length() - 1),
            whole.offset() + whole.length())
        .saying(words);
  }

  @Override
  protected Void defaultAction(Tree tree, Void nothing) {
    throw frame.unit().unsupported(tree);
  }

  @Override
  public Void visitEmptyStatement(EmptyStatementTree tree, Void nothing) {
    return null;
  }

  @Override
  public Void visitBlock(BlockTree tree, Void nothing) {
    tree.getStatements().forEach(this::add);
    return null;
  }

  @Override
  public Void visitExpressionStatement(ExpressionStatementTree tree, Void nothing) {
    expressions.discard(tree.getExpression());
    return null;
  }

  @Override
  public Void visitVariable(VariableTree tree, Void nothing) {
    VariableElement variable = (VariableElement) frame.unit().element(tree);
    Span span = frame.span(tree);
    if (tree.getInitializer() != null
        && !frame.translation().usage.changes(variable)
        && isOnlyAName(variable, tree.getInitializer())) {
      frame
          .locals()
          .put(
              variable,
              new Inliner(frame)
                  .named(variable, expressions.value(tree.getInitializer()), true, span));
      return null;
    }
    JavaValue local = declare(variable, span);
    if (tree.getInitializer() != null) {
      expressions.into(tree.getInitializer(), value -> frame.store(local, value, span));
    }
    return null;
  }

  private JavaValue declare(VariableElement variable, Span span) {
    JavaValue local =
        frame.variable(Members.name(variable), variable.asType(), JavaTerm.Role.LOCAL, span);
    frame.locals().put(variable, local);
    return local;
  }

  /** Whether a local holds what the program has no value for. */
  private boolean isOnlyAName(VariableElement variable, ExpressionTree initialiser) {
    return frame.layout().embedded(variable.asType()).isPresent()
        || frame.unit().nameOf(variable.asType()).startsWith("java.lang.invoke.")
        || JavaExpressions.bare(initialiser) instanceof MethodInvocationTree call
            && Library.orders(frame.unit().element(call))
            && !new Inliner(frame).isInlined(call);
  }

  @Override
  public Void visitIf(IfTree tree, Void nothing) {
    expressions.either(
        tree.getCondition(),
        () -> add(tree.getThenStatement()),
        () -> add(tree.getElseStatement()));
    return null;
  }

  @Override
  public Void visitLabeledStatement(LabeledStatementTree tree, Void nothing) {
    Node exit = FlowGraph.label(frame.span(tree));
    within(new Target(Set.of(tree.getLabel().toString()), false, exit, Optional.empty()))
        .add(tree.getStatement());
    graph.place(exit);
    return null;
  }

  @Override
  public Void visitWhileLoop(WhileLoopTree tree, Void nothing) {
    return loop(
        tree,
        true,
        (yes, no) -> expressions.branch(tree.getCondition(), yes, no),
        it -> it.add(tree.getStatement()),
        () -> {});
  }

  @Override
  public Void visitDoWhileLoop(DoWhileLoopTree tree, Void nothing) {
    return loop(
        tree,
        false,
        (yes, no) -> expressions.branch(tree.getCondition(), yes, no),
        it -> it.add(tree.getStatement()),
        () -> {});
  }

  @Override
  public Void visitForLoop(ForLoopTree tree, Void nothing) {
    tree.getInitializer().forEach(this::add);
    BiConsumer<Node, Node> test =
        tree.getCondition() == null
            ? (yes, no) -> graph.jump(yes)
            : (yes, no) -> expressions.branch(tree.getCondition(), yes, no);
    return loop(
        tree,
        true,
        test,
        it -> it.add(tree.getStatement()),
        () -> tree.getUpdate().forEach(this::add));
  }

  @Override
  public Void visitEnhancedForLoop(EnhancedForLoopTree tree, Void nothing) {
    Span span = frame.unit().head(tree);
    if (!(frame.pinned(expressions.value(tree.getExpression()), true, span)
        instanceof JavaValue.Embedded array)) {
      throw Unit.unsupported(span, "a loop over anything but an array of a field or a local");
    }
    JavaTerm index = graph.copy(JavaTerm.number(0, span), span);
    JavaValue entry = declare((VariableElement) frame.unit().element(tree.getVariable()), span);
    return loop(
        tree,
        true,
        (yes, no) ->
            graph.test(JavaTerm.formula("(%s < %s)", index, array.place(1)), yes, no, span),
        body -> {
          frame.store(
              entry, frame.places().read(frame.places().entry(array, index, span), span), span);
          body.add(tree.getStatement());
        },
        () ->
            graph.assign(
                index, new JavaTerm.Apply("(%s + 1)", List.of(index), index.type()), span));
  }

  private Void loop(
      StatementTree tree,
      boolean testsFirst,
      BiConsumer<Node, Node> test,
      Consumer<JavaStatements> body,
      Runnable update) {
    Span span = frame.unit().head(tree);
    Node head = FlowGraph.label(span);
    Node start = FlowGraph.label(span);
    Node again = FlowGraph.label(span);
    Node exit = FlowGraph.label(span);
    if (testsFirst) {
      graph.place(head);
      test.accept(start, exit);
    }
    graph.place(start);
    body.accept(within(new Target(Set.of(), true, exit, Optional.of(again))));
    graph.place(again);
    update.run();
    if (testsFirst) {
      graph.jump(head);
    } else {
      test.accept(start, exit);
    }
    graph.place(exit);
    return null;
  }

  @Override
  public Void visitBreak(BreakTree tree, Void nothing) {
    Target target =
        targets()
            .filter(
                it ->
                    tree.getLabel() == null
                        ? it.takesPlainBreak()
                        : it.labels().contains(tree.getLabel().toString()))
            .findFirst()
            .orElseThrow();
    leave(target);
    graph.jump(target.exit());
    return null;
  }

  /** A label stands just outside its loop, so that is the last one before the label. */
  @Override
  public Void visitContinue(ContinueTree tree, Void nothing) {
    List<Target> loops =
        targets()
            .takeWhile(
                it -> tree.getLabel() == null || !it.labels().contains(tree.getLabel().toString()))
            .filter(it -> it.again().isPresent())
            .toList();
    Target loop = loops.get(tree.getLabel() == null ? 0 : loops.size() - 1);
    leave(loop);
    graph.jump(loop.again().orElseThrow());
    return null;
  }

  private Stream<Target> targets() {
    return scopes.stream()
        .flatMap(it -> it instanceof Target target ? Stream.of(target) : Stream.empty());
  }

  /** Runs the cleanups on the way out to a scope, or out of all. */
  private void leave(Scope outermost) {
    scopes.stream()
        .takeWhile(it -> it != outermost)
        .forEach(
            it -> {
              if (it instanceof Cleanup cleanup) {
                cleanup.code().run();
              }
            });
  }

  @Override
  public Void visitReturn(ReturnTree tree, Void nothing) {
    Span span = frame.span(tree);
    Consumer<JavaValue> end =
        value -> frame.returning().accept(graph.across(value, () -> leave(null), span), span);
    if (tree.getExpression() == null) {
      end.accept(JavaValue.Marker.VOID);
    } else {
      expressions.into(tree.getExpression(), end);
    }
    return null;
  }

  @Override
  public Void visitYield(YieldTree tree, Void nothing) {
    Yielding switching = (Yielding) scopes.get(scopes.size() - 1);
    expressions.into(
        tree.getValue(),
        value ->
            switching.user().accept(graph.across(value, () -> leave(switching), frame.span(tree))));
    return null;
  }

  /** The run ends here, so it does not matter what is thrown. */
  @Override
  public Void visitThrow(ThrowTree tree, Void nothing) {
    graph.fail(frame.span(tree));
    return null;
  }

  @Override
  public Void visitAssert(AssertTree tree, Void nothing) {
    Span span = frame.span(tree);
    // The label keeps a write from being merged into an earlier step.
    graph.place(FlowGraph.label(span));
    int before = graph.nodes().size();
    graph.check(
        Node.Kind.ASSERT,
        frame
            .operators()
            .convert(expressions.value(tree.getCondition()), JavaType.Plain.BOOL, span),
        span);
    if (graph.hasEffectFrom(before)) {
      frame.assume(Translation.Assumption.ASSERTIONS);
    }
    return null;
  }

  @Override
  public Void visitTry(TryTree tree, Void nothing) {
    if (!tree.getResources().isEmpty()) {
      throw frame.unit().unsupported(tree, "'try' with resources");
    }
    tree.getCatches().forEach(this::passOver);
    int before = graph.nodes().size();
    guarded(tree.getBlock(), () -> add(tree.getFinallyBlock()));
    // A constructor that throws is taken to refuse its arguments, which a handler could undo.
    if (frame.translation().isInitialising
        && graph.nodes().stream().skip(before).anyMatch(it -> it.kind == Node.Kind.CHECK)) {
      throw frame
          .unit()
          .unsupported(tree, "a 'try' that may throw while the main class is constructed");
    }
    return null;
  }

  /**
   * Accepts a handler that can never run: nothing interrupts, and the lookup of a handle is checked
   * here.
   */
  private void passOver(CatchTree handler) {
    String caught = frame.unit().nameOf(frame.unit().type(handler.getParameter()));
    boolean isOfLookup =
        frame.translation().isInitialising
            && frame.callers().isEmpty()
            && handler.getBlock().getStatements().stream().anyMatch(ThrowTree.class::isInstance);
    if (!caught.equals("java.lang.InterruptedException") && !isOfLookup) {
      throw frame.unit().unsupported(handler, "'catch', but for an InterruptedException");
    }
  }

  private Void guarded(BlockTree block, Runnable cleanup) {
    within(new Cleanup(cleanup)).add(block);
    cleanup.run();
    return null;
  }

  @Override
  public Void visitSynchronized(SynchronizedTree tree, Void nothing) {
    Span span = frame.unit().head(tree);
    JavaLocks locks = new JavaLocks(frame);
    JavaValue.Embedded monitor =
        JavaExpressions.bare(tree.getExpression()) instanceof MemberSelectTree select
                && select.getIdentifier().contentEquals("class")
                && frame.unit().element(select.getExpression()) instanceof TypeElement type
            ? locks.monitorOfClass(type, span)
            : locks.monitor(expressions.value(tree.getExpression()), span);
    return holding(monitor, span, tree.getBlock());
  }

  /** Runs a block inside a monitor. */
  Void holding(JavaValue.Embedded given, Span head, BlockTree block) {
    JavaValue.Embedded monitor = (JavaValue.Embedded) frame.pinned(given, true, head);
    new JavaLocks(frame).acquire(monitor, head);
    return guarded(
        block, () -> new JavaLocks(frame).release(monitor, end(block, "end of synchronized")));
  }

  @Override
  public Void visitSwitch(SwitchTree tree, Void nothing) {
    Node exit = FlowGraph.label(frame.span(tree));
    JavaStatements inner = within(new Target(Set.of(), true, exit, Optional.empty()));
    new Switches(frame)
        .add(
            tree.getExpression(),
            tree.getCases(),
            exit,
            body -> {
              inner.add((StatementTree) body);
              graph.jump(exit);
            },
            inner::add);
    graph.place(exit);
    return null;
  }

  /** The user of the value has to jump away. */
  void switchExpression(SwitchExpressionTree tree, Consumer<JavaValue> user) {
    Span span = frame.unit().head(tree);
    Consumer<JavaValue> typed =
        value -> user.accept(new Inliner(frame).as(frame.unit().type(tree), value, span));
    JavaStatements inner = new JavaStatements(frame, List.of(new Yielding(typed)));
    Node none = FlowGraph.label(span);
    new Switches(frame)
        .add(
            tree.getExpression(),
            tree.getCases(),
            none,
            body -> {
              if (body instanceof ExpressionTree result) {
                expressions.into(result, typed);
              } else {
                inner.add((StatementTree) body);
              }
            },
            inner::add);
    graph.place(none);
    graph.fail(span);
  }
}
