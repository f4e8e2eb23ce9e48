package myriad.lang.source;

import java.util.Locale;

/** How much a run may hold. Input of this size still fits into the launcher's heap. */
public final class Limits {
  public static final int MOST_MEGABYTES = 2;

  /** A net is read without a model of its text. */
  public static final int MOST_MEGABYTES_OF_A_NET = 50;

  /** The model of a file takes up to a kilobyte for each. */
  public static final int MOST_TOKENS = 200_000;

  /** Reading a number takes time that grows with the square of its length. */
  public static final int LONGEST_TOKEN = 1000;

  /** Each has a set of the others, so memory grows with the square of their number. */
  public static final int MOST_CONJUNCTS = 30_000;

  /** Each that the budget leaves open is remembered, to be shown. */
  public static final long MOST_CONDITIONS = 2_000_000;

  private Limits() {}

  public static String tooManyTokens() {
    return "a run may have at most " + figure(MOST_TOKENS) + " names, numbers and symbols";
  }

  /** A number as messages show it, as in "200,000". */
  public static String figure(long number) {
    return String.format(Locale.ROOT, "%,d", number);
  }
}
