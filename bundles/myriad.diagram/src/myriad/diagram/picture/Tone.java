package myriad.diagram.picture;

import java.util.List;

/** A semantic colour. A {@link Palette} maps it to RGB. */
public enum Tone {
  /** The background, for text on a solid fill. */
  PAPER,
  PLAIN,
  MUTED,
  /** Rules and frames that should hardly be noticed. */
  FAINT,
  CHANGED,
  GOOD,
  BAD,
  UNKNOWN,
  BLUE,
  PURPLE,
  TEAL,
  PINK,
  OLIVE;

  private static final List<Tone> SERIES = List.of(BLUE, PURPLE, TEAL, PINK, OLIVE);

  /** Tones that only tell things of one kind apart, such as threads. They repeat. */
  public static Tone series(int index) {
    return SERIES.get(Math.floorMod(index, SERIES.size()));
  }

  /** The tone of a thread, counted from 1. */
  public static Tone ofThread(int number) {
    return series(number - 1);
  }
}
