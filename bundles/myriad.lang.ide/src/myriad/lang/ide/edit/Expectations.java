package myriad.lang.ide.edit;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import myriad.lang.builtin.Fields;
import myriad.lang.builtin.Form;
import myriad.lang.builtin.Generator;
import myriad.lang.builtin.OperatorTable;
import myriad.lang.builtin.Primitive;
import myriad.lang.ide.analysis.PrimitiveUses;
import myriad.lang.ide.analysis.RunIndex;
import myriad.lang.model.Access;
import myriad.lang.model.Binary;
import myriad.lang.model.Braces;
import myriad.lang.model.Brackets;
import myriad.lang.model.Declaration;
import myriad.lang.model.Expression;
import myriad.lang.model.FieldValue;
import myriad.lang.model.New;
import myriad.lang.model.Parentheses;
import myriad.lang.model.Reference;
import myriad.lang.model.Update;
import myriad.lang.scope.Abbreviation;
import myriad.lang.scope.ProcedureSymbol;
import myriad.lang.scope.VariableSymbol;
import myriad.lang.source.Definition;
import myriad.lang.source.Spans;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.Subrange;
import myriad.logic.Variable;
import org.eclipse.emf.ecore.EObject;

/** Infers the sorts that the context of an expression expects. */
final class Expectations {
  /** If more sorts than this would fit, a use says nothing about the sort. */
  private static final int MOST_SORTS = 4;

  private Expectations() {}

  /** The names of the expected sorts, or none if the context does not constrain them. */
  static List<String> of(Expression expression, RunIndex index) {
    return sorts(expression, index).stream().map(Expectations::name).distinct().toList();
  }

  /** As {@link #of}, but one at least, and few enough to choose from. */
  static List<String> few(Expression expression, RunIndex index, Sort otherwise) {
    List<String> sorts = of(expression, index);
    return sorts.isEmpty() || sorts.size() > MOST_SORTS ? List.of(otherwise.keyword()) : sorts;
  }

  /** A bounded integer fits wherever an integer does, but a value of an enumeration does not. */
  static String name(Sort declared) {
    return declared.range().filter(range -> !range.isEnumeration()).isPresent()
        ? Sort.INT.keyword()
        : declared.keyword();
  }

  /** The name of the sort of a variable, a field or a constant. */
  static Optional<String> type(Definition<?> definition) {
    return declared(definition).map(Expectations::name);
  }

  private static Optional<Sort> declared(Definition<?> definition) {
    if (definition.value() instanceof Abbreviation abbreviation) {
      return Optional.of(
          abbreviation.enumeration().map(Sort::of).orElse(abbreviation.body().sort()));
    } else if (definition.value() instanceof VariableSymbol symbol) {
      Sort sort = symbol.variable().declared();
      return Optional.of(RecordType.isStore(symbol.variable()) ? sort.element() : sort);
    }
    return definition.value() instanceof Subrange type
        ? Optional.of(Sort.of(type))
        : Optional.empty();
  }

  private static Optional<Sort> declared(EObject named, RunIndex index) {
    return index.mention(Spans.name(named)).flatMap(mention -> declared(mention.definition()));
  }

  /** The term of a constant is a plain number, which has lost its enumeration. */
  static Optional<Sort> sort(Expression expression, RunIndex index) {
    return (expression instanceof Reference ? declared(expression, index) : Optional.<Sort>empty())
        .or(() -> index.sort(expression));
  }

  /**
   * The sort of what an expression is assigned to or compared with, which is more precise than its
   * erased sort.
   */
  private static Optional<Sort> ofPeer(Expression expression, RunIndex index) {
    EObject outer = expression.eContainer();
    if (outer instanceof FieldValue || outer instanceof Declaration it && it.getBound() == null) {
      return declared(outer, index);
    }
    boolean alike =
        outer instanceof Update || outer instanceof Binary it && !it.getOperator().equals("in");
    return (alike ? Elements.operands(outer) : List.<Expression>of())
        .stream()
            .filter(peer -> peer != expression)
            .flatMap(peer -> sort(peer, index).stream())
            .filter(sort -> outer instanceof Update || !Sort.OF_LEAP.contains(sort))
            .findFirst();
  }

  private static Set<Sort> sorts(Expression expression, RunIndex index) {
    return ofPeer(expression, index)
        .or(() -> index.requiredSort(expression))
        .or(() -> inCollection(expression, index))
        .map(Set::of)
        .orElseGet(() -> fromOuter(expression, index));
  }

  /** The sort of a member from that of its set or sequence, and the other way round. */
  private static Optional<Sort> inCollection(Expression expression, RunIndex index) {
    EObject outer = expression.eContainer();
    if (outer instanceof Binary test && test.getOperator().equals("in")) {
      return expression == test.getLeft()
          ? index.sort(test.getRight()).flatMap(Expectations::member)
          : sort(test.getLeft(), index).filter(Sort::isFlat).map(Sort::set);
    }
    return outer instanceof Braces || outer instanceof Brackets
        ? sorts((Expression) outer, index).stream()
            .flatMap(sort -> member(sort).stream())
            .findFirst()
        : Optional.empty();
  }

  private static Optional<Sort> member(Sort sort) {
    return sort.kind() == Sort.Kind.SET || sort.kind() == Sort.Kind.SEQUENCE
        ? Optional.of(sort.element())
        : Optional.empty();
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
      return operand(OperatorTable.named(binary.getOperator()), expression, index);
    }
    if (outer instanceof Reference applied) {
      return PrimitiveUses.applied(applied, index)
          .map(word -> operandOf(word, applied, expression, index))
          .orElseGet(() -> operand(OperatorTable.named(applied.getName()), expression, index));
    }
    if (outer instanceof Access access) {
      return access.isPointer() && expression == access.getBase()
          ? Set.of(Sort.ADDR)
          : holder(access, expression, index);
    }
    if (outer instanceof Update update && expression == update.getTarget()) {
      return assigned(update, index).map(Set::of).orElse(Set.of());
    }
    return Set.of();
  }

  /** The record types that have a field come before LEAP's sorts that have it. */
  private static Set<Sort> holder(Access access, Expression operand, RunIndex index) {
    Set<Sort> records = records(index);
    records.removeIf(
        sort -> index.fields(sort).stream().noneMatch(it -> it.name().equals(access.getName())));
    return records.isEmpty() ? operand(Fields.named(access.getName()), operand, index) : records;
  }

  private static Set<Sort> records(RunIndex index) {
    return index.types().stream()
        .map(type -> (Sort) type.value())
        .filter(Sort::isReference)
        .collect(Collectors.toCollection(LinkedHashSet::new));
  }

  private static Set<Sort> operandOf(
      Primitive word, Reference call, Expression operand, RunIndex index) {
    boolean isFirst = operand == call.getArguments().get(0);
    return switch (word) {
      case LOCK, UNLOCK -> Set.of(Sort.LOCK);
      case WAIT, NOTIFY, NOTIFY_ALL -> Set.of(isFirst ? Sort.CONDITION : Sort.LOCK);
      case FREE, FREED, PRIVATE_TO, CHAIN, ACYCLIC -> records(index);
      case FETCH_ADD -> Set.of(Sort.INT);
      case CAS, SWAP ->
          call.getArguments().stream()
              .filter(other -> other != operand)
              .flatMap(other -> sort(other, index).stream())
              // The sort of null does not identify a record type.
              .min(Comparator.comparing(sort -> sort == Sort.ADDR))
              .map(Set::of)
              .orElse(Set.of());
      default -> Set.of();
    };
  }

  /** The sorts of an operand in the overloads that fit the other operands. */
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
                          .map(Sort::erased)
                          .map(form.operands().get(i)::equals)
                          .orElse(true))) {
        sorts.add(form.operands().get(place));
      }
    }
    return sorts;
  }

  private static Optional<Sort> assigned(Update update, RunIndex index) {
    if (update.getValue() instanceof New record) {
      return index.type(record.getName()).map(type -> (Sort) type.value());
    }
    if (update.getValue() instanceof Reference call && call.isApplied()) {
      Optional<Primitive> word = PrimitiveUses.applied(call, index);
      return word.equals(Optional.of(Primitive.SWAP))
          ? call.getArguments().stream().findFirst().flatMap(index::sort)
          : word.flatMap(it -> Builtins.usage(it).result())
              .or(() -> Generator.named(call.getName()).map(Generator::result));
    }
    if (update.getInvocation() != null
        && index
                .mention(Spans.name(update.getInvocation()))
                .map(found -> found.definition().value())
                .orElse(null)
            instanceof ProcedureSymbol callee) {
      return callee.result().map(Variable::declared);
    }
    return Optional.empty();
  }
}
