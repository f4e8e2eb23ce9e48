package myriad.ui.tests;

import static myriad.ui.tests.Workbench.await;
import static myriad.ui.tests.Workbench.awaitEqual;
import static org.eclipse.ui.IWorkbenchCommandConstants.EDIT_REDO;
import static org.eclipse.ui.IWorkbenchCommandConstants.EDIT_UNDO;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import myriad.diagram.picture.Point;
import myriad.diagram.picture.Tone;
import myriad.ui.drawing.DrawingInput;
import org.eclipse.core.resources.IFile;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The built-in editor of proof graphs and diagrams. */
class DrawingTest extends InProject {
  private static final String COUNTER_MODEL = "myriad.ui.counterModel";
  private static final String DRAWN =
      PROGRAM
          + """
          property grows(k: tid): [] count >= 0
          diagram d:
            Nodes: a { count >= 0 }, // the start
              b { count > 0 },
              c { count > 1 }
            Boxes: { box[t]: c }
            Initial: a
            Edges:
              a --> b; // onwards
              b --> c;
          """;

  @AfterEach
  void closeTheCounterModel() {
    Workbench.page().hideView(Workbench.page().findView(COUNTER_MODEL));
  }

  @Test
  void theTicketDiagramIsDrawnFromNothingAndProved() throws Exception {
    String blank = example("liveness/ticket.myr").replaceAll("(?s)diagram turns.*?>>\\R", "");
    IFile file = edit("ticket.myr", blank).part().getEditorInput().getAdapter(IFile.class);
    Drawn drawn = Drawn.open();
    drawn.form().follow("Draw a diagram");
    drawn.enter("turns");
    drawTicket(drawn);
    assertEquals(Set.of(), drawn.nodes(Tone.GOOD));
    drawn.save();
    awaitEqual(
        Set.of("node away", "node asking", "node queueing", "node admitted"),
        () -> drawn.nodes(Tone.GOOD));
    assertTrue(drawn.says("Proved"));
    String proved = file.readString();
    assertEquals(blank, proved.replaceAll("(?s)\\R\\Rdiagram turns.*?>>", ""));

    drawn.click("edge 8").keys(String.valueOf(SWT.DEL));
    assertEquals(Set.of(), drawn.nodes(Tone.GOOD));
    drawn.save();
    awaitEqual(Set.of("node admitted"), () -> drawn.nodes(Tone.BAD));
    assertEquals(Set.of(), drawn.nodes(Tone.GOOD));
    drawn.click("node admitted");
    assertTrue(Workbench.page().isPartVisible(Workbench.page().findView(COUNTER_MODEL)));

    drawn.click("offer admitted away");

    assertFalse(drawn.part().isDirty(), "selecting has edited");
    drawn.doubleClick(drawn.at("offer admitted away")).save();
    assertEquals(proved, file.readString());
    awaitEqual(4, () -> drawn.nodes(Tone.GOOD).size());
  }

  @Test
  void escapeTakesBackANodeThatWasJustMade() throws Exception {
    Editor editor = edit("counter.myr", DRAWN).before("a --> b");
    Drawn drawn = Drawn.open();
    drawn.tool("Node").click(new Point(500, 40));
    assertNotEquals(DRAWN, editor.text());
    drawn.traverse(SWT.TRAVERSE_ESCAPE);
    assertEquals(DRAWN, editor.text());
    assertFalse(
        Files.exists(folder.resolve("counter.myr.layout"))
            && Files.readString(folder.resolve("counter.myr.layout")).contains("node"));
  }

  @Test
  void aProvedGraphDoesNotPassForAProofOfItsFile() throws Exception {
    edit("counter.myr", PROGRAM + CLAIM + "property never: [] count = 0\n");
    Drawn drawn = Drawn.open();
    await(() -> drawn.says("what is drawn holds, but never is violated"));
    drawn.click("node natural");
    assertFalse(drawn.says("Proved"));
  }

  @Test
  void aFormulaIsCompletedInItsField() throws Exception {
    edit("counter.myr", DRAWN).before("a --> b");
    Drawn drawn = Drawn.open();
    drawn.click("node a").keys("\r").type("a", "0 < cou");
    Text formula = new Form(drawn.canvas()).all(Text.class).skip(1).findFirst().orElseThrow();
    formula.setSelection(formula.getCharCount());
    Event key = new Event();
    key.keyCode = key.character = ' ';
    key.stateMask = SWT.CTRL;
    formula.notifyListeners(SWT.KeyDown, key);
    assertTrue(
        Stream.of(formula.getShell().getShells())
            .flatMap(it -> new Form(it).all(Table.class))
            .flatMap(it -> Stream.of(it.getItems()))
            .anyMatch(it -> it.getText().startsWith("count")));
  }

  private static void drawTicket(Drawn drawn) {
    drawn.tool("Node").click(new Point(100, 50)).enter("away", "~@draw(k) /\\ ~@queued(k)");
    drawn.doubleClick(new Point(450, 50)).enter("asking", "@draw(k)");
    drawn.doubleClick(new Point(100, 220)).enter("admitted", "@inside(k)");
    drawn.tool("Box").click(new Point(420, 180)).enter("turn", "t");
    drawn
        .tool("Node")
        .click(new Point(450, 230))
        .enter("queueing", "@waiting(k) /\\ t = holder[display]");
    drawn.tool("Initial").click("node away");
    drawn.tool("Edge").click("node away").keys("g");
    connect(drawn, "away", "asking");
    drawn.click("node asking").keys("g");
    connect(drawn, "asking", "queueing").keys("g\r").enter("draw(k)");
    drawn.click("node queueing").keys("pb\r").enter("queued(t)");
    drawn.click("node queueing").keys("\r").enter("leave(t)");
    connect(drawn, "queueing", "admitted").keys("\r").enter("waiting(t)");
    connect(drawn, "admitted", "away");
    drawn.tool("Bad").click("edge 6");
    drawn.tool("Good").click("edge 7");
    drawn.tool("Ranks").click(new Point(300, 330)).enter("mine(k) - display; remaining(t)");
  }

  private static Drawn connect(Drawn drawn, String from, String to) {
    return drawn.drag(drawn.at("node " + from), drawn.at("node " + to));
  }

  @Test
  void textAndDrawingShareContentSelectionAndHistory() throws Exception {
    Editor text = edit("a.myr", DRAWN.replace("\n", "\r\n"));
    String original = text.text();
    Drawn drawn = Drawn.open();
    drawn.click("edge 1");
    assertEquals("a --> b;", text.selected());
    drawn.drag(drawn.tipOf("edge 1"), drawn.at("node c"));
    assertEquals(original.replace("a --> b", "a --> c"), text.text());
    assertTrue(drawn.part().isDirty() && text.part().isDirty());

    Point start = drawn.at("node b");
    drawn.drag(start, drawn.at("node c").moved(20, 10));
    assertTrue(text.text().contains("box[t]: c, b }"));
    drawn.command(EDIT_UNDO);
    assertTrue(text.text().contains("box[t]: c }"));
    drawn.command(EDIT_UNDO);
    awaitEqual(start, () -> drawn.at("node b"));
    drawn.command(EDIT_REDO);
    assertNotEquals(start, drawn.at("node b"));
    drawn.command(EDIT_UNDO);

    Workbench.page().activate(text.part());
    text.press("M1+Z");
    assertEquals(original, text.text());
    text.replace("b {", "fresh, b {");
    text.before("fresh");
    Drawn.open().keys("i");
    assertTrue(text.text().contains("Initial: a, fresh"));
    assertEquals(start, drawn.at("node b"));
  }

  @Test
  void fieldsAreCheckedAndASyntaxErrorMakesTheDrawingReadOnly() throws Exception {
    Editor text = edit("a.myr", DRAWN);
    Drawn drawn = Drawn.open();
    drawn.doubleClick(drawn.at("node b")).type("b", "cuont > 0");
    await(() -> drawn.says("did you mean 'count'"));
    drawn.enter("Nodes", "count > 0");
    assertTrue(drawn.says("'Nodes' is a keyword"));
    drawn.traverse(SWT.TRAVERSE_ESCAPE).keys(String.valueOf(SWT.ESC));
    assertEquals(DRAWN, text.text());

    Point place = drawn.at("node c");
    text.replace("b {", "b {{");
    await(() -> drawn.says("Read-only until the syntax error in line"));
    drawn.click("node a").keys("in" + SWT.DEL);
    assertEquals(DRAWN.replace("b {", "b {{"), text.text());
    assertEquals(place, drawn.at("node c"));
  }

  @Test
  void theDrawingAtTheCaretOpensWhereverKeysHaveMovedThat() throws Exception {
    Editor text = edit("a.myr", DRAWN + "invariant natural: count >= 0\n").before("Nodes");
    ((StyledText) text.part().getAdapter(Control.class)).setCaretOffset(DRAWN.length() + 1);

    assertEquals(List.of("node natural"), Drawn.open().elements().map(it -> it.id()).toList());
  }

  @Test
  void nodesFromTheKeyboardKeepApartAndOneKeyAddsAllMissingEdges() throws Exception {
    Editor text = edit("a.myr", PROGRAM + "property grows(k: tid): [] count >= 0\ndiagram d:\n");
    Drawn drawn = Drawn.open();
    drawn.keys("n").enter("zero", "count = 0").keys("in").enter("one", "count = 1");
    drawn.keys("n").enter("more", "count > 1").keys("\r").enter("Nodes", "");
    assertTrue(drawn.at("node one").distance(drawn.at("node zero")) > 50);
    drawn.traverse(SWT.TRAVERSE_ESCAPE);
    assertFalse(drawn.says("is a keyword"));
    drawn.save();
    awaitEqual(Set.of("node zero", "node one"), () -> drawn.nodes(Tone.BAD));

    drawn.keys("a");

    assertTrue(text.text().endsWith("zero --> one;\n    one --> more;\n"), text.text());
  }

  @Test
  void anEdgeStaysSelectedWhenItsMarkMakesTheFirstCondition() throws Exception {
    Editor text = edit("a.myr", DRAWN);

    Drawn.open().click("edge 1").keys("gb");

    assertTrue(text.text().contains("a --> b Bad;"), text.text());
  }

  @Test
  void positionsSurviveReopeningUnlessTheirFileIsDamaged() throws Exception {
    edit("a.myr", DRAWN);
    Drawn drawn = Drawn.open();
    Point automatic = drawn.at("node a");
    drawn.keys(" ").key(SWT.ARROW_RIGHT, SWT.MOD1);
    assertEquals(automatic.moved(10, 0), drawn.at("node a"));
    assertFalse(drawn.part().isDirty());
    Workbench.page().closeEditor(drawn.part(), false);

    drawn = Drawn.open();
    assertEquals(automatic.moved(10, 0), drawn.at("node a"));
    Workbench.page().closeEditor(drawn.part(), false);
    Files.writeString(folder.resolve("a.myr.layout"), "<<<<<<< ours");
    assertEquals(automatic, Drawn.open().at("node a"));
  }

  @Test
  void aGraphWhoseInvariantsAreInOtherFilesIsDrawnAndMadeMinimal() throws Exception {
    Files.writeString(folder.resolve("counter.prg"), LEAP_PROGRAM);
    Files.writeString(folder.resolve("low.inv"), "vars:\ninvariant [low]: count >= 0\n");
    Files.writeString(folder.resolve("lower.inv"), "vars:\ninvariant [lower]: count >= -1\n");
    Files.writeString(
        folder.resolve("run.myr"),
        "include \"counter.prg\"\ninclude \"low.inv\"\ninclude \"lower.inv\"\ninclude \"p.graph\"\n");
    Editor text = edit("p.graph", "=> low // alone\n");
    Drawn drawn = Drawn.open();
    awaitEqual(Set.of("node low"), () -> drawn.nodes(Tone.GOOD));
    drawn.tool("Invariant").click(new Point(400, 200));
    Combo name = new Form(drawn.canvas()).all(Combo.class).findFirst().orElseThrow();
    assertEquals(List.of("lower"), List.of(name.getItems()));
    name.select(0);
    drawn.click(new Point(600, 20)).tool("Support");
    connect(drawn, "lower", "low").save();
    assertEquals("lower => low // alone\n=> lower\n", text.text());
    awaitEqual(2, () -> drawn.nodes(Tone.GOOD).size());
    await(() -> drawn.says("Unused"));
    drawn.tool("Write Minimal Graph");
    assertTrue(text.text().startsWith("=> low // alone\n"), text.text());
  }

  @Test
  void theDrawingFollowsARenamedFileAndClosesWithADeletedOne() throws Exception {
    IFile file = edit("a.myr", DRAWN).part().getEditorInput().getAdapter(IFile.class);
    Drawn drawn = Drawn.open();
    drawn.drag(drawn.at("node a"), new Point(400, 60));
    Point place = drawn.at("node a");
    file.move(project.getFile("b.myr").getFullPath(), true, null);
    DrawingInput renamed = new DrawingInput(project.getFile("b.myr"));
    await(() -> Workbench.page().findEditor(renamed) != null);
    assertEquals(place, Drawn.open().at("node a"));
    renamed.file().delete(true, null);
    await(() -> Workbench.page().findEditor(renamed) == null);
  }
}
