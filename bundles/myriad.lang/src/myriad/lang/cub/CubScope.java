package myriad.lang.cub;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import myriad.engine.system.Span;
import myriad.lang.source.InputError;
import myriad.lang.source.Wording;
import myriad.logic.Term;

/**
 * The scope of the lower-case names in a Cubicle expression.
 *
 * @param parameters those of the transition or the block, which {@code forall_other} leaves out
 * @param before the offset before which a predicate must be defined, so that none is recursive
 */
record CubScope(Map<String, CubSymbols.Typed> names, List<Term> parameters, int before) {
  CubScope with(String name, CubSymbols.Typed value) {
    Map<String, CubSymbols.Typed> more = new HashMap<>(names);
    more.put(name, value);
    return new CubScope(more, parameters, before);
  }

  /** This scope, with a name for a process. */
  CubScope with(Span name, Term process) {
    return with(name.text(), new CubSymbols.Typed(process, CubSymbols.PROC));
  }

  /** This scope, with names for the parameters. */
  CubScope taking(List<Span> written, List<Term> processes) {
    CubScope scope = new CubScope(names, processes, before);
    for (int i = 0; i < written.size(); i++) {
      scope = scope.withNew(written.get(i), processes.get(i));
    }
    return scope;
  }

  CubScope withNew(Span name, Term process) {
    if (names.containsKey(name.text())) {
      throw new InputError(
          name, Wording.quoted(name.text()) + " already stands for a process; choose a new name");
    }
    return with(name, process);
  }

  /** The scope of a predicate's body, before it has its arguments. */
  CubScope inside(CubModel.Block predicate) {
    Map<String, CubSymbols.Typed> numbered = new HashMap<>(names);
    numbered.keySet().removeIf(it -> !it.startsWith("#"));
    return new CubScope(numbered, parameters, predicate.span().offset());
  }

  CubSymbols.Typed resolve(Span name) {
    if (!names.containsKey(name.text())) {
      throw new InputError(
          name,
          name.text().startsWith("#")
              ? "there is no process " + name.text() + "; 'number_procs' says how many there are"
              : Wording.unknown("process", name.text(), names.keySet()));
    }
    return names.get(name.text());
  }
}
