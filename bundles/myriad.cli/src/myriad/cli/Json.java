package myriad.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import java.util.Map;
import myriad.engine.system.Span;

/** Small pieces of the JSON document. */
final class Json {
  private Json() {}

  static void addPlace(JsonObject json, Span span) {
    json.addProperty("file", span.file());
    json.addProperty("line", span.line());
    json.addProperty("column", span.column());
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
