package myriad.ui.builder;

import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import myriad.engine.Verifier;
import myriad.engine.simulator.Execution;
import myriad.engine.simulator.StartFinder;
import myriad.engine.system.Span;
import myriad.lang.ide.explain.Calculator;
import myriad.lang.ide.explain.Simulator;
import myriad.lang.ide.proof.Proof;
import myriad.logic.State;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;

/** The simulator's current execution and its breakpoints, which editors observe. */
public final class Simulations {
  private static final String VIEW = "myriad.ui.simulator";

  /** A line of a file, as the simulated run has read that. */
  private record Breakpoint(Path file, int line) {}

  /**
   * An immutable state of a simulation.
   *
   * @param proof that of the text which is simulated
   * @param remark the last command's message, or nothing
   */
  public record Session(Proof proof, Simulator simulator, Calculator calculator, String remark) {
    public Execution execution() {
      return simulator.execution();
    }

    public Session at(Execution next) {
      return new Session(proof, new Simulator(proof.run(), next), calculator, "");
    }

    public Session saying(String words) {
      return new Session(proof, simulator, calculator, words);
    }
  }

  private final Observers observers = new Observers();
  private final Set<Breakpoint> breakpoints = ConcurrentHashMap.newKeySet();
  private final Supplier<Verifier> verifiers;
  private volatile Optional<Session> session = Optional.empty();

  /**
   * Initial states are found in a separate solver process, since that of the proofs may be busy for
   * minutes.
   */
  Simulations(Supplier<Verifier> verifiers) {
    this.verifiers = verifiers;
  }

  /** The workbench's instance, for classes that Eclipse constructs. */
  public static Simulations get() {
    return ServiceLookup.get(Simulations.class);
  }

  public Optional<Session> current() {
    return session;
  }

  /** Calls back on the UI thread after a step or a new breakpoint, until a widget is disposed. */
  public void onChange(Widget owner, Runnable observer) {
    observers.add(owner, observer);
  }

  public void show(Session next) {
    session = Optional.of(next);
    observers.tell();
  }

  public void end() {
    session = Optional.empty();
    observers.tell();
  }

  /** Starts in an initial state, once one is found. */
  public void start(IWorkbenchPage page, Proof proof) {
    Display display = page.getWorkbenchWindow().getShell().getDisplay();
    ICoreRunnable work =
        monitor -> {
          State start =
              withStarts(proof, StartFinder::usual).stream()
                  .findFirst()
                  .orElseThrow(
                      () -> new CoreException(Status.error("No initial state was found.")));
          Simulator first =
              new Simulator(proof.run(), Execution.from(proof.run().task().orElseThrow(), start));
          display.asyncExec(() -> open(page, proof, first));
        };
    Job.create("Finding an initial state", work).schedule();
  }

  /** Starts at a frame of a violation, or before the step of a counter-model. */
  public void start(IWorkbenchPage page, ProofFailure finding, int frame) {
    open(page, finding.proof(), Simulator.of(finding.proof().run(), finding.failure(), frame));
  }

  private void open(IWorkbenchPage page, Proof proof, Simulator first) {
    show(new Session(proof, first, new Calculator(proof.run()), ""));
    try {
      page.showView(VIEW);
    } catch (PartInitException e) {
      ILog.of(Simulations.class).log(e.getStatus());
    }
  }

  /** Runs work that may need initial states. This is slow, so do not call it on the UI thread. */
  public <T> T withStarts(Proof proof, Function<StartFinder, T> work) {
    try (Verifier verifier = verifiers.get()) {
      return work.apply(new StartFinder(proof.run().task().orElseThrow(), verifier));
    }
  }

  public boolean isBreakpoint(Span statement) {
    return breakpoints.contains(new Breakpoint(Proof.fileOf(statement), statement.line()));
  }

  public void toggleBreakpoint(Span statement) {
    Breakpoint breakpoint = new Breakpoint(Proof.fileOf(statement), statement.line());
    if (!breakpoints.remove(breakpoint)) {
      breakpoints.add(breakpoint);
    }
    observers.tell();
  }
}
