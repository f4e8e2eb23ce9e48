package myriad.lang.source;

import java.util.Locale;

/** Limits on the size of a run. Input of this size still fits into the launcher's heap. */
public final class Limits {
  public static final int MOST_MEGABYTES = 2;

  /** The limit for a net, which is read without an EMF model. */
  public static final int MOST_MEGABYTES_OF_A_NET = 50;

  /** The EMF model takes up to a kilobyte for each token. */
  public static final int MOST_TOKENS = 200_000;

  /** Reading a number takes time that grows with the square of its length. */
  public static final int LONGEST_TOKEN = 1000;

  /** Each conjunct has a set of the others, so memory grows with the square of their number. */
  public static final int MOST_CONJUNCTS = 30_000;

  /** Each verification condition that the budget leaves open is kept, to be shown. */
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
