package myriad.lang.lowering;

import static myriad.lang.source.Wording.quoted;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import myriad.engine.task.Invariant;
import myriad.engine.task.Threads;
import myriad.lang.model.InvariantDefinition;
import myriad.lang.scope.FreeScope;
import myriad.lang.scope.Namespace;
import myriad.lang.source.Reporter;
import myriad.lang.source.Source;
import myriad.lang.source.Spans;

/** Lowers the axioms that a run uses: those of {@code .myr} files, and those that are cited. */
final class Axioms {
  private Axioms() {}

  static List<Invariant> lower(
      Namespace<InvariantDefinition> axioms,
      Set<String> cited,
      Set<String> invariants,
      Threads threads,
      Reporter reporter) {
    List<Invariant> lowered = new ArrayList<>();
    for (String name : axioms.names()) {
      InvariantDefinition axiom = axioms.find(name).orElseThrow();
      if (Source.isLeap(axiom) && !cited.contains(name)) {
        continue;
      }
      if (invariants.contains(name)) {
        reporter.error(Spans.name(axiom), quoted(name) + " is also the name of an invariant");
      }
      Expressions expressions = new Expressions(FreeScope.ofAxiom(axiom.getVariables(), reporter));
      lowered.add(
          new Invariant(
              name,
              Spans.name(axiom),
              Invariants.clauses(axiom, expressions, reporter),
              Invariant.Role.AXIOM,
              threads));
    }
    return lowered;
  }
}
