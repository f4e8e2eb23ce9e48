package myriad.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import java.util.List;
import myriad.engine.display.Evidence;
import myriad.engine.result.Flaw;
import myriad.engine.task.Diagram.Edge;

/** The condition of a verification diagram that a failure breaks, and where, as JSON. */
final class FlawJson {
  private FlawJson() {}

  static JsonObject of(Flaw flaw, Evidence evidence) {
    JsonObject json = new JsonObject();
    json.addProperty("condition", ResultWording.of(flaw.rule()));
    if (flaw instanceof Flaw.Consecution gap) {
      json.addProperty("node", gap.node().name());
      json.add("remedies", edges(gap.remedies()));
    } else if (flaw instanceof Flaw.Acceptance rise) {
      json.addProperty("node", rise.edge().source());
      json.add("edge", edge(rise.edge()));
      json.addProperty("bad", rise.bad());
      json.add("ranks", ranks(rise.ranks(), evidence));
    } else if (flaw instanceof Flaw.Fairness stuck) {
      json.addProperty("node", stuck.node().name());
      json.addProperty("driver", stuck.driver().name());
      json.addProperty("thread", stuck.thread().index());
    } else if (flaw instanceof Flaw.Satisfaction path) {
      json.add("stem", edges(path.stem()));
      json.add("cycle", edges(path.cycle()));
    }
    return json;
  }

  private static JsonArray ranks(List<Flaw.RankChange> changes, Evidence evidence) {
    JsonArray all = new JsonArray();
    for (Flaw.RankChange change : changes) {
      JsonObject json = new JsonObject();
      json.addProperty("text", change.rank().span().text());
      json.addProperty("before", TemporalText.value(evidence, change, change.before()));
      json.addProperty("after", TemporalText.value(evidence, change, change.after()));
      all.add(json);
    }
    return all;
  }

  private static JsonArray edges(List<Edge> edges) {
    JsonArray all = new JsonArray();
    edges.forEach(edge -> all.add(edge(edge)));
    return all;
  }

  private static JsonObject edge(Edge edge) {
    JsonObject json = new JsonObject();
    json.addProperty("source", edge.source());
    json.addProperty("target", edge.target());
    json.addProperty("text", edge.text());
    return json;
  }
}
