package myriad.diagram.state;

import java.util.Map;
import java.util.Optional;
import myriad.diagram.picture.Picture;
import myriad.engine.display.FramePage;
import myriad.engine.display.HistoryChart;

/** The pictures of one page of a failure's frames, each under the history if there is one. */
public final class RunPictures {
  private final FramePage page;
  private final Storyboard states;
  private final Optional<HistoryChart> history;

  public RunPictures(FramePage page, Map<String, String> witness, Optional<HistoryChart> history) {
    this.page = page;
    this.states = new Storyboard(page.frames(), witness);
    this.history = history;
  }

  public FramePage page() {
    return page;
  }

  public Picture picture(int frame) {
    return underHistory(states.picture(frame - page.first()), frame);
  }

  /** Only the state after a frame. */
  public Picture result(int frame) {
    return underHistory(states.result(frame - page.first()), frame);
  }

  private Picture underHistory(Picture state, int frame) {
    return history.map(chart -> HistoryDrawing.above(state, chart, frame)).orElse(state);
  }
}
