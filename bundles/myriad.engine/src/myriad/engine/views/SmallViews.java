package myriad.engine.views;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import myriad.engine.result.Property;
import myriad.engine.task.Invariant;
import myriad.engine.task.Task;
import myriad.engine.work.Budget;

/** Proves what a few views of one or two threads can, with the same work on every machine. */
public final class SmallViews {
  private static final int LARGEST = 2;
  private static final int MOST_EXTENSIONS = 200;

  private SmallViews() {}

  /** The goals of a task that are proved. Those about unbounded data are left out. */
  public static List<Invariant> provedAmong(Task task, Budget budget) {
    if (ViewLimits.plainObjection(task.claiming(List.of())).isPresent()) {
      return List.of();
    }
    List<Invariant> finite = task.invariants().stream().filter(ViewLimits::isFinite).toList();
    Set<Property> proved = new HashSet<>();
    try {
      CompiledSystem model = new CompiledSystem(task.claiming(finite), finite);
      InitialViews initialViews = new InitialViews(model, budget);
      ViewResources resources = new ViewResources(budget, Runnable::run, 1);
      for (int size = 1; size <= LARGEST && proved.size() < finite.size(); size++) {
        ViewFixpoint fixpoint =
            new ViewFixpoint(model, new Precision(size, Precision.Kind.PLAIN), resources);
        ViewSet views = fixpoint.compute(initialViews, MOST_EXTENSIONS);
        Set<Property> raised = Alarms.raised(model, fixpoint.extensions(entry -> {}));
        List<Property> quiet =
            finite.stream().map(Property::of).filter(it -> !raised.contains(it)).toList();
        if (!proved.containsAll(quiet)) {
          proved.addAll(new ViewCertificate(model, initialViews, views).proved(quiet, resources));
        }
      }
    } catch (BeyondViewsException e) {
      // What smaller views have proved stands.
    }
    return finite.stream().filter(goal -> proved.contains(Property.of(goal))).toList();
  }
}
