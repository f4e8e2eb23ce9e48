package myriad.engine.search;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.engine.execution.Interpreter;
import myriad.engine.execution.Outcome;
import myriad.engine.result.Failure;
import myriad.engine.result.Property;
import myriad.engine.result.Trace;
import myriad.engine.search.Run.Attempt;
import myriad.engine.search.Subject.Claim;
import myriad.engine.system.Action;
import myriad.engine.system.Fault;
import myriad.engine.system.Span;
import myriad.engine.system.Step;
import myriad.logic.Evaluator;
import myriad.logic.State;
import myriad.logic.Value;
import myriad.logic.Variable;

/** The first violation of each property. None is kept before it has been replayed. */
final class Violations {
  /** A run as the interpreter took it, and the check that ended it, if one did. */
  private record Replay(Trace trace, Optional<Action.Check> falseCheck) {}

  private final Subject subject;
  private final List<Claim> open;
  private final Map<Property, Failure> found = new LinkedHashMap<>();
  private int refutingLength = Integer.MAX_VALUE;

  Violations(Subject subject) {
    this.subject = subject;
    open = new ArrayList<>(subject.claims());
  }

  static String counted(int count, String noun) {
    return count + " " + noun + (count == 1 ? "" : "s");
  }

  Map<Property, Failure> found() {
    return found;
  }

  int refutingLength() {
    return refutingLength;
  }

  void checkClaims(Run run, State end) {
    for (Claim claim : List.copyOf(open)) {
      Optional<Map<Variable, Value>> witness = claim.instances().falsifying(end);
      if (witness.isPresent() && !found.containsKey(claim.property())) {
        noteFalseClaim(run, claim, witness.get());
        open.removeIf(other -> other.property().equals(claim.property()));
      }
    }
  }

  void noteFault(Run run, Action.Check check) {
    Optional<Property> property = subject.propertyOf(check);
    if (property.isEmpty() || found.containsKey(property.get())) {
      return;
    }
    Replay replay = replay(run);
    confirm(replay.falseCheck().equals(Optional.of(check)));
    String culprit = check.fault() == Fault.ASSERTION ? "" : "'" + check.span().text() + "' ";
    String what = culprit + check.fault().description();
    keep(property.get(), failure(what, check.span(), replay.trace(), Map.of()));
  }

  private void noteFalseClaim(Run run, Claim claim, Map<Variable, Value> witness) {
    Replay replay = replay(run);
    Evaluator atEnd = new Evaluator(replay.trace().end(), witness);
    confirm(replay.falseCheck().isEmpty() && !atEnd.holds(claim.clause().formula()));
    String what = claim.property().name() + " is violated";
    keep(claim.property(), failure(what, claim.clause().span(), replay.trace(), witness));
  }

  private void keep(Property property, Failure failure) {
    found.put(property, failure);
    if (property.counts()) {
      refutingLength = Math.min(refutingLength, failure.trace().moves().size());
    }
  }

  private Replay replay(Run run) {
    confirm(Interpreter.isInitial(subject.system(), run.start()));
    List<Trace.Move> moves = new ArrayList<>();
    Optional<Action.Check> falseCheck = Optional.empty();
    State state = run.start();
    for (Attempt attempt : run.attempts()) {
      Outcome outcome = Interpreter.run(state, attempt.step(), attempt.thread(), attempt.choices());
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

  private Failure failure(String what, Span claim, Trace trace, Map<Variable, Value> witness) {
    String threads = counted(subject.threads(), "thread");
    List<Trace.Move> moves = trace.moves();
    if (moves.isEmpty()) {
      String message = what + " in an initial state with " + threads;
      return new Failure(0, subject.system().span(), claim, message, true, trace, witness);
    }
    Step last = moves.get(moves.size() - 1).step();
    String message = what + " in a run of " + counted(moves.size(), "step") + " by " + threads;
    return new Failure(last.statement(), last.span(), claim, message, true, trace, witness);
  }

  private static void confirm(boolean agrees) {
    if (!agrees) {
      throw new IllegalStateException("a run that the search found does not replay");
    }
  }
}
