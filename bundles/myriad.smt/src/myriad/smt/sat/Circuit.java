package myriad.smt.sat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.nio.IntBuffer;
import java.util.function.IntPredicate;
import java.util.List;
import java.util.Map;

/**
 * An and-inverter graph with structural hashing. A literal is twice the number of its node, plus one
 * if it is negated.
 */
public final class Circuit {
  public static final int FALSE = 0;
  public static final int TRUE = 1;

  /** Of a gate its operands, and of an input the literals that it implies. */
  private final List<int[]> nodes = new ArrayList<>(List.of(new int[0]));
  private final BitSet inputs = new BitSet();
  private final Map<IntBuffer, Integer> gates = new HashMap<>();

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
    return gates.computeIfAbsent(IntBuffer.wrap(Arrays.copyOf(sorted, count)), key -> added(key.array()));
  }

  public int or(int... literals) {
    int[] negated = new int[literals.length];
    for (int i = 0; i < negated.length; i++) {
      negated[i] = not(literals[i]);
    }
    return not(and(negated));
  }

  public int ite(int condition, int then, int otherwise) {
    return then == otherwise ? then : or(and(condition, then), and(not(condition), otherwise));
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

  private boolean holds(int literal, BitSet known, BitSet values) {
    int node = literal >> 1;
    if (node > 0 && !inputs.get(node) && !known.get(node)) {
      int[] operands = nodes.get(node);
      int held = 0;
      while (held < operands.length && holds(operands[held], known, values)) {
        held++;
      }
      known.set(node);
      values.set(node, held == operands.length);
    }
    return values.get(node) != ((literal & 1) == 1);
  }
}
