package myriad.lang.print;

/** The text of a term, and the precedence of its outermost operator. */
record Phrase(String text, Binding binding) {
  /** From loosest to tightest. Connectives are one level: mixing them needs parentheses. */
  enum Binding {
    CONNECTIVE,
    COMPARISON,
    NEGATION,
    SUM,
    PRODUCT,
    SIGN,
    ATOM
  }

  static Phrase atom(String text) {
    return new Phrase(text, Binding.ATOM);
  }

  /** The text, in parentheses if it binds looser than the context needs. */
  String within(Binding needed) {
    return binding.compareTo(needed) < 0 ? "(" + text + ")" : text;
  }
}
