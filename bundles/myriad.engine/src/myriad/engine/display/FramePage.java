package myriad.engine.display;

import java.util.List;

/**
 * Some frames of a run in a row. All those of a long run would not fit the memory.
 *
 * @param first the number of the first of them
 */
public record FramePage(int first, List<Frame> frames) {
  /** The most frames of a page. The last page is the one that is sure to be full. */
  public static final int LENGTH = 500;

  public boolean has(int frame) {
    return first <= frame && frame < first + frames.size();
  }

  public Frame frame(int number) {
    return frames.get(number - first);
  }
}
