package myriad.engine.program;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.system.Action;
import myriad.engine.system.Span;
import myriad.engine.task.Specification;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * Turns an operation of a sequential specification into guarded cases, by symbolic execution of
 * each path.
 */
public final class OperationCompiler {
  /** A choice among so few values becomes a case for each. */
  private static final int MOST_WRITTEN_OUT = 8;

  private final Set<Variable> ofObject;
  private final Optional<Variable> result;
  private final Span span;
  private final List<Specification.Case> cases = new ArrayList<>();

  /** The symbolic state of one path: its choices, path condition and variable values. */
  private record Path(List<Variable> choices, Term guard, Map<Variable, Term> values) {
    Term read(Term term) {
      return Terms.substitute(term, values);
    }

    Path with(Variable variable, Term value) {
      Map<Variable, Term> more = new LinkedHashMap<>(values);
      more.put(variable, value);
      return new Path(choices, guard, more);
    }
  }

  private OperationCompiler(Set<Variable> ofObject, Optional<Variable> result, Span span) {
    this.ofObject = ofObject;
    this.result = result;
    this.span = span;
  }

  /**
   * The cases of a body that concerns no thread and no record. A path that would fault gives no
   * case. A local that is read before it is written stays in their terms.
   *
   * @param parameters the logical variable for each local that is a parameter
   * @throws TooManyPathsException if there are too many, or their terms are too large
   */
  public static List<Specification.Case> compile(
      Command body,
      Set<Variable> ofObject,
      Map<Variable, Term> parameters,
      Optional<Variable> result,
      Span span) {
    Program none = new Program(span, Program.Semantics.MYR, List.of(), List.of(), List.of());
    CommandCompiler commands =
        new CommandCompiler(span, none, new Creations(none, new ControlFlow(none), Map.of()));
    OperationCompiler compiler = new OperationCompiler(ofObject, result, span);
    for (List<Action> actions : commands.inSequence(List.of(body))) {
      compiler.follow(actions, new Path(List.of(), Terms.TRUE, parameters));
    }
    return compiler.cases;
  }

  private void follow(List<Action> actions, Path start) {
    Path way = start;
    for (int i = 0; i < actions.size(); i++) {
      Action action = actions.get(i);
      if (action instanceof Action.Test test) {
        way =
            new Path(
                way.choices(),
                Terms.and(way.guard(), checked(way.read(test.condition()))),
                way.values());
      } else if (action instanceof Action.Assign assign) {
        way = way.with(assign.variable(), checked(way.read(assign.value())));
      } else {
        Variable chosen = ((Action.Choose) action).variable();
        List<Term> values = fewValues(chosen);
        for (Term value : values) {
          follow(actions.subList(i + 1, actions.size()), way.with(chosen, value));
        }
        if (!values.isEmpty()) {
          return;
        }
        way =
            new Path(
                Stream.concat(way.choices().stream(), Stream.of(chosen)).toList(),
                way.guard(),
                way.values());
      }
    }
    add(way);
  }

  private void add(Path way) {
    if (cases.size() == TooManyPathsException.LIMIT) {
      throw new TooManyPathsException(span);
    }
    Map<Variable, Term> updates = new LinkedHashMap<>(way.values());
    updates.keySet().retainAll(ofObject);
    Term returned = result.map(Terms::own).map(way::read).orElse(Terms.TRUE);
    cases.add(new Specification.Case(way.choices(), way.guard(), updates, returned));
  }

  private Term checked(Term term) {
    if (Terms.isHuge(term)) {
      throw new TooManyPathsException(span);
    }
    return term;
  }

  private static List<Term> fewValues(Variable variable) {
    if (variable.sort() == Sort.BOOL) {
      return List.of(Terms.FALSE, Terms.TRUE);
    }
    return variable
        .range()
        .filter(it -> it.isSmall() && it.high() - it.low() < MOST_WRITTEN_OUT)
        .stream()
        .flatMap(it -> IntStream.rangeClosed(it.low(), it.high()).mapToObj(Terms::number))
        .toList();
  }
}
