package myriad.cli;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import myriad.build.Checkout;
import myriad.diagram.Sheet;
import myriad.diagram.picture.Bounds;
import myriad.diagram.picture.Shape;
import myriad.diagram.picture.Tone;
import myriad.diagram.state.Storyboard;
import myriad.engine.result.Failure;
import myriad.lang.Run;
import myriad.lang.Tasks;
import myriad.lang.ide.explain.Calculator;
import myriad.lang.ide.explain.Calculator.Reading;
import myriad.lang.ide.explain.Explanation;
import myriad.lang.ide.explain.Subformula;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The words and pictures that the report and the workbench show for what the verifier finds. */
class ExplanationTest {
  private static final String PUSHES =
      """
      global
        addr top := null
        ghost addrSet nodes := empty
      procedure main()
        addr node
      begin
        node := malloc(lowestElem, top, #);
        top := node $ nodes := union(nodes, {node}); $
        node := malloc(highestElem, top, #);
        top := node;
      end
      invariant counted: top = null \\/ in(top, nodes)
      """;

  @TempDir Path folder;
  private Run run;

  @Test
  void theClaimIsTakenApartWithValuesOnBothSides() throws IOException {
    Explanation explanation =
        violation(
            """
            global int total := 0
            procedure main() int mine := 2 begin total := total + mine; :done skip; end
            invariant small(i: tid): @done(i) -> (total >= 0 /\\ total < mine(i))
            """);
    assertEquals("Claim, for i = thread 1", explanation.subject());
    assertEquals(
        "Step 1 of 1: thread 1 executes line 2: total := total + mine", explanation.caption(1));
    assertEquals(
        """
        @done(i) -> (total >= 0 /\\ total < mine(i)) | true | false | cause
          @done(i) | false | true
          total >= 0 /\\ total < mine(i) | true | false | cause
            total >= 0 | true | true
              total | 0 | 2
            total < mine(i) | true | false | cause
              total | 0 | 2
              mine(i) | 2 | 2
        """,
        outline(explanation.parts(1), ""));
  }

  @Test
  void aLongClaimIsTakenApartOnlyWhereItMatters() throws IOException {
    Explanation explanation =
        violation(
            """
            global int x := 0 int y := 0
            procedure main() begin x := 1; end
            define near(n: int): y < n /\\ y + y < n /\\ y * 2 < n /\\ y - 1 < n
            invariant small: (near(1) \\/ near(2)) -> x < 1
            """);
    List<Subformula> sides = explanation.parts(1).get(0).parts();
    assertEquals(List.of(), sides.get(0).parts());
    assertEquals("x < 1 | true | false | cause\n  x | 0 | 1\n", outline(sides.subList(1, 2), ""));
  }

  @Test
  void anAssertionIsEvaluatedWhereItStandsInItsBlock() throws IOException {
    Explanation explanation =
        violation(
            "global int x := 0\nprocedure main() begin atomic { x := 5; assert x < 3; x := 0; } end");
    assertEquals("x < 3 | false | false | cause\n  x | 5 | 5\n", outline(explanation.parts(1), ""));
    assertEquals(List.of(), explanation.parts(0));
  }

  @Test
  void aFaultIsExplainedInTheWordsOfItsStatement() throws IOException {
    Explanation explanation =
        violation(
            "global addr p assume p != null /\\ p->next = null\nprocedure main() begin p->next->data := lowestElem; end");
    assertEquals(
        "p->next != null | false | false | cause\n  p->next | null | null\n    p | a1 | a1\n",
        outline(explanation.parts(1), ""));
    assertTrue(explanation.caption(1).contains("thread 1 tries line 2"), explanation.caption(1));
  }

  @Test
  void anUndefinedInitialValueIsExplainedForEachThread() throws IOException {
    Explanation explanation =
        violation("global int n := 0\nprocedure main() int share := 6 / n begin skip; end");
    assertTrue(
        outline(explanation.parts(0), "").contains("6 / n | undefined"),
        outline(explanation.parts(0), ""));
  }

  @Test
  void aListReadsFromLeftToRightAndWhatChangesStandsOut() throws IOException {
    Explanation explanation = violation(PUSHES);
    Sheet last = sheet(explanation, 4);
    Bounds newer = last.named("a2").get(1).bounds();
    Bounds older = last.named("a1").get(1).bounds();
    assertTrue(newer.right() < older.x() && newer.y() == older.y());
    assertEquals(2, last.named("a2 points to a1").size());
    assertEquals("a1 is in nodes", last.named("nodes").get(1).tooltip());
    assertEquals(
        List.of("top = a1", "top = a2"),
        changed(last).stream().filter(text -> text.contains(" = ")).toList());
    List<Shape.Element> allocated = sheet(explanation, 3).named("a2");
    assertEquals(
        List.of("a2 is allocated by this step"),
        allocated.stream().map(Shape.Element::tooltip).toList());
  }

  @Test
  void aProgramWithoutAHeapShowsItsThreadsAndVariables() throws IOException {
    Explanation explanation = violation(Files.readString(Myriad.sample("test-then-set")));
    Sheet sheet = sheet(explanation, explanation.lastFrame());
    for (String card : List.of("globals", "thread 1", "thread 2")) {
      assertEquals(2, sheet.named(card).size(), card);
    }
    sheet.assertLegible();
  }

  @Test
  void aFormulaIsEvaluatedOnBothSidesOfTheShownStep() throws IOException {
    Explanation explanation = violation(PUSHES);
    Calculator calculator = new Calculator(run);
    assertEquals(
        new Reading("before: null   after: a1", true),
        calculator.evaluate("top->next", explanation, 4));
    assertEquals(new Reading("true", true), calculator.evaluate("top = null", explanation, 0));
    assertFalse(calculator.evaluate("tpo", explanation, 4).isValid());
  }

  @Test
  void enumerationsAndQuantifiersKeepTheirNames() throws IOException {
    Explanation explanation =
        violation(
            """
            type Mode = {idle, busy}
            procedure main() Mode mode := idle begin mode := busy; skip; end
            invariant someIdle: exists j: mode(j) = idle
            """);
    assertEquals(
        """
        exists j: mode(j) = idle | true | false | cause
          for j = thread 1: mode(j) = idle | true | false | cause
            mode(j) | idle | busy
        """,
        outline(explanation.parts(1), ""));
    assertEquals(
        "before: idle   after: busy",
        new Calculator(run).evaluate("mode(t1)", explanation, 1).text());
  }

  @Test
  void aClaimAboutRecordsIsTakenApartForEachThatExists() throws IOException {
    Explanation explanation =
        violation(
            """
            type Node = record { key: int, next: Node }
            global Node top := new Node(key: 1)
            procedure main() begin top := new Node(key: 2, next: top); end
            invariant falls: forall (a: Node, b: Node): a.next = b -> a.key < b.key
            """);
    assertEquals(
        """
        forall (a: Node, b: Node): a.next = b -> a.key < b.key | true | false | cause
          for a = Node@1, b = Node@1: a.next = b -> a.key < b.key | true | true
          for a = Node@1, b = Node@2: a.next = b -> a.key < b.key | out of range | true
          for a = Node@2, b = Node@1: a.next = b -> a.key < b.key | out of range | false | cause
            a.next = b | out of range | true
            a.key < b.key | out of range | false | cause
              a.key | out of range | 2
              b.key | out of range | 1
          for a = Node@2, b = Node@2: a.next = b -> a.key < b.key | out of range | true
        """,
        outline(explanation.parts(1), ""));
    Calculator calculator = new Calculator(run);
    assertEquals("after: Node@1", calculator.evaluate("Node@2.next", explanation, 1).text());
    assertEquals(
        "column 1: this state has no Node@7", calculator.evaluate("Node@7", explanation, 1).text());
  }

  @Test
  void aCountIsTakenApartForEachThread() throws IOException {
    Explanation explanation =
        violation(
            """
            procedure main() begin skip; :inside skip; end
            invariant few: (count j: @inside(j)) < 2
            """);
    assertEquals(
        """
        (count j: @inside(j)) < 2 | true | false | cause
          count j: @inside(j) | 1 | 2
            for j = thread 1: @inside(j) | true | true
            for j = thread 2: @inside(j) | false | true
        """,
        outline(explanation.parts(2), ""));
  }

  @Test
  void ofManyInstancesThoseToBlameAreKept() throws IOException {
    Explanation explanation =
        violation(
            """
            global array[int] slots := 0
            procedure main() begin slots[70] := 1; end
            invariant clear: forall (x: int): (0 <= x /\\ x < 99) -> slots[x + 1] = 0
            """);
    List<Subformula> instances = explanation.parts(1).get(0).parts();
    assertEquals("for x = 69: slots[x + 1] = 0", instances.get(0).text());
    assertEquals(25, instances.size());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          free(p); p.key := 1; ¦ ~freed(p) | false | false
          unlock(p.guard); ¦ p.guard.lockid = me | false | false
          p.key := 3; invariant p.key < 2; skip; ¦ @3(me) -> p(me).key < 2 | true | false
          assert exists (a: Node, b: Node): a != b; ¦ exists (a: Node): exists (b: Node): a != b | false
          """)
  void aFailureAboutARecordSaysWhatWasToHold(String body, String claim) throws IOException {
    Explanation explanation =
        violation(
            "type Node = record { key: int, guard: tlock }\n"
                + "procedure main() Node p begin p := new Node(); %s end".formatted(body));
    String parts = outline(explanation.parts(explanation.lastFrame()), "");
    assertTrue(parts.startsWith(claim), parts);
  }

  @Test
  void anEndlessRunMarksItsLoopAndShowsTheAtomsOfTheProperty() throws IOException {
    Explanation explanation =
        violation(Files.readString(Checkout.EXAMPLES.resolve("broken/spin-lock-starves.myr")));
    int stem = explanation.failure().trace().loop().orElseThrow();
    assertFalse(explanation.label(stem).contains("loop"));
    assertEquals((stem + 1) + " (loop)", explanation.label(stem + 1));
    assertEquals(
        "@waiting(k) | true | true\n@inside(k) | false | false\n",
        outline(explanation.parts(explanation.lastFrame()), ""));
  }

  @Test
  void aRankThatDoesNotFallIsShownOnBothSides() throws IOException {
    Path file =
        Myriad.edited(
            Checkout.EXAMPLES.resolve("liveness/ticket.myr"), "; remaining(t)", "", folder);
    Failure failure = failures(file, Duration.ZERO).get(0);
    Subformula rank = new Explanation(run, failure).parts(0).get(0);
    assertEquals("rank mine(k) - display", rank.text());
    assertEquals(rank.before(), rank.after());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "hash-set-late-lock",
        "lazy-list-unmarked",
        "lock-coupling-race",
        "ms-queue-lost-node",
        "skiplist-top-level",
        "treiber-stack-aba"
      })
  void everyCounterModelOfAnExampleIsLegibleAndItsClaimIsFalse(String example) {
    List<Failure> failures =
        failures(Checkout.EXAMPLES.resolve("broken/" + example + ".myr"), Duration.ZERO);
    assertFalse(failures.isEmpty());
    for (Failure failure : failures) {
      Explanation explanation = new Explanation(run, failure);
      IntStream.rangeClosed(0, explanation.lastFrame())
          .forEach(frame -> sheet(explanation, frame).assertLegible());
      assertEquals("false", explanation.parts(explanation.lastFrame()).get(0).after());
    }
  }

  private Explanation violation(String program) throws IOException {
    List<Failure> failures =
        failures(Files.writeString(folder.resolve("a.myr"), program), Myriad.OPTIONS.budget());
    return new Explanation(
        run, failures.stream().filter(Failure::reachable).findFirst().orElseThrow());
  }

  private List<Failure> failures(Path file, Duration search) {
    run = Tasks.run(file);
    return Myriad.verify(run.task().orElseThrow(), Myriad.options(search, "")).results().stream()
        .flatMap(result -> result.failures().stream())
        .toList();
  }

  private static Sheet sheet(Explanation explanation, int frame) {
    return new Sheet(
        new Storyboard(explanation.pageOf(0).frames(), explanation.witness()).picture(frame));
  }

  private static List<String> changed(Sheet sheet) {
    return sheet.texts().stream()
        .filter(text -> text.tone() == Tone.CHANGED)
        .map(Shape.Text::text)
        .toList();
  }

  private static String outline(List<Subformula> parts, String indent) {
    return parts.stream()
        .map(
            part ->
                "%s%s | %s | %s%s\n%s"
                    .formatted(
                        indent,
                        part.text(),
                        part.before(),
                        part.after(),
                        part.isCause() ? " | cause" : "",
                        outline(part.parts(), indent + "  ")))
        .collect(joining());
  }
}
