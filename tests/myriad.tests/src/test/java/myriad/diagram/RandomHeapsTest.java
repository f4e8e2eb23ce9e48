package myriad.diagram;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.diagram.picture.Bounds;
import myriad.diagram.picture.Point;
import myriad.diagram.picture.Shape;
import myriad.diagram.state.Storyboard;
import myriad.engine.display.Evidence;
import myriad.engine.display.Frame;
import myriad.engine.display.Heap;
import myriad.engine.result.Failure;
import myriad.engine.result.Trace;
import myriad.engine.system.Step;
import myriad.engine.task.Task;
import myriad.lang.Tasks;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Universe;
import myriad.logic.Value;
import myriad.logic.Variable;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Counter-models may be any tangle of cycles, shared tails and garbage, and must still be legible.
 */
class RandomHeapsTest {
  private static final String PROGRAM =
      """
      global
        addr head  addr aPointerWithAVeryLongName  addrSet nodes  addrSet retired
        addrarr table  %s
      procedure main()
        addr curr  addr prev  addrSet mine  int level
      begin
        %s
        skip;
      end
      """;
  private static final String RECORDS =
      """
      type Colour = {red, black}
      type Item = record { colour: Colour, holder: Node }
      type Node = record { %s }
      global
        (Node, int) top  Node head  set[Node] aRegionWithAVeryLongName  set[Item] items
        array[Node] table  map[tid, Node] hazard  seq[Node] log
      procedure main()
        Node curr  Item item  set[(Node, int)] mine
      begin
        free(curr);
      end
      """;
  private static final int TRACES = 60;

  private final Random random = new Random(11);
  private Universe universe;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "| curr := curr->next;",
        "bucketarr buckets | curr->lock; curr->marked := T;",
        "mrgn locked | curr->lock[level]; curr := curr->next[curr->max];"
      })
  void everyPictureIsLegibleAndKeepsItsCellsInPlace(String parts, @TempDir Path folder)
      throws IOException {
    assertLegibleAndSteady(Tasks.of(PROGRAM.formatted((Object[]) parts.split("\\|")), folder));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "key: int",
        "key: elem, next: Node, guard: tlock, marked: bool",
        "prev: Node, next: Node, item: Item",
        "key: int, left: Node, right: Node",
        "left: Node, right: Node, parent: Node, item: Item, guards: array[tlock]",
        "next: array[Node], key: int, aLinkWithAVeryLongName: Node",
        "link: (Node, bool), ends: (Node, Item), children: seq[Node], seen: set[Node]"
      })
  void soIsEveryPictureOfRecords(String fields, @TempDir Path folder) throws IOException {
    assertLegibleAndSteady(Tasks.of(RECORDS.formatted(fields), folder));
  }

  private void assertLegibleAndSteady(Task task) {
    for (int i = 0; i < TRACES; i++) {
      Evidence evidence = new Evidence(task, failure(task));
      List<Frame> frames = evidence.pageOf(0).frames();
      Storyboard pictures = new Storyboard(frames, evidence.witness());
      Map<String, Bounds> places = new HashMap<>();
      for (int index = 0; index < frames.size(); index++) {
        Sheet sheet = new Sheet(pictures.picture(index));
        sheet.assertLegible();
        for (Heap.Node node : frames.get(index).before().heap().nodes()) {
          Bounds place = sheet.box(node.name());
          Bounds first = places.computeIfAbsent(node.name(), name -> place);
          assertEquals(0, first.centre().distance(place.centre()), 0.01, node.name());
        }
        assertArrowsJoinTheirNodes(frames.get(index).before().heap(), sheet);
      }
    }
  }

  /** Each link has an arrow from inside its node to the edge of its target, past all others. */
  private static void assertArrowsJoinTheirNodes(Heap heap, Sheet sheet) {
    for (Heap.Node node : heap.nodes()) {
      for (Heap.Link link : node.links().stream().filter(it -> it.target().isPresent()).toList()) {
        String target = link.target().orElseThrow();
        String id =
            node.name()
                + " points to "
                + target
                + (link.label().isEmpty() ? "" : " at " + link.label());
        Shape.Line line = (Shape.Line) sheet.named(id).get(0).parts().get(0);
        Point tip = line.points().get(line.points().size() - 1);
        assertTrue(sheet.box(node.name()).contains(line.points().get(0)), id);
        assertTrue(sheet.box(target).grown(0.5).contains(tip), id);
        assertFalse(sheet.box(target).grown(-0.5).contains(tip), id);
        for (Heap.Node other : heap.nodes()) {
          assertFalse(other != node && Sheet.crosses(line, sheet.box(other.name())), id);
        }
      }
    }
  }

  private Failure failure(Task task) {
    universe =
        new Universe(
            1 + random.nextInt(3),
            1 + random.nextInt(7),
            Collections.nCopies(4, BigInteger.ONE),
            new Value.Elem(0));
    Step step = task.system().steps().get(0);
    List<Trace.Move> moves =
        Stream.generate(() -> new Trace.Move(new Value.Tid(1), step, Map.of(), state(task)))
            .limit(random.nextInt(3))
            .toList();
    Map<Variable, Value> witness = Map.of(Variable.logical("a", Sort.ADDR), value(Sort.ADDR));
    return new Failure(
        1, step.span(), step.span(), "", true, new Trace(state(task), moves), witness);
  }

  private State state(Task task) {
    List<Map<Variable, Value>> locals =
        Stream.generate(() -> values(task.system().locals())).limit(universe.threads()).toList();
    Map<Variable, Value> globals = values(task.system().globals());
    for (RecordType type : task.system().records()) {
      globals.put(RecordType.all(type.sort()), new Value.FiniteSet(references()));
    }
    return new State(universe, globals, locals);
  }

  private Set<Value> references() {
    return IntStream.rangeClosed(1, universe.addresses())
        .<Value>mapToObj(Value.Addr::new)
        .collect(Collectors.toSet());
  }

  private Map<Variable, Value> values(List<Variable> variables) {
    Map<Variable, Value> values = new HashMap<>();
    variables.forEach(variable -> values.put(variable, value(variable.sort())));
    return values;
  }

  private Value value(Sort sort) {
    return switch (sort.kind()) {
      case TUPLE ->
          new Value.Tuple(sort.fields().stream().map(field -> value(field.sort())).toList());
      case SET -> new Value.FiniteSet(members(sort.element()));
      case SEQUENCE -> new Value.Sequence(List.copyOf(members(sort.element())));
      case MAP ->
          sort.keys().isReference() ? store(sort.element()) : map(sort.keys(), sort.element());
      default -> plain(sort);
    };
  }

  private Value plain(Sort sort) {
    return switch (sort.kind()) {
      case REFERENCE -> random.nextInt(4) == 0 ? Value.NULL : plain(Sort.ADDR);
      case ADDR -> new Value.Addr(random.nextInt(universe.addresses() + 1));
      case TID -> new Value.Tid(random.nextInt(universe.threads() + 1));
      case ELEM -> new Value.Elem(random.nextInt(universe.elements()));
      case BOOL, MARK -> new Value.Bool(random.nextBoolean());
      case MEM -> memory();
      default -> Value.Int.of(random.nextInt(4) - 1);
    };
  }

  private Set<Value> members(Sort sort) {
    return new HashSet<>(Stream.generate(() -> value(sort)).limit(random.nextInt(5)).toList());
  }

  private Value map(Sort keys, Sort sort) {
    Value first = keys == Sort.INT ? Value.Int.of(0) : new Value.Tid(1);
    Value.Table map =
        new Value.Table(
            random.nextInt(20) == 0 ? value(sort) : universe.plainest(sort),
            Map.of(first, value(sort)));
    return random.nextBoolean() ? map : map.with(value(keys), value(sort));
  }

  private Value store(Sort field) {
    Map<Value, Value> fields = new HashMap<>();
    for (int index = 1; index <= universe.addresses(); index++) {
      fields.put(new Value.Addr(index), value(field));
    }
    return new Value.Table(universe.plainest(field), fields);
  }

  private Value memory() {
    Map<Value, Value> cells = new HashMap<>();
    for (int address = 1; address <= universe.addresses(); address++) {
      cells.put(new Value.Addr(address), value(Sort.CELL));
    }
    return new Value.Table(universe.errorCell(), cells);
  }
}
