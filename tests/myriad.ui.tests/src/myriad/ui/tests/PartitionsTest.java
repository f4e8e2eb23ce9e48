package myriad.ui.tests;

import static myriad.ui.tests.Workbench.awaitEqual;
import static org.junit.jupiter.api.Assertions.assertFalse;

import java.util.Optional;
import myriad.ui.picture.PictureCanvas;
import org.eclipse.swt.widgets.TreeItem;
import org.junit.jupiter.api.Test;

class PartitionsTest extends InProject {
  private static final String PARTITION = "partition 1: owner = 1";

  @Test
  void aPartitionHasItsSampleAndItsAutomaton() throws Exception {
    // With a count of rounds there are too many states to list, which would be the quicker proof.
    String counting =
        example("threads/peterson.myr")
            .replace("int owner", "int rounds := 0 int owner")
            .replace(
                "  leftWants := false;",
                "  leftWants := false; rounds := rounds + 1; assert rounds > 0;");
    Editor editor = edit("peterson.myr", counting);
    Form view = Workbench.view("myriad.ui.proofs");
    awaitEqual(Optional.of("proved (2 threads)"), () -> assertion(view).map(row -> row.getText(1)));
    Workbench.choose(assertion(view).orElseThrow());
    assertFalse(showsAutomaton(view));

    Workbench.choose(assertion(view, PARTITION).orElseThrow());
    awaitEqual(true, () -> showsAutomaton(view));

    TreeItem partition = assertion(view, PARTITION).orElseThrow();
    TreeItem last = partition.getItem(partition.getItemCount() - 1);
    awaitEqual("left: owner := 1  { owner = 1 }", last::getText);
    Workbench.choose(last);
    awaitEqual("owner := 1", editor::selected);
  }

  private static Optional<TreeItem> assertion(Form view) {
    return ProofsViewTest.row(view, "peterson.myr", "assert-32:5");
  }

  private static Optional<TreeItem> assertion(Form view, String part) {
    return ProofsViewTest.row(view, "peterson.myr", "assert-32:5", part);
  }

  private static boolean showsAutomaton(Form view) {
    return view.all(PictureCanvas.class)
        .anyMatch(canvas -> canvas.getVisible() && canvas.picture().width() > 1);
  }
}
