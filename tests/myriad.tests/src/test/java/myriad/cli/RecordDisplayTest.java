package myriad.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import myriad.diagram.Sheet;
import myriad.diagram.picture.Bounds;
import myriad.diagram.picture.Shape;
import myriad.diagram.picture.Tone;
import myriad.diagram.state.Storyboard;
import myriad.engine.display.Evidence;
import myriad.engine.display.Frame;
import myriad.engine.display.Heap;
import myriad.engine.display.StepView;
import myriad.engine.result.Failure;
import myriad.engine.task.Task;
import myriad.lang.Tasks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** How records and collections appear in pictures, in the terminal and in JSON. */
class RecordDisplayTest {
  private static final String FREES =
      """
      type Colour = {red, black}
      type Node = record { colour: Colour, next: Node, guard: tlock }
      global
        (Node, int) top := (new Node(colour: red, next: new Node(colour: black)), 0)
        map[tid, Node] hazard := null
        array[int] big := 0
        int turn := 0
      procedure main()
        Node p
        int version
      begin
        atomic { await turn = 0; turn := 1; (p, version) := top; }
        lock(p.guard);
        hazard[me] := p.next;
        big[3] := 1;
        free(p.next);
        big[4] := 2;
      end
      invariant small: big[4] = 0
      """;

  @TempDir Path folder;
  private Heap heap;
  private Sheet sheet;

  @ParameterizedTest
  @CsvSource({"next, prev", "right, left", "onward, rear"})
  void aDoublyLinkedListIsARowWithArrowsBothWays(String next, String prev) throws IOException {
    draw(
        """
        type Node = record { key: int, NEXT: Node, PREV: Node }
        global Node head := new Node(key: 1, NEXT: new Node(key: 2, NEXT: new Node(key: 3)))
        procedure main() begin
          atomic { head.NEXT.PREV := head; head.NEXT.NEXT.PREV := head.NEXT; }
          assert false;
        end
        """
            .replace("NEXT", next)
            .replace("PREV", prev));
    assertEquals(List.of(1, 2, 3), keysFromLeftToRight());
    for (int key = 1; key < 3; key++) {
      assertEquals(box(key).y(), box(key + 1).y());
      assertEquals(2, arrow(key, key + 1, next).points().size());
      assertEquals(2, arrow(key + 1, key, prev).points().size());
    }
  }

  @Test
  void aRingStartsAtItsHeadAndCloses() throws IOException {
    draw(
        """
        type Node = record { key: int, left: Node, right: Node }
        global Node head := new Node(key: 1, right: new Node(key: 2, right: new Node(key: 3)))
        procedure main() Node last begin
          atomic {
            last := head.right.right; last.right := head;
            head.left := last; last.left := head.right; head.right.left := head;
          }
          assert false;
        end
        """);
    assertEquals(List.of(1, 2, 3), keysFromLeftToRight());
    assertTrue(arrow(3, 1, "right").bounds().y() < box(2).y());
    assertTrue(arrow(1, 3, "left").bounds().y() < box(2).y());
  }

  @ParameterizedTest
  @CsvSource({
    "'left: Node, right: Node', left, right",
    "'right: Node, parent: Node, left: Node', left, right",
    "'smaller: Node, larger: Node', smaller, larger",
    "'child: array[Node]', child[0], child[1]"
  })
  void aSearchTreeHangsFromItsRootInTheOrderOfItsKeys(String links, String left, String right)
      throws IOException {
    draw(
        """
        type Node = record { key: int, LINKS }
        global Node root := new Node(key: 3)  int turn := 0
        procedure main() Node n begin
          atomic { await turn = 0; turn := 1; }
          n := new Node(key: 5); root.RIGHT := n;
          n := new Node(key: 1); root.LEFT := n;
          n := new Node(key: 4); root.RIGHT.LEFT := n;
          n := new Node(key: 2); root.LEFT.RIGHT := n;
          assert false;
        end
        """
            .replace("LINKS", links)
            .replace("LEFT", left)
            .replace("RIGHT", right));
    assertEquals(List.of(1, 2, 3, 4, 5), keysFromLeftToRight());
    assertTrue(box(3).bottom() < box(1).y() && box(1).bottom() < box(2).y());
    assertEquals(box(1).y(), box(5).y());
    assertEquals(3, arrow(3, 1, left).points().size());
    assertEquals(3, arrow(3, 5, right).points().size());
  }

  @Test
  void aFreedRecordIsMarkedAndPointersToItAreRed() throws IOException {
    draw(FREES);
    assertEquals("Node@2 has been freed", sheet.named("Node@2").get(0).tooltip());
    assertTrue(sheet.texts().stream().anyMatch(text -> text.text().equals("freed")));
    Shape dangling = sheet.named("Node@1 points to Node@2 at next").get(0).parts().get(0);
    assertEquals(Tone.BAD, ((Shape.Line) dangling).style().tone());
    assertEquals(
        List.of("top: Node@1", "hazard[thread 1]: Node@2", "p: Node@1"),
        heap.pointers().stream().map(it -> it.name() + ": " + it.target()).toList());
    assertEquals(List.of(new Heap.Note("guard", 1)), heap.node("Node@1").orElseThrow().notes());
  }

  @Test
  void aStepNamesOnlyTheEntryOrTheRecordThatItChanges() throws IOException {
    assertEquals(
        List.of(
            Map.of("Node@1.guard", "thread 1"),
            Map.of("hazard[thread 1]", "Node@2"),
            Map.of("big[3]", "1"),
            Map.of("Node@2", "freed"),
            Map.of("big[4]", "2")),
        violation(FREES).steps().stream().skip(1).map(StepView::changes).toList());
  }

  @Test
  void aRecordAtAFreedReferenceIsNew() throws IOException {
    List<StepView> steps =
        violation(
                """
                type Node = record { key: int }
                procedure main() Node p Node q begin
                  p := new Node(key: 1); free(p); q := new Node(key: 1); assert p != q;
                end
                """)
            .steps();
    assertEquals(Map.of("q", "Node@1", "Node@1", "new (key = 1)"), steps.get(2).changes());
  }

  @ParameterizedTest
  @CsvSource({"'forall (n: Node): n.key > low', 1", "low = 0, 0"})
  void garbageIsListedOnlyIfTheClaimRangesOverIt(String claim, int listed) throws IOException {
    List<StepView> steps =
        violation(
                """
                type Node = record { key: int }
                global int low := 0
                procedure main() Node p begin p := new Node(key: 1); p := null; low := 1; end
                invariant large: %s
                """
                    .formatted(claim))
            .steps();
    assertEquals(listed, steps.get(steps.size() - 1).after().cells().size());
  }

  @Test
  void theTerminalAndJsonShowFreedRecordsLocksAndChangedEntries() throws IOException {
    Path file = Files.writeString(folder.resolve("main.myr"), FREES);
    String out = Myriad.run("verify", file).exits(1).out();
    for (String line :
        List.of(
            "      big = [3: 1, others: 0]\n    * big[4] = 0 => 2\n",
            "Node@1:  colour = red    next = Node@2  guard = thread 1\n",
            "Node@2:  colour = black  next = null    guard = #         (freed)\n")) {
      assertTrue(out.contains(line), out);
    }
    String json = Myriad.run("verify", file, "--json").exits(1).out();
    JsonObject freed =
        JsonParser.parseString("{colour: 'black', next: 'null', guard: '#', '(freed)': 'true'}")
            .getAsJsonObject();
    assertTrue(JsonParser.parseString(json).toString().contains("\"Node@2\":" + freed), json);
  }

  private Evidence violation(String program) throws IOException {
    Task task = Tasks.of(program, folder);
    Failure failure =
        Myriad.verify(task, Myriad.options(Myriad.OPTIONS.budget(), "")).results().stream()
            .flatMap(result -> result.failures().stream())
            .filter(Failure::reachable)
            .findFirst()
            .orElseThrow();
    return new Evidence(task, failure);
  }

  /** Draws the last step of a violation. */
  private void draw(String program) throws IOException {
    Evidence evidence = violation(program);
    List<Frame> frames = evidence.pageOf(0).frames();
    heap = frames.get(frames.size() - 1).before().heap();
    sheet = new Sheet(new Storyboard(frames, evidence.witness()).picture(frames.size() - 1));
    sheet.assertLegible();
  }

  private List<Integer> keysFromLeftToRight() {
    return heap.nodes().stream()
        .sorted(Comparator.comparingDouble(node -> sheet.box(node.name()).x()))
        .map(node -> Integer.valueOf(node.data().substring("key = ".length())))
        .toList();
  }

  private String name(int key) {
    return heap.nodes().stream()
        .filter(node -> node.data().equals("key = " + key))
        .findFirst()
        .orElseThrow()
        .name();
  }

  private Bounds box(int key) {
    return sheet.box(name(key));
  }

  private Shape.Line arrow(int from, int to, String field) {
    String id = name(from) + " points to " + name(to) + " at " + field;
    return (Shape.Line) sheet.named(id).get(0).parts().get(0);
  }
}
