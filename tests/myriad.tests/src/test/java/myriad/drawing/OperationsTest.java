package myriad.drawing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import myriad.lang.ide.drawing.AcceptanceMark;
import myriad.lang.ide.drawing.DiagramSketch.Link;
import myriad.lang.ide.drawing.EditOutcome;
import myriad.lang.ide.drawing.GraphSketch;
import myriad.lang.ide.drawing.GraphSketch.Case;
import myriad.lang.ide.drawing.Operation;
import myriad.lang.ide.drawing.Operation.AddBox;
import myriad.lang.ide.drawing.Operation.AddCondition;
import myriad.lang.ide.drawing.Operation.AddDiagram;
import myriad.lang.ide.drawing.Operation.AddEdge;
import myriad.lang.ide.drawing.Operation.AddInvariant;
import myriad.lang.ide.drawing.Operation.AddNode;
import myriad.lang.ide.drawing.Operation.AddSupport;
import myriad.lang.ide.drawing.Operation.DeclareInvariant;
import myriad.lang.ide.drawing.Operation.MoveNode;
import myriad.lang.ide.drawing.Operation.Reconnect;
import myriad.lang.ide.drawing.Operation.RemoveBox;
import myriad.lang.ide.drawing.Operation.RemoveCondition;
import myriad.lang.ide.drawing.Operation.RemoveEdge;
import myriad.lang.ide.drawing.Operation.RemoveInvariant;
import myriad.lang.ide.drawing.Operation.RemoveSupport;
import myriad.lang.ide.drawing.Operation.RenameBox;
import myriad.lang.ide.drawing.Operation.RenameInvariant;
import myriad.lang.ide.drawing.Operation.RenameNode;
import myriad.lang.ide.drawing.Operation.SetFormula;
import myriad.lang.ide.drawing.Operation.SetInitial;
import myriad.lang.ide.drawing.Operation.SetLabels;
import myriad.lang.ide.drawing.Operation.SetMark;
import myriad.lang.ide.drawing.Operation.SetPreserving;
import myriad.lang.ide.drawing.Operation.SetRanks;
import myriad.lang.ide.drawing.Operation.SetStatements;
import myriad.lang.ide.drawing.Operation.WriteMinimalGraph;
import myriad.lang.ide.drawing.Sheet;
import myriad.lang.ide.drawing.Sheets;
import myriad.lang.ide.drawing.Usage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each operation, with the exact text that it leaves. */
class OperationsTest {
  private static Arguments edit(Operation operation, String... replacements) {
    return arguments(operation, List.of(replacements));
  }

  static Stream<Arguments> diagramEdits() {
    return Stream.of(
        edit(
            new AddNode("done", "count > 9"),
            "busy } // works",
            "busy }, // works\n    done { count > 9 }"),
        edit(
            new RenameNode("idle", "rest"),
            "idle {",
            "rest {",
            "Initial: idle",
            "Initial: rest",
            "idle -{",
            "rest -{",
            "-> idle",
            "-> rest"),
        edit(new SetFormula("idle", "count >= 1 /\\ ~busy"), "{ count >= 0", "{ count >= 1"),
        edit(
            new SetFormula("idle", "count >= 0"),
            " /\\ // never negative\n           ~busy }",
            " // never negative\n           }"),
        edit(new SetFormula("work", ""), "work { busy }", "work"),
        edit(new SetInitial("work", true), "Initial: idle", "Initial: idle, work"),
        edit(new SetInitial("idle", false), "Initial: idle", "Initial:"),
        edit(new MoveNode("idle", "b"), ": work }", ": work, idle }"),
        edit(new MoveNode("work", ""), ": work }", ": }", "[work --> work]", "work --> work"),
        edit(new RemoveBox("b"), "    { b[t]: work }\n", "", "[work --> work]", "work --> work"),
        edit(new RenameBox("b", "c", "u"), "b[t]", "c[u]"),
        edit(new AddBox("c", "u"), ": work }\n", ": work }\n    { c[u]: }\n"),
        edit(
            new AddEdge(new Link("idle", "idle", false), "k"),
            "// back\n",
            "// back\n    idle -{k}-> idle;\n"),
        edit(new RemoveEdge(2), "work --> idle; // back", "// back"),
        edit(new Reconnect(1, "work", "idle"), "[work --> work]", "work --> idle"),
        edit(new SetLabels(0, ""), "-{2(k)}->", "-->"),
        edit(new SetLabels(2, "3(t), k"), "work --> idle", "work -{3(t), k}-> idle"),
        edit(new SetPreserving(1, false), "[work --> work]", "work --> work"),
        edit(new SetMark(0, 0, AcceptanceMark.BAD), "work Good", "work Bad"),
        edit(new SetMark(1, 0, AcceptanceMark.NONE), "] Bad", "]"),
        edit(new SetRanks(0, "count; remaining(t)"), "[count]", "[count; remaining(t)]"),
        edit(
            new AddCondition("more"),
            "Good;",
            "Good(goal1);",
            "Bad;",
            "Bad(goal1);",
            "<< [count] >>",
            "<< goal1: [count] >>\n    << more: >>"),
        edit(new RemoveCondition(0), " Good;", ";", " Bad;", ";", "    << [count] >>\n", ""));
  }

  static Stream<Arguments> graphEdits() {
    return Stream.of(
        edit(new AddSupport("natural", "small", Set.of()), "  => natural", "  small => natural"),
        edit(
            new AddSupport("small", "sane", Set.of(new Case(3, ""))),
            "sane]",
            "sane; 3: natural, sane]"),
        edit(
            new AddSupport("sane", "small", Set.of(new Case(2, "S"))),
            "// leans\n",
            "// leans\n  => sane [2:S: small]\n"),
        edit(new RemoveSupport("small", "natural"), "natural => small", "=> small"),
        edit(
            new SetStatements("small", "sane", "default"),
            "natural => small [2: sane]",
            "natural, sane => small [2:]"),
        edit(
            new RenameInvariant("sane", "sound"),
            "2: sane",
            "2: sound",
            "invariant sane",
            "invariant sound"),
        edit(
            new RemoveInvariant("natural"),
            "invariant natural: count >= 0\n",
            "",
            "  => natural\n",
            "",
            "natural => small",
            "=> small"),
        edit(
            new DeclareInvariant("any", "i: tid", "true"),
            "// leans\n",
            "// leans\n\ninvariant any(i: tid):\n  true\n"));
  }

  @ParameterizedTest
  @MethodSource("diagramEdits")
  void aDiagramEditChangesOnlyWhatItMust(Operation operation, List<String> replacements) {
    assertEdit("d", operation, replacements);
  }

  @ParameterizedTest
  @MethodSource("graphEdits")
  void aGraphEditChangesOnlyWhatItMust(Operation operation, List<String> replacements) {
    assertEdit(GraphSketch.NAME, operation, replacements);
  }

  private static void assertEdit(String sketch, Operation operation, List<String> replacements) {
    String expected = Texts.MYR;
    for (int i = 0; i < replacements.size(); i += 2) {
      assertTrue(expected.contains(replacements.get(i)), replacements.get(i));
      expected = expected.replace(replacements.get(i), replacements.get(i + 1));
    }
    for (String ending : List.of("\n", "\r\n")) {
      Sheet sheet = Texts.sheet("a.myr", Texts.MYR.replace("\n", ending));
      assertEquals(expected.replace("\n", ending), Texts.after(sheet, sketch, operation).text());
    }
  }

  static Stream<Arguments> refusals() {
    return Stream.of(
        arguments(new AddNode("two words", ""), "A name starts with a letter"),
        arguments(new AddNode("graph", ""), "is a keyword"),
        arguments(new RenameNode("idle", "Edges"), "is a keyword"),
        arguments(new RenameNode("idle", "work"), "is taken"),
        arguments(new SetFormula("idle", "count >"), "syntax error"),
        arguments(new SetFormula("idle", "busy }, other { busy"), "closes nothing"),
        arguments(new SetFormula("idle", "busy // why"), "comments"),
        arguments(new SetLabels(0, "1 + 1"), "syntax error"),
        arguments(new SetPreserving(0, true), "one box"),
        arguments(new AddEdge(new Link("work", "idle", false), ""), "already"),
        arguments(new RemoveEdge(7), "no such edge"),
        arguments(new MoveNode("idle", "c"), "no box 'c'"),
        arguments(new AddInvariant("sane"), "only in a proof graph"));
  }

  @ParameterizedTest
  @MethodSource("refusals")
  void whatCannotBeWrittenIsRefusedWithAReason(Operation operation, String reason) {
    assertRefused(Texts.sheet("a.myr", Texts.MYR), "d", operation, reason);
  }

  private static void assertRefused(
      Sheet sheet, String sketch, Operation operation, String reason) {
    String said =
        assertInstanceOf(EditOutcome.Refused.class, sheet.apply(sketch, List.of(operation)))
            .reason();
    assertTrue(said.contains(reason), said);
  }

  @Test
  void aTextWithASyntaxErrorIsReadOnly() {
    Sheet sheet = Texts.sheet("a.myr", Texts.MYR.replace("count + 1;", "count + ;"));
    assertRefused(sheet, "d", new SetInitial("work", true), "syntax error in line 7");
  }

  @Test
  void sectionsAppearInTheirOrderWhateverIsDrawnFirst() {
    Sheet empty =
        Texts.after(
            Texts.sheet("a.myr", "property p: <> true // soon"), "", new AddDiagram("d", "p"));
    Sheet drawn =
        Texts.after(
            empty,
            "d",
            new SetRanks(0, "1"),
            new AddNode("a", ""),
            new AddEdge(new Link("a", "a", false), ""),
            new SetInitial("a", true),
            new AddBox("b", "t"));
    assertEquals(
        """
        property p: <> true // soon

        diagram d proves p:
          Nodes:
            a
          Boxes:
            { b[t]: }
          Initial: a
          Edges:
            a --> a;
          Acceptance:
            << [1] >>""",
        drawn.text());
  }

  @Test
  void aMinimalGraphKeepsItsCasesAndTacticsAndWidensWhatCoresCannotTell() {
    String claims = "invariant a: true invariant b: true invariant c: true graph ";
    Sheet sheet = Texts.sheet("a.myr", claims + "c => a [1:S:b; 2: b::item, c; 3: c] {|||}");
    Usage usage = new Usage("a", false, Map.of("b", new TreeSet<>(Set.of(1, 2, 4))));
    assertEquals(
        claims + "=> a [1:b; 2: b; 4: b] {|||}",
        Texts.after(sheet, "graph", new WriteMinimalGraph(List.of(usage))).text());
    Sheet allWrong = Texts.sheet("a.myr", claims + "=> a [3:O:c] {|||}");
    assertEquals(
        claims + "=> a [1: b; 2: b; 4: b] {|||}",
        Texts.after(allWrong, "graph", new WriteMinimalGraph(List.of(usage))).text());
  }

  @Test
  void theListsOfALeapDiagramFollowItsEdges() {
    Sheet sheet = Texts.sheet("a.pvd", Texts.PVD);
    assertEquals(
        Texts.PVD
            .replace("b --> a;", "b --> c;")
            .replace("(b,a,any), (a,a,any),", "(a,a,any), (b,c,any),"),
        Texts.after(sheet, "leap", new Reconnect(3, "b", "c")).text());
    assertEquals(
        Texts.PVD
            .replace("{1(k)}-> b;", "{1(k)}-> b Bad;")
            .replace("(a,b,any),(b,c,pres)", "(b,c,pres)"),
        Texts.after(sheet, "leap", new SetMark(1, 0, AcceptanceMark.NONE)).text());
  }

  @Test
  void aGraphKnowsTheInvariantsOfOtherFilesAndLeavesThoseAlone(@TempDir Path folder)
      throws IOException {
    Files.writeString(
        folder.resolve("run.myr"),
        "include \"a.inv\"\ninclude \"b.inv\"\ninclude \"c.inv\"\ninclude \"p.graph\"\n");
    for (String name : List.of("a", "b", "c")) {
      Files.writeString(folder.resolve(name + ".inv"), "vars:\ninvariant [" + name + "]: true\n");
    }
    Path graph = Files.writeString(folder.resolve("p.graph"), "\uFEFF=> a [1:O:b]\n");
    Sheet sheet = new Sheets().read(graph, Map.of(), List.of(folder));
    assertEquals(List.of("c"), ((GraphSketch) sheet.sketches().get(0)).spare());
    assertEquals("=> a [1:O:b]\n=> c\n", Texts.after(sheet, "graph", new AddInvariant("c")).text());
    // Without a rule of its own, b would no longer have to be proved.
    assertEquals("=> a\n=> b\n", Texts.after(sheet, "graph", new RemoveSupport("a", "b")).text());
    assertRefused(sheet, "graph", new AddInvariant("d"), "no invariant 'd'");
    assertRefused(sheet, "graph", new RenameInvariant("a", "d"), "not declared in this file");
  }
}
