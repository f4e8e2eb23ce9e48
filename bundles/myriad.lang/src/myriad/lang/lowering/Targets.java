package myriad.lang.lowering;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import myriad.engine.system.Clause;
import myriad.engine.task.Invariant;
import myriad.engine.task.Threads;
import myriad.lang.model.InvariantDefinition;
import myriad.lang.scope.ClaimScope;
import myriad.lang.scope.Namespace;
import myriad.lang.scope.Symbols;
import myriad.lang.scope.VariableSymbol;
import myriad.lang.source.Reporter;
import myriad.lang.source.Spans;
import myriad.lang.source.Wording;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/** Lowers each {@code reachable} claim to the invariant that negates it. */
record Targets(Symbols symbols, Threads threads, Reporter reporter) {
  /** Reports a claim whose name is already taken. */
  List<Invariant> lower(Namespace<InvariantDefinition> definitions, Set<String> taken) {
    List<Invariant> denials = new ArrayList<>();
    for (String name : definitions.names()) {
      InvariantDefinition claim = definitions.find(name).orElseThrow();
      if (taken.contains(name)) {
        reporter.error(
            Spans.name(claim), Wording.quoted(name) + " is also the name of another claim");
      }
      ClaimScope scope = new ClaimScope(symbols, claim.getVariables(), false, reporter);
      Expressions expressions = new Expressions(scope);
      Term[] parts =
          claim.getItems().stream()
              .flatMap(
                  item -> reporter.attempt(() -> expressions.formula(item.getFormula())).stream())
              .toArray(Term[]::new);
      scope
          .unindexed()
          .ifPresent(use -> reporter.error(Spans.of(use), "this needs a thread in parentheses"));
      List<Variable> variables =
          Stream.concat(
                  scope.variables().stream().map(VariableSymbol::variable),
                  Terms.variables(Terms.and(parts)).stream().filter(Variable.ME::equals))
              .toList();
      Clause never =
          new Clause(scope.restricted(Terms.not(Terms.and(parts)), variables), Spans.name(claim));
      denials.add(
          new Invariant(name, Spans.name(claim), List.of(never), Invariant.Role.GOAL, threads));
    }
    return denials;
  }
}
