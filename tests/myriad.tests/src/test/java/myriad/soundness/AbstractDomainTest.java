package myriad.soundness;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import myriad.engine.analysis.Linear;
import myriad.engine.inference.numeric.AbstractValue;
import myriad.engine.inference.numeric.Intervals;
import myriad.engine.inference.numeric.Octagon;
import myriad.logic.Product;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** Runs the same operations on a region and on a set of points, which must stay inside it. */
class AbstractDomainTest {
  private static final int VARIABLES = 3;
  private static final int REACH = 3;
  private static final NavigableSet<Long> THRESHOLDS = new TreeSet<>(List.of(0L, 7L));

  private record Both<R extends AbstractValue<R>>(R region, Set<List<Long>> points) {}

  @Property(tries = 200, seed = "1")
  void intervalsKeepEveryPoint(@ForAll long seed) {
    assertSound(Intervals.all(VARIABLES), new Random(seed));
  }

  @Property(tries = 200, seed = "2")
  void octagonsKeepEveryPoint(@ForAll long seed) {
    assertSound(Octagon.all(VARIABLES), new Random(seed));
  }

  @Property(tries = 200, seed = "3")
  void octagonsAreTightForTheirOwnConstraints(@ForAll long seed) {
    Random random = new Random(seed);
    Both<Octagon> both = box(Octagon.all(VARIABLES));
    for (int count = 0; count < 4; count++) {
      int first = random.nextInt(VARIABLES);
      Linear<Integer> pair = signed(first, random).plus(signed((first + 1) % VARIABLES, random));
      both = assume(both, pair.plus(random.nextInt(5) - 2L));
    }
    assertEquals(both.points().isEmpty(), both.region().isEmpty());
    for (Linear<Integer> constraint :
        both.region().isEmpty() ? List.<Linear<Integer>>of() : both.region().constraints()) {
      assertEquals(
          0, both.points().stream().mapToLong(it -> value(constraint, it)).max().orElseThrow());
    }
  }

  @Property(tries = 50, seed = "4")
  void wideningEndsAChainThatGrowsForEver(@ForAll long seed) {
    Random random = new Random(seed);
    Linear<Integer> growth = signed(0, random).plus(signed(1, random)).plus(1);
    assertTrue(widenings(box(Intervals.all(VARIABLES)).region(), growth) < 20);
    assertTrue(widenings(box(Octagon.all(VARIABLES)).region(), growth) < 20);
  }

  private static <R extends AbstractValue<R>> int widenings(R start, Linear<Integer> growth) {
    R region = start;
    int count = 0;
    for (; count < 100 && !region.includes(region.assign(0, growth)); count++) {
      region = region.widen(region.assign(0, growth), THRESHOLDS);
    }
    return count;
  }

  private static <R extends AbstractValue<R>> void assertSound(R all, Random random) {
    Both<R> both = box(all);
    for (int count = 0; count < 6; count++) {
      both = operate(both, random);
      List<Linear<Integer>> constraints = both.region().constraints();
      for (List<Long> point : both.points()) {
        assertFalse(both.region().isEmpty());
        assertTrue(constraints.stream().allMatch(it -> value(it, point) <= 0), point::toString);
      }
    }
  }

  private static <R extends AbstractValue<R>> Both<R> operate(Both<R> both, Random random) {
    int variable = random.nextInt(VARIABLES);
    Linear<Integer> sum = sum(random);
    R region = both.region();
    Both<R> moved = new Both<>(region.assign(variable, sum), assign(both.points(), variable, sum));
    Set<List<Long>> union = new HashSet<>(both.points());
    union.addAll(moved.points());
    R joined = region.join(moved.region());
    assertTrue(joined.includes(region) && joined.includes(moved.region()));
    return switch (random.nextInt(7)) {
      case 0 -> moved;
      case 1 -> new Both<>(region.forget(variable), union);
      case 2 -> new Both<>(joined, union);
      case 3 -> new Both<>(region.widen(moved.region(), THRESHOLDS), union);
      case 4 ->
          new Both<>(region.widen(moved.region(), THRESHOLDS).narrow(joined, THRESHOLDS), union);
      default -> assume(both, sum);
    };
  }

  private static <R extends AbstractValue<R>> Both<R> box(R all) {
    R region = all;
    for (int variable = 0; variable < VARIABLES; variable++) {
      Linear<Integer> it = Linear.variable(variable);
      region = region.assume(it.plus(-REACH)).assume(it.negated().plus(-REACH));
    }
    List<Long> values = LongStream.rangeClosed(-REACH, REACH).boxed().toList();
    return new Both<>(region, Set.copyOf(new Product<>(Collections.nCopies(VARIABLES, values))));
  }

  private static <R extends AbstractValue<R>> Both<R> assume(Both<R> both, Linear<Integer> sum) {
    return new Both<>(
        both.region().assume(sum),
        both.points().stream().filter(it -> value(sum, it) <= 0).collect(Collectors.toSet()));
  }

  private static Set<List<Long>> assign(Set<List<Long>> points, int variable, Linear<Integer> sum) {
    Set<List<Long>> moved = new HashSet<>();
    for (List<Long> point : points) {
      List<Long> next = new ArrayList<>(point);
      next.set(variable, value(sum, point));
      moved.add(next);
    }
    return moved;
  }

  private static Linear<Integer> sum(Random random) {
    Linear<Integer> sum = Linear.constant(random.nextInt(7) - 3L);
    for (int count = random.nextInt(5); count > 0; count--) {
      sum = sum.plus(signed(random.nextInt(VARIABLES), random));
    }
    return sum;
  }

  private static Linear<Integer> signed(int variable, Random random) {
    return Linear.variable(variable).times(random.nextBoolean() ? 1 : -1);
  }

  private static long value(Linear<Integer> sum, List<Long> point) {
    return sum.constant().longValue()
        + sum.factors().entrySet().stream()
            .mapToLong(each -> each.getValue().longValue() * point.get(each.getKey()))
            .sum();
  }
}
