package myriad.engine.inference;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import myriad.engine.invariance.Mappings;
import myriad.engine.result.Condition;
import myriad.engine.result.Property;
import myriad.engine.result.Status;
import myriad.engine.search.FiniteInstance;
import myriad.engine.system.Action;
import myriad.engine.system.Span;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Task;
import myriad.logic.Op;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/** A property, as the facts that it states and the checks that steps must pass for it. */
record InferenceGoal(Property property, List<Fact> facts, List<Obligation> checks) {
  /** A conjunct about three threads of a long program would come to millions of facts. */
  private static final int MOST_FACTS = 50_000;

  /** The goal of a property, unless it relates too many threads and locations. */
  static Optional<InferenceGoal> of(Property property, Task task) {
    return facts(property, task, clause -> true)
        .map(facts -> new InferenceGoal(property, facts, checks(property, task)));
  }

  /** The goal restricted to the verification conditions that induction failed or left undecided. */
  InferenceGoal gaps(List<Condition> conditions, Task task) {
    Set<Obligation> open = new LinkedHashSet<>();
    for (Condition condition : conditions) {
      if (condition.status() == Status.FAILED || condition.status() == Status.UNKNOWN) {
        Stream<Obligation> ofClause =
            facts(property, task, condition.claimSpan()::equals).orElseThrow().stream()
                .flatMap(fact -> Obligation.of(fact, task).stream());
        Stream.concat(checks.stream(), ofClause)
            .filter(obligation -> obligation.statement() == condition.statement())
            .forEach(open::add);
      }
    }
    return new InferenceGoal(property, List.of(), List.copyOf(open));
  }

  private static Optional<List<Fact>> facts(Property property, Task task, Predicate<Span> picked) {
    List<Fact> facts = new ArrayList<>();
    boolean fits =
        task.invariants().stream()
            .filter(invariant -> Property.of(invariant).equals(property))
            .flatMap(invariant -> invariant.clauses().stream())
            .filter(clause -> picked.test(clause.span()))
            .flatMap(clause -> Terms.conjuncts(clause.formula()).stream())
            .allMatch(conjunct -> add(conjunct, task, facts));
    return fits ? Optional.of(facts) : Optional.empty();
  }

  private static List<Obligation> checks(Property property, Task task) {
    List<Obligation> checks = new ArrayList<>();
    FiniteInstance subject =
        new FiniteInstance(task.system(), List.of(), task.threads(), task.threads().least());
    for (int index = 0; index < task.system().steps().size(); index++) {
      Step step = task.system().steps().get(index);
      for (int action = 0; action < step.actions().size(); action++) {
        if (step.actions().get(action) instanceof Action.Check check
            && subject.propertyOf(check).equals(Optional.of(property))) {
          checks.addAll(Obligation.ofCheck(index, action, task));
        }
      }
    }
    return checks;
  }

  /** Adds a fact for each way in which the conjunct's threads coincide, and for each location. */
  private static boolean add(Term conjunct, Task task, List<Fact> facts) {
    List<Variable> threads = Terms.threadParameters(conjunct);
    if (threads.size() > Roles.ALL.size()) {
      return false;
    }
    for (List<Integer> mapping : Mappings.of(threads.size(), false, task.threads())) {
      Map<Variable, Term> roles = new HashMap<>();
      for (int place = 0; place < mapping.size(); place++) {
        roles.put(threads.get(place), Roles.term(mapping.get(place) - 1));
      }
      Term formula = CandidateFormulas.simplified(Terms.substitute(conjunct, roles));
      place(formula, List.of(), Set.copyOf(mapping).size(), task.system(), facts);
    }
    return facts.size() < MOST_FACTS;
  }

  private static void place(
      Term formula, List<Integer> placed, int roles, TransitionSystem system, List<Fact> facts) {
    if (Terms.is(formula, Op.TRUE) || facts.size() >= MOST_FACTS) {
      return;
    }
    if (placed.size() == roles) {
      Terms.conjuncts(formula).forEach(each -> facts.add(new Fact(placed, new Body(each))));
      return;
    }
    for (int location = 1; location <= system.stopLocation(); location++) {
      List<Integer> more = new ArrayList<>(placed);
      more.add(location);
      place(CandidateFormulas.at(formula, placed.size(), location), more, roles, system, facts);
    }
  }
}
