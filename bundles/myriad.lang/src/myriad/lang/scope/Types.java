package myriad.lang.scope;

import static myriad.lang.source.Wording.quoted;

import java.math.BigInteger;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import myriad.engine.system.Span;
import myriad.lang.builtin.Sorts;
import myriad.lang.model.Constant;
import myriad.lang.model.Declaration;
import myriad.lang.model.ModelPackage.Literals;
import myriad.lang.model.Reference;
import myriad.lang.model.SortName;
import myriad.lang.model.TypeDefinition;
import myriad.lang.source.Definition;
import myriad.lang.source.InputError;
import myriad.lang.source.Reporter;
import myriad.lang.source.Spans;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.Subrange;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Typing;
import myriad.logic.Variable;
import org.eclipse.emf.ecore.EAttribute;

/** The types that the files of a run declare. */
public final class Types {
  private final Namespace<Sort> types;
  private final Map<Sort, Namespace<VariableSymbol>> fields = new LinkedHashMap<>();
  private final Reporter reporter;
  private boolean freeable;
  private final Namespace<Subrange> constants;

  Types(Reporter reporter) {
    this.reporter = reporter;
    types = new Namespace<>("type", reporter);
    constants = new Namespace<>("constant", reporter);
  }

  /**
   * Declares types, and reports those that are wrong. Only an alias has to come after the types
   * that it uses.
   *
   * @param frees whether the program frees records
   */
  void declare(List<TypeDefinition> definitions, boolean frees) {
    freeable = frees;
    Map<TypeDefinition, Sort> declared = new LinkedHashMap<>();
    definitions.stream()
        .sorted(Comparator.comparing(definition -> definition.getMeaning() != null))
        .forEach(
            definition ->
                reporter
                    .attempt(() -> declare(definition))
                    .ifPresent(sort -> declared.put(definition, sort)));
    declared.forEach(
        (definition, sort) ->
            definition
                .getFields()
                .forEach(field -> reporter.attempt(() -> declareField(sort, field))));
  }

  private Sort declare(TypeDefinition definition) {
    String name = definition.getName();
    if (Sorts.named(name).isPresent()) {
      throw new InputError(
          Spans.name(definition), quoted(name) + " is built in and cannot be declared");
    }
    Sort type = types.define(name, Spans.name(definition), meaning(definition));
    for (Constant constant : definition.getConstants()) {
      constants.define(
          constant.getName(),
          VariableSymbol.nameOf(constant, constant.getName()),
          type.range().orElseThrow());
    }
    if (definition.isRecord()) {
      fields.put(type, new Namespace<>("field", reporter));
    }
    return type;
  }

  private Sort meaning(TypeDefinition definition) {
    String name = definition.getName();
    if (!definition.getConstants().isEmpty()) {
      return Sort.of(
          Subrange.enumeration(
              name, definition.getConstants().stream().map(it -> it.getName()).toList()));
    } else if (definition.getLow() != null) {
      return Sort.of(bounded(definition));
    } else if (definition.getMeaning() != null) {
      return sort(definition.getMeaning());
    }
    return definition.isRecord() ? Sort.reference(name) : Sort.abstractSort(name);
  }

  private VariableSymbol declareField(Sort record, Declaration field) {
    Variable store =
        RecordType.store(record, field.getName(), new SortNames(types).part(field.getSort()));
    return fields
        .get(record)
        .define(
            field.getName(),
            Spans.name(field),
            new VariableSymbol(store, field.isGhost(), Spans.name(field)));
  }

  /** The sort that a name stands for, as {@code new} has it. */
  public Sort record(String name, Supplier<Span> use) {
    Sort sort = types.resolve(name, use);
    if (!sort.isReference()) {
      throw new InputError(use.get(), quoted(name) + " is no record type");
    }
    return sort;
  }

  /** The fields of a record type. The variable of each is the global map that stores it. */
  public Namespace<VariableSymbol> fields(Sort record) {
    return fields.get(record);
  }

  public RecordType recordType(Sort record) {
    return new RecordType(
        record,
        fields.get(record).values().stream().map(VariableSymbol::variable).toList(),
        freeable);
  }

  public List<RecordType> records() {
    return fields.keySet().stream().map(this::recordType).toList();
  }

  /** The range constraint on a variable of a claim or of a quantifier. */
  public Term range(Variable variable) {
    Term own = Terms.own(variable);
    return variable.sort().isReference()
        ? recordType(variable.sort()).exists(own)
        : Terms.and(Typing.inRange(own, variable.declared()), Typing.refersToRecords(own));
  }

  private static Subrange bounded(TypeDefinition definition) {
    int low = bound(definition, Literals.TYPE_DEFINITION__LOW);
    int high = bound(definition, Literals.TYPE_DEFINITION__HIGH);
    if (high < low) {
      throw new InputError(
          definition, "the type has no values, since " + high + " is less than " + low);
    }
    return new Subrange(definition.getName(), low, high, List.of());
  }

  private static int bound(TypeDefinition definition, EAttribute attribute) {
    Span span = Spans.of(definition, attribute);
    BigInteger value = new BigInteger(span.text().replace(" ", ""));
    if (value.bitLength() >= Integer.SIZE) {
      throw new InputError(span, "a bound must fit in 32 bits; use 'int' for larger numbers");
    }
    return value.intValue();
  }

  /** The enumeration that has a constant of this name. */
  public Optional<Subrange> ofConstant(String name) {
    return constants.find(name);
  }

  /** The value of a constant, if a name is one. */
  public Optional<Term> constant(Reference name) {
    if (constants.find(name.getName()).isEmpty()) {
      return Optional.empty();
    }
    Subrange type = constants.resolve(name.getName(), () -> Spans.name(name));
    return Optional.of(Terms.number(type.names().indexOf(name.getName())));
  }

  public Collection<Definition<Subrange>> constants() {
    return constants.definitions();
  }

  public Set<String> constantNames() {
    return constants.names();
  }

  /** Resolves a sort expression to its declared, unerased sort. */
  public Sort sort(SortName written) {
    return new SortNames(types).whole(written);
  }
}
