package myriad.lang.ide.drawing;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import myriad.engine.system.Span;

/**
 * A proof graph as it is written.
 *
 * @param invariants those that its rules name, and those that its file declares
 * @param spare the run's other invariants, which could be added
 */
public record GraphSketch(List<Invariant> invariants, List<Support> supports, List<String> spare)
    implements Sketch {
  /** A keyword wherever a file can have diagrams too. */
  public static final String NAME = "graph";

  /** The pseudo-statement for all statements that have no case. */
  public static final String DEFAULT = "default";

  /**
   * A node.
   *
   * @param declaration in whichever file it is
   * @param span its first rule, or else its declaration or first mention
   * @param sequential whether it has a {@code ->} rule
   */
  public record Invariant(String name, Optional<Span> declaration, Span span, boolean sequential) {}

  /**
   * An edge: everything that the rules of a goal say about one supporting invariant.
   *
   * @param byDefault whether it stands before an arrow, and so applies wherever no case does
   * @param cases the statements whose cases name it, such as {@code 6} and {@code 4:S}
   * @param except the statements whose cases replace the default without naming it
   * @param spans its mentions
   */
  public record Support(
      String goal,
      String name,
      boolean byDefault,
      SortedSet<Case> cases,
      Set<Integer> except,
      List<Span> spans) {
    /**
     * The statements at which it applies, separated by commas: {@value #DEFAULT}, and then its
     * cases.
     */
    public String statements() {
      return Stream.concat(
              Stream.of(DEFAULT).filter(word -> byDefault), cases.stream().map(Case::text))
          .collect(Collectors.joining(", "));
    }

    /** Whether it applies at a statement, for some thread. */
    public boolean covers(int statement) {
      return byDefault && !except.contains(statement)
          || cases.stream().anyMatch(each -> each.statement() == statement);
    }
  }

  /**
   * A case of a rule: a statement and a premise.
   *
   * @param premise {@code S}, {@code O} or empty
   */
  public record Case(int statement, String premise) implements Comparable<Case> {
    @Override
    public int compareTo(Case other) {
      return Comparator.comparingInt(Case::statement)
          .thenComparing(Case::premise)
          .compare(this, other);
    }

    /** As it is written. */
    public String text() {
      return statement + (premise.isEmpty() ? "" : ":" + premise);
    }
  }

  @Override
  public String name() {
    return NAME;
  }

  public Optional<Invariant> invariant(String named) {
    return invariants.stream().filter(each -> each.name().equals(named)).findFirst();
  }

  public Optional<Support> support(String goal, String named) {
    return supports.stream()
        .filter(each -> each.goal().equals(goal) && each.name().equals(named))
        .findFirst();
  }

  @Override
  public Map<Part, List<Span>> places() {
    Map<Part, List<Span>> places = new LinkedHashMap<>();
    for (Invariant each : invariants) {
      places.put(
          new Part.Node(each.name()), List.of(each.span(), each.declaration().orElse(each.span())));
    }
    supports.forEach(each -> places.put(new Part.Support(each.goal(), each.name()), each.spans()));
    return places;
  }
}
