package myriad.engine.system;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * A program as a parametrized transition system, which is how every method reads it.
 *
 * @param span the start of the program
 * @param globals the heap, the declared globals, then those that keep {@linkplain RecordType
 *     records}
 * @param locals the location, then the parameters, locals and {@linkplain #returnSite return site}
 *     of each procedure, then those of {@link Processes} that it needs
 * @param initial the initial condition
 * @param initialChecks that the initial values are defined and in range. Where one is not, the run
 *     ends in a fault before its first step.
 * @param wellFormed formulas that hold of every thread {@link Variable#ME} in every state, by
 *     construction: that its location is a statement, for example
 * @param statements the text of each statement, from number 1
 */
public record TransitionSystem(
    Span span,
    List<Variable> globals,
    List<Variable> locals,
    List<Clause> initial,
    List<Clause> initialChecks,
    List<Term> wellFormed,
    List<Span> statements,
    List<Step> steps,
    List<ProcedureRange> procedures,
    Waits waits,
    ThreadSetup threadSetup)
    implements Serializable {

  /** A keyword, so that no declared local can have this name. */
  private static final String RETURN_SITE = "return";

  public TransitionSystem {
    globals = List.copyOf(globals);
    locals = List.copyOf(locals);
    initial = List.copyOf(initial);
    initialChecks = List.copyOf(initialChecks);
    wellFormed = List.copyOf(wellFormed);
    statements = List.copyOf(statements);
    steps = List.copyOf(steps);
    procedures = List.copyOf(procedures);
  }

  /** The local that holds the number of the call to which a procedure will return. */
  public static Variable returnSite(String procedure) {
    return Variable.local(procedure, RETURN_SITE, Sort.INT);
  }

  public static boolean isReturnSite(Variable variable) {
    return variable.name().equals(RETURN_SITE);
  }

  /** This system with another initial condition. */
  public TransitionSystem startingIn(List<Clause> condition) {
    return new TransitionSystem(
        span,
        globals,
        locals,
        condition,
        initialChecks,
        wellFormed,
        statements,
        steps,
        procedures,
        waits,
        threadSetup);
  }

  /** This system with every well-formed state as an initial one. */
  public TransitionSystem startingAnywhere() {
    return new TransitionSystem(
        span,
        globals,
        locals,
        List.of(),
        List.of(),
        wellFormed,
        statements,
        steps,
        procedures,
        waits,
        threadSetup);
  }

  /** This system with more variables, and with each step changed. */
  public TransitionSystem extended(List<Variable> more, UnaryOperator<Step> change) {
    return extended(more, List.of(), steps.stream().map(change).toList());
  }

  /** This system with more variables, more that is well formed about them, and other steps. */
  public TransitionSystem extended(List<Variable> more, List<Term> facts, List<Step> others) {
    return new TransitionSystem(
        span,
        Stream.concat(
                globals.stream(), more.stream().filter(it -> it.kind() == Variable.Kind.GLOBAL))
            .toList(),
        Stream.concat(locals.stream(), more.stream().filter(it -> it.kind() == Variable.Kind.LOCAL))
            .toList(),
        initial,
        initialChecks,
        Stream.concat(wellFormed.stream(), facts.stream()).toList(),
        statements,
        others,
        procedures,
        waits,
        threadSetup);
  }

  /**
   * This system with its initial condition sliced to the assumptions and the initial values on
   * which they depend.
   */
  public TransitionSystem onlyAssuming() {
    Map<Clause, Set<Variable>> leftOut = new IdentityHashMap<>();
    Set<Variable> read = new HashSet<>();
    for (Clause clause : initial) {
      Set<Variable> its = Terms.variables(clause.formula());
      its.removeAll(List.of(Variable.LOCATION, Processes.LETTER));
      if (clause.defines()) {
        leftOut.put(clause, its);
      } else {
        read.addAll(its);
      }
    }
    for (int before = -1; before != leftOut.size(); ) {
      before = leftOut.size();
      List<Set<Variable>> needed =
          leftOut.values().stream().filter(its -> !Collections.disjoint(its, read)).toList();
      leftOut.values().removeIf(its -> !Collections.disjoint(its, read));
      needed.forEach(read::addAll);
    }
    return startingIn(initial.stream().filter(clause -> !leftOut.containsKey(clause)).toList());
  }

  /** The types of the records that the globals keep. */
  public List<RecordType> records() {
    return RecordType.among(globals);
  }

  /**
   * Whether this is a Petri net: rules over counters, with no procedure and no thread to speak of.
   */
  public boolean isNet() {
    return procedures.isEmpty();
  }

  /** Whether each thread may need an element or an abstract value of its own. */
  public boolean hasIdentifiers() {
    return wellFormed.stream()
        .flatMap(it -> Terms.variables(it).stream())
        .anyMatch(
            it ->
                it.kind() == Variable.Kind.LOCAL
                    && (it.sort() == Sort.ELEM || it.sort().kind() == Sort.Kind.ABSTRACT));
  }

  /** Whether threads only ever run rules, so that no location tells their states apart. */
  public boolean isProtocol() {
    return !isNet() && steps.stream().allMatch(it -> it.statement() == 1 && it.target() == 1);
  }

  /** The location of a thread that has stopped, which is the greatest. */
  public int stopLocation() {
    return statements.size() + 1;
  }

  /** The globals, then the locals. */
  public List<Variable> variables() {
    List<Variable> variables = new ArrayList<>(globals);
    variables.addAll(locals);
    return variables;
  }

  /** The variables that some step can change, the location among them. */
  public Set<Variable> assigned() {
    Set<Variable> assigned = Step.writtenBy(steps);
    assigned.add(Variable.LOCATION);
    return assigned;
  }

  /**
   * The parts of the initial condition that read nothing that a step changes. So they hold of every
   * thread {@link Variable#ME} in every state of a run.
   */
  public List<Term> lasting() {
    Set<Variable> leftOut = assigned();
    // The formulas of a pattern lead from thread to thread without end, and no step reads them.
    leftOut.add(Processes.LETTER);
    List<Term> lasting = new ArrayList<>();
    for (Clause clause : initial) {
      Term formula = clause.formula();
      if (Terms.variables(formula).stream().noneMatch(leftOut::contains)) {
        lasting.add(Processes.ofMe(formula));
      }
    }
    return lasting;
  }

  /** The terms of the initial condition and of all steps. */
  public List<Term> terms() {
    List<Term> terms = new ArrayList<>();
    for (Clause clause : initial) {
      terms.add(clause.formula());
    }
    for (Step step : steps) {
      for (Action action : step.actions()) {
        terms.addAll(action.terms());
      }
    }
    return terms;
  }

  /** This system with more variables, the values with which they start, and other steps. */
  public TransitionSystem withGhosts(Map<Variable, Term> ghosts, List<Step> others) {
    List<Clause> clauses = new ArrayList<>(initial);
    ghosts.forEach(
        (ghost, value) -> {
          Term starts = Terms.equal(Terms.own(ghost), value);
          clauses.add(
              new Clause(
                  ghost.kind() == Variable.Kind.LOCAL
                      ? new Term.ForAll(Variable.ME, starts)
                      : starts,
                  span,
                  true));
        });
    return extended(List.copyOf(ghosts.keySet()), List.of(), others).startingIn(clauses);
  }

  /** The procedure that has a statement. */
  public Optional<ProcedureRange> procedureAt(int statement) {
    return procedures.stream().filter(it -> it.covers(statement)).findAny();
  }
}
