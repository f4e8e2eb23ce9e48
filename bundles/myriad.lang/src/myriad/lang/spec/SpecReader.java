package myriad.lang.spec;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import myriad.engine.program.NetProgram;
import myriad.engine.system.Clause;
import myriad.engine.system.Span;
import myriad.engine.task.Invariant;
import myriad.engine.task.Task;
import myriad.engine.task.Threads;
import myriad.lang.scope.Namespace;
import myriad.lang.source.InputError;
import myriad.lang.source.Reporter;
import myriad.lang.source.Source;
import myriad.lang.source.TokenReader;
import myriad.lang.source.Wording;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * Turns a {@code .spec} file into a task whose one invariant says that the target is not reached.
 */
public final class SpecReader {
  private static final Set<String> KEYWORDS =
      Set.of("vars", "rules", "init", "target", "invariants", "true", "in");
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?:\\s++|#[^\\r\\n\\f\\u000B\\u0085\\u2028\\u2029]*+)*+([A-Za-z_]\\w*+|\\d++|->|>=|.|\\z)",
          Pattern.DOTALL);
  private static final int MOST_DIGITS = 9;
  private static final int MOST_SUMMANDS = 1000;

  private final TokenReader tokens;
  private final Reporter reporter;
  private final Namespace<Variable> counters;

  private final Map<Term, Term> terms = new HashMap<>();

  private SpecReader(Source source, Reporter reporter) {
    this.reporter = reporter;
    counters = new Namespace<>("counter", reporter);
    tokens = new TokenReader(source, source.text(), TOKEN);
  }

  /**
   * Reads a net.
   *
   * @throws InputError at the first mistake
   */
  public static Task read(Source source, Reporter reporter) {
    return new SpecReader(source, reporter).file();
  }

  private Task file() {
    Span start = tokens.here();
    tokens.expect("vars");
    List<Variable> places = new ArrayList<>();
    while (atName()) {
      Span name = tokens.here();
      places.add(Variable.global(tokens.take(), Sort.INT));
      counters.define(name.text(), name, places.get(places.size() - 1));
    }
    tokens.expect("rules");
    List<NetProgram.Rule> rules = new ArrayList<>();
    while (atName() || tokens.peek().equals("true")) {
      rules.add(rule());
    }
    tokens.expect("init");
    List<Clause> initial = new ArrayList<>();
    do {
      tokens.mark();
      initial.add(new Clause(constraint(), tokens.marked()));
    } while (tokens.accept(","));
    Invariant safe = target();
    skipInvariants();
    return new Task(
        new NetProgram(start, places, initial, rules).compile(),
        List.of(safe),
        List.of(),
        Threads.NET);
  }

  private Invariant target() {
    Span span = tokens.here();
    tokens.expect("target");
    List<Clause> clauses = new ArrayList<>();
    do {
      tokens.mark();
      clauses.add(new Clause(Terms.not(Terms.apply(Op.AND, conjunction())), tokens.marked()));
    } while (atName());
    return new Invariant("safe", span, clauses, Invariant.Role.GOAL, Threads.NET);
  }

  /** The file's place invariants are only hints, and the method finds those that it needs. */
  private void skipInvariants() {
    if (tokens.accept("invariants")) {
      while (atName()) {
        conjunction();
      }
    }
    if (!tokens.peek().isEmpty()) {
      throw tokens.unexpected("a counter or the end of the file");
    }
  }

  private NetProgram.Rule rule() {
    tokens.mark();
    List<Term> guards = conjunction();
    tokens.expect("->");
    Map<Variable, Term> updates = new LinkedHashMap<>();
    for (boolean more = atName(); more; more = tokens.accept(",")) {
      Span name = tokens.here();
      Variable counter = counter();
      tokens.expect("'");
      tokens.expect("=");
      if (updates.put(counter, shared(sum())) != null) {
        throw new InputError(name, "this rule already updates " + Wording.quoted(counter.name()));
      }
    }
    Span span = tokens.marked();
    tokens.expect(";");
    NetProgram.Rule rule = new NetProgram.Rule(span, guards, updates);
    MistReading.difference(rule)
        .ifPresent(how -> reporter.warning(span, "this rule is read as written, but MIST " + how));
    return rule;
  }

  private List<Term> conjunction() {
    List<Term> constraints = new ArrayList<>();
    do {
      constraints.add(shared(constraint()));
    } while (tokens.accept(","));
    return constraints;
  }

  /** Interns a term, since a generated net repeats its terms many times. */
  private Term shared(Term term) {
    return terms.computeIfAbsent(term, it -> it);
  }

  private Term constraint() {
    if (tokens.accept("true")) {
      return Terms.TRUE;
    }
    Term counter = new Term.Named(counter());
    if (tokens.accept(">=")) {
      return Terms.apply(Op.LESS_EQUAL, number(), counter);
    }
    if (tokens.accept("=")) {
      return Terms.equal(counter, number());
    }
    if (!tokens.accept("in")) {
      throw tokens.unexpected("'>=', '=' or 'in'");
    }
    tokens.expect("[");
    Term least = Terms.apply(Op.LESS_EQUAL, number(), counter);
    tokens.expect(",");
    Term most = Terms.apply(Op.LESS_EQUAL, counter, number());
    tokens.expect("]");
    return Terms.apply(Op.AND, least, most);
  }

  private Term sum() {
    Term sum = summand();
    for (int count = 1; tokens.peek().equals("+") || tokens.peek().equals("-"); count++) {
      if (count == MOST_SUMMANDS) {
        throw new InputError(tokens.here(), "a sum can have " + MOST_SUMMANDS + " parts at most");
      }
      sum =
          tokens.take().equals("+")
              ? Terms.apply(Op.ADD, sum, summand())
              : Terms.apply(Op.SUBTRACT, sum, number());
    }
    return sum;
  }

  private Term summand() {
    return tokens.atNumber() ? number() : new Term.Named(counter());
  }

  private Term number() {
    if (!tokens.atNumber()) {
      throw tokens.unexpected("a number");
    }
    if (tokens.peek().length() > MOST_DIGITS) {
      throw new InputError(tokens.here(), "a number can have " + MOST_DIGITS + " digits at most");
    }
    return Terms.number(Long.parseLong(tokens.take()));
  }

  private Variable counter() {
    if (!atName()) {
      throw tokens.unexpected("a counter");
    }
    Span name = tokens.here();
    return counters.resolve(tokens.take(), () -> name);
  }

  private boolean atName() {
    return tokens.atWord() && !KEYWORDS.contains(tokens.peek());
  }
}
