package myriad.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.StringJoiner;

/**
 * A lock-coupling list whose operation is copied many times, each copy with its own locals, labels
 * and invariants. All copies work on one list, so each can interfere with every other.
 */
final class GeneratedList {
  /** Two copies have about as many statements as a list with three separate operations. */
  private static final int COPIES_AT_SCALE_ONE = 2;

  private GeneratedList() {}

  /** Writes the program into a folder. */
  static Case atScale(int scale, Path folder) throws IOException {
    String operation = template("operation");
    StringJoiner calls = new StringJoiner(" _or_ ");
    StringBuilder operations = new StringBuilder();
    for (int copy = 1; copy <= scale * COPIES_AT_SCALE_ONE; copy++) {
      calls.add("call operate" + copy + "();");
      operations.append(operation.replace("NN", String.valueOf(copy)));
    }
    String name = "generated-x" + scale;
    Path file = folder.resolve(name + ".myr");
    Files.writeString(file, template("list").replace("CALLS", calls.toString()) + operations);
    return Case.ofFile(name, "generated", 0, file);
  }

  private static String template(String name) throws IOException {
    try (InputStream in = GeneratedList.class.getResourceAsStream(name + ".template")) {
      return new String(in.readAllBytes(), UTF_8);
    }
  }
}
