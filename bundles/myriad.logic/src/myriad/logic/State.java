package myriad.logic;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * A finite state: a value for every variable of a program.
 *
 * @param globals the globals, {@link Variable#HEAP} among them
 * @param locals for each thread in order, its locals, {@link Variable#LOCATION} among them
 */
public record State(
    Universe universe, Map<Variable, Value> globals, List<Map<Variable, Value>> locals)
    implements Serializable {

  public State {
    globals = Map.copyOf(globals);
    List<Map<Variable, Value>> copies = new ArrayList<>(locals.size());
    for (Map<Variable, Value> ofThread : locals) {
      copies.add(Map.copyOf(ofThread));
    }
    locals = List.copyOf(copies);
  }

  public Value local(Variable variable, Value.Tid thread) {
    return locals.get(thread.index() - 1).get(variable);
  }

  /** The number of the statement that a thread executes next. */
  public int location(Value.Tid thread) {
    return ((Value.Int) local(Variable.LOCATION, thread)).value().intValueExact();
  }
}
