package myriad.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import myriad.engine.display.Evidence;
import myriad.engine.display.StepView;
import myriad.engine.result.Failure;
import myriad.engine.result.Status;
import myriad.engine.simulator.Execution;
import myriad.engine.simulator.StartFinder;
import myriad.engine.task.Cancellation;
import myriad.engine.work.Budget;
import myriad.lang.ide.explain.Calculator;
import myriad.lang.ide.explain.Explanation;
import myriad.lang.ide.explain.Simulator;
import myriad.logic.State;

/** Reads the commands of {@code myriad simulate}, and prints the state after each. */
final class SimulatorShell {
  static final String HELP =
      """
      Commands:
        N              take the step with that number
        thread N       let that thread move, or list its steps if it has several
        back [N]       go back one step, or N
        forward [N]    go forward again
        run [N]        let threads move at random, up to a breakpoint or a violation
        break LINE     set or clear a breakpoint
        watch FORMULA  show it after each step, or stop showing it
        add            add a thread
        start [N]      begin again, in the Nth initial state
        search         look for a violation from here
        trace          show the steps so far
        quit""";

  private static final int MOST_LISTED = 24;
  private static final int WIDEST_STATEMENT = 48;

  /** A command that cannot be carried out. */
  private static final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Refusal(String reason) {
      super(reason);
    }
  }

  private final StartFinder starts;
  private final Random random;
  private final Duration searchBudget;
  private final Terminal terminal;
  private final Calculator calculator;
  private final Set<Integer> breakpoints = new TreeSet<>();
  private final Set<String> watches = new LinkedHashSet<>();
  private Simulator now;

  SimulatorShell(
      Simulator first,
      StartFinder starts,
      Random random,
      Duration searchBudget,
      Terminal terminal) {
    this.now = first;
    this.starts = starts;
    this.random = random;
    this.searchBudget = searchBudget;
    this.terminal = terminal;
    this.calculator = new Calculator(first.run());
  }

  void serve() {
    show(now.execution());
    terminal.print("Type a number, or 'help'.\n");
    Iterator<String> lines =
        terminal.in().lines().map(String::strip).takeWhile(it -> !it.equals("quit")).iterator();
    for (terminal.print("> "); terminal.isRead() && lines.hasNext(); terminal.print("> ")) {
      String line = lines.next();
      terminal.print(terminal.interactive() ? "" : myriad.lang.source.Wording.inert(line) + "\n");
      String[] words = line.split("\\s+", 2);
      try {
        obey(words[0], words.length > 1 ? words[1] : "");
      } catch (Refusal refusal) {
        terminal.print(myriad.lang.source.Wording.inert(refusal.getMessage()) + "\n");
      }
    }
    terminal.print("\n");
  }

  private void obey(String command, String argument) {
    Execution execution = now.execution();
    switch (command) {
      case "" -> show(execution);
      case "help" -> terminal.print(HELP + "\n");
      case "thread" -> move(number(argument, execution.threads()));
      case "back" -> show(execution.at(execution.position() - count(argument, 1)));
      case "forward" -> show(execution.at(execution.position() + count(argument, 1)));
      case "run" ->
          showWayTo(
              now.run(
                  random,
                  count(argument, Simulator.LONGEST_RUN),
                  it -> breakpoints.contains(it.line())));
      case "break" -> toggleBreakpoint(count(argument, 0));
      case "watch" -> toggleWatch(argument);
      case "add" ->
          show(
              execution
                  .withThread(starts)
                  .orElseThrow(() -> new Refusal("The program cannot have one more thread.")));
      case "start" -> restart(argument.isEmpty() ? "1" : argument);
      case "search" -> search();
      case "trace" -> terminal.print(steps(now, 0));
      default -> take(command);
    }
  }

  private void take(String word) {
    if (!word.matches("\\d+")) {
      throw new Refusal("There is no command '" + word + "'. Type 'help'.");
    }
    show(now.execution().then(now.choices().get(number(word, now.choices().size()) - 1)));
  }

  private static int count(String word, int otherwise) {
    return word.isEmpty() ? otherwise : number(word, 9999);
  }

  private static int number(String word, int most) {
    int number = word.matches("\\d{1,6}") ? Integer.parseInt(word) : 0;
    if (number < 1 || number > most) {
      throw new Refusal(
          most == 0
              ? "There is nothing to choose from."
              : "Expected a number from 1 to " + most + ".");
    }
    return number;
  }

  private void move(int thread) {
    List<Execution.Choice> own =
        now.choices().stream().filter(it -> it.move().thread().index() == thread).toList();
    if (own.isEmpty()) {
      throw new Refusal("That thread cannot move.");
    } else if (own.size() == 1) {
      show(now.execution().then(own.get(0)));
    } else {
      terminal.print(offers(own));
    }
  }

  private void toggleBreakpoint(int line) {
    if (starts.task().system().statements().stream().noneMatch(it -> it.line() == line)) {
      throw new Refusal("Name a line on which a statement starts.");
    } else if (!breakpoints.remove(line)) {
      breakpoints.add(line);
    }
    terminal.print("Breakpoints: " + breakpoints + "\n");
  }

  private void toggleWatch(String formula) {
    if (formula.isEmpty()) {
      throw new Refusal("Name a formula or a term.");
    } else if (!reading(formula).isValid()) {
      throw new Refusal(reading(formula).text());
    } else if (!watches.remove(formula)) {
      watches.add(formula);
    }
    terminal.print(watched());
  }

  private void restart(String which) {
    List<State> all = starts.withThreads(now.execution().threads());
    int number = number(which, all.size());
    terminal.print("Initial state " + number + " of " + all.size() + ".\n");
    show(Execution.from(starts.task(), all.get(number - 1)));
  }

  private void search() {
    Execution.Search search = now.execution().search(new Budget(searchBudget, new Cancellation()));
    showWayTo(
        search
            .violation()
            .orElseThrow(
                () -> new Refusal("No violation was found. Searched " + search.extent() + ".")));
  }

  private void showWayTo(Execution later) {
    terminal.print(steps(new Simulator(now.run(), later), now.execution().position()));
    show(later);
  }

  private static String steps(Simulator simulation, int from) {
    int to = simulation.execution().position();
    Failure run = simulation.explanation().failure();
    List<StepView> steps = new Evidence(simulation.run().task().orElseThrow(), run).steps();
    return from == to
        ? "No step has been taken.\n"
        : new InterleavingText(Folding.ON)
            .of(run.trace().moves().subList(from, to), steps.subList(from, to));
  }

  private void show(Execution execution) {
    now = new Simulator(now.run(), execution);
    AnsiStyle style = new AnsiStyle(terminal.colour());
    StateText states = new StateText(style, Folding.ON);
    Explanation explanation = now.explanation();
    StringBuilder text =
        new StringBuilder(style.bold(explanation.caption(execution.position())) + "\n");
    text.append(
        explanation
            .step(execution.position())
            .map(states::of)
            .orElseGet(() -> states.of(now.snapshot())));
    explanation
        .history()
        .ifPresent(
            it ->
                text.append("  history\n").append(HistoryText.of(it).stripTrailing()).append('\n'));
    text.append(watched());
    now.violation().ifPresent(it -> text.append(style.of(Status.VIOLATED, it)).append('\n'));
    text.append(now.advice().isEmpty() ? "" : now.advice() + "\n");
    List<Execution.Choice> listed = now.someChoices(Math.max(1, MOST_LISTED / execution.threads()));
    int rest = now.choices().size() - listed.size();
    terminal.print(
        text
            + offers(listed)
            + (rest == 0 ? "" : "  and " + rest + " more, which 'thread N' lists\n"));
  }

  private String offers(List<Execution.Choice> choices) {
    List<List<String>> rows = new ArrayList<>();
    for (Execution.Choice choice : choices) {
      Simulator.Offer offer = now.describe(choice);
      rows.add(
          List.of(
              now.choices().indexOf(choice) + 1 + ")",
              offer.thread(),
              "line " + offer.statement().line(),
              Folding.ON.statement(offer.statement(), WIDEST_STATEMENT),
              offer.effect()));
    }
    return rows.isEmpty() ? "" : Columns.table(rows, 2);
  }

  private String watched() {
    return watches.stream()
        .map(it -> "  " + it + ":  " + reading(it).text() + "\n")
        .collect(Collectors.joining());
  }

  private Calculator.Reading reading(String formula) {
    return calculator.evaluate(formula, now.explanation(), now.execution().position());
  }
}
