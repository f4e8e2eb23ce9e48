package myriad.build;

import static myriad.build.Installation.JAR;
import static myriad.build.Installation.TICKET;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import myriad.engine.Verifier.Listener;
import myriad.engine.remote.RemoteVerifier;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Options;
import myriad.lang.Tasks;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs each of Myriad's JVMs on every installed JDK that is newer than the oldest it supports. */
@DisabledOnOs(OS.WINDOWS)
class NewerJdkTest {
  private static final int OLDEST = 17;
  private static final Pattern VERSION = Pattern.compile("(?m)^JAVA_VERSION=\"(\\d+)");

  private Installation myriad;
  private Collection<Path> jdks;

  /** Proves a file in a child JVM, as the workbench does. */
  public static final class Parent {
    private Parent() {}

    public static void main(String[] files) throws IOException {
      try (RemoteVerifier verifier = new RemoteVerifier(List.of(Path.of(files[0])))) {
        System.out.print(
            verifier
                .verify(
                    Tasks.of(Path.of(files[1])),
                    Options.defaults(),
                    Listener.NONE,
                    new Cancellation())
                .verdict());
      }
    }
  }

  @BeforeEach
  void install(@TempDir Path folder) throws IOException {
    jdks = newerJdks();
    assumeFalse(jdks.isEmpty(), "no JDK newer than 17 is beside this one, or in JAVA_HOME_*");
    myriad = Installation.in(folder);
  }

  @Test
  void theCommandLineWritesOnlyPlainResultsToAPipe() throws Exception {
    for (Path jdk : jdks) {
      ProcessBuilder builder = myriad.script("verify", TICKET);
      builder.environment().putAll(Map.of("JAVA_HOME", jdk.toString(), "TERM", "xterm"));
      builder.environment().remove("NO_COLOR");
      String out = Exit.of(builder).is(0).isQuiet().out();

      assertTrue(out.contains("proved"), out);
      assertFalse(out.contains("\u001b"), jdk + " gives " + out);
      assertTrue(Files.exists(myriad.state().resolve("myriad.jsa")));
    }
  }

  @Test
  void theChildProvesWithoutAWarning() throws Exception {
    for (Path jdk : jdks) {
      List<?> java = List.of(jdk.resolve("bin/java"), "-cp", System.getProperty("java.class.path"));
      Exit exit = Exit.of(myriad.process(java, Parent.class.getName(), JAR, TICKET));

      assertEquals("PROVED", exit.is(0).isQuiet().out());
    }
  }

  /** Z3 stands in for SWT, which needs a display. */
  @Test
  void theOptionsOfTheWorkbenchAllowNativeLibraries() throws Exception {
    String options = "@" + Checkout.ROOT.resolve("releng/launcher/workbench.options");
    for (Path jdk : jdks) {
      List<?> java = List.of(jdk.resolve("bin/java"), options, "-jar", JAR);
      Exit.of(myriad.process(java, "verify", TICKET)).is(0).isQuiet();
    }
  }

  /** One of each version, from beside this JDK and from variables such as JAVA_HOME_25_X64. */
  private static Collection<Path> newerJdks() throws IOException {
    Path own = Path.of(System.getProperty("java.home"));
    // On macOS the home lies inside a bundle.
    boolean bundled = own.endsWith("Contents/Home");
    List<Path> homes = new ArrayList<>();
    try (Stream<Path> siblings = Files.list(own.resolve(bundled ? "../../.." : ".."))) {
      siblings.forEach(sibling -> homes.add(bundled ? sibling.resolve("Contents/Home") : sibling));
    }
    System.getenv().entrySet().stream()
        .filter(variable -> variable.getKey().startsWith("JAVA_HOME_"))
        .forEach(variable -> homes.add(Path.of(variable.getValue())));
    TreeMap<Integer, Path> byVersion = new TreeMap<>();
    for (Path home : homes) {
      Path release = home.resolve("release");
      Matcher version = VERSION.matcher(Files.isReadable(release) ? Files.readString(release) : "");
      if (version.find() && Files.isExecutable(home.resolve("bin/java"))) {
        byVersion.put(Integer.valueOf(version.group(1)), home);
      }
    }
    return byVersion.tailMap(OLDEST, false).values();
  }
}
