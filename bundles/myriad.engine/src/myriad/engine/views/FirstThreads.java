package myriad.engine.views;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import myriad.engine.system.Processes;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/** Enumerates the initial views of one thread, by backtracking over the variables. */
final class FirstThreads {
  private static final int MOST_TRIALS = 200_000;

  /**
   * A variable has this value at the start, if the premise holds.
   *
   * @param turn that of the last variable which the two read
   */
  private record Definition(CompiledTerm premise, CompiledTerm value, int turn) {}

  private final CompiledSystem model;
  private final ExpressionCompiler expressions;
  private final List<BitField> places;
  private final Set<Variable> constrained = new HashSet<>();
  private final List<List<CompiledTerm>> tests = new ArrayList<>();
  private final Map<Variable, List<Definition>> definitions = new HashMap<>();
  private final MoveFrame frame;
  private final Move nothing;
  private final ViewSet found;
  private int trials;

  private FirstThreads(CompiledSystem model, List<Term> condition) {
    this.model = model;
    StateLayout layout = model.layout();
    expressions = new ExpressionCompiler(layout, new MoveScope(Variable.ME), false);
    places = layout.places().stream().sorted(Comparator.comparingInt(FirstThreads::turn)).toList();
    places.forEach(place -> tests.add(new ArrayList<>()));
    model.system().initial().forEach(it -> constrained.addAll(Terms.variables(it.formula())));
    condition.forEach(formula -> read(formula, Terms.TRUE));
    frame = new MoveFrame(layout, false, expressions.scope().temporaries());
    nothing = model.builder().build();
    found = new ViewSet(layout, new Precision(1, Precision.Kind.PLAIN));
  }

  /** The views of one thread that may satisfy some formulas, with their dead locals as they are. */
  static ViewSet of(CompiledSystem model, List<Term> condition) {
    FirstThreads search = new FirstThreads(model, condition);
    search.assign(0, PartialState.of(0, 0));
    return search.found;
  }

  /** The order of assignment: variables that other initial values depend on come first. */
  private static int turn(BitField place) {
    if (place.kind() == BitField.Kind.INTEGER) {
      return 2;
    }
    return place.isGlobal() || place.variable().procedure().isEmpty() ? 0 : 1;
  }

  /** Splits a formula into tests, each made as soon as its variables have values. */
  private void read(Term formula, Term premise) {
    List<Term> operands = formula.operands();
    if (formula instanceof Term.ForAll every) {
      read(Terms.substitute(every.body(), Map.of(every.variable(), Terms.ME)), premise);
    } else if (Terms.is(formula, Op.AND)) {
      operands.forEach(part -> read(part, premise));
    } else if (Terms.is(formula, Op.IMPLIES)) {
      read(operands.get(1), Terms.and(premise, operands.get(0)));
    } else {
      Term test = Terms.implies(premise, formula);
      tests.get(Math.max(0, lastTurn(test))).add(expressions.of(test));
      if (Terms.is(formula, Op.EQUAL)) {
        define(operands.get(0), operands.get(1), premise);
        define(operands.get(1), operands.get(0), premise);
      }
    }
  }

  private int lastTurn(Term term) {
    Set<Variable> read = Terms.variables(term);
    int last = places.size() - 1;
    while (last >= 0 && !read.contains(places.get(last).variable())) {
      last--;
    }
    return last;
  }

  private void define(Term target, Term value, Term premise) {
    Terms.variableOf(target)
        .filter(variable -> target.equals(Terms.own(variable)))
        .filter(
            it ->
                it.kind() == Variable.Kind.LOCAL || isAlikeForAll(premise) && isAlikeForAll(value))
        .ifPresent(
            variable ->
                definitions
                    .computeIfAbsent(variable, none -> new ArrayList<>())
                    .add(
                        new Definition(
                            expressions.of(premise),
                            expressions.of(value),
                            Math.max(lastTurn(premise), lastTurn(value)))));
  }

  /** The views of two threads of one state must agree on the globals. */
  private static boolean isAlikeForAll(Term term) {
    return Terms.variables(term).stream()
        .allMatch(
            it ->
                it.kind() == Variable.Kind.GLOBAL
                    && it.sort() != Sort.TID
                    && it.sort() != Sort.LOCK);
  }

  private void assign(int turn, PartialState partial) {
    if (turn == places.size()) {
      if (model.geometry().admits(partial.word(0))) {
        found.add(partial);
      }
      return;
    }
    BitField place = places.get(turn);
    for (Iterator<PartialState> options = options(turn, partial).iterator(); options.hasNext(); ) {
      PartialState next = options.next();
      if (tests.get(turn).stream().allMatch(test -> valueIn(next, test) != 0)) {
        assign(turn + 1, next);
        if (isImmaterial(place, partial)) {
          return;
        }
      }
    }
  }

  private boolean isImmaterial(BitField place, PartialState partial) {
    int at = (int) model.layout().place(Variable.LOCATION).code(partial.word(0));
    Variable variable = place.variable();
    return variable.equals(Processes.LETTER)
        ? at == Processes.ABSENT
        : model.lifetimes().isUnseen(variable, at)
            || !place.isGlobal()
                && !constrained.contains(variable)
                && !model.lifetimes().isLive(variable, at);
  }

  private Stream<PartialState> options(int turn, PartialState partial) {
    BitField place = places.get(turn);
    if (place.kind() == BitField.Kind.INTEGER) {
      return Stream.of(with(partial, place, integerCode(place, partial)));
    }
    OptionalLong defined =
        place.kind() == BitField.Kind.FINITE
            ? definedValue(place, partial, turn)
            : OptionalLong.empty();
    Stream<PartialState> options =
        LongStream.rangeClosed(
                Math.max(place.low(), defined.orElse(place.low())),
                Math.min(place.high(), defined.orElse(place.high())))
            .mapToObj(value -> with(partial, place, value - place.low()));
    if (place.isGlobal() && place.kind() == BitField.Kind.POINTER) {
      PartialState itself =
          PartialState.of(
              place.with(partial.globals(), BitField.OTHER), partial.word(0) | place.tie());
      return Stream.concat(options, Stream.of(itself));
    }
    return options;
  }

  /** The code for any integer, unless a definition surely applies. */
  private long integerCode(BitField place, PartialState partial) {
    // Only plain integers are still without a value, and they read as unknown.
    OptionalLong value = definedValue(place, partial, places.size());
    if (Math.abs(value.orElse(0)) > place.high()) {
      throw new UnboundedException(place.variable(), "starts beyond ±" + place.high());
    }
    return value.orElse(place.low()) - place.low();
  }

  /** The value by a definition that surely applies, and reads only what comes before a turn. */
  private OptionalLong definedValue(BitField place, PartialState partial, int turn) {
    return definitions.getOrDefault(place.variable(), List.of()).stream()
        .filter(
            definition -> definition.turn() < turn && valueIn(partial, definition.premise()) == 1)
        .mapToLong(definition -> valueIn(partial, definition.value()))
        .filter(ValueCodes::isKnown)
        .findFirst();
  }

  private PartialState with(PartialState partial, BitField place, long code) {
    if (++trials > MOST_TRIALS) {
      throw new BeyondViewsException("There are too many ways to start");
    }
    return place.isGlobal()
        ? PartialState.of(place.with(partial.globals(), code), partial.word(0))
        : PartialState.of(partial.globals(), place.with(partial.word(0), code));
  }

  private long valueIn(PartialState partial, CompiledTerm term) {
    frame.begin(new Attempt(nothing, partial, 0));
    return term.in(frame);
  }
}
