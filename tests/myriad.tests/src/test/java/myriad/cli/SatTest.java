package myriad.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SatTest {
  @TempDir Path folder;

  @Test
  void satComesWithAModel() throws IOException {
    Path file = formula("int x", "x > 6 /\\ x < 8");
    assertEquals("sat\n    x = 7\n", Myriad.run("sat", file).exits(0).out());
    Answer json = Myriad.run("sat", file, "--json").exits(0);
    assertEquals("sat", json.json().get("answer").getAsString());
    assertEquals("{\"x\":\"7\"}", json.json().getAsJsonObject("model").get("globals").toString());
  }

  @Test
  void aModelShowsItsHeap() throws IOException {
    Path file = formula("mem heap addr a", "a != null /\\ rd(heap, a).next = a");
    Myriad.run("sat", file).exits(0).prints("a = a1").prints("next = a1");
  }

  @Test
  void unsatIsAnAnswerToo() throws IOException {
    Path file = formula("int x", "x > 6 /\\ x < 7");
    assertEquals("unsat\n", Myriad.run("sat", file).exits(0).out());
  }

  @Test
  void anInvalidConditionHasAModelWithLocations() throws IOException {
    String condition =
        "vars: int x tid i Support: x = 1 TidConstraint: Rho: @3(i). Goal: x = 2 Tid: i Line: 3";
    Path file = Files.writeString(folder.resolve("step.vc"), condition);
    Myriad.run("sat", file).exits(0).prints("x = 1").prints("@(thread 1) = 3");
  }

  @Test
  void runningOutOfTimeIsUnknown() throws IOException {
    Path file = formula("int x int y int z", "x > 0 /\\ y > 0 /\\ z > 0 /\\ x*x*x + y*y*y = z*z*z");
    Myriad.run("sat", file, "--timeout", 0.1).exits(3).prints("unknown\n");
  }

  @Test
  void badInputGetsNoAnswer() throws IOException {
    Path file = formula("int x", "x = null");
    assertEquals("", Myriad.run("sat", file).exits(2).remarks("formula.form:2:").out());
    Answer json = Myriad.run("sat", file, "--json").exits(2);
    assertEquals("unknown", json.json().get("answer").getAsString());
    assertEquals(1, json.objects("diagnostics").size());
    assertEquals(2, Myriad.run("sat", "--json").json().get("exit").getAsInt());
  }

  private Path formula(String variables, String formula) throws IOException {
    String text = "vars: " + variables + "\nformula: " + formula + "\n";
    return Files.writeString(folder.resolve("formula.form"), text);
  }
}
