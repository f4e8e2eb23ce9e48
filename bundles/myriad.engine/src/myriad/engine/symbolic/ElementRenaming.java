package myriad.engine.symbolic;

import java.math.BigInteger;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import myriad.logic.Contents;
import myriad.logic.State;
import myriad.logic.Universe;
import myriad.logic.Value;
import myriad.logic.Variable;

/** Renames the elements of an interpretation. */
final class ElementRenaming {
  private final UnaryOperator<Value.Elem> renaming;

  private ElementRenaming(UnaryOperator<Value.Elem> renaming) {
    this.renaming = renaming;
  }

  /** The interpretation without the elements that it does not mention, other than the two ends. */
  static Interpretation withoutUnused(Interpretation interpretation) {
    Universe universe = interpretation.state().universe();
    TreeSet<Integer> used = new TreeSet<>(List.of(0, universe.elements() - 1));
    UnaryOperator<Value.Elem> noting =
        element -> {
          used.add(element.rank());
          return element;
        };
    new ElementRenaming(noting).rename(interpretation, universe.hashCodes());
    List<BigInteger> hashCodes = used.stream().map(universe.hashCodes()::get).toList();
    return new ElementRenaming(element -> new Value.Elem(used.headSet(element.rank()).size()))
        .rename(interpretation, hashCodes);
  }

  private Interpretation rename(Interpretation interpretation, List<BigInteger> hashCodes) {
    State state = interpretation.state();
    Universe old = state.universe();
    Universe universe =
        new Universe(old.threads(), old.addresses(), hashCodes, renaming.apply(old.errorData()));
    return new Interpretation(
        new State(
            universe, rename(state.globals()), state.locals().stream().map(this::rename).toList()),
        rename(interpretation.choices()),
        rename(interpretation.witness()),
        interpretation.mover());
  }

  private Map<Variable, Value> rename(Map<Variable, Value> values) {
    return Contents.replace(
        values, it -> it instanceof Value.Elem element ? renaming.apply(element) : it);
  }
}
