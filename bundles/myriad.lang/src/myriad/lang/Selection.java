package myriad.lang;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import myriad.engine.task.Plan;
import myriad.engine.task.Task;
import myriad.lang.source.Reporter;

/** Narrows a task to what a request asks to have checked. */
final class Selection {
  private Selection() {}

  static Task apply(Request.Settings settings, Task task, Reporter reporter) {
    int count = task.system().statements().size();
    for (List<Request.Range> ranges : List.of(settings.focus(), settings.ignore())) {
      for (Request.Range range : ranges) {
        if (range.last() > count) {
          reporter.warning(
              task.system().span(),
              "there is no statement " + range.last() + " to select; the program has " + count);
        }
      }
    }
    Set<Integer> skipped = new HashSet<>();
    for (int number = 0; number <= count; number++) {
      boolean focused = settings.focus().isEmpty() || contains(settings.focus(), number);
      if (!focused || contains(settings.ignore(), number)) {
        skipped.add(number);
      }
    }
    checkNodes(settings.diagramParts().nodes(), task, reporter);
    Plan plan =
        new Plan(
            task.plan().hasGraph(),
            task.plan().supports(),
            settings.strict(),
            skipped,
            settings.diagramParts(),
            task.plan().obstacle());
    return task.with(plan);
  }

  private static void checkNodes(Set<String> selected, Task task, Reporter reporter) {
    Set<String> unknown = new TreeSet<>(selected);
    for (Task.Temporal temporal : task.temporal()) {
      temporal
          .diagram()
          .ifPresent(each -> each.nodes().forEach(node -> unknown.remove(node.name())));
    }
    for (String name : unknown) {
      reporter.warning(task.system().span(), "there is no node '" + name + "' to select");
    }
  }

  private static boolean contains(List<Request.Range> ranges, int number) {
    for (Request.Range range : ranges) {
      if (range.first() <= number && number <= range.last()) {
        return true;
      }
    }
    return false;
  }
}
