package myriad.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.List;
import myriad.engine.result.CutOff;
import myriad.engine.result.Detail;
import myriad.engine.result.Exhausted;
import myriad.engine.result.Failure;
import myriad.engine.result.Figures;
import myriad.engine.result.Inferred;
import myriad.engine.result.Linearization;
import myriad.engine.result.Reached;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.result.Verdict;
import myriad.engine.result.Warning;
import myriad.engine.task.Method;
import myriad.engine.task.Threads;
import myriad.lang.Run;
import myriad.lang.print.AbstractionSource;
import myriad.lang.print.DiagramSource;
import myriad.lang.print.InferredSource;

/** Results for a script: one document, written when the command ends. */
final class JsonOutput implements Output {
  private final long start = System.nanoTime();
  private final Terminal terminal;
  private final JsonArray runs = new JsonArray();
  private final JsonArray properties = new JsonArray();
  private final JsonArray candidates = new JsonArray();
  private final JsonArray diagnostics = new JsonArray();
  private Duration verifying = Duration.ZERO;
  private boolean refuted;

  JsonOutput(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public boolean isLive() {
    return false;
  }

  @Override
  public void list(String text) {
    terminal.remark(text);
  }

  @Override
  public void add(RunOutcome outcome) {
    Run run = outcome.run();
    verifying = verifying.plus(outcome.time());
    refuted |= outcome.status() == ExitStatus.NOT_PROVED;
    runs.add(run(outcome));
    diagnostics.addAll(Json.diagnostics(run, run.diagnostics()));
    for (Warning warning : outcome.report().map(Report::warnings).orElse(List.of())) {
      JsonObject json = Json.diagnostic(run, RunOutcome.diagnostic(warning));
      warning
          .run()
          .ifPresent(
              it -> json.add("trace", FailureJson.of(run.task().orElseThrow(), it).get("trace")));
      diagnostics.add(json);
    }
    if (outcome.report().isPresent()) {
      for (Result result : outcome.report().get().results()) {
        (result.property().counts() ? properties : candidates).add(property(run, result));
      }
    }
  }

  @Override
  public void finish(ExitStatus status) {
    Json.write(document(status), terminal);
  }

  /** Ends the document of a command that has to abort. */
  void abort(ExitStatus status, String message) {
    JsonObject document = document(status);
    document.addProperty("error", message);
    Json.write(document, terminal);
  }

  private JsonObject document(ExitStatus status) {
    JsonObject seconds = new JsonObject();
    seconds.addProperty("total", seconds(Duration.ofNanos(System.nanoTime() - start)));
    seconds.addProperty("verify", seconds(verifying));
    JsonObject json = summary(refuted ? ExitStatus.NOT_PROVED : status, status);
    json.add("seconds", seconds);
    json.add("properties", properties);
    json.add("candidates", candidates);
    json.add("runs", runs);
    json.add("diagnostics", diagnostics);
    return json;
  }

  private static JsonObject run(RunOutcome outcome) {
    JsonObject json = summary(outcome.status(), outcome.status());
    json.addProperty("file", outcome.run().main().toString());
    json.addProperty("seconds", seconds(outcome.time()));
    json.addProperty("summary", TextOutput.conclusion(outcome));
    json.addProperty("warnings", outcome.warningCount());
    json.add("notes", Json.strings(outcome.report().map(ResultWording::notes).orElse(List.of())));
    return json;
  }

  private static JsonObject summary(ExitStatus finding, ExitStatus exit) {
    Verdict verdict =
        switch (finding) {
          case SUCCESS -> Verdict.PROVED;
          case NOT_PROVED -> Verdict.NOT_PROVED;
          case UNKNOWN, BAD_INPUT, INTERNAL_ERROR -> Verdict.UNKNOWN;
        };
    JsonObject json = new JsonObject();
    json.addProperty("verdict", ResultWording.of(verdict));
    json.addProperty("exit", exit.code());
    return json;
  }

  private static JsonObject property(Run run, Result result) {
    JsonObject json = new JsonObject();
    json.addProperty("name", result.property().name());
    json.addProperty("status", ResultWording.of(result.status()));
    json.addProperty("method", ResultWording.of(result.method()));
    json.addProperty("kind", ResultWording.of(result.property().kind()));
    json.addProperty("run", run.main().toString());
    Json.addPlace(json, result.property().span());
    Threads threads = result.property().threads();
    if (threads.isRestriction()) {
      json.addProperty("threads", threads.least());
    }
    if (!result.reason().isEmpty()) {
      json.addProperty("reason", result.reason());
    }
    json.add("uses", Json.strings(result.uses()));
    json.add("figures", figures(result.figures()));
    JsonArray failures = new JsonArray();
    for (Failure failure : result.failures()) {
      failures.add(FailureJson.of(run.task().orElseThrow(), failure));
    }
    json.add("failures", failures);
    Inferred.in(result)
        .ifPresent(it -> json.add("inferred", inferred(new InferredSource(run, it))));
    DiagramSource.in(run, result)
        .ifPresent(it -> json.addProperty("synthesised", it.declarations()));
    for (Detail detail : result.details()) {
      if (detail instanceof CutOff proof) {
        json.addProperty("cutOff", proof.cutOff());
        json.addProperty("views", proof.views());
      } else if (detail instanceof Exhausted proof) {
        json.addProperty("states", proof.states());
        json.addProperty("stateBytes", proof.bytes());
      } else if (detail instanceof Linearization proof) {
        json.add("linearization", linearization(run, proof));
      } else if (detail instanceof Reached proof) {
        json.add("witness", FailureJson.of(run.task().orElseThrow(), proof.run()));
      }
    }
    if (result.method() == Method.TRACES && result.status() == Status.PROVED) {
      json.add("partitions", PartitionJson.of(PartitionText.views(run, result)));
    }
    return json;
  }

  private static JsonObject inferred(InferredSource source) {
    JsonObject json = new JsonObject();
    json.addProperty("name", source.inferred().name());
    json.add("items", Json.strings(source.items()));
    json.addProperty("source", source.declaration());
    return json;
  }

  private static BigDecimal seconds(Duration time) {
    return BigDecimal.valueOf(time.toNanos() / 1000, 6);
  }

  private static JsonObject figures(Figures work) {
    JsonObject json = new JsonObject();
    json.addProperty("conditions", work.conditions());
    json.addProperty("byLocation", work.byLocation());
    json.addProperty("cached", work.cached());
    json.addProperty("bySolver", work.bySolver());
    json.addProperty("solverSeconds", seconds(work.solving()));
    json.addProperty("slowestSeconds", seconds(work.slowest()));
    json.addProperty("buildingSeconds", seconds(work.generating()));
    return json;
  }

  private static JsonObject linearization(Run run, Linearization proof) {
    JsonArray abstractions = new JsonArray();
    AbstractionSource.of(run, proof).forEach(abstractions::add);
    JsonObject points = new JsonObject();
    proof
        .points()
        .forEach(
            (procedure, spans) -> {
              JsonArray lines = new JsonArray();
              spans.forEach(span -> lines.add(span.line()));
              points.add(procedure, lines);
            });
    JsonObject json = new JsonObject();
    json.add("abstractions", abstractions);
    json.addProperty("guessed", proof.isGuessed());
    json.add("points", points);
    return json;
  }
}
