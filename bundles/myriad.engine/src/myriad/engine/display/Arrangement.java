package myriad.engine.display;

import java.util.List;
import myriad.engine.system.Construct;
import myriad.engine.system.Processes;
import myriad.engine.task.Constructs;
import myriad.engine.task.Task;
import myriad.logic.State;
import myriad.logic.Value;

/**
 * The topology of a state's threads, for a picture.
 *
 * @param parents in a tree, the number of each thread's parent, or 0 for the root
 */
public record Arrangement(Form form, List<Integer> parents) {
  static final Arrangement NONE = new Arrangement(Form.NONE, List.of());

  /** What there is to draw. */
  public enum Form {
    /** The threads meet only in the globals, or have names. */
    NONE,
    MULTISET,
    ARRAY,
    RING,
    TREE,
    /** There are no threads to speak of, and the globals are places. */
    NET
  }

  static Arrangement of(Task task, State state) {
    Form form = formOf(task);
    return new Arrangement(
        form,
        state.locals().stream()
            .filter(locals -> form == Form.TREE)
            .map(locals -> ((Value.Tid) locals.get(Processes.PARENT)).index())
            .toList());
  }

  private static Form formOf(Task task) {
    if (task.system().isNet()) {
      return Form.NET;
    }
    Constructs constructs = Constructs.of(task);
    boolean meet =
        constructs.has(Construct.WRITES_OTHERS) || constructs.has(Construct.READS_OTHERS);
    return switch (constructs.topology()) {
      case RING -> Form.RING;
      case TREE -> Form.TREE;
      case ARRAY -> constructs.has(Construct.NAMED_THREADS) ? Form.NONE : Form.ARRAY;
      case MULTISET -> meet && !constructs.has(Construct.NAMED_THREADS) ? Form.MULTISET : Form.NONE;
    };
  }
}
