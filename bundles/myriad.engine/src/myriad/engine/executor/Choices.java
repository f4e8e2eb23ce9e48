package myriad.engine.executor;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import myriad.logic.Domains;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Subrange;
import myriad.logic.Variable;

/** The values to try for a variable that a step chooses, or for a parameter of a claim. */
record Choices(Slots slots, Codes codes, Set<BigInteger> numerals, boolean readsHashCodes) {

  /**
   * Gives their codes in the current state, and sets {@link Registers#leftOut} if they are not all
   * values.
   */
  Function<Registers, int[]> of(Variable variable) {
    Sort sort = variable.sort();
    Optional<Subrange> range = variable.range().filter(Subrange::isSmall);
    if (range.isPresent()) {
      int[] all = range.get().values().stream().mapToInt(codes::of).toArray();
      return registers -> all;
    } else if (sort.isPointer()) {
      List<int[]> byCount = new ArrayList<>();
      return registers -> {
        registers.leftOut |= sort == Sort.ADDR;
        int last = registers.state[Slots.ADDRESSES];
        while (byCount.size() <= last) {
          byCount.add(IntStream.rangeClosed(0, byCount.size()).toArray());
        }
        return byCount.get(last);
      };
    } else if (sort.isFinite()) {
      boolean isAll = !sort.canHold(part -> part == Sort.ELEM || part.kind() == Sort.Kind.ABSTRACT);
      Map<Integer, int[]> byUniverse = new HashMap<>();
      return registers -> {
        registers.leftOut |= !isAll;
        return byUniverse.computeIfAbsent(
            registers.state[Slots.UNIVERSE], it -> sampled(sort, registers));
      };
    }
    Function<Registers, int[]> some =
        sort == Sort.INT && !readsHashCodes ? integers() : registers -> sampled(sort, registers);
    return registers -> {
      registers.leftOut = true;
      return some.apply(registers);
    };
  }

  /** Which integers are tried depends only on those that the state holds. */
  private Function<Registers, int[]> integers() {
    int[] holding =
        IntStream.range(Slots.HEADER, slots.width())
            .filter(slot -> !Domains.isControl(slots.variable(slot)))
            .filter(slot -> slots.variable(slot).sort() != Sort.PATH)
            .toArray();
    int[] numbers =
        IntStream.of(holding).filter(it -> slots.variable(it).sort() == Sort.INT).toArray();
    int[] compounds =
        IntStream.of(holding).filter(it -> !slots.variable(it).sort().isScalar()).toArray();
    Map<Long, int[]> known = new HashMap<>();
    return registers -> {
      long held = 0;
      for (int slot : numbers) {
        held |= Codes.bitOf(registers.state[slot]);
      }
      for (int slot : compounds) {
        held |= codes.integersIn(registers.state[slot]);
      }
      return held < 0
          ? sampled(Sort.INT, registers)
          : known.computeIfAbsent(held, it -> sampled(Sort.INT, registers));
    };
  }

  private int[] sampled(Sort sort, Registers registers) {
    State state = slots.decode(registers.state);
    Set<BigInteger> mentioned = new HashSet<>(numerals);
    mentioned.addAll(readsHashCodes ? state.universe().hashCodes() : List.of());
    Domains domains = new Domains(state, mentioned);
    registers.leftOut |= domains.all(sort).isEmpty();
    return domains.some(sort).stream().mapToInt(codes::of).toArray();
  }
}
