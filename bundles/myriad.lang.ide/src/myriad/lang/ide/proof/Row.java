package myriad.lang.ide.proof;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import myriad.engine.display.PartitionView;
import myriad.engine.result.Failure;
import myriad.engine.system.Span;

/**
 * One row of a proof's tree: the run, a property, a part of a property's proof, or a note.
 *
 * @param key tells it from its siblings, and stays the same when the run is verified again
 * @param verdict none for a note
 * @param detail what it used, or why it is not proved
 * @param failure the states that show why it failed
 * @param partition the one whose automaton goes with it
 */
public record Row(
    String key,
    String label,
    Optional<Verdict> verdict,
    String detail,
    Optional<Span> span,
    Optional<Failure> failure,
    Optional<PartitionView> partition,
    List<Row> children) {

  /**
   * The status of a row, as an icon and a word.
   *
   * @param time what it took, if that is known
   */
  public record Verdict(Standing standing, String status, Optional<Duration> time) {
    Verdict(Standing standing) {
      this(standing, ProofWording.of(standing), Optional.empty());
    }
  }

  public Row {
    children = List.copyOf(children);
  }

  /** A row without evidence or parts. */
  static Row of(String key, String label, Verdict verdict, String detail, Span span) {
    return new Row(
        key,
        label,
        Optional.of(verdict),
        detail,
        Optional.of(span),
        Optional.empty(),
        Optional.empty(),
        List.of());
  }

  static Row note(String text, Optional<Span> span) {
    return new Row(
        text, text, Optional.empty(), "", span, Optional.empty(), Optional.empty(), List.of());
  }

  Row showing(Optional<Failure> evidence) {
    return new Row(key, label, verdict, detail, span, evidence, partition, children);
  }

  Row with(List<Row> parts) {
    return new Row(key, label, verdict, detail, span, failure, partition, parts);
  }

  /** This row and those below it, marked as out of date. */
  public Row outOfDate() {
    return new Row(
        key,
        label,
        verdict.map(earlier -> new Verdict(Standing.OUT_OF_DATE)),
        detail,
        span,
        failure,
        partition,
        children.stream().map(Row::outOfDate).toList());
  }
}
