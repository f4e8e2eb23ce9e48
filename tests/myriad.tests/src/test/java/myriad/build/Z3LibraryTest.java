package myriad.build;

import static myriad.build.Installation.TICKET;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Where a process gets Z3 from, and what it leaves behind. */
@EnabledOnOs(OS.LINUX)
class Z3LibraryTest {
  private static final List<String> FILES = List.of("libz3.so", "libz3java.so");

  private Installation myriad;

  @BeforeEach
  void install(@TempDir Path folder) throws IOException {
    myriad = Installation.in(folder);
  }

  @Test
  void startsAtOnceUnpackOneCopyWhichLaterStartsKeep() throws Exception {
    // Without a temporary folder, each of them must succeed with the cache.
    Files.delete(myriad.temporary());
    List<Process> starts = new ArrayList<>();
    for (int i = 0; i < 4; i++) {
      starts.add(prove().start());
    }
    for (Process start : starts) {
      Exit.of(start).is(0);
    }
    assertEquals(FILES, names(copy()));

    Path library = Files.setLastModifiedTime(copy().resolve("libz3.so"), FileTime.fromMillis(0));
    Exit.of(prove()).is(0);
    assertEquals(0, Files.getLastModifiedTime(library).toMillis());
  }

  @Test
  void aDamagedCopyIsReplacedAndTheDraftOfAKilledRunIsDeleted() throws Exception {
    Exit.of(prove()).is(0);
    Path library = copy().resolve("libz3.so");
    Path original = Files.copy(library, myriad.folder().resolve("original"));
    try (RandomAccessFile file = new RandomAccessFile(library.toFile(), "rw")) {
      file.seek(file.length() / 2);
      file.writeBytes("the size stays");
    }
    Files.writeString(copy().resolve("libz3java.so"), "");
    Files.writeString(copy().resolve("draft123"), "half");

    Exit.of(prove()).is(0);
    assertEquals(-1, Files.mismatch(original, library));
    assertEquals(FILES, names(copy()));
  }

  @Test
  void aKilledRunLeavesNothingInTheTemporaryFolder() throws Exception {
    killAfterTheFirstProof();
    assertEquals(List.of(), names(myriad.temporary()));
  }

  /** A file stands in the way, because no permission stops the superuser. */
  @Test
  void withoutACacheTheTemporaryFolderIsUsedAndCleared() throws Exception {
    Files.writeString(myriad.cache(), "");
    Path abandoned = Files.createDirectory(myriad.temporary().resolve("myriad-z3-1"));
    Files.writeString(abandoned.resolve("libz3.so"), "half");
    Files.setLastModifiedTime(abandoned, FileTime.fromMillis(0));
    Files.createDirectory(myriad.temporary().resolve("myriad-z3-busy"));

    killAfterTheFirstProof();
    assertEquals(List.of("myriad-z3-busy"), names(myriad.temporary()));
  }

  @Test
  void anotherZ3OnTheLibraryPathIsLeftAlone() throws Exception {
    Files.writeString(myriad.folder().resolve("libz3.so"), "not this one");
    ProcessBuilder builder = prove();
    builder.environment().put("LD_LIBRARY_PATH", myriad.folder().toString());
    Exit.of(builder).is(0);
  }

  @Test
  void theWordsOfTheSystemSayWhyItDoesNotLoad() throws Exception {
    String other = System.getProperty("os.arch").equals("amd64") ? "aarch64" : "amd64";
    Exit.of(prove("-Dos.arch=" + other))
        .is(4)
        .remarks("myriad: cannot load Z3: " + copy().resolve("libz3.so"))
        .remarks("cannot open shared object file")
        .remarks("glibc 2.34");
    assertEquals(List.of(), names(myriad.temporary()));
  }

  @Test
  void aProcessorWithoutAZ3IsNamed() throws Exception {
    Exit.of(prove("-Dos.arch=riscv64")).is(4).remarks("has none for Linux on riscv64");
  }

  @Test
  void withNowhereToUnpackBothFoldersAreNamed() throws Exception {
    Files.writeString(myriad.cache(), "");
    Files.delete(myriad.temporary());
    Exit.of(prove())
        .is(4)
        .remarks("unpacking it into " + myriad.cache())
        .remarks("unpacking it into " + myriad.temporary());
  }

  private ProcessBuilder prove(String... options) {
    return myriad.jar(List.of(options), "verify", TICKET, "--no-cache");
  }

  private void killAfterTheFirstProof() throws IOException, InterruptedException {
    ProcessBuilder builder = prove();
    builder.command(
        Stream.concat(
                builder.command().stream(), Collections.nCopies(200, TICKET.toString()).stream())
            .toList());
    Process process = builder.start();
    try (BufferedReader out = process.inputReader()) {
      assertTrue(out.readLine().contains("proved"));
      assertEquals(137, process.destroyForcibly().waitFor());
    }
  }

  private Path copy() throws IOException {
    Path copies = myriad.cache().resolve("myriad/z3");
    assertEquals(1, names(copies).size());
    return copies.resolve(names(copies).get(0));
  }

  private static List<String> names(Path folder) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      return files.map(file -> file.getFileName().toString()).sorted().toList();
    }
  }
}
