package myriad.ui.countermodel;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import myriad.diagram.picture.Tone;
import myriad.engine.simulator.Execution;
import myriad.engine.task.Cancellation;
import myriad.engine.work.Budget;
import myriad.lang.ide.explain.Simulator;
import myriad.logic.State;
import myriad.ui.builder.Proofs;
import myriad.ui.builder.Simulations;
import myriad.ui.builder.Sources;
import myriad.ui.picture.PictureTools;
import myriad.ui.preferences.Settings;
import myriad.ui.widgets.Tool;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.IToolBarManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.part.PageBook;
import org.eclipse.ui.part.ViewPart;

/** The Simulator view, in which the user steps through a program. */
public final class SimulatorView extends ViewPart {
  private static final String HINT =
      """
      Here you run a program step by step, and choose which thread moves.

      Press Simulate in the tool bar to start in an initial state, or Simulate from Here in the Counter-Model view.""";

  private final Simulations simulations = Simulations.get();
  private final Random random = new Random();
  private final List<IAction> tools = new ArrayList<>();
  private PageBook book;
  private Composite hint;
  private SashForm sash;
  private ChoiceTable choices;
  private FailurePage page;
  private Optional<Simulations.Session> shown = Optional.empty();

  /** The index of the current initial state among those that were found. */
  private int start;

  @Override
  public void createPartControl(Composite parent) {
    book = new PageBook(parent, SWT.NONE);
    hint = CounterModelView.hint(book, HINT);
    sash = new SashForm(book, SWT.HORIZONTAL);
    choices = new ChoiceTable(sash, choice -> change(now -> now.execution().then(choice)));
    page = new FailurePage(sash, frame -> change(now -> now.execution().at(frame)), this::move);
    sash.setWeights(30, 70);
    page.takeKeysOf(choices.table());
    addTools(getViewSite().getActionBars().getToolBarManager());
    simulations.onChange(book, this::update);
    Proofs.get().onChange(book, this::announce);
    Sources.get().onChange(book, this::announce);
    update();
  }

  private void addTools(IToolBarManager bar) {
    Stream.of(StepCommand.values())
        .forEach(move -> tools.add(new Tool(move.title(), move.icon(), () -> move(move))));
    tools.add(
        new Tool(
            "Take a Random Step",
            "random-step",
            () -> change(now -> now.simulator().run(random, 1, it -> false))));
    tools.add(
        new Tool(
            "Run at Random, to a Breakpoint or a Violation",
            "simulate",
            () ->
                change(
                    now ->
                        now.simulator()
                            .run(random, Simulator.LONGEST_RUN, simulations::isBreakpoint))));
    tools.add(
        new Tool(
            "Search from Here",
            "search",
            () -> later("Searching for a violation", SimulatorView::search)));
    tools.add(
        new Tool("Add a Thread", "add-thread", () -> later("Adding a thread", this::withThread)));
    tools.add(
        new Tool(
            "Next Initial State",
            "verify",
            () -> later("Finding initial states", this::nextStart)));
    tools.addAll(PictureTools.install(page.canvas(), "state").subList(0, 3));
    tools.forEach(bar::add);
  }

  @Override
  public void setFocus() {
    if (shown.isEmpty() || !choices.table().setFocus()) {
      book.setFocus();
    }
  }

  @Override
  public void dispose() {
    simulations.end();
    super.dispose();
  }

  private void move(StepCommand move) {
    change(
        now -> now.execution().at(move.from(now.execution().position(), now.execution().length())));
  }

  private void change(Function<Simulations.Session, Execution> next) {
    shown.ifPresent(now -> simulations.show(now.at(next.apply(now))));
    update();
  }

  /** Works in the background. The result is dropped if the user has gone on meanwhile. */
  private void later(String title, UnaryOperator<Simulations.Session> work) {
    Simulations.Session waiting = shown.orElseThrow().saying(title + "...");
    simulations.show(waiting);
    ICoreRunnable job =
        monitor -> {
          Simulations.Session next = work.apply(waiting);
          simulations
              .current()
              .filter(it -> it == waiting)
              .ifPresent(same -> simulations.show(next));
        };
    Job.create(title, job).schedule();
  }

  private static Simulations.Session search(Simulations.Session from) {
    Duration time =
        Collections.max(List.of(Settings.options().searchBudget(), Duration.ofSeconds(1)));
    Execution.Search search = from.execution().search(new Budget(time, new Cancellation()));
    return search
        .violation()
        .map(from::at)
        .orElseGet(() -> from.saying("No violation was found. Searched " + search.extent() + "."));
  }

  private Simulations.Session withThread(Simulations.Session from) {
    return simulations
        .withStarts(from.proof(), from.execution()::withThread)
        .map(from::at)
        .orElseGet(() -> from.saying("The program cannot have one more thread."));
  }

  private Simulations.Session nextStart(Simulations.Session from) {
    List<State> all =
        simulations.withStarts(
            from.proof(), finder -> finder.withThreads(from.execution().threads()));
    if (all.isEmpty()) {
      return from.saying("No initial state was found.");
    }
    start = (start + 1) % all.size();
    return from.at(Execution.from(from.proof().run().task().orElseThrow(), all.get(start)))
        .saying("Initial state " + (start + 1) + " of " + all.size() + ".");
  }

  private void update() {
    Optional<Simulations.Session> now = simulations.current();
    Optional<Simulations.Session> before = shown;
    shown = now;
    tools.forEach(it -> it.setEnabled(now.isPresent()));
    book.showPage(now.isPresent() ? sash : hint);
    now.filter(it -> before.filter(old -> old.simulator() == it.simulator()).isEmpty())
        .ifPresent(
            session -> {
              Walk walk = Walk.of(session);
              if (before.filter(old -> old.calculator() == session.calculator()).isEmpty()) {
                page.canvas().show(walk.picture());
              }
              page.follow(walk);
              choices.show(session.simulator());
            });
    announce();
  }

  private void announce() {
    shown.ifPresent(
        now -> {
          Optional<String> violation = now.simulator().violation();
          boolean isOld = FailureBrowser.isOutOfDate(now.proof());
          page.announce(
              violation.orElse(Proofs.get().title(now.proof().run().main())),
              violation.isPresent() ? Tone.BAD : Tone.PLAIN,
              isOld
                  ? FailurePage.OUT_OF_DATE
                  : (now.simulator().advice() + " " + now.remark()).strip(),
              isOld);
        });
  }
}
