package myriad.lang.syntax;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import myriad.lang.syntax.GrammarAutomaton.Step;
import myriad.lang.syntax.GrammarAutomaton.Terminal;
import org.antlr.runtime.Token;

/**
 * A viable prefix of a text, as the set of parser configurations that could read its next token.
 */
final class Prefix {
  /** Just beyond what the parser takes. */
  private static final int MOST_NESTED_RULES = StrictParser.MOST_NESTED_RULES + 2;

  /** A configuration: a state and its call stack. Only the end of the text has no caller. */
  private record Place(Step step, Place caller, int depth, int distance) {
    Place(Step step, Place caller) {
      this(
          step,
          caller,
          caller == null ? 0 : caller.depth + 1,
          step.distance() + (caller == null ? 0 : caller.distance));
    }

    Terminal terminal() {
      return step.terminal().orElseThrow();
    }
  }

  private final List<Place> places = new ArrayList<>();

  private Prefix(List<Place> reached) {
    reached.forEach(this::expand);
  }

  static Prefix of(Step entry, Step endOfText) {
    return new Prefix(List.of(new Place(entry, new Place(endOfText, null))));
  }

  private void expand(Place place) {
    Step step = place.step();
    if (step.terminal().isPresent()) {
      places.add(place);
    } else if (step.callee().isPresent()) {
      expand(new Place(step.callee().get(), new Place(step.next().get(0), place.caller())));
    } else if (!step.next().isEmpty()) {
      step.next().forEach(next -> expand(new Place(next, place.caller())));
    } else if (place.caller() != null) {
      expand(place.caller());
    }
  }

  /** This prefix with one more token, if that is still viable. */
  Optional<Prefix> after(int type) {
    List<Place> reached = new ArrayList<>();
    for (Place place : places) {
      if (place.terminal().type() == type && place.depth() <= MOST_NESTED_RULES) {
        Place next = new Place(place.step().next().get(0), place.caller());
        if (place.step().isDecisive()) {
          return Optional.of(new Prefix(List.of(next)));
        }
        if (!reached.contains(next)) {
          reached.add(next);
        }
      }
    }
    return reached.isEmpty() ? Optional.empty() : Optional.of(new Prefix(reached));
  }

  /** Whether the first token of a text could come next. */
  boolean accepts(String text) {
    return after(Tokens.typeOf(text)).isPresent();
  }

  /** The tokens that could come next. */
  List<Terminal> expected() {
    return places.stream().map(Place::terminal).distinct().toList();
  }

  /** The first token of the shortest completion of the text, unless it is complete. */
  Optional<Terminal> towardsEnd() {
    return places.stream()
        .min(Comparator.comparingInt(Place::distance))
        .map(Place::terminal)
        .filter(terminal -> terminal.type() != Token.EOF);
  }
}
