package myriad.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Records, collections and the statements on them mean what the manual says. */
class OwnDataTest {
  private static final String PROGRAM =
      """
      type Value
      type Colour = {Red, Green}
      type Small = 0..2
      type Link = (Node, bool)
      type Node = record {
        key: int, next: Node, up: array[Node], guard: tlock, colour: Colour, ghost seen: bool
      }

      global
        Node first := new Node(key: 1, next: new Node(key: 2))
        Node none
        Link link := (first, false)
        int n := 0
        bool b := false
        Small small := 0
        set[int] s := {}
        set[(int, tid)] pairs := {}
        seq[int] q := []
        map[bool, int] byTruth := 0
        map[Value, set[tid]] byValue := {}
        array[Small] smalls := 0
        map[Small, int] bySmall := 0
        tlock m := #
        set[tlock] locks
        condition c

      thread only runs work()

      procedure work()
        Node p
        Node r
        int i := 0
        Value v
        Value w
        tid t := me
      begin
      %s
      end

      procedure both(): (int, bool)
      begin
        return (7, true);
      end
      """;

  @TempDir private Path folder;

  private Answer verify(String statements) throws IOException {
    return Myriad.verify(PROGRAM.formatted(statements), folder, "--json");
  }

  /**
   * One step, so that no invariant is needed, after which the claim is true and its opposite not.
   */
  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          p := new Node(key: 3);                  | p.key = 3 /\\ p.next = null /\\ p.guard = # /\\ ~p.seen
          p := new Node(); r := new Node();       | p != r /\\ p != first /\\ p != null /\\ p.up[4] = null
          p := new Node(next: new Node(key: 5));  | p.next.key = 5 /\\ size(chain(p, next)) = 2 /\\ acyclic(p, next)
          p := new Node(); p.next := p;           | chain(p, next) = {p} /\\ ~acyclic(p, next)
          p := new Node(); p.up[1] := new Node(); | p.up[1] in chain(p, up[1]) /\\ ~(p.up[1] in chain(p, up[0]))
          p := new Node(); free(p);               | forall (x: Node): x != p
          (n, i) := (1, 2); (n, i) := (i, n);     | (n, i) = (2, 1)
          link := (null, true); (p, b) := link;   | p = null /\\ b
          n := 1; b := cas(n, 1, 5);              | b /\\ n = 5
          n := 2; b := cas(n, 1, 5);              | ~b /\\ n = 2
          n := 1; b := ~cas(n, 1, 5);             | ~b /\\ n = 5
          (n, b) := (1, true); cas((n, b), (1, false), (2, false)); | n = 1 /\\ b
          n := 4; i := swap(n, 6);                | i = 4 /\\ n = 6
          n := 4; i := fetchAdd(n, -1);           | i = 4 /\\ n = 3
          b := false; if swap(b, true) then n := 1; else n := 2; endif | b /\\ n = 2
          n := 2; if n = 1 then i := 1; elsif n = 2 then i := 2; else i := 3; endif | i = 2
          s := {1, 2} + {2, 3};                   | size(s) = 3 /\\ s * {3, 4} = {3} /\\ s - {1} <= {2, 3}
          s := {1, 2};                            | (forall x in s: x < 3) /\\ (exists x in s: x = 2)
          pairs := {(1, me), (1, #)};             | size(pairs) = 2 /\\ (1, #) in pairs
          q := [1, 2] + [3];                      | first(q) = 1 /\\ last(q) = 3 /\\ q[1] = 2 /\\ size(q) = 3
          q := [1, 2, 3];                         | rest(q) = [2, 3] /\\ front(q) = [1, 2] /\\ q != []
          byTruth[true] := 1; byTruth[1 = 2] := 2; | byTruth[true] + byTruth[false] = 3
          v := any; byValue[v] := {me};           | size(byValue[v]) = (count j: true)
          locks := {m}; assume m = #;             | size(locks) = (count j: true)
          small := any;                           | 0 <= small /\\ small <= 2
          n := 3;                                 | exists (k: int): 0 <= k /\\ k <= n /\\ k * 2 = 6
          """)
  void aStepHasItsEffect(String statements, String claim) throws IOException {
    String step = "atomic { %s assert %s; }";
    verify(step.formatted(statements, claim)).exits(0);
    assertTrue(
        verify(step.formatted(statements, "~(" + claim + ")"))
            .exits(1)
            .statuses()
            .containsValue("violated"));
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          for i := 1 to 3 do n := n + i; endfor                                  | 6
          for i := 3 downto 1 do n := 10 * n + i; endfor                         | 321
          for i := 1 to 0 do n := 9; endfor                                      | 0
          for small := 0 to 2 do n := n + 1; endfor                              | 3
          for i := 1 to 3 do if i = 2 then continue; endif n := n + i; endfor    | 4
          for i := 1 to 3 do if i = 2 then break; endif n := n + i; endfor       | 1
          for i := 1 to 2 do while true do break; endwhile n := n + 1; endfor    | 2
          while i < 3 do i := i + 1; if i = 1 then continue; endif n := n + i; endwhile | 5
          (n, b) := call both();                                                 | 7
          while ~cas(n, 2, 5) do n := n + 1; endwhile                            | 5
          if cas(n, 0, 1) then skip; endif $ if n = 0 then first.seen := true; endif $ assume first.seen; | 1
          """)
  void controlEndsWithOneValue(String statements, int value) throws IOException {
    assertTrue(isViolated(statements + " assert n != " + value + ";"));
    assertFalse(isViolated(statements + " assert n = " + value + ";"));
  }

  private boolean isViolated(String statements) throws IOException {
    return verify(statements).statuses().containsValue("violated");
  }

  @ParameterizedTest(name = "{0}")
  @ValueSource(
      strings = {
        "v := any; w := any; assert v = w;",
        "t := any; assert t != #;",
        "t := #; assert forall x in {t, me}: x = me;",
        "p := any; assert p != first.next;",
        "p := new Node(); assert p.colour = Red;",
        "p := new Node(); free(p); r := new Node(); assert p != r;",
        "p := new Node(); free(p); r := new Node(); assert p = r;",
        "lock(m); wait(c, m); assert false;"
      })
  void whatMayHappenIsFound(String statements) throws IOException {
    assertTrue(verify(statements).exits(1).statuses().containsValue("violated"));
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          n := none.key;                              | reads through null
          none.key := 1;                              | writes through null
          cas(n, 1, none.key);                        | reads through null
          lock(none.guard);                           | through null
          if exists x in {none}: x.key = 0 then skip; endif | reads through null
          free(none);                                 | frees null
          free(first); free(first);                   | frees a record twice
          free(first); n := first.key;                | touches a freed record
          free(first); first.up[0] := null;           | touches a freed record
          free(first); await first.key = 9;           | touches a freed record
          lock(first.guard); free(first); lock(first.guard); | touches a freed record
          wait(c, m);                                 | releases a lock that it does not hold
          unlock(m);                                  | releases a lock that it does not hold
          n := first(q);                              | assigns an undefined value
          q := rest(q);                               | assigns an undefined value
          if q[0] = 1 then skip; endif                | has an undefined term in a condition
          smalls[1] := n + 3;                         | outside its type
          fetchAdd(small, 3);                         | outside its type
          (first.colour, n) := (2, 0);                | outside its type
          bySmall[n + 3] := 1;                        | a key outside its type
          if bySmall[n - 1] = 0 then skip; endif      | a key outside its type
          { free(first); free(first); }               | frees a record twice
          p := first; lock(p.guard); { unlock(p.guard); unlock(first.guard); } | releases a lock that it does not hold
          n := (count j: 1 / n = 0);                  | has an undefined term
          link := (null, 1 / n = 0);                  | has an undefined term
          """)
  void aCrashIsAFaultWithARun(String statements, String words) throws IOException {
    Answer answer = verify(statements).exits(1);
    assertEquals("violated", answer.statuses().get("no-fault"), answer.out());
    String message = answer.firstFailure("no-fault").get("message").getAsString();
    assertTrue(message.contains(words), message);
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          b := bySmall != bySmall;       | bySmall !=   | is compared by its entries
          n := p.kye;                    | kye          | there is no field 'kye'; did you mean 'key'?
          p := p->next;                  | p->next      | write '.next'
          p := new Node(key: true);      | true         | expected an int, but this is a formula
          p := new Node(key: 1, key: 2); | key: 2       | 'key' is given twice
          p := new Value();              | Value        | 'Value' is no record type
          b := new Node() = p;           | new          | 'new' can only be a value that is stored
          b := b /\\ cas(n, 0, 1);       | cas          | 'cas' is a step
          n := 1 + fetchAdd(n, 1);       | fetchAdd     | 'fetchAdd' is a step
          n := fetchAdd(n, 1);           | n :=         | written twice
          cas(1, 1, 2);                  | 1, 1         | only a variable, a field or an array entry
          break;                         | break        | can only stand in a loop
          if b then continue; endif      | continue     | can only stand in a loop
          atomic { wait(c, m); }         | wait         | takes two steps
          wait(m, c);                    | m, c         | expected a condition
          skip; invariant b;             | invariant    | none follows in this block
          n := size(n);                  | n);          | expected a set or a sequence
          s := {1, true};                | true         | expected an int
          b := {s} = {};                 | {s}          | cannot be or hold a set
          b := v < w;                    | v <          | '<' needs
          p.colour := 1;                 | 1;           | expected a value of 'Colour'
          b := p.seen;                   | p.seen       | must not reach ordinary state
          skip $ p.key := 1; $           | p.key        | ghost code can change only ghost
          b := p in chain(p, key);       | key)         | does not lead to another Node
          b := forall (k: int): 2 * k != n; | k:        | needs a premise with a lower and an upper bound
          """)
  void aMistakeIsAnErrorAtItsPlace(String statements, String place, String words)
      throws IOException {
    JsonObject error = verify(statements).exits(2).objects("diagnostics").get(0);
    assertTrue(error.get("message").getAsString().contains(words), error.toString());
    assertTrue(statements.startsWith(place, error.get("column").getAsInt() - 1), error.toString());
  }

  @Test
  void anInvariantAmongStatementsIsAGoalAndASupport() throws IOException {
    String loop =
        "invariant n = 2 * i; while i < 5 do invariant n = %s * i; (n, i) := (n + 2, i + 1); endwhile";
    assertEquals("proved", verify(loop.formatted(2)).exits(0).statuses().get("in-work"));
    assertEquals("violated", verify(loop.formatted(3)).exits(1).statuses().get("in-work"));
  }

  @Test
  void aThreadThatOnlyAWakeUpForNoReasonCouldMoveIsDeadlocked() throws IOException {
    List<String> warnings = verify("lock(m); invariant m = me; wait(c, m);").exits(0).warnings();
    assertTrue(warnings.stream().anyMatch(it -> it.contains("deadlock")), warnings.toString());
  }

  @Test
  void aQuantifierOverASetMeetsThreadsThatHaveExited() throws IOException {
    String program =
        """
        global set[tid] gone := {}
        procedure main() begin atomic { gone := gone + {me}; exit; } end
        invariant alive: forall x in gone: (exists j: j = x)
        """;
    Myriad.verify(program, folder).exits(1).prints("violated");
  }

  @Test
  void threadsThatOneStepCreatesGetRecordsOfTheirOwn() throws IOException {
    String program =
        """
        type Node = record { key: int }
        threads run boss()
        procedure boss() begin atomic { spawn worker(); spawn worker(); } %s end
        procedure worker() Node mine := new Node() begin :born skip; end
        invariant apart(i: tid, j: tid): (@born(i) /\\ @born(j) /\\ i != j) -> mine(i) != mine(j)
        """;
    Myriad.verify(program.formatted("skip;"), folder).exits(0);
    Myriad.verify(program.formatted("assert false;"), folder).exits(1).prints("violated");
  }

  @ParameterizedTest(name = "{0}")
  @ValueSource(
      strings = {
        "record", "new", "count", "for", "to", "downto", "endfor", "elsif", "break", "continue",
            "any", "size",
        "first", "last", "rest", "front", "chain", "acyclic", "cas", "swap", "fetchAdd", "wait",
            "notify", "free",
        "set", "map", "seq", "array", "condition"
      })
  void aNewWordIsStillAName(String word) throws IOException {
    for (String program :
        List.of(
            "global int X := 0 int y := X procedure main() begin X := y; if y < X then :l X := X; endif"
                + " while y < X do :X y := X; endwhile end invariant i: X = y",
            "procedure main() int X := 0 int y := 0 begin y := X(me); X := y; end invariant X(i: tid): X(i) = y(i)",
            "type X = 0..1\nglobal\nX y > 0\nX z := y\nprocedure main() begin call X(); end procedure X() begin skip; end"
                + " invariant i: z = 1",
            "global int y := 1 define X(a: int): a + 1 procedure main() begin y := X(0); end invariant i: X(y) = 2")) {
      Myriad.verify(program.replace("X", word), folder).exits(0);
    }
  }

  @Test
  void aBoundOnTheCountOfThreadsNarrowsTheSummary() throws IOException {
    String program =
        "global int n := count j: true %s procedure main() begin skip; end invariant some: n >= 1";
    Myriad.verify(program.formatted(""), folder).exits(0).prints("any number");
    Myriad.verify(program.formatted(""), folder, "--threads", 5000).exits(0);
    assertFalse(
        Myriad.verify(program.formatted("assume n < 3"), folder)
            .exits(0)
            .out()
            .contains("any number"));
  }
}
