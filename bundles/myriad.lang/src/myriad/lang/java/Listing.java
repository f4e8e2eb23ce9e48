package myriad.lang.java;

import java.util.NavigableMap;
import java.util.TreeMap;
import myriad.engine.system.Span;
import myriad.lang.source.Source;

/**
 * A text that is put together from parts of sources and from made-up lines, each of which stands
 * for a place in one.
 */
final class Listing {
  private final StringBuilder text = new StringBuilder();

  /** By the offset at which a part starts. */
  private final NavigableMap<Integer, Source.Origin> origins = new TreeMap<>();

  /** Adds a text whose offsets are those of a source. */
  void copy(String content, Source source) {
    int start = text.length();
    origins.put(
        start,
        (from, to, says) ->
            source.span(
                Math.min(from - start, content.length()),
                Math.min(to - start, content.length()),
                says));
    text.append(content).append('\n');
  }

  void line(String line, Span origin) {
    origins.put(text.length(), (from, to, says) -> origin);
    text.append(line).append('\n');
  }

  Source source(String name) {
    return new Source(
        name,
        text.toString(),
        (from, to, says) -> origins.floorEntry(from).getValue().span(from, to, says));
  }
}
