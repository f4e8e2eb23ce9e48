package myriad.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import myriad.build.Checkout;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Data structures are proved from their bare code. */
class LearningTest {
  private static final Path STACK = Checkout.EXAMPLES.resolve("inferred/treiber-stack.myr");

  @TempDir Path folder;

  private Path linearizableStack() throws IOException {
    return Myriad.edited(STACK, "progress lock-free", "", folder);
  }

  @Test
  void afterAnEditItKeepsTheLemmasThatStillHoldAndLearnsTheRest() throws IOException {
    String program =
        """
        type Box = record { full: bool }
        global int made := 0  Box shown := null
        procedure main() int seen Box box
        begin
          seen := made;
          made := seen + 1;
          assert made > 0;
          box := new Box(full: true);
          shown := box;
          %s
        end
        threads run main()+
        """;
    Path file = Files.writeString(folder.resolve("main.myr"), program.formatted("skip;"));
    Object[] words = {"verify", file, "--method", "infer"};
    Myriad.runCached(folder, words).exits(0).prints("seen");
    Files.writeString(
        file, program.replace("assert made > 0", "skip").formatted("assert shown.full;"));
    Myriad.runCached(folder, words).exits(0).prints("made >= 0").prints("invariant shown.full;");
  }

  @Test
  void aProgramThatIsNotLinearizableIsStillFreeOfFaults() throws IOException {
    Path file =
        Myriad.edited(
            linearizableStack(),
            "return first.value",
            "if first.next = null then return lowestElem; endif return first.value",
            folder);
    Answer answer = Myriad.run("verify", file, "--method", "infer", "--json").exits(3);
    assertEquals("proved", answer.statuses().get("no-fault"));
  }

  @Test
  void whatItLearnsOfPrivateRecordsCanBeWrittenDown() throws IOException {
    Path file = linearizableStack();
    Myriad.run("verify", file, "--method", "induction").exits(1);
    Myriad.run("verify", file, "--method", "infer", "--add-invariants")
        .exits(0)
        .prints("before line 20, `below := top`:\n  invariant privateTo(node) = me");
    assertTrue(Files.readString(file).contains("= value;\n    below := top;"));
    Myriad.run("verify", file, "--method", "induction").exits(0);
  }

  @ParameterizedTest(name = "{1}")
  @CsvSource(
      delimiter = '|',
      value = {
        "return first.value; | return lowestElem;",
        "node.next := below; | node.next := top;",
        "cas(top, first, rest) | cas(top, first, null)"
      })
  void aStoredInvariantDoesNotProveABrokenStack(String right, String wrong) throws IOException {
    Path file = linearizableStack();
    Object[] words = {"verify", file, "--method", "infer", "--timeout", 2};
    Myriad.runCached(folder, "verify", file, "--method", "infer").exits(0);
    Files.writeString(file, Files.readString(file).replace(right, wrong));
    assertNotEquals(0, Myriad.runCached(folder, words).exit());
  }

  @Test
  void aRecordIsNotPrivateOnceItIsPublished() throws IOException {
    String claims =
        "\ninvariant published: privateTo(top) = #\ninvariant kept: top = null \\/ privateTo(top) != #\n";
    Path file = Files.writeString(folder.resolve("stack.myr"), Files.readString(STACK) + claims);
    Answer answer = Myriad.run("verify", file, "--json").exits(1);
    assertEquals("violated", answer.statuses().get("kept"));
    assertNotEquals("violated", answer.statuses().get("published"));
  }

  @ParameterizedTest(name = "{1}")
  @CsvSource(
      delimiter = '|',
      value = {
        "Node shared := null | shared := new Node(next: p);",
        "(Node, int) shared | shared := (p, 1);",
        "set[Node] shared := {} | shared := shared + {p};",
        "set[Node] shared := {} | own := {p}; shared := own;",
        "map[Node, int] shared | shared[p] := 1;"
      })
  void everyWayToStoreARecordPublishesIt(String global, String statements) throws IOException {
    String text =
        """
        type Node = record { next: Node }
        global
          %s
        procedure main()
          Node p
          set[Node] own
        begin
          p := new Node();
          %s
          invariant privateTo(p) = me;
          skip;
        end
        """
            .formatted(global, statements);
    Myriad.run("verify", Files.writeString(folder.resolve("main.myr"), text))
        .exits(1)
        .prints("violated");
  }

  @Test
  void theProgramCannotAskWhoseARecordIs() throws IOException {
    Path file = Myriad.edited(STACK, "if first = null", "if privateTo(first) = me", folder);
    Myriad.run("verify", file).exits(2).remarks("only an invariant can name it");
  }
}
