package myriad.engine.result;

import java.util.List;

/**
 * A proof that a Petri net never reaches its target.
 *
 * @param cutOff the size of the largest views that were computed
 * @param views how many markings of up to that many tokens may be part of a reachable one
 * @param inequalities facts about all reachable markings, as source text
 * @param regions how many regions the backward search added to those that the views exclude
 */
public record NetProof(int cutOff, int views, List<String> inequalities, int regions)
    implements CutOff {

  public NetProof {
    inequalities = List.copyOf(inequalities);
  }

  @Override
  public String summary() {
    String summary = "cut-off " + cutOff + ", " + Counts.of(views, "view");
    if (!inequalities.isEmpty()) {
      summary += ", " + Counts.of(inequalities.size(), "weighted sum");
    }
    return regions == 0
        ? summary
        : summary + ", " + Counts.of(regions, "region") + " searched backwards";
  }
}
