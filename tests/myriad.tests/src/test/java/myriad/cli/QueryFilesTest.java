package myriad.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import myriad.build.Checkout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class QueryFilesTest {
  private static final Pattern DECIDED = Pattern.compile("\\(set-info :status (sat|unsat)\\)");

  @TempDir Path folder;

  @Test
  void theSystemsZ3GivesTheSameAnswers() throws IOException {
    Solvers.require("z3");
    Path queries = folder.resolve("new/my queries");
    Path stack = Checkout.EXAMPLES.resolve("lists/treiber-stack.myr");
    Myriad.runWithoutSearch("verify", stack, Myriad.RACE, "--smt-out", queries).exits(1);
    Set<String> seen = new HashSet<>();
    for (File query : queries.toFile().listFiles()) {
      Matcher status = DECIDED.matcher(Files.readString(query.toPath()));
      if (status.find()) {
        assertEquals(status.group(1), z3(query), query.getName());
        seen.add(status.group(1));
      }
    }
    assertEquals(Set.of("sat", "unsat"), seen);
  }

  @Test
  void leapsFlagWritesThemToo() {
    Myriad.run("verify", "-ovc", "-o", folder.resolve("my-"), Myriad.TICKET).exits(0);
    assertTrue(Files.exists(folder.resolve("my-vc/query-00001.smt2")));
  }

  @Test
  void aFolderThatCannotBeMadeIsBadUsage() {
    Myriad.run("verify", Myriad.TICKET, "--smt-out", Myriad.TICKET)
        .exits(2)
        .remarks("cannot write");
  }

  private static String z3(File query) {
    return String.join("\n", Solvers.answers("z3", "-T:60", query.getPath()));
  }
}
