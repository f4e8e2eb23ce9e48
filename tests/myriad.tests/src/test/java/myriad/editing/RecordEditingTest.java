package myriad.editing;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import myriad.lang.ide.edit.Completion;
import myriad.lang.ide.edit.Fix;
import myriad.lang.ide.edit.Highlight;
import myriad.lang.ide.edit.Highlight.Style;
import myriad.lang.ide.edit.Kind;
import myriad.lang.ide.edit.OutlineEntry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Edits a program with records, collections and atomic updates. */
class RecordEditingTest extends EditingCase {
  static final String PROGRAM =
      """
      type Value
      type Colour = {red, black}
      type Node = record {
        load: Value, // What it carries.
        hue: Colour,
        ghost maker: tid,
        succ: Node,
        skips: array[Node]
      }
      global
        int total := 0
        ghost set[tid] busy := {}
        (int, Value) best
        Node top := new Node(hue: red)
        map[Value, set[Node]] homes := {}
        seq[Value] log := []
        tlock guard := #
        condition ready
      procedure main()
        int round
        Node mine
        Value item
      begin
        item := any;
        for round := 1 to 3 do
          mine := new Node(load: item, succ: top) $ busy := busy + {me}; $
          invariant mine != null;
          if cas(top, mine.succ, mine) then
            break;
          elsif size(log) > 0 then
            (item, log) := (first(log), rest(log));
          endif
        endfor
        lock(guard);
        :asleep wait(ready, guard);
        unlock(guard);
      end
      invariant listed:
        forall (each: Node): each in chain(top, succ) -> acyclic(each, skips[0])
        forall held in homes[top.load]: held.hue = red
        (count who: who in busy) >= 0
      """;

  private Editor inMain(String line) {
    return editor.open(PROGRAM.replace("  item := any;", line + "\n  item := any;"));
  }

  /** Puts the caret where it is in a marked piece of the program. */
  private Editor at(String marked) {
    return editor.open(PROGRAM.replace(marked.replace("‸", ""), marked));
  }

  @Test
  void theProgramHasNoProblem() {
    assertEquals(List.of(), editor.open(PROGRAM).messages());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          mine.‸ | load/hue/maker/succ/skips
          mine := top.succ.‸ | succ/load/hue/maker/skips
          await top.skips[1].h‸ | hue
          free(mine.s‸ | succ/skips
          mine := new ‸ | Node
          mine := new N‸(hue: red); | Node
          mine := new Node(‸ | 'load: /hue: /maker: /succ: /skips: '
          mine := new Node(succ: top, s‸); | 'skips: '
          nobody := new Node(lo‸: item); | load
          await mine in chain(top, ‸ | succ/skips[0]
          await acyclic(top, sk‸[1]); | skips
          await forall (n: Node): n.l‸ | load
          await forall n in homes[item]: n.l‸ | load
          await exists (n: V‸ | Value
          noti‸ | notify(c)/notifyAll(c)
          fet‸ | fetchAdd(place, n)
          if ~ca‸ | cas(place, old, new)
          total := 1 + fet‸ | ''
          total := siz‸ | size(s)
          skip $ noti‸ | ''
          skip $ mi‸ | mine
          total := an‸ | any
          total := 1 + an‸ | ''
          brea‸ | ''
          while true do brea‸ | break
          for round := 3 dow‸ | downto
          for round := 1 to 3 do skip; endf‸ | endfor
          ret‸ | return/return value;
          inv‸ | invariant/invariant condition;
          """)
  void completesInAProcedure(String line, String expected) {
    assertEquals(expected, String.join("/", inMain(line).proposed()));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          mine := ‸ | mine
          mine.hue := ‸ | red
          mine := new Node(hue: ‸ | red
          mine := new Node(load: ‸ | item
          await top != ‸ | mine
          await me in ‸ | busy
          log := [‸ | item
          lock(‸ | guard
          wait(‸ | ready
          wait(ready, ‸ | guard
          free(‸ | mine
          cas(top, ‸ | mine
          await homes[‸ | item
          """)
  void whatFitsComesFirst(String line, String first) {
    assertEquals(first, inMain(line).proposed().get(0));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          global No‸ | Node
          global se‸ | seq[int]/set[tid]
          global se‸[int] more | seq/set
          global map[tid, set[V‸ | Value
          global (int, No‸ | Node
          global cond‸ | condition
          type Tree = record { left: Tr‸ | Tree
          type Tree = rec‸ | record/record { name: int }
          procedure other(): Col‸ | Colour
          invariant other: top = ne‸ | ''
          invariant other: cha‸ | chain(a, field)
          """)
  void completesOutsideProcedures(String more, String expected) {
    assertEquals(expected, String.join("/", editor.open(PROGRAM + more).proposed()));
  }

  @Test
  void anInvariantOutsideAProcedureHasAName() {
    assertEquals(
        List.of("about the globals", "about each thread", "mutual exclusion"),
        editor.open(PROGRAM + "inv‸").completions().stream()
            .filter(each -> each.kind() == Kind.TEMPLATE)
            .map(Completion::detail)
            .toList());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '¦',
      textBlock =
          """
          top.‸load ¦ load: Value | A field of Node. | What it carries.
          ghost ‸maker ¦ ghost maker: tid | A ghost field of Node.
          (‸hue: red) ¦ hue: Colour | A field of Node.
          chain(top, ‸succ) ¦ succ: Node | A field of Node.
          new ‸Node(hue ¦ skips: array[Node] } | References to records, and null.
          map[‸Value ¦ type Value | An abstract sort
          ‸map[Value ¦ map[Value, set[Node]] | Maps with an entry
          set[‸tid] ¦ tid | The threads
          ‸condition ¦ condition | Condition variables
          ‸each in chain ¦ Node each | A logical variable, which ranges over the records that exist.
          ‸held.hue ¦ Node held | A member of homes[top.load].
          ‸who in busy ¦ tid who | A thread in the range who.
          ‸count who ¦ count | How many threads
          ‸any ¦ any | Any value
          ‸new Node(hue ¦ new | Makes a record
          ‸cas( ¦ cas(place, old, new): bool | In one step
          ‸first( ¦ first(s) | The first item
          ‸unlock( ¦ unlock(m) | Releases the lock m. It is a fault unless this thread holds m. | Statement 12,
          busy ‸+ ¦ + | Union
          each ‸in chain ¦ in | Whether the left side is a member
          log := ‸[] ¦ [] | The empty sequence.
          ‸wait( ¦ A thread falls asleep by statement 10, and sleeps at statement 11.
          :‸asleep ¦ :asleep wait(ready, guard) | Statements 10 and 11, on line 35.
          ‸for round ¦ Statement 2, on line 25. Statement 2 enters the loop, and statement 8, at endfor,
          ‸endfor ¦ endfor | Statement 8, on line 33.
          ‸elsif ¦ elsif size(log) > 0 | Statement 6, on line 30.
          ‸invariant mine ¦ invariant mine != null; | It holds whenever
          """)
  void saysWhatAWordIs(String marked, String expected) {
    assertHolds(expected, at(marked).hover());
  }

  @Test
  void aWaitHasTwoNumbersAndALoopOneAtEachEnd() {
    editor.open(PROGRAM);
    assertEquals(
        "item for mine if break elsif (item, endfor lock(guard) wait(ready, wait(ready, unlock(guard)",
        editor.service.statements(editor.file).stream()
            .map(statement -> editor.text(statement.region()).split(" ")[0])
            .collect(Collectors.joining(" ")));
  }

  @ParameterizedTest
  @CsvSource({"top.‸load, 4", "(each: ‸Node), 3", "‸held.hue, 40", "‸skips[0], 8"})
  void goesToTheDeclaration(String marked, int line) {
    at(marked);
    assertEquals(
        List.of("main.myr:" + line),
        Editor.places(editor.service.definitions(editor.file, editor.caret)));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"Node", "Value", "load", "succ", "skips", "each", "held", "who", "round", "guard"})
  void aRenamingChangesEveryMention(String name) {
    editor.open(PROGRAM).caret = PROGRAM.lastIndexOf(name);
    assertEquals(PROGRAM.replace(name, "fresh"), editor.renamed("fresh"));
  }

  @Test
  void aFieldAndAVariableOfOneNameAreRenamedApart() {
    String text =
        """
        type A = record { %1$s: A } type B = record { next: B }
        global A %2$s B other
        procedure main() begin %2$s := new A(%1$s: %2$s.%1$s); other.next := other; end
        invariant a: %2$s in chain(%2$s, %1$s) /\\ acyclic(other, next)
        """;
    editor.open(text.formatted("next", "next")).caret = editor.text.indexOf("next");
    assertEquals(text.formatted("link", "next"), editor.renamed("link"));
    editor.caret = editor.text.indexOf("next B");
    assertEquals(text.formatted("next", "top"), editor.renamed("top"));
  }

  @Test
  void aLocalIsRenamedApartFromTheStatementOfItsName() {
    String text = "type A = record { } procedure main() A %1$s begin free(%1$s); end";
    editor.open(text.formatted("free")).caret = editor.text.indexOf("free");
    assertEquals(text.formatted("spare"), editor.renamed("spare"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          succ | skips | is already defined
          Node | Value | is already defined
          Node | int | is built in
          Value | condition | would cause an error
          item | any | would stand for something else
          held | top | means something here already
          """)
  void refusesANameThatChangesTheMeaning(String old, String name, String reason) {
    editor.open(PROGRAM).caret = PROGRAM.lastIndexOf(old);
    assertHolds(reason, editor.renamed(name));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          succ | invariant other: nobody.succ = null
          succ | invariant other: acyclic(nobody, succ)
          Node | global map[Nothing, Node] more
          """)
  void refusesWhileAnErrorHidesAMention(String name, String more) {
    editor.open(PROGRAM + more).caret = PROGRAM.indexOf(name);
    assertHolds("Mend the error on line 42", editor.renamed("fresh"));
  }

  @ParameterizedTest
  @CsvSource({
    "Node, SORT",
    "set, SORT",
    "tid, SORT",
    "condition, SORT",
    "succ, FIELD",
    "hue, FIELD",
    "cas, OPERATOR",
    "chain, OPERATOR",
    "any, CONSTANT",
    "each, LOCAL",
    "item, LOCAL",
    "record, KEYWORD",
    "new, KEYWORD",
    "elsif, KEYWORD",
    "endfor, KEYWORD",
    "in, KEYWORD"
  })
  void everyMentionHasTheStyleOfItsName(String word, Style style) {
    editor.open(PROGRAM);
    assertEquals(Set.of(style), editor.stylesOf(word));
  }

  @Test
  void ghostFieldsAndVariablesOfAnySortAreSetApart() {
    editor.open(PROGRAM);
    assertEquals(
        "ghost maker : tid ghost set [ tid ] busy := { } $ busy := busy + { me } ; $",
        editor.service.highlights(editor.file).stream()
            .filter(Highlight::ghost)
            .map(highlight -> editor.text(highlight.region()))
            .collect(Collectors.joining(" ")));
  }

  @Test
  void theOutlineHasTheFieldsUnderTheirRecord() {
    OutlineEntry node = editor.open(PROGRAM).service.outline(editor.file).get(2);
    assertEquals(
        "record: load Value, hue Colour, maker tid, succ Node, skips array[Node]",
        node.children().stream()
            .filter(field -> field.kind() == Kind.FIELD)
            .map(field -> field.name() + " " + field.detail())
            .collect(Collectors.joining(", ", node.detail() + ": ", "")));
  }

  @Test
  void recordsLoopsAndBranchesFold() {
    editor.open(PROGRAM);
    assertEquals(
        "type global procedure for if elsif invariant",
        editor.service.folds(editor.file).stream()
            .map(fold -> editor.text(fold).split("\\s")[0])
            .collect(Collectors.joining(" ")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          mine.‸sucs := top; | Change 'sucs' to 'succ'
          mine := new ‸Nod(); | Change 'Nod' to 'Node'
          ‸notifyAl(ready); | Change 'notifyAl' to 'notifyAll'
          mine := ‸top->next; | Change '->' to '.'
          mine.‸dead := true; | Add the field 'dead: bool' to 'Node'
          skip $ mine.‸seen := busy; $ | Add the field 'ghost seen: set[tid]' to 'Node'
          mine := new Node(‸shade: red); | Add the field 'shade: Colour' to 'Node'
          await acyclic(top, ‸parent); | Add the field 'parent: Node' to 'Node'
          ‸spare := new Node(); | Declare the local 'Node spare'
          ‸spare.succ := top; | Declare the local 'Node spare'
          ‸won := cas(top, mine, null); | Declare the local 'bool won'
          ‸copy := log; | Declare the local 'seq[Value] copy'
          notify(‸filled); | Declare the local 'condition filled'
          await item in ‸chosen; | Declare the local 'set[Value] chosen'
          for ‸index := 0 to 1 do skip; endfor | Declare the local 'int index'
          await forall (t: ‸Tree): true; | Declare 'type Tree = record { }'
          """)
  void theFirstFixMendsTheMistake(String line, String title) {
    assertEquals(title, inMain(line).fixes().stream().map(Fix::title).findFirst().orElse(""));
    String mended = editor.fixed().get(0).replace("top.next", "top.succ");
    assertEquals(List.of(), editor.open(mended).messages());
  }

  @Test
  void aNewFieldLeavesTheCommentWithTheLastOne() {
    String rest = "\n}\nglobal A p\ninvariant a: p.‸flag";
    assertEquals(
        List.of("type A = record {\n  n: int, // why\n  flag: bool" + rest.replace("‸", "")),
        editor.open("type A = record {\n  n: int // why" + rest).fixed());
  }

  @Test
  void noStageOfTypingALineIsTrouble() {
    List<MatchResult> words = Pattern.compile("\\w+|\\S").matcher(PROGRAM).results().toList();
    for (MatchResult word : words) {
      String rest = PROGRAM.substring(PROGRAM.indexOf('\n', word.end()));
      editor.open(PROGRAM.substring(0, word.end()) + "‸" + rest);
      assertDoesNotThrow(() -> Questions.askAll(editor), editor.text);
    }
  }
}
