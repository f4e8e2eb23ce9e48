package myriad.engine.program;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import myriad.engine.program.ControlFlow.Node;
import myriad.engine.program.Program.Declaration;
import myriad.engine.program.Program.Procedure;
import myriad.engine.system.Action;
import myriad.engine.system.Processes;
import myriad.engine.system.Span;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.engine.system.Waits;
import myriad.logic.Op;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Typing;
import myriad.logic.Variable;

/** Compiles a program to a transition system, which defines its semantics. */
public final class Compiler {
  /** The procedure in which every thread starts, unless the program says otherwise. */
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
      steps.addAll(new StatementCompiler(flow, procedures, program, node).compile());
    }
    Set<Variable> assigned = Step.writtenBy(steps);
    InitialCondition beginning = new InitialCondition(program, flow, procedures, assigned);
    List<Variable> globals = globals();
    List<Variable> locals = locals(assigned);
    List<Term> wellFormed = wellFormed(assigned);
    wellFormed.addAll(wellTyped(globals));
    wellFormed.addAll(wellTyped(locals));
    program.records().forEach(type -> wellFormed.addAll(ofNull(type)));
    wellFormed.addAll(beginning.facts());
    return new TransitionSystem(
        program.span(),
        globals,
        locals,
        beginning.condition(),
        beginning.checks(),
        wellFormed,
        statements,
        steps,
        flow.ranges(),
        new Waits(waiting(statement -> true), waiting(Compiler::isNoPlaceToRest), waitingScans()),
        beginning.threadSetup(created(steps)));
  }

  private Map<Integer, Term> waitingScans() {
    Map<Integer, Term> scans = new HashMap<>();
    for (Node node : flow.nodes()) {
      if (node.statement() instanceof Statement.Simple simple
          && simple.command() instanceof Command.Await await) {
        simple
            .head()
            .scan()
            .filter(Statement.Scan::universal)
            .ifPresent(
                it -> scans.put(simple.head().number(), Scans.holdsOfRest(it, await.condition())));
      }
    }
    return scans;
  }

  private Set<Integer> waiting(Predicate<Statement> wanted) {
    Set<Integer> numbers = new HashSet<>();
    for (Node node : flow.nodes()) {
      Statement statement = node.statement();
      boolean mayWait =
          statement instanceof Statement.Sleep
              || statement instanceof Statement.Rules
              || statement instanceof Statement.Simple simple && mayWait(List.of(simple.command()));
      if (mayWait && wanted.test(statement)) {
        numbers.add(statement.head().number());
      }
    }
    return numbers;
  }

  private static boolean isNoPlaceToRest(Statement statement) {
    return !(statement instanceof Statement.Rules
        || statement instanceof Statement.Simple simple && simple.assumes());
  }

  private static boolean mayWait(List<Command> commands) {
    for (Command command : commands) {
      if (command instanceof Command.Await
          || command instanceof Command.Lock
          || command instanceof Command.Meet
          || command instanceof Command.Branch branch
              && (mayWait(branch.then()) || mayWait(branch.otherwise()))
          || command instanceof Command.Sequence block && mayWait(block.commands())
          || command instanceof Command.Simultaneous together && mayWait(together.commands())) {
        return true;
      }
    }
    return false;
  }

  private List<Variable> globals() {
    List<Variable> globals = new ArrayList<>(List.of(Variable.HEAP));
    for (Declaration global : program.globals()) {
      globals.add(global.variable());
    }
    program.records().forEach(type -> globals.addAll(type.variables()));
    return globals;
  }

  private List<Variable> locals(Set<Variable> assigned) {
    List<Variable> locals = new ArrayList<>(List.of(Variable.LOCATION));
    for (Procedure procedure : program.procedures()) {
      locals.addAll(procedure.parameters());
      for (Declaration local : procedure.locals()) {
        locals.add(local.variable());
      }
      StatementCompiler.returnSite(flow, procedure).ifPresent(locals::add);
    }
    locals.addAll(Processes.links(program.population().topology()));
    if (assigned.contains(Processes.SCANNED)) {
      locals.add(Processes.SCANNED);
    }
    if (program.population().starts() instanceof Starts.Matching) {
      locals.add(Processes.LETTER);
    }
    return locals;
  }

  private List<Term> wellFormed(Set<Variable> assigned) {
    int lowest = program.population().dynamic() ? Processes.ABSENT : 1;
    List<Term> facts =
        new ArrayList<>(List.of(new Term.At(Terms.ME, lowest, flow.stop().number())));
    facts.addAll(ThreadLinks.facts(program.population().topology()));
    if (assigned.contains(Processes.SCANNED)) {
      facts.add(restsOutsideScans());
    }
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
    for (Variable thread : fixedThreads(assigned)) {
      facts.add(Terms.notEqual(Terms.own(thread), Terms.NO_THREAD));
    }
    return facts;
  }

  private Term restsOutsideScans() {
    List<Term> cases =
        new ArrayList<>(List.of(Terms.equal(Terms.own(Processes.SCANNED), Terms.NO_THREAD)));
    for (Node node : flow.nodes()) {
      Statement.Head head = node.statement().head();
      if (head.scan().isPresent()) {
        cases.add(new Term.At(Terms.ME, head.number(), head.number()));
      }
    }
    return Terms.apply(Op.OR, cases);
  }

  /**
   * Type invariants. They hold because a step that would leave a range faults first, and only
   * {@code new} yields new references.
   */
  private static List<Term> wellTyped(List<Variable> variables) {
    List<Term> facts = new ArrayList<>();
    for (Variable variable : variables) {
      facts.add(Typing.inRange(Terms.own(variable), variable.declared()));
      if (RecordType.isStore(variable) || !RecordType.isPart(variable)) {
        facts.add(Typing.refersToRecords(Terms.own(variable)));
      }
    }
    facts.removeIf(fact -> Terms.is(fact, Op.TRUE));
    return facts;
  }

  /** No record is at null, and no step writes the fields there. */
  private static List<Term> ofNull(RecordType type) {
    Term none = Terms.nullOf(type.sort());
    List<Term> facts = new ArrayList<>(List.of(Terms.not(RecordType.wasMade(none))));
    for (Variable store : type.stores()) {
      facts.add(Typing.isPlain(RecordType.read(store, none), store.declared().element()));
    }
    if (type.freeable()) {
      facts.add(
          Terms.apply(
              Op.SUBSET,
              Terms.own(RecordType.freed(type.sort())),
              Terms.own(RecordType.all(type.sort()))));
    }
    return facts;
  }

  /** The statements at which steps start new threads. */
  private static Set<Integer> created(List<Step> steps) {
    Set<Integer> created = new LinkedHashSet<>();
    for (Step step : steps) {
      for (Action action : step.actions()) {
        if (action instanceof Action.Assign assign && assign.variable().equals(Variable.LOCATION)) {
          created.add(((Term.Numeral) assign.value()).value().intValue());
        }
      }
    }
    return created;
  }

  /** The tid globals that are never given a value. Each stands for one thread. */
  private List<Variable> fixedThreads(Set<Variable> assigned) {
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
