package myriad.lang.ide.edit;

import myriad.engine.system.Span;

/** A half-open range of offsets in a text. */
public record Region(int start, int end) {
  public static Region of(Span span) {
    return new Region(span.offset(), span.offset() + span.length());
  }

  public int length() {
    return end - start;
  }

  /** Whether a caret at this offset is inside the region or at one of its ends. */
  public boolean touches(int offset) {
    return start <= offset && offset <= end;
  }

  public boolean touches(Region other) {
    return start <= other.end && other.start <= end;
  }

  public boolean contains(Region other) {
    return start <= other.start && other.end <= end;
  }
}
