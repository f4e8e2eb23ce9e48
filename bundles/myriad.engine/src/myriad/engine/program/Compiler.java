package myriad.engine.program;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import myriad.engine.program.ControlFlow.Before;
import myriad.engine.program.ControlFlow.Node;
import myriad.engine.program.Program.Declaration;
import myriad.engine.program.Program.Procedure;
import myriad.engine.system.Action;
import myriad.engine.system.Clause;
import myriad.engine.system.Span;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/** Gives a program its meaning, as a transition system. */
public final class Compiler {
  /** The procedure in which every thread starts. */
  public static final String MAIN = "main";

  private final Program program;
  private final ControlFlow flow;
  private final Map<String, Procedure> procedures = new HashMap<>();

  private Compiler(Program program) {
    this.program = program;
    this.flow = new ControlFlow(program);
    for (Procedure procedure : program.procedures()) {
      procedures.put(procedure.name(), procedure);
    }
  }

  /**
   * Compiles a program.
   *
   * @throws TooManyPathsException if one statement branches too often
   */
  public static TransitionSystem compile(Program program) {
    return new Compiler(program).system();
  }

  private TransitionSystem system() {
    List<Span> statements = new ArrayList<>();
    List<Step> steps = new ArrayList<>();
    for (Node node : flow.nodes()) {
      statements.add(node.statement().head().span());
      steps.addAll(new StatementCompiler(flow, procedures, program.returns(), node).compile());
    }
    return new TransitionSystem(
        program.span(),
        globals(),
        locals(),
        initial(),
        initialChecks(),
        wellFormed(steps),
        statements,
        steps,
        flow.ranges());
  }

  private List<Variable> globals() {
    List<Variable> globals = new ArrayList<>(List.of(Variable.HEAP));
    for (Declaration global : program.globals()) {
      globals.add(global.variable());
    }
    return globals;
  }

  private List<Variable> locals() {
    List<Variable> locals = new ArrayList<>(List.of(Variable.LOCATION));
    for (Procedure procedure : program.procedures()) {
      locals.addAll(procedure.parameters());
      for (Declaration local : procedure.locals()) {
        locals.add(local.variable());
      }
      StatementCompiler.returnSite(flow, procedure).ifPresent(locals::add);
    }
    return locals;
  }

  private List<Clause> initial() {
    Procedure main = procedures.get(MAIN);
    List<Clause> initial = new ArrayList<>();
    for (Declaration declaration : initialised()) {
      Term value = declaration.initialiser().orElseThrow();
      Term equation = Terms.equal(Terms.own(declaration.variable()), value);
      // An equation alone would silently rule out the states where the value is undefined.
      initial.add(
          clause(
              declaration,
              Terms.mayBeUndefined(value)
                  ? Terms.apply(Op.IMPLIES, Terms.apply(Op.DEFINED, value), equation)
                  : equation));
    }
    initial.addAll(program.assumptions());
    int start = (flow.entry(MAIN) instanceof Before first ? first : flow.stop()).number();
    Term atStart = new Term.At(Terms.ME, start, start);
    initial.add(new Clause(new Term.EveryThread(Variable.ME, atStart), main.span()));
    return initial;
  }

  private List<Clause> initialChecks() {
    List<Clause> checks = new ArrayList<>();
    for (Declaration declaration : initialised()) {
      Term value = declaration.initialiser().orElseThrow();
      if (Terms.mayBeUndefined(value)) {
        checks.add(clause(declaration, Terms.apply(Op.DEFINED, value)));
      }
    }
    return checks;
  }

  /** The declarations that give a variable its value at the start. */
  private List<Declaration> initialised() {
    List<Declaration> declarations = new ArrayList<>(program.globals());
    declarations.addAll(procedures.get(MAIN).locals());
    declarations.removeIf(declaration -> declaration.initialiser().isEmpty());
    return declarations;
  }

  /** A formula about a declared variable: for a local, about every thread's copy. */
  private static Clause clause(Declaration declaration, Term formula) {
    boolean local = declaration.variable().kind() == Variable.Kind.LOCAL;
    return new Clause(
        local ? new Term.EveryThread(Variable.ME, formula) : formula, declaration.span());
  }

  private List<Term> wellFormed(List<Step> steps) {
    List<Term> facts = new ArrayList<>(List.of(new Term.At(Terms.ME, 1, flow.stop().number())));
    for (Procedure procedure : program.procedures()) {
      Optional<Variable> site = StatementCompiler.returnSite(flow, procedure);
      if (site.isPresent()) {
        List<Term> callers = new ArrayList<>();
        for (Node call : flow.callsOf(procedure)) {
          callers.add(StatementCompiler.calledFrom(flow, procedure, call));
        }
        facts.add(Terms.apply(Op.OR, callers));
      }
    }
    for (Variable thread : fixedThreads(steps)) {
      facts.add(Terms.notEqual(Terms.own(thread), Terms.NO_THREAD));
    }
    return facts;
  }

  /** The tid globals that are never given a value. Each stands for one thread. */
  private List<Variable> fixedThreads(List<Step> steps) {
    Set<Variable> assigned = new HashSet<>();
    for (Step step : steps) {
      for (Action action : step.actions()) {
        if (action instanceof Action.Assign assign) {
          assigned.add(assign.variable());
        }
      }
    }
    List<Variable> fixed = new ArrayList<>();
    for (Declaration global : program.globals()) {
      Variable variable = global.variable();
      if (variable.sort() == Sort.TID
          && global.initialiser().isEmpty()
          && !assigned.contains(variable)) {
        fixed.add(variable);
      }
    }
    return fixed;
  }
}
