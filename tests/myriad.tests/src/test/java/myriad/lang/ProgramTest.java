package myriad.lang;

import static myriad.lang.Project.task;
import static myriad.logic.Terms.ME;
import static myriad.logic.Terms.NO_THREAD;
import static myriad.logic.Terms.NULL;
import static myriad.logic.Terms.ZERO;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import myriad.engine.program.Command;
import myriad.engine.program.Compiler;
import myriad.engine.program.Program;
import myriad.engine.program.Statement;
import myriad.engine.system.Span;
import myriad.engine.system.TransitionSystem;
import myriad.logic.LeapFields;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class ProgramTest {
  private static final String GLOBALS =
      "global int x int y bool p addr a elem e cell c lockarr ks ghost int g\n";

  private Project project;

  @BeforeEach
  void open(@TempDir Path folder) {
    project = new Project(folder);
  }

  private static Term global(String name, Sort sort) {
    return Terms.own(Variable.global(name, sort));
  }

  static Stream<Arguments> commands() {
    Term x = global("x", Sort.INT);
    Term y = global("y", Sort.INT);
    Term p = global("p", Sort.BOOL);
    Term a = global("a", Sort.ADDR);
    Term e = global("e", Sort.ELEM);
    Term c = global("c", Sort.CELL);
    Term cell = Terms.cellAt(a);
    Term entry =
        new Term.Get(LeapFields.OWNER, Terms.apply(Op.SELECT, global("ks", Sort.LOCK_ARRAY), x));
    List<Command> swap = List.of(new Command.Assign(x, y), new Command.Assign(y, x));
    Command branch = new Command.Branch(p, swap.subList(0, 1), swap.subList(1, 2));
    return Stream.of(
        arguments("critical;", new Command.Simultaneous(List.of())),
        arguments("await p;", new Command.Await(p)),
        arguments("p := x = y;", new Command.Assign(p, Terms.equal(x, y))),
        arguments("a->next := a;", new Command.Assign(Terms.successor(cell, ZERO), a)),
        arguments("(a)->next[x] := a;", new Command.Assign(Terms.successor(cell, x), a)),
        arguments("a->lock;", new Command.Lock(Terms.lockOwner(cell, ZERO), ME)),
        arguments("a->lock[x];", new Command.Lock(Terms.lockOwner(cell, x), ME)),
        arguments("a->unlock[x];", new Command.Unlock(Terms.lockOwner(cell, x))),
        arguments("c := c.lock;", new Command.Lock(Terms.lockOwner(c, ZERO), ME)),
        arguments("c := (c.unlock);", new Command.Unlock(Terms.lockOwner(c, ZERO))),
        arguments("ks[x] := lock(ks[x], me);", new Command.Lock(entry, ME)),
        arguments("ks[x] := unlock(ks[x]);", new Command.Unlock(entry)),
        arguments("e := havocListElem();", new Command.Havoc(e)),
        arguments("e := havocSLElem();", new Command.Havoc(e)),
        arguments("x := havocLevel();", new Command.Havoc(x)),
        arguments("a := malloc(e, a, me);", new Command.Allocate(a, e, a, ME, ZERO)),
        arguments("a := mallocSL(e, x);", new Command.Allocate(a, e, NULL, NO_THREAD, x)),
        arguments("a := mallocSLK(e, x);", new Command.Allocate(a, e, NULL, NO_THREAD, ZERO)),
        arguments("{ x := y; y := x; }", new Command.Simultaneous(swap)),
        arguments("atomic { x := y; y := x; }", new Command.Sequence(swap)),
        arguments(
            "{ if p then x := y; else y := x; endif }", new Command.Simultaneous(List.of(branch))),
        arguments(
            "x := y $ g := x; $",
            new Command.Simultaneous(
                List.of(swap.get(0), new Command.Assign(global("g", Sort.INT), x)))));
  }

  @ParameterizedTest
  @MethodSource("commands")
  void aStatementHasTheStepsOfItsCommand(String statement, Command command) {
    TransitionSystem system =
        task(project.myr(GLOBALS + "procedure main() begin " + statement + " end")).system();
    Span span = system.statements().get(0);
    Statement only = new Statement.Simple(new Statement.Head(1, span, List.of()), command);
    Program.Procedure main =
        new Program.Procedure("main", span, List.of(), List.of(), List.of(only));
    Program program = new Program(span, Program.Semantics.MYR, List.of(), List.of(), List.of(main));
    assertEquals(Compiler.compile(program).steps(), system.steps());
  }

  @Test
  void statementsAreNumberedInTheOrderOfTheText() {
    Run run =
        project.myr(
            GLOBALS
                + """
                procedure main() begin
                  :all[ while p do :body[
                    choice x := call f(1); _or_
                      if x > // why
                         0 then { x := 1; } $ g := 1; $ endif
                      :critical critical $ g := 2; $
                    endchoice
                  :after[ endwhile :body]
                  skip; :all] :after] :done
                end
                procedure f(n: int): int begin return(n); end
                invariant where(i: tid):
                  @all(i) /\\ @body(i) /\\ @critical(i) /\\ @after(i) /\\ @done(i) /\\ @8(i)
                """);
    assertEquals(
        List.of(
            "while p",
            "choice",
            "x := call f(1)",
            "if x > 0",
            "{ x := 1; }",
            "critical",
            "skip",
            "return(n)"),
        task(run).system().statements().stream().map(Span::text).toList());
    assertEquals("@1-7(i); @2-6(i); @6-6(i); @7-7(i); @9-9(i); @8-8(i)", Project.clauses(run));
  }

  @Test
  void declarationsAndAssumptionsMakeTheInitialCondition() {
    Run run =
        project.myr(
            """
            global int n > 0  bool b := n = 1  intSet s  int m iin s  pairSet ps  pair spin(q, ps)
            assume n < 9 /\\ (b /\\ m != n)
            procedure main() int n := m begin end
            """);
    assertEquals(
        List.of(
            "EQUAL(b EQUAL(n 1))",
            "EVERY(EQUAL(main::n(me) m))",
            "LESS(0 n)",
            "MEMBER(m s)",
            "MEMBER(q ps)",
            "LESS(n 9)",
            "b",
            "NOT_EQUAL(m n)",
            "EVERY(@1-1(me))"),
        task(run).system().initial().stream().map(c -> Notation.of(c.formula())).toList());
  }

  @Test
  void anInvariantCanSayWhichCallAThreadIsInside() {
    String program =
        """
        procedure main() begin :first call outer(); :second call shared(); :idle skip; end
        procedure outer() begin call shared(); end
        procedure shared() begin skip; end
        """;
    Run run =
        project.myr(program + "invariant n(i: tid): calling(@first(i)) /\\ calling(@second(i))");
    assertEquals(
        "OR(@4-4(i) AND(@5-5(i) EQUAL(shared::return(i) 4))); AND(@5-5(i) EQUAL(shared::return(i) 2))",
        Project.clauses(run));
    Term formula = task(run).invariants().get(0).clauses().get(0).formula();
    assertEquals(
        task(run).system().locals(),
        Terms.variables(formula).stream().filter(v -> v.kind() == Variable.Kind.LOCAL).toList());
    assertEquals(new Run.Label("second", 2, 2), run.labels().get(1));
    Project.assertOnly(
        "error «@idle(me)» there is no call here",
        project.myr(program + "invariant n: calling(@idle(me))"));
  }

  @Test
  void anArrayMayStartWithOneEntryEverywhere() {
    String main = " procedure main() begin end";
    Run run =
        project.myr("global addrarr u := null tlock k := # lockarr ks := # addrarr w := u" + main);
    assertEquals(
        List.of(
            "EQUAL(u FILLED(NULL))",
            "EQUAL(k RECORD(NO_THREAD))",
            "EQUAL(ks FILLED(RECORD(NO_THREAD)))",
            "EQUAL(w u)",
            "EVERY(@1-1(me))"),
        task(run).system().initial().stream().map(c -> Notation.of(c.formula())).toList());
    Project.assertOnly(
        "error «#» expected an array[addr], but this is a tid",
        project.myr("global addrarr u := #" + main));
  }

  @Test
  void onlyAMyrProcedureReturnsAtItsEnd() {
    String program =
        "global procedure f() begin skip; end procedure main() begin call f(); return(); end";
    project.write("main.prg", program);
    assertEquals(2, task(project.leap()).system().steps().get(0).target());
    assertEquals(3, task(project.myr(program)).system().steps().get(0).target());
  }

  @Test
  void aLeapProgramSharesItsUndeclaredThreadWithInvariants() {
    project.write("main.prg", "global procedure main() begin await me = boss; return(); end");
    project.write("invs/a.inv", "vars: tid boss invariant [a]: @1(boss).");
    Run run = project.leap();
    assertEquals(
        List.of(
            "warning «boss» 'boss' is not declared, so it stands for a global of sort tid",
            "warning «boss» 'boss' is the program's global, so this declaration has no effect"),
        Project.messages(run));
    assertEquals(
        new Term.At(global("boss", Sort.TID), 1, 1),
        task(run).invariants().get(0).clauses().get(0).formula());
  }

  @Test
  void leapProgramsMayUseTheWordsThatOnlyMyrReserves() {
    project.write(
        "main.prg",
        "global int graph int atomic int U procedure main() begin graph := atomic + U; return(); end");
    assertEquals(List.of(), Project.messages(project.leap()));
  }
}
