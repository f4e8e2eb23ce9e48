package myriad.lang;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;
import myriad.engine.system.Clause;
import myriad.lang.builtin.Constants;
import myriad.lang.builtin.Fields;
import myriad.lang.builtin.Form;
import myriad.lang.builtin.OperatorTable;
import myriad.lang.print.TermPrinter;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TermPrinterTest {
  /** The parameters give a variable of the sorts that the program lacks, and awkward names. */
  private static final String HEAD =
      Project.PROGRAM + "invariant claim(i: tid, s: slot, data: int, max: bool):\n";

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(
      strings = {
        "(@two(i) /\\ ~flag(i)) -> node(i)->next->data < e",
        "x - (y - z) * -2 > 0",
        "~(x = y) \\/ (p -> q)",
        "(x < y) = p",
        "p -> (data > 0)",
        "main::both(i) = other::both(t)",
        "a->next[x + 1] = nodes(i)[0]",
        "a->lockid = k.lockid",
        "ba[0].bregion = {a} + addr2set(heap, b)",
        "a in addr2set(m, b, 1)",
        "rd(m, a) = c.lockat(1, t).lockat(0, #)",
        "c = mkcell(e, [a, null], [t, #])",
        "spmin(ps) = (x, i)",
        "@one(i) \\/ @4(i)",
        "forall j > i: exists l != j: v(l) = v(j)",
        "p -> (forall j: flag(j) -> v(j) > 0)"
      })
  void aFormulaIsPrintedAsPeopleWriteIt(String text) {
    Run run = load(HEAD + text);
    assertEquals(text, TermPrinter.forClaims(run).print(formulas(run).get(0)));
  }

  @Test
  void aPendingCallIsPrintedAsSuch() {
    Run run =
        load(
            """
            procedure main() begin call work(); call work(); end
            procedure work() begin skip; end
            invariant claim(i: tid): ~calling(@2(i))
            """);
    assertEquals("~calling(@2(i))", TermPrinter.forClaims(run).print(formulas(run).get(0)));
  }

  @Test
  void enumerationsAndThreadsThatComeAndGoArePrintedAsWritten() {
    String text = "mode(i) = busy -> (forall j != i: mode(j) != busy)";
    Run run =
        load(
            "type Mode = {idle, busy}\nprocedure main() Mode mode := idle begin exit; end\ninvariant claim(i: tid):\n"
                + text);
    assertEquals(text, TermPrinter.forClaims(run).print(formulas(run).get(0)));
  }

  @Test
  void aStretchOfStatementsIsPrintedWithTheLabelsThatFit() {
    Run run = load(HEAD + "p");
    assertEquals(
        "@one(me) \\/ @two(me) \\/ @4(me)",
        TermPrinter.forClaims(run).print(new Term.At(Terms.ME, 1, 4)));
  }

  @Test
  void aClaimAboutOneThreadNamesNone() {
    Run run = load(Project.PROGRAM + "invariant claim: @two -> main::v > 0");
    assertEquals("@two -> main::v > 0", TermPrinter.forOneThread(run).print(formulas(run).get(0)));
  }

  @Test
  void aStatementNamesItsOwnLocalsPlainly() {
    Run run = load(HEAD + "node(me)->next != null");
    assertEquals("node->next != null", TermPrinter.forStatements(run).print(formulas(run).get(0)));
  }

  @Test
  void randomFormulasReadBackAsThemselves() {
    Run run = load(HEAD + "s = s\n data = v(i)\n max\n flag(i)\n @one(i)\n @two(t)\n t = #");
    Inventor inventor = new Inventor(run);
    // Under a negation, a conjunction stays one clause.
    List<Term> invented =
        Stream.generate(() -> Terms.not(inventor.term(Sort.BOOL, 4))).limit(600).toList();
    TermPrinter printer = TermPrinter.forClaims(run);
    List<Term> read =
        formulas(load(HEAD + invented.stream().map(printer::print).collect(joining("\n"))));
    assertEquals(invented.size(), read.size());
    for (int i = 0; i < read.size(); i++) {
      assertEquals(invented.get(i), read.get(i), printer.print(invented.get(i)));
    }
  }

  private Run load(String text) {
    return new Project(folder).myr(text);
  }

  private static List<Term> formulas(Run run) {
    return Project.task(run).invariants().get(0).clauses().stream().map(Clause::formula).toList();
  }

  /** Builds terms from every built-in name of the language. */
  private static final class Inventor {
    private final Random random = new Random(7);
    private final List<Term> leaves = new ArrayList<>(List.of(Terms.ZERO, Terms.number(3)));
    private final List<Form> forms = new ArrayList<>();

    Inventor(Run run) {
      Project.task(run).system().globals().forEach(global -> leaves.add(Terms.own(global)));
      formulas(run).forEach(formula -> Terms.visit(formula, leaves::add));
      Constants.names().stream()
          .sorted()
          .forEach(name -> leaves.add(Constants.named(name).orElseThrow()));
      OperatorTable.names().stream()
          .sorted()
          .forEach(name -> forms.addAll(OperatorTable.named(name)));
      Fields.names().stream().sorted().forEach(name -> forms.addAll(Fields.named(name)));
      // The term of lock(k, t) has lost the k, so it cannot be written again.
      forms.removeIf(form -> form.result() == Sort.LOCK);
      for (Op op : List.of(Op.AND, Op.OR)) {
        add(op, Sort.BOOL, Sort.BOOL, Sort.BOOL);
      }
      add(Op.NOT, Sort.BOOL, Sort.BOOL);
      add(Op.NEGATE, Sort.INT, Sort.INT);
      add(Op.SINGLETON, Sort.ADDR_SET, Sort.ADDR);
      add(Op.RECORD, Sort.PAIR, Sort.INT, Sort.TID);
      add(Op.SELECT, Sort.ADDR, Sort.ADDR_ARRAY, Sort.INT);
      add(Op.SELECT, Sort.TID, Sort.TID_ARRAY, Sort.INT);
    }

    private void add(Op op, Sort result, Sort... operands) {
      forms.add(new Form(result, List.of(operands), terms -> Terms.apply(op, terms)));
    }

    Term term(Sort sort, int depth) {
      List<Supplier<Term>> choices = new ArrayList<>();
      leaves.stream().filter(leaf -> leaf.sort() == sort).forEach(leaf -> choices.add(() -> leaf));
      for (Form form : depth > 0 ? forms : List.<Form>of()) {
        if (form.result() == sort) {
          choices.add(
              () ->
                  form.meaning()
                      .apply(form.operands().stream().map(it -> term(it, depth - 1)).toList()));
        }
      }
      return choices.get(random.nextInt(choices.size())).get();
    }
  }
}
