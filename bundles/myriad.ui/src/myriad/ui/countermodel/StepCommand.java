package myriad.ui.countermodel;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.swt.SWT;

/** The ways to step through a trace. */
enum StepCommand {
  START("Go to the Start (Home)", SWT.HOME),
  BACK("Step Back (Left)", SWT.ARROW_LEFT),
  FORWARD("Step Forward (Right)", SWT.ARROW_RIGHT),
  END("Go to the End (End)", SWT.END);

  private final String title;
  private final int key;

  StepCommand(String title, int key) {
    this.title = title;
    this.key = key;
  }

  static Optional<StepCommand> ofKey(int key) {
    return Arrays.stream(values()).filter(move -> move.key == key).findAny();
  }

  String title() {
    return title;
  }

  String icon() {
    return "step-" + name().toLowerCase(Locale.ROOT);
  }

  /** The index of the frame that it leads to. */
  int from(int index, int last) {
    return switch (this) {
      case START -> 0;
      case BACK -> Math.max(0, index - 1);
      case FORWARD -> Math.min(last, index + 1);
      case END -> last;
    };
  }
}
