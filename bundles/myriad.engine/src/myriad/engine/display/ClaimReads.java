package myriad.engine.display;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import myriad.engine.result.Failure;
import myriad.engine.result.Trace;
import myriad.engine.system.Action;
import myriad.engine.system.Clause;
import myriad.engine.task.Task;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Value;
import myriad.logic.Variable;

/** What the claim of a failure reads that would otherwise be out of view: locals and records. */
final class ClaimReads {
  private record Copy(Variable local, Value thread) {}

  private final Set<Copy> ofOneThread = new HashSet<>();
  private final Set<Variable> ofAnyThread = new HashSet<>();
  private final Set<Sort> quantified = new HashSet<>();
  private final Map<Variable, Value> namedThreads;

  ClaimReads(Task task, Failure failure) {
    namedThreads = new HashMap<>(failure.trace().start().globals());
    namedThreads.keySet().removeIf(global -> !task.system().threadSetup().isName(global));
    List<Clause> clauses = new ArrayList<>(task.system().initialChecks());
    task.invariants().forEach(invariant -> clauses.addAll(invariant.clauses()));
    task.targets().forEach(denial -> clauses.addAll(denial.clauses()));
    for (Clause clause : clauses) {
      if (clause.span().equals(failure.claimSpan())) {
        add(List.of(clause.formula()), failure.witness());
      }
    }
    for (Task.Temporal temporal : task.temporal()) {
      if (failure.flaw().isPresent() || temporal.formulaSpan().equals(failure.claimSpan())) {
        add(temporal.terms(), failure.witness());
      }
    }
    addFault(failure.trace());
  }

  boolean contains(Variable local, Value thread) {
    return ofAnyThread.contains(local) || ofOneThread.contains(new Copy(local, thread));
  }

  /** Whether it speaks of all records of a type, even those to which nothing leads. */
  boolean rangesOver(RecordType type) {
    return quantified.contains(type.sort());
  }

  /** The whole step counts, since a check may read what the actions before it have computed. */
  private void addFault(Trace trace) {
    List<Trace.Move> moves = trace.moves();
    if (moves.isEmpty()) {
      return;
    }
    Trace.Move last = moves.get(moves.size() - 1);
    State before = moves.size() == 1 ? trace.start() : moves.get(moves.size() - 2).after();
    // A step that faults leaves the state as it was.
    if (last.after().equals(before)) {
      Map<Variable, Value> bindings = new HashMap<>(last.choices());
      bindings.put(Variable.ME, last.thread());
      for (Action action : last.step().actions()) {
        add(action.terms(), bindings);
      }
    }
  }

  private void add(List<Term> terms, Map<Variable, Value> bindings) {
    Map<Variable, Value> fixed = new HashMap<>(namedThreads);
    fixed.putAll(bindings);
    terms.forEach(term -> Terms.visit(term, part -> note(part, fixed)));
  }

  /** A local whose thread the bindings do not fix may be that of any thread. */
  private void note(Term term, Map<Variable, Value> bindings) {
    if (term instanceof Term.ForAll all
        && all.variable().sort().isReference()
        && Terms.variables(all.body()).contains(RecordType.all(all.variable().sort()))) {
      quantified.add(all.variable().sort());
    }
    if (!(term instanceof Term.Local local) || local.variable().equals(Variable.LOCATION)) {
      return;
    }
    if (local.thread() instanceof Term.Named index && bindings.containsKey(index.variable())) {
      ofOneThread.add(new Copy(local.variable(), bindings.get(index.variable())));
    } else {
      ofAnyThread.add(local.variable());
    }
  }
}
