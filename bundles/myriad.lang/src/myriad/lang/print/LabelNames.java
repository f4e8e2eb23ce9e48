package myriad.lang.print;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import myriad.lang.Run;

/** Names ranges of statements by the labels of a program. */
record LabelNames(List<Run.Label> labels) {
  /** Labels and numbers that together name just the statements from the first to the last. */
  List<String> covering(int first, int last) {
    List<String> names = new ArrayList<>();
    int next = first;
    while (next <= last) {
      Optional<Run.Label> label = longest(first, next, last);
      names.add(label.map(Run.Label::name).orElse(Integer.toString(next)));
      next = label.map(Run.Label::last).orElse(next) + 1;
    }
    return names;
  }

  private Optional<Run.Label> longest(int first, int statement, int last) {
    return labels.stream()
        .filter(label -> first <= label.first() && label.first() <= statement)
        .filter(label -> statement <= label.last() && label.last() <= last)
        .max(Comparator.comparingInt(Run.Label::last));
  }
}
