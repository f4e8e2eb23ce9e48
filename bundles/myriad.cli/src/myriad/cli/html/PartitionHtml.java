package myriad.cli.html;

import static myriad.cli.html.Html.all;
import static myriad.cli.html.Html.element;

import java.util.stream.Stream;
import myriad.diagram.automaton.AutomatonPicture;
import myriad.engine.display.PartitionView;

/** A partition of a proof from traces: its annotated sample trace beside its automaton. */
public final class PartitionHtml {
  private PartitionHtml() {}

  public static Html of(PartitionView view) {
    Html heading =
        all(Stream.of("thread", "", "step", "facts after it").map(title -> element("th", title)));
    return element(
        "div.partition",
        element(
            "table", element("tr", heading), all(view.sample().stream().map(PartitionHtml::row))),
        element(
            "div",
            Html.picture(AutomatonPicture.of(view)),
            element("p.note", AutomatonPicture.LEGEND)));
  }

  private static Html row(PartitionView.Line line) {
    return element(
        "tr",
        element("td", line.thread()),
        element("td.place", line.place()),
        element("td", element("code", line.step())),
        element(
            "td",
            all(line.annotation().stream().map(fact -> element("div", element("code", fact))))));
  }
}
