package myriad.soundness;

import static myriad.logic.Samples.addr;
import static myriad.logic.Samples.cell;
import static myriad.logic.Samples.elem;
import static myriad.logic.Samples.locked;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import myriad.engine.result.Satisfiability;
import myriad.logic.Domains;
import myriad.logic.Evaluator;
import myriad.logic.Op;
import myriad.logic.Product;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Universe;
import myriad.logic.Value;
import myriad.logic.Variable;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

/** On formulas about lists, the solver agrees with trying every state of two cells. */
class BruteForceTest {
  private static final int CELLS = 2;
  private static final int ELEMENTS = 3;
  private static final List<State> STATES = allStates();

  @Property(tries = 25, seed = "1", shrinking = ShrinkingMode.OFF)
  void agreesOnBothSidesOfTheLastModel(@ForAll long seed) {
    Statistics.collect(checkFormula(new Dice(seed)));
    Statistics.coverage(coverage -> coverage.check("no model").count(count -> count >= 5));
  }

  /** Adds literals until no small state is left, and asks the solver before and after the last. */
  String checkFormula(Dice dice) {
    List<Term> literals = new ArrayList<>();
    List<State> models = STATES;
    while (!models.isEmpty()) {
      Term atom = new ListFormulas(dice).atom();
      Term literal = dice.oneIn(2) ? atom : Terms.not(atom);
      List<State> fewer = models.stream().filter(state -> holds(literal, state)).toList();
      if (fewer.size() < models.size() && !(fewer.isEmpty() && literals.size() < 2)) {
        literals.add(literal);
        models = fewer;
      }
    }
    Term satisfiable = Terms.apply(Op.AND, literals.subList(0, literals.size() - 1));
    assertInstanceOf(
        Satisfiability.Satisfiable.class, Formulas.satisfy(satisfiable), Texts.of(satisfiable));
    return checkWithoutSmallModel(Terms.apply(Op.AND, literals));
  }

  private static String checkWithoutSmallModel(Term formula) {
    Satisfiability answer = Formulas.satisfy(formula);
    assertFalse(answer instanceof Satisfiability.Unknown, "unknown: " + Texts.of(formula));
    if (answer instanceof Satisfiability.Satisfiable larger) {
      Universe universe = larger.model().universe();
      assertTrue(holds(formula, larger.model()), Texts.of(formula));
      assertTrue(universe.addresses() > CELLS || universe.elements() > ELEMENTS, Texts.of(formula));
      return "a larger model";
    }
    return "no model";
  }

  private static boolean holds(Term formula, State state) {
    return new Evaluator(state, Map.of()).holds(formula);
  }

  private static List<State> allStates() {
    List<State> states = new ArrayList<>();
    for (int atNull = 0; atNull < ELEMENTS; atNull++) {
      Universe universe =
          new Universe(1, CELLS, Collections.nCopies(ELEMENTS, BigInteger.ZERO), elem(atNull));
      Domains domains = new Domains(new State(universe, Map.of(), List.of()), List.of());
      List<Value> addresses = domains.some(Sort.ADDR);
      List<List<Value>> parts =
          List.of(cells(), cells(), addresses, addresses, domains.some(Sort.ADDR_SET));
      for (List<Value> picks : new Product<>(parts)) {
        states.add(state(universe, picks));
      }
    }
    return states;
  }

  private static State state(Universe universe, List<Value> picks) {
    Value heap =
        new Value.Table(universe.errorCell(), Map.of(addr(1), picks.get(0), addr(2), picks.get(1)));
    Map<Variable, Value> globals =
        Map.ofEntries(
            Map.entry(Variable.HEAP, heap),
            Map.entry(ListFormulas.A, picks.get(2)),
            Map.entry(ListFormulas.B, picks.get(3)),
            Map.entry(ListFormulas.S, picks.get(4)));
    return new State(universe, globals, List.of(Map.of()));
  }

  private static List<Value> cells() {
    List<Value> cells = new ArrayList<>();
    for (int data = 0; data < ELEMENTS; data++) {
      for (int next = 0; next <= CELLS; next++) {
        cells.addAll(List.of(cell(data, next), locked(cell(data, next), 1)));
      }
    }
    return cells;
  }
}
