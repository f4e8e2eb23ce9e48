package myriad.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A state shows the locals that the broken claim reads, though their procedure has returned. */
class ShownLocalsTest {
  private static final String PROGRAM =
      """
      global int x := 0
      procedure main() begin call f(); skip; :last %s end
      procedure f() int seen := 0 int unread := 0 begin seen := 5; end
      define fresh(t: tid): seen(t) = 0
      %s
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          assert seen(me) = 0;                    | ''
          assert forall j: fresh(j);              | ''
          atomic { x := seen(me); assert x = 0; } | ''
          rules r { assert fresh(me); } endrules  | ''
          x := 1 / (seen(me) - 5);                | ''
          skip;                                   | invariant n(i: tid): @last(i) -> fresh(i)
          """)
  void inEveryOutput(String statement, String claim) throws IOException {
    String program = PROGRAM.formatted(statement, claim);
    Path report = folder.resolve("report.html");
    String out = Myriad.verify(program, folder, "--report", report).exits(1).out();
    assertTrue(out.substring(0, out.indexOf("It takes")).contains("f::seen = 0"), out);
    String end = out.substring(out.indexOf("At the end"));
    assertTrue(end.contains("f::seen = 5"), out);
    assertFalse(end.contains("unread"), out);
    assertTrue(Files.readString(report).contains("f::seen = 5"));
    assertEquals(
        List.of("{\"f::seen\":\"5\"}"), localsAtTheEnd(Myriad.verify(program, folder, "--json")));
  }

  @Test
  void onlyForTheThreadThatIsRead() throws IOException {
    String program =
        """
        thread a runs p() thread b runs q()
        procedure p() int mine := 0 begin mine := 3; end
        procedure q() begin assert mine(a) = 0; end
        """;
    assertEquals(
        List.of("{\"p::mine\":\"3\"}", "{}"),
        localsAtTheEnd(Myriad.verify(program, folder, "--json")));
  }

  private static List<String> localsAtTheEnd(Answer answer) {
    String name =
        answer.statuses().entrySet().stream()
            .filter(property -> property.getValue().equals("violated"))
            .findFirst()
            .orElseThrow()
            .getKey();
    JsonObject state = answer.firstFailure(name).getAsJsonObject("model").getAsJsonObject("after");
    return state.getAsJsonArray("threads").asList().stream()
        .map(thread -> thread.getAsJsonObject().get("locals").toString())
        .toList();
  }
}
