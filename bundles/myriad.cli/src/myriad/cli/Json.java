package myriad.cli;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Map;
import myriad.engine.display.ShownState;
import myriad.engine.system.Span;
import myriad.lang.Diagnostic;
import myriad.lang.Run;

/** Fragments that several JSON documents share. */
final class Json {
  private Json() {}

  static void addPlace(JsonObject json, Span span) {
    json.addProperty("file", span.file());
    json.addProperty("line", span.line());
    json.addProperty("column", span.column());
  }

  static void write(JsonObject document, Terminal terminal) {
    terminal.print(text(document));
  }

  static String text(JsonObject document) {
    Gson gson = new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();
    return gson.toJson(document) + "\n";
  }

  static JsonArray diagnostics(Run run, List<Diagnostic> diagnostics) {
    JsonArray all = new JsonArray();
    diagnostics.forEach(diagnostic -> all.add(diagnostic(run, diagnostic)));
    return all;
  }

  static JsonObject diagnostic(Run run, Diagnostic diagnostic) {
    JsonObject json = new JsonObject();
    json.addProperty("run", run.main().toString());
    json.addProperty("severity", ResultWording.of(diagnostic.severity()));
    addPlace(json, diagnostic.span());
    json.addProperty("message", diagnostic.message());
    return json;
  }

  static JsonObject state(ShownState state) {
    JsonArray threads = new JsonArray();
    for (ShownState.ThreadState thread :
        state.isNet() ? List.<ShownState.ThreadState>of() : state.threads()) {
      JsonObject json = new JsonObject();
      json.addProperty("thread", thread.number());
      json.addProperty("name", thread.name());
      json.addProperty("statement", thread.statement());
      thread.at().ifPresent(at -> json.addProperty("line", at.line()));
      thread.caller().ifPresent(call -> json.addProperty("returnsToLine", call.line()));
      json.add("locals", Json.strings(thread.locals()));
      threads.add(json);
    }
    JsonObject heap = new JsonObject();
    state.cells().forEach((address, fields) -> heap.add(address, Json.strings(fields)));
    JsonObject json = new JsonObject();
    json.add("globals", Json.strings(state.globals()));
    json.add("threads", threads);
    json.add("heap", heap);
    json.add("legend", Json.strings(state.legend()));
    return json;
  }

  static JsonArray strings(List<String> strings) {
    JsonArray json = new JsonArray();
    strings.forEach(json::add);
    return json;
  }

  static JsonObject strings(Map<String, String> strings) {
    JsonObject json = new JsonObject();
    strings.forEach(json::addProperty);
    return json;
  }
}
