package myriad.ui.tests;

import static myriad.ui.tests.Workbench.await;
import static myriad.ui.tests.Workbench.awaitEqual;
import static myriad.ui.tests.Workbench.awaitVerification;
import static myriad.ui.tests.Workbench.page;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import myriad.cli.ReportPage;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.result.Verdict;
import myriad.engine.task.Method;
import myriad.lang.ide.proof.Approach;
import myriad.lang.ide.proof.Proof;
import myriad.lang.ide.proof.Standing;
import myriad.ui.builder.Proofs;
import myriad.ui.builder.Simulations;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.jface.text.Region;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Follows the tutorial in the workbench, with the texts of its own page. */
class TutorialTest extends InProject {
  private static final String SIMULATOR = "myriad.ui.simulator";
  private static final String COUNTER_MODEL = "myriad.ui.counterModel";

  private List<String> blocks;
  private Editor editor;

  @BeforeEach
  void openTheFirstProgram() throws Exception {
    blocks = blocksOf("stack.myr");
    editor = edit("stack.myr", blocks.get(0));
  }

  private List<String> blocksOf(String file) throws Exception {
    return Pattern.compile("(?s)```(?:myr|diff) " + file + "\n(.*?)```")
        .matcher(example("../docs/tutorial.md"))
        .results()
        .map(it -> it.group(1))
        .toList();
  }

  @AfterEach
  void closeTheViews() {
    Stream.of(SIMULATOR, COUNTER_MODEL)
        .forEach(it -> page().hideView(page().findViewReference(it)));
  }

  @Test
  void theLockFreeStackIsRefutedAndThenProved() throws Exception {
    List<String> texts = blocksOf("treiber.myr");
    editor = edit("treiber.myr", texts.get(0));
    awaitEqual(Optional.of(Standing.VIOLATED), () -> editor.standingOf("return first.value"));
    editor.clickMargin("return first.value");
    await(() -> says(COUNTER_MODEL, "linearizable is violated"));
    apply(texts.get(1));
    editor.awaitAll(Standing.PROVED);
    apply(texts.get(2));
    awaitEqual(Optional.of(Standing.VIOLATED), () -> editor.standingOf("wait-free"));
    awaitEqual(Optional.of(Standing.PROVED), () -> editor.standingOf("lock-free"));
    assertEquals(3, texts.size());
  }

  @Test
  void everySectionOnOwnClaimsGivesWhatItSays() throws Exception {
    assertEquals(Status.VIOLATED, status("nothingLost"));
    awaitEqual(Optional.of(Standing.VIOLATED), () -> editor.standingOf("top := node"));
    assertEquals(
        1,
        Stream.of(project.findMarkers(IMarker.PROBLEM, true, IResource.DEPTH_INFINITE))
            .filter(it -> it.getAttribute(IMarker.MESSAGE, "").contains("violated"))
            .count());

    apply(blocks.get(1));
    awaitVerification();
    assertEquals(Verdict.PROVED, proof().report().orElseThrow().verdict());

    Workbench.whenOpen(
        "Verify stack.myr",
        dialog -> {
          dialog.all(Combo.class).findFirst().orElseThrow().select(1);
          dialog.press("OK");
        });
    Workbench.verifyMenu("APPROACH");
    awaitVerification();
    assertFails("nothingLost", "node.next := below");
    apply(blocks.get(2));
    awaitVerification();
    assertFails("nothingLost", "top := node");
    apply(blocks.get(3));
    awaitVerification();
    assertFails("fresh", "top := node");
    assertEquals(Status.BLOCKED, status("nothingLost"));
    editor.clickMargin("top := node");
    await(() -> says(COUNTER_MODEL, "does not preserve fresh"));
    Workbench.tool(COUNTER_MODEL, "Simulate from Here").run();
    await(() -> says(SIMULATOR, "It starts in a counter-model"));

    Workbench.open(project.getFile("stack.myr"));
    apply(blocks.get(4));
    editor.awaitAll(Standing.PROVED);
    assertEquals(5, blocks.size());
  }

  @Test
  void searchingLongerSearchesAlsoAfterInductionAlone() throws Exception {
    Proofs.get()
        .verify(
            proof().run().main(),
            usual -> new Approach(Optional.of(Method.INDUCTION), Optional.empty(), false));
    await(() -> proof().report().filter(it -> !it.has(Status.VIOLATED)).isPresent());
    Workbench.verifyMenu("SEARCH");
    await(() -> proof().report().filter(it -> it.has(Status.VIOLATED)).isPresent());
  }

  @Test
  void theInferredInvariantIsShownBeforeItIsAdded() throws Exception {
    apply(blocks.get(1));
    editor.awaitAll(Standing.PROVED);
    awaitVerification();
    Workbench.whenOpen("Add Inferred Invariant", TutorialTest::finishPreview);
    Workbench.verifyMenu("INFERRED");
    await(() -> editor.text().lines().filter(it -> it.contains("invariant")).count() > 1);
    assertTrue(
        ReportPage.of(proof().run(), proof().report().orElseThrow()).contains("nothingLost"));
  }

  private static void finishPreview(Form dialog) {
    if (dialog.button("Finish").isEnabled()
        && dialog
            .all(Control.class)
            .anyMatch(it -> it instanceof StyledText || it instanceof Tree)) {
      dialog.press("Finish");
    } else {
      Workbench.whenOpen("Add Inferred Invariant", TutorialTest::finishPreview);
    }
  }

  @Test
  void theRaceIsReproducedByHand() throws Exception {
    Workbench.verifyMenu("SIMULATE");
    await(() -> Simulations.get().current().isPresent() && says(SIMULATOR, "The run starts"));
    awaitEqual(List.of(1, 2), () -> editor.margin().threadsAt(editor.lineOf("node := new")));
    Workbench.view(SIMULATOR)
        .all(Text.class)
        .findFirst()
        .orElseThrow()
        .setText("top; size(pushed)");
    Stream.of(1, 1, 2, 2, 2, 2).forEach(TutorialTest::move);
    awaitEqual(List.of(1), () -> editor.margin().threadsAt(editor.lineOf("node.next :=")));
    await(() -> says(SIMULATOR, "size(pushed):  before: 0   after: 1"));
    assertFalse(says(SIMULATOR, "is false here"));
    Stream.of(1, 1).forEach(TutorialTest::move);
    assertTrue(says(SIMULATOR, "nothingLost is false here"));
    String hover =
        String.valueOf(
            editor
                .hover()
                .getHoverInfo2(editor.viewer(), new Region(editor.offsetOf("node.next") + 1, 0)));
    assertTrue(hover.contains("thread 2: node = Node@2"), hover);

    Workbench.tool(SIMULATOR, "Step Back").run();
    assertFalse(says(SIMULATOR, "is false here"));
    Workbench.tool(SIMULATOR, "Add a Thread").run();
    awaitEqual(List.of(3), () -> editor.margin().threadsAt(editor.lineOf("node := new")));
    Workbench.tool(SIMULATOR, "Go to the Start").run();
    Workbench.tool(SIMULATOR, "Search from Here").run();
    await(() -> says(SIMULATOR, "nothingLost is false here"));
  }

  @Test
  void aRandomRunStopsAtABreakpoint() throws Exception {
    Workbench.verifyMenu("SIMULATE");
    awaitEqual(List.of(1, 2), () -> editor.margin().threadsAt(editor.lineOf("node := new")));
    Event click = new Event();
    click.button = 1;
    click.x = editor.margin().getWidth() - 2;
    click.y = editor.before("node.next").widget().getLinePixel(editor.lineOf("node.next")) + 1;
    editor.margin().getControl().notifyListeners(SWT.MouseUp, click);
    Workbench.tool(SIMULATOR, "Run at Random").run();
    awaitEqual(1, () -> editor.margin().threadsAt(editor.lineOf("node.next")).size());
  }

  private static void move(int thread) {
    Table choices =
        new Form(
                (Composite)
                    page().findView(SIMULATOR).getSite().getService(MPart.class).getWidget())
            .all(Table.class)
            .findFirst()
            .orElseThrow();
    Workbench.choose(
        Stream.of(choices.getItems())
            .filter(it -> it.getText(0).equals("thread " + thread))
            .findFirst()
            .orElseThrow());
  }

  private static boolean says(String view, String words) throws CoreException {
    return Workbench.view(view).all(StyledText.class).anyMatch(it -> it.getText().contains(words));
  }

  /**
   * Makes the changes of a block of the page, and saves. A part without old lines goes to the end.
   */
  private void apply(String diff) throws Exception {
    for (String hunk : diff.split("@@\n")) {
      String before = side(hunk, '+');
      String after = side(hunk, '-');
      if (before.isEmpty()) {
        editor.document().replace(editor.text().length(), 0, after);
      } else {
        editor.replace(before, after);
      }
    }
    editor.part().doSave(null);
  }

  private static String side(String hunk, char leftOut) {
    return hunk.lines()
        .filter(it -> it.charAt(0) != leftOut)
        .map(it -> it.substring(1) + "\n")
        .collect(Collectors.joining());
  }

  private void assertFails(String property, String statement) throws Exception {
    assertEquals(Status.FAILED, status(property));
    assertEquals(statement, result(property).failures().get(0).statementSpan().text());
    awaitEqual(Optional.of(Standing.FAILED), () -> editor.standingOf(statement));
  }

  private static Proof proof() {
    return Proofs.get().all().get(0);
  }

  private static Result result(String property) {
    return proof().report().orElseThrow().results().stream()
        .filter(it -> it.property().name().equals(property))
        .findAny()
        .orElseThrow();
  }

  private static Status status(String property) {
    return result(property).status();
  }
}
