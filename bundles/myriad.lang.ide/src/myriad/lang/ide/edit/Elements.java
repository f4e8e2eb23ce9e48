package myriad.lang.ide.edit;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import myriad.lang.ide.analysis.RunIndex;
import myriad.lang.ide.analysis.Word;
import myriad.lang.model.Body;
import myriad.lang.model.Declaration;
import myriad.lang.model.Document;
import myriad.lang.model.Expression;
import myriad.lang.model.InvariantDefinition;
import myriad.lang.model.ModelPackage.Literals;
import myriad.lang.model.ObjectDefinition;
import myriad.lang.model.OperationDefinition;
import myriad.lang.model.ProcedureDefinition;
import myriad.lang.model.ThreadDefinition;
import myriad.lang.model.TypeDefinition;
import myriad.lang.scope.VariableSymbol;
import myriad.lang.source.Definition;
import myriad.lang.source.Spans;
import myriad.logic.RecordType;
import myriad.logic.Variable;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/** Kinds, labels and structure of model elements, for outlines, hovers and proposals. */
final class Elements {
  private static final Map<EClass, Kind> KINDS =
      Map.ofEntries(
          Map.entry(Literals.INCLUDE, Kind.FILE),
          Map.entry(Literals.THREAD_DEFINITION, Kind.GLOBAL),
          Map.entry(Literals.PROCEDURE_DEFINITION, Kind.PROCEDURE),
          Map.entry(Literals.OBJECT_DEFINITION, Kind.SORT),
          Map.entry(Literals.OPERATION_DEFINITION, Kind.PROCEDURE),
          Map.entry(Literals.TYPE_DEFINITION, Kind.SORT),
          Map.entry(Literals.CONSTANT, Kind.CONSTANT),
          Map.entry(Literals.NET_RULE, Kind.RULE),
          Map.entry(Literals.REACTION, Kind.RULE),
          Map.entry(Literals.LABEL, Kind.LABEL),
          Map.entry(Literals.ITEM, Kind.ITEM),
          Map.entry(Literals.ABBREVIATION_DEFINITION, Kind.OPERATOR),
          Map.entry(Literals.PROPERTY_DEFINITION, Kind.PROPERTY),
          Map.entry(Literals.PROOF_RULE, Kind.RULE),
          Map.entry(Literals.AXIOM_USE, Kind.RULE),
          Map.entry(Literals.DIAGRAM, Kind.DIAGRAM),
          Map.entry(Literals.NODE, Kind.NODE),
          Map.entry(Literals.BOX, Kind.NODE),
          Map.entry(Literals.ACCEPTANCE, Kind.NODE));

  private Elements() {}

  /** What an element defines, if anything. */
  static Optional<Kind> kind(EObject element) {
    if (element instanceof Declaration variable) {
      return Optional.of(
          variable.eContainer() instanceof TypeDefinition
              ? Kind.FIELD
              : kind(
                  variable.isGhost(),
                  variable.eContainer() instanceof Document
                      || variable.eContainer() instanceof ObjectDefinition));
    }
    if (element instanceof InvariantDefinition claim) {
      return Optional.of(
          claim.isAxiom() ? Kind.AXIOM : claim.isReachable() ? Kind.PROPERTY : Kind.INVARIANT);
    }
    return Optional.ofNullable(KINDS.get(element.eClass()));
  }

  static Kind kind(Definition<?> definition, RunIndex index) {
    if (definition.value() instanceof VariableSymbol symbol) {
      return RecordType.isStore(symbol.variable())
          ? Kind.FIELD
          : kind(symbol.ghost(), symbol.variable().kind() == Variable.Kind.GLOBAL);
    }
    return index.element(definition).flatMap(Elements::kind).orElse(Kind.CONSTANT);
  }

  private static Kind kind(boolean ghost, boolean global) {
    return ghost ? Kind.GHOST_VARIABLE : global ? Kind.GLOBAL : Kind.LOCAL;
  }

  /** The sort of a variable, or the parameters of a procedure or a claim, or nothing. */
  static String detail(EObject element) {
    if (element instanceof Declaration variable) {
      return Spans.of(variable.getSort()).text();
    }
    if (element instanceof ProcedureDefinition procedure) {
      return signature(procedure.getParameters(), procedure.getResult());
    }
    if (element instanceof OperationDefinition operation) {
      return signature(operation.getParameters(), operation.getResult());
    }
    if (element instanceof ObjectDefinition) {
      return "";
    }
    if (element instanceof TypeDefinition type) {
      return type.getMeaning() != null
          ? Spans.of(type.getMeaning()).text()
          : type.isRecord() ? "record" : "";
    }
    if (element instanceof ThreadDefinition thread) {
      return " runs " + Spans.of(thread.getEntry()).text();
    }
    return variables(element).isEmpty() ? "" : list(variables(element));
  }

  static List<Declaration> variables(EObject claim) {
    return EcoreUtil2.typeSelect(claim.eContents(), Declaration.class);
  }

  /** The operands of an expression, in the order of the text. */
  static List<Expression> operands(EObject expression) {
    return EcoreUtil2.typeSelect(expression.eContents(), Expression.class).stream()
        .sorted(
            Comparator.comparingInt(
                each -> NodeModelUtils.findActualNodeFor(each).getTotalOffset()))
        .toList();
  }

  private static String signature(List<Declaration> parameters, EObject resultOrNull) {
    return list(parameters) + (resultOrNull == null ? "" : ": " + Spans.of(resultOrNull).text());
  }

  private static String list(List<Declaration> parameters) {
    return parameters.stream()
        .map(parameter -> parameter.getName() + ": " + Spans.of(parameter.getSort()).text())
        .collect(Collectors.joining(", ", "(", ")"));
  }

  static boolean isInGhostCode(EObject element) {
    return Stream.iterate(element, Objects::nonNull, EObject::eContainer)
        .anyMatch(
            outer ->
                isGhostCode(outer) || outer instanceof Declaration variable && variable.isGhost());
  }

  static boolean isGhostCode(EObject element) {
    return element instanceof Body && element.eContainingFeature().getName().equals("ghost");
  }

  /** Whether an element is part of a claim or a query, and not of the program. */
  static boolean isInClaim(EObject element) {
    EObject part = Word.partOf(element);
    return !(part instanceof Expression || part instanceof ObjectDefinition)
        && part.eClass().getEStructuralFeature("variables") != null;
  }
}
