package myriad.engine.system;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import myriad.logic.Op;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * Ghost globals and the code that writes them, as source text could have it.
 *
 * @param initial the value with which each starts
 */
public record GhostCode(Map<Variable, Term> initial, List<Block> blocks) implements Serializable {
  /**
   * Assignments that run with a statement if a condition holds before it. None reads what an
   * earlier one writes.
   */
  public record Block(int statement, Term condition, List<Action.Assign> assignments)
      implements Serializable {}

  public TransitionSystem addedTo(TransitionSystem system) {
    return system.withGhosts(initial, system.steps().stream().flatMap(this::ways).toList());
  }

  private Stream<Step> ways(Step step) {
    Optional<Block> block =
        blocks.stream().filter(it -> it.statement() == step.statement()).findAny();
    if (block.isEmpty()) {
      return Stream.of(step);
    }
    Term condition = block.get().condition();
    List<Action> assignments = List.copyOf(block.get().assignments());
    return Terms.is(condition, Op.TRUE)
        ? Stream.of(step.between(List.of(), assignments))
        : Stream.of(
            step.between(List.of(new Action.Require(condition)), assignments),
            step.between(List.of(new Action.Require(Terms.not(condition))), List.of()));
  }
}
