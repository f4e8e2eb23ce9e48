package myriad.cli.html;

import static myriad.cli.html.Html.all;
import static myriad.cli.html.Html.element;
import static myriad.cli.html.Html.text;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.diagram.picture.Svg;
import myriad.diagram.picture.Tone;
import myriad.diagram.state.RunPictures;
import myriad.engine.display.Lane;
import myriad.engine.display.StepView;
import myriad.engine.display.ValueText;
import myriad.engine.result.Failure;
import myriad.lang.Run;
import myriad.lang.ide.explain.Explanation;
import myriad.lang.ide.explain.Subformula;

/**
 * One failure as HTML: source excerpts, a picture and the claim's values for each frame, and the
 * steps.
 */
public final class FailureHtml {
  private final Run run;
  private final Explanation explanation;
  private final RunPictures pictures;

  /** The first frame shown. A long trace shows only its last frames. */
  private final int first;

  private FailureHtml(Run run, Failure failure) {
    this.run = run;
    explanation = new Explanation(run, failure);
    first = explanation.pageOf(explanation.lastFrame()).first();
    pictures =
        new RunPictures(explanation.pageOf(first), explanation.witness(), explanation.history());
  }

  public static Html of(Run run, Failure failure) {
    return new FailureHtml(run, failure).html();
  }

  private Html html() {
    boolean hasSteps = explanation.lastFrame() > 0;
    return element(
        "div.story",
        element("p.advice", explanation.advice()),
        first > 0
            ? element(
                "p.note",
                "The steps before step "
                    + first
                    + " are left out. The workbench and --json have all.")
            : Html.NONE,
        sources(),
        hasSteps ? buttons() : Html.NONE,
        all(frames().mapToObj(this::stage)),
        element(
            "div.tables",
            hasSteps ? interleaving() : Html.NONE,
            all(frames().mapToObj(this::parts))));
  }

  private IntStream frames() {
    return IntStream.rangeClosed(first, explanation.lastFrame());
  }

  private Html sources() {
    Failure failure = explanation.failure();
    boolean differ =
        failure.statement() > 0 && failure.statementSpan().line() != failure.claimSpan().line();
    boolean isClaim =
        differ
            || failure.statement() == 0
                && !run.task().orElseThrow().system().statements().contains(failure.claimSpan());
    return element(
        "div.sources",
        differ ? Quotation.of(run, failure.statementSpan(), "Statement") : Html.NONE,
        Quotation.of(run, failure.claimSpan(), isClaim ? "Claim" : "Statement"));
  }

  private static Html buttons() {
    return element(
        "nav",
        all(
            Stream.of("Start", "Back", "Forward", "End")
                .map(name -> element("button", name).with("type", "button").with("name", name))),
        element("span.hint", "or use the arrow keys"));
  }

  private Html stage(int frame) {
    return ofFrame(
        frame,
        element(
            "div.stage",
            element("p.caption", explanation.caption(frame)),
            Html.picture(pictures.picture(frame))));
  }

  /** Only the last frame is visible initially, or when scripts are disabled. */
  private Html ofFrame(int frame, Html content) {
    Html marked = content.with("data-frame", Integer.toString(frame - first));
    return frame == explanation.lastFrame() ? marked : marked.with("hidden", "");
  }

  private Html parts(int frame) {
    List<Subformula> parts = explanation.parts(frame);
    if (parts.isEmpty()) {
      return Html.NONE;
    }
    boolean moves = explanation.frame(frame).moves();
    Stream<String> titles =
        moves
            ? Stream.of(explanation.subject(), "Before", "After")
            : Stream.of(explanation.subject(), "Value");
    Html head = element("tr", all(titles.map(title -> element("th", title))));
    return ofFrame(
        frame,
        element("table.parts", head, all(parts.stream().flatMap(part -> rows(part, 0, moves)))));
  }

  private static Stream<Html> rows(Subformula part, int depth, boolean moves) {
    Html row =
        element(
            part.isCause() ? "tr.cause" : "tr",
            element("td", part.text()).with("style", "--depth:" + depth),
            moves ? element("td", part.before()) : Html.NONE,
            element(part.changes() ? "td.changed" : "td", part.after()));
    return Stream.concat(
        Stream.of(row), part.parts().stream().flatMap(inner -> rows(inner, depth + 1, moves)));
  }

  private Html interleaving() {
    List<Lane> lanes = explanation.lanes();
    Html head =
        element(
            "tr",
            element("th", "Step"),
            all(
                lanes.stream()
                    .map(
                        lane ->
                            element("th", lane.title()).with("style", "color:" + colour(lane)))));
    return element(
        "div.steps", element("table", head, all(frames().mapToObj(frame -> step(frame, lanes)))));
  }

  private static String colour(Lane lane) {
    return Svg.colour(Tone.ofThread(lane.thread()));
  }

  private Html step(int frame, List<Lane> lanes) {
    Optional<StepView> step = explanation.frame(frame).step();
    Stream<Html> cells =
        lanes.stream()
            .map(lane -> step.flatMap(lane::cell).map(FailureHtml::statement).orElse(Html.NONE))
            .map(cell -> element("td", cell));
    return element("tr", element("td", explanation.label(frame)), all(cells))
        .with("data-step", Integer.toString(frame));
  }

  private static Html statement(StepView step) {
    return all(
        Stream.of(
            element("span.number", Integer.toString(step.span().line())),
            text(step.span().text()),
            element("div.effect", ValueText.equations(step.changes()))));
  }
}
