package myriad.cli;

import myriad.engine.result.Status;

/** Colours text, or leaves it as it is. */
record AnsiStyle(boolean colour) {
  private static final String BOLD = "1";
  private static final String RED = "1;31";
  private static final String GREEN = "32";
  private static final String YELLOW = "33";

  String of(Status status, String text) {
    return switch (status) {
      case PROVED -> paint(GREEN, text);
      case VIOLATED, FAILED, VACUOUS -> paint(RED, text);
      case BLOCKED, UNKNOWN -> paint(YELLOW, text);
    };
  }

  String bold(String text) {
    return paint(BOLD, text);
  }

  private String paint(String code, String text) {
    return colour ? "\u001b[" + code + "m" + text + "\u001b[0m" : text;
  }
}
