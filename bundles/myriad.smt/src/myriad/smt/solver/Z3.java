package myriad.smt.solver;

import com.microsoft.z3.Native;
import com.microsoft.z3.Z3Exception;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;
import myriad.smt.formula.Symbol;
import myriad.smt.formula.Type;
import myriad.smt.library.Z3Library;

/**
 * One Z3 context, for the formulas of one factory. It belongs to one thread, but any may interrupt
 * it. It uses the bindings' plain calls, whose terms live as long as the context does, since the
 * object layer costs more than most queries.
 */
public final class Z3 implements AutoCloseable {
  /** Z3 has one count of its memory for the whole process, so these two outlive a run. */
  private static final AtomicInteger OPEN_CONTEXTS = new AtomicInteger();

  /**
   * That count when no context was open. It drifts, since a thread that ends takes the last part of
   * its own count with it.
   */
  private static final AtomicLong IDLE_BYTES = new AtomicLong();

  private final long context;
  private final Translator translator;
  private final Exprs exprs;
  private final List<Expr> switches = new ArrayList<>();
  private final Optional<QueryLog> log;
  private String subject = "";
  private volatile boolean interrupted;
  private boolean closed;

  /** The solver whose check is running, or 0. */
  private long checking;

  public Z3(Exprs exprs, Optional<QueryLog> log) {
    this.exprs = exprs;
    this.log = log;
    this.context = newContext();
    this.translator = new Translator(context, exprs);
  }

  /** Loads the library if that has not happened, and gives its version. */
  public static String version() {
    Z3Library.require();
    return Native.getFullVersion();
  }

  /** A class of the bindings, which asking for does not load the library. */
  public static Class<?> bindings() {
    return Native.class;
  }

  /** Says what the next queries are about, for the log. */
  public void describe(Supplier<String> description) {
    if (log.isPresent()) {
      subject = description.get();
    }
  }

  boolean keepsLog() {
    return log.isPresent();
  }

  void log(String status, String script) {
    log.orElseThrow().write(subject, status, script);
  }

  /** The bindings' own contexts are made under a lock too. */
  private static synchronized long newContext() {
    Z3Library.require();
    Native.toggleWarningMessages(false);
    if (OPEN_CONTEXTS.getAndIncrement() == 0) {
      IDLE_BYTES.set(Native.getEstimatedAllocSize());
    }
    long config = Native.mkConfig();
    long context = Native.mkContext(config);
    Native.delConfig(config);
    Native.setInternalErrorHandler(context);
    return context;
  }

  /**
   * Ends the running check with "unknown" if all contexts together hold more than so much. Z3's own
   * limits throw through its API, and can abort the process (Z3Prover/z3#7629).
   */
  public void limitMemory(long bytes) {
    if (Native.getEstimatedAllocSize() - IDLE_BYTES.get() > bytes) {
      synchronized (this) {
        if (checking != 0) {
          Native.solverInterrupt(context, checking);
        }
      }
    }
  }

  int check(long solver, long[] assumptions) {
    setChecking(solver);
    try {
      return Native.solverCheckAssumptions(context, solver, assumptions.length, assumptions);
    } finally {
      setChecking(0);
    }
  }

  private synchronized void setChecking(long solver) {
    checking = solver;
  }

  /** Stops the query that is running and all later ones. Z3 may miss one call, so repeat it. */
  public synchronized void interrupt() {
    interrupted = true;
    if (!closed) {
      Native.interrupt(context);
    }
  }

  /** Runs calls to Z3, and discards their result if an interrupt may have cut them short. */
  <T> T guarded(Supplier<T> calls) {
    checkInterrupt();
    try {
      T result = calls.get();
      checkInterrupt();
      return result;
    } catch (Z3Exception e) {
      checkInterrupt();
      throw e;
    }
  }

  /** Lets long work between queries stop too. */
  public void checkInterrupt() {
    if (interrupted) {
      throw new SolverInterruptedException();
    }
  }

  /** Activation literals, counted from 0. */
  Expr switchOf(int index) {
    while (switches.size() <= index) {
      switches.add(exprs.apply(new Symbol("switch", List.of(), Type.BOOL, Symbol.Role.PLAIN)));
    }
    return switches.get(index);
  }

  long context() {
    return context;
  }

  Exprs exprs() {
    return exprs;
  }

  Translator translator() {
    return translator;
  }

  @Override
  public void close() {
    synchronized (this) {
      closed = true;
    }
    Native.delContext(context);
    OPEN_CONTEXTS.decrementAndGet();
  }
}
