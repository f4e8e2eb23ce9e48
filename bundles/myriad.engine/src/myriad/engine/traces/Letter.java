package myriad.engine.traces;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import myriad.engine.symbolic.Effect;
import myriad.engine.system.Step;
import myriad.engine.traces.formula.Dnf;
import myriad.engine.traces.formula.LinearCube;
import myriad.engine.traces.formula.Literal;
import myriad.engine.traces.formula.Literals;
import myriad.engine.traces.formula.Normaliser;
import myriad.engine.traces.formula.Projection;
import myriad.logic.Term;
import myriad.logic.Variable;

/**
 * A letter of the automaton's alphabet: a step of one particular thread, with its weakest
 * preconditions.
 */
final class Letter {

  private final int thread;
  private final Step step;
  private final Effect effect;
  private final Literals literals;
  private final Dnf guard;
  private final BitSet writes = new BitSet();
  private final BitSet forgets;
  private final Map<Literal, Dnf> preconditions = new HashMap<>();

  /**
   * Makes a letter.
   *
   * @param forgets the locals that nothing reads after it
   */
  Letter(int thread, Step step, Effect effect, BitSet forgets, Literals literals) {

    this.thread = thread;
    this.step = step;
    this.effect = effect;
    this.forgets = forgets;
    this.literals = literals;
    this.guard = new Normaliser(literals).of(effect.guard());
    effect.updates().keySet().forEach(variable -> writes.set(literals.number(variable)));
  }

  int thread() {
    return thread;
  }

  Step step() {
    return step;
  }

  Effect effect() {
    return effect;
  }

  Dnf guard() {
    return guard;
  }

  boolean writes(BitSet variables) {
    return writes.intersects(variables);
  }

  boolean forgets(BitSet variables) {
    return forgets.intersects(variables);
  }

  /** The pre-image of a cube: the states in which the step is enabled and can lead into it. */
  Dnf before(LinearCube cube) {
    return before(cube, true);
  }

  /** The same, or the same for the step without its guard. */
  Dnf before(LinearCube cube, boolean guarded) {
    Dnf before = Dnf.all(cube.literals(), this::before).and(guarded ? guard : Dnf.TRUE);
    Projection projection = new Projection(literals);
    for (Variable choice : effect.choices()) {
      before = Dnf.any(before.cubes(), each -> projection.forget(new Term.Named(choice), each));
    }
    return before;
  }

  private Dnf before(Literal literal) {
    if (!writes(literal.variables())) {
      return Dnf.of(LinearCube.of(literal));
    }
    return preconditions.computeIfAbsent(
        literal, key -> new Normaliser(literals).of(effect.before(literals.term(key))));
  }
}
