package myriad.build;

import static myriad.build.Installation.TICKET;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A reader that leaves is no error, and a full disk is one. */
@EnabledOnOs(OS.LINUX)
class LostOutputTest {
  private Installation myriad;

  @BeforeEach
  void install(@TempDir Path folder) throws IOException {
    myriad = Installation.in(folder);
    Files.copy(TICKET, folder.resolve("true.myr"));
    Files.writeString(folder.resolve("false.myr"), "procedure main() begin assert(false); end\n");
  }

  @ParameterizedTest
  @CsvSource({
    "verify true.myr, 0",
    "verify true.myr --json, 0",
    "verify false.myr, 1",
    "verify false.myr true.myr, 1",
    "verify true.myr false.myr, 3",
    "verify false.myr --json, 1",
    "--help, 0"
  })
  void aClosedPipeEndsQuietlyWithTheStatusOfTheClaims(String words, int status) throws Exception {
    Exit.unread(command(words)).is(status).isQuiet();
  }

  @Test
  void aClosedPipeDoesNotCostAResultFile() throws Exception {
    Exit.unread(command("verify true.myr false.myr --sarif log.sarif")).is(1).isQuiet();
    assertTrue(Files.readString(myriad.folder().resolve("log.sarif")).contains("false.myr"));
  }

  @ParameterizedTest
  @ValueSource(strings = {"verify true.myr", "verify true.myr --watch", "--help"})
  void aFullDiskIsAnError(String words) throws Exception {
    Exit.of(command(words).redirectOutput(new File("/dev/full")))
        .is(4)
        .remarks("standard output is full or closed");
  }

  private ProcessBuilder command(String words) {
    return myriad.jar(List.of(), (Object[]) words.split(" "));
  }
}
