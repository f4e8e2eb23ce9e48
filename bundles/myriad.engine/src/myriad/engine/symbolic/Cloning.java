package myriad.engine.symbolic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import myriad.engine.execution.Interpreter;
import myriad.engine.system.Clause;
import myriad.engine.system.Processes;
import myriad.engine.system.Topology;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Contents;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Universe;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * Makes initial states with more threads out of one with few, by copying a thread.
 *
 * <p>A formula whose quantifiers are nested d deep cannot tell 2^d adjacent copies from any greater
 * number (Ehrenfeucht and Fraïssé). So if a state stays initial with up to that many, there is an
 * initial state for every number of threads from its own on.
 */
public record Cloning(TransitionSystem system) {
  private static final int DEEPEST = 4;

  /** Whether there is an initial state for each number of threads from that of this one on. */
  public boolean extendsForEver(State initial) {
    int depth = 1;
    for (Clause clause : system.initial()) {
      depth = Math.max(depth, depth(clause.formula()));
    }
    int copies = 1 << depth;
    return depth <= DEEPEST
        && system.initial().stream()
            .noneMatch(clause -> Terms.has(clause.formula(), Cloning::counts))
        && IntStream.rangeClosed(1, initial.universe().threads())
            .anyMatch(thread -> staysInitial(initial, thread, copies));
  }

  private boolean staysInitial(State initial, int thread, int copies) {
    return IntStream.rangeClosed(1, copies)
        .allMatch(count -> Interpreter.isInitial(system, cloned(initial, thread, count)));
  }

  private static boolean counts(Term term) {
    return term instanceof Term.Count
        || Terms.is(term, Op.SIZE) && term.operands().get(0).sort().canHold(Sort.TID);
  }

  /** A neighbour, and a question about a set of threads, each hide one more quantifier. */
  private static int depth(Term term) {
    int depth = 0;
    boolean overSets = false;
    for (Term operand : term.operands()) {
      depth = Math.max(depth, depth(operand));
      overSets |=
          !operand.sort().isScalar()
              && operand.sort().canHold(Sort.TID)
              && (operand.sort().kind() == Sort.Kind.SET || !Sort.OF_LEAP.contains(operand.sort()));
    }
    boolean hidden = overSets || term instanceof Term.Local && term.sort() == Sort.TID;
    return depth + (term instanceof Term.ForAll || hidden ? 1 : 0);
  }

  /** The state with so many copies of a thread right after it. */
  private State cloned(State state, int original, int copies) {
    UnaryOperator<Value> shift =
        value ->
            value instanceof Value.Tid thread && thread.index() > original
                ? new Value.Tid(thread.index() + copies)
                : value;
    List<Map<Variable, Value>> locals = new ArrayList<>();
    state.locals().forEach(values -> locals.add(Contents.replace(values, shift)));
    Map<Variable, Value> globals = Contents.replace(state.globals(), shift);
    Value.Tid self = new Value.Tid(original);
    for (int copy = original + 1; copy <= original + copies; copy++) {
      Value.Tid twin = new Value.Tid(copy);
      Map<Variable, Value> values = new HashMap<>(locals.get(original - 1));
      values.replaceAll((local, value) -> value.equals(self) ? twin : value);
      locals.add(copy - 1, values);
      globals.replaceAll((global, value) -> withTwin(value, self, twin));
    }
    for (int i = 0; system.threadSetup().topology() == Topology.RING && i < locals.size(); i++) {
      locals.get(i).put(Processes.LEFT, new Value.Tid(Math.floorMod(i - 1, locals.size()) + 1));
      locals.get(i).put(Processes.RIGHT, new Value.Tid((i + 1) % locals.size() + 1));
    }
    Universe old = state.universe();
    return new State(
        new Universe(locals.size(), old.addresses(), old.hashCodes(), old.errorData()),
        globals,
        locals);
  }

  private static Value withTwin(Value value, Value.Tid self, Value.Tid twin) {
    if (value instanceof Value.FiniteSet set && set.members().contains(self)) {
      Set<Value> members = new HashSet<>(set.members());
      members.add(twin);
      return new Value.FiniteSet(members);
    }
    return value;
  }
}
