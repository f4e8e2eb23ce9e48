package myriad.soundness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import myriad.engine.objects.Configurations;
import myriad.engine.result.History;
import myriad.engine.task.Specification;
import myriad.engine.task.Task;
import myriad.lang.Frontend;
import myriad.logic.Sort;
import myriad.logic.Universe;
import myriad.logic.Value;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The check that the search runs agrees with trying every order of the calls. */
class HistoryCheckTest {
  private static final int HISTORIES = 400;
  private static final int EVENTS = 11;
  private static final int THREADS = 3;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      Set           | add(x: elem): bool; remove(x: elem): bool; contains(x: elem): bool
      Stack         | push(x: elem); pop(): elem
      Queue         | enqueue(x: elem); dequeue(): elem
      Map           | put(k: elem, v: elem): elem; remove(k: elem): elem; get(k: elem): elem
      Deque         | pushFront(x: elem); pushBack(x: elem); popFront(): elem; popBack(): elem
      PriorityQueue | insert(x: elem); removeMin(): elem
      """)
  void onRandomHistories(String name, String headings) {
    StringBuilder text = new StringBuilder("linearizable " + name + "\n");
    for (String heading : headings.split("; ")) {
      String result =
          heading.endsWith("bool") ? "true" : heading.endsWith("elem") ? "lowestElem" : "";
      text.append("procedure " + heading + " begin return " + result + "; end\n");
    }
    Task task = new Frontend().loadText("object.myr", text.toString()).task().orElseThrow();
    Universe universe =
        new Universe(THREADS, 0, Collections.nCopies(4, BigInteger.ZERO), new Value.Elem(0));
    Random random = new Random(name.hashCode());
    int refused = 0;
    for (int i = 0; i < HISTORIES; i++) {
      refused += isRefused(task.object().orElseThrow(), universe, random) ? 1 : 0;
    }
    assertTrue(HISTORIES / 10 < refused && refused < HISTORIES * 9 / 10, refused + " are refused");
  }

  /** Grows a history while it is linearizable, and compares the answers after each return. */
  private static boolean isRefused(Specification object, Universe universe, Random random) {
    Configurations check = new Configurations(object, universe);
    List<Value> elements = IntStream.range(0, 3).<Value>mapToObj(Value.Elem::new).toList();
    Value configurations = check.initial();
    List<History.Call> calls = new ArrayList<>();
    Map<Value.Tid, Integer> running = new HashMap<>();
    for (int step = 1; step <= EVENTS; step++) {
      Value.Tid thread = new Value.Tid(1 + random.nextInt(THREADS));
      Integer place = running.remove(thread);
      if (place == null) {
        int number = random.nextInt(object.operations().size());
        Specification.Operation operation = object.operations().get(number);
        List<Value> arguments =
            operation.parameters().stream().map(it -> elements.get(1 + random.nextInt(2))).toList();
        running.put(thread, calls.size());
        calls.add(new History.Call(thread, operation, arguments, step, 0, null));
        configurations = check.started(configurations, number, thread, arguments);
        continue;
      }
      History.Call call = calls.get(place);
      Map<Value, Set<Value>> left =
          check.returned(configurations, object.operations().indexOf(call.operation()), thread);
      List<Value> results =
          call.operation().ghosts().result().sort() == Sort.ELEM
              ? elements
              : List.of(Value.FALSE, Value.TRUE);
      for (Value result : results) {
        calls.set(place, call.returning(step, result));
        assertEquals(
            new EveryOrder(object, universe).explains(calls),
            left.containsKey(result),
            calls::toString);
      }
      // Most results are possible ones, or no history would grow long.
      List<Value> choices =
          random.nextInt(4) == 0 ? results : results.stream().filter(left::containsKey).toList();
      Value result = choices.get(random.nextInt(choices.size()));
      if (!left.containsKey(result)) {
        return true;
      }
      calls.set(place, call.returning(step, result));
      configurations = new Value.FiniteSet(left.get(result));
    }
    return false;
  }
}
