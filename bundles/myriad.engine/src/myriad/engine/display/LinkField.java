package myriad.engine.display;

import java.util.Optional;
import myriad.logic.State;
import myriad.logic.Value;
import myriad.logic.Variable;

/** A reference in each record of a type: a field, or a component of one. */
record LinkField(Variable store, Component component) {
  String name() {
    return component.name();
  }

  /** Whether it refers to records of the type that it is in. */
  boolean isRecursive() {
    return component.sort() == store.sort().keys();
  }

  /** Empty for null. */
  Optional<Value> target(Value reference, State state) {
    return component
        .in(((Value.Table) state.globals().get(store)).get(reference))
        .filter(target -> !target.equals(Value.NULL));
  }
}
