package myriad.engine.result;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import myriad.logic.Term;

/**
 * The invariant that inference has added, and that induction has proved together with the goals.
 * All the properties that it served have the same one.
 *
 * @param name one that no other claim of the run has
 * @param items its formulas, whose logical variables are universal
 */
public record Inferred(String name, List<Term> items) implements Detail {
  private static final String STEM = "inferred";

  public Inferred {
    items = List.copyOf(items);
  }

  /** The name for one in a file that has these. */
  public static String nameBeside(Set<String> taken) {
    String name = STEM;
    for (int number = 2; taken.contains(name); number++) {
      name = STEM + number;
    }
    return name;
  }

  /** Whether {@link #nameBeside} can give a name. */
  public static boolean isName(String name) {
    return name.matches(STEM + "[0-9]*");
  }

  /** What inference has added in a run, if anything. */
  public static Optional<Inferred> in(Report report) {
    return report.results().stream().flatMap(result -> in(result).stream()).findFirst();
  }

  public static Optional<Inferred> in(Result result) {
    return result.details().stream()
        .filter(Inferred.class::isInstance)
        .map(Inferred.class::cast)
        .findFirst();
  }

  @Override
  public String summary() {
    return "by inference, with " + Counts.of(items.size(), "item");
  }
}
