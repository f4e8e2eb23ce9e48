package myriad.ui.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static myriad.ui.tests.Workbench.await;
import static myriad.ui.tests.Workbench.awaitEqual;
import static myriad.ui.tests.Workbench.awaitVerification;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import myriad.engine.result.Status;
import myriad.lang.ide.proof.ProofStage;
import myriad.lang.ide.proof.Standing;
import myriad.ui.builder.Proofs;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.resources.IWorkspaceDescription;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.eclipse.ui.ide.IDE;
import org.junit.jupiter.api.Test;

class MarginTest extends InProject {

  @Test
  void numbersAndSignsStayBesideTheirLinesWhileTheTextIsBroken() throws Exception {
    Editor editor = edit("counter.myr", PROGRAM + CLAIM);
    editor.awaitAll(Standing.PROVED);
    awaitEqual(
        "Statement 2\nThis statement keeps every claim.",
        () -> editor.margin().getHover().getHoverInfo(editor.viewer(), editor.lineOf("+ 1")));

    editor.replace("begin", "begin\n  await (\n");
    await(() -> !editor.annotated("error").isEmpty());

    editor.awaitAll(Standing.OUT_OF_DATE);
    assertEquals(Optional.of(Standing.OUT_OF_DATE), editor.standingOf("+ 1"));
    awaitEqual("3", () -> editor.margin().numberAt(editor.lineOf("+ 1")));

    editor.replace("await (", "skip; skip;");
    awaitEqual("4", () -> editor.margin().numberAt(editor.lineOf("+ 1")));
    assertEquals("1+", editor.margin().numberAt(editor.lineOf("skip")));

    editor.part().doRevertToSaved();
    editor.awaitAll(Standing.PROVED);
  }

  @Test
  void aLinearizationPointIsMarked() throws Exception {
    Editor editor =
        edit(
            "register.myr",
            """
        linearizable Register
        global int held := 0
        procedure write(item: int) begin
          skip;
          held := item;
        end
        """);
    editor.awaitAll(Standing.PROVED);
    assertTrue(
        editor.margin().markAt(editor.lineOf("held := item")).orElseThrow().isLinearizationPoint());
    assertFalse(editor.margin().markAt(editor.lineOf("skip")).orElseThrow().isLinearizationPoint());
  }

  @Test
  void nothingIsGreenWhileAnotherFileOfTheRunIsUnsaved() throws Exception {
    Files.writeString(folder.resolve("counter.prg"), LEAP_PROGRAM);
    edit("proof.myr", INCLUDING).awaitAll(Standing.PROVED);
    Editor program = Editor.of(project.getFile("counter.prg"));

    program.replace("+ 1", "- 1");
    Editor proof = Editor.of(project.getFile("proof.myr"));
    proof.awaitAll(Standing.OUT_OF_DATE);

    Workbench.page().closeEditor(program.part(), false);
    proof.awaitAll(Standing.PROVED);
  }

  @Test
  void anEditorThatLagsBehindTheDiskHidesNoChange() throws Exception {
    Path outside = Files.writeString(folder.resolveSibling("lagging.prg"), LEAP_PROGRAM);
    IDE.openEditorOnFileStore(Workbench.page(), EFS.getStore(outside.toUri()));
    Editor proof = edit("proof.myr", INCLUDING.replace("counter", "../lagging"));
    proof.awaitAll(Standing.PROVED);
    buildAutomatically(false);
    try {
      Files.writeString(outside, LEAP_PROGRAM.replace("+ 1", "- 1"));
      proof.awaitAll(Standing.OUT_OF_DATE);
    } finally {
      buildAutomatically(true);
    }
    await(
        () -> Proofs.get().all().get(0).report().filter(it -> it.has(Status.VIOLATED)).isPresent());
  }

  @Test
  void aFoldedLineShowsTheWorstSignThatItHides() throws Exception {
    Editor editor =
        edit(
            "loop.myr",
            """
      global int count := 0
      procedure main()
      begin
        while true do
          skip;
          count := count - 1;
        endwhile
      end
      invariant natural: count >= 0
      """);
    awaitEqual(Optional.of(Standing.VIOLATED), () -> editor.standingOf("count - 1"));
    assertNotEquals(Optional.of(Standing.VIOLATED), editor.standingOf("procedure"));
    awaitEqual(
        Optional.of(Standing.VIOLATED),
        () -> {
          editor.viewer().doOperation(ProjectionViewer.COLLAPSE_ALL);
          return editor.standingOf("procedure");
        });
  }

  @Test
  void nothingIsGreenAfterASaveThatIsNotBuilt() throws Exception {
    Files.writeString(folder.resolve("counter.prg"), LEAP_PROGRAM);
    Editor proof = edit("proof.myr", INCLUDING);
    proof.awaitAll(Standing.PROVED);
    buildAutomatically(false);
    try {
      byte[] broken = LEAP_PROGRAM.replace("+ 1", "- 1").getBytes(UTF_8);
      project.getFile("counter.prg").setContents(broken, true, false, null);
      proof.awaitAll(Standing.OUT_OF_DATE);

      Proofs.get().verifyAgain();
      proof.awaitAll(Standing.VIOLATED);
    } finally {
      buildAutomatically(true);
    }
  }

  @Test
  void anIncludedFileOutsideTheWorkspaceIsFollowedAsItChangesGoesAndReturns() throws Exception {
    Path outside = Files.writeString(folder.resolveSibling("counter.prg"), LEAP_PROGRAM);
    Editor proof = edit("proof.myr", INCLUDING.replace("counter", "../counter"));
    proof.awaitAll(Standing.PROVED);

    Files.writeString(outside, LEAP_PROGRAM.replace("+ 1", "- 1"));
    proof.awaitAll(Standing.VIOLATED);
    Files.delete(outside);
    await(() -> Proofs.get().all().get(0).stage() instanceof ProofStage.Invalid);
    Files.writeString(outside, LEAP_PROGRAM);
    proof.awaitAll(Standing.PROVED);
  }

  @Test
  void nothingIsGreenOnceTheTargetOfALinkIsEditedOrReplaced() throws Exception {
    Path real = Files.writeString(folder.resolve("real.prg"), LEAP_PROGRAM);
    Path link = Files.createSymbolicLink(folder.resolve("counter.prg"), real);
    edit("proof.myr", INCLUDING).awaitAll(Standing.PROVED);
    Editor program = Editor.of(project.getFile("real.prg"));

    program.replace("+ 1", "- 1");
    Editor proof = Editor.of(project.getFile("proof.myr"));
    proof.awaitAll(Standing.OUT_OF_DATE);
    Workbench.page().closeEditor(program.part(), false);
    proof.awaitAll(Standing.PROVED);

    Path other = folder.resolveSibling("other.prg");
    Files.delete(link);
    Files.createSymbolicLink(link, Files.writeString(other, LEAP_PROGRAM.replace("+ 1", "- 1")));
    proof.awaitAll(Standing.VIOLATED);
  }

  @Test
  void nothingIsGreenOnceAClaimJoinsAnIncludedFolder() throws Exception {
    Path claims = Files.createDirectory(folder.resolveSibling("claims"));
    Files.writeString(claims.resolve("natural.myr"), CLAIM);
    Editor proof = edit("proof.myr", PROGRAM + "include \"../claims\"");
    proof.awaitAll(Standing.PROVED);
    buildAutomatically(false);
    try {
      Files.writeString(claims.resolve("small.myr"), "invariant small: count < 1");
      proof.awaitAll(Standing.UNKNOWN);
    } finally {
      buildAutomatically(true);
    }

    Files.writeString(claims.resolve("small.myr"), "invariant small: count <= 0");
    await(() -> proof.standings().contains(Standing.VIOLATED));
  }

  @Test
  void aRuleThatLacksASupportHasAHintUntilItNamesIt() throws Exception {
    String copying =
        PROGRAM.replace("count + 1", "count + step").replace(":= 0", ":= 0 int step := 1");
    Editor editor =
        edit(
            "counter.myr",
            copying.replace("endwhile", "step := step + 1; endwhile")
                + CLAIM
                + "invariant rising: step > 0\ngraph\n  => rising\n  => natural\n");
    awaitEqual(List.of("natural"), () -> editor.annotated("hint"));

    editor.replace("=> natural", "rising => natural");
    editor.part().doSave(null);
    editor.awaitAll(Standing.PROVED);

    awaitEqual(List.of(), () -> editor.annotated("hint"));
  }

  @Test
  void aResultThatArrivesAfterMoreTypingIsUnderlinedInItsPlace() throws Exception {
    Editor editor = edit("counter.myr", PROGRAM + CLAIM);
    editor.replace("+ 1", "- 1");
    editor.part().doSave(null);

    editor.replace("global", "// More has been typed.\nglobal");
    awaitVerification();

    awaitEqual(List.of("count := count - 1", "count >= 0"), () -> editor.annotated("error"));
    editor.awaitAll(Standing.OUT_OF_DATE);
  }

  @Test
  void anUndoBringsBackTheUnderlinesOfDeletedText() throws Exception {
    Editor editor = edit("counter.myr", BROKEN + CLAIM);
    List<String> errors = List.of("count := count - 1", "count >= 0");
    awaitEqual(errors, () -> editor.annotated("error"));

    editor.replace(editor.text(), PROGRAM);
    awaitEqual(List.of(), () -> editor.annotated("error"));
    editor.viewer().getUndoManager().undo();

    awaitEqual(errors, () -> editor.annotated("error"));
  }

  @Test
  void aNetInMistsFormatHasItsSignAndItsErrors() throws Exception {
    String net =
        "vars a b\nrules\n  a >= 1 -> a' = a - 1, b' = b + 1;\ninit a = 1, b = 0\ntarget\n  b >= 2\n";
    Editor editor = edit("once.spec", net);
    editor.awaitAll(Standing.PROVED);

    editor.replace("b >= 2", "c >= 2");
    editor.awaitAll(Standing.OUT_OF_DATE);
    awaitEqual(List.of("c"), () -> editor.annotated("error"));

    editor.replace("c >= 2", "b >= 1");
    editor.part().doSave(null);
    awaitVerification();
    await(() -> editor.standings().contains(Standing.VIOLATED));
    await(() -> !editor.annotated("error").isEmpty());
  }

  @Test
  void aJavaClassIsVerifiedWhenItIsSaved() throws Exception {
    String counter =
        """
        //@ linearizable Register
        class Cell {
          private volatile int value;

          int read() { return value; }

          void write(int next) { value = next; }
        }
        """;
    Editor editor = edit("Cell.java", counter);
    editor.awaitAll(Standing.PROVED);

    editor.replace("= next", "= nest");
    awaitEqual(List.of("nest"), () -> editor.annotated("error"));

    editor.replace("= nest", "= next");
    editor.replace("volatile ", "");
    editor.part().doSave(null);
    awaitVerification();
    await(() -> editor.standings().contains(Standing.VIOLATED));
    await(() -> editor.annotated("error").stream().anyMatch(it -> it.contains("value")));
  }

  private void buildAutomatically(boolean on) throws CoreException {
    IWorkspaceDescription description = project.getWorkspace().getDescription();
    description.setAutoBuilding(on);
    project.getWorkspace().setDescription(description);
  }
}
