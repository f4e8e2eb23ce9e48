package myriad.engine.remote;

/** A run in the child JVM ended without a report. Nothing is known of its properties. */
public final class RemoteFailureException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  RemoteFailureException(String message) {
    super(message);
  }

  RemoteFailureException(String message, Throwable cause) {
    super(message, cause);
  }
}
