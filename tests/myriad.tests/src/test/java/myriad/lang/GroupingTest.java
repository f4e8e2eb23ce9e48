package myriad.lang;

import static myriad.lang.Project.assertOnly;
import static myriad.lang.Project.clauses;
import static myriad.lang.Project.messages;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A formula that is grouped wrongly is a different claim. In the tables, ¶ ends a line. */
class GroupingTest {
  private Project project;

  @BeforeEach
  void open(@TempDir Path folder) {
    project = new Project(folder);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          .p. -> .q. /\\ .r. -> .p.    | IMPLIES(p q); IMPLIES(r p)
          .p. /\\ .q. -> .r.           | p; IMPLIES(q r)
          .p. \\/ .q. -> .r.           | OR(p IMPLIES(q r))
          .p. /\\ .q. \\/ .r.          | p; OR(q r)
          .p. -> .q. -> .r.            | IMPLIES(p IMPLIES(q r))
          (.p. /\\ (.q. /\\ .r.))      | p; q; r
          ~ x = y -> .p.               | IMPLIES(NOT(EQUAL(x y)) p)
          .p. /\\ tin(i, ts) = .q.     | EQUAL(AND(p MEMBER(i ts)) q)
          tin(i, ts) = .p. /\\ .q.     | EQUAL(MEMBER(i ts) AND(p q))
          @one(i). = .p. -> .q.        | EQUAL(@1-1(i) IMPLIES(p q))
          ~ @1. = .p. \\/ .q.          | EQUAL(NOT(@1-1(me)) OR(p q))
          true = .p. /\\ .q.           | EQUAL(TRUE AND(p q))
          (x < y) = .p. /\\ .q.        | EQUAL(LESS(x y) AND(p q))
          x = y = y = z /\\ .p.        | EQUAL(EQUAL(x y) AND(EQUAL(y z) p))
          (x + 1) = y /\\ .p.          | EQUAL(ADD(x 1) y); p
          (x) = y /\\ .p.              | EQUAL(x y); p
          p = q /\\ .r.                | EQUAL(p q); r
          x - y - z = x -1             | EQUAL(SUBTRACT(SUBTRACT(x y) z) SUBTRACT(x 1))
          x + y * z / 2 = -x * --y     | EQUAL(ADD(x DIVIDE(MULTIPLY(y z) 2)) MULTIPLY(NEGATE(x) NEGATE(NEGATE(y))))
          a != null ¶ (@one(i). -> .p.) | NOT_EQUAL(a NULL); IMPLIES(@1-1(i) p)
          a != b ¶ (.p. -> .q.)        | NOT_EQUAL(a b); IMPLIES(p q)
          x = main::v ¶ (.p. -> .q.)   | EQUAL(x main::v(me)); IMPLIES(p q)
          x = main::v ¶ (i)            | EQUAL(x main::v(i))
          a = c.next ¶ (x) = y         | EQUAL(a SELECT(SUCCESSORS(c) 0)); EQUAL(x y)
          in ¶ (a, as)                 | MEMBER(a as)
          @two. ¶ (i) = j              | @2-3(me); EQUAL(i j)
          t = # ¶ x = y ¶ #n: # = t    | EQUAL(t NO_THREAD); EQUAL(x y); EQUAL(NO_THREAD t)
          ¶ #n: .p. ¶ \\/ .q. ¶ .r.      | OR(p q); r
          x = y ¶ .main::flag(i). ¶ .main::flag. | EQUAL(x y); main::flag(i); main::flag(me)
          @one(i). ¶ .p. ¶ {a} = as    | @1-1(i); p; EQUAL(SINGLETON(a) as)
          .p. ¶ ///\\ .q. ¶ /\\ .r.    | p; r
          main:: nodes[x] = node(3)    | EQUAL(SELECT(main::nodes(me) x) main::node(3))
          """)
  void leapFilesGroupAsLeapDoes(String items, String expected) {
    assertEquals(expected, clauses(project.leapClaim(items.replace('¶', '\n'))));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (p) = (q) /\\ (r)       | EQUAL(p AND(q r))
          x + (y) = z /\\ (p)     | EQUAL(ADD(x y) z); p
          a -> next = b /\\ ~ (p) | EQUAL(SELECT(SUCCESSORS(READ(heap a)) 0) b); NOT(p)
          """)
  void leapProgramsPutBooleansInParentheses(String assumption, String expected) {
    project.write(
        "main.prg",
        Project.PROGRAM.replaceFirst(
            "procedure", "assume " + assumption.replace("\\", "\\\\") + "\nprocedure"));
    List<String> initial =
        Project.task(project.leap()).system().initial().stream()
            .map(clause -> Notation.of(clause.formula()))
            .toList();
    assertEquals(expected + "; EVERY(@1-1(me))", String.join("; ", initial));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          (p /\\ q) -> r            | IMPLIES(AND(p q) r)
          p->q->r                   | IMPLIES(p IMPLIES(q r))
          p = q /\\ r               | EQUAL(p q); r
          @one(i) = ~flag(i)        | EQUAL(@1-1(i) NOT(main::flag(i)))
          node(i) -> next = a -> p  | IMPLIES(EQUAL(SELECT(SUCCESSORS(READ(heap main::node(i))) 0) a) p)
          @one(i) ¶ (p \\/ q)       | @1-1(i); OR(p q)
          x = y ¶ (z) = 1           | EQUAL(x y); EQUAL(z 1)
          @one(i) ¶ .p. ¶ @two(j).  | @1-1(i); p; @2-3(j)
          p -> ¶ q                  | IMPLIES(p q)
          v(c.lockid) = other::both(t) | EQUAL(main::v(SELECT(LOCKS(c) 0)) other::both(t))
          """)
  void myrFilesGroupAsTheyRead(String items, String expected) {
    Run run = project.myrClaim(items.replaceAll(" ¶ ", "\n"));
    assertEquals(expected, clauses(run));
    assertEquals(List.of(), messages(run));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          p /\\ q -> r          | q -> r  | ->  | /\\
          p -> q ¶ /\\ r -> p   | p -> q  | ->  | /\\
          p \\/ q -> r          | q -> r  | ->  | \\/
          p /\\ q \\/ r         | q \\/ r | \\/ | /\\
          ~(p \\/ q /\\ r)      | p \\/ q | \\/ | /\\
          in(a, as) = p /\\ q   | p /\\ q | /\\ | =
          p -> @one(i) = q      | p -> @one(i) | -> | =
          """)
  void myrFilesRefuseWhatTextbooksGroupDifferently(
      String formula, String part, String inner, String outer) {
    assertOnly(
        "error «%s» add parentheses to show how '%s' and '%s' are grouped"
            .formatted(part, inner, outer),
        project.myrClaim(formula.replace('¶', '\n')));
  }

  @Test
  void leapFilesAreWarnedOnlyWhereTheLayoutMisleads() {
    assertOnly(
        "warning «.q. -> .r.» LEAP reads this as if it were in parentheses: '->' binds tighter than '/\\'",
        project.leapClaim(".p. /\\ .q. -> .r."));
    assertEquals(List.of(), messages(project.leapClaim(".p.\n/\\ .q. -> .r. /\\ .r. -> .q.")));
  }

  @Test
  void aForgottenOperatorDoesNotPassInSilence() {
    String message =
        "«(p \\/ q)» this starts a new claim in the middle of a line; is an operator missing?";
    assertOnly("warning " + message, project.leapClaim("(x = y) (p \\/ q)"));
    assertOnly("error " + message, project.myrClaim("(x = y) (p \\/ q)"));
    assertOnly(
        "warning «r» this is a claim of its own, though it is indented like a part of the one before",
        project.myrClaim("p ->\n  q\n  r"));
  }

  @Test
  void aVariableMayBeNamedLikeAField() {
    String program = "global int next procedure main() begin :here skip; end ";
    assertEquals(
        "IMPLIES(@1-1(i) LESS(0 next))",
        clauses(
            project.myr(program + "invariant next(i: tid): @here(i) -> next > 0 graph => next")));
    project.write("main.prg", "global int next procedure main() begin :here return(); end");
    project.write("invs/a.inv", "vars: invariant [a]: @here. next > 0 -> next > 1");
    assertEquals("@1-1(me); IMPLIES(LESS(0 next) LESS(1 next))", clauses(project.leap()));
  }
}
