package myriad.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Programs whose claims are false, in ways that a shortcut of the engine could hide. */
class FalseProofsTest {
  private static final String NODES =
      "type Node = record { v: int, next: Node, owner: tid, on: bool }\nglobal Node p := null  Node top := new Node()  int x := 0  int y := 0\n";
  private static final String MAPS =
      "type Key = 0..1\nglobal map[Key, int] a := 0  map[Key, int] b := 1  set[int] s := {7}\n";

  @TempDir Path folder;

  private Answer verify(String text, Object... options) throws IOException {
    return Myriad.verify(text, folder, options);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "if freed(p.next) then skip; endif",
        ":l[ :l] if @l(p.owner) then skip; endif",
        "if @99(p.owner) then skip; endif",
        "cas(top, null, new Node(v: p.v));",
        "cas(top, null, new Node(next: new Node(v: p.v)));",
        "cas((x, y), (1, p.v), (2, 2));",
        "cas((x, p.v), (1, 1), (2, 2));",
        "(free(top)); top.v := 1;",
        "{ if p.v = 0 then assume false; endif }"
      })
  void anOperandFaultsAlthoughItsValueDoesNotMatter(String code) throws IOException {
    verify(NODES + "procedure main() begin " + code + " end").exits(1).prints("violated  no-fault");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "procedure main() begin cas(a, b, b); end",
        "define same(m: map[int, int], n: map[int, int]): m = n\nprocedure main() begin if same(a, b) then skip; endif end"
      })
  void mapsWithARangeOfKeysAreNotComparedWhole(String code) throws IOException {
    verify(MAPS + code).exits(2).remarks("is compared by its entries");
  }

  @Test
  void anArgumentNeedNotKeepToTheBoundsOfAnAbbreviation() throws IOException {
    verify(
            MAPS
                + "define zero(r: set[Key]): forall k in r: a[k] = 0\nprocedure main() begin if zero(s) then skip; endif end")
        .exits(1)
        .prints("violated  no-fault");
  }

  @Test
  void theChoiceOfAnOperationDoesNotConstrainThatOfTheProgram() throws IOException {
    verify(
            """
        type Id = 0..100
        object Box
          Id v := 0
          operation put() { v := any; await v != 77; }
        endobject
        linearizable Box
        abstraction v: x
        global Id x := 0
        procedure put() begin invariant ~done; x := any $ linearize(me); $ end
        invariant other: x != 77
        """,
            "--method",
            "induction")
        .exits(1)
        .prints("failed  other");
  }

  @ParameterizedTest
  @ValueSource(strings = {"items + [10 / n]", "[10 / n] + items", "[10 / n]"})
  void aSequenceWithAnUndefinedItemIsNoOutcome(String value) throws IOException {
    verify(
            """
        object Log
          seq[int] items := []
          operation put(n: int) { items := %s; }
        endobject
        linearizable Log
        procedure put(n: int) begin invariant ~done; skip $ linearize(me); $ end
        """
                .formatted(value))
        .exits(1)
        .prints("violated  linearizable");
  }

  @Test
  void noVariableHasTheNameOfTheEndOfASequence() throws IOException {
    verify(
            "object Q seq[int] items := [] int items'end := 1 operation get(): int { result := 0; } endobject\nlinearizable Q\nprocedure get(): int begin return 5; end")
        .exits(2)
        .remarks("belong to the ends of a sequence");
  }

  @Test
  void aComparisonWithALocalOfNoThreadBoundsNoLoop() throws IOException {
    verify(
            """
        global tid t := #  ghost int g := 0
        procedure main() begin call spin(); end
        procedure spin() int i := 0  int x
        begin while true do i := i + 1 $ if x(t) < i then g := 1; endif $ endwhile end
        progress wait-free
        """)
        .exits(3)
        .prints("unknown  wait-free");
  }

  @Test
  void aFaultInTheThreadOfALockIsNoWait() throws IOException {
    verify(
            """
        type Node = record { owner: tid }
        thread a runs P()
        procedure P() tlock m := #  Node p
        begin p := new Node(owner: me); lock(m); free(p); lock(m(p.owner)); end
        """)
        .exits(1)
        .prints("touches a freed record");
  }

  @Test
  void anAxiomAboutTwoThreadsDoesNotSayThatThereAreTwo() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("main.myr"),
            """
        procedure main() begin :l rules idle { skip; } endrules end
        axiom total(i: tid, j: tid): i = j \\/ i < j \\/ j < i
        invariant crowd(i: tid): exists j: j != i /\\ @l(j)
        """);
    Myriad.runCached(folder.resolve("cache"), "verify", file).exits(1).prints("violated  crowd");
  }

  @Test
  void aQuantifiedThreadBesideARecordIsNeverNoThread() throws IOException {
    verify(
            NODES
                + """
        define owned: exists (j: tid, n: Node): n.owner = j
        procedure main() begin skip; end
        invariant some(n: Node): owned
        invariant none: ~owned
        """)
        .exits(1)
        .prints("violated  some")
        .prints("proved    none");
  }

  @Test
  void aDiagramDoesNotAssumeTheAbstractionOfAnObjectThatTheSearchHasProved() throws IOException {
    verify(
            """
        object Box int v := 0 operation get(): int { result := v; } endobject
        linearizable Box
        abstraction v: x
        global int x := 0
        thread a runs client()
        procedure client() begin call get(); x := 1; end
        procedure get(): int begin return 0; end
        property zero: [] x = 0
        diagram d proves zero:
          Nodes: n { x = 0 }
          Initial: n
        """)
        .exits(1)
        .prints("zero is violated");
  }

  @Test
  void aTupleOfASequenceKeepsItsItems() throws IOException {
    verify(
            """
        type P = (seq[int], set[int])
        object Two
          seq[int] a := [1]
          seq[int] b := [2]
          operation same(): bool P p P q { p := (a, {}); q := (b, {}); result := p = q; }
        endobject
        linearizable Two
        procedure same(): bool begin invariant ~done; return true; end
        """)
        .exits(1)
        .prints("violated  linearizable");
  }

  @Test
  void anOperationReturnsNoCollection() throws IOException {
    verify(
            "object O set[int] s := {1} operation all(): set[int] { result := s; } endobject\nlinearizable O\nprocedure all(): set[int] begin return {1}; end")
        .exits(2)
        .remarks("but no collection");
  }

  @Test
  void anOperationWithoutAStatementIsLockFree() throws IOException {
    verify(
            "object O operation f() { skip; } endobject\nlinearizable O\nthread a runs c()\nprocedure c() begin call f(); end\nprocedure f() begin end\nprogress lock-free")
        .exits(0);
  }

  @Test
  void aThreadThatDoesNotExistIsNoWitness() throws IOException {
    verify(
            """
        threads run boss()
        procedure boss() int v := 0  int u := v begin rules hire { spawn boss(); } endrules end
        invariant zero: u(me) = 0 /\\ v(me) = 0
        reachable nonzero: u(me) != 0
        """)
        .exits(1)
        .prints("violated  nonzero");
  }

  @Test
  void aLocalHidesTheWordChildren() throws IOException {
    verify(
            """
        topology tree
        procedure main() set[tid] children := {me} begin skip; end
        invariant others(i: tid): forall j in children(i): j != i
        """)
        .exits(1)
        .prints("violated  others");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      textBlock =
          """
      cannot read that local @ procedure main() begin call f(); end procedure f() Node n := new Node(next: n) begin skip; end
      cannot read that local @ procedure main() begin call f(); end procedure f() int n := n + 1 begin skip; end
      depends on             @ bool g := exists (n: Node): n.on NEXT thread a runs f(g) NEXT procedure f(b: bool) Node n := new Node(on: b) begin skip; end
      within a tuple         @ tlock m := # procedure main() begin (m, x) := (unlock(m), 1); end
      cannot have bounds     @ NEXT type L = 0..3 NEXT procedure main() begin skip; end procedure f(): set[L] begin return {7}; end
      but this is            @ set[int] s NEXT type C = {red} NEXT define d(r: set[C]): forall k in r: k = red NEXT procedure main() begin await d(s); end
      """)
  void isRefused(String cause, String code) throws IOException {
    verify(NODES + code.replace("NEXT", "\n")).exits(2).remarks(cause);
  }

  @Test
  void aLabelAtTheEndOfABranchGetsAWarning() throws IOException {
    verify(NODES + "procedure main() begin if x = 0 then skip; :l else skip; endif end")
        .remarks("names the first statement of the next one");
  }

  @Test
  void aProofBySmallHeapsAssumesNothingOfCellsBeyondItsBound() throws IOException {
    verify(
            """
        type Node = record { key: int }
        global Node head := new Node(key: 1)  seq[int] table
        assume size(table) = 14
        thread a runs P(head.key)
        procedure P(k: int) begin assert k = 0; end
        """,
            "--method",
            "induction",
            "--timeout",
            5)
        .exits(3);
  }

  @Test
  void aLeastMemberDependsOnAVariableThatIsAlsoBoundElsewhere() throws IOException {
    verify(
            """
        global map[bool, int] w := 9
        thread a runs P()
        thread b runs P()
        procedure P() map[tid, int] f := 0 begin f[b] := 1; end
        invariant z:
          forall (i: tid, m: int): (0 <= m /\\ m <= 9 /\\ m = w[(exists k: f(i)[k] > 5)]) ->
            ~((exists k: setIntMin({m, f(i)[k]}) = 0) /\\ (exists k: setIntMin({m, f(i)[k]}) = 1))
        """)
        .exits(1);
  }
}
