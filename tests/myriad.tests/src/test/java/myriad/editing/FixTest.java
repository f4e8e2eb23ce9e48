package myriad.editing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import myriad.engine.result.Report;
import myriad.engine.result.Status;
import myriad.engine.result.Verdict;
import myriad.engine.task.DiagramParts;
import myriad.engine.task.Method;
import myriad.lang.Request;
import myriad.lang.ide.edit.Fix;
import myriad.lang.ide.proof.Proof;
import myriad.lang.ide.proof.Row;
import myriad.lang.ide.proof.Rows;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FixTest extends EditingCase {
  private static final String TWO_COUNTERS =
      """
      global int m := 0 int n := 0
      procedure main() begin m := m + 1; n := n + m; end
      invariant low: m >= 0
      invariant high: n >= 0
      graph
        => low
      """;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          count := ‸cuont; | count := count;
          call ‸vist(node); | call visit(node);
          key := rd(heap, node).‸dta; | key := rd(heap, node).data;
          whle‸ open do skip; endwhile | while open do skip; endwhile
          skip $ inside := ‸tunoin(inside, inside); $ | skip $ inside := tunion(inside, inside); $
          """)
  void correctsASpelling(String wrong, String right) {
    assertHolds(right, editor.inMain(wrong).fixed().get(0));
  }

  /** Takes the only fix of the first error until there is no error. In the texts, ¶ ends a line. */
  private void assertMends(String wrong, String right, UnaryOperator<String> context) {
    editor.open(context.apply(wrong.replace('¶', '\n')));
    for (int round = 0; round < 10 && !editor.messages().isEmpty(); round++) {
      editor.caret = editor.service.diagnostics(editor.file).get(0).span().offset();
      assertEquals(1, editor.fixes().size(), editor.messages() + " " + editor.fixes());
      editor.open(editor.fixed().get(0));
    }
    assertEquals(context.apply(right.replace('¶', '\n')), editor.text);
    assertEquals(List.of(), editor.messages());
  }

  private static String program(String statements, String claims) {
    return "global int x int y' bool p bool q addr a intSet s ghost int g¶procedure main() begin¶"
            .replace('¶', '\n')
        + (statements + "\nend\n" + claims);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      quoteCharacter = '`',
      textBlock =
          """
          p and q                   # p /\\ q
          (p OR q) and x > 0        # (p \\/ q) /\\ x > 0
          p and not q               # p /\\ ~q
          p and¶q                   # p /\\¶q
          p¶or q                    # p¶\\/ q
          p¶or (q)                  # p¶\\/ (q)
          not (p and q)             # ~(p /\\ q)
          p implies not x = 1       # p -> ~x = 1
          p && !q                   # p /\\ ~q
          p || x == 1               # p \\/ x = 1
          x <> 1                    # x != 1
          p ==> q                   # p -> q
          p = ~q                    # p = (~q)
          p == !q                   # p = (~q)
          p != ¬(q ∨ p) ∧ q         # p != (~(q \\/ p)) /\\ q
          (p = ~a->next = a) -> q   # (p = (~a->next = a)) -> q
          (x ≤ 1 ∧ x≠0) → x ≥ −1    # (x <= 1 /\\ x!=0) -> x >= -1
          p ⇒ a→next = a            # p -> a->next = a
          (p ∧ q) ↔ q               # (p /\\ q) = q
          ∀j ≠ me: ⊤                # forall j != me: true
          ∃ j. j = me               # exists j: j = me
          ∀j∈tempty: p              # forall j in tempty: p
          a->nxt = a /\\ p          # a->next = a /\\ p
          """)
  void respellsAFormulaWhereverItStands(String wrong, String right) {
    for (String place :
        List.of("if F then skip; endif", "p := F;", "rules r { await F; } endrules")) {
      assertMends(wrong, right, formula -> program(place.replace("F", formula), ""));
    }
    for (String place : List.of("invariant n:\nF", "property n: [] (F)")) {
      assertMends(wrong, right, formula -> program("skip;", place.replace("F", formula)));
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          x++; y'--;                     | x := x + 1; y' := y' - 1;
          :l ++x; --a->max;              | :l x := x + 1; a->max := a->max - 1;
          x += 1; x -= y' - 1;           | x := x + 1; x := x - (y' - 1);
          x *= (x + 1); x /= 2; x %= 2;  | x := x * (x + 1); x := x / 2; x := x % 2;
          x++ $ g += x; $                | x := x + 1 $ g := g + x; $
          rules r { x++; } endrules      | rules r { x := x + 1; } endrules
          p = ~q;                        | p := ~q;
          a->nxt := a;                   | a->next := a;
          await p => q;                  | await p -> q;
          broadcast j ≠ me { }           | broadcast j != me { }
          if p then skip; elif (q) then skip; endif | if p then skip; elsif (q) then skip; endif
          atomic { if p then skip; else if q then skip; endif } | atomic { if p then skip; else if q then skip; endif endif }
          if p then¶else if q then¶else if p then¶endif¶skip; | if p then¶else if q then¶else if p then¶endif endif endif¶skip;
          if p then¶ if p then¶ else if q then¶ endif¶ skip;¶endif | if p then¶ if p then¶ else if q then¶ endif endif¶ skip;¶endif
          if p then¶ if p then¶ else if q then¶ endif¶endif | if p then¶ if p then¶ else if q then¶ endif endif¶endif
          """)
  void respellsAStatement(String wrong, String right) {
    assertMends(wrong, right, statements -> program(statements, ""));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          property n: □(p → ◇q)                   | property n: [](p -> <>q)
          property n: [] not p                    | property n: [] ~p
          define d: p or q                        | define d: p \\/ q
          assume p and q                          | assume p /\\ q
          invariant n: p graph n ⇒ n              | invariant n: p graph n => n
          property n: p diagram d: Nodes: m Edges: m → m; | property n: p diagram d: Nodes: m Edges: m --> m;
          procedure f() bool b := p and q begin end | procedure f() bool b := p /\\ q begin end
          procedure f() bool b := not p¶int c¶begin end | procedure f() bool b := ~p¶int c¶begin end
          """)
  void respellsTheOtherSections(String wrong, String right) {
    assertMends(wrong, right, section -> program("skip;", section));
  }

  @ParameterizedTest
  @ValueSource(strings = {"await p ‸↔ q /\\ p;", "x := x‸++;", "x := a->‸key;", "‸/* note */"})
  void offersNothingWhereTheMendIsUnclear(String statement) {
    assertEquals(1, editor.open(program(statement, "")).messages().size());
    assertEquals(List.of(), editor.fixes());
  }

  @Test
  void declaresALocalOrAGlobalOfTheSortThatFits() {
    List<String> fixed = editor.inMain("‸spare := node->next;").fixed();
    assertHolds("elem key\n  addr spare\nbegin", fixed.get(0));
    assertHolds("tempty\n  addr spare\nprocedure", fixed.get(1));
  }

  @Test
  void declaresAGhostInGhostCodeAndKeepsTheLineEnds() {
    editor.open("global int x // one\r\nprocedure main() begin skip $ ‸seen := x; $ end");
    assertHolds("// one\r\n  ghost int seen\r\n", editor.fixed().get(1));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          invariant a: @1(‸j) | invariant a(j: tid):
          invariant a(): @1(‸j) | invariant a(j: tid):
          invariant a(i: tid): head = ‸p | invariant a(i: tid, p: addr):
          vars: tid i invariant [a]: @1(‸j) | vars: tid i tid j invariant
          property p: <> @1(‸j) | property p(j: tid):
          procedure p() begin count := call ‸fresh(head); end | procedure fresh(x1: addr): int
          """)
  void declaresWhatIsMissing(String wrong, String right) {
    String fixed = editor.after(wrong).fixed().get(0);
    assertHolds(right, fixed);
    assertEquals(List.of(), editor.open(fixed).messages());
  }

  @Test
  void declaresTheThreadOfALeapInvariant() {
    editor.write("main.myr", Editor.PROGRAM + "include \"a.inv\"");
    assertEquals(
        List.of("vars: tid j\ninvariant [a]: @1(j)."),
        editor.open("a.inv", "invariant [a]: @1(‸j).").fixed());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          p /\\ ‸q -> r | p /\\ (q -> r); (p /\\ q) -> r
          ‸p \\/ q /\\ r | (p \\/ q) /\\ r; p \\/ (q /\\ r)
          p /\\ ‸q -> r \\/ s | p /\\ ((q -> r) \\/ s); (p /\\ q) -> (r \\/ s)
          ‸p /\\ @1 = q | (p /\\ @1) = q; p /\\ (@1 = q)
          """)
  void offersEachReading(String mixed, String readings) {
    assertEquals(
        readings,
        editor.open("invariant a: " + mixed).fixed().stream()
            .map(text -> text.substring("invariant a: ".length()))
            .collect(Collectors.joining("; ")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          => ‸high | low => high
          high => ‸high [1:] | high, low => high [1:]
          => ‸high [2:] | => high [2: low]
          => ‸high [2: S:] | low => high [2: S: low]
          """)
  void addsTheSupportThatAStrictProofLacks(String rule, String completed) {
    editor.open(TWO_COUNTERS + rule).verify(Request.Settings.DEFAULT);
    assertEquals(List.of(TWO_COUNTERS + completed), editor.fixed());
    Request.Settings strict =
        new Request.Settings(OptionalInt.empty(), true, List.of(), List.of(), DiagramParts.ALL);
    Report report = editor.open(TWO_COUNTERS + completed).verify(strict).report().orElseThrow();
    assertTrue(report.results().stream().allMatch(result -> result.status() == Status.PROVED));
  }

  @Test
  void addsTheInferredInvariantThatTheProofsViewShows() {
    String program =
        """
        global int count := 0
        procedure main() int seen begin
          seen := count;
          :storing count := seen + 1;
        end
        invariant natural: count >= 0
        """;
    String item = "@storing(i) -> seen(i) >= 0";
    editor.open(program.replace("natural", "nat‸ural"));
    Proof proof = editor.verify(Request.Settings.DEFAULT, Method.INFER);
    Row inferred = Rows.of(proof).children().get(0).children().get(0);
    assertEquals(List.of(item), inferred.children().stream().map(Row::label).toList());
    String completed = program + "\ninvariant inferred(i: tid):\n  " + item + "\n";
    assertEquals(List.of(completed), editor.fixed());
    Report report = editor.open(completed).verify(Request.Settings.DEFAULT).report().orElseThrow();
    assertTrue(report.results().stream().allMatch(result -> result.status() == Status.PROVED));
  }

  @Test
  void addsTheSynthesisedDiagramThatTheProofsViewShows() {
    String program =
        """
        global int next := 0 int serving := 0
        procedure main() int mine begin
          :asking mine := fetchAdd(next, 1);
          await serving = mine;
          :inside serving := serving + 1;
        end
        property ser‸ved(k: tid): [] (@asking(k) -> <> @inside(k))
        """;
    Proof proof = editor.open(program).verify(Request.Settings.DEFAULT, Method.INFER);
    List<Row> properties = Rows.of(proof).children();
    assertEquals(
        "diagram servedProof", properties.get(properties.size() - 1).children().get(0).label());
    assertEquals(
        List.of("Add the synthesised diagram"), editor.fixes().stream().map(Fix::title).toList());
    Report report =
        editor.open(editor.fixed().get(0)).verify(Request.Settings.DEFAULT).report().orElseThrow();
    assertEquals(Verdict.PROVED, report.verdict());
  }

  @Test
  void offersTheBestAttemptAtADiagramAsAStart() {
    editor
        .open(
            "global bool go := false procedure main() begin skip; await go; :past skip; end property pas‸ses(k: tid): <> @past(k)")
        .verify(Request.Settings.DEFAULT, Method.INFER);
    assertEquals(
        List.of("Start a diagram from the best attempt"),
        editor.fixes().stream().map(Fix::title).toList());
    Report report =
        editor.open(editor.fixed().get(0)).verify(Request.Settings.DEFAULT).report().orElseThrow();
    assertTrue(
        report.results().stream()
            .flatMap(it -> it.failures().stream())
            .anyMatch(it -> it.flaw().isPresent()));
  }

  @Test
  void addsNoSupportToACompleteRule() {
    editor.open(TWO_COUNTERS + "low => ‸high").verify(Request.Settings.DEFAULT);
    assertEquals(List.of(), editor.fixes());
  }
}
