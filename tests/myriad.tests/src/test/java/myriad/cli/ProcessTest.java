package myriad.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import myriad.build.Checkout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** What only a real {@code ./myriad} process shows. */
class ProcessTest {
  private static final String LAUNCHER = Checkout.ROOT.resolve("myriad").toString();
  private static final int INTERRUPTED = 130;

  @TempDir Path folder;

  @Test
  void aPipeGetsPlainUtf8InAnyLocale() throws IOException, InterruptedException {
    Myriad.edited(Myriad.sample("too-weak"), "alarm := fire;", "alarm := fire; // déjà vu", folder);
    Files.copy(Myriad.SAMPLES.resolve("too-weak.graph"), folder.resolve("too-weak.graph"));
    ProcessBuilder builder = new ProcessBuilder(LAUNCHER, "verify", "too-weak.myr", "--no-cache");
    builder.environment().put("LC_ALL", "C");
    Process process = builder.directory(folder.toFile()).redirectErrorStream(true).start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);

    assertEquals(1, process.waitFor(), out);
    assertTrue(out.contains("déjà vu"), out);
    assertFalse(out.contains("\u001b") || out.contains("\r"), out);
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void aLocaleThatIsNotInstalledHidesNoFile() throws IOException, InterruptedException {
    String script =
        "name=$(printf 'caf\\303\\251.myr'); cp \"$1\" \"$name\"; \"$0\" verify \"$name\" --no-cache; status=$?; rm \"$name\"; exit $status";
    ProcessBuilder builder =
        new ProcessBuilder("sh", "-c", script, LAUNCHER, Myriad.TICKET.toString());
    builder.environment().remove("LC_ALL");
    builder.environment().put("LANG", "C.UTF-8");
    builder.environment().put("LC_TIME", "xx_XX.UTF-8");
    Process process = builder.directory(folder.toFile()).redirectErrorStream(true).start();
    String out = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertEquals(0, process.waitFor(), out);
  }

  @Test
  void aSarifLogHasTheVersion() throws IOException, InterruptedException {
    String version = new ProcessBuilder(LAUNCHER, "--version").start().inputReader().readLine();
    Path log = folder.resolve("out.sarif");
    new ProcessBuilder(LAUNCHER, "verify", Myriad.TICKET.toString(), "--sarif", log.toString())
        .start()
        .waitFor();

    JsonObject run = new Answer(0, Files.readString(log), "").objects("runs").get(0);
    JsonObject driver = run.getAsJsonObject("tool").getAsJsonObject("driver");
    assertEquals(version, "Myriad " + driver.get("semanticVersion").getAsString());
  }

  @Test
  void aUserWithoutAHomeGetsNoCacheFromTheWorkingFolder() throws IOException, InterruptedException {
    // Whatever the launcher has yet to build, it must build with the real home.
    new ProcessBuilder(LAUNCHER, "--version").start().waitFor();
    ProcessBuilder builder = new ProcessBuilder(LAUNCHER, "verify", Myriad.TICKET.toString());
    builder.environment().remove("XDG_CACHE_HOME");
    builder.environment().put("JAVA_TOOL_OPTIONS", "-Duser.home=?");
    builder.directory(folder.toFile()).redirectErrorStream(true);

    assertEquals(0, builder.redirectOutput(ProcessBuilder.Redirect.DISCARD).start().waitFor());
    assertEquals(List.of(), List.of(folder.toFile().list()));
  }

  @Test
  @EnabledOnOs(OS.LINUX)
  void anInterruptLeavesNothingBehind() throws IOException, InterruptedException {
    // A build that runs in the background ignores the signal, and its children would too.
    List<String> command =
        new ArrayList<>(List.of("env", "--default-signal", LAUNCHER, "verify", "--no-cache"));
    command.addAll(Collections.nCopies(200, Myriad.LIST.toString()));
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().put("JAVA_TOOL_OPTIONS", "-Djava.io.tmpdir=.");
    Process process = builder.redirectError(ProcessBuilder.Redirect.DISCARD).start();
    try (BufferedReader out = process.inputReader(UTF_8)) {
      assertTrue(out.lines().anyMatch(line -> line.contains("proved")));
      List<ProcessHandle> children = process.descendants().toList();
      new ProcessBuilder("sh", "-c", "kill -INT " + process.pid()).start().waitFor();

      assertEquals(INTERRUPTED, process.waitFor());
      assertEquals(List.of(), children.stream().filter(ProcessHandle::isAlive).toList());
      assertEquals(List.of(), List.of(folder.toFile().list()));
    } finally {
      process.destroy();
    }
  }
}
