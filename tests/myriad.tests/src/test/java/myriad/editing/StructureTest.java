package myriad.editing;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import myriad.lang.ide.edit.Highlight;
import myriad.lang.ide.edit.Highlight.Style;
import myriad.lang.ide.edit.Lexical;
import myriad.lang.ide.edit.NumberedStatement;
import myriad.lang.ide.edit.OutlineEntry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StructureTest extends EditingCase {
  @ParameterizedTest
  @CsvSource({
    "count, GLOBAL", "node, LOCAL", "inside, GHOST_VARIABLE", "visit, PROCEDURE", "start, LABEL",
        "safe, CLAIM",
    "addr, SORT", "tunion, OPERATOR", "me, CONSTANT", "data, FIELD", "begin, KEYWORD", "0, NUMBER"
  })
  void everyMentionHasTheStyleOfItsName(String word, Style style) {
    editor.after(
        "invariant safe(i: tid): @start(i) -> node(i) = head\ngraph => safe\nprocedure broken( if");
    assertEquals(Set.of(style), editor.stylesOf(word));
  }

  @Test
  void aKeywordOfAnotherSectionIsAName() {
    editor.open("invariant a: end > 0");
    assertEquals(Style.PLAIN, lexical().highlights().get(3).style());
  }

  @Test
  void ghostCodeAndGhostDeclarationsAreSetApart() {
    editor.open(
        "global ghost int g := f(x) int x procedure main() begin skip $ g := 1; $ skip; end");
    assertEquals(
        "ghost int g := f ( x ) $ g := 1 ; $",
        lexical().highlights().stream()
            .filter(Highlight::ghost)
            .map(highlight -> editor.text(highlight.region()))
            .collect(Collectors.joining(" ")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          invariant a: f‸(g(x), y) | (g(x), y)
          invariant a: f(x // )\\n)‸ | (x // )\\n)
          procedure p() begin :a[‸ :b[ u[0] := 1; :a] :b] end | [ :b[ u[0] := 1; :a]
          procedure p() begin :a[ u[‸0] := 1; end | [0]
          diagram d: Acceptance: ‸<< [x < y] >> | << [x < y] >>
          procedure p() begin skip ‸$ g := 1; $ end | $ g := 1; $
          invariant a: f(‸x | ''
          """)
  void bracketsArePaired(String text, String enclosed) {
    editor.open(text.replace("\\n", "\n"));
    assertEquals(
        enclosed.replace("\\n", "\n"),
        lexical()
            .bracketsAt(editor.caret)
            .map(pair -> editor.text.substring(pair.open().start(), pair.close().end()))
            .orElse(""));
  }

  @Test
  void theOutlineSurvivesASyntaxError() {
    editor.inMain("if count <");
    editor.open(editor.text + "invariant a(i: tid): #one: open\ngraph a => a\ndiagram d: Nodes: n");
    assertEquals(
        "count open head inside main[node key start done] visit[place key] a[one] a d[n]",
        names(editor.service.outline(editor.file)));
  }

  @Test
  void aHalfTypedLocationLeavesTheNextSectionAlone() {
    assertEquals(
        "a b",
        names(editor.open("invariant a: @\ninvariant b: true").service.outline(editor.file)));
  }

  @Test
  void sectionsBodiesAndCommentsFold() {
    editor.open(
        "// a\n// b\nglobal\n int x\nprocedure main()\nbegin\n while true do\n skip;\n endwhile\nend");
    assertEquals(
        List.of("// a", "global", "procedure main()", "while true do"),
        editor.service.folds(editor.file).stream()
            .map(fold -> editor.text(fold).lines().findFirst().orElseThrow())
            .toList());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "skip;",
        "count :=",
        "count := (1 +",
        "node->",
        "call visit(",
        "await",
        "count := 1 2 3;"
      })
  void statementsKeepTheirNumbersAfterAnUnfinishedOne(String line) {
    NumberedStatement last = editor.inMain(line).service.statements(editor.file).get(4);
    assertEquals("5 key := place->data", last.number() + " " + editor.text(last.region()));
  }

  private Lexical lexical() {
    return Lexical.of(editor.file, editor.text);
  }

  private static String names(List<OutlineEntry> entries) {
    return entries.stream()
        .map(
            entry ->
                entry.name()
                    + (entry.children().isEmpty() ? "" : "[" + names(entry.children()) + "]"))
        .collect(Collectors.joining(" "));
  }
}
