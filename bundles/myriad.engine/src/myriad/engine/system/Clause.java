package myriad.engine.system;

import java.io.Serializable;
import myriad.logic.Term;

/**
 * A formula and the text that it came from.
 *
 * @param defines whether it only gives initial values, which any number of threads can have
 */
public record Clause(Term formula, Span span, boolean defines) implements Serializable {
  public Clause(Term formula, Span span) {
    this(formula, span, false);
  }
}
