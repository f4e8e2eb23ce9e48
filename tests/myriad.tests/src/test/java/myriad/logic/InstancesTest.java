package myriad.logic;

import static myriad.logic.Samples.addr;
import static myriad.logic.Samples.addrs;
import static myriad.logic.Samples.num;
import static myriad.logic.Samples.pair;
import static myriad.logic.Samples.tid;
import static myriad.logic.Terms.apply;
import static myriad.logic.Terms.equal;
import static myriad.logic.Terms.notEqual;
import static myriad.logic.Terms.number;
import static myriad.logic.Terms.own;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class InstancesTest {
  private static final Variable N = Variable.logical("n", Sort.INT);

  static Stream<Arguments> valuesOfAGlobal() {
    return Stream.of(
        Arguments.of(Sort.BOOL, Value.TRUE),
        Arguments.of(Sort.INT, num(-1000)),
        Arguments.of(Sort.TID, tid(2)),
        Arguments.of(Sort.ADDR, Value.NULL),
        Arguments.of(Sort.ADDR, addr(4)),
        Arguments.of(Sort.ELEM, Samples.elem(4)),
        Arguments.of(Sort.PAIR, pair(40, 0)),
        Arguments.of(Sort.ADDR_SET, addrs(0, 2, 4)));
  }

  @ParameterizedTest
  @MethodSource("valuesOfAGlobal")
  void findsTheOneValueThatFalsifies(Sort sort, Value value) {
    Variable global = Variable.global("g", sort);
    Variable any = Variable.logical("x", sort);
    Term formula = notEqual(own(any), own(global));
    State state = Samples.state(Map.of(global, value));
    assertEquals(Optional.of(Map.of(any, value)), Instances.falsifying(formula, state));
    assertTrue(Instances.canTryAll(formula, state));
  }

  @Test
  void threadVariablesMayCoincideAndAreNeverNoThread() {
    Term i = own(Variable.logical("i", Sort.TID));
    State state = Samples.state(Map.of());
    assertTrue(Instances.falsifying(notEqual(i, Terms.ME), state).isPresent());
    assertTrue(Instances.falsifying(equal(i, Terms.ME), state).isPresent());
    assertEquals(Optional.empty(), Instances.falsifying(notEqual(i, Terms.NO_THREAD), state));
  }

  @Test
  void triesTheNeighboursOfAnIntegerOfTheFormula() {
    Term formula = apply(Op.LESS_EQUAL, own(N), number(500));
    assertEquals(
        Optional.of(Map.of(N, num(501))), Instances.falsifying(formula, Samples.state(Map.of())));
  }

  @Test
  void triesTheIndicesOfAnArray() {
    Variable array = Variable.global("u", Sort.ADDR_ARRAY);
    State state = Samples.state(Map.of(array, Samples.array(Value.NULL).with(num(77), addr(1))));
    Term formula = equal(apply(Op.SELECT, own(array), own(N)), Terms.NULL);
    assertEquals(Optional.of(Map.of(N, num(77))), Instances.falsifying(formula, state));
  }

  @Test
  void triesTheHashCodesThatTheFormulaCanRead() {
    Term formula = notEqual(own(N), apply(Op.HASH_CODE, apply(Op.HIGHEST)));
    assertEquals(
        Optional.of(Map.of(N, num(90))), Instances.falsifying(formula, Samples.state(Map.of())));
  }

  @Test
  void admitsThatItCannotTryEveryMemoryButTriesTheHeap() {
    Term formula = notEqual(own(Variable.logical("h", Sort.MEM)), Terms.HEAP);
    State state = Samples.state(Map.of(Variable.HEAP, Samples.memory(Samples.cell(1, 1))));
    assertFalse(Instances.canTryAll(formula, state));
    assertTrue(Instances.falsifying(formula, state).isPresent());
  }

  @Test
  void admitsThatItCannotTryTooManyCombinations() {
    Term formula =
        apply(
            Op.AND,
            IntStream.range(0, 40)
                .mapToObj(index -> own(Variable.logical("b" + index, Sort.BOOL)))
                .toList());
    assertFalse(Instances.canTryAll(formula, Samples.state(Map.of())));
  }
}
