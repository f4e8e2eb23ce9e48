package myriad.engine.program;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import myriad.engine.system.Clause;
import myriad.engine.system.Processes;
import myriad.engine.system.Span;
import myriad.engine.system.Topology;
import myriad.logic.RecordType;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * A program without errors: no procedure where threads start is called, its calls fit their
 * procedures and are not recursive, and its statements are numbered from 1 in textual order. Its
 * terms read locals as those of {@link Variable#ME}.
 *
 * @param globals all but the heap and the records, the names of threads included
 * @param assumptions what is assumed of the globals at the start, besides their initialisers
 * @param operations the procedures that implement an object, and whether each has a result
 */
public record Program(
    Span span,
    Semantics semantics,
    List<Declaration> globals,
    List<Clause> assumptions,
    List<Procedure> procedures,
    Population population,
    List<RecordType> records,
    Map<String, Boolean> operations) {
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
        new Population(new Starts.Main(), Topology.MULTISET, false),
        List.of(),
        Map.of());
  }

  RecordType typeOf(Term reference) {
    return RecordType.of(reference.sort(), records);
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
    Term value = local.initialiser().orElseThrow().value();
    return Terms.variables(value).isEmpty() && Guards.acceptsConstant(value, local.variable());
  }

  /**
   * The threads of a program.
   *
   * @param dynamic whether it creates or deletes any
   */
  public record Population(Starts starts, Topology topology, boolean dynamic) {
    /** That a thread exists. */
    Term isPresent(Term thread) {
      return dynamic ? Terms.not(Processes.isAbsent(thread)) : Terms.TRUE;
    }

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

  /**
   * An initial value.
   *
   * @param records those that it makes, each before those that refer to it
   * @param implicit whether the declaration does not say it. No call sets such a value again.
   */
  public record Initialiser(Term value, List<Command.Create> records, boolean implicit) {
    public Initialiser(Term value) {
      this(value, List.of(), false);
    }
  }

  /** A variable and its first value. */
  public record Declaration(
      Variable variable, Optional<Initialiser> initialiser, Span span, boolean ghost) {
    public Declaration(Variable variable, Optional<Term> value, Span span) {
      this(variable, value.map(Initialiser::new), span, false);
    }

    /** The command that gives one thread's copy of this local its initial value. */
    Command initialising(Term thread) {
      Map<Variable, Term> names = new HashMap<>(Map.of(Variable.ME, thread));
      UnaryOperator<Term> ofThread = term -> Terms.substitute(term, names);
      List<Command> commands = new ArrayList<>();
      for (Command.Create record : initialiser.orElseThrow().records()) {
        // One step may start several threads, and each gets a record of its own.
        String name =
            record.reference().name() + "." + Terms.variableOf(thread).orElseThrow().name();
        Variable own = Variable.logical(name, record.reference().sort());
        Map<Variable, Term> fields = new LinkedHashMap<>(record.fields());
        fields.replaceAll((store, value) -> ofThread.apply(value));
        commands.add(new Command.Create(own, fields));
        names.put(record.reference(), Terms.own(own));
      }
      commands.add(
          new Command.Assign(
              new Term.Local(variable, thread), ofThread.apply(initialiser.get().value())));
      return ghost ? new Command.Ghost(commands) : new Command.Simultaneous(commands);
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
