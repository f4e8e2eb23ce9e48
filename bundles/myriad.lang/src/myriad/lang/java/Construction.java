package myriad.lang.java;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import myriad.engine.system.Span;

/** Inlines constructors and initialisers. */
record Construction(CallFrame frame) {
  private static final Set<String> PLAIN_SUPERCLASSES =
      Set.of("java.lang.Object", "java.lang.Record");

  /** A new object of a class of the file. */
  JavaValue create(ExecutableElement constructor, List<JavaValue> arguments, Span span) {
    TypeElement type = Members.owner(constructor);
    boolean isInner =
        type.getNestingKind() == NestingKind.MEMBER
            && !Members.isStatic(type)
            && !type.getEnclosingElement().equals(frame.layout().main());
    if (!PLAIN_SUPERCLASSES.contains(frame.unit().nameOf(type.getSuperclass()))) {
      throw Unit.unsupported(span, "a class that extends another");
    } else if (ElementFilter.methodsIn(type.getEnclosedElements()).stream()
        .anyMatch(it -> Members.name(it).equals("finalize"))) {
      throw Unit.unsupported(span, "a class with 'finalize'");
    } else if (isInner || type.getNestingKind() == NestingKind.LOCAL) {
      throw Unit.unsupported(span, "a local class, or an inner class of a nested one");
    }
    JavaValue made =
        frame.variable("new" + Members.name(type), type.asType(), JavaTerm.Role.TEMPORARY, span);
    // The arguments come first, so that the record and its fields can be one step.
    JavaValue self =
        made instanceof JavaTerm.Variable reference
            ? new JavaValue.Unborn(reference)
            : ((JavaValue.Tuple) made).unborn();
    CallFrame inner = enter(constructor, self, arguments, span);
    int before = frame.graph().nodes().size();
    if (made instanceof JavaTerm.Variable reference) {
      JavaType.Named named = (JavaType.Named) reference.type();
      frame
              .graph()
              .assign(
                  reference,
                  new JavaTerm.Creation(named, frame.layout().fieldsOf(named), Map.of()),
                  span)
              .access =
          Node.Access.EFFECT;
    } else {
      ((JavaValue.Tuple) made)
          .fields()
          .forEach(
              (field, local) -> {
                if (!field.getModifiers().contains(Modifier.FINAL)) {
                  frame
                      .graph()
                      .assign(
                          local,
                          JavaTerm.initial(
                              local.type() instanceof JavaType.Integral number
                                  ? number.asNumber(span)
                                  : local.type()),
                          span);
                }
              });
    }
    new Construction(inner).run(constructor, span);
    refuseAlias(made, frame.graph().nodes().subList(before, frame.graph().nodes().size()));
    return made;
  }

  /**
   * A constructor may keep {@code this} in a field of its own, but could hand on what it reads
   * back.
   */
  private static void refuseAlias(JavaValue self, List<Node> steps) {
    List<JavaTerm> aliases =
        steps.stream()
            .filter(it -> it.term.equals(Optional.of(self)))
            .flatMap(it -> it.target.stream())
            .toList();
    for (Node step : steps) {
      if (step.term.filter(it -> aliases.stream().anyMatch(it::mentions)).isPresent()) {
        throw Unit.unsupported(step.span, "a constructor that reads 'this' back from a field");
      }
    }
  }

  /** Runs a constructor on an object that is there already. */
  void construct(
      ExecutableElement constructor, JavaValue self, List<JavaValue> arguments, Span span) {
    new Construction(enter(constructor, self, arguments, span)).run(constructor, span);
  }

  private CallFrame enter(
      ExecutableElement constructor, JavaValue self, List<JavaValue> arguments, Span span) {
    return new Inliner(frame)
        .enter(
            constructor,
            self,
            arguments,
            (value, end) -> {
              throw Unit.unsupported(end, "'return' in a constructor");
            },
            span);
  }

  private void run(ExecutableElement constructor, Span span) {
    TypeElement type = Members.owner(constructor);
    List<? extends StatementTree> body =
        frame
            .unit()
            .declaration(constructor, MethodTree.class)
            .orElseThrow()
            .getBody()
            .getStatements();
    if (!(body.get(0) instanceof ExpressionStatementTree first
        && first.getExpression() instanceof MethodInvocationTree call
        && frame.unit().element(call).getKind() == ElementKind.CONSTRUCTOR)) {
      throw frame.unit().unsupported(body.get(0), "statements before 'super' or 'this'");
    }
    ExecutableElement next = (ExecutableElement) frame.unit().element(call);
    String parent = Members.owner(next).toString();
    boolean delegates = Members.owner(next).equals(type);
    if (delegates) {
      construct(next, frame.self(), frame.expressions().values(call.getArguments(), span), span);
    } else if (!PLAIN_SUPERCLASSES.contains(parent)
        && !parent.matches("java\\.util\\.Abstract\\w+")) {
      // The constructors of the skeletal collections do nothing.
      throw Unit.unsupported(span, "a class that extends another");
    } else {
      initialise(type, false);
    }
    body.stream().skip(1).forEach(new JavaStatements(frame)::add);
    if (type.getKind() == ElementKind.RECORD && !delegates && !assignsFields(body, type)) {
      IntStream.range(0, constructor.getParameters().size())
          .forEach(
              at ->
                  new Assignments(frame)
                      .toField(
                          frame.self(),
                          Members.instanceFields(type).get(at),
                          frame.locals().get(constructor.getParameters().get(at)),
                          span));
    }
  }

  /** The implicit and the compact constructor of a record leave that to the compiler. */
  private boolean assignsFields(List<? extends StatementTree> body, TypeElement type) {
    return Boolean.TRUE.equals(
        new TreeScanner<Boolean, Void>() {
          @Override
          public Boolean visitAssignment(AssignmentTree tree, Void nothing) {
            Element target = frame.unit().element(JavaExpressions.bare(tree.getVariable()));
            return target != null && Members.instanceFields(type).contains(target)
                || Boolean.TRUE.equals(super.visitAssignment(tree, null));
          }

          @Override
          public Boolean reduce(Boolean one, Boolean other) {
            return Boolean.TRUE.equals(one) || Boolean.TRUE.equals(other);
          }
        }.scan(body, null));
  }

  /** Runs the static or the other initialisers of a class, in the order of the text. */
  void initialise(TypeElement type, boolean isStatic) {
    for (Tree member : frame.unit().declaration(type, ClassTree.class).orElseThrow().getMembers()) {
      if (Members.isStatic(member, frame.unit()) != isStatic) {
        continue;
      } else if (member instanceof BlockTree block) {
        new JavaStatements(frame).add(block);
      } else if (member instanceof VariableTree field
          && field.getInitializer() != null
          && matters(field)) {
        new Assignments(frame)
            .toField(
                frame.self(),
                (VariableElement) frame.unit().element(field),
                frame.expressions().value(field.getInitializer()),
                frame.span(field));
      }
    }
  }

  /**
   * A constant is put in where it is used. A logger or the like cannot touch the program, and a use
   * of it is an error.
   */
  private boolean matters(VariableTree tree) {
    VariableElement field = (VariableElement) frame.unit().element(tree);
    if (field.getConstantValue() != null) {
      return false;
    }
    boolean matters =
        frame.layout().knows(field.asType()) || mentionsOwnCode(tree.getInitializer());
    if (!matters && !(tree.getInitializer() instanceof LiteralTree)) {
      frame.assume(Translation.Assumption.UNREAD);
    }
    return matters;
  }

  private boolean mentionsOwnCode(Tree initialiser) {
    List<Tree> parts = new ArrayList<>();
    new TreeScanner<Void, Void>() {
      @Override
      public Void scan(Tree tree, Void nothing) {
        if (tree instanceof IdentifierTree
            || tree instanceof MemberSelectTree
            || tree instanceof NewClassTree
            || tree instanceof MemberReferenceTree) {
          parts.add(tree);
        }
        return super.scan(tree, null);
      }
    }.scan(initialiser, null);
    return parts.stream().anyMatch(this::isOwnCode);
  }

  /** An inherited method may call those of the class. */
  private boolean isOwnCode(Tree name) {
    Element named = frame.unit().element(name);
    return named != null
        && !(named instanceof TypeElement)
        && (frame.unit().declares(named)
            || Set.of("this", "super").contains(Members.name(named))
            || name instanceof IdentifierTree
                && named.getKind() == ElementKind.METHOD
                && !Members.isStatic(named)
                && !Members.name(named).equals("getClass"));
  }
}
