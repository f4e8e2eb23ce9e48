package myriad.ui.builder;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.swt.SWTException;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Widget;

/**
 * Notifies widgets on the UI thread of changes from any thread. A burst of changes is coalesced.
 */
final class Observers {
  private record Observer(Widget owner, Display display, Runnable action, AtomicBoolean due) {
    void run() {
      due.set(false);
      if (!owner.isDisposed()) {
        action.run();
      }
    }
  }

  private final List<Observer> observers = new CopyOnWriteArrayList<>();

  void add(Widget owner, Runnable action) {
    Observer observer = new Observer(owner, owner.getDisplay(), action, new AtomicBoolean());
    observers.add(observer);
    owner.addDisposeListener(event -> observers.remove(observer));
  }

  void tell() {
    for (Observer observer : observers) {
      if (!observer.due().getAndSet(true)) {
        try {
          observer.display().asyncExec(observer::run);
        } catch (SWTException displayDisposed) {
          // The workbench has quit since the loop began.
        }
      }
    }
  }
}
