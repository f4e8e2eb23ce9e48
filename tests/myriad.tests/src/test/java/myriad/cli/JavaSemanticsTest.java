package myriad.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.LongStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * One thread gets the same from a translated class as from the JVM. {@code -Dmyriad.classes=N}
 * tries N random ones.
 */
class JavaSemanticsTest {
  @TempDir Path folder;

  static LongStream seeds() {
    return LongStream.range(0, Integer.getInteger("myriad.classes", 30)).map(it -> it * 7919 + 13);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aRandomClassGivesWhatItGivesOnTheJvm(long seed) throws Exception {
    String text = RandomClass.of(seed);
    Path file = Files.writeString(folder.resolve("Sample.java"), text);
    assertEquals(
        0,
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, null, "-proc:none", "-cp", "", file.toString()),
        text);
    Optional<Object> result = onTheJvm();

    // A violation is replayed by the interpreter, and nothing in the class is left to chance.
    Answer answer =
        Myriad.verify(
            """
        include "Sample.java"
        threads run main()
        procedure main()
          int got
        begin
          got := call run();
          :done skip;
        end
        invariant other(i: tid): @done(i) -> got(i) != %s
        """
                .formatted(result.orElse(0)),
            folder,
            "--method=search",
            "--timeout=20",
            "--json");

    List<String> violated =
        answer.exits(1).statuses().entrySet().stream()
            .filter(it -> it.getValue().equals("violated"))
            .map(Map.Entry::getKey)
            .toList();
    assertEquals(result.isPresent(), violated.contains("other"), text + result + violated);
    assertEquals(1, violated.size(), text + result + violated);
  }

  /** Nothing if it throws. */
  private Optional<Object> onTheJvm() throws Exception {
    try (URLClassLoader loader = new URLClassLoader(new URL[] {folder.toUri().toURL()})) {
      loader.setDefaultAssertionStatus(true);
      Class<?> type = loader.loadClass("Sample");
      return Optional.of(type.getMethod("run").invoke(type.getConstructor().newInstance()));
    } catch (InvocationTargetException thrown) {
      return Optional.empty();
    }
  }
}
