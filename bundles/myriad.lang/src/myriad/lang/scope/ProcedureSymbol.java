package myriad.lang.scope;

import java.util.List;
import java.util.Optional;
import myriad.lang.model.ProcedureDefinition;
import myriad.logic.Sort;
import myriad.logic.Variable;

/**
 * A procedure and what it declares.
 *
 * @param variables its parameters and locals
 */
public record ProcedureSymbol(
    ProcedureDefinition definition,
    List<Variable> parameters,
    Namespace<Symbol> variables,
    Optional<Sort> result) {

  public String name() {
    return definition.getName();
  }
}
