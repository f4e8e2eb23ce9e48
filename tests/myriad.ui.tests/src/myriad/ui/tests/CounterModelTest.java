package myriad.ui.tests;

import static myriad.ui.tests.Workbench.await;
import static myriad.ui.tests.Workbench.awaitEqual;
import static myriad.ui.tests.Workbench.awaitVerification;
import static myriad.ui.tests.Workbench.page;
import static myriad.ui.tests.Workbench.replaceAndSave;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.diagram.picture.Palette;
import myriad.diagram.picture.Point;
import myriad.diagram.picture.Shape;
import myriad.diagram.picture.Tone;
import myriad.ui.picture.Colours;
import myriad.ui.picture.PictureCanvas;
import myriad.ui.picture.PictureFormat;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.ide.IDE;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class CounterModelTest extends InProject {
  private static final String VIEW = "myriad.ui.counterModel";

  /** Two threads can both read the old top, and then one cell is lost. */
  private static final String STACK =
      """
      global
        addr top := null
        ghost addrSet nodes := {null}
      procedure main()
        addr node
      begin
        node := malloc(lowestElem, top, #);
        top := node $ nodes := union(nodes, {node}); $
      end
      invariant linked:
        nodes = addr2set(heap, top)
      """;

  private IFile file;

  @BeforeEach
  @AfterEach
  void closeTheView() {
    page().hideView(page().findViewReference(VIEW));
  }

  @Test
  void anEmptyViewSaysHowToFillIt() throws Exception {
    assertTrue(control(Label.class).getText().contains("marker"));
    assertFalse(tool("Export as SVG").isEnabled());
    assertFalse(tool("Step Back").isEnabled());
  }

  @Test
  void aMarkerOpensTheHeapAndTheClaimUntilAnEditOutdatesThem() throws Exception {
    openFailure();
    assertTrue(says("linked is violated in a run of 4 steps by 2 threads"));
    assertEquals(2, elements("a1").count());
    TreeItem claim = control(Tree.class).getItem(0);
    awaitEqual(List.of("true", "false"), () -> List.of(claim.getText(1), claim.getText(2)));
    assertEquals("nodes", claim.getItem(0).getText());
    assertFalse(says("Out of date"));

    replaceAndSave(file, "nodes = addr2set(heap, top)", "true");
    await(() -> says("Out of date"));
    awaitVerification();
    assertTrue(says("Out of date"));
  }

  @Test
  void theEditorFollowsButtonsKeysAndRows() throws Exception {
    openFailure();
    Table steps = control(Table.class);
    assertEquals(
        List.of("Step", "thread 1", "thread 2"),
        Stream.of(steps.getColumns()).map(TableColumn::getText).toList());
    assertFalse(tool("Step Forward").isEnabled());

    press(control(PictureCanvas.class), SWT.HOME);
    assertTrue(says("The run starts"));
    assertFalse(tool("Step Back").isEnabled());

    tool("Step Forward").run();
    assertTrue(says("Step 1 of 4"));
    assertEquals(1, steps.getSelectionIndex());
    assertEquals("node := malloc(lowestElem, top, #)", selected());

    Workbench.choose(steps.getItem(4));
    assertEquals("top := node", selected());
    press(steps, SWT.ARROW_LEFT);
    assertTrue(says("Step 3 of 4"));
  }

  @Test
  void steppingLeavesAMaximisedViewAsItIs() throws Exception {
    openFailure();
    page().activate(page().findView(VIEW));
    page().toggleZoom(page().findViewReference(VIEW));
    try {
      tool("Step Back").run();

      assertTrue(says("Step 3 of 4"));
      assertFalse(Editor.active().widget().isVisible());
    } finally {
      page().toggleZoom(page().findViewReference(VIEW));
    }
  }

  @Test
  void aFormulaIsEvaluatedInTheShownStates() throws Exception {
    openFailure();
    control(Text.class).setText("nodes = addr2set(heap, top)");
    await(() -> says("before: true   after: false"));
    tool("Step Back").run();
    await(() -> says("before: true   after: true"));
    control(Text.class).setText("tpo");
    await(() -> says("column 1: ") && says("'top'"));
  }

  @Test
  void aZoomedPictureStillKnowsWhatIsUnderTheMouse() throws Exception {
    openFailure();
    PictureCanvas canvas = control(PictureCanvas.class);
    tool("Zoom to Fit").run();
    double whole = canvas.zoom();
    tool("Zoom In").run();
    tool("Step Back").run();
    assertTrue(canvas.zoom() > whole);

    Event move = over("thread 1");
    canvas.notifyListeners(SWT.MouseMove, move);
    assertEquals("thread 1", canvas.elementAt(move.x, move.y).orElseThrow().id());
    assertEquals(elements("thread 1").findFirst().orElseThrow().tooltip(), canvas.getToolTipText());
  }

  @Test
  void aClickOnABarOfAHistoryGoesToItsStep() throws Exception {
    file =
        openProjectWith(
            "register.myr",
            """
        linearizable Register
        procedure write(next: int) begin skip; end
        procedure read(): int begin return 0; end
        """);
    await(() -> marker("violated").isPresent());
    IDE.openEditor(page(), marker("violated").orElseThrow());
    await(() -> page().findView(VIEW) != null && says("violated"));
    control(PictureCanvas.class).notifyListeners(SWT.MouseDown, over("step-1"));
    assertTrue(says("Step 1 of"));
  }

  @Test
  void thePictureIsExportedAsSvgAndPng() throws Exception {
    openFailure();
    PictureCanvas canvas = control(PictureCanvas.class);
    Path svg = folder.resolveSibling("a.svg");
    PictureFormat.SVG.save(canvas.picture(), svg);
    assertTrue(Files.readString(svg).contains(">lowestElem</text>"));

    Path png = folder.resolveSibling("a.png");
    PictureFormat.PNG.save(canvas.picture(), png);
    ImageData image = new ImageData(png.toString());
    assertEquals(2 * canvas.picture().width(), image.width);
    assertTrue(
        IntStream.range(0, image.width * image.height)
            .mapToObj(i -> image.palette.getRGB(image.getPixel(i % image.width, i / image.width)))
            .anyMatch(new Colours(Palette.LIGHT).ink(Tone.CHANGED).getRGB()::equals));
  }

  @Test
  void theWarningOfADeadlockOpensItsRun() throws Exception {
    file =
        openProjectWith(
            "gate.myr",
            """
            global bool open := true
            procedure main() begin await open; open := false; end
            invariant closed(i: tid): @3(i) -> ~open
            """);
    await(() -> marker("deadlock").isPresent());
    assertEquals(
        IMarker.SEVERITY_WARNING, marker("deadlock").orElseThrow().getAttribute(IMarker.SEVERITY));
    IDE.openEditor(page(), marker("deadlock").orElseThrow());
    await(() -> page().findView(VIEW) != null && says("Step 2 of 2"));
    tool("Step Back").run();
    assertTrue(says("Step 1 of 2"));
  }

  private void openFailure() throws Exception {
    file = openProjectWith("stack.myr", STACK);
    await(() -> marker("violated").isPresent());
    IDE.openEditor(page(), marker("violated").orElseThrow());
    await(() -> page().findView(VIEW) != null && says("violated"));
  }

  private Optional<IMarker> marker(String words) throws Exception {
    return Workbench.markers(file).stream()
        .filter(marker -> marker.getAttribute(IMarker.MESSAGE, "").contains(words))
        .findFirst();
  }

  private static <T extends Control> T control(Class<T> type) throws Exception {
    return Workbench.view(VIEW).all(type).findFirst().orElseThrow();
  }

  private static boolean says(String text) throws Exception {
    return Workbench.view(VIEW)
        .all(StyledText.class)
        .anyMatch(line -> line.getText().contains(text));
  }

  private static Stream<Shape.Element> elements(String id) throws Exception {
    return control(PictureCanvas.class).picture().shapes().stream()
        .filter(Shape.Element.class::isInstance)
        .map(Shape.Element.class::cast)
        .filter(element -> element.id().equals(id));
  }

  private static Event over(String id) throws Exception {
    PictureCanvas canvas = control(PictureCanvas.class);
    Point centre = elements(id).findFirst().orElseThrow().bounds().centre();
    Point corner = canvas.pointAt(0, 0);
    Event event = new Event();
    event.x = (int) ((centre.x() - corner.x()) * canvas.zoom());
    event.y = (int) ((centre.y() - corner.y()) * canvas.zoom());
    return event;
  }

  private static IAction tool(String name) throws Exception {
    return Stream.of(
            page().showView(VIEW).getViewSite().getActionBars().getToolBarManager().getItems())
        .filter(ActionContributionItem.class::isInstance)
        .map(item -> ((ActionContributionItem) item).getAction())
        .filter(action -> action.getText().startsWith(name))
        .findAny()
        .orElseThrow();
  }

  private static void press(Control control, int key) {
    Event event = new Event();
    event.keyCode = key;
    control.notifyListeners(SWT.KeyDown, event);
  }

  private static String selected() {
    return ((ITextSelection)
            page().getActiveEditor().getSite().getSelectionProvider().getSelection())
        .getText();
  }
}
