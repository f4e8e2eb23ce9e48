package myriad.lang.scope;

import static myriad.lang.source.Wording.quoted;

import myriad.engine.system.Span;
import myriad.lang.builtin.Constants;
import myriad.lang.model.Declaration;
import myriad.lang.source.InputError;
import myriad.lang.source.Source;
import myriad.lang.source.Spans;
import myriad.logic.Sort;
import myriad.logic.Variable;
import org.eclipse.emf.ecore.EObject;

/**
 * A variable and how it was declared.
 *
 * @param span its name in the declaration, or its first use if it has none
 */
public record VariableSymbol(Variable variable, boolean ghost, Span span) {

  /** What a declaration declares. If that is wrong, it throws an {@link InputError}. */
  public static VariableSymbol declared(
      Declaration declaration, Variable.Kind kind, String procedure, Types types) {
    String name = declaration.getName();
    Variable variable = new Variable(kind, procedure, name, types.sort(declaration.getSort()));
    Span span = Spans.name(declaration);
    refuseConstant(name, span, types);
    // Only with this name is `p = q -> name` valid as a field access and as an implication.
    if (variable.sort() == Sort.BOOL && name.equals("next") && !Source.isLeap(declaration)) {
      throw new InputError(span, "a bool cannot be named 'next': '-> next' would read a field");
    }
    return new VariableSymbol(variable, declaration.isGhost(), span);
  }

  /** A thread that needs no declaration, such as the parameter of a box. */
  static VariableSymbol thread(String name, Span span, Types types) {
    refuseConstant(name, span, types);
    return new VariableSymbol(Variable.logical(name, Sort.TID), false, span);
  }

  /** The span of a name that is being declared, which must not be built in. */
  static Span nameOf(EObject declaration, String name) {
    Span span = Spans.name(declaration);
    refuseBuiltIn(name, span);
    return span;
  }

  private static void refuseConstant(String name, Span span, Types types) {
    refuseBuiltIn(name, span);
    if (types.ofConstant(name).isPresent()) {
      throw new InputError(
          span,
          quoted(name)
              + " is already a constant of "
              + quoted(types.ofConstant(name).get().name()));
    }
  }

  private static void refuseBuiltIn(String name, Span span) {
    if (Constants.named(name).isPresent()) {
      throw new InputError(span, quoted(name) + " is built in and cannot be declared");
    }
  }
}
