package myriad.lang.ide.drawing;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.engine.system.Span;
import myriad.lang.ide.edit.Region;
import myriad.lang.ide.proof.Proof;

/**
 * The structure of one drawing, a proof graph or a verification diagram, as read from the text. It
 * has no coordinates, and its names need not resolve.
 */
public sealed interface Sketch permits GraphSketch, DiagramSketch {
  /** Unique among the sketches of a correct text. */
  String name();

  /** Where each part is written. The first place is the one to show. */
  Map<Part, List<Span>> places();

  /** The innermost part that is written at an offset. */
  default Optional<Part> partAt(Path file, int offset) {
    return places().entrySet().stream()
        .flatMap(entry -> entry.getValue().stream().map(span -> Map.entry(entry.getKey(), span)))
        .filter(entry -> Region.of(entry.getValue()).touches(offset))
        .filter(entry -> Proof.fileOf(entry.getValue()).equals(file))
        .min(
            Comparator.comparing(
                    (Map.Entry<Part, Span> entry) -> Region.of(entry.getValue()).end() == offset)
                .thenComparing(entry -> entry.getValue().length()))
        .map(Map.Entry::getKey);
  }
}
