package myriad.lang.ide.edit;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.lang.builtin.Fields;
import myriad.lang.builtin.Form;
import myriad.lang.builtin.Generator;
import myriad.lang.builtin.Operators;
import myriad.lang.ide.analysis.RunIndex;
import myriad.lang.model.Access;
import myriad.lang.model.Binary;
import myriad.lang.model.Declaration;
import myriad.lang.model.Expression;
import myriad.lang.model.Parentheses;
import myriad.lang.model.Reference;
import myriad.lang.model.Update;
import myriad.lang.scope.Abbreviation;
import myriad.lang.scope.ProcedureSymbol;
import myriad.lang.scope.Symbol;
import myriad.lang.source.Definition;
import myriad.lang.source.Spans;
import myriad.logic.Sort;
import myriad.logic.Subrange;
import myriad.logic.Variable;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;

/** Works out which sorts would fit in the place of an expression. */
final class Expectations {
  private Expectations() {}

  /** The names of the sorts, or of the enumeration. There are none if nothing around it tells. */
  static List<String> of(Expression expression, RunIndex index) {
    return enumeration(expression, index)
        .map(List::of)
        .orElseGet(() -> sorts(expression, index).stream().map(Sort::keyword).toList());
  }

  /** The name of the enumeration or the sort of a variable or a constant. */
  static Optional<String> type(Definition<?> definition) {
    if (definition.value() instanceof Abbreviation abbreviation) {
      return abbreviation
          .enumeration()
          .map(Subrange::name)
          .or(() -> Optional.of(abbreviation.body().sort().keyword()));
    }
    return enumeration(definition)
        .or(
            () ->
                definition.value() instanceof Symbol symbol
                    ? Optional.of(symbol.variable().sort().keyword())
                    : Optional.empty());
  }

  /** A value of an enumeration is only ever assigned to, or compared with, another. */
  private static Optional<String> enumeration(Expression expression, RunIndex index) {
    EObject outer = expression.eContainer();
    Stream<? extends EObject> peers =
        outer instanceof Declaration
            ? Stream.of(outer)
            : outer instanceof Update || outer instanceof Binary
                ? EcoreUtil2.typeSelect(outer.eContents(), Reference.class).stream()
                : Stream.empty();
    return peers
        .filter(peer -> peer != expression)
        .flatMap(peer -> index.mention(Spans.name(peer)).stream())
        .flatMap(mention -> enumeration(mention.definition()).stream())
        .findFirst();
  }

  private static Optional<String> enumeration(Definition<?> definition) {
    Optional<Subrange> range =
        definition.value() instanceof Symbol symbol
            ? symbol.variable().range()
            : definition.value() instanceof Subrange type ? Optional.of(type) : Optional.empty();
    return range.filter(Subrange::isEnumeration).map(Subrange::name);
  }

  private static Set<Sort> sorts(Expression expression, RunIndex index) {
    return index
        .requiredSort(expression)
        .map(Set::of)
        .orElseGet(() -> fromOuter(expression, index));
  }

  /** The sort of the record whose field is selected. */
  static Optional<Sort> record(Access access, RunIndex index) {
    return index
        .sort(access.getBase())
        .map(sort -> access.isPointer() && sort == Sort.ADDR ? Sort.CELL : sort);
  }

  private static Set<Sort> fromOuter(Expression expression, RunIndex index) {
    EObject outer = expression.eContainer();
    if (outer instanceof Parentheses group && group.getMembers().size() == 1) {
      return sorts(group, index);
    }
    if (outer instanceof Binary binary) {
      return operand(Operators.named(binary.getOperator()), expression, index);
    }
    if (outer instanceof Reference applied) {
      return operand(Operators.named(applied.getName()), expression, index);
    }
    if (outer instanceof Access access) {
      return access.isPointer() && expression == access.getBase()
          ? Set.of(Sort.ADDR)
          : operand(Fields.named(access.getName()), expression, index);
    }
    if (outer instanceof Update update && expression == update.getTarget()) {
      return assigned(update, index).map(Set::of).orElse(Set.of());
    }
    if (outer instanceof Declaration variable && expression == variable.getInitialiser()) {
      return index.mention(Spans.name(variable)).map(it -> it.definition().value()).orElse(null)
              instanceof Symbol symbol
          ? Set.of(symbol.variable().sort())
          : Set.of();
    }
    return Set.of();
  }

  /** The sorts that an operand has in the forms that fit the other operands. */
  private static Set<Sort> operand(List<Form> forms, Expression operand, RunIndex index) {
    List<Expression> operands = Elements.operands(operand.eContainer());
    int place = operands.indexOf(operand);
    Set<Sort> sorts = new LinkedHashSet<>();
    for (Form form : forms) {
      if (form.operands().size() >= operands.size()
          && IntStream.range(0, operands.size())
              .filter(i -> i != place)
              .allMatch(
                  i ->
                      index
                          .sort(operands.get(i))
                          .map(form.operands().get(i)::equals)
                          .orElse(true))) {
        sorts.add(form.operands().get(place));
      }
    }
    return sorts;
  }

  private static Optional<Sort> assigned(Update update, RunIndex index) {
    if (update.getValue() instanceof Reference call && call.isApplied()) {
      return index.sort(call).or(() -> Generator.named(call.getName()).map(Generator::result));
    }
    if (update.getInvocation() != null
        && index
                .mention(Spans.name(update.getInvocation()))
                .map(found -> found.definition().value())
                .orElse(null)
            instanceof ProcedureSymbol callee) {
      return callee.result().map(Variable::sort);
    }
    return Optional.ofNullable(update.getValue()).flatMap(index::sort);
  }
}
