package myriad.diagram.picture;

/** How a box or a line is painted. */
public record Style(Tone tone, Fill fill, Stroke stroke) {
  /** What is inside a box. */
  public enum Fill {
    NONE,
    PAPER,
    TINT,
    SOLID
  }

  /** A line, or the border of a box. */
  public enum Stroke {
    NONE(0),
    THIN(1.2),
    BOLD(2.2),
    DASHED(1.2);

    /** The length of a dash, and of the gap after it. */
    public static final int DASH = 4;

    private final double width;

    Stroke(double width) {
      this.width = width;
    }

    public double width() {
      return width;
    }
  }

  /** A thin border without a fill. */
  public static Style outline(Tone tone) {
    return new Style(tone, Fill.NONE, Stroke.THIN);
  }

  /** A thin border, filled with the tint of the tone. */
  public static Style tinted(Tone tone) {
    return new Style(tone, Fill.TINT, Stroke.THIN);
  }

  public Style with(Fill other) {
    return new Style(tone, other, stroke);
  }

  public Style with(Stroke other) {
    return new Style(tone, fill, other);
  }
}
