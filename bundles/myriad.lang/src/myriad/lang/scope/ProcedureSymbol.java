package myriad.lang.scope;

import java.util.List;
import java.util.Optional;
import myriad.lang.model.ProcedureDefinition;
import myriad.logic.Variable;

/**
 * A procedure and what it declares.
 *
 * @param variables its parameters and locals
 * @param result a variable that stands for the sort or type of what it returns
 */
public record ProcedureSymbol(
    ProcedureDefinition definition,
    List<Variable> parameters,
    Namespace<VariableSymbol> variables,
    Optional<Variable> result) {

  public String name() {
    return definition.getName();
  }
}
