package myriad.execution;

import static myriad.logic.Samples.addr;
import static myriad.logic.Samples.addrs;
import static myriad.logic.Samples.array;
import static myriad.logic.Samples.cell;
import static myriad.logic.Samples.elem;
import static myriad.logic.Samples.memory;
import static myriad.logic.Samples.num;
import static myriad.logic.Samples.state;
import static myriad.logic.Samples.tid;
import static myriad.logic.Terms.equal;
import static myriad.logic.Terms.number;
import static myriad.logic.Terms.own;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import myriad.engine.execution.Interpreter;
import myriad.engine.execution.Outcome;
import myriad.engine.program.Compiler;
import myriad.engine.program.Program;
import myriad.engine.system.Action;
import myriad.engine.system.Fault;
import myriad.engine.system.Span;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Samples;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Value;
import myriad.logic.Variable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class InterpreterTest {
  private static final Span SPAN = new Span("test.myr", 1, 1, 0, 0, "");
  private static final Variable X = Variable.global("x", Sort.INT);
  private static final Variable MINE = Variable.local("main", "mine", Sort.INT);
  private static final Variable NEW = Variable.logical("new", Sort.ADDR);
  private static final Action.Check FALSE_CHECK =
      new Action.Check(Terms.FALSE, Fault.ASSERTION, SPAN);
  private static final Outcome DISABLED = new Outcome.Disabled();
  private static final State START =
      state(Map.of(X, num(0)), Map.of(MINE, num(3)), Map.of(MINE, num(4)));

  @Test
  void actionsRunInOrderAndMoveOnlyTheirThread() {
    Term kept = own(Variable.logical("kept", Sort.INT));
    Outcome outcome =
        run(
            START,
            Map.of(),
            new Action.Assign(kept, own(X)),
            new Action.Assign(own(X), own(MINE)),
            new Action.Require(equal(own(X), number(3))),
            new Action.Assign(own(MINE), kept));
    State swapped =
        state(
            Map.of(X, num(3)),
            Map.of(MINE, num(0), Variable.LOCATION, num(2)),
            Map.of(MINE, num(4)));
    assertEquals(new Outcome.Moved(swapped), outcome);
  }

  @Test
  void stepOfAnotherStatementIsDisabled() {
    assertEquals(
        DISABLED, Interpreter.run(START, new Step(2, 3, List.of(), SPAN), tid(1), Map.of()));
  }

  @Test
  void firstFalseConditionDecidesBetweenWaitingAndFaulting() {
    Action never = new Action.Require(Terms.FALSE);
    assertEquals(DISABLED, run(START, Map.of(), never, FALSE_CHECK));
    assertEquals(new Outcome.Faulted(FALSE_CHECK), run(START, Map.of(), FALSE_CHECK, never));
  }

  @Test
  void choiceMustBeAValueOfItsSort() {
    Variable chosen = Variable.logical("chosen", Sort.ELEM);
    Action choose = new Action.Choose(chosen);
    assertInstanceOf(Outcome.Moved.class, run(START, Map.of(chosen, elem(4)), choose));
    assertEquals(DISABLED, run(START, Map.of(chosen, elem(5)), choose));
    assertEquals(DISABLED, run(START, Map.of(chosen, num(1)), choose));
    assertEquals(DISABLED, run(START, Map.of(), choose));
  }

  static Stream<State> statesInWhichAddressTwoIsTaken() {
    return Stream.of(
        state(Map.of(Variable.HEAP, memory(cell(0), cell(0)))),
        state(Map.of(Variable.HEAP, memory(cell(0, 0, 0, 2)))),
        state(Map.of(Variable.global("s", Sort.ADDR_SET), addrs(2))),
        state(Map.of(Variable.global("u", Sort.ADDR_ARRAY), array(addr(2)))),
        state(Map.of(Variable.global("p", Sort.PATH), Samples.path(2))),
        state(Map.of(), Map.of(), Map.of(Variable.local("other", "a", Sort.ADDR), addr(2))));
  }

  @ParameterizedTest
  @MethodSource("statesInWhichAddressTwoIsTaken")
  void allocationTakesOnlyAnAddressThatNothingHolds(State state) {
    assertEquals(DISABLED, allocate(state, 2));
    assertInstanceOf(Outcome.Moved.class, allocate(state, 3));
  }

  @Test
  void allocationMayWidenTheViewByOneAndNeverTakesNull() {
    assertEquals(4, ((Outcome.Moved) allocate(START, 1)).after().universe().addresses());
    assertEquals(5, ((Outcome.Moved) allocate(START, 5)).after().universe().addresses());
    assertEquals(DISABLED, allocate(START, 6));
    assertEquals(DISABLED, allocate(START, 0));
  }

  @Test
  void initialConditionCoversEveryThread() {
    Program.Declaration three = new Program.Declaration(MINE, Optional.of(number(3)), SPAN);
    Program.Procedure main =
        new Program.Procedure("main", SPAN, List.of(), List.of(three), List.of());
    TransitionSystem system =
        Compiler.compile(
            new Program(SPAN, Program.Semantics.MYR, List.of(), List.of(), List.of(main)));
    Map<Variable, Value> right = Map.of(MINE, num(3));
    assertTrue(Interpreter.isInitial(system, state(Map.of(), right, right)));
    assertFalse(Interpreter.isInitial(system, state(Map.of(), right, Map.of(MINE, num(4)))));
  }

  private static Outcome allocate(State state, int address) {
    return run(state, Map.of(NEW, addr(address)), new Action.Allocate(NEW));
  }

  private static Outcome run(State state, Map<Variable, Value> choices, Action... actions) {
    return Interpreter.run(state, new Step(1, 2, List.of(actions), SPAN), tid(1), choices);
  }
}
