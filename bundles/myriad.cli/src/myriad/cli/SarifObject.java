package myriad.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;

/** Builds one object of a SARIF log. */
record SarifObject(JsonObject json) {

  SarifObject() {
    this(new JsonObject());
  }

  /**
   * SARIF reserves single braces in a message for placeholders. It has no escape for text that
   * looks like a link, such as {@code [](p)}, so a blank is inserted there.
   */
  static SarifObject message(String text) {
    return new SarifObject()
        .with("text", text.replace("{", "{{").replace("}", "}}").replace("](", "] ("));
  }

  /** Ends the message with a link, without which GitHub does not show a related location. */
  SarifObject linking(String words, int location) {
    JsonObject message = json.getAsJsonObject("message");
    String text = message.get("text").getAsString();
    String link = "See [" + words + "](" + location + ").";
    message.addProperty("text", text + (text.endsWith(".") ? " " : ". ") + link);
    return this;
  }

  SarifObject says(String text) {
    return with("message", message(text));
  }

  SarifObject with(String key, String value) {
    json.addProperty(key, value);
    return this;
  }

  SarifObject with(String key, int value) {
    json.addProperty(key, value);
    return this;
  }

  SarifObject with(String key, boolean value) {
    json.addProperty(key, value);
    return this;
  }

  SarifObject with(String key, SarifObject value) {
    json.add(key, value.json);
    return this;
  }

  SarifObject with(String key, List<SarifObject> values) {
    JsonArray array = new JsonArray();
    values.forEach(value -> array.add(value.json));
    json.add(key, array);
    return this;
  }
}
