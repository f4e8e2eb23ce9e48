package myriad.lang;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static myriad.lang.Project.assertOnly;
import static myriad.lang.Project.clauses;
import static myriad.lang.Project.messages;
import static myriad.lang.Project.task;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import myriad.engine.system.Span;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class FilesTest {
  private static final String PROGRAM = "global int x procedure main() begin end\n";

  private Project project;
  private Path folder;

  @BeforeEach
  void open(@TempDir Path temporary) throws IOException {
    folder = temporary.toRealPath().resolve("with space");
    project = new Project(folder);
  }

  private List<String> runs() {
    return project.load(folder).stream()
        .map(run -> run.main().getFileName() + (run.task().isPresent() ? "" : " refused"))
        .toList();
  }

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void theWayAFileIsSavedChangesNothing(String lineEnd) throws IOException {
    String text = "// caf\u00e9\n" + PROGRAM + "invariant a:\n\tx = 0 // no line end";
    Path file = project.write("main.myr", "");
    // A byte-order mark, then Latin-1, whose accent is not UTF-8.
    Files.writeString(file, "\u00ef\u00bb\u00bf" + text.replace("\n", lineEnd), ISO_8859_1);
    Run run = project.load(file).get(0);
    Span span = task(run).invariants().get(0).clauses().get(0).span();
    assertEquals(List.of(4, 2, "x = 0"), List.of(span.line(), span.column(), span.text()));
    assertEquals(List.of(), messages(run));
  }

  @Test
  void includesAreRelativeToTheirFileAndReadOnce() {
    Path program = project.write("lib/program.myr", PROGRAM + "include \"../main.myr\"");
    Path lemma = project.write("lib/lemmas/a.inv", "vars: invariant: x = 0");
    Path more = project.write("lib/more.myr", "include \"program.myr\" include \"lemmas\"");
    project.write("lib/lemmas/notes.txt", "not read");
    project.write("lib/lemmas/.#a.inv", "not read");
    Run run = project.myr("include \"lib/program.myr\" include \"lib/more.myr\"");
    assertEquals("a.inv", task(run).invariants().get(0).name());
    assertEquals(Set.of(run.main(), program, more, lemma, lemma.getParent()), run.files());
  }

  @Test
  void aFolderHasARunForEachFileThatNoOtherIncludes() {
    project.write("a.myr", PROGRAM);
    project.write("b.myr", "include \"a.myr\" include \"z.myr\"");
    project.write("c.myr", "include \"a.myr\" invariant c: x = 0");
    project.write("deep/d.myr", PROGRAM + "include \"e.myr\"");
    project.write("deep/e.myr", "include \"d.myr\"");
    project.write("stray.myr", "invariant s: true");
    project.write("z.myr", "invariant z: x = 0");
    project.write(".history/old.myr", "not read");
    assertEquals(List.of("b.myr", "c.myr", "d.myr", "stray.myr refused"), runs());
  }

  @Test
  void nothingToVerifyIsAnError() {
    project.write("notes.txt", "");
    assertOnly("error «» there is no .myr file in this folder", project.load(folder).get(0));
    assertOnly(
        "error «» there is no program here; include one, or verify the file that includes this one",
        project.myr(""));
    assertOnly(
        "error «» expected a folder, a .myr file, a .java file or one of LEAP's files",
        project.load(folder.resolve("notes.txt")).get(0));
    project.write("main.prg", Project.PROGRAM);
    project.write("invs/notes.txt", "");
    assertOnly(
        "error «» the folder '" + folder.resolve("invs") + "' holds no invariants", project.leap());
  }

  @Test
  void aMissingFileBelongsToTheRunThatWaitsForIt() {
    Run run = project.myr(PROGRAM + "include \"later.myr\"");
    assertTrue(run.task().isEmpty());
    assertTrue(run.files().contains(folder.resolve("later.myr")));
  }

  @Test
  void aRunHasOneProgram() {
    project.write("other.myr", "procedure f() begin end");
    Run run = project.myr(PROGRAM + "include \"other.myr\"");
    assertOnly(
        "error «procedure» a run has one program, in one file, and there is one in " + run.main(),
        run);
  }

  @Test
  void aSyntaxErrorInOneFileHidesNoOtherFilesAndCausesNoMore() {
    project.write("main.prg", "global int");
    project.write("invs/a.inv", "vars: invariant [a]: x =");
    project.write("main.graph", "=> a");
    assertEquals(
        List.of(
            "error «» expected a name, but found the end of the file",
            "error «» expected an expression, but found the end of the file"),
        messages(project.leap()));
  }

  @Test
  void longChainsAreFlat() {
    Run run = project.myrClaim("~(p" + " /\\ p".repeat(5000) + ")\nq" + " \\/ q".repeat(5000));
    assertEquals(
        "NOT(AND(p" + " p".repeat(5000) + ")); OR(q" + " q".repeat(5000) + ")", clauses(run));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          await  | (           | p     | )     | ;
          await  | ~           | p     | ''    | ;
          await  | p ->        | p     | ''    | ;
          x :=   | ''          | 1     | + 1   | ;
          x :=   | -           | 1     | ''    | ;
          a :=   | ''          | a     | ->next | ;
          ''     | if p then   | skip; | endif | ''
          """)
  void deepNestingIsRefused(String start, String open, String core, String close, String end) {
    String statement =
        start + " " + (open + " ").repeat(20_000) + core + (" " + close).repeat(20_000) + end;
    Run run =
        project.myr("global bool p int x addr a procedure main() begin " + statement + " end");
    assertEquals(
        List.of("this is nested too deeply; split it into smaller parts"),
        run.diagnostics().stream().map(Diagnostic::message).toList());
  }

  @Test
  void aHugeFileIsRefused() {
    Run run = project.myr(PROGRAM + " ".repeat(3 << 20));
    assertOnly("error «» '" + run.main() + "' is larger than 2 MB", run);
  }
}
