package myriad.cli;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Random;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A small model for Cubicle, and a plain search of its instances that shares no code with Myriad.
 */
final class RandomProtocol {
  private static final List<String> VALUES = List.of("A", "B", "C");
  private static final List<String> NAMES = List.of("x", "y", "j");

  /** The place of the name {@code j} among the processes that a formula is given. */
  private static final int OTHER = 2;

  /** A value of the variable {@code Turn} that is none of the processes. */
  private static final int OUTSIDE = -1;

  private record State(int global, int turn, List<Integer> states, List<Integer> flags) {}

  private record Formula(String text, BiPredicate<State, int[]> test) {
    Formula and(Formula other) {
      return new Formula(text + " && " + other.text, test.and(other.test));
    }
  }

  private record Case(Formula condition, int value) {}

  /**
   * A transition.
   *
   * @param global the new value, or one past the last for any
   * @param turn the parameter that gets the turn, or one past the last for any value
   */
  private record Transition(
      int parameters,
      Formula guard,
      Optional<Formula> ofOthers,
      List<Case> cases,
      int flag,
      OptionalInt global,
      OptionalInt turn) {}

  private final Random random;
  private final List<Transition> transitions;
  private final Formula unsafe;

  RandomProtocol(Random random) {
    this.random = random;
    transitions = IntStream.range(0, 3 + random.nextInt(3)).mapToObj(this::transition).toList();
    unsafe = isIn(0, 2).and(isIn(1, 1 + random.nextInt(2))).and(atom(random.nextInt(2)));
  }

  /** Cubicle takes such a guard loosely, so it may report a run that does not exist. */
  boolean hasUniversalGuard() {
    return transitions.stream().anyMatch(it -> it.ofOthers().isPresent());
  }

  String text() {
    return """
        type state = A | B | C
        var Global : state
        var Turn : proc
        array State[proc] : state
        array Flag[proc] : bool
        init (z) { Global = A && State[z] = A && Flag[z] = False }
        unsafe (x y) { %s }
        """
            .formatted(unsafe.text())
        + IntStream.range(0, transitions.size()).mapToObj(this::text).collect(Collectors.joining());
  }

  private String text(int number) {
    Transition it = transitions.get(number);
    StringBuilder text = new StringBuilder("transition t" + number);
    text.append(it.parameters() == 1 ? " (x)" : " (x y)")
        .append("\nrequires { ")
        .append(it.guard().text());
    it.ofOthers().ifPresent(all -> text.append(" && forall_other j. (" + all.text() + ")"));
    text.append(" }\n{ State[j] := case");
    it.cases()
        .forEach(
            each ->
                text.append(" | " + each.condition().text() + " : " + VALUES.get(each.value())));
    text.append(" | _ : State[j]; Flag[x] := ").append(it.flag() == 1 ? "True;" : "False;");
    it.global()
        .ifPresent(
            value -> text.append(" Global := " + (value < 3 ? VALUES.get(value) : ".") + ";"));
    it.turn()
        .ifPresent(
            whose ->
                text.append(
                    " Turn := " + (whose < it.parameters() ? NAMES.get(whose) : ".") + ";"));
    return text + " }\n";
  }

  /** Whether so many processes reach an unsafe state. */
  boolean isUnsafe(int processes) {
    List<Integer> zeros = Collections.nCopies(processes, 0);
    Deque<State> waiting = new ArrayDeque<>();
    IntStream.range(OUTSIDE, processes).forEach(it -> waiting.add(new State(0, it, zeros, zeros)));
    Set<State> seen = new HashSet<>(waiting);
    while (!waiting.isEmpty()) {
      State state = waiting.remove();
      if (choices(2, processes).anyMatch(it -> unsafe.test().test(state, it))) {
        return true;
      }
      for (Transition each : transitions) {
        choices(each.parameters(), processes)
            .filter(it -> isEnabled(each, state, it))
            .flatMap(it -> after(each, state, it))
            .filter(seen::add)
            .forEach(waiting::add);
      }
    }
    return false;
  }

  /** Values for x and y. With one parameter, y repeats x. */
  private static Stream<int[]> choices(int parameters, int processes) {
    return IntStream.range(0, processes * processes)
        .mapToObj(it -> new int[] {it / processes, it % processes})
        .filter(it -> it[0] == it[1] == (parameters == 1));
  }

  private static boolean isEnabled(Transition transition, State state, int[] named) {
    return transition.guard().test().test(state, named)
        && transition.ofOthers().stream()
            .allMatch(
                all ->
                    IntStream.range(0, state.states().size())
                        .filter(j -> j != named[0] && j != named[1])
                        .allMatch(j -> all.test().test(state, new int[] {named[0], named[1], j})));
  }

  private static Stream<State> after(Transition transition, State state, int[] named) {
    int processes = state.states().size();
    List<Integer> states =
        IntStream.range(0, processes)
            .mapToObj(
                j ->
                    transition.cases().stream()
                        .filter(
                            it ->
                                it.condition()
                                    .test()
                                    .test(state, new int[] {named[0], named[1], j}))
                        .map(Case::value)
                        .findFirst()
                        .orElse(state.states().get(j)))
            .toList();
    List<Integer> flags = new ArrayList<>(state.flags());
    flags.set(named[0], transition.flag());
    int global = transition.global().orElse(state.global());
    int whose = transition.turn().orElse(-1);
    List<Integer> turns =
        whose == transition.parameters()
            ? IntStream.range(OUTSIDE, processes).boxed().toList()
            : List.of(whose < 0 ? state.turn() : named[whose]);
    return (global < 3 ? Stream.of(global) : Stream.of(0, 1, 2))
        .flatMap(value -> turns.stream().map(turn -> new State(value, turn, states, flags)));
  }

  /** The first three move their process round the three states. */
  private Transition transition(int number) {
    int parameters = random.nextInt(3) == 0 ? 2 : 1;
    int from = number < 3 ? number : random.nextInt(3);
    List<Case> cases = new ArrayList<>();
    cases.add(
        new Case(new Formula("j = x", (state, named) -> named[OTHER] == named[0]), (from + 1) % 3));
    if (random.nextInt(3) == 0) {
      cases.add(new Case(atom(OTHER), random.nextInt(3)));
    }
    return new Transition(
        parameters,
        isIn(0, from).and(atom(parameters - 1)),
        random.nextInt(4) == 0 ? Optional.of(ofOther()) : Optional.empty(),
        cases,
        random.nextInt(2),
        random.nextBoolean() ? OptionalInt.of(random.nextInt(4)) : OptionalInt.empty(),
        random.nextInt(3) == 0
            ? OptionalInt.of(random.nextInt(parameters + 1))
            : OptionalInt.empty());
  }

  private Formula ofOther() {
    Formula atom = atom(OTHER);
    return random.nextBoolean()
        ? atom
        : new Formula(
            "j < x || " + atom.text(), atom.test().or((state, named) -> named[OTHER] < named[0]));
  }

  private Formula atom(int process) {
    int value = random.nextInt(3);
    boolean holds = random.nextBoolean();
    String relation = holds ? " = " : " <> ";
    String name = NAMES.get(process);
    return switch (random.nextInt(4)) {
      case 0 ->
          new Formula(
              "Global" + relation + VALUES.get(value),
              (state, named) -> state.global() == value == holds);
      case 1 ->
          new Formula(
              "Turn" + relation + name, (state, named) -> state.turn() == named[process] == holds);
      case 2 ->
          new Formula(
              "Flag[" + name + "]" + relation + "True",
              (state, named) -> state.flags().get(named[process]) == 1 == holds);
      default ->
          new Formula(
              "State[" + name + "]" + relation + VALUES.get(value),
              (state, named) -> state.states().get(named[process]) == value == holds);
    };
  }

  private static Formula isIn(int process, int value) {
    return new Formula(
        "State[" + NAMES.get(process) + "] = " + VALUES.get(value),
        (state, named) -> state.states().get(named[process]) == value);
  }
}
