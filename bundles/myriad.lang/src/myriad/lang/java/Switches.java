package myriad.lang.java;

import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.function.Consumer;
import myriad.engine.system.Span;

/** The tests of a switch, and its cases in order. */
record Switches(CallFrame frame) {
  /**
   * Adds them.
   *
   * @param none where to go if no case fits and there is no default
   * @param rule adds what stands after an arrow, and jumps away
   * @param statement adds one after a colon
   */
  void add(
      ExpressionTree selector,
      List<? extends CaseTree> cases,
      Node none,
      Consumer<Tree> rule,
      Consumer<StatementTree> statement) {
    FlowGraph graph = frame.graph();
    Span span = frame.span(JavaExpressions.bare(selector));
    JavaTerm value =
        (JavaTerm)
            frame.pinned(
                JavaOperators.scalar(frame.expressions().value(selector), span), false, span);
    if (value.type().isNullable()) {
      frame.operators().requireObject(value, span);
    }
    List<Node> starts = cases.stream().map(it -> FlowGraph.label(span)).toList();
    Node otherwise = none;
    for (int at = 0; at < cases.size(); at++) {
      otherwise = tests(value, cases.get(at), starts.get(at)) ? otherwise : starts.get(at);
    }
    graph.jump(otherwise);
    for (int at = 0; at < cases.size(); at++) {
      graph.place(starts.get(at));
      if (cases.get(at).getCaseKind() == CaseTree.CaseKind.RULE) {
        rule.accept(cases.get(at).getBody());
      } else {
        cases.get(at).getStatements().forEach(statement);
      }
    }
  }

  /** Jumps if the value is one of a case's. Says false for the default. */
  private boolean tests(JavaTerm value, CaseTree each, Node start) {
    boolean isDefault = frame.span(each).text().startsWith("default");
    if (!isDefault
        && (each.getExpressions().isEmpty()
            || each.getExpressions().stream()
                .anyMatch(it -> it.getKind() == Tree.Kind.NULL_LITERAL))) {
      throw frame.unit().unsupported(each, "a case with a pattern or with null");
    }
    for (ExpressionTree constant : each.getExpressions()) {
      Span span = frame.span(constant).saying("case " + frame.span(constant).text());
      Node next = FlowGraph.label(span);
      frame
          .graph()
          .test(
              frame
                  .operators()
                  .apply(Tree.Kind.EQUAL_TO, value, frame.expressions().value(constant), span),
              start,
              next,
              span);
      frame.graph().place(next);
    }
    return !isDefault;
  }
}
