package myriad.lang.java;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;

/** What the whole file does with its variables, found before anything is translated. */
final class VariableUsage extends TreeScanner<Void, Void> {
  private final Unit unit;
  private final Set<Element> reassigned = new HashSet<>();
  private final Map<Element, List<ExpressionTree>> assigned = new HashMap<>();
  private final Set<String> literals = new HashSet<>();
  private final List<TypeElement> classes = new ArrayList<>();

  /** The class whose object or whose statics the scanned code initialises, if it does. */
  private Element initialised;

  private boolean isStatic;

  VariableUsage(Unit unit) {
    this.unit = unit;
    scan(unit.tree(), null);
  }

  /** Those with a name, each before those within it. */
  List<TypeElement> classes() {
    return classes;
  }

  /**
   * Whether a local gets a value after its declaration, or a field after the constructor of its
   * object.
   */
  boolean changes(Element variable) {
    boolean mayHaveHandle =
        variable.getKind() == ElementKind.FIELD
            && !variable.getModifiers().contains(Modifier.FINAL)
            && literals.contains(variable.getSimpleName().toString());
    return reassigned.contains(variable) || mayHaveHandle;
  }

  /**
   * Whether every constructor gives a field a value exactly once, as far as that is plain to see.
   */
  boolean isSetOnce(VariableElement field) {
    int times = assigned.getOrDefault(field, List.of()).size();
    if (field.getModifiers().contains(Modifier.FINAL)) {
      return true;
    } else if (unit.declaration(field, VariableTree.class)
        .map(VariableTree::getInitializer)
        .isPresent()) {
      return times == 0;
    }
    List<BlockTree> bodies =
        ElementFilter.constructorsIn(field.getEnclosingElement().getEnclosedElements()).stream()
            .map(it -> unit.declaration(it, MethodTree.class).orElseThrow().getBody())
            .filter(it -> !it.getStatements().get(0).toString().startsWith("this("))
            .toList();
    return !Members.isStatic(field)
        && times == bodies.size()
        && bodies.stream()
            .allMatch(
                body ->
                    body.getStatements().stream()
                        .anyMatch(
                            it ->
                                it instanceof ExpressionStatementTree statement
                                    && statement.getExpression()
                                        instanceof AssignmentTree assignment
                                    && field.equals(unit.element(assignment.getVariable()))));
  }

  /** What its declaration and the assignments give a field. */
  List<ExpressionTree> valuesOf(VariableElement field) {
    return Stream.concat(
            unit.declaration(field, VariableTree.class).map(VariableTree::getInitializer).stream(),
            assigned.getOrDefault(field, List.of()).stream())
        .toList();
  }

  private void assigned(ExpressionTree place) {
    ExpressionTree bare = JavaExpressions.bare(place);
    Element variable = bare instanceof ArrayAccessTree ? null : unit.element(bare);
    boolean isOwn =
        bare instanceof IdentifierTree
            || bare instanceof MemberSelectTree select
                && select.getExpression().toString().equals("this");
    if (variable != null
        && !(isOwn
            && variable.getEnclosingElement().equals(initialised)
            && variable.getModifiers().contains(Modifier.STATIC) == isStatic)) {
      reassigned.add(variable);
    }
  }

  @Override
  public Void visitClass(ClassTree tree, Void nothing) {
    Element outer = initialised;
    boolean wasStatic = isStatic;
    TypeElement type = (TypeElement) unit.element(tree);
    if (type.getNestingKind() == NestingKind.TOP_LEVEL
        || type.getNestingKind() == NestingKind.MEMBER) {
      classes.add(type);
    }
    for (Tree member : tree.getMembers()) {
      initialised =
          member instanceof MethodTree method && method.getReturnType() != null ? null : type;
      isStatic = Members.isStatic(member, unit);
      scan(member, null);
    }
    initialised = outer;
    isStatic = wasStatic;
    return null;
  }

  /** It may run at any later time. */
  @Override
  public Void visitLambdaExpression(LambdaExpressionTree tree, Void nothing) {
    Element outer = initialised;
    initialised = null;
    super.visitLambdaExpression(tree, null);
    initialised = outer;
    return null;
  }

  @Override
  public Void visitAssignment(AssignmentTree tree, Void nothing) {
    assigned
        .computeIfAbsent(
            unit.element(JavaExpressions.bare(tree.getVariable())), it -> new ArrayList<>())
        .add(tree.getExpression());
    assigned(tree.getVariable());
    return super.visitAssignment(tree, null);
  }

  @Override
  public Void visitCompoundAssignment(CompoundAssignmentTree tree, Void nothing) {
    assigned(tree.getVariable());
    return super.visitCompoundAssignment(tree, null);
  }

  @Override
  public Void visitUnary(UnaryTree tree, Void nothing) {
    if (tree.getKind().name().endsWith("CREMENT")) {
      assigned(tree.getExpression());
    }
    return super.visitUnary(tree, null);
  }

  /** A handle names its field by a string. */
  @Override
  public Void visitLiteral(LiteralTree tree, Void nothing) {
    if (tree.getValue() instanceof String text) {
      literals.add(text);
    }
    return null;
  }
}
