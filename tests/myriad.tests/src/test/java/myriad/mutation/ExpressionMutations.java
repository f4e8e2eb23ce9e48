package myriad.mutation;

import static java.util.Map.entry;
import static myriad.mutation.Syntax.all;
import static myriad.mutation.Syntax.around;
import static myriad.mutation.Syntax.feature;
import static myriad.mutation.Syntax.text;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import myriad.engine.system.Span;
import myriad.lang.model.Access;
import myriad.lang.model.Binary;
import myriad.lang.model.Binder;
import myriad.lang.model.Constant;
import myriad.lang.model.Declaration;
import myriad.lang.model.Document;
import myriad.lang.model.Expression;
import myriad.lang.model.Index;
import myriad.lang.model.Junction;
import myriad.lang.model.Location;
import myriad.lang.model.NoThread;
import myriad.lang.model.Numeral;
import myriad.lang.model.ProcedureDefinition;
import myriad.lang.model.Quantified;
import myriad.lang.model.Reference;
import myriad.lang.model.TypeDefinition;
import myriad.lang.model.Unary;
import myriad.lang.source.Spans;
import myriad.mutation.Mutation.Kind;
import org.eclipse.emf.ecore.EObject;

/** Changes to one expression, be it in a statement, an assumption, a claim or a diagram. */
final class ExpressionMutations {
  private static final Map<String, List<String>> OPERATORS =
      Map.ofEntries(
          entry("=", List.of("!=")),
          entry("!=", List.of("=")),
          entry("<", List.of("<=", ">")),
          entry("<=", List.of("<")),
          entry(">", List.of(">=", "<")),
          entry(">=", List.of(">")),
          entry("+", List.of("-")),
          entry("-", List.of("+")),
          entry("*", List.of("+")),
          entry("/", List.of("%")),
          entry("%", List.of("/")),
          entry("[]", List.of("<>")),
          entry("<>", List.of("[]")),
          entry("forall", List.of("exists", "foreach")),
          entry("exists", List.of("forall", "forsome")),
          entry("foreach", List.of("forsome")),
          entry("forsome", List.of("foreach")),
          entry("left", List.of("right")),
          entry("right", List.of("left")),
          entry("union", List.of("diff")),
          entry("diff", List.of("union")),
          entry("eunion", List.of("ediff")),
          entry("ediff", List.of("eunion")),
          entry("tunion", List.of("tdiff")),
          entry("tdiff", List.of("tunion")));
  private static final Map<String, String> CONSTANTS =
      Map.of(
          "true", "false",
          "false", "true",
          "lowestElem", "highestElem",
          "highestElem", "lowestElem",
          "me", "#");

  private final Document document;
  private final Random random;
  private final List<Mutation> found = new ArrayList<>();

  private ExpressionMutations(Document document, Random random) {
    this.document = document;
    this.random = random;
  }

  /** The changes within one part of a document. */
  static List<Mutation> of(EObject part, Random random) {
    ExpressionMutations mutations =
        new ExpressionMutations(around(part, Document.class).orElseThrow(), random);
    if (part instanceof Expression whole) {
      mutations.change(whole);
    }
    all(part, Expression.class).forEach(mutations::change);
    for (Binder binder : all(part, Binder.class)) {
      if (binder.getRelation() != null) {
        mutations.changeOperator(feature(binder, "relation"));
      }
    }
    return mutations.found;
  }

  private void change(Expression expression) {
    Span span = Spans.of(expression);
    if (expression instanceof Binary) {
      changeOperator(feature(expression, "operator"));
    } else if (expression instanceof Quantified) {
      changeOperator(feature(expression, "quantifier"));
    } else if (expression instanceof Unary unary) {
      changeOperator(feature(unary, "operator"));
      add(Kind.FLIP_TEST, span, text(unary.getOperand()));
    } else if (expression instanceof Location) {
      add(Kind.FLIP_TEST, span, "(~" + span.text() + ")");
    } else if (expression instanceof Junction junction) {
      change(junction);
    } else if (expression instanceof Numeral numeral) {
      BigInteger value = new BigInteger(numeral.getDigits());
      add(Kind.CHANGE_CONSTANT, span, value.add(BigInteger.ONE).toString());
      add(Kind.CHANGE_CONSTANT, span, "(" + value.subtract(BigInteger.ONE) + ")");
    } else if (expression instanceof NoThread) {
      add(Kind.CHANGE_CONSTANT, span, "me");
    } else if (expression instanceof Access access && access.getName().equals("next")) {
      EObject link = access.eContainer() instanceof Index at ? at : access;
      add(Kind.MOVE_POINTER, Spans.of(link), text(access.getBase()));
    } else if (expression instanceof Reference reference) {
      change(reference);
    }
  }

  private void change(Junction junction) {
    List<Expression> operands = junction.getOperands();
    Span span = Syntax.across(operands.get(0), operands.get(operands.size() - 1));
    boolean isAnd = junction.getOperator().equals("/\\");
    add(Kind.CHANGE_OPERATOR, span, joined(operands, isAnd ? " \\/ " : " /\\ "));
    for (Expression operand : operands) {
      add(Kind.DROP_OPERAND, Spans.of(operand), String.valueOf(isAnd));
    }
  }

  private static String joined(List<Expression> operands, String operator) {
    return operands.stream().map(Syntax::text).collect(Collectors.joining(operator));
  }

  private void change(Reference reference) {
    Span name = feature(reference, "name");
    changeOperator(name);
    if (CONSTANTS.containsKey(name.text())) {
      add(Kind.CHANGE_CONSTANT, name, CONSTANTS.get(name.text()));
    }
    for (TypeDefinition type : document.getTypes()) {
      List<String> constants = type.getConstants().stream().map(Constant::getName).toList();
      if (constants.contains(name.text())) {
        changeName(Kind.CHANGE_CONSTANT, name, constants);
      }
    }
    List<Declaration> visible = visibleAt(reference);
    Optional<String> sort =
        visible.stream()
            .filter(each -> each.getName().equals(name.text()))
            .map(each -> Spans.of(each.getSort()).text())
            .findFirst();
    if (sort.isPresent()) {
      boolean isRecord =
          document.getTypes().stream()
              .anyMatch(type -> type.getName().equals(sort.get()) && !type.getFields().isEmpty());
      boolean isPointer = isRecord || sort.get().equals("addr");
      List<String> alike =
          visible.stream()
              .filter(each -> Spans.of(each.getSort()).text().equals(sort.get()))
              .map(Declaration::getName)
              .toList();
      changeName(isPointer ? Kind.MOVE_POINTER : Kind.CHANGE_VARIABLE, name, alike);
      if (isPointer) {
        add(
            Kind.MOVE_POINTER,
            Spans.of(reference),
            text(reference) + (isRecord ? ".next" : "->next"));
      }
    }
  }

  /** A claim can name the locals of every procedure. */
  private List<Declaration> visibleAt(Reference reference) {
    List<Declaration> visible = new ArrayList<>(document.getGlobals());
    List<ProcedureDefinition> procedures =
        around(reference, ProcedureDefinition.class).map(List::of).orElse(document.getProcedures());
    for (ProcedureDefinition procedure : procedures) {
      visible.addAll(all(procedure, Declaration.class));
    }
    return visible;
  }

  private void changeName(Kind kind, Span name, List<String> names) {
    List<String> others = names.stream().filter(each -> !each.equals(name.text())).toList();
    if (!others.isEmpty()) {
      add(kind, name, others.get(random.nextInt(others.size())));
    }
  }

  private void changeOperator(Span operator) {
    for (String other : OPERATORS.getOrDefault(operator.text(), List.of())) {
      add(Kind.CHANGE_OPERATOR, operator, other);
    }
  }

  private void add(Kind kind, Span span, String replacement) {
    found.add(Mutation.of(kind, span, replacement));
  }
}
