package myriad.engine.task;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import myriad.engine.analysis.Footprint;
import myriad.engine.system.Action;
import myriad.engine.system.Clause;
import myriad.engine.system.Construct;
import myriad.engine.system.Processes;
import myriad.engine.system.Span;
import myriad.engine.system.Step;
import myriad.engine.system.ThreadSetup;
import myriad.engine.system.Topology;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/** The constructs that a task uses, each with the first place where it does. */
public final class Constructs {
  /** A construct, and where it is used. */
  public record Use(Construct construct, Span span) {}

  private final Map<Construct, Span> places = new LinkedHashMap<>();
  private final Topology declared;

  private Constructs(TransitionSystem system, List<Invariant> invariants) {
    ThreadSetup threadSetup = system.threadSetup();
    declared = threadSetup.topology();
    note(!threadSetup.named().isEmpty(), Construct.NAMED_THREADS, system.span());
    note(!threadSetup.letters().isEmpty(), Construct.START_PATTERN, system.span());
    note(declared == Topology.RING, Construct.RING, system.span());
    note(declared == Topology.TREE, Construct.TREE, system.span());
    system.steps().forEach(this::noteStep);
    for (Invariant invariant : invariants) {
      for (Clause clause : invariant.clauses()) {
        Terms.visit(clause.formula(), term -> noteFormula(term, clause.span()));
      }
    }
    for (Clause clause : system.initial()) {
      Terms.visit(clause.formula(), term -> noteBinder(term, clause.span()));
    }
    for (Term fact : system.wellFormed()) {
      Terms.visit(fact, term -> noteBinder(term, system.span()));
    }
    // A pattern is spelt out in terms of the order, but that leaves the steps symmetric.
    for (Clause clause : threadSetup.letters().isEmpty() ? system.initial() : List.<Clause>of()) {
      Terms.visit(
          clause.formula(),
          term -> note(Terms.ordersThreads(term), Construct.ORDER, clause.span()));
    }
  }

  public static Constructs of(Task task) {
    return of(task.system(), task.invariants());
  }

  public static Constructs of(TransitionSystem system, List<Invariant> invariants) {
    return new Constructs(system, invariants);
  }

  public boolean has(Construct construct) {
    return places.containsKey(construct);
  }

  /** The first use of a construct that a method does not handle. */
  public Optional<Use> firstBeyond(Set<Construct> handled) {
    return places.entrySet().stream()
        .filter(place -> !handled.contains(place.getKey()))
        .map(place -> new Use(place.getKey(), place.getValue()))
        .findFirst();
  }

  /** The topology of the system, or an array if only a claim reads the order. */
  public Topology topology() {
    return declared == Topology.MULTISET && has(Construct.ORDER) ? Topology.ARRAY : declared;
  }

  /** What the user wrote is noted before what it is made of. */
  private void noteStep(Step step) {
    Span span = step.span();
    note(step.target() == Processes.ABSENT, Construct.DELETION, span);
    for (Action action : step.actions()) {
      note(action instanceof Action.Broadcast, Construct.BROADCAST, span);
      note(action.written().contains(Variable.LOCATION), Construct.CREATION, span);
      note(action.written().contains(Processes.SCANNED), Construct.SCAN, span);
    }
    for (Action action : step.actions()) {
      note(
          action instanceof Action.Choose choose && choose.variable().sort() == Sort.TID,
          Construct.RENDEZVOUS,
          span);
      note(
          action instanceof Action.Broadcast
              || Footprint.writesOf(List.of(action)).shared().stream()
                  .anyMatch(it -> it.kind() == Variable.Kind.LOCAL),
          Construct.WRITES_OTHERS,
          span);
      for (Term term : action.terms()) {
        Terms.visit(term, part -> noteFormula(part, span));
        Terms.visit(term, part -> note(isOfAnother(part), Construct.READS_OTHERS, span));
      }
    }
  }

  private void noteFormula(Term term, Span span) {
    noteBinder(term, span);
    note(
        term instanceof Term.ForAll all && all.variable().sort() == Sort.TID,
        Construct.QUANTIFIER,
        span);
    note(Terms.ordersThreads(term), Construct.ORDER, span);
  }

  private void noteBinder(Term term, Span span) {
    note(term instanceof Term.Count, Construct.COUNT, span);
    note(
        term instanceof Term.ForAll all && all.variable().sort() != Sort.TID,
        Construct.DATA_QUANTIFIER,
        span);
  }

  private static boolean isOfAnother(Term term) {
    return (term instanceof Term.Local || term instanceof Term.At)
        && !term.operands().get(0).equals(Terms.ME);
  }

  private void note(boolean used, Construct construct, Span span) {
    if (used) {
      places.putIfAbsent(construct, span);
    }
  }
}
