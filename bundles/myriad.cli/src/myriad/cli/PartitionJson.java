package myriad.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import myriad.engine.display.PartitionView;
import myriad.engine.result.Partition;

/** The partitions of a proof from traces, as JSON. */
final class PartitionJson {
  private PartitionJson() {}

  static JsonArray of(List<PartitionView> views) {
    return array(views, PartitionJson::partition);
  }

  private static JsonObject partition(PartitionView view) {
    Partition partition = view.partition();
    JsonObject json = new JsonObject();
    json.addProperty("number", partition.number());
    Json.addPlace(json, partition.goal());
    json.add("sample", array(view.sample(), PartitionJson::line));
    List<Integer> states = IntStream.range(0, view.facts().size()).boxed().toList();
    json.add("states", array(states, state -> state(view, state)));
    json.add("start", array(partition.start(), JsonPrimitive::new));
    json.add("edges", array(partition.edges(), PartitionJson::edge));
    return json;
  }

  private static JsonObject line(PartitionView.Line line) {
    JsonObject json = new JsonObject();
    if (!line.thread().isEmpty()) {
      json.addProperty("thread", line.thread());
      json.addProperty("line", line.statement().line());
    }
    json.add("facts", Json.strings(line.annotation()));
    return json;
  }

  private static JsonObject state(PartitionView view, int state) {
    JsonObject json = new JsonObject();
    json.addProperty("fact", view.facts().get(state));
    json.addProperty("accepting", view.partition().states().get(state).accepting());
    return json;
  }

  private static JsonObject edge(Partition.Edge edge) {
    JsonObject json = new JsonObject();
    json.addProperty("from", edge.from());
    json.add("steps", array(edge.letters(), PartitionJson::letter));
    json.add("to", array(edge.to(), JsonPrimitive::new));
    json.addProperty("extra", edge.extra());
    return json;
  }

  private static JsonObject letter(Partition.Letter letter) {
    JsonObject json = new JsonObject();
    json.addProperty("thread", letter.thread());
    json.addProperty("statement", letter.statement());
    json.addProperty("line", letter.span().line());
    return json;
  }

  private static <T> JsonArray array(List<T> items, Function<T, JsonElement> element) {
    JsonArray array = new JsonArray();
    items.stream().map(element).forEach(array::add);
    return array;
  }
}
