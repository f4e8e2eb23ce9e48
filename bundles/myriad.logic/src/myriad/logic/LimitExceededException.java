package myriad.logic;

/** A term or a value has grown too large to work with. The message says which. */
public final class LimitExceededException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public LimitExceededException(String what) {
    super(what);
  }
}
