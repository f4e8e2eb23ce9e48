package myriad.soundness;

import java.util.List;
import myriad.engine.objects.Outcomes;
import myriad.engine.result.History;
import myriad.engine.task.Specification;
import myriad.logic.Universe;
import myriad.logic.Value;

/**
 * Decides whether a history is linearizable, by the definition: it tries every order of the calls.
 */
public record EveryOrder(Specification object, Universe universe) {
  public boolean explains(List<History.Call> calls) {
    return explains(calls, Outcomes.initial(object, universe));
  }

  private boolean explains(List<History.Call> left, List<Value> state) {
    int firstReturn =
        left.stream()
            .filter(History.Call::hasReturned)
            .mapToInt(History.Call::lastStep)
            .min()
            .orElse(-1);
    if (firstReturn < 0) {
      return true;
    }
    for (History.Call call : left) {
      if (call.firstStep() > firstReturn) {
        continue;
      }
      List<History.Call> rest = left.stream().filter(it -> it != call).toList();
      for (Outcomes.Outcome outcome :
          Outcomes.of(object, call.operation(), state, call.arguments(), universe)) {
        if ((!call.hasReturned() || outcome.result().equals(call.resultOrNull()))
            && explains(rest, outcome.state())) {
          return true;
        }
      }
    }
    return false;
  }
}
