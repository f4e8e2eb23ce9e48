package myriad.engine.learning;

import java.math.BigInteger;
import java.util.List;
import java.util.stream.IntStream;
import myriad.engine.system.Action;
import myriad.logic.Sort;
import myriad.logic.Terms;
import myriad.smt.formula.UnsupportedFormulaException;

/**
 * The size of the structures in which counterexamples to induction are sought.
 *
 * @param threads how many there are
 * @param leavesThreadsOut whether the last thread stands for all that a verification condition does
 *     not name. Then it is absent, but may hold locks and own records.
 * @param bystanders how many of the last threads are counted, but are subject to no lemma. They
 *     model the threads for which the SMT prover instantiates no invariant.
 * @param records of each type, before a step
 * @param spareRecords how many more one step can make
 * @param lowest the least integer of a state
 */
record StructureBounds(
    int threads,
    boolean leavesThreadsOut,
    int bystanders,
    int records,
    int spareRecords,
    int elements,
    int lowest,
    int highest) {
  /** Maps and quantifiers have so many more integers at each end. */
  private static final int MARGIN = 2;

  private static final int MOST_MAGNITUDE = 12;
  static final int FEW_THREADS = 3;
  private static final int BYSTANDERS = 2;
  private static final int MOST_THREADS = 8;

  /**
   * Bounds for a problem.
   *
   * @param arity the most threads that a lemma names
   * @param growth how much larger than at first they are
   */
  static StructureBounds of(LearningProblem problem, int arity, int growth) {
    boolean isWhole = problem.needsAllThreads();
    int named =
        problem.claims().stream()
            .mapToInt(it -> Terms.threadParameters(it).size())
            .reduce(arity, Math::max);
    int wanted = Math.max(FEW_THREADS, problem.system().threadSetup().shortestRow()) + growth;
    int threads =
        isWhole
            ? Math.min(Math.max(wanted, problem.threads().least()), problem.threads().most())
            : named
                + 2
                + problem.system().steps().stream()
                    .filter(it -> problem.hasSubstructures())
                    .mapToInt(Substructures::partners)
                    .max()
                    .orElse(0);
    if (threads > MOST_THREADS) {
      throw new UnsupportedFormulaException("has too many threads");
    }
    int spare =
        problem.system().steps().stream()
            .mapToInt(
                step ->
                    (int) step.actions().stream().filter(Action.Allocate.class::isInstance).count())
            .max()
            .orElse(0);
    int records = 5 + growth;
    int magnitude = problem.numerals().last().min(BigInteger.valueOf(MOST_MAGNITUDE)).intValue();
    return new StructureBounds(
        threads,
        !isWhole,
        0,
        records,
        spare,
        records + 3,
        -2 - growth,
        Math.max(threads, magnitude) + 2 + growth);
  }

  /** The same with fewer records, where counterexamples are plainer and quicker to find. */
  StructureBounds withRecords(int count) {
    return new StructureBounds(
        threads,
        leavesThreadsOut,
        bystanders,
        count,
        spareRecords,
        elements - records + count,
        lowest,
        highest);
  }

  private StructureBounds withThreads(int count, int unnamed) {
    return new StructureBounds(
        count,
        leavesThreadsOut,
        unnamed,
        records,
        spareRecords,
        elements,
        lowest,
        Math.max(highest, count + 1));
  }

  /**
   * If no thread is left out, each smaller number of them needs a structure, and so do bystanders.
   */
  List<StructureBounds> withOtherSizes(LearningProblem problem) {
    return IntStream.rangeClosed(1, threads + BYSTANDERS)
        .filter(
            it ->
                it == threads
                    || !leavesThreadsOut
                        && problem.threads().allows(it)
                        && (it < threads || it == threads + BYSTANDERS))
        .mapToObj(it -> withThreads(it, Math.max(0, it - threads)))
        .toList();
  }

  /** The threads that lemmas speak of. */
  int named() {
    return threads - bystanders;
  }

  /**
   * The bounds for initial states, with all threads present. Fewer elements make equal ones likely.
   */
  StructureBounds ofSamples(int count) {
    return new StructureBounds(count, false, 0, records, 0, elements - 2, lowest, highest);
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
      case ADDR, PATH, MEM, TUPLE, SET, MAP, SEQUENCE ->
          throw new UnsupportedFormulaException("ranges over " + sort.keyword());
    };
  }

  /** The number of entries of a map with such keys. */
  int entries(Sort keys) {
    return last(keys) - first(keys) + (keys.erased() == Sort.INT ? 2 : 1);
  }
}
