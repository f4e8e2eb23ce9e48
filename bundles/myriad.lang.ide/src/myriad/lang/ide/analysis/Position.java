package myriad.lang.ide.analysis;

import java.nio.file.Path;
import myriad.engine.system.Span;
import myriad.lang.ide.proof.Proof;

/** An offset in a file, whose path is normalised. */
public record Position(Path file, int offset) implements Comparable<Position> {
  public static Position of(Span span) {
    return new Position(Proof.fileOf(span), span.offset());
  }

  @Override
  public int compareTo(Position other) {
    int order = file.compareTo(other.file);
    return order != 0 ? order : Integer.compare(offset, other.offset);
  }
}
