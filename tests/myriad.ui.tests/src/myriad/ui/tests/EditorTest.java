package myriad.ui.tests;

import static myriad.ui.tests.Workbench.await;
import static myriad.ui.tests.Workbench.awaitEqual;
import static myriad.ui.tests.Workbench.awaitProposal;
import static myriad.ui.tests.Workbench.awaitVerification;
import static myriad.ui.tests.Workbench.choose;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.List;
import myriad.lang.ide.edit.Signature;
import myriad.ui.builder.Sources;
import org.eclipse.core.resources.IMarker;
import org.eclipse.swt.SWT;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.ide.IDE;
import org.junit.jupiter.api.Test;

/** Typing, and the commands that change a text. */
class EditorTest extends InProject {
  @Test
  void anOpeningParenthesisShowsTheParameters() throws Exception {
    Editor editor =
        edit(
            "a.myr",
            PROGRAM
                + "define within(low: int, high: int): low <= count /\\ count <= high\n"
                + CLAIM);
    editor.select("count >= 0").type("within(0, ");
    Path file = folder.resolve("a.myr");
    Signature signature = Sources.get().editing().signature(file, editor.caret()).orElseThrow();
    assertEquals(
        "high: int",
        signature
            .text()
            .substring(
                signature.parameters().get(signature.active()).start(),
                signature.parameters().get(1).end()));
  }

  @Test
  void tokensAreColouredAsTheyAreTypedAndGhostCodeIsSetApart() throws Exception {
    String ghost =
        PROGRAM.replace(":= 0", ":= 0  ghost int seen").replace("1;", "1 $ seen := 7; $");
    Editor editor = edit("counter.myr", ghost);

    assertEquals(SWT.BOLD, editor.styleOf("while").fontStyle);
    assertEquals(SWT.ITALIC, editor.styleOf("7").fontStyle);
    assertNotNull(editor.styleOf(" 7").background);
    assertNull(editor.styleOf("+ 1").background);
    await(() -> editor.styleOf("count + 1").foreground != null);

    editor.before("while").type("//");
    assertEquals(editor.styleOf("// Un").foreground, editor.styleOf("true do").foreground);
    assertNotEquals(editor.styleOf("// Un").foreground, editor.styleOf("count + 1").foreground);
    assertNotNull(editor.styleOf("count + 1").foreground);
  }

  @Test
  void anErrorShowsWhileTypingOnlyOnceAfterTheSaveAndGoesWithTheFix() throws Exception {
    Editor editor = edit("counter.myr", PROGRAM + CLAIM);

    editor.select("count >=").type("cuont >=");
    awaitEqual(List.of("cuont"), () -> editor.annotated("error"));
    assertEquals(List.of(), Workbench.markers(project));

    editor.part().doSave(null);
    awaitVerification();
    assertEquals(1, Workbench.markers(project).size());
    assertEquals(List.of("cuont"), editor.annotated("error"));

    editor.after("cuont >= 0").press("M1+1");
    choose(awaitProposal("Change 'cuont' to 'count'"));
    awaitEqual(List.of(), () -> editor.annotated("error"));
    assertEquals(PROGRAM + CLAIM, editor.text());
  }

  @Test
  void theProblemsViewOffersTheFixForAFileThatIsNotOpen() throws Exception {
    openProjectWith("counter.myr", PROGRAM + CLAIM.replace("count", "cuont"));
    IMarker marker = Workbench.markers(project).get(0);

    IMarkerResolution[] fixes = IDE.getMarkerHelpRegistry().getResolutions(marker);
    fixes[0].run(marker);

    assertEquals(PROGRAM + CLAIM, Editor.active().text());
  }

  @Test
  void aTemplateIsIndentedAndTabVisitsItsLinkedParts() throws Exception {
    Editor editor = edit("counter.myr", (PROGRAM + CLAIM).replace("\n", "\r\n"));
    editor.after("+ 1;").type("\nwhi");

    editor.press("M1+SPACE");
    choose(awaitProposal("while  a loop"));
    assertEquals("condition", editor.selected());
    editor.type("false\t");

    assertEquals("skip;", editor.selected());
    assertTrue(
        editor.text().contains("\r\n    while false do\r\n      skip;\r\n    endwhile\r\n"),
        editor.text());
  }

  @Test
  void completionKnowsANameThatIsNotSavedYet() throws Exception {
    Editor editor = edit("counter.myr", PROGRAM + CLAIM);
    editor.after("count := 0").type("\nint counted := 0");
    editor.after("count >= 0").type(" + coun");

    editor.press("M1+SPACE");
    choose(awaitProposal("counted"));

    assertTrue(editor.text().endsWith("count >= 0 + counted\n"), editor.text());
  }

  @Test
  void aProgramTypedWithoutIndentsGetsThem() throws Exception {
    String indented =
        """
        global
          int n
        procedure main()
          int k
        begin
          if n > 0 then // and then
            choice
              skip;
            _or_
              atomic {
                n := 1;
              }
            endchoice
          else
            while true do
              skip;
            endwhile
          endif
        end
        invariant any:
          true""";
    Editor editor = edit("typed.myr", "");

    editor.type(indented.replaceAll("(?m)^ +", ""));

    assertEquals(indented, editor.text());
  }

  @Test
  void commentsToggleAndTheFormatterIsOneStepToUndo() throws Exception {
    String untidy = PROGRAM.replace("count := count + 1", "count:=count+1").replace("  end", "end");
    Editor editor = edit("counter.myr", untidy);

    editor.select("while true do\n    count").press("M1+/");
    assertEquals(
        untidy.replace("  while", "//  while").replace("    count", "//    count"), editor.text());
    editor.press("M1+/");
    assertEquals(untidy, editor.text());

    editor.before("global").press("M1+M2+F");
    awaitEqual(PROGRAM, editor::text);
    editor.press("M1+Z");
    assertEquals(untidy, editor.text());

    editor.select("count:=count+1").press("M1+M2+F");
    awaitEqual(untidy.replace("count:=count+1", "count := count + 1"), editor::text);
  }

  @Test
  void aParenthesisClosesItselfButNotTwice() throws Exception {
    Editor editor = edit("counter.myr", PROGRAM + CLAIM);

    editor.after("count >= 0").type(" + (1 * (2");
    assertTrue(editor.text().endsWith("0 + (1 * (2))\n"), editor.text());
    editor.type(") - 3) // (");

    assertTrue(editor.text().endsWith("0 + (1 * (2) - 3) // (\n"), editor.text());
  }

  @Test
  void everyHalfOfAFileCanBeEdited() throws Exception {
    String whole = example("lists/lock-coupling.myr");
    Editor editor = edit("list.myr", whole);
    Workbench.view("org.eclipse.ui.views.ContentOutline");

    for (int length = whole.length() - 7; length > 0; length -= whole.length() / 7) {
      editor.document().set(whole.substring(0, length));
      editor.part().selectAndReveal(length, 0);
      editor.type("\n(");
      await(() -> !editor.annotated("error").isEmpty());
    }
    editor.document().set(whole);

    awaitEqual(List.of(), () -> editor.annotated("error"));
    assertFalse(editor.standings().isEmpty());
  }
}
