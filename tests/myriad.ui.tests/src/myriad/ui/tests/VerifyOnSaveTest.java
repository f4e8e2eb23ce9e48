package myriad.ui.tests;

import static myriad.ui.tests.Workbench.await;
import static myriad.ui.tests.Workbench.awaitEqual;
import static myriad.ui.tests.Workbench.awaitVerification;
import static myriad.ui.tests.Workbench.markers;
import static myriad.ui.tests.Workbench.marks;
import static myriad.ui.tests.Workbench.replaceAndSave;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import myriad.lang.Run;
import myriad.lang.ide.proof.ProofStage;
import myriad.lang.ide.proof.Standing;
import myriad.ui.builder.FolderProject;
import myriad.ui.builder.Places;
import myriad.ui.builder.Proofs;
import myriad.ui.tests.Workbench.Mark;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.jobs.Job;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

class VerifyOnSaveTest extends InProject {

  @Test
  void breakingTheTicketLockMarksStatementAndInvariantUntilItIsFixed() throws Exception {
    IFile file = openProjectWith("ticket.myr", example("locks/ticket.myr"));
    assertEquals("myriad.ui.editor", Workbench.open(file).getSite().getId());
    assertEquals(List.of(), marks(file));

    replaceAndSave(file, "await display = mine", "await display <= mine");
    awaitVerification();
    assertTrue(errors(file).contains("await display <= mine"), marks(file).toString());
    assertTrue(errors(file).contains("@inside(i) -> mine(i) = display"), marks(file).toString());

    replaceAndSave(file, "await display <= mine", "await display = mine");
    awaitVerification();
    assertEquals(List.of(), marks(file));
  }

  @Test
  void marksLieRightInAFileWithAByteOrderMarkAndCrlf() throws Exception {
    IFile file = openProjectWith("counter.myr", "\uFEFF" + (BROKEN + CLAIM).replace("\n", "\r\n"));

    assertEquals(Set.of("count := count - 1", "count >= 0"), errors(file));
    assertTrue(marks(file).stream().anyMatch(mark -> mark.message().contains("violated")));
    Editor editor = Editor.of(file);
    awaitEqual(List.of("count := count - 1", "count >= 0"), () -> editor.annotated("error"));
    awaitEqual(Optional.of(Standing.VIOLATED), () -> editor.standingOf("count - 1"));

    editor.replace("count >= 0", "cuont >= 0");
    await(() -> editor.annotated("error").contains("cuont"));
  }

  @Test
  void aMisspeltNameReplacesTheMarksOfTheProof() throws Exception {
    IFile file = openProjectWith("counter.myr", BROKEN + CLAIM);

    replaceAndSave(file, "count >= 0", "cuont >= 0");
    awaitVerification();

    assertEquals(Set.of("cuont"), errors(file));
  }

  @Test
  void aStatementThatNoRunReachesGetsAWarning() throws Exception {
    String dead = PROGRAM.replace("+ 1;", "+ 1; if false then count := 7; endif");
    IFile file = openProjectWith("counter.myr", dead + CLAIM);

    assertEquals(
        List.of(new Mark(IMarker.SEVERITY_WARNING, "count := 7", "no run reaches this statement")),
        marks(file));
  }

  @Test
  void savingALeapFileVerifiesTheRunThatNamesItAndNoOther() throws Exception {
    Files.writeString(folder.resolve("counter.prg"), LEAP_PROGRAM);
    Files.writeString(folder.resolve("other.myr"), BROKEN + CLAIM);
    IFile proof = openProjectWith("proof.myr", INCLUDING);
    IFile program = project.getFile("counter.prg");
    List<IMarker> others = markers(project.getFile("other.myr"));
    assertEquals(others, markers(project));

    replaceAndSave(program, "+ 1", "- 1");
    awaitVerification();

    assertEquals(Set.of("count := count - 1"), errors(program));
    assertEquals(Set.of("count >= 0"), errors(proof));
    assertEquals(others, markers(project.getFile("other.myr")));

    proof.delete(true, null);
    awaitVerification();
    assertEquals(others, markers(project));
  }

  @Test
  void aSaveDuringTheSearchLeavesNoMarkOfTheOlderRun() throws Exception {
    IFile file = openProjectWith("counter.myr", PROGRAM + CLAIM);
    replaceAndSave(file, "count >= 0", FAR);
    await(() -> isPending(file));

    replaceAndSave(file, FAR, "count >= 0");
    awaitVerification();

    assertEquals(List.of(), marks(file));
  }

  @Test
  void aKilledSolverIsMarkedAndTheNextSaveRecovers() throws Exception {
    IFile file = openProjectWith("counter.myr", PROGRAM + CLAIM);
    replaceAndSave(file, "count >= 0", FAR);
    await(() -> isPending(file));

    Workbench.solver().destroyForcibly();
    awaitVerification();
    assertTrue(marks(file).stream().anyMatch(mark -> mark.message().startsWith("Not verified")));

    replaceAndSave(file, FAR, "count >= 0");
    awaitVerification();
    assertEquals(List.of(), marks(file));
  }

  @Test
  void marksFollowARenameAndReturnWithAReopenedProject() throws Exception {
    IFile file = openProjectWith("counter.myr", BROKEN + CLAIM);
    int count = markers(project).size();

    file.move(IPath.fromOSString("renamed.myr"), true, null);
    awaitVerification();
    assertEquals(count, markers(project.getFile("renamed.myr")).size());

    project.close(null);
    awaitVerification();
    project.open(null);
    awaitVerification();
    assertEquals(count, markers(project.getFile("renamed.myr")).size());
  }

  @Test
  void stoppingTheJobInTheProgressAreaKeepsWhatInductionFound() throws Exception {
    Editor editor = edit("counter.myr", PROGRAM + CLAIM);
    replaceAndSave(project.getFile("counter.myr"), "count >= 0", FAR);
    await(() -> Proofs.get().all().get(0).stage() instanceof ProofStage.Searching);

    Stream.of(Job.getJobManager().find(Proofs.FAMILY))
        .filter(job -> !job.isSystem())
        .forEach(Job::cancel);
    awaitVerification();

    List<String> notes = Proofs.get().all().get(0).report().orElseThrow().notes();
    assertTrue(notes.contains("The search was stopped."), notes.toString());
    awaitEqual(Optional.of(Standing.FAILED), () -> editor.standingOf("invariant natural"));
    await(() -> !editor.standings().contains(Standing.RUNNING));
  }

  @Test
  void anOpenFileThatIsRenamedAndThenDeletedMidRunLeavesNoMarker() throws Exception {
    Editor editor = edit("counter.myr", PROGRAM + CLAIM);
    project.getFile("counter.myr").move(IPath.fromOSString("renamed.myr"), true, null);
    IFile renamed = project.getFile("renamed.myr");
    awaitEqual("renamed.myr", () -> editor.part().getEditorInput().getName());
    editor.replace("count >= 0", "cuont >= 0");
    awaitEqual(List.of("cuont"), () -> editor.annotated("error"));
    replaceAndSave(renamed, "cuont >= 0", FAR);
    await(() -> isPending(renamed));

    renamed.delete(true, null);
    awaitVerification();

    assertEquals(List.of(), markers(project));
    assertEquals(List.of(), Proofs.get().all());
  }

  @Test
  void closingAProjectMidRunStopsTheRun() throws Exception {
    IFile file = openProjectWith("counter.myr", PROGRAM + CLAIM);
    replaceAndSave(file, "count >= 0", FAR);
    await(() -> isPending(file));

    project.close(null);

    assertEquals(List.of(), Proofs.get().all());
    awaitVerification();
    assertEquals(List.of(), markers(project.getWorkspace().getRoot()));
    assertEquals(1, ProcessHandle.current().children().count());
  }

  @Test
  void savingAnIncludedFileOutsideTheWorkspaceVerifiesAgain() throws Exception {
    Path outside = Files.writeString(folder.resolveSibling("counter.prg"), LEAP_PROGRAM);
    IFile proof = openProjectWith("proof.myr", INCLUDING.replace("counter", "../counter"));
    Editor program = new Editor(Places.open(Workbench.page(), outside, true).orElseThrow());
    program.awaitAll(Standing.PROVED);

    program.replace("+ 1", "- 1");
    program.part().doSave(null);

    awaitEqual(Optional.of(Standing.VIOLATED), () -> program.standingOf("count - 1"));
    await(() -> errors(proof).contains("count >= 0"));
  }

  @Test
  void manySavesKeepNoOldRun() throws Exception {
    IFile file = openProjectWith("counter.myr", PROGRAM + CLAIM + "// 0");
    Workbench.view("myriad.ui.proofs");
    List<WeakReference<Run>> runs = new ArrayList<>();

    for (int save = 0; save < 30; save++) {
      replaceAndSave(file, "// " + save, "// " + (save + 1));
      awaitVerification();
      runs.add(new WeakReference<>(Proofs.get().all().get(0).run()));
    }

    assertEquals(List.of(), markers(project));
    // The editing service may keep the last few.
    await(
        () -> {
          System.gc();
          return runs.stream().limit(25).allMatch(run -> run.get() == null);
        });
  }

  @Test
  void openingAFolderTwiceGivesOneProjectAndAddsOneFile() throws Exception {
    openProjectWith("notes.txt", "");

    assertEquals(project, FolderProject.open(folder));
    assertEquals(List.of(), markers(project));
    try (Stream<Path> files = Files.list(folder)) {
      assertEquals(
          List.of(".project", "notes.txt"),
          files.map(path -> path.getFileName().toString()).sorted().toList());
    }
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void theSolverRunsTheBundledZ3() throws Exception {
    openProjectWith("counter.myr", PROGRAM + CLAIM);

    Path maps = Path.of("/proc", Long.toString(Workbench.solver().pid()), "maps");
    List<String> z3 =
        Files.readAllLines(maps).stream().filter(line -> line.contains("libz3.so")).toList();

    assertFalse(z3.isEmpty());
    assertTrue(z3.stream().allMatch(line -> line.contains("/myriad/z3/")), z3.toString());
  }

  /** The texts that are underlined as errors. */
  private static Set<String> errors(IFile file) throws CoreException {
    return marks(file).stream()
        .filter(mark -> mark.severity() == IMarker.SEVERITY_ERROR)
        .map(Mark::text)
        .collect(Collectors.toSet());
  }

  /** Whether a failed induction is marked, though not yet as an error. */
  private static boolean isPending(IFile file) throws CoreException {
    return errors(file).isEmpty()
        && marks(file).stream()
            .anyMatch(
                it -> it.severity() == IMarker.SEVERITY_INFO && it.message().startsWith("Pending"));
  }
}
