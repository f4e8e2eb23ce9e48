package myriad.engine.display;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.engine.system.Processes;
import myriad.engine.system.Span;

/**
 * The part of a state that a reader needs, as text. Each map is in the order to show it in.
 *
 * @param globals the value of each global but the heap, by name
 * @param cells the fields of each cell or record, by its name
 * @param legend what the state fixes besides its variables, such as the order of its elements
 */
public record ShownState(
    Map<String, String> globals,
    List<ThreadState> threads,
    Map<String, Map<String, String>> cells,
    List<String> legend,
    Arrangement arrangement) {

  /** Whether the globals are the places of a net, whose one thread is not worth a mention. */
  public boolean isNet() {
    return arrangement.form() == Arrangement.Form.NET;
  }

  /**
   * One thread.
   *
   * @param number counted from 1
   * @param statement the number of the statement that it executes next
   * @param at that statement; empty once the thread has stopped, or if it does not exist
   * @param caller the call to which its procedure returns
   */
  public record ThreadState(
      int number,
      String name,
      int statement,
      Optional<Span> at,
      Optional<Span> caller,
      Map<String, String> locals) {
    /** Whether it has been created and not deleted. */
    public boolean exists() {
      return statement != Processes.ABSENT;
    }
  }
}
