package myriad.build;

import static myriad.build.Checkout.ROOT;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@DisabledOnOs(OS.WINDOWS)
class LauncherTest {
  private static final String LAUNCHER = ROOT.resolve("myriad").toString();

  @TempDir private Path folder;

  @Test
  void provesThroughLinksFromAnotherFolderInTheCLocale() throws Exception {
    Path links = Files.createDirectory(folder.resolve("my bin"));
    Files.createSymbolicLink(links.resolve("absolute"), Path.of(LAUNCHER));
    Path link = Files.createSymbolicLink(links.resolve("relative"), Path.of("absolute"));
    Files.copy(ROOT.resolve("examples/locks/ticket.myr"), folder.resolve("tour de rôle.myr"));

    Exit outcome =
        run(Map.of("LC_ALL", "C"), link.toString(), "verify", "--json", "tour de rôle.myr");

    assertEquals(0, outcome.status(), outcome.err());
    assertEquals(
        "proved",
        JsonParser.parseString(outcome.out()).getAsJsonObject().get("verdict").getAsString());
  }

  @Test
  void saysWhatToInstallWhenJavaHomeHasNoJava() throws Exception {
    Exit outcome = run(Map.of("JAVA_HOME", folder.toString()), LAUNCHER, "--help");

    assertEquals(4, outcome.status());
    assertEquals("", outcome.out());
    assertTrue(outcome.err().contains("Install JDK 17"), outcome.err());
  }

  @Test
  void refusesToOpenAFolderThatDoesNotExist() throws Exception {
    Exit outcome = run(Map.of(), LAUNCHER, "ide", "missing");

    assertEquals(2, outcome.status());
    assertTrue(outcome.err().contains("myriad ide [FOLDER]"), outcome.err());
  }

  @Test
  void opensTheWorkbenchThatMavenHasBuilt() throws Exception {
    Path home = folder.resolve("jdk");
    program(home.resolve("bin/java"), "echo 'openjdk version \"17\"' \"$@\"");

    Exit outcome = run(Map.of("JAVA_HOME", home.toString(), "DISPLAY", ":0"), LAUNCHER, "ide");

    assertTrue(outcome.is(0).isQuiet().out().contains("equinox.launcher"), outcome.out());
  }

  @Test
  void startsTheWorkbenchAgainWhenThatAsksForARestart() throws Exception {
    Path home = folder.resolve("jdk");
    program(
        home.resolve("bin/java"),
        "echo 'openjdk version \"17\"' \"$@\"; [ \"$1\" = -version ] || [ -f again ] || { : >again; exit 24; }");

    Exit outcome = run(Map.of("JAVA_HOME", home.toString(), "DISPLAY", ":0"), LAUNCHER, "ide");

    assertEquals(
        2, outcome.is(0).out().lines().filter(it -> it.contains("equinox.launcher")).count());
  }

  @Test
  void needsNoLinksAndKeepsNothingOfItsTraining() throws Exception {
    Installation myriad = Installation.in(folder);
    Path bin = program(folder.resolve("bin/ln"), "exit 1").getParent();
    ProcessBuilder builder = myriad.script("--version");
    builder.environment().merge("PATH", bin.toString(), (path, first) -> first + ":" + path);

    Exit.of(builder).is(0).isQuiet();
    assertTrue(Files.exists(myriad.state().resolve("myriad.jsa")));
    assertFalse(Files.exists(myriad.state().resolve("cache")));
  }

  @Test
  void runsWithoutTheArchiveWhileAnotherHasTheLockAndTakesItOnceThatHasEnded() throws Exception {
    Installation myriad = Installation.in(folder);
    Path lock = Files.createDirectories(myriad.state()).resolve("lock");
    Process other = new ProcessBuilder("cat").start();
    Files.writeString(lock, other.pid() + "\n");

    Exit.of(myriad.script("verify", Installation.TICKET)).is(0).isQuiet();
    assertEquals(List.of("lock"), List.of(myriad.state().toFile().list()));

    other.destroyForcibly().waitFor();
    Exit.of(myriad.script("--version")).is(0).isQuiet();
    assertTrue(Files.exists(myriad.state().resolve("myriad.jsa")));
    assertFalse(Files.exists(lock));
  }

  @Test
  void runsWhereNoLockCanBeMade() throws Exception {
    Installation myriad = Installation.in(folder);
    Files.createDirectories(myriad.state().resolve("lock"));

    Exit.of(myriad.script("verify", Installation.TICKET)).is(0).isQuiet();
  }

  private static Path program(Path file, String script) throws IOException {
    Files.createDirectories(file.getParent());
    assertTrue(Files.writeString(file, "#!/bin/sh\n" + script + "\n").toFile().setExecutable(true));
    return file;
  }

  private Exit run(Map<String, String> environment, String... command)
      throws IOException, InterruptedException {
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    builder.environment().putAll(environment);
    return Exit.of(builder);
  }

  @Test
  void memorySizesTheHeap() throws Exception {
    Installation myriad = Installation.in(folder);

    Exit.of(myriad.script("verify", Installation.TICKET, "--memory", "2000")).is(0).isQuiet();
    Exit.of(myriad.script("verify", Installation.TICKET, "--memory=2000")).is(0).isQuiet();
    Exit.of(myriad.script("verify", Installation.TICKET, "--memory", "2g")).is(2);
  }

  /** One method reference to a class of the model would cost every start a tenth of a second. */
  @Test
  void theArchiveHasTheClassesOfTheModel() throws Exception {
    Installation myriad = Installation.in(folder);
    Path log = folder.resolve("classes.log");
    Exit.of(myriad.script("--version")).is(0);
    ProcessBuilder builder = myriad.script("verify", Installation.TICKET);
    builder.environment().put("_JAVA_OPTIONS", "-Xlog:class+load:file=classes.log");
    Exit.of(builder).is(0);
    assertTrue(Files.readString(log).contains("ecore.EObject source: shared objects file"));
  }
}
