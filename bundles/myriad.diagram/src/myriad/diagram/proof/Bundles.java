package myriad.diagram.proof;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import myriad.diagram.proof.Scene.Arrow;
import myriad.diagram.proof.Scene.Caption;
import myriad.diagram.proof.Scene.Card;
import myriad.diagram.proof.Scene.Frame;
import myriad.lang.ide.drawing.Part;

/** Edge bundling: draws several edges at the nodes of a frame as one that ends at the frame. */
final class Bundles {
  /** Fewer edges are easy to follow as they are. */
  private static final int LEAST = 3;

  private Bundles() {}

  /** Joins the supports between a cycle and another invariant. Each caption then names its end. */
  static List<Arrow> atCycles(List<Arrow> arrows, List<Frame> cycles, List<Card> cards) {
    Map<String, String> cycleOf = new HashMap<>();
    cycles.forEach(
        cycle -> cycle.members().forEach(member -> cycleOf.put(member, cycle.part().id())));
    Map<String, String> titles =
        cards.stream().collect(Collectors.toMap(card -> card.part().id(), Card::title));
    Function<Arrow, List<String>> wideEnds =
        arrow ->
            Stream.of(arrow.from(), arrow.to()).map(end -> cycleOf.getOrDefault(end, end)).toList();
    Map<List<String>, List<Arrow>> parallel =
        arrows.stream().collect(Collectors.groupingBy(wideEnds));
    List<Arrow> result = new ArrayList<>();
    for (Arrow arrow : arrows) {
      List<String> ends = wideEnds.apply(arrow);
      Caption caption = arrow.captions().get(0);
      String from = cycleOf.containsKey(arrow.from()) ? titles.get(arrow.from()) : "";
      String to = cycleOf.containsKey(arrow.to()) ? "to " + titles.get(arrow.to()) : "";
      Caption named =
          new Caption(
              caption.parts(),
              Looks.words(from, to) + ": " + caption.text(),
              caption.style(),
              caption.tooltip());
      boolean joins = parallel.get(ends).size() >= LEAST && !ends.get(0).equals(ends.get(1));
      result.add(joins ? new Arrow(ends.get(0), ends.get(1), List.of(named)) : arrow);
    }
    return result;
  }

  /** Joins equal edges that reach, or leave, every node of a box. Each arrow has one caption. */
  static List<Arrow> atBoxes(List<Arrow> arrows, List<Frame> frames) {
    List<Arrow> bundled = arrows;
    for (Frame frame : frames) {
      if (frame.members().size() >= LEAST) {
        String id = frame.part().id();
        bundled =
            join(bundled, frame, Arrow::to, arrow -> new Arrow(arrow.from(), id, arrow.captions()));
        bundled =
            join(bundled, frame, Arrow::from, arrow -> new Arrow(id, arrow.to(), arrow.captions()));
      }
    }
    return bundled;
  }

  /**
   * Joins arrows at one of their ends.
   *
   * @param widen moves that end to the frame
   */
  private static List<Arrow> join(
      List<Arrow> arrows, Frame frame, Function<Arrow, String> end, UnaryOperator<Arrow> widen) {
    Map<List<Object>, List<Arrow>> alike = new LinkedHashMap<>();
    List<Arrow> result = new ArrayList<>();
    for (Arrow arrow : arrows) {
      Arrow wide = widen.apply(arrow);
      Caption caption = arrow.captions().get(0);
      boolean inward = wide.from().equals(wide.to()) || frame.members().contains(wide.to());
      if (frame.members().contains(end.apply(arrow))
          && !inward
          && caption.parts().get(0) instanceof Part.Edge) {
        List<Object> key = List.of(wide.from(), wide.to(), caption.text(), caption.style());
        alike.computeIfAbsent(key, any -> new ArrayList<>()).add(arrow);
      } else {
        result.add(arrow);
      }
    }
    for (List<Arrow> group : alike.values()) {
      boolean complete = group.stream().map(end).toList().containsAll(frame.members());
      result.addAll(complete ? List.of(widen.apply(merged(group))) : group);
    }
    return result;
  }

  private static Arrow merged(List<Arrow> group) {
    List<Caption> captions = group.stream().map(arrow -> arrow.captions().get(0)).toList();
    Caption one = captions.get(0);
    Caption all =
        new Caption(
            group.stream().flatMap(arrow -> arrow.parts().stream()).toList(),
            one.text(),
            one.style(),
            captions.stream().map(Caption::tooltip).collect(Collectors.joining("\n")));
    return new Arrow(group.get(0).from(), group.get(0).to(), List.of(all));
  }
}
