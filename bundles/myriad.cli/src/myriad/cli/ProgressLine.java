package myriad.cli;

import java.time.Duration;
import java.util.Optional;
import java.util.Timer;
import java.util.TimerTask;
import myriad.engine.Verifier;
import myriad.engine.result.Report;
import myriad.lang.Run;

/**
 * Shows the progress of a long run: one line that is redrawn on a terminal, or else plain lines.
 */
final class ProgressLine implements Verifier.Listener, AutoCloseable {
  static final Duration FIRST_DRAWING = Duration.ofMillis(500);
  private static final Duration BETWEEN_DRAWINGS = Duration.ofMillis(200);
  private static final Duration BETWEEN_LINES = Duration.ofSeconds(3);
  private static final String ERASE_LINE = "\r\u001b[K";

  private final Timer timer = new Timer("myriad-progress", true);
  private final long start = System.nanoTime();
  private final Run run;
  private final Terminal terminal;
  private final Output output;
  private int done;
  private int total;
  private Optional<Report> afterInduction = Optional.empty();
  private Optional<String> news = Optional.empty();
  private boolean drawn;
  private boolean closed;

  ProgressLine(Run run, Terminal terminal, Output output) {
    this.run = run;
    this.terminal = terminal;
    this.output = output;
    TimerTask tick =
        new TimerTask() {
          @Override
          public void run() {
            show();
          }
        };
    if (output.isLive()) {
      timer.schedule(tick, FIRST_DRAWING.toMillis(), BETWEEN_DRAWINGS.toMillis());
    } else {
      timer.schedule(tick, BETWEEN_LINES.toMillis(), BETWEEN_LINES.toMillis());
    }
  }

  @Override
  public synchronized void progress(int checked, int known) {
    done = checked;
    total = known;
  }

  @Override
  public synchronized void searching(Report soFar) {
    afterInduction = Optional.of(soFar);
  }

  @Override
  public synchronized void working(String latest) {
    news = Optional.of(latest);
  }

  @Override
  public synchronized void close() {
    closed = true;
    timer.cancel();
    erase();
  }

  private synchronized void show() {
    if (closed) {
      return;
    }
    String activity =
        afterInduction.isPresent()
            ? news.orElse("working on what induction has left open")
            : total == 0 ? "working" : "checked " + done + " of " + total + " steps";
    String line = activity + " (" + Duration.ofNanos(System.nanoTime() - start).toSeconds() + " s)";
    if (output.isLive()) {
      erase();
      afterInduction.ifPresent(soFar -> output.preview(run, soFar));
      // The line leaves out the path, because one that wraps could not be erased.
      terminal.print(line);
      drawn = true;
    } else {
      terminal.remark(run.main() + ": " + line + "\n");
    }
  }

  private void erase() {
    if (drawn) {
      terminal.print(ERASE_LINE);
      drawn = false;
    }
  }
}
