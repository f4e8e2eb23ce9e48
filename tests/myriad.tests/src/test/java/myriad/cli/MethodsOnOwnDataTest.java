package myriad.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each method decides rightly what the user's own sorts and primitives do, or declines. */
class MethodsOnOwnDataTest {
  private static final String PROGRAM =
      """
      type Color = {red, green, blue}
      type Digit = 3..9
      global %s
      procedure main()
        %s
      begin
        %s
      end
      %s
      """;

  private static final String LEAVES =
      """
      property leaves(k: tid): [] (@a(k) -> <> ~@a(k))
      diagram hope proves leaves:
        Nodes: there { @a(k) }, away { ~@a(k) }
        Initial: there, away
        Edges: there -{a(k)}-> away; away --> there;
      """;

  @TempDir private Path folder;

  private Answer verify(
      String globals, String locals, String body, String claims, Object... options)
      throws IOException {
    String text = PROGRAM.formatted(globals, locals, body, claims);
    if (text.contains("Node ")) {
      text = "type Node = record { key: int }\n" + text;
    }
    return Myriad.verify(text, folder, options);
  }

  private static Object[] by(String method, Object... more) {
    return Stream.concat(Stream.of("--method", method, "--threads", 2), Stream.of(more)).toArray();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          views | Color c := red | Color x := red | x := any; if x != blue then c := x; endif | c != blue | c != green
          views | Digit c := 3 | Digit x := 3 | x := any; if x < 7 then c := x; endif | c < 7 | c != 5
          views | bool a := true bool b := false | | (a, b) := (b, a); | a != b | a
          traces | Digit c := 3 | Digit x := 3 | x := any; if x < 7 then c := x; endif | c < 7 | c != 5
          traces | seq[tid] s := [] | bool w := false | w := true; s := s + [me]; | size(s) > 0 -> w(first(s)) | size(s) < 2
          traces | set[tid] s := {} | bool w := false | w := true; s := s + {me}; | forall j in s: w(j) | s = {}
          """)
  void aMethodTellsATrueClaimFromAFalseOne(
      String method, String globals, String locals, String body, String truth, String falsehood)
      throws IOException {
    String own = locals == null ? "" : locals;
    verify(globals, own, body, "invariant claim: " + truth, by(method)).exits(0);
    Answer answer =
        verify(globals, own, body, "invariant claim: " + falsehood, by(method, "--json"));
    assertEquals("violated", answer.statuses().get("claim"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          views | tlock l := # | l := any; | `l` gets any tlock
          views | (Digit, tid) t | skip; | `t` is of sort (Digit, tid)
          views | array[Color] m := red | m[0] := green; | `m` is of sort array[Color]
          views | bool b := false | b := (count j: true) > 1; | counting threads
          traces | Node n | n := new Node(key: 1); | do not handle records
          traces | array[Color] m := red | m[0] := green; | a variable of sort array[Color]
          traces | bool b := false | b := (forall (x: int): x > 0); | a quantifier over data
          """)
  void aMethodDeclinesWhatItCannotHandle(String method, String globals, String body, String reason)
      throws IOException {
    verify(globals, "", body, "invariant claim: true", by(method)).exits(2).remarks(reason);
  }

  @Test
  void inferenceAddsNothingThatCannotBeReadBack() throws IOException {
    verify(
        "(int, bool) t := (0, false)",
        "int a := 0 bool b := false",
        "(a, b) := t; t := (1, true);",
        "invariant claim(i: tid): a(i) <= 1",
        "--method",
        "infer",
        "--add-invariants");
    Answer again = Myriad.run("verify", folder.resolve("main.myr"), "--json");
    assertTrue(again.statuses().containsKey("claim"), again.out());
  }

  @Test
  void tracesFindThatASequenceRunsOut() throws IOException {
    Answer answer = verify("seq[int] s := [1]", "", "s := rest(s);", "", by("traces", "--json"));
    assertEquals("violated", answer.statuses().get("no-fault"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          :a p := any; skip; | proved
          :a atomic { await open; p := new Node(key: 1); } free(p); | proved
          :a atomic { p := new Node(key: 1); await p.key = 2; } free(p); | unknown
          lock(m); :a[ wait(c, m); :a] unlock(m); | violated
          """)
  void fairnessMovesAThreadOnlyWhereItCannotBeKeptWaiting(String body, String status)
      throws IOException {
    Answer answer =
        verify("bool open := true tlock m := # condition c", "Node p", body, LEAVES, "--json");
    assertEquals(status, answer.statuses().get("leaves"));
  }
}
