package myriad.lang.lowering;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.engine.program.Compiler;
import myriad.engine.program.Starts;
import myriad.engine.system.Span;
import myriad.lang.model.Document;
import myriad.lang.model.Either;
import myriad.lang.model.Instruction;
import myriad.lang.model.Invocation;
import myriad.lang.model.Label;
import myriad.lang.model.Letter;
import myriad.lang.model.Pattern;
import myriad.lang.model.ProcedureDefinition;
import myriad.lang.model.Repeat;
import myriad.lang.model.Return;
import myriad.lang.model.Row;
import myriad.lang.model.ThreadDefinition;
import myriad.lang.scope.ProcedureSymbol;
import myriad.lang.scope.VariableSymbol;
import myriad.lang.source.Reporter;
import myriad.lang.source.Source;
import myriad.lang.source.Spans;
import myriad.lang.source.Wording;
import myriad.logic.Variable;
import org.eclipse.xtext.EcoreUtil2;

/** Resolves the entry procedures of a program's threads. */
final class Entries {
  private static final int MOST_LETTERS = 64;

  private final Code code;
  private final Reporter reporter;
  private final List<Starts.Entry> made = new ArrayList<>();

  Entries(Code code, Reporter reporter) {
    this.code = code;
    this.reporter = reporter;
  }

  Starts of(Document program) {
    if (program.getThreads().isEmpty() && program.getRows().isEmpty()) {
      if (!program.isNet() && !code.symbols().hasClient()) {
        checkMain(Spans.firstToken(program));
      }
      return new Starts.Main();
    }
    code.symbols().procedures().find(Compiler.MAIN).ifPresent(this::checkUsed);
    if (!program.getRows().isEmpty()) {
      return row(program);
    }
    Map<Variable, Starts.Entry> threads = new LinkedHashMap<>();
    for (ThreadDefinition thread : program.getThreads()) {
      // An Exploration gets here although the name was rejected.
      Optional<VariableSymbol> name = code.symbols().globals().find(thread.getName());
      reporter
          .attempt(() -> entry(thread.getEntry()))
          .ifPresent(entry -> name.ifPresent(symbol -> threads.put(symbol.variable(), entry)));
    }
    return new Starts.Named(threads);
  }

  private Starts row(Document program) {
    Pattern row = program.getRows().get(program.getRows().size() - 1);
    if (program.getRows().size() > 1 || !program.getThreads().isEmpty()) {
      reporter.error(Spans.of(row), "the program says more than once which threads there are");
    }
    if (EcoreUtil2.eAllOfType(row, Letter.class).size() > MOST_LETTERS) {
      reporter.error(Spans.of(row), "a pattern can name " + MOST_LETTERS + " threads at most");
    }
    return reporter
        .<Starts>attempt(() -> new Starts.Matching(pattern(row), Spans.of(row)))
        .orElse(new Starts.Main());
  }

  private Starts.Pattern pattern(Pattern pattern) {
    if (pattern instanceof Letter letter) {
      return entry(letter.getEntry());
    }
    if (pattern instanceof Repeat repeat) {
      String times = repeat.getTimes();
      return new Starts.Repeat(pattern(repeat.getPart()), !times.equals("+"), !times.equals("?"));
    }
    return pattern instanceof Row row
        ? new Starts.Row(row.getParts().stream().map(this::pattern).toList())
        : new Starts.Either(((Either) pattern).getParts().stream().map(this::pattern).toList());
  }

  private Starts.Entry entry(Invocation written) {
    Starts.Entry entry = code.entry(written);
    entry.arguments().forEach(argument -> InitialValues.checkNoLocals(argument, entry.span()));
    made.add(entry);
    return entry;
  }

  /** Those that {@link #of} has met. */
  List<Starts.Entry> all() {
    return made;
  }

  /** If no thread ran {@code main}, its assertions would be proved vacuously. */
  private void checkUsed(ProcedureSymbol main) {
    if (!code.symbols().population().starts().contains(main.name())) {
      reporter.error(
          Spans.name(main.definition()),
          "no thread starts in 'main'; add one that runs it, or give it another name");
    }
  }

  private void checkMain(Span start) {
    Optional<ProcedureDefinition> found =
        code.symbols().procedures().find(Compiler.MAIN).map(ProcedureSymbol::definition);
    if (found.isEmpty()) {
      String near = Wording.suggestion(Compiler.MAIN, code.symbols().procedures().names());
      reporter.error(start, "the program has no procedure 'main', where threads start" + near);
      return;
    }
    ProcedureDefinition main = found.get();
    if (!main.getParameters().isEmpty()) {
      reporter.error(Spans.of(main.getParameters().get(0)), "'main' cannot have parameters");
    }
    if (Source.isLeap(main) && !endsInReturn(main)) {
      reporter.error(Spans.name(main), "in a .prg file, 'main' must end with 'return();'");
    }
  }

  private static boolean endsInReturn(ProcedureDefinition procedure) {
    boolean returns = false;
    for (Instruction instruction : procedure.getBody().getInstructions()) {
      returns = instruction instanceof Label ? returns : instruction instanceof Return;
    }
    return returns;
  }
}
