package myriad.lang.cub;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import myriad.engine.system.Span;
import myriad.lang.scope.Namespace;
import myriad.lang.source.InputError;
import myriad.lang.source.Reporter;
import myriad.lang.source.Wording;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Subrange;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/** The symbol table of a Cubicle model: its types, variables, constructors and predicates. */
final class CubSymbols {
  static final String PROC = "proc";
  static final String NO_REALS = "Myriad has no real numbers; use 'int' if the model allows that";

  /** A term, and the name of its type in the model. */
  record Typed(Term term, String type) {}

  /** What a capitalised name denotes. */
  sealed interface Symbol {}

  record Constructor(Typed value) implements Symbol {}

  /** An array is a local, and its second index is the key of a map. */
  record Storage(Variable variable, CubModel.Declaration declaration) implements Symbol {
    Typed at(List<Term> indices) {
      Term row = indices.isEmpty() ? Terms.own(variable) : new Term.Local(variable, indices.get(0));
      return new Typed(
          indices.size() < 2 ? row : Terms.apply(Op.SELECT, row, indices.get(1)),
          declaration.type().text());
    }
  }

  private final Namespace<Sort> types;
  private final Namespace<Symbol> symbols;
  private final Namespace<CubModel.Block> predicates;

  /**
   * Declares the names of a model.
   *
   * @param identified the sorts of those variables of type proc that hold no threads
   */
  CubSymbols(CubModel model, Map<String, Sort> identified, Reporter reporter) {
    types = new Namespace<>("type", reporter);
    symbols = new Namespace<>("name", reporter);
    predicates = new Namespace<>("predicate", reporter);
    Map.of("bool", Sort.BOOL, "int", Sort.INT, PROC, Sort.TID)
        .forEach((name, sort) -> types.define(name, model.start(), sort));
    symbols.define("True", model.start(), new Constructor(new Typed(Terms.TRUE, "bool")));
    symbols.define("False", model.start(), new Constructor(new Typed(Terms.FALSE, "bool")));
    model.types().forEach(this::define);
    model.declarations().forEach(it -> define(it, identified));
    model.predicates().forEach(it -> predicates.define(it.span().text(), it.span(), it));
  }

  private void define(CubModel.Type type) {
    String name = type.name().text();
    List<String> values = type.constructors().stream().map(Span::text).toList();
    types.define(
        name,
        type.name(),
        values.isEmpty() ? Sort.abstractSort(name) : Sort.of(Subrange.enumeration(name, values)));
    for (int i = 0; i < values.size(); i++) {
      symbols.define(
          values.get(i),
          type.constructors().get(i),
          new Constructor(new Typed(Terms.number(i), name)));
    }
  }

  private void define(CubModel.Declaration declaration, Map<String, Sort> identified) {
    Span type = declaration.type();
    String name = declaration.name().text();
    if (type.text().equals("real")) {
      throw new InputError(type, NO_REALS);
    } else if (declaration.dimensions() > 2) {
      throw new InputError(declaration.name(), "an array can have two indices at most");
    }
    Sort sort = identified.getOrDefault(name, types.resolve(type.text(), () -> type));
    Variable variable =
        declaration.dimensions() == 0
            ? Variable.global(name, sort)
            : Variable.local(
                CubReader.PROCESS,
                name,
                declaration.dimensions() == 1 ? sort : Sort.map(Sort.TID, sort));
    symbols.define(name, declaration.name(), new Storage(variable, declaration));
  }

  Symbol resolve(Span name) {
    return symbols.resolve(name.text(), () -> name);
  }

  /** The variable or array that a name with so many indices stands for. */
  Storage storage(Span name, int indices) {
    if (!(resolve(name) instanceof Storage storage)) {
      throw new InputError(
          name, Wording.quoted(name.text()) + " is a constructor, and no variable");
    } else if (storage.declaration().dimensions() != indices) {
      throw new InputError(
          name,
          Wording.quoted(name.text())
              + " takes "
              + List.of("no index", "one index", "two indices")
                  .get(storage.declaration().dimensions()));
    }
    return storage;
  }

  CubModel.Block predicate(Span name) {
    return predicates.resolve(name.text(), () -> name);
  }

  List<Variable> variables() {
    return symbols.values().stream()
        .flatMap(
            it -> it instanceof Storage storage ? Stream.of(storage.variable()) : Stream.empty())
        .toList();
  }
}
