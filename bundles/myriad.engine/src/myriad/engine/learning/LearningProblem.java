package myriad.engine.learning;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Stream;
import myriad.engine.analysis.ControlGraph;
import myriad.engine.executor.Machine;
import myriad.engine.executor.Reductions;
import myriad.engine.result.Property;
import myriad.engine.system.Action;
import myriad.engine.system.Clause;
import myriad.engine.system.Ownership;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Invariant;
import myriad.engine.task.Specification;
import myriad.engine.task.Task;
import myriad.engine.task.Threads;
import myriad.logic.Domains;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Typing;
import myriad.logic.Variable;

/**
 * The input of the learner: an instrumented transition system, its goals and its known invariants.
 *
 * @param system with the ghost fields of {@code Ownership} and {@link Gaps}
 * @param goals the conjuncts that are to become inductive
 * @param facts those that may be assumed, because they are proved
 * @param isOpen whether a check of a step is still to be proved
 * @param object the ghost variables of the proof of linearizability
 * @param counts whether lemmas may count threads
 * @param hasSubstructures whether it is a protocol whose threads can be left out, by {@link
 *     Substructures}
 */
record LearningProblem(
    TransitionSystem system,
    Threads threads,
    ControlGraph flow,
    List<Term> goals,
    List<Term> facts,
    Predicate<Action.Check> isOpen,
    Set<Variable> object,
    boolean counts,
    boolean hasSubstructures) {

  static LearningProblem of(Task task, List<Property> open) {
    boolean hasSubstructures =
        Substructures.suffice(task.system())
            && !task.threads().isFixed()
            && task.invariants().stream()
                .flatMap(it -> it.clauses().stream())
                .noneMatch(it -> Terms.has(it.formula(), LearningProblem::rangesOverThreads));
    TransitionSystem system =
        Gaps.added(
            Ownership.added(hasSubstructures ? Substructures.of(task.system()) : task.system()));
    List<Term> goals = new ArrayList<>();
    List<Term> facts = new ArrayList<>();
    for (Invariant invariant : task.invariants()) {
      if (invariant.role() == Invariant.Role.GOAL && invariant.threads().covers(task.threads())) {
        invariant.clauses().stream()
            .flatMap(clause -> Terms.conjuncts(clause.formula()).stream())
            .map(Gaps::exact)
            .forEach(open.contains(Property.of(invariant)) ? goals::add : facts::add);
      }
    }
    Predicate<Action.Check> isOpen =
        check -> open.contains(Property.of(check, task.system().span(), task.threads()));
    Set<Variable> object = task.object().map(Specification::ghosts).orElse(Set.of());
    return new LearningProblem(
        system,
        task.threads(),
        new ControlGraph(system),
        goals,
        facts,
        isOpen,
        object,
        false,
        hasSubstructures);
  }

  /** The same problem, for lemmas that count threads or say that one exists. */
  LearningProblem counting() {
    return new LearningProblem(system, threads, flow, goals, facts, isOpen, object, true, false);
  }

  List<Term> claims() {
    return Stream.concat(goals.stream(), facts.stream()).toList();
  }

  /** The terms of the steps, but for those of broadcasts. */
  List<Term> stepTerms() {
    List<Term> terms = new ArrayList<>();
    for (Action action : Step.actionsOf(system.steps())) {
      if (!(action instanceof Action.Broadcast)) {
        terms.addAll(action.terms());
      }
    }
    return terms;
  }

  /** Whether threads are compared by order, which breaks their symmetry. */
  boolean ordersThreads() {
    return Stream.of(stepTerms(), system.wellFormed(), claims())
        .flatMap(List::stream)
        .anyMatch(it -> Terms.has(it, Terms::ordersThreads));
  }

  /**
   * Whether a step or a claim looks at threads that it does not name, so that none can be left out.
   */
  boolean needsAllThreads() {
    Predicate<Term> ranges = LearningProblem::rangesOverThreads;
    Predicate<Term> looksAround =
        it ->
            (it instanceof Term.Local || it instanceof Term.At)
                && !it.operands().get(0).equals(Terms.ME);
    return threads.isFixed()
        || counts
        || system.threadSetup().dynamic()
        || !hasSubstructures
            && (ordersThreads()
                || stepTerms().stream().anyMatch(it -> Terms.has(it, ranges.or(looksAround))))
        || claims().stream().anyMatch(it -> Terms.has(it, ranges));
  }

  private static boolean rangesOverThreads(Term term) {
    return term instanceof Term.Binder binder && binder.variable().sort() == Sort.TID
        || Terms.is(term, Op.SIZE);
  }

  /** Whether a step or a claim compares elements by their order, the two ends aside. */
  boolean ordersElements() {
    Predicate<Term> compares =
        it ->
            (Terms.is(it, Op.LESS) || Terms.is(it, Op.LESS_EQUAL))
                && it.operands().stream()
                    .allMatch(side -> side.sort() == Sort.ELEM && !Terms.variables(side).isEmpty());
    return Stream.concat(stepTerms().stream(), claims().stream())
        .anyMatch(it -> Terms.has(it, compares));
  }

  /** The integers that the steps and claims compute with. */
  SortedSet<BigInteger> numerals() {
    SortedSet<BigInteger> numerals = new TreeSet<>(List.of(BigInteger.ZERO));
    for (Term term : Stream.concat(stepTerms().stream(), claims().stream()).toList()) {
      Terms.visit(
          term,
          part -> {
            if (part.operands().stream()
                .noneMatch(it -> Terms.variableOf(it).filter(Domains::isControl).isPresent())) {
              part.operands().stream()
                  .filter(Term.Numeral.class::isInstance)
                  .forEach(it -> numerals.add(((Term.Numeral) it).value()));
            }
          });
    }
    return numerals;
  }

  /** What holds of every thread by construction, but for what a structure ensures anyway. */
  List<Term> wellFormed() {
    List<Term> all = new ArrayList<>(system.wellFormed());
    system.variables().forEach(variable -> all.remove(Typing.refersToRecords(Terms.own(variable))));
    return all;
  }

  /** All that holds of an initial state. */
  List<Term> initial() {
    return Stream.concat(wellFormed().stream(), system.initial().stream().map(Clause::formula))
        .toList();
  }

  /**
   * An executor without reductions: it keeps every variable, every interleaving and all garbage.
   */
  Machine machine(int count) {
    return new Machine(
        system, count, Reductions.onlyOf(Reductions.Addresses.KEPT, system), numerals());
  }

  boolean speaksOfChains() {
    return Stream.concat(claims().stream(), stepTerms().stream())
        .anyMatch(
            claim -> Terms.has(claim, it -> Terms.is(it, Op.CHAIN) || Terms.is(it, Op.ACYCLIC)));
  }
}
