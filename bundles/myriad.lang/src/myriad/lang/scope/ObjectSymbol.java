package myriad.lang.scope;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import myriad.lang.model.Declaration;
import myriad.lang.model.ObjectDefinition;
import myriad.lang.model.OperationDefinition;
import myriad.lang.model.SortName;
import myriad.lang.source.InputError;
import myriad.lang.source.Reporter;
import myriad.lang.source.Spans;
import myriad.logic.Sort;
import myriad.logic.Variable;

/**
 * An object and what it declares.
 *
 * @param variables globals, whose names start with the object's
 */
public record ObjectSymbol(
    ObjectDefinition definition,
    Namespace<VariableSymbol> variables,
    Namespace<Operation> operations) {
  /** The name of the variable for what an operation returns. */
  public static final String RESULT = "result";

  /**
   * An operation and what it declares.
   *
   * @param variables its parameters, its locals and its result
   */
  public record Operation(
      OperationDefinition definition,
      List<Variable> parameters,
      Namespace<VariableSymbol> variables,
      Optional<Variable> result) {}

  /** Collects the declarations, and reports those that are wrong. */
  static ObjectSymbol of(ObjectDefinition definition, Types types, Reporter reporter) {
    ObjectSymbol object =
        new ObjectSymbol(
            definition,
            new Namespace<>("variable", reporter),
            new Namespace<>("operation", reporter));
    for (Declaration declaration : definition.getVariables()) {
      reporter.attempt(
          () -> {
            VariableSymbol plain = declared(declaration, "", types);
            String name = definition.getName() + "::" + declaration.getName();
            VariableSymbol symbol =
                new VariableSymbol(
                    Variable.global(name, plain.variable().declared()), false, plain.span());
            return object.variables.define(declaration.getName(), symbol.span(), symbol);
          });
    }
    for (OperationDefinition operation : definition.getOperations()) {
      reporter.attempt(
          () ->
              object.operations.define(
                  operation.getName(),
                  Spans.name(operation),
                  object.declare(operation, types, reporter)));
    }
    return object;
  }

  private Operation declare(OperationDefinition operation, Types types, Reporter reporter) {
    String owner = definition.getName() + "::" + operation.getName();
    Namespace<VariableSymbol> own = new Namespace<>("variable", reporter);
    Optional<Variable> result =
        Optional.ofNullable(operation.getResult())
            .map(sort -> Variable.local(owner, RESULT, plain(sort, types)));
    result.ifPresent(
        it ->
            own.define(
                RESULT,
                Spans.of(operation.getResult()).saying(RESULT),
                new VariableSymbol(it, false, Spans.name(operation))));
    Function<Declaration, Variable> declaring =
        declaration -> {
          VariableSymbol symbol = declared(declaration, owner, types);
          return own.define(declaration.getName(), symbol.span(), symbol).variable();
        };
    List<Variable> parameters = operation.getParameters().stream().map(declaring).toList();
    operation.getLocals().forEach(declaring::apply);
    return new Operation(operation, parameters, own, result);
  }

  private static VariableSymbol declared(Declaration declaration, String owner, Types types) {
    plain(declaration.getSort(), types);
    if (declaration.isGhost() || declaration.getRelation() != null) {
      throw new InputError(declaration, "an object has neither ghosts nor constraints");
    }
    return VariableSymbol.declared(declaration, Variable.Kind.LOCAL, owner, types);
  }

  private static Sort plain(SortName written, Types types) {
    Sort sort = types.sort(written);
    if (sort.canHold(part -> part.isPointer() || part == Sort.TID)) {
      throw new InputError(
          written, "an object deals in plain values, and knows no records, cells or threads");
    }
    return sort;
  }

  public String name() {
    return definition.getName();
  }
}
