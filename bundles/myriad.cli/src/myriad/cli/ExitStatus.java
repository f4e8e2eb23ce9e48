package myriad.cli;

import myriad.engine.result.Verdict;

/** The exit codes. If several apply, the one declared first wins. */
enum ExitStatus {
  INTERNAL_ERROR(4),
  BAD_INPUT(2),
  NOT_PROVED(1),
  UNKNOWN(3),
  SUCCESS(0);

  private final int code;

  ExitStatus(int code) {
    this.code = code;
  }

  static ExitStatus of(Verdict verdict) {
    return switch (verdict) {
      case PROVED -> SUCCESS;
      case NOT_PROVED -> NOT_PROVED;
      case UNKNOWN -> UNKNOWN;
    };
  }

  ExitStatus and(ExitStatus other) {
    return compareTo(other) <= 0 ? this : other;
  }

  int code() {
    return code;
  }
}
