package myriad.engine.program;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.engine.program.ControlFlow.Before;
import myriad.engine.program.ControlFlow.EndOf;
import myriad.engine.program.ControlFlow.Node;
import myriad.engine.program.ControlFlow.Point;
import myriad.engine.program.Program.Declaration;
import myriad.engine.program.Program.Procedure;
import myriad.engine.system.Action;
import myriad.engine.system.CallMarks;
import myriad.engine.system.Fault;
import myriad.engine.system.Processes;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/** Turns one statement into its steps. */
final class StatementCompiler {
  private final ControlFlow flow;
  private final Map<String, Procedure> procedures;
  private final Program program;
  private final Node node;
  private final Statement.Head head;
  private final CommandCompiler commands;
  private final List<Step> steps = new ArrayList<>();

  StatementCompiler(
      ControlFlow flow, Map<String, Procedure> procedures, Program program, Node node) {
    this.flow = flow;
    this.procedures = procedures;
    this.program = program;
    this.node = node;
    this.head = node.statement().head();
    this.commands =
        new CommandCompiler(head.span(), program, new Creations(program, flow, procedures));
  }

  /** The local that remembers who called a procedure. One with a single caller needs none. */
  static Optional<Variable> returnSite(ControlFlow flow, Procedure procedure) {
    return flow.callsOf(procedure).size() > 1
        ? Optional.of(TransitionSystem.returnSite(procedure.name()))
        : Optional.empty();
  }

  /** That a procedure was last called by this call. */
  static Term calledFrom(ControlFlow flow, Procedure procedure, Node call) {
    Optional<Variable> site = returnSite(flow, procedure);
    return site.isEmpty()
        ? Terms.TRUE
        : Terms.equal(Terms.own(site.get()), Terms.number(call.statement().head().number()));
  }

  List<Step> compile() {
    Statement statement = node.statement();
    if (statement instanceof Statement.Simple simple) {
      simple(simple.command());
    } else if (statement instanceof Statement.If test) {
      test(
          test.test(),
          ControlFlow.entry(test.then(), node.next()),
          ControlFlow.entry(test.otherwise(), node.next()));
    } else if (statement instanceof Statement.While loop) {
      test(loop.test(), ControlFlow.entry(loop.body(), here()), node.next());
    } else if (statement instanceof Statement.For loop) {
      test(loop.test(), ControlFlow.entry(loop.body(), here()), node.next());
    } else if (statement instanceof Statement.Next next) {
      test(next.test(), loop().start(), loop().exit());
    } else if (statement instanceof Statement.Jump jump) {
      go(List.of(), jump.leaves() ? loop().exit() : loop().again());
    } else if (statement instanceof Statement.Sleep sleep) {
      go(List.of(sleep.woken()), node.next());
      unreliably(() -> go(List.of(sleep.unprompted()), node.next()));
    } else if (statement instanceof Statement.Rules rules) {
      rules.rules().forEach(this::rule);
    } else if (statement instanceof Statement.Choice choice) {
      for (List<Statement> alternative : choice.alternatives()) {
        go(List.of(), ControlFlow.entry(alternative, node.next()));
      }
    } else {
      callOrReturn(statement);
    }
    return steps;
  }

  private void callOrReturn(Statement statement) {
    if (statement instanceof Statement.Call call) {
      call(call);
    } else if (statement instanceof Statement.Client client) {
      for (Statement.Call call : client.calls()) {
        Node only = flow.callsOf(procedures.get(call.procedure())).get(0);
        steps.addAll(new StatementCompiler(flow, procedures, program, only).compile());
      }
      steps.add(
          new Step(head.number(), flow.stop().number(), List.of(), head.span().saying("stop")));
    } else {
      leave(((Statement.Return) statement).value());
    }
  }

  /** A rule is compiled as a statement of its own that leads back to itself. */
  private void rule(Statement.Rule rule) {
    Statement alone =
        new Statement.Simple(
            new Statement.Head(head.number(), rule.span(), rule.ghost()), rule.command());
    steps.addAll(
        new StatementCompiler(
                flow, procedures, program, new Node(alone, node.procedure(), here(), node.loop()))
            .compile());
  }

  private ControlFlow.Loop loop() {
    return node.loop().orElseThrow();
  }

  /** Adds steps that do not count as the thread being enabled, as {@link Step#waits} says. */
  private void unreliably(Runnable adding) {
    int reliable = steps.size();
    adding.run();
    steps.subList(reliable, steps.size()).replaceAll(Step::waiting);
  }

  private void test(Statement.Test test, Point yes, Point no) {
    Term condition = test.condition();
    if (head.scan().isEmpty()) {
      when(test, yes);
      when(test.negated(), no);
    } else if (head.scan().get().universal()) {
      scan(condition, Optional.of(no), yes);
    } else {
      scan(Terms.not(condition), Optional.of(yes), no);
    }
  }

  /**
   * Moves past one thread after another while they satisfy a condition.
   *
   * @param ifFalse where to go at a thread that does not; with none, the scan waits there
   */
  private void scan(Term condition, Optional<Point> ifFalse, Point atEnd) {
    Statement.Scan scan = head.scan().orElseThrow();
    go(List.of(Scans.passes(scan, condition)), here());
    ifFalse.ifPresent(next -> go(List.of(Scans.stopsAt(scan, Terms.not(condition))), next));
    go(List.of(Scans.runsOut(scan)), atEnd);
  }

  private void simple(Command command) {
    if (head.scan().isPresent()) {
      Term condition = ((Command.Await) command).condition();
      if (head.scan().get().universal()) {
        scan(condition, Optional.empty(), node.next());
      } else {
        test(new Statement.Test(condition), node.next(), here());
      }
      return;
    }
    go(List.of(command), node.next());
    if (command instanceof Command.Await await && !head.ghost().isEmpty()) {
      // The ghost code of a lone await also runs while the thread waits.
      unreliably(() -> when(new Statement.Test(await.condition()).negated(), here()));
    }
  }

  private void call(Statement.Call call) {
    Procedure callee = procedures.get(call.procedure());
    List<Command> passing = new ArrayList<>();
    for (int i = 0; i < callee.parameters().size(); i++) {
      Term parameter = Terms.own(callee.parameters().get(i));
      passing.add(
          i < call.arguments().size()
              ? new Command.Assign(parameter, call.arguments().get(i))
              : anyArgument(parameter));
    }
    Optional<Variable> site = returnSite(flow, callee);
    if (site.isPresent()) {
      passing.add(new Command.Assign(Terms.own(site.get()), Terms.number(head.number())));
    }
    List<Command> entering = new ArrayList<>(List.of(withGhost(passing)));
    for (Declaration local : callee.locals()) {
      if (local.initialiser().isPresent() && !local.initialiser().get().implicit()) {
        entering.add(local.initialising(Terms.ME));
      }
    }
    if (program.operations().containsKey(callee.name())) {
      entering.add(new Command.Assign(CallMarks.call(callee.name()), Terms.TRUE));
    }
    for (List<Action> actions : commands.inSequence(entering)) {
      arrive(actions, flow.entry(callee.name()));
    }
  }

  private static Command anyArgument(Term parameter) {
    return parameter.sort() == Sort.ELEM
        ? new Command.Havoc(parameter)
        : new Command.Choose(parameter);
  }

  private void leave(Optional<Term> value) {
    Procedure procedure = node.procedure();
    if (flow.callsOf(procedure).isEmpty()) {
      boolean stops =
          program.semantics() == Program.Semantics.MYR
              || procedure.name().equals(Compiler.MAIN) && flow.endsItsProcedure(node);
      List<Command> work = value.stream().<Command>map(Command.Discard::new).toList();
      go(work, stops ? flow.stop() : here());
    } else if (value.isEmpty()) {
      go(List.of(), new EndOf(procedure));
    } else {
      for (Node call : flow.callsOf(procedure)) {
        List<Command> returning = new ArrayList<>();
        returning.add(new Command.Await(calledFrom(flow, procedure, call)));
        if (target(call).isPresent()) {
          returning.add(new Command.Assign(target(call).get(), value.get()));
        } else {
          returning.add(new Command.Discard(value.get()));
        }
        if (program.operations().containsKey(procedure.name())) {
          returning.add(
              new Command.Assign(
                  CallMarks.result(procedure.name(), value.get().sort()), value.get()));
        }
        go(returning, call.next());
      }
    }
  }

  private void when(Statement.Test test, Point next) {
    List<Command> work = new ArrayList<>(List.of(new Command.Test(test.condition())));
    work.addAll(test.ifTrue());
    go(work, next);
  }

  private void go(List<Command> work, Point next) {
    for (List<Action> actions : commands.inSequence(List.of(withGhost(work)))) {
      List<Action> kept = new ArrayList<>();
      for (Action action : actions) {
        if (action != CommandCompiler.EXIT) {
          kept.add(action);
        }
      }
      arrive(kept, kept.size() < actions.size() ? new Before(Processes.ABSENT) : next);
    }
  }

  private Command withGhost(List<Command> work) {
    List<Command> all = new ArrayList<>(work);
    all.add(new Command.Ghost(head.ghost()));
    return new Command.Simultaneous(all);
  }

  /** Ends a step at a statement. The end of a procedure is none, so the step returns from it. */
  private void arrive(List<Action> actions, Point point) {
    if (point instanceof Before before) {
      if (steps.size() == TooManyPathsException.LIMIT) {
        throw new TooManyPathsException(head.span());
      }
      steps.add(new Step(head.number(), before.number(), actions, head.span()));
      return;
    }
    Procedure procedure = ((EndOf) point).procedure();
    if (flow.callsOf(procedure).isEmpty()) {
      arrive(actions, flow.stop());
    }
    for (Node call : flow.callsOf(procedure)) {
      List<Action> returning = new ArrayList<>(actions);
      returning.add(new Action.Require(calledFrom(flow, procedure, call)));
      if (target(call).isPresent() || program.operations().getOrDefault(procedure.name(), false)) {
        returning.add(new Action.Check(Terms.FALSE, Fault.NO_RESULT, head.span()));
      } else if (program.operations().containsKey(procedure.name())) {
        returning.add(new Action.Assign(CallMarks.result(procedure.name(), Sort.BOOL), Terms.TRUE));
      }
      arrive(returning, call.next());
    }
  }

  private static Optional<Term> target(Node call) {
    return ((Statement.Call) call.statement()).target();
  }

  private Point here() {
    return new Before(head.number());
  }
}
