package myriad.engine.traces.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import myriad.engine.result.Property;
import myriad.engine.search.FiniteInstance;
import myriad.engine.symbolic.SymbolicStep;
import myriad.engine.system.Action;
import myriad.engine.system.Clause;
import myriad.engine.system.Step;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;
import myriad.smt.encoding.SymbolicState;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;

/** The initial condition and the safety conditions that a trace certificate must establish. */
final class Obligations {
  private final FiniteInstance subject;
  private final Set<Property> properties;
  private final ThreadSet threadSet;
  private final SymbolicState any;
  private final Exprs exprs;
  private final Visibility visibility;

  /** The logical variables that keep one value through a run. */
  private final Set<Variable> rigid;

  private final Map<LocationVector, List<Expr>> invariants = new HashMap<>();
  private final Map<List<Integer>, List<Expr>> checks = new HashMap<>();

  Obligations(
      FiniteInstance subject, Set<Property> properties, ThreadSet threadSet, SymbolicState any) {
    this.subject = subject;
    this.properties = properties;
    this.threadSet = threadSet;
    this.any = any;
    this.exprs = any.vocabulary().exprs();
    this.visibility = new Visibility(subject);
    this.rigid = new HashSet<>();
    subject.claims().forEach(claim -> rigid.addAll(Terms.variables(claim.clause().formula())));
    rigid.removeIf(variable -> variable.sort() == Sort.TID);
    rigid.addAll(threadSet.names());
  }

  /** Whether a formula reads no variable that a step binds, and so means the same everywhere. */
  boolean isAboutState(Term fact) {
    return rigid.containsAll(Terms.parameters(fact));
  }

  Expr initialCondition() {
    List<Term> formulas = new ArrayList<>(subject.system().wellFormed());
    subject.system().initial().forEach(clause -> formulas.add(clause.formula()));
    return exprs.and(instances(formulas, any));
  }

  /** That each thread is at its initial location, and that the initial values are defined. */
  Expr ofStart() {
    List<Term> defined = subject.system().initialChecks().stream().map(Clause::formula).toList();
    List<Expr> goals = instances(defined, any);
    for (int thread : threadSet.threads()) {
      int start = threadSet.start().of(thread);
      goals.add(any.holds(new Term.At(threadSet.term(thread), start, start)));
    }
    return exprs.and(goals);
  }

  /** That the invariants hold at some locations, and that no next step fails a check. */
  List<Expr> at(LocationVector locations) {
    List<Expr> goals =
        new ArrayList<>(
            invariants.computeIfAbsent(visibility.representative(locations), this::invariants));
    for (int thread = 1; thread <= locations.threads(); thread++) {
      goals.addAll(
          checks.computeIfAbsent(
              List.of(thread, locations.of(thread)), place -> checks(place.get(0), place.get(1))));
    }
    return goals;
  }

  private List<Expr> invariants(LocationVector locations) {
    SymbolicState state = any;
    for (int thread : threadSet.threads()) {
      Term location = new Term.Local(Variable.LOCATION, threadSet.term(thread));
      state = state.assign(location, Terms.number(locations.of(thread)));
    }
    return instances(subject.claims().stream().map(c -> c.clause().formula()).toList(), state);
  }

  private List<Expr> checks(int thread, int statement) {
    List<Expr> goals = new ArrayList<>();
    SymbolicState before = any.bind(Variable.ME, any.vocabulary().thread(thread));
    for (Step step : subject.stepsAt(statement)) {
      List<Expr> conditions = SymbolicStep.from(subject.system(), step, before).conditions();
      for (int i = 0; i < conditions.size(); i++) {
        if (step.actions().get(i) instanceof Action.Check check
            && subject.propertyOf(check).filter(properties::contains).isPresent()) {
          goals.add(exprs.implies(exprs.and(conditions.subList(0, i)), conditions.get(i)));
        }
      }
    }
    return goals;
  }

  /** The formulas for all choices of their threads, except where they are plainly true. */
  private List<Expr> instances(List<Term> formulas, SymbolicState state) {
    List<Expr> instances = new ArrayList<>();
    for (Term formula : formulas) {
      Term open = formula instanceof Term.ForAll every ? every.body() : formula;
      for (Map<Variable, Integer> instance : threadSet.instances(open)) {
        SymbolicState bound = state;
        for (Map.Entry<Variable, Integer> thread : instance.entrySet()) {
          bound = bound.bind(thread.getKey(), any.vocabulary().thread(thread.getValue()));
        }
        instances.add(bound.holds(open));
      }
    }
    instances.removeIf(Expr::isTrue);
    return instances;
  }
}
