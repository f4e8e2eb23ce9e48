package myriad.engine.result;

import java.util.List;
import java.util.Optional;
import myriad.engine.system.GhostCode;
import myriad.engine.task.Diagram;
import myriad.logic.Variable;

/**
 * A verification diagram that Myriad has synthesised, with the ghost code and invariant that it
 * needs. Unless the property is proved, it is only the start of a drawing.
 *
 * @param variables those of the diagram that the property lacks
 */
public record Synthesised(
    Diagram diagram, List<Variable> variables, GhostCode ghosts, Inferred invariant)
    implements Detail {
  public static Optional<Synthesised> in(Result result) {
    return result.details().stream()
        .filter(Synthesised.class::isInstance)
        .map(Synthesised.class::cast)
        .findFirst();
  }

  @Override
  public String summary() {
    return "by a synthesised diagram of " + Counts.of(diagram.nodes().size(), "node");
  }
}
