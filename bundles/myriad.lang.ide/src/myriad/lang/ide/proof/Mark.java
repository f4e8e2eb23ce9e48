package myriad.lang.ide.proof;

import java.util.List;
import java.util.Optional;
import myriad.engine.result.Failure;
import myriad.engine.system.Span;

/**
 * A status icon in the editor's ruler, beside a property or a statement.
 *
 * @param span in the text that was verified
 * @param text a sentence for a tooltip
 * @param failure the states that show why it failed
 */
public record Mark(
    Span span,
    Standing standing,
    String text,
    Optional<Failure> failure,
    boolean isLinearizationPoint) {
  public Mark(Span span, Standing standing, String text, Optional<Failure> failure) {
    this(span, standing, text, failure, false);
  }

  Mark(Span span, Standing standing, String text) {
    this(span, standing, text, Optional.empty());
  }

  Mark at(Span place) {
    return new Mark(place, standing, text, failure, isLinearizationPoint);
  }

  /** This mark, for a statement that is the linearization point of some procedures. */
  Mark takingEffect(List<String> procedures) {
    String sentence =
        " A call of "
            + String.join(" or ", procedures)
            + " that changes the object takes effect here.";
    return procedures.isEmpty() ? this : new Mark(span, standing, text + sentence, failure, true);
  }

  /** The mark that wins when two are on one line. */
  public Mark worse(Mark other) {
    int order = other.standing.compareTo(standing);
    return order < 0 || order == 0 && other.isLinearizationPoint ? other : this;
  }
}
