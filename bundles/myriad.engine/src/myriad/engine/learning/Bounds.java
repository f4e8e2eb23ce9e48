package myriad.engine.learning;

import java.util.stream.IntStream;
import java.util.List;

import myriad.engine.system.Action;
import java.math.BigInteger;
import myriad.logic.Sort;
import myriad.logic.Terms;
import myriad.smt.formula.UnsupportedFormulaException;

/**
 * The size of the structures in which counterexamples are sought.
 *
 * @param threads how many there are
 * @param leavesThreadsOut whether the last stands for all that a condition does not name. Then it is
 *     absent, but may hold locks and own records.
 * @param records of each type, before a step
 * @param spareRecords how many more one step can make
 * @param lowest the least integer of a state
 */
record Bounds(int threads, boolean leavesThreadsOut, int records, int spareRecords, int elements, int lowest, int highest) {
  /** Maps and quantifiers have so many more integers at each end. */
  private static final int MARGIN = 2;

  private static final int MOST_MAGNITUDE = 12;
  private static final int FEW_THREADS = 3;
  private static final int MOST_THREADS = 8;

  /**
   * Bounds for a problem.
   *
   * @param arity the most threads that a lemma names
   * @param growth how much larger than at first they are
   */
  static Bounds of(Problem problem, int arity, int growth) {
    boolean isWhole = problem.needsAllThreads();
    int named = problem.claims().stream().mapToInt(it -> Terms.threadParameters(it).size()).reduce(arity, Math::max);
    int wanted = Math.max(FEW_THREADS, problem.system().lineup().shortestRow()) + growth;
    int threads = isWhole ? Math.min(Math.max(wanted, problem.threads().least()), problem.threads().most()) : named + 2;
    if (threads > MOST_THREADS) {
      throw new UnsupportedFormulaException("has too many threads");
    }
    int spare = problem.system().steps().stream().mapToInt(step -> (int) step.actions().stream().filter(Action.Allocate.class::isInstance).count()).max().orElse(0);
    int records = 5 + growth;
    int magnitude = problem.numerals().last().min(BigInteger.valueOf(MOST_MAGNITUDE)).intValue();
    return new Bounds(threads, !isWhole, records, spare, records + 3, -2 - growth, Math.max(threads, magnitude) + 2 + growth);
  }

  /** The same with fewer records, where counterexamples are plainer and quicker to find. */
  Bounds withRecords(int count) {
    return new Bounds(threads, leavesThreadsOut, count, spareRecords, elements - records + count, lowest, highest);
  }

  /** If no thread is left out, each smaller number of them needs a structure of its own. */
  List<Bounds> andSmaller(Problem problem) {
    return IntStream.rangeClosed(1, threads).boxed()
        .filter(it -> it == threads || !leavesThreadsOut && problem.threads().allows(it))
        .map(it -> new Bounds(it, leavesThreadsOut, records, spareRecords, elements, lowest, highest))
        .toList();
  }

  /** The same for initial states, which have all their threads. Few elements make them meet. */
  Bounds ofSamples(int count) {
    return new Bounds(count, false, records, 0, elements - 2, lowest, highest);
  }

  /** The least value of a sort that a map has an entry for, or a quantifier tries. */
  int first(Sort sort) {
    return sort.erased() == Sort.INT ? lowest - MARGIN : 0;
  }

  int last(Sort sort) {
    return switch (sort.kind()) {
      case BOOL, MARK -> 1;
      case INT -> highest + MARGIN;
      case TID -> threads;
      case ELEM, ABSTRACT -> elements - 1;
      case REFERENCE -> records + spareRecords;
      case ADDR, PATH, MEM, TUPLE, SET, MAP, SEQUENCE -> throw new UnsupportedFormulaException("ranges over " + sort.keyword());
    };
  }

  /** The number of entries of a map with such keys. */
  int entries(Sort keys) {
    return last(keys) - first(keys) + (keys.erased() == Sort.INT ? 2 : 1);
  }
}
