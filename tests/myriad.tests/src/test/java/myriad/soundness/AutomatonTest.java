package myriad.soundness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.liveness.automata.BuchiAutomaton;
import myriad.engine.liveness.automata.Guard;
import myriad.engine.liveness.automata.Intersection;
import myriad.engine.liveness.automata.Lasso;
import myriad.engine.liveness.automata.Link;
import myriad.engine.task.Ltl;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;
import org.junit.jupiter.api.Test;

/** The automaton of a formula accepts exactly the lassos of which the formula is true. */
class AutomatonTest {
  private static final List<Term> ATOMS =
      Stream.of("p", "q", "r").map(name -> Terms.own(Variable.global(name, Sort.BOOL))).toList();

  @Test
  void agreesWithDirectEvaluation() {
    Dice dice = new Dice("automata");
    int accepted = 0;
    for (int round = 0; round < 600; round++) {
      Ltl formula = formula(dice, 4);
      BuchiAutomaton automaton = new BuchiAutomaton(formula);
      for (int each = 0; each < 10; each++) {
        Lasso<Set<Term>> word =
            new Lasso<>(
                dice.several(0, 3, () -> letter(dice)), dice.several(1, 4, () -> letter(dice)));
        boolean truth = holds(formula, word, 0);
        Intersection<Integer> runs = new Intersection<>(graph(word, automaton), automaton);
        assertEquals(truth, runs.lasso().isPresent(), () -> formula + " on " + word);
        assertEquals(truth, word.satisfies(formula, Set::contains), () -> formula + " on " + word);
        assertTrue(truth || runs.decisivePrefix().isEmpty(), () -> formula + " on " + word);
        accepted += truth ? 1 : 0;
      }
    }
    assertTrue(2000 < accepted && accepted < 4000, "accepted " + accepted);
  }

  private static Set<Term> letter(Dice dice) {
    return ATOMS.stream().filter(atom -> dice.oneIn(2)).collect(Collectors.toSet());
  }

  private static Ltl formula(Dice dice, int depth) {
    Supplier<Ltl> part = () -> formula(dice, depth - 1);
    return switch (depth == 0 ? 0 : dice.between(0, 7)) {
      case 0 -> new Ltl.Atom(dice.pick(ATOMS));
      case 1 -> new Ltl.Not(part.get());
      case 2 -> new Ltl.And(dice.several(2, 2, part));
      case 3 -> Ltl.or(dice.several(2, 2, part));
      case 4 -> Ltl.always(part.get());
      case 5 -> Ltl.eventually(part.get());
      default -> new Ltl.Until(part.get(), part.get());
    };
  }

  /** After as many steps as the lasso has places, nothing new comes. */
  private static boolean holds(Ltl formula, Lasso<Set<Term>> word, int place) {
    if (formula instanceof Ltl.Atom atom) {
      return word.all().get(place).contains(atom.formula());
    } else if (formula instanceof Ltl.Not not) {
      return !holds(not.operand(), word, place);
    } else if (formula instanceof Ltl.And and) {
      return and.operands().stream().allMatch(operand -> holds(operand, word, place));
    }
    Ltl.Until until = (Ltl.Until) formula;
    return IntStream.iterate(place, here -> next(word, here))
        .limit(word.all().size())
        .filter(here -> holds(until.goal(), word, here) || !holds(until.meanwhile(), word, here))
        .limit(1)
        .anyMatch(here -> holds(until.goal(), word, here));
  }

  private static int next(Lasso<?> word, int place) {
    return place + 1 < word.all().size() ? place + 1 : word.stem().size();
  }

  private static Intersection.Graph<Integer> graph(
      Lasso<Set<Term>> word, BuchiAutomaton automaton) {
    List<Guard> guards = automaton.guards();
    return new Intersection.Graph<>() {
      @Override
      public List<Integer> starts() {
        return List.of(0);
      }

      @Override
      public List<Link<Integer>> from(int node) {
        BitSet none = new BitSet();
        return List.of(new Link<>(node, next(word, node), node, none, none, none));
      }

      @Override
      public boolean allows(int node, int guard) {
        Guard wanted = guards.get(guard);
        Set<Term> letter = word.all().get(node);
        return letter.containsAll(wanted.holding())
            && Collections.disjoint(letter, wanted.failing());
      }
    };
  }
}
