package myriad.engine.executor;

import java.util.Arrays;
import java.util.Map;
import java.util.function.IntSupplier;
import myriad.logic.Term;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * Evaluates many terms in one state of a machine, under bindings that change. It works on codes.
 */
public final class Observer {
  private final Slots slots;
  private final Registers registers = new Registers();
  private TermCompiler terms;
  private long[] members = new long[0];

  Observer(Slots slots) {
    this.slots = slots;
    this.terms = new TermCompiler(slots, slots.codes(), registers, Map.of());
  }

  /** The register of a logical variable, which the terms that are compiled from now on may read. */
  public int register(Variable variable) {
    if (!terms.scope().containsKey(variable)) {
      terms = terms.binding(variable);
    }
    return terms.scope().get(variable);
  }

  /** A scalar is its own code, and equal values have equal codes. */
  public IntSupplier compile(Term term) {
    TermCompiler.Code code = terms.compile(term);
    return () -> {
      try {
        return code.value();
      } catch (Codes.TooLarge e) {
        return 0;
      }
    };
  }

  public void lookAt(int[] state) {
    registers.begin(state);
  }

  /** The code in each register. Compiling a term may replace the array. */
  public int[] registers() {
    return registers.bindings;
  }

  /** A bit for each reference in a set, as far as a long has room. */
  public long references(int set) {
    members = set < members.length ? members : Arrays.copyOf(members, 2 * set + 1);
    if (members[set] == 0) {
      members[set] = Long.MIN_VALUE;
      ((Value.FiniteSet) slots.codes().compound(set))
          .members()
          .forEach(it -> members[set] |= 1L << slots.codes().of(it));
    }
    return members[set];
  }

  public void bind(int register, int code) {
    registers.bindings[register] = code;
  }

  /** Where a local lies within each thread. */
  public int offset(Variable local) {
    return slots.offset(local);
  }

  public int local(int thread, int offset) {
    return registers.state[slots.start(thread) + offset];
  }

  /** The records have the addresses from 1 to this. */
  public int addresses() {
    return registers.state[Slots.ADDRESSES];
  }

  public int elements() {
    return slots.universe(registers.state[Slots.UNIVERSE]).elements();
  }

  /** A digest of the globals, or of the whole state. */
  public long digest(boolean withThreads) {
    long digest = 0;
    for (int slot = 0; slot < (withThreads ? slots.width() : slots.start(1)); slot++) {
      digest = mixed(digest, registers.state[slot]);
    }
    return digest;
  }

  /** A digest with one more number in it. */
  public static long mixed(long digest, long number) {
    long product = (digest ^ number) * 0x9E3779B97F4A7C15L;
    return (product ^ product >>> 29) + 1;
  }
}
