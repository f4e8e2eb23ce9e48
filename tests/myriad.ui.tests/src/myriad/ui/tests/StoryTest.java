package myriad.ui.tests;

import static myriad.ui.tests.Workbench.await;
import static myriad.ui.tests.Workbench.awaitEqual;
import static myriad.ui.tests.Workbench.choose;
import static myriad.ui.tests.Workbench.page;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import myriad.lang.ide.proof.Proof;
import myriad.lang.ide.proof.Standing;
import myriad.ui.builder.Proofs;
import myriad.ui.picture.PictureCanvas;
import org.eclipse.core.resources.IFile;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.ide.ResourceUtil;
import org.junit.jupiter.api.Test;

/** From the welcome page to a broken list, its heap, and back to a proof. */
class StoryTest extends InProject {
  private static final String COUNTER_MODEL = "myriad.ui.counterModel";
  private static final String LIST = "lock-coupling.myr";
  private static final String UNLINK = "pred.next := curr.next";
  private static final String CUT_OFF = "pred.next := curr.next.next";

  @Test
  void importBreakSaveClickSeeTheHeapFixAndSave() throws Exception {
    IFile file = importTheExamples();
    Editor editor = Editor.of(file);

    editor.select(UNLINK).type(CUT_OFF);
    editor.press("M1+S");
    awaitEqual(Optional.of(Standing.VIOLATED), () -> editor.standingOf(CUT_OFF));
    await(() -> !editor.standings().contains(Standing.RUNNING) && isFinished());
    await(() -> editor.annotated("error").contains(CUT_OFF));

    hideTheHeap();
    editor.clickMargin(CUT_OFF);
    assertTheHeapShows();

    hideTheHeap();
    Form problems = Workbench.view(IPageLayout.ID_PROBLEM_VIEW);
    await(() -> problemAt(problems, editor.lineOf(CUT_OFF) + 1).isPresent());
    choose(problemAt(problems, editor.lineOf(CUT_OFF) + 1).orElseThrow());
    assertTheHeapShows();
    assertEquals(CUT_OFF, editor.selected());

    hideTheHeap();

    TreeItem run =
        ProofsViewTest.row(Workbench.view("myriad.ui.proofs"), "lists", LIST).orElseThrow();
    choose(
        Stream.of(run.getItems())
            .filter(row -> row.getText(1).equals("violated"))
            .findFirst()
            .orElseThrow());
    assertTheHeapShows();

    Editor.of(file).select(CUT_OFF).type(UNLINK);
    editor.press("M1+S");
    editor.awaitAll(Standing.PROVED);
    awaitEqual(List.of(), () -> Workbench.markers(file));
    awaitEqual(List.of(), () -> editor.annotated("error"));
  }

  private static IFile importTheExamples() throws Exception {
    PlatformUI.getWorkbench()
        .getService(IHandlerService.class)
        .executeCommand("myriad.ui.start", null);
    new Form(page().getWorkbenchWindow().getShell()).follow("Open the examples");
    // The other examples need not keep the solver busy.
    await(() -> !Proofs.get().all().isEmpty());
    Proofs.get().stop();
    IFile first = ResourceUtil.getFile(page().getActiveEditor().getEditorInput());
    return first.getProject().getFile("lists/" + LIST);
  }

  private static boolean isFinished() {
    return Proofs.get().all().stream().noneMatch(Proof::isPending);
  }

  private static Optional<TreeItem> problemAt(Form problems, int line) {
    return problems
        .all(Tree.class)
        .flatMap(tree -> Stream.of(tree.getItems()))
        .filter(row -> row.getText().contains("violated") && row.getText(1).equals(LIST))
        .filter(row -> row.getText(3).equals("line " + line))
        .findAny();
  }

  private static void hideTheHeap() {
    page().hideView(page().findViewReference(COUNTER_MODEL));
  }

  private static void assertTheHeapShows() throws Exception {
    await(() -> page().findView(COUNTER_MODEL) != null);
    IViewPart view = page().findView(COUNTER_MODEL);
    assertTrue(page().isPartVisible(view));
    PictureCanvas canvas =
        Workbench.view(COUNTER_MODEL).all(PictureCanvas.class).findAny().orElseThrow();
    assertTrue(canvas.isVisible());
    String drawn = canvas.picture().toString();
    for (String word : List.of("Before", "After", "head", "pred", "curr", "highestElem")) {
      assertTrue(drawn.contains(word), word + " is not drawn");
    }
  }
}
