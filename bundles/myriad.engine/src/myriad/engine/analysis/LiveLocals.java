package myriad.engine.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import myriad.engine.system.Action;
import myriad.engine.system.ProcedureRange;
import myriad.engine.system.Processes;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * Live-variable analysis: the locals that a later step or a claim can still read. It is sensitive
 * to the call site, or else a local of one caller would stay live in all the others.
 */
public final class LiveLocals {
  private final TransitionSystem system;
  private final List<List<ControlPoint>> positions = new ArrayList<>();
  private final Map<ControlPoint, Set<Variable>> live = new HashMap<>();
  private final List<List<Variable>> byLocation = new ArrayList<>();
  private final List<Map<Value, List<Variable>>> byLocationAndCall = new ArrayList<>();

  public LiveLocals(TransitionSystem system, List<Term> claims) {
    this.system = system;
    for (int location = 0; location <= system.stopLocation(); location++) {
      positions.add(positionsAt(location));
    }
    noteReads(claims);
    spread();
    for (List<ControlPoint> here : positions) {
      Map<Value, List<Variable>> byCall = new HashMap<>();
      for (ControlPoint position : here) {
        position
            .call()
            .ifPresent(it -> byCall.put(Value.Int.of(it.number()), listed(List.of(position))));
      }
      byLocation.add(listed(here));
      byLocationAndCall.add(byCall);
    }
  }

  /** The live locals at a location, over all callers. The location is not among them. */
  public List<Variable> at(int location) {
    return byLocation.get(location);
  }

  /**
   * The live locals of a thread in a state. A return site that decides which they are comes first.
   */
  public List<Variable> of(Value.Tid thread, State state) {
    int location = state.location(thread);
    List<Variable> all = at(location);
    Map<Value, List<Variable>> byCall = byLocationAndCall.get(location);
    return byCall.isEmpty() ? all : byCall.getOrDefault(state.local(all.get(0), thread), all);
  }

  /** For a thread that a step chooses, the locals that the step writes before it may read them. */
  public static Set<Variable> writtenFirst(Step step, Term thread) {
    Set<Variable> read = new HashSet<>();
    Set<Variable> written = new HashSet<>();
    boolean chosen = false;
    for (Action action : step.actions()) {
      chosen |= action instanceof Action.Choose it && Terms.own(it.variable()).equals(thread);
      if (chosen) {
        read.addAll(Footprint.readsOf(List.of(action)).shared());
      }
      if (chosen
          && action instanceof Action.Assign assign
          && assign.target().operands().equals(List.of(thread))
          && !read.contains(assign.variable())) {
        written.add(assign.variable());
      }
    }
    return written;
  }

  /**
   * The transfer function: the variables that are live before a step, given those live after it.
   */
  static Set<Variable> before(Step step, Set<Variable> after) {
    Set<Variable> live = new HashSet<>(after);
    for (int place = step.actions().size() - 1; place >= 0; place--) {
      Action action = step.actions().get(place);
      if (action instanceof Action.Assign assign
          && assign.target().equals(Terms.own(assign.variable()))) {
        live.remove(assign.variable());
      }
      action.terms().forEach(term -> live.addAll(Terms.variables(term)));
    }
    return live;
  }

  private List<ControlPoint> positionsAt(int location) {
    for (ProcedureRange procedure : system.procedures()) {
      Variable site = TransitionSystem.returnSite(procedure.name());
      if (procedure.covers(location) && system.locals().contains(site)) {
        return procedure.calls().stream()
            .map(call -> new ControlPoint(location, Optional.of(new ControlPoint.Call(site, call))))
            .toList();
      }
    }
    return List.of(new ControlPoint(location, Optional.empty()));
  }

  private void noteReads(List<Term> claims) {
    Set<Variable> shared = Footprint.readsOf(Step.actionsOf(system.steps())).shared();
    for (ControlPoint position : positions.stream().flatMap(List::stream).toList()) {
      Set<Variable> read = new HashSet<>(shared);
      position.call().ifPresent(call -> read.add(call.site()));
      for (Term claim : claims) {
        read.addAll(LocalReads.ofThreadAt(claim, position));
      }
      live.put(position, read);
    }
  }

  private void spread() {
    Set<Variable> ofAbsent = live.get(positions.get(Processes.ABSENT).get(0));
    boolean grown = true;
    while (grown) {
      grown = false;
      for (int index = system.steps().size() - 1; index >= 0; index--) {
        Step step = system.steps().get(index);
        for (ControlPoint from : positions.get(step.statement())) {
          for (ControlPoint to : successors(from, step)) {
            grown |= live.get(from).addAll(before(step, live.get(to)));
          }
        }
      }
      // A new thread may start with what a deleted one has left.
      for (int start : system.threadSetup().starts()) {
        grown |= ofAbsent.addAll(liveAt(positions.get(start)));
      }
    }
  }

  private List<ControlPoint> successors(ControlPoint from, Step step) {
    for (Action action : step.actions()) {
      if (action instanceof Action.Require
          && LocalReads.isFalse(action.terms().get(0), Terms.ME, from)) {
        return List.of();
      }
    }
    List<ControlPoint> targets = positions.get(step.target());
    List<ControlPoint> known =
        targets.stream()
            .filter(
                to ->
                    to.call().filter(it -> it.number() == step.statement()).isPresent()
                        || to.call().equals(from.call()))
            .toList();
    return known.isEmpty() ? targets : known;
  }

  private Set<Variable> liveAt(List<ControlPoint> some) {
    Set<Variable> all = new HashSet<>();
    some.forEach(position -> all.addAll(live.get(position)));
    all.remove(Variable.LOCATION);
    return all;
  }

  private List<Variable> listed(List<ControlPoint> ofOneLocation) {
    Optional<Variable> site = ofOneLocation.get(0).call().map(ControlPoint.Call::site);
    return system.locals().stream()
        .filter(liveAt(ofOneLocation)::contains)
        .sorted(Comparator.comparing(local -> !site.equals(Optional.of(local))))
        .toList();
  }
}
