package myriad.soundness;

import static java.util.stream.Collectors.joining;

import myriad.logic.Term;

/** Terms in a form that can be read in the message of a failed test. */
final class Texts {
  private Texts() {}

  static String of(Term term) {
    String operands = term.operands().stream().map(Texts::of).collect(joining(", ", "(", ")"));
    return head(term) + (term.operands().isEmpty() ? "" : operands);
  }

  private static String head(Term term) {
    if (term instanceof Term.Named named) {
      return named.variable().name();
    } else if (term instanceof Term.Local local) {
      return local.variable().name();
    } else if (term instanceof Term.At at) {
      return "@" + at.first() + ".." + at.last();
    } else if (term instanceof Term.Numeral numeral) {
      return numeral.value().toString();
    } else if (term instanceof Term.Apply apply) {
      return apply.op().name();
    } else if (term instanceof Term.Get get) {
      return "get " + get.field();
    } else if (term instanceof Term.With with) {
      return "with " + with.field();
    }
    return (term instanceof Term.Count ? "count " : "every ")
        + ((Term.Binder) term).variable().name();
  }
}
