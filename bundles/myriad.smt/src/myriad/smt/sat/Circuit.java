package myriad.smt.sat;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * An and-inverter graph with selectors (one-hot multiplexers) and structural hashing. A literal is
 * twice the number of its node, plus one if it is negated.
 */
public final class Circuit {
  public static final int FALSE = 0;
  public static final int TRUE = 1;

  /**
   * Of a gate its operands, of a selector its conditions and values in turn, and of an input the
   * literals that it implies.
   */
  private final List<int[]> nodes = new ArrayList<>(List.of(new int[0]));

  private final BitSet inputs = new BitSet();
  private final Map<IntBuffer, Integer> gates = new HashMap<>();
  private final BitSet selecting = new BitSet();
  private final Map<IntBuffer, Integer> selectors = new HashMap<>();

  /** A new input, which can be true only together with some literals. */
  public int input(int... implied) {
    inputs.set(nodes.size());
    return added(implied);
  }

  private int added(int[] operands) {
    nodes.add(operands);
    return 2 * (nodes.size() - 1);
  }

  public static int not(int literal) {
    return literal ^ 1;
  }

  public int and(int... literals) {
    int[] sorted = literals.clone();
    Arrays.sort(sorted);
    int count = 0;
    for (int literal : sorted) {
      int last = count == 0 ? TRUE : sorted[count - 1];
      if (literal == not(last)) {
        return FALSE;
      } else if (literal != last) {
        sorted[count++] = literal;
      }
    }
    if (count < 2) {
      return count == 0 ? TRUE : sorted[0];
    }
    return gates.computeIfAbsent(
        IntBuffer.wrap(Arrays.copyOf(sorted, count)), key -> added(key.array()));
  }

  public int or(int... literals) {
    int[] negated = new int[literals.length];
    for (int i = 0; i < negated.length; i++) {
      negated[i] = not(literals[i]);
    }
    return not(and(negated));
  }

  /**
   * The value whose condition holds. Exactly one must, in every model. Unlike a sum of products,
   * this takes the solver one variable.
   */
  public int select(int[] conditions, int[] values) {
    int[] pairs = new int[2 * conditions.length];
    int count = 0;
    boolean differ = false;
    boolean areConstant = true;
    for (int i = 0; i < conditions.length; i++) {
      if (conditions[i] != FALSE) {
        pairs[count++] = conditions[i];
        pairs[count++] = values[i];
        differ |= values[i] != pairs[1];
        areConstant &= values[i] <= TRUE;
      }
    }
    if (!differ) {
      return count == 0 ? FALSE : pairs[1];
    } else if (areConstant && count == 4) {
      return pairs[1] == TRUE ? pairs[0] : pairs[2];
    }
    return selectors.computeIfAbsent(
        IntBuffer.wrap(Arrays.copyOf(pairs, count)),
        key -> {
          selecting.set(nodes.size());
          return added(key.array());
        });
  }

  boolean isSelector(int node) {
    return selecting.get(node);
  }

  int size() {
    return nodes.size();
  }

  boolean isInput(int node) {
    return inputs.get(node);
  }

  int[] operands(int node) {
    return nodes.get(node);
  }

  /** The value of each literal, given the input nodes that are true. */
  IntPredicate valuation(BitSet trueInputs) {
    BitSet known = new BitSet();
    BitSet values = (BitSet) trueInputs.clone();
    return literal -> holds(literal, known, values);
  }

  /**
   * The nodes that justify a literal's value in a model, as a test on literals of either sign. The
   * inputs that it leaves out are don't-cares.
   */
  public IntPredicate justification(int literal, IntPredicate model) {
    BitSet needed = new BitSet();
    justify(literal >> 1, model, needed);
    return it -> needed.get(it >> 1);
  }

  private void justify(int node, IntPredicate model, BitSet needed) {
    boolean isLeaf = needed.get(node) || inputs.get(node);
    needed.set(node);
    int[] operands = nodes.get(node);
    if (isLeaf) {
      return;
    } else if (selecting.get(node)) {
      int at = 0;
      while (at + 2 < operands.length && !model.test(operands[at])) {
        at += 2;
      }
      operands = Arrays.copyOfRange(operands, at, at + 2);
    } else if (!model.test(2 * node)) {
      int[] failing = IntStream.of(operands).filter(model.negate()).toArray();
      operands =
          IntStream.concat(
                  IntStream.of(failing).filter(it -> needed.get(it >> 1)), IntStream.of(failing))
              .limit(1)
              .toArray();
    }
    for (int operand : operands) {
      justify(operand >> 1, model, needed);
    }
  }

  private boolean isTrue(int node, IntPredicate holds) {
    int[] operands = nodes.get(node);
    boolean selects = selecting.get(node);
    for (int i = 0; i < operands.length; i += selects ? 2 : 1) {
      if (holds.test(operands[i]) == selects) {
        return selects && holds.test(operands[i + 1]);
      }
    }
    return !selects;
  }

  private boolean holds(int literal, BitSet known, BitSet values) {
    int node = literal >> 1;
    if (node > 0 && !inputs.get(node) && !known.get(node)) {
      known.set(node);
      values.set(node, isTrue(node, operand -> holds(operand, known, values)));
    }
    return values.get(node) != ((literal & 1) == 1);
  }
}
