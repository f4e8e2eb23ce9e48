package myriad.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import myriad.engine.display.Evidence;
import myriad.engine.display.ShownState;
import myriad.engine.display.StepView;
import myriad.engine.display.ValueText;
import myriad.engine.result.Failure;
import myriad.engine.result.History;
import myriad.engine.task.Task;

/** A failure as JSON: its model and, for a reachable violation, its trace. */
final class FailureJson {
  private FailureJson() {}

  static JsonObject of(Task task, Failure failure) {
    Evidence evidence = new Evidence(task, failure);
    List<StepView> steps = evidence.steps();
    JsonObject claim = new JsonObject();
    Json.addPlace(claim, failure.claimSpan());
    claim.addProperty("text", failure.claimSpan().text());
    JsonObject json = new JsonObject();
    json.addProperty("statement", failure.statement());
    Json.addPlace(json, failure.statementSpan());
    json.addProperty("message", failure.message());
    json.add("claim", claim);
    json.addProperty("reachable", failure.reachable());
    json.add("model", model(evidence, steps));
    if (failure.reachable()) {
      JsonObject trace = trace(evidence.start(), steps);
      failure.trace().loop().ifPresent(first -> trace.addProperty("loop", first));
      json.add("trace", trace);
    }
    failure
        .history()
        .ifPresent(history -> json.add("history", history(history, evidence.values())));
    failure.flaw().ifPresent(flaw -> json.add("diagram", FlawJson.of(flaw, evidence)));
    return json;
  }

  private static JsonObject history(History history, ValueText text) {
    JsonArray calls = new JsonArray();
    for (History.Call call : history.calls()) {
      JsonObject json = new JsonObject();
      json.addProperty("thread", call.thread().index());
      json.addProperty("operation", call.operation().name());
      JsonArray arguments = new JsonArray();
      call.operation()
          .parameters()
          .forEach(it -> arguments.add(text.of(call.arguments().get(arguments.size()), it)));
      json.add("arguments", arguments);
      json.addProperty("start", call.firstStep());
      if (call.hasReturned()) {
        json.addProperty("end", call.lastStep());
        call.operation()
            .result()
            .ifPresent(sort -> json.addProperty("result", text.of(call.resultOrNull(), sort)));
      }
      calls.add(json);
    }
    JsonArray expected = new JsonArray();
    history.expected().stream()
        .map(it -> text.of(it, history.last().operation().result().orElseThrow()))
        .sorted()
        .forEach(expected::add);
    JsonObject json = new JsonObject();
    json.add("calls", calls);
    json.add("expected", expected);
    return json;
  }

  private static JsonObject model(Evidence evidence, List<StepView> steps) {
    JsonObject json = new JsonObject();
    json.add("witness", Json.strings(evidence.witness()));
    if (steps.isEmpty()) {
      json.add("after", Json.state(evidence.start()));
    } else {
      StepView last = steps.get(steps.size() - 1);
      addMover(json, last);
      json.add("before", Json.state(last.before()));
      json.add("after", Json.state(last.after()));
    }
    return json;
  }

  private static void addMover(JsonObject json, StepView step) {
    if (!step.before().isNet()) {
      json.addProperty("thread", step.thread());
    }
  }

  private static JsonObject trace(ShownState start, List<StepView> steps) {
    JsonArray moves = new JsonArray();
    for (StepView step : steps) {
      JsonObject move = new JsonObject();
      addMover(move, step);
      move.addProperty("statement", step.statement());
      move.addProperty("line", step.span().line());
      move.addProperty("text", step.span().text());
      move.add("changes", Json.strings(step.changes()));
      moves.add(move);
    }
    JsonObject json = new JsonObject();
    json.add("start", Json.state(start));
    json.add("steps", moves);
    return json;
  }
}
