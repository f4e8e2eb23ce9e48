package myriad.lang;

import static myriad.lang.Project.assertOnly;
import static myriad.lang.Project.task;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Invariant;
import myriad.logic.Sort;
import myriad.logic.Terms;
import myriad.logic.Variable;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Axioms, formulas and verification conditions. */
class WithoutProgramTest {
  private Project project;

  @BeforeEach
  void open(@TempDir Path folder) {
    project = new Project(folder);
  }

  private Run formula(String name, String text) {
    return Project.FRONTEND.loadFormula(project.write(name, text));
  }

  private static List<String> initial(TransitionSystem system) {
    return system.initial().stream().map(clause -> Notation.of(clause.formula())).toList();
  }

  @Test
  void anAxiomReadsNothingOfTheState() {
    Invariant axiom =
        task(project.myr(Project.PROGRAM + "axiom same(a: addr): a->next = rd(heap, a).next"))
            .invariants()
            .get(0);
    assertEquals(Invariant.Role.AXIOM, axiom.role());
    assertEquals(
        Set.of(Variable.logical("a", Sort.ADDR), Variable.logical("heap", Sort.MEM)),
        Terms.variables(axiom.clauses().get(0).formula()));
    assertOnly("error «x» 'x' is not declared", project.myr(Project.PROGRAM + "axiom n: x = 0"));
    assertOnly(
        "error «@1(me)» an axiom belongs to no program, so it has no locations",
        project.myr(Project.PROGRAM + "axiom n: @1(me)"));
    assertOnly(
        "error «n» 'n' is also the name of an invariant",
        project.myr(Project.PROGRAM + "axiom n: true invariant n: true"));
  }

  @Test
  void onlyCitedAxiomFilesJoinARun() {
    project.write("axioms/a.axm", "vars: mem heap addr b axiom [used]: #one: rd(heap, b) = error");
    project.write("axioms/b.axm", "vars: axiom [spare]: 1 + null");
    project.write("main.axioms", "claim [1: used (forall), used::{one} (forall); 2: ] claim");
    project.leapClaim("true");
    assertEquals(
        List.of("claim GOAL", "used AXIOM"),
        task(project.leap()).invariants().stream().map(i -> i.name() + " " + i.role()).toList());
    project.write("main.axioms", "claim [1: usde]");
    assertOnly("error «usde» there is no axiom 'usde'; did you mean 'used'?", project.leap());
  }

  @Test
  void theVariablesOfAFormulaAreGlobals() {
    Run run = formula("f.form", "vars: tid t mem heap formula: t = rd(heap, null).lockid /\\ true");
    TransitionSystem system = task(run).system();
    assertEquals(List.of(Variable.HEAP, Variable.global("t", Sort.TID)), system.globals());
    assertEquals(List.of("EQUAL(t SELECT(LOCKS(READ(heap NULL)) 0))", "TRUE"), initial(system));
    assertEquals(List.of("@1-1(me)"), system.wellFormed().stream().map(Notation::of).toList());
  }

  @Test
  void theGoalOfAConditionIsNegatedAsAWhole() {
    String text =
        """
        vars: int n tid i
        Support: n > 0 (@3(i). -> n > 1)
        TidConstraint: i != j;
        Rho: n < 9  Goal: n > 1 /\\ n > 2  Tid: j  Line: 3
        """;
    TransitionSystem system = task(formula("c.vc", text)).system();
    assertEquals(
        List.of(
            "LESS(0 n)",
            "IMPLIES(@3-3(i) LESS(1 n))",
            "NOT_EQUAL(i j)",
            "LESS(n 9)",
            "NOT(AND(LESS(1 n) LESS(2 n)))"),
        initial(system));
    assertEquals(
        List.of("@1-4(me)", "NOT_EQUAL(i NO_THREAD)", "NOT_EQUAL(j NO_THREAD)"),
        system.wellFormed().stream().map(Notation::of).toList());
  }

  @Test
  void formulasAndRunsAreNotTakenForEachOther() {
    assertOnly("error «» expected a file that ends in .form or .vc", formula("f.myr", ""));
    assertOnly(
        "error «» this file is a formula of its own, for 'myriad sat'",
        project.load(project.write("f.form", "vars: formula: true")).get(0));
    assertOnly(
        "error «@a(me).» without a program, a location is a number with a thread",
        formula("f.form", "vars: formula: @a(me)."));
    assertOnly(
        "error «@0(t).» locations run from 1 to 100000",
        formula("f.form", "vars: tid t formula: @0(t)."));
  }
}
