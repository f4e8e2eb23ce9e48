package myriad.bench.ide;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import myriad.bench.ide.Editor.Edit;

/**
 * One-line edits of the two statements that rewire the lock-coupling list. Each also gives a ghost
 * clock at the statement a new stride, so that no edit has been verified before.
 */
final class ListEdits {
  private static final String LINK = "pred.next := node";
  private static final String UNLINK = "pred.next := curr.next";
  private static final String TICK = "clock + 1";

  private final List<String> lines = new ArrayList<>();
  private int stride = 1;

  /** Reads the example, and adds the clock. */
  ListEdits(Path example) throws IOException {
    String text = Files.readString(example).replace("\nglobal", "\nglobal ghost int clock := 0");
    for (String statement : List.of(LINK, UNLINK)) {
      text = text.replace(statement + ";", statement + " $ clock := " + TICK + "; $");
    }
    lines.addAll(text.lines().toList());
  }

  void writeTo(Path file) throws IOException {
    Files.write(file, lines);
  }

  /** The new node is never linked in. */
  Edit breaking() {
    return renewed(LINK, "pred.next := curr");
  }

  Edit mending() {
    return renewed(LINK, LINK);
  }

  Edit harmless() {
    return renewed(UNLINK, UNLINK);
  }

  Edit misspelling() {
    return renewed(UNLINK, "pred.next := cur.next");
  }

  private Edit renewed(String statement, String replacement) {
    int line =
        IntStream.range(0, lines.size())
            .filter(index -> lines.get(index).contains(statement))
            .findFirst()
            .orElseThrow();
    stride++;
    return new Edit(
        line, lines.get(line).replace(statement, replacement).replace(TICK, "clock + " + stride));
  }
}
