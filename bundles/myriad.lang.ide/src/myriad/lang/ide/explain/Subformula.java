package myriad.lang.ide.explain;

import java.util.List;

/**
 * A claim or one of its subterms, with its values before and after a step.
 *
 * @param isCause whether it is a formula whose value makes the whole claim false
 */
public record Subformula(
    String text, String before, String after, boolean isCause, List<Subformula> parts) {
  /** Shown instead of a value in a state where the instance is outside its quantifier's range. */
  static final String OUT_OF_RANGE = "out of range";

  public Subformula {
    parts = List.copyOf(parts);
  }

  Subformula with(List<Subformula> others) {
    return new Subformula(text, before, after, isCause, others);
  }

  public boolean changes() {
    return !before.equals(after) && !before.equals(OUT_OF_RANGE);
  }
}
