package myriad.ui.tests;

import static myriad.ui.tests.Workbench.awaitEqual;
import static myriad.ui.tests.Workbench.awaitVerification;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import myriad.lang.ide.proof.Standing;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.part.ViewPart;
import org.junit.jupiter.api.Test;

class ProofsViewTest extends InProject {
  private static final String VIEW = "myriad.ui.proofs";
  private static final String STATEMENT = "4: await display = mine";

  @Test
  void rowsLeadToTheSourceAndStayOpenThroughASave() throws Exception {
    Editor editor = edit("ticket.myr", example("locks/ticket.myr"));
    Form view = Workbench.view(VIEW);
    awaitEqual("proved", () -> status(view, "ticket.myr", "mutex"));

    Workbench.choose(row(view, "ticket.myr", "mutex").orElseThrow());
    awaitEqual("proved", () -> status(view, "ticket.myr", "mutex", STATEMENT));
    editor.replace("global", "// A line more.\nglobal");
    awaitEqual("out of date", () -> status(view, "ticket.myr", "mutex", STATEMENT));

    Workbench.choose(row(view, "ticket.myr", "mutex", STATEMENT).orElseThrow());
    awaitEqual("await display = mine", editor::selected);
    String details = view.all(StyledText.class).findFirst().orElseThrow().getText();
    assertTrue(details.contains("uses") && details.contains("unique"), details);

    editor.part().doSave(null);
    awaitVerification();
    awaitEqual("proved", () -> status(view, "ticket.myr", "mutex", STATEMENT));
    assertTrue(row(view, "ticket.myr", "mutex", STATEMENT).orElseThrow().getExpanded());
  }

  @Test
  void badInputIsListedUnderItsRun() throws Exception {
    Editor editor = edit("counter.myr", PROGRAM + CLAIM.replace("count", "cuont"));
    Form view = Workbench.view(VIEW);
    awaitEqual("bad input", () -> status(view, "counter.myr"));

    TreeItem[] remarks = row(view, "counter.myr").orElseThrow().getItems();
    assertEquals(1, remarks.length);
    Workbench.choose(remarks[0]);

    awaitEqual("cuont", editor::selected);
  }

  @Test
  void runsStandInFoldersWithTotalsAndCanBeFiltered() throws Exception {
    Files.writeString(
        Files.createDirectory(folder.resolve("bad")).resolve("a.myr"), BROKEN + CLAIM);
    Files.writeString(
        Files.createDirectory(folder.resolve("good")).resolve("a.myr"), PROGRAM + CLAIM);
    openProjectWith("b.myr", PROGRAM + CLAIM);
    Form view = Workbench.view(VIEW);

    awaitEqual("0 of 1", () -> status(view, "bad"));
    assertEquals(List.of("1 of 1", "proved"), List.of(status(view, "good"), status(view, "b.myr")));
    assertEquals(
        "2 proved, 1 not proved",
        ((ViewPart) Workbench.page().findView(VIEW)).getContentDescription());
    Text filter = view.all(Text.class).findFirst().orElseThrow();
    filter.setText("violated");
    assertEquals(
        List.of("0 of 1", "no such row"), List.of(status(view, "bad"), status(view, "good")));
    filter.setText("not proved");
    assertEquals(
        List.of("not proved", "no such row"),
        List.of(status(view, "bad", "a.myr"), status(view, "good")));
    filter.setText("");
    assertEquals(
        Path.of("good", "a.myr").toString(),
        Workbench.open(project.getFile("good/a.myr")).getTitle());
  }

  @Test
  void aFolderOfMistakesWaitsUntilOneIsOpened() throws Exception {
    Files.writeString(
        Files.createDirectory(folder.resolve("broken")).resolve("a.myr"), BROKEN + CLAIM);
    openProjectWith("b.myr", PROGRAM + CLAIM);
    assertEquals(List.of(), Workbench.markers(project));
    Workbench.view(VIEW);
    awaitEqual(
        "1 proved, 1 not opened",
        ((ViewPart) Workbench.page().findView(VIEW))::getContentDescription);
    Editor editor = Editor.of(project.getFile("broken/a.myr"));
    awaitEqual(Optional.of(Standing.VIOLATED), () -> editor.standingOf("count - 1"));
  }

  private static String status(Form view, String... labels) {
    return row(view, labels).map(row -> row.getText(1)).orElse("no such row");
  }

  /** The row at the end of a path of open rows. */
  static Optional<TreeItem> row(Form view, String... labels) {
    TreeItem[] level = view.all(Tree.class).findFirst().orElseThrow().getItems();
    Optional<TreeItem> row = Optional.empty();
    for (String label : labels) {
      row = Stream.of(level).filter(item -> item.getText().equals(label)).findFirst();
      level = row.filter(TreeItem::getExpanded).map(TreeItem::getItems).orElse(new TreeItem[0]);
    }
    return row;
  }
}
