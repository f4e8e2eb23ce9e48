package myriad.engine.system;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import myriad.logic.State;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * Which threads a system has. Its initial condition and well-formedness facts say the same, so a
 * method that reads those is sound without this.
 *
 * @param starts the statements at which threads can start, at first or when they are created
 * @param named a fixed set of threads, in the order of the text; empty if there can be any number.
 *     In a state they have the numbers from 1.
 * @param letters an automaton for the rows of threads that there can be at the start; empty if all
 *     start alike or have names
 * @param dynamic whether threads can be {@linkplain Processes#ABSENT absent}
 */
public record ThreadSetup(
    Topology topology,
    List<Integer> starts,
    List<Named> named,
    List<Letter> letters,
    boolean dynamic)
    implements Serializable {

  /**
   * A thread with a name.
   *
   * @param variable a global that holds the thread and never changes
   * @param start the number of its first statement
   */
  public record Named(Variable variable, int start) implements Serializable {}

  /**
   * One place in the pattern of the initial row of threads.
   *
   * @param first whether the row can begin here
   * @param last whether it can end here
   * @param next the indices of the letters that can come right after it
   */
  public record Letter(boolean first, boolean last, List<Integer> next) implements Serializable {}

  public ThreadSetup {
    letters = List.copyOf(letters);
    starts = List.copyOf(starts);
    named = List.copyOf(named);
  }

  /** Any number of threads that all start at one statement. */
  public static ThreadSetup uniform(int start) {
    return new ThreadSetup(Topology.MULTISET, List.of(start), List.of(), List.of(), false);
  }

  /**
   * Whether all threads exist from the start, begin alike and stand in no relation to each other.
   */
  public boolean isUniform() {
    return topology == Topology.MULTISET && named.isEmpty() && letters.isEmpty() && !dynamic;
  }

  /** The length of the shortest row that the pattern allows, or 1 if there is no pattern. */
  public int shortestRow() {
    return letters.isEmpty() ? 1 : rowLengths(letters.size()).get(0);
  }

  /** The lengths of the rows that the pattern allows, up to a limit. Without a pattern, all. */
  public List<Integer> rowLengths(int most) {
    List<Integer> lengths = new ArrayList<>();
    List<Letter> reached = letters.stream().filter(Letter::first).toList();
    for (int length = 1; length <= most; length++) {
      if (letters.isEmpty() || reached.stream().anyMatch(Letter::last)) {
        lengths.add(length);
      }
      reached =
          reached.stream()
              .flatMap(letter -> letter.next().stream())
              .distinct()
              .map(letters::get)
              .toList();
    }
    return lengths;
  }

  /** Whether a global is the name of a thread. */
  public boolean isName(Variable variable) {
    for (Named each : named) {
      if (each.variable().equals(variable)) {
        return true;
      }
    }
    return false;
  }

  /** The name of a thread of a state, if it has one. */
  public Optional<String> nameOf(Value.Tid thread, State state) {
    for (Named each : named) {
      if (thread.equals(state.globals().get(each.variable()))) {
        return Optional.of(each.variable().name());
      }
    }
    return Optional.empty();
  }
}
