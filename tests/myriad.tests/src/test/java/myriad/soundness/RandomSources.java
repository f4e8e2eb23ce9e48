package myriad.soundness;

import java.util.List;
import java.util.regex.Pattern;

/** The text of small random programs with records, collections and atomic updates. */
record RandomSources(Dice dice) {
  private static final Pattern HOLE = Pattern.compile("\\$[A-Za-z]+");

  private static final String DECLARATIONS =
      """
      type Value
      type Small = 0..2
      type Node = record {
        key: int, small: Small, value: Value, next: Node, up: array[Node], guard: tlock
      }
      global
        Node head := new Node(key: 1, next: new Node())
        int n := 0
        bool flag := false
        tid owner := #
        Value v
        tlock m
        condition ready
        set[Node] nodes := {}
        set[(tid, bool)] votes := {}
        seq[int] items := [1]
        map[tid, Node] seen := null
        map[Node, Small] rank
        map[Node, Node] partner
      """;

  /** The line of a program that has the statement which was asked for. */
  static final int LINE = (int) DECLARATIONS.lines().count() + 3;

  /** The kinds of statement, and their forms. A word after {@code $} is a hole. */
  enum Kind {
    NEW(
        "$Node := new Node(key: $int, next: $node);",
        "$Node := new Node(small: 1, value: v, next: new Node());",
        "(p, b) := (new Node(next: $node), true);"),
    FREE("free($node);", "p := new Node(key: $int); free(p);"),
    REUSE("p := new Node(key: 1, next: $node); q := p; free(p); p := new Node();"),
    FIELD("$Node := $node;", "$node.next := $node;", "$node.up[$int] := $node;", "$Int := $int;"),
    CAS(
        "cas($Node, $node, $node);",
        "b := cas($Int, $int, $int);",
        "if ~cas($Node, $node, new Node(next: $node)) then $simple endif",
        "cas((head, flag), ($node, b), ($node, $bool));"),
    SWAP(
        "old := swap($Node, $node); p := old;",
        "swap($Int, $int);",
        "if swap(flag, $bool) then $simple endif"),
    FETCH_ADD("i := fetchAdd($Int, $int);", "fetchAdd($Int, 1);"),
    ANY(
        "$Node := any;",
        "$Int := any;",
        "v := any;",
        "owner := any;",
        "nodes := any;",
        "items := any;",
        "partner := any;",
        "rank := any;"),
    TUPLE(
        "($Node, $Int) := ($node, $int);",
        "(p, q) := (q, p);",
        "(p.next, head.next) := ($node, p);"),
    LOCK("lock($lock);", "lock(m); $simple unlock(m);", "lock(p.guard); unlock($lock);"),
    WAIT("lock(m); wait(ready, m); unlock(m);"),
    NOTIFY("notify(ready); lock(m); wait(ready, m); unlock(m);"),
    NOTIFY_ALL("notifyAll(ready); lock(m); wait(ready, m); unlock(m);"),
    FOR(
        "for i := 0 to $int do $simple endfor",
        "for i := 2 downto $int do if $bool then $simple elsif $bool then $simple endif endfor"),
    BREAK("for i := 0 to 2 do if $bool then break; endif $simple endfor"),
    CONTINUE("for i := 0 to 1 do if $bool then continue; endif $simple endfor"),
    SET(
        "nodes := nodes + {$node};",
        "nodes := chain($node, next) - nodes;",
        "votes := votes + {($tid, $bool)};"),
    MAP("seen[$tid] := $node;", "rank[$node] := 2;", "partner[$node] := $node;"),
    SEQUENCE(
        "items := items + [$int];",
        "items := rest([$int] + items);",
        "items := front(items + [1]);"),
    ASSERT("assert $bool;"),
    USE_AFTER_FREE(
        "p := new Node(); free(p); x := p.key;", "p := new Node(); free(p); p.key := 1;"),
    DOUBLE_FREE("p := new Node(); q := p; free(p); free(q);");

    private final List<String> forms;

    Kind(String... forms) {
      this.forms = List.of(forms);
    }
  }

  /** A program that loops over a statement of this kind and some others. */
  String program(Kind kind) {
    return DECLARATIONS
        + filled(
            """
        procedure main() Node p := head Node q Node old int x := 0 int i := 0 bool b := false begin
          while true do %s
            %s
            %s %s
          endwhile
        end
        """
                .formatted(
                    dice.oneIn(2) ? "$simple" : "",
                    form(kind),
                    anyForm(),
                    dice.oneIn(2) ? anyForm() : ""));
  }

  private String form(Kind kind) {
    return dice.pick(kind.forms);
  }

  /** The last kinds would end every run. */
  private String anyForm() {
    return form(dice.pick(List.of(Kind.values()).subList(0, Kind.USE_AFTER_FREE.ordinal())));
  }

  private String filled(String text) {
    return HOLE.matcher(text).replaceAll(hole -> filled(dice.pick(fillings(hole.group()))));
  }

  /** A capital asks for a place. */
  private List<String> fillings(String hole) {
    return switch (hole) {
      case "$Node" -> List.of("p", "q", "head", "p.next", "head.next", "p.up[x]", "seen[me]");
      case "$node" -> List.of("p", "p", "head", "head", "$Node", "partner[p]");
      case "$Int" -> List.of("n", "x", "p.key", "head.small");
      case "$int" ->
          List.of(
              "0",
              "1",
              "2",
              "$Int",
              "(x + 1) % (n + 2)",
              "size(nodes)",
              "size(votes)",
              "last(items)",
              "rank[p]",
              "(count j: b(j))");
      case "$bool" ->
          List.of(
              "~b",
              "flag",
              "$node = $node",
              "$int < $int",
              "$node in nodes",
              "acyclic($node, next)",
              "$node in chain(head, up[0])",
              "p.value = v",
              "(exists (r: Node): r.next = p)");
      case "$tid" -> List.of("me", "owner");
      case "$lock" -> List.of("m", "p.guard", "head.guard");
      case "$simple" -> dice.pick(List.of(Kind.NEW, Kind.FIELD, Kind.SET, Kind.SEQUENCE)).forms;
      default -> throw new IllegalArgumentException(hole);
    };
  }
}
