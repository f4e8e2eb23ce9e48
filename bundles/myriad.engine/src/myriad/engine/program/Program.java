package myriad.engine.program;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import myriad.engine.system.Clause;
import myriad.engine.system.Span;
import myriad.engine.system.Topology;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * A program without errors: no procedure where threads start is called, its calls fit their
 * procedures and are not recursive, and its statements are numbered from 1 in textual order. Its
 * terms read locals as those of {@link Variable#ME}.
 *
 * @param globals all but the heap, the names of threads included
 * @param assumptions what is assumed of the globals at the start, besides their initialisers
 */
public record Program(
    Span span,
    Semantics semantics,
    List<Declaration> globals,
    List<Clause> assumptions,
    List<Procedure> procedures,
    Population population) {
  /** A program whose threads all start in {@code main}. */
  public Program(
      Span span,
      Semantics semantics,
      List<Declaration> globals,
      List<Clause> assumptions,
      List<Procedure> procedures) {
    this(
        span,
        semantics,
        globals,
        assumptions,
        procedures,
        new Population(new Starts.Main(), Topology.MULTISET, false));
  }

  /** The locals whose initial value reads nothing. Every thread has those values from its start. */
  List<Declaration> presetLocals() {
    List<Declaration> preset = new ArrayList<>();
    for (Procedure procedure : semantics == Semantics.MYR ? procedures : List.<Procedure>of()) {
      for (Declaration local : procedure.locals()) {
        if (local.initialiser().isPresent() && isSafeConstant(local)) {
          preset.add(local);
        }
      }
    }
    return preset;
  }

  /** A value that would be a fault is one only for a thread that enters the procedure. */
  private static boolean isSafeConstant(Declaration local) {
    Term value = local.initialiser().orElseThrow();
    return Terms.variables(value).isEmpty() && Guards.acceptsConstant(value, local.variable());
  }

  /**
   * The threads of a program.
   *
   * @param dynamic whether it creates or deletes any
   */
  public record Population(Starts starts, Topology topology, boolean dynamic) {
    /** The globals that name threads. */
    Set<Variable> names() {
      return starts instanceof Starts.Named named ? named.threads().keySet() : Set.of();
    }
  }

  /** Whose rules the program follows where the two languages differ. */
  public enum Semantics {
    /**
     * A thread runs on from the end of a procedure into the next, and only main's last return stops
     * it. No read is a fault, and a local gets its initial value only when its procedure begins.
     */
    LEAP,
    /** A procedure returns at its end, and a thread stops when it leaves its first one. */
    MYR
  }

  /** A variable and its first value. */
  public record Declaration(
      Variable variable, Optional<Term> initialiser, Span span, boolean ghost) {
    public Declaration(Variable variable, Optional<Term> initialiser, Span span) {
      this(variable, initialiser, span, false);
    }

    /** The command that gives one thread's copy of this local its initial value. */
    Command initialising(Term thread) {
      Term value = Terms.substitute(initialiser.orElseThrow(), Map.of(Variable.ME, thread));
      Command assignment = new Command.Assign(new Term.Local(variable, thread), value);
      return ghost ? new Command.Ghost(List.of(assignment)) : assignment;
    }
  }

  /** A procedure. */
  public record Procedure(
      String name,
      Span span,
      List<Variable> parameters,
      List<Declaration> locals,
      List<Statement> body) {}
}
