package myriad.ui.tests;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static myriad.ui.tests.Workbench.awaitEqual;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import myriad.lang.ide.proof.Standing;
import myriad.ui.builder.FolderProject;
import myriad.ui.builder.Places;
import myriad.ui.builder.Sources;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResourceStatus;
import org.junit.jupiter.api.Test;

/** However a file or a project was saved, and wherever it lies, the results are the same. */
class OrdinaryFilesTest extends InProject {
  private static final String PROJECT_FILE =
      "<projectDescription><name>theirs</name><buildSpec/>"
          + "<natures><nature>myriad.ui.nature</nature></natures></projectDescription>";

  @Test
  void aFixAndASaveKeepTheMarkAndTheLineEnds() throws Exception {
    String text = "\uFEFF" + (PROGRAM + CLAIM).strip().replace("  ", "\t").replace("\n", "\r\n");
    Editor editor = edit("counter.myr", text.replace("+ 1", "+ step"));

    editor.before("step").press("M1+1");
    Workbench.choose(Workbench.awaitProposal("Declare"));
    editor.part().doSave(null);

    String saved = Files.readString(folder.resolve("counter.myr"));
    assertTrue(saved.startsWith("\uFEFF// Un compteur déjà") && saved.contains("int step"), saved);
    assertFalse(saved.replace("\r\n", "").contains("\n"), saved);
  }

  @Test
  void aFileInLatin1IsProvedAndKeepsItsAccents() throws Exception {
    Path file = Files.writeString(folder.resolve("counter.myr"), PROGRAM + CLAIM, ISO_8859_1);
    Editor editor = Editor.of(FolderProject.open(folder).getFile("counter.myr"));
    assertEquals(PROGRAM + CLAIM, editor.text());
    editor.awaitAll(Standing.PROVED);

    editor.replace("+ 1", "- 1");
    editor.awaitAll(Standing.OUT_OF_DATE);
    editor.part().doSave(null);

    awaitEqual(List.of("count := count - 1", "count >= 0"), () -> editor.annotated("error"));
    assertEquals(BROKEN + CLAIM, Files.readString(file));
  }

  @Test
  void anOversizedFileIsRefusedWithoutBeingLoaded() throws Exception {
    IFile file = openProjectWith("huge.myr", PROGRAM.repeat(20_000));

    Editor editor = Editor.of(file);

    assertEquals("", editor.text());
    assertFalse(editor.part().isEditable() || editor.part().isSaveAsAllowed());
    assertTrue(
        Workbench.markers(file)
            .get(0)
            .getAttribute(IMarker.MESSAGE, "")
            .contains("is larger than"));
  }

  @Test
  void aFolderThatCannotHoldAProjectIsLinkedAndLeftAsItIs() throws Exception {
    Path damaged = Files.writeString(folder.resolve(".project"), "<<<<<<< HEAD");
    openProjectWith("counter.myr", BROKEN + CLAIM);

    Editor editor = Editor.of(Places.file(folder.resolve("counter.myr")).orElseThrow());
    awaitEqual(List.of("count := count - 1", "count >= 0"), () -> editor.annotated("error"));
    editor.replace("- 1", "+ 1");
    editor.part().doSave(null);
    editor.awaitAll(Standing.PROVED);

    assertEquals(project, FolderProject.open(folder));
    assertEquals("<<<<<<< HEAD", Files.readString(damaged));
    assertTrue(logged.removeIf(it -> it.getCode() == IResourceStatus.FAILED_READ_METADATA));
  }

  @Test
  void settingsThatComeWithAProjectChangeNoVerdict() throws Exception {
    Files.writeString(folder.resolve(".project"), PROJECT_FILE);
    Path settings = Files.createDirectory(folder.resolve(".settings"));
    Files.writeString(settings.resolve("myriad.ui.prefs"), "searchBudgetSeconds=0\n");

    IFile file = openProjectWith("counter.myr", BROKEN + CLAIM);

    assertTrue(Workbench.marks(file).get(0).message().contains("is violated"));
  }

  @Test
  void aChangeThatKeepsSizeAndDateIsNoticed() throws Exception {
    Path outside = Files.writeString(folder.resolveSibling("counter.prg"), LEAP_PROGRAM);
    FileTime date = Files.getLastModifiedTime(outside);
    Editor proof = edit("proof.myr", INCLUDING.replace("counter", "../counter"));
    proof.awaitAll(Standing.PROVED);
    Workbench.await(() -> Sources.get().textOf(outside).isPresent());

    Files.writeString(outside, LEAP_PROGRAM.replace("+ 1", "- 1"));
    Files.setLastModifiedTime(outside, date);

    proof.awaitAll(Standing.VIOLATED);
  }
}
