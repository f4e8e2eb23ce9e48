package myriad.ui.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.file.Path;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IStartup;
import org.eclipse.ui.PlatformUI;

/**
 * Takes the benchmark's orders from standard input, and answers each with a line when its effect is
 * on screen. It closes the workbench at the end of the input, or when an order fails.
 */
public final class Agent implements IStartup {
  private User user;
  private Draughtsman draughtsman;

  @Override
  public void earlyStartup() {
    new Thread(this::serve, "myriad-benchmark").start();
  }

  private void serve() {
    SafeRunner.run(
        () -> {
          BufferedReader orders = new BufferedReader(new InputStreamReader(System.in, UTF_8));
          for (String order = orders.readLine(); order != null; order = orders.readLine()) {
            obey(order.split("\t"));
            System.out.println("done");
          }
        });
    Display.getDefault()
        .asyncExec(
            () -> {
              PlatformUI.getWorkbench().saveAllEditors(false);
              PlatformUI.getWorkbench().close();
            });
  }

  private void obey(String[] order) throws Exception {
    switch (order[0]) {
      case "open" -> user = Display.getDefault().syncCall(() -> new User(Path.of(order[1])));
      case "type" -> user.type(Integer.parseInt(order[1]), order[2]);
      case "save" -> user.save();
      case "await-error" -> user.awaitError();
      case "await-no-error" -> user.awaitNoError();
      case "await-marker" -> user.awaitMarker();
      case "await-verdict" -> user.awaitVerdict(Boolean.parseBoolean(order[1]));
      case "open-marker" -> user.openMarker();
      case "simulate" -> user.simulate();
      case "step" -> user.step();
      case "open-drawing" -> draughtsman = Draughtsman.open(Path.of(order[1]));
      case "drag" -> draughtsman.drag();
      case "close-drawing" -> draughtsman.close();
      default -> throw new IllegalArgumentException(order[0]);
    }
  }
}
