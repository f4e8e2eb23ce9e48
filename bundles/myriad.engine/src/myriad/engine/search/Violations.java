package myriad.engine.search;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.engine.execution.Interpreter;
import myriad.engine.execution.Outcome;
import myriad.engine.result.Counts;
import myriad.engine.result.Failure;
import myriad.engine.result.Property;
import myriad.engine.result.Trace;
import myriad.engine.search.FiniteInstance.Claim;
import myriad.engine.search.Schedule.Attempt;
import myriad.engine.system.Action;
import myriad.engine.system.Fault;
import myriad.engine.system.Span;
import myriad.engine.system.Step;
import myriad.logic.Evaluator;
import myriad.logic.State;
import myriad.logic.Value;
import myriad.logic.Variable;

/** The shortest known counterexample to each property. None is kept before it has been replayed. */
final class Violations {
  /** A run as the interpreter took it, and the check that ended it, if one did. */
  private record Replay(Trace trace, Optional<Action.Check> falseCheck) {}

  private final FiniteInstance instance;
  private final Map<Property, Failure> found = new LinkedHashMap<>();

  Violations(FiniteInstance instance) {
    this.instance = instance;
  }

  Map<Property, Failure> found() {
    return found;
  }

  /** The same violation, for when there may be a shorter one. */
  static Failure inDoubt(Failure failure) {
    return new Failure(
        failure.statement(),
        failure.statementSpan(),
        failure.claimSpan(),
        failure.message() + " (a shorter run may exist)",
        true,
        failure.trace(),
        failure.witness());
  }

  void learnFrom(Violations other) {
    other.found.forEach(
        (property, failure) -> {
          if (wouldBeShortest(failure.trace().moves().size(), property)) {
            found.put(property, failure);
          }
        });
  }

  /** Whether the initial values are right, so that a run goes on from its start. */
  boolean checkStart(Schedule run) {
    Optional<Span> wrong = instance.wrongValueIn(run.start());
    if (wrong.isPresent() && wouldBeShortest(0, instance.noFault())) {
      String message = Fault.atTheStart(wrong.get());
      found.put(instance.noFault(), failure(message, wrong.get(), replay(run).trace(), Map.of()));
    }
    return wrong.isEmpty();
  }

  void checkClaims(Schedule run, State end) {
    checkClaims(run, end, instance.claims());
  }

  void checkClaims(Schedule run, State end, List<Claim> claims) {
    for (Claim claim : claims) {
      if (wouldBeShortest(run.length(), claim.property())) {
        claim.instances().falsifying(end).ifPresent(witness -> noteFalseClaim(run, claim, witness));
      }
    }
  }

  /** Replaces the known counterexample to a property. */
  void replace(Property property, Schedule run) {
    Failure failure = Replays.violations(instance, run.start(), run.attempts()).get(property);
    confirm(failure != null);
    found.put(property, failure);
  }

  void noteFault(Schedule run, Action.Check check) {
    Optional<Property> property = instance.propertyOf(check);
    if (property.isEmpty() || !wouldBeShortest(run.length(), property.get())) {
      return;
    }
    Replay replay = replay(run);
    confirm(replay.falseCheck().equals(Optional.of(check)));
    String culprit = check.fault() == Fault.ASSERTION ? "" : "`" + check.span().text() + "` ";
    String message =
        "in step %s of a run%s, %s%s"
            .formatted(run.length(), threadsAfter("by"), culprit, check.fault().description());
    found.put(property.get(), failure(message, check.span(), replay.trace(), Map.of()));
  }

  boolean wouldBeShortest(int length, Property property) {
    Failure known = found.isEmpty() ? null : found.get(property);
    return known == null || length < known.trace().moves().size();
  }

  private void noteFalseClaim(Schedule run, Claim claim, Map<Variable, Value> witness) {
    Replay replay = replay(run);
    Evaluator atEnd = new Evaluator(replay.trace().end(), witness);
    confirm(replay.falseCheck().isEmpty() && !atEnd.holds(claim.clause().formula()));
    String where =
        run.length() == 0
            ? "in an initial state" + threadsAfter("with")
            : "in a run of " + Counts.of(run.length(), "step") + threadsAfter("by");
    String message = claim.property().name() + " is violated " + where;
    found.put(claim.property(), failure(message, claim.clause().span(), replay.trace(), witness));
  }

  private String threadsAfter(String word) {
    return instance.system().isNet()
        ? ""
        : " " + word + " " + Counts.of(instance.threads(), "thread");
  }

  private Replay replay(Schedule run) {
    confirm(Interpreter.isInitial(instance.system(), run.start()));
    List<Trace.Move> moves = new ArrayList<>();
    Optional<Action.Check> falseCheck = Optional.empty();
    State state = run.start();
    for (Attempt attempt : run.attempts()) {
      Outcome outcome = attempt.in(state);
      confirm(falseCheck.isEmpty() && !(outcome instanceof Outcome.Disabled));
      if (outcome instanceof Outcome.Faulted faulted) {
        falseCheck = Optional.of(faulted.check());
      } else {
        state = ((Outcome.Moved) outcome).after();
      }
      moves.add(new Trace.Move(attempt.thread(), attempt.step(), attempt.choices(), state));
    }
    return new Replay(new Trace(run.start(), moves), falseCheck);
  }

  private Failure failure(String message, Span claim, Trace trace, Map<Variable, Value> witness) {
    List<Trace.Move> moves = trace.moves();
    if (moves.isEmpty()) {
      return new Failure(0, instance.system().span(), claim, message, true, trace, witness);
    }
    Step last = moves.get(moves.size() - 1).step();
    return new Failure(last.statement(), last.span(), claim, message, true, trace, witness);
  }

  private static void confirm(boolean agrees) {
    if (!agrees) {
      throw new IllegalStateException("a run that the search found does not replay");
    }
  }
}
