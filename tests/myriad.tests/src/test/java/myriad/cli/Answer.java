package myriad.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.Strictness;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What a command line gave. */
record Answer(int exit, String out, String err) {

  Answer exits(int expected) {
    assertEquals(expected, exit, out + err);
    assertFalse((out + err).contains("\tat "), "a stack trace: " + out + err);
    return this;
  }

  Answer prints(String text) {
    assertTrue(out.contains(text), "no '" + text + "' in:\n" + out);
    return this;
  }

  Answer remarks(String text) {
    assertTrue(err.contains(text), "no '" + text + "' in:\n" + err);
    return this;
  }

  /** Fails unless standard output is one JSON document and nothing else. */
  JsonObject json() {
    return new GsonBuilder()
        .setStrictness(Strictness.STRICT)
        .create()
        .fromJson(out, JsonObject.class);
  }

  List<JsonObject> objects(String key) {
    return json().getAsJsonArray(key).asList().stream().map(JsonElement::getAsJsonObject).toList();
  }

  JsonObject property(String name) {
    return objects("properties").stream()
        .filter(property -> property.get("name").getAsString().equals(name))
        .findFirst()
        .orElseThrow(() -> new AssertionError("no property " + name + " in " + out));
  }

  JsonObject firstFailure(String name) {
    return property(name).getAsJsonArray("failures").get(0).getAsJsonObject();
  }

  /** For each condition that the diagram of a property fails, what the first failure says of it. */
  Map<String, JsonObject> flaws(String name) {
    Map<String, JsonObject> flaws = new TreeMap<>();
    for (JsonElement failure : property(name).getAsJsonArray("failures")) {
      JsonObject flaw = failure.getAsJsonObject().getAsJsonObject("diagram");
      if (flaw != null) {
        flaws.putIfAbsent(flaw.get("condition").getAsString(), flaw);
      }
    }
    return flaws;
  }

  /** The sum of one figure over all properties. */
  long total(String figure) {
    return objects("properties").stream()
        .mapToLong(property -> property.getAsJsonObject("figures").get(figure).getAsLong())
        .sum();
  }

  Map<String, String> statuses() {
    Map<String, String> statuses = new TreeMap<>();
    for (JsonObject property : objects("properties")) {
      statuses.put(property.get("name").getAsString(), property.get("status").getAsString());
    }
    return statuses;
  }

  /** Each warning as its line, a colon and its message. */
  List<String> warnings() {
    return objects("diagnostics").stream()
        .filter(remark -> remark.get("severity").getAsString().equals("warning"))
        .map(remark -> remark.get("line") + ": " + remark.get("message").getAsString())
        .toList();
  }
}
