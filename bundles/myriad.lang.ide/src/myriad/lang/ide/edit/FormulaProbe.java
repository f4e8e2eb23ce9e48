package myriad.lang.ide.edit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import myriad.lang.Diagnostic;
import myriad.lang.Diagnostics;
import myriad.lang.Frontend;
import myriad.lang.LargeStack;
import myriad.lang.Run;
import myriad.lang.lowering.Exploration;
import myriad.lang.model.Document;
import myriad.lang.source.Definition;
import myriad.lang.source.Dialect;
import myriad.lang.source.Recorder;
import myriad.lang.source.Reporter;
import myriad.lang.source.Source;
import myriad.lang.syntax.Parser;
import myriad.logic.Evaluator;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Universe;
import myriad.logic.Value;
import myriad.logic.Variable;

/** Evaluates watch expressions in a state of one run. Call it from one thread at a time. */
public final class FormulaProbe {
  /** The result of evaluating a text in a state. */
  public sealed interface Answer {}

  /** The value of a term or a formula. */
  public record Valued(Term term, Value value) implements Answer {}

  /** The term has no value, as after a division by zero. */
  public record Undefined() implements Answer {}

  /** The text is not a term about this program. */
  public record Invalid(Region region, String message) implements Answer {}

  /** A record or a value of an abstract sort, such as {@code Node@1}. */
  private static final Pattern NUMBERED = Pattern.compile("([A-Za-z][\\w']*)@(\\d{1,9})\\b");

  private final Parser parser = new Parser();
  private final Map<String, Sort> types = new HashMap<>();
  private final Exploration program;

  /** Reads the program of a run that has a task. */
  public FormulaProbe(Run run) {
    Recorder recorder =
        new Recorder() {
          @Override
          public void defined(Definition<?> definition) {
            if (definition.value() instanceof Sort sort) {
              types.put(definition.name(), sort);
            }
          }
        };
    program =
        LargeStack.call(
            () ->
                new Exploration(
                    run.javaFile().isPresent() ? Frontend.translation(run) : documents(run),
                    recorder));
  }

  private List<Document> documents(Run run) {
    String file = run.task().orElseThrow().system().span().file();
    // Any included file may declare types.
    List<Source> sources =
        new ArrayList<>(
            List.of(
                new Source(
                    file, run.texts().get(file), Dialect.ofFile(file).orElse(Dialect.PROGRAM))));
    run.texts().keySet().stream()
        .filter(other -> !other.equals(file) && other.endsWith(".myr"))
        .forEach(other -> sources.add(new Source(other, run.texts().get(other), Dialect.MYR)));
    return sources.stream().map(it -> parser.parse(it, new Diagnostics())).toList();
  }

  /**
   * Evaluates a term of any sort. Beside the program's names, it may use those of the witness and
   * those of the state's threads, addresses, elements and records: {@code t1}, {@code a1}, {@code
   * e1}, {@code Node@1} and so on.
   *
   * @param mover what {@code me} stands for unless the witness says, and so the thread of a local
   *     or a location that names none
   */
  public Answer evaluate(String text, State state, Map<Variable, Value> witness, Value.Tid mover) {
    Map<Variable, Value> bindings = new LinkedHashMap<>(witness);
    bindings.putIfAbsent(Variable.ME, mover);
    Universe universe = state.universe();
    for (int i = 1; i <= universe.threads(); i++) {
      bindings.putIfAbsent(Variable.logical("t" + i, Sort.TID), new Value.Tid(i));
    }
    for (int i = 1; i <= universe.addresses(); i++) {
      bindings.putIfAbsent(Variable.logical("a" + i, Sort.ADDR), new Value.Addr(i));
    }
    for (int i = 1; i < universe.elements() - 1; i++) {
      bindings.putIfAbsent(Variable.logical("e" + i, Sort.ELEM), new Value.Elem(i));
    }
    StringBuilder readable = new StringBuilder(text);
    for (MatchResult name : NUMBERED.matcher(text).results().toList()) {
      Sort sort = types.get(name.group(1));
      if (sort == null) {
        continue;
      }
      Optional<Value> value = numbered(sort, Integer.parseInt(name.group(2)), state);
      if (value.isEmpty()) {
        return new Invalid(
            new Region(name.start(), name.end()), "this state has no " + name.group());
      }
      // With a prime in place of its '@', it parses as a name.
      readable.setCharAt(name.end(1), '\'');
      bindings.put(Variable.logical(name.group().replace('@', '\''), sort), value.get());
    }
    return LargeStack.call(() -> evaluate(readable.toString(), state, bindings));
  }

  private static Optional<Value> numbered(Sort sort, int number, State state) {
    if (sort.isReference()) {
      return ((Value.FiniteSet) state.globals().get(RecordType.all(sort)))
          .members().stream().filter(it -> ((Value.Addr) it).index() == number).findAny();
    }
    return sort.kind() == Sort.Kind.ABSTRACT && 0 < number && number <= state.universe().elements()
        ? Optional.of(new Value.Elem(number - 1))
        : Optional.empty();
  }

  private Answer evaluate(String text, State state, Map<Variable, Value> bindings) {
    Diagnostics diagnostics = new Diagnostics();
    Optional<Term> term = diagnostics.attempt(() -> term(text, bindings.keySet(), diagnostics));
    if (diagnostics.hasErrors()) {
      Diagnostic first = diagnostics.all().get(0);
      return new Invalid(Region.of(first.span()), first.message());
    }
    Optional<Value> value = new Evaluator(state, bindings).value(term.orElseThrow());
    return value.isPresent() ? new Valued(term.get(), value.get()) : new Undefined();
  }

  private Term term(String text, Set<Variable> variables, Reporter reporter) {
    Document document = parser.parse(new Source("", text, Dialect.PROPERTY), reporter);
    return program.term(document.getProperties().get(0).getFormula(), variables);
  }
}
