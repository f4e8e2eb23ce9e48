package myriad.format;

import static myriad.build.Checkout.CORPUS;
import static myriad.build.Checkout.EXAMPLES;
import static myriad.build.Checkout.assumeCorpus;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import myriad.build.Checkout;
import myriad.lang.Diagnostics;
import myriad.lang.ide.edit.Edit;
import myriad.lang.ide.edit.Region;
import myriad.lang.ide.format.Formatter;
import myriad.lang.model.Document;
import myriad.lang.source.Dialect;
import myriad.lang.source.Source;
import myriad.lang.syntax.Parser;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FormatterTest {
  private static final Path MYR = Path.of("any.myr");
  private static final Formatter FORMATTER = new Formatter();
  private static final Parser PARSER = new Parser();

  @Test
  void everyExampleKeepsItsModelAndItsComments() throws IOException {
    checkAllIn(EXAMPLES);
  }

  @Test
  void everyFileOfTheCorpusKeepsItsModelAndItsComments() throws IOException {
    assumeCorpus();
    checkAllIn(CORPUS.toRealPath());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "locks/ticket.myr",
        "lists/treiber-stack.myr",
        "locks/bakery.myr",
        "structures/ring-buffer.myr",
        "skiplists/unbounded.myr"
      })
  void aScrambledExampleComesBackAsItWasWritten(String name) throws IOException {
    String written = Files.readString(EXAMPLES.resolve(name));
    assertEquals(Optional.of(List.of()), FORMATTER.format(MYR, written));

    // Comments take their place from the author, so they cannot be scrambled.
    String code = written.replaceAll("(?m)^ *//.*\n| +//.*", "").replaceAll("\n{3,}", "\n\n");
    Random random = new Random(1);
    String scrambled =
        Pattern.compile("(?m)^(?!:) *| ")
            .matcher(code)
            .replaceAll(m -> " \t".repeat(1 + random.nextInt(3)));
    assertEquals(code.stripLeading(), formatted(MYR, scrambled));
  }

  @Test
  void lineBreaksAndCommentsMayStandAnywhere() throws IOException {
    List<String> gaps =
        List.of("\n", "\n\n\n\t", " // a\n", "\n   // b\n   // c\n ", "\r\n// d\r\n");
    Random random = new Random(2);
    for (String name : List.of("lists/treiber-stack.myr", "liveness/ticket.myr")) {
      Path file = EXAMPLES.resolve(name);
      String code = Files.readString(file).replaceAll("//.*", "");
      // A break before a parenthesis or a dot could start a new item, and one beside a word that is
      // not reserved could make it a name.
      Matcher blanks =
          Pattern.compile("(?<=\\S)(?<!type| new| in|linearizable) (?![(.]|in )").matcher(code);
      check(
          file,
          blanks.replaceAll(
              m -> random.nextInt(4) > 0 ? " " : gaps.get(random.nextInt(gaps.size()))));
    }
  }

  @Test
  void aProgramOnOneLineGetsALineForEachStep() {
    assertEquals(
        """
        global
          int x := -1
          ghost addrSet s := {null}
        procedure main()
          addr p
        begin
          while x < 2 * (x - -1) do
            :busy[ if ~(p->next[0] = null) then
              atomic { x := x + 1; if x > 3 then x := 0; endif } $ s := {p}; $
            else
              return ();
            endif
            :busy]
          endwhile
        end
        invariant low(i: tid): #first: @busy(i). -> rd(heap, main::p(i)).lockid != #
        graph
          low::{first} => low [ 2: S: low { union: split-goal | | | } ]
        """,
        formatted(
            MYR,
            "global int x:=- 1 ghost addrSet s:={ null } procedure main ( )addr p begin"
                + " while x<2*( x- -1 )do:busy [ if~(p -> next [0]=null)then"
                + " atomic{x:=x+1;if x>3 then x:=0;endif}$s:={p};$else return( );endif:busy ]"
                + "endwhile end invariant low (i :tid):# first :@ busy (i) .->"
                + "rd(heap,main :: p(i)) . lockid!=# graph low::{ first }=>low[2:S:low"
                + "{union:split - goal|||}]"));
  }

  @Test
  void aProtocolKeepsEachStepAsItsAuthorBrokeIt() {
    assertEquals(
        """
        type N = -1..4
        type Line = {a, b}
        threads run p(true) (p(false) | q())+ q()*
        procedure p(t: bool)
        begin
        :top
          rules
            one { await forall j < me: ~t(j); }
            two {
              broadcast j != me { t(j) := t; }
            }
          endrules
        end
        """,
        formatted(
            MYR,
            """
            type N=- 1 .. 4 type Line={ a,b }
            threads run p(true)(p(false)|q()) +q() *
            procedure p(t:bool) begin
            :top rules one{await forall j<me:~t(j);} two{
            broadcast j!=me{t(j):=t;}
            } endrules end
            """));
  }

  @Test
  @EnabledIf(value = Checkout.HAS_CASES, disabledReason = Checkout.NO_CASES)
  void everyAlgorithmKeepsItsModelAndItsComments() throws IOException {
    for (Path file : sources(Checkout.CASES.resolve("algorithms"))) {
      // The grammar has no objects and no claims of progress.
      String objects = "(?ms)^object .*?^endobject|^(linearizable|progress) [^\n]*";
      check(file, Files.readString(file).replaceAll(objects, ""));
    }
  }

  @Test
  void recordsCollectionsAndLoopsHaveTheirLayout() {
    assertEquals(
        """
        type Value
        type Pair = record { one: Value, ghost all: set[(int, tid)] }
        type Node = record {
          key: int,
          // the rest
          next: array[Node]
        }
        type Twig = record { left: Twig,
                             right: Twig }
        global
          (int, bool) both := (1, true)
          map[tid, seq[int]] logs := []
        procedure p(): int
          Node n
        begin
          for i := -1 downto size({1, 2}) do
            invariant i in {1} + s;
            if ~cas(n.key, 0, 1) then
              (i, s) := (0, [1, 2] + []);
              // nothing more
            elsif n.key in s /\\
                i > 0 then
              break;
              :done
            elsif i < 0 then
              atomic {
                if a then skip;
                elsif b then skip;
                endif
              }
            else
              n := new Node(key: 1,
                next: n.next);
            endif
          endfor
          return -1;
        end
        invariant a: forall (n: Node, x: int): (count j: j in s) > x
        """,
        formatted(
            MYR,
            """
            type Value
            type Pair=record{one :Value,ghost all:set [ ( int,tid ) ]}
            type Node=record{
            key:int,
            // the rest
            next:array [Node]
               }
            type Twig=record{left:Twig,
            right:Twig}
            global(int,bool)both:=(1,true) map [tid,seq[int]]logs:=[]
            procedure p():int Node n begin
            for i:=- 1 downto size({ 1,2 })do invariant i in{1}+s;
            if~cas(n.key,0,1)then(i,s):=( 0,[ 1,2 ]+[] );
               // nothing more
            elsif n.key in s/\\
            i>0 then break; :done elsif i<0 then atomic{
            if a then skip;
            elsif b then skip;
            endif
            }else n:=new Node (key :1,
            next:n.next);endif endfor return-1;end
            invariant a:forall(n:Node,x:int):(count j:j in s)>x
            """));
  }

  @Test
  void aDiagramIsIndentedUnderItsHeadings() {
    assertEquals(
        """
        property p(k: tid): [] (@a(k) -> <> ~@a(k))
        diagram d(k: tid):
          Nodes: a { true },
                 b
          Boxes: { c[t]: a, b }
          Initial: a
          Edges:
            a --> b;
            [b -{4(k), wait(t), t}-> a] Bad;
          Acceptance: << Bad: {}; Good: {(a, b, any)}; [(n, less_op)] >>
        """,
        formatted(
            MYR,
            """
            property p(k:tid):[](@a(k)-><>~@a(k))
            diagram d(k:tid):
            Nodes:a{true},
            b
            Boxes:{c [t]:a,b}
            Initial:a
            Edges:
            a-->b;
            [ b-{ 4 (k),wait(t),t } ->a ]Bad;
            Acceptance:<<Bad:{ };Good:{ (a,b,any) };[(n,less_op)]>>
            """));
  }

  @Test
  void commentsMoveWithTheirCode() {
    assertEquals(
        """
        // top

        global
          int x := 0    // one
          int longer    // two
                        // goes on
          // the last global
        procedure main()
        begin
          // first
          skip; // déjà vu
          // last
        end
        // the end
        """,
        formatted(
            MYR,
            """


            // top \t



            global
                  int x:=0      // one
                  int longer    // two
                                // goes on
                  // the last global
            procedure main() begin
            // first
                 skip;// déjà vu
                 // last
            end
            // the end"""));
  }

  @ParameterizedTest
  @ValueSource(strings = {"\r\n", "\r"})
  void lineEndsStayAndNewOnesAreLikeThem(String end) {
    String text = "global int x \n\n\n\n\tint y // why\nassume x>y";

    assertEquals(
        "global\n  int x\n\n  int y // why\nassume x > y\n".replace("\n", end),
        formatted(MYR, text.replace("\n", end)));
  }

  @Test
  void whatAFormFeedTookOutOfACommentStaysOutOfIt() {
    assertEquals("global // none\n  int x\n", formatted(MYR, "global // none\fint x"));
    assertEquals("assume // none\n  x > 0\n", formatted(MYR, "assume // none\fx > 0"));
  }

  @Test
  void aParenthesisThatStartsAnItemOfLeapStaysApartFromTheNameBefore() {
    assertEquals(
        "invariant:\n  x = y (z > 0) in(a, s)\n",
        formatted(Path.of("a.inv"), "invariant :\nx=y   (z>0) in (a,s)"));
  }

  @Test
  void aTextThatWouldBeReadDifferentlyIsLeftAlone() {
    // The form feed leaves `(i)` on the line of its name. A line break would make it an item.
    assertEquals(Optional.empty(), FORMATTER.format(MYR, "invariant a:\n  b // c\f(i)\n"));
  }

  @Test
  void aSyntaxErrorLeavesTheTextAlone() {
    assertEquals(Optional.empty(), FORMATTER.format(MYR, "global   int x :=\nprocedure"));
  }

  @Test
  void aTextPastTheLimitIsLeftAlone() {
    assertEquals(Optional.empty(), FORMATTER.format(MYR, "global" + " ".repeat(3 << 20)));
  }

  @Test
  void anEditCoversOnlyWhatIsWrong() {
    assertEquals(
        Optional.of(
            List.of(new Edit(MYR, new Region(10, 11), ""), new Edit(MYR, new Region(19, 19), " "))),
        FORMATTER.format(MYR, "global\r\n   int x :=1\r\n"));
  }

  @Test
  void theDeepestFormulaThatParsesIsFormatted() {
    String nested = "(".repeat(280) + "true" + ")".repeat(280);

    assertEquals("assume " + nested + "\n", formatted(MYR, "assume" + nested));
  }

  private static void checkAllIn(Path folder) throws IOException {
    for (Path file : sources(folder)) {
      check(file, Files.readString(file));
    }
  }

  private static List<Path> sources(Path folder) throws IOException {
    try (Stream<Path> all = Files.walk(folder)) {
      List<Path> files =
          all.filter(file -> Dialect.ofFile(file.toString()).isPresent()).sorted().toList();
      assertFalse(files.isEmpty());
      return files;
    }
  }

  private static void check(Path file, String before) {
    String after = formatted(file, before);
    assertTrue(EcoreUtil.equals(parse(file, before), parse(file, after)), file.toString());
    assertEquals(comments(before), comments(after), file.toString());
  }

  /** Also checks that a second pass finds nothing to do. */
  private static String formatted(Path file, String text) {
    List<Edit> edits =
        FORMATTER.format(file, text).orElseThrow(() -> new AssertionError("refused " + file));
    for (Edit edit : edits) {
      Region region = edit.region();
      assertFalse(
          text.startsWith("\r\n", region.start() - 1) || text.startsWith("\r\n", region.end() - 1),
          "an edit splits a line end");
    }
    String result = Edit.apply(edits, file, text);
    assertEquals(Optional.of(List.of()), FORMATTER.format(file, result), file::toString);
    return result;
  }

  private static Document parse(Path file, String text) {
    Dialect dialect = Dialect.ofFile(file.toString()).orElseThrow();
    return PARSER.parse(new Source(file.toString(), text, dialect), new Diagnostics());
  }

  private static List<String> comments(String text) {
    Stream<MatchResult> found = Pattern.compile("//.*").matcher(text).results();
    return found.map(comment -> comment.group().stripTrailing()).toList();
  }
}
