package myriad.engine.invariance;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import myriad.engine.analysis.Footprint;
import myriad.engine.invariance.Claim.Conjunct;
import myriad.engine.system.Action;
import myriad.engine.system.Clause;
import myriad.engine.system.Span;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Invariant;
import myriad.engine.task.Plan;
import myriad.engine.task.Task;
import myriad.logic.Instances;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/** All claims of a task. A set of them is a set of their numbers. */
final class Claims {
  private final TransitionSystem system;
  private final List<Claim> claims = new ArrayList<>();
  private final Set<Variable> globalThreads = new LinkedHashSet<>();
  private final Map<String, BitSet> byInvariant = new HashMap<>();
  private final Map<Span, BitSet> byClause = new HashMap<>();
  private final List<Term> wellFormed;
  private final List<Term> lasting;
  private final List<Transition> transitions = new ArrayList<>();

  Claims(Task task) {
    this(task, List.of());
  }

  Claims(Task task, List<Triple> triples) {
    this.system = task.system();
    Set<Variable> read = new HashSet<>();
    for (Invariant invariant : task.invariants()) {
      for (Clause clause : invariant.clauses()) {
        Terms.visit(clause.formula(), this::noteGlobalThread);
        read.addAll(Terms.variables(clause.formula()));
        for (Term conjunct : Terms.conjuncts(clause.formula())) {
          add(invariant, clause, conjunct);
        }
      }
    }
    for (Triple triple : triples) {
      claims.add(new Claim.OfTriple(claims.size(), triple));
      triple.terms().forEach(term -> read.addAll(Terms.variables(term)));
    }
    this.wellFormed = system.wellFormed().stream().filter(fact -> matters(fact, read)).toList();
    this.lasting = system.lasting();
    for (Clause check : system.initialChecks()) {
      claims.add(new Claim.Defined(claims.size(), check.span(), check.formula()));
    }
    transitions.add(new Transition.Start(system.span()));
    for (Step step : system.steps()) {
      transitions.add(new Transition.Move(step));
      for (int i = 0; i < step.actions().size(); i++) {
        if (step.actions().get(i) instanceof Action.Check) {
          claims.add(new Claim.Passes(claims.size(), step, i));
        }
      }
    }
  }

  TransitionSystem system() {
    return system;
  }

  /** The globals whose locals or location some invariant reads. */
  Set<Variable> globalThreads() {
    return globalThreads;
  }

  /** What holds of every thread by construction, as far as a proof can need it. */
  List<Term> wellFormed() {
    return wellFormed;
  }

  /** The parts of the initial condition that no step can change. */
  List<Term> lasting() {
    return lasting;
  }

  /** What needs no proof before a transition. At the start an axiom must do without the program. */
  List<Term> factsBefore(Transition transition) {
    List<Term> facts = new ArrayList<>(wellFormed);
    facts.addAll(transition instanceof Transition.Start ? List.of() : lasting);
    return facts;
  }

  /**
   * Each return tests its own return site, so the range of one matters only if a claim reads it.
   */
  private static boolean matters(Term fact, Set<Variable> read) {
    return Terms.variables(fact).stream()
        .noneMatch(each -> TransitionSystem.isReturnSite(each) && !read.contains(each));
  }

  /** The start, then every step. */
  List<Transition> transitions() {
    return transitions;
  }

  /** For each transition, those of some claims that have a verification condition there. */
  List<Round.Work> work(BitSet numbers) {
    BitSet atStart = new BitSet();
    Map<Transition, BitSet> ofOneState = new LinkedHashMap<>();
    BitSet ofAllSteps = new BitSet();
    Map<Step, BitSet> checks = new IdentityHashMap<>();
    for (Claim claim : in(numbers)) {
      if (claim instanceof Claim.Passes passes) {
        checks.computeIfAbsent(passes.step(), step -> new BitSet()).set(claim.number());
      } else if (claim instanceof Claim.OfTriple of) {
        Triple.Over over = of.triple().over();
        Transition still =
            over == Triple.Over.START
                ? new Transition.Start(claim.span())
                : new Transition.Idle(claim.span());
        (over == Triple.Over.STEPS
                ? ofAllSteps
                : ofOneState.computeIfAbsent(still, key -> new BitSet()))
            .set(claim.number());
      } else {
        atStart.set(claim.number());
        ofAllSteps.set(claim.number(), claim instanceof Conjunct);
      }
    }
    List<Round.Work> work = new ArrayList<>();
    ofOneState.forEach((transition, some) -> work.add(new Round.Work(transition, some)));
    for (Transition transition : transitions) {
      BitSet here = atStart;
      if (transition instanceof Transition.Move move) {
        here = checks.getOrDefault(move.step(), new BitSet());
        here.or(ofAllSteps);
      }
      work.add(new Round.Work(transition, here));
    }

    return work;
  }

  int size() {
    return claims.size();
  }

  /** The conjuncts of an invariant. */
  BitSet of(String invariant) {
    return (BitSet) byInvariant.getOrDefault(invariant, new BitSet()).clone();
  }

  BitSet of(Plan.Support support) {
    BitSet conjuncts = new BitSet();
    for (Span clause : support.clauses()) {
      conjuncts.or(byClause.getOrDefault(clause, new BitSet()));
    }
    return conjuncts;
  }

  BitSet conjuncts() {
    return where(Conjunct.class::isInstance);
  }

  BitSet axioms() {
    return where(Claim::isAxiom);
  }

  Claim get(int number) {
    return claims.get(number);
  }

  BitSet where(Predicate<Claim> test) {
    BitSet numbers = new BitSet();
    for (Claim claim : claims) {
      numbers.set(claim.number(), test.test(claim));
    }
    return numbers;
  }

  List<Claim> in(BitSet numbers) {
    List<Claim> chosen = new ArrayList<>();
    for (int i = numbers.nextSetBit(0); i >= 0; i = numbers.nextSetBit(i + 1)) {
      chosen.add(claims.get(i));
    }
    return chosen;
  }

  List<Conjunct> conjunctsIn(BitSet numbers) {
    List<Conjunct> conjuncts = new ArrayList<>();
    for (Claim claim : in(numbers)) {
      if (claim instanceof Conjunct conjunct) {
        conjuncts.add(conjunct);
      }
    }
    return conjuncts;
  }

  private void add(Invariant invariant, Clause clause, Term formula) {
    List<Variable> threads = new ArrayList<>();
    List<Variable> data = new ArrayList<>();
    for (Variable variable : Terms.parameters(formula)) {
      (variable.sort() == Sort.TID ? threads : data).add(variable);
    }
    byInvariant.computeIfAbsent(invariant.name(), key -> new BitSet()).set(claims.size());
    byClause.computeIfAbsent(clause.span(), key -> new BitSet()).set(claims.size());
    claims.add(
        new Conjunct(
            claims.size(),
            invariant,
            clause.span(),
            formula,
            threads,
            data,
            Footprint.readsOf(formula),
            new Instances(formula)));
  }

  private void noteGlobalThread(Term term) {
    if ((term instanceof Term.Local || term instanceof Term.At)
        && term.operands().get(0) instanceof Term.Named index
        && index.variable().kind() == Variable.Kind.GLOBAL) {
      globalThreads.add(index.variable());
    }
  }
}
