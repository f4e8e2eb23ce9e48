package myriad.editing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import myriad.lang.ide.edit.Completion;
import myriad.lang.ide.edit.Kind;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CompletionTest extends EditingCase {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          count := ‸ | count
          head := ‸ | node
          key := ‸ | key
          await ‸ | open
          await node != ‸ | node
          call visit(‸ | node
          call v‸ | visit(place)
          call v‸(node); | visit
          node->d‸ | data
          key := rd(heap, node).d‸ | data
          node := mal‸ | malloc(data, next, owner)
          skip $ ‸ | inside
          skip $ inside := tu‸ | tunion(r, s)
          if open t‸ | then
          whi‸ | while
          """)
  void theLikeliestComesFirstInAProcedure(String line, String first) {
    assertEquals(first, editor.inMain(line).proposed().get(0));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          invariant a(j: tid): @‸ | start(j) done(j)
          invariant a(j: tid): no‸ | node(j)
          invariant a(j: tid): ke‸ | main::key(j) visit::key(j)
          invariant a(j: tid): visit::‸ | place(j) key(j)
          invariant a(j: tid): head->lockid = j /\\ head->n‸ | next nextat
          invariant a(j: tidS‸ | tidSet
          invariant a(‸ | ''
          invariant a: open // co‸ | ''
          axiom a(could: int): coul‸ | could
          invariant safe: #one: open #two: open graph s‸ | safe specification
          invariant safe: #one: open #two: open graph safe::‸ | one two
          invariant safe: open graph => safe { pr‸: ¦ ¦ ¦ } | pruning
          property live: open diagram d proves ‸ | live
          diagram d: Nodes: one, two Initial: one Edges: one --> ‸ | one two
          diagram d: Nodes: one Acceptance: << [(count, l‸ | less_op
          diagram d(k: tid): Nodes: one Edges: one -{‸ | k
          """)
  void aClaimIsOfferedWhatItCanName(String claim, String expected) {
    assertEquals(
        expected,
        editor.after(claim.replace('¦', '|')).completions().stream()
            .filter(
                each ->
                    each.kind() != Kind.TEMPLATE
                        && !each.label().equals("property")
                        && !each.label().equals("procedure"))
            .map(Completion::text)
            .collect(Collectors.joining(" ")));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          await forall j != me: nod‸ | node node(j)
          await foreach j: exists k: nod‸ | node node(k) node(j)
          broadcast j { nod‸ := null; } | node node(j)
          rendezvous p != me { node := nod‸; } | node node(p)
          await forall j: nod‸(j) = null | node
          await forall j: cou‸ | count
          await nod‸ | node
          """)
  void aProgramIsOfferedTheLocalsOfTheThreadsThatItNames(String line, String expected) {
    assertEquals(expected, String.join(" ", editor.inMain(line).proposed()));
  }

  @Test
  void theLocalsOfOtherProceduresAreNotOffered() {
    assertEquals(List.of(), editor.inMain("head := pla‸").proposed());
  }

  @Test
  void onlyKeywordsThatCanComeNextAreOffered() {
    assertEquals(
        List.of("exit", "else", "elsif", "endif", "elsif condition then\n  skip;"),
        editor.inMain("if open then skip; e‸").proposed());
  }

  @Test
  void anErrorElsewhereTakesNothingAway() {
    editor.open(
        "global int count\nprocedure p( begin if := end\nprocedure main() begin count := cou‸");
    assertEquals(List.of("count"), editor.proposed());
  }

  @Test
  void aTemplateHasPlaceholders() {
    Completion loop = editor.inMain("whi‸").completions().get(1);
    assertEquals(
        List.of("condition", "skip;"),
        loop.placeholders().stream()
            .map(part -> loop.text().substring(part.start(), part.end()))
            .toList());
  }

  @Test
  void anOperatorShowsItsSignature() {
    assertEquals(
        "(h: mem, a: addr): cell", editor.inMain("await rd‸").completions().get(0).detail());
  }

  @Test
  void everyBuiltInNameHasAMeaning() {
    List<Completion> all = new ArrayList<>(editor.inMain("count := ‸").completions());
    all.addAll(editor.inMain("node->‸").completions());
    all.addAll(editor.inMain("‸").completions());
    all.addAll(editor.after("global ‸").completions());
    all.addAll(editor.after("global bucket b invariant a: b.‸").completions());
    all.removeIf(
        each -> !Set.of(Kind.OPERATOR, Kind.CONSTANT, Kind.FIELD, Kind.SORT).contains(each.kind()));
    assertTrue(all.size() > 120);
    assertEquals(
        List.of(),
        all.stream()
            .filter(each -> each.documentation().isEmpty())
            .map(Completion::label)
            .toList());
  }

  @Test
  void anIncludeIsOfferedFiles() {
    editor.write("claims/a.inv", "");
    editor.write("claims/notes.txt", "");
    assertEquals(List.of("a.inv"), editor.open("include \"claims/‸").proposed());
  }

  @Test
  void aLeapInvariantIsOfferedTheNamesOfItsProgram() {
    editor.write("main.myr", Editor.PROGRAM + "include \"a.inv\"");
    assertEquals(
        List.of("main::node(i)"),
        editor.open("a.inv", "vars: tid i invariant [a]: no‸").proposed());
  }
}
