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

  /** Gives their codes in the state of some registers, and notes there if those are not all. */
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
    return registers -> {
      registers.leftOut = true;
      return sampled(sort, registers);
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
