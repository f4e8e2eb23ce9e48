package myriad.engine.display;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import myriad.engine.system.ProcedureRange;
import myriad.engine.system.TransitionSystem;
import myriad.logic.State;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * The call stack of a thread.
 *
 * @param procedures the one that it is in, then its callers; none once it has stopped
 * @param caller the number of the call to which it returns
 */
record CallStack(List<String> procedures, Optional<Integer> caller) {

  static CallStack of(TransitionSystem system, State state, Value.Tid thread) {
    List<String> procedures = new ArrayList<>();
    List<Integer> calls = new ArrayList<>();
    Optional<ProcedureRange> frame = system.procedureAt(state.location(thread));
    while (frame.isPresent()) {
      procedures.add(frame.get().name());
      Optional<Integer> call = callOf(frame.get(), state, thread);
      call.ifPresent(calls::add);
      frame = call.flatMap(statement -> system.procedureAt(statement));
    }
    return new CallStack(procedures, calls.stream().findFirst());
  }

  /** Whether the thread's own text calls this local by its plain name. */
  boolean isInnermost(Variable local) {
    return procedures.indexOf(local.procedure()) == 0;
  }

  private static Optional<Integer> callOf(ProcedureRange procedure, State state, Value.Tid thread) {
    Variable site = TransitionSystem.returnSite(procedure.name());
    Value chosen = state.local(site, thread);
    return procedure.calls().stream()
        .filter(call -> procedure.calls().size() == 1 || Value.Int.of(call).equals(chosen))
        .findFirst();
  }
}
