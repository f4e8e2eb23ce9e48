package myriad.engine.task;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import myriad.engine.system.Clause;
import myriad.engine.system.ThreadSetup;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * A task for a fixed number of threads, restated for any number. Every run of the first is a run of
 * the second, so what is proved of the second holds of the first.
 */
public final class Generalisation {
  private final Task task;
  private final TransitionSystem system;
  private final Set<Variable> names = new LinkedHashSet<>();

  private Generalisation(Task task) {
    this.task = task;
    this.system = task.system();
    system.threadSetup().named().forEach(thread -> names.add(thread.variable()));
  }

  /**
   * There is none for one thread, nor for named threads that start in different procedures or
   * implement an object.
   */
  public static Optional<Task> of(Task task) {
    if (!task.threads().isFixed() || task.threads().most() == 1) {
      return Optional.empty();
    } else if (task.system().threadSetup().named().isEmpty()) {
      return Optional.of(task.about(task.system(), Threads.ANY));
    }
    return task.system().threadSetup().starts().size() == 1 && task.object().isEmpty()
        ? Optional.of(new Generalisation(task).general())
        : Optional.empty();
  }

  private Task general() {
    TransitionSystem unnamed = withoutNames();
    List<Invariant> invariants = new ArrayList<>();
    for (Invariant each : task.invariants()) {
      List<Clause> clauses = each.clauses().stream().map(it -> ofAnyThreads(it, unnamed)).toList();
      invariants.add(new Invariant(each.name(), each.span(), clauses, each.role(), Threads.ANY));
    }
    return new Task(
        unnamed, invariants, task.temporal(), List.of(), null, Threads.ANY, task.plan());
  }

  /** Restates a clause about named threads for any distinct threads. */
  private Clause ofAnyThreads(Clause clause, TransitionSystem unnamed) {
    Map<Variable, Term> threads = new LinkedHashMap<>();
    List<Term> others = new ArrayList<>();
    Term distinct = Terms.TRUE;
    Set<Variable> read = Terms.variables(clause.formula());
    read.retainAll(names);
    read.stream().filter(unnamed.globals()::contains).map(Terms::own).forEach(others::add);
    read.removeAll(unnamed.globals());
    for (Variable name : read) {
      Term thread = Terms.own(Variable.logical(name.name(), Sort.TID));
      for (Term other : others) {
        distinct = Terms.and(distinct, Terms.notEqual(other, thread));
      }
      threads.put(name, thread);
      others.add(thread);
    }
    return new Clause(
        Terms.implies(distinct, Terms.substitute(clause.formula(), threads)), clause.span());
  }

  /**
   * All threads start as every named one does. Names that the program needs stay, as fixed threads.
   */
  private TransitionSystem withoutNames() {
    List<Clause> initial = commonToAll(system.initial());
    List<Clause> checks = new ArrayList<>();
    for (Clause check : system.initialChecks()) {
      checks.add(new Clause(ofAnyThread(check.formula()), check.span()));
    }
    Set<Variable> unused = new HashSet<>(names);
    Stream.of(initial, checks)
        .flatMap(List::stream)
        .forEach(clause -> unused.removeAll(Terms.variables(clause.formula())));
    unused.removeAll(usedByStepsAndProperties());
    List<Variable> globals = new ArrayList<>(system.globals());
    globals.removeAll(unused);
    ThreadSetup threadSetup = system.threadSetup();
    return new TransitionSystem(
        system.span(),
        globals,
        system.locals(),
        initial,
        checks,
        system.wellFormed().stream().filter(fact -> stays(fact, unused)).toList(),
        system.statements(),
        system.steps(),
        system.procedures(),
        system.waits(),
        new ThreadSetup(threadSetup.topology(), threadSetup.starts(), List.of(), List.of(), false));
  }

  /** Of what is known about names, only that they are different threads. */
  private boolean stays(Term fact, Set<Variable> unused) {
    Set<Variable> read = Terms.variables(fact);
    return Collections.disjoint(read, names)
        || Terms.is(fact, Op.NOT_EQUAL) && Collections.disjoint(read, unused);
  }

  /** The clauses that are about no one thread, and those that every named thread has. */
  private List<Clause> commonToAll(List<Clause> clauses) {
    Map<Term, Set<Variable>> owners = new HashMap<>();
    List<Clause> common = new ArrayList<>();
    for (Clause clause : clauses) {
      Optional<Variable> owner = ownerOf(clause.formula());
      Term general = ofAnyThread(clause.formula());
      Set<Variable> soFar = owners.computeIfAbsent(general, key -> new HashSet<>());
      if (owner.isEmpty() || soFar.add(owner.get()) && soFar.equals(names)) {
        common.add(new Clause(general, clause.span()));
      }
    }
    return common;
  }

  /** The name n in a formula "for all threads me: me = n implies …". */
  private Optional<Variable> ownerOf(Term formula) {
    if (formula instanceof Term.ForAll every
        && every.variable().equals(Variable.ME)
        && Terms.is(every.body(), Op.IMPLIES)) {
      Term premise = every.body().operands().get(0);
      return Terms.variables(premise).stream()
          .filter(it -> names.contains(it) && premise.equals(Terms.equal(Terms.ME, Terms.own(it))))
          .findAny();
    }
    return Optional.empty();
  }

  private Term ofAnyThread(Term formula) {
    return ownerOf(formula).isEmpty()
        ? formula
        : new Term.ForAll(Variable.ME, formula.operands().get(0).operands().get(1));
  }

  private Set<Variable> usedByStepsAndProperties() {
    Set<Variable> used = new HashSet<>();
    system.startingIn(List.of()).terms().forEach(term -> used.addAll(Terms.variables(term)));
    for (Task.Temporal property : task.temporal()) {
      property.terms().forEach(term -> used.addAll(Terms.variables(term)));
      for (Diagram.Edge edge : property.diagram().map(Diagram::edges).orElse(List.of())) {
        edge.labels().forEach(label -> used.add(label.thread()));
      }
    }
    return used;
  }
}
