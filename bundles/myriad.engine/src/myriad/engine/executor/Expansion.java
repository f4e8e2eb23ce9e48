package myriad.engine.executor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import myriad.engine.system.Action;

/**
 * One worker's share of a breadth-first search: the successors of some stored states. Several can
 * be computed and inspected at once, and are stored one after another. So the states get the same
 * numbers however the work is shared.
 */
public final class Expansion implements Machine.Listener {
  /** A check that fails in a step from a stored state. */
  public record Fault(int from, Action.Check check) {}

  /** Hears of a state that is new. */
  @FunctionalInterface
  public interface Inspector {
    /** The state is good only until the call returns. */
    void reached(int number, int step, int[] state);
  }

  /** So many successors are looked up together, while their entries stay in the cache. */
  private static final int GROUP = 128;

  private final Machine machine;
  private final StateStore store;
  private final int[] state;
  private final List<Fault> faults = new ArrayList<>();
  private Packing packing;
  private int[] row;
  private int parent;

  /** The successors that the store lacked. The last few have not been looked up yet. */
  private int[] rows = {};

  private int[] hashes = {};
  private int[] parents = {};
  private int[] steps = {};
  private int count;
  private int lacking;
  private int moves;
  private int firstNumber;

  /** Codes of successors that did not fit the packing, or null. */
  private int[] misfit;

  public Expansion(Machine machine, StateStore store) {
    this.machine = machine;
    this.store = store;
    this.state = store.newState();
  }

  /**
   * Computes the successors of the states with the numbers from one up to but excluding another.
   */
  public void compute(int from, int to) {
    packing = store.packing();
    row = new int[packing.width()];
    faults.clear();
    misfit = null;
    count = 0;
    lacking = 0;
    moves = 0;
    makeRoom(hashes.length);
    for (parent = from; parent < to; parent++) {
      store.rows().read(parent, row);
      packing.unpack(row, state);
      machine.expand(state, this);
    }
    dropKnown();
  }

  @Override
  public void moved(int step, int[] after) {
    if (count == hashes.length) {
      makeRoom(2 * count + GROUP);
    }
    int start = count * row.length;
    System.arraycopy(row, 0, rows, start, row.length);
    if (!machine.update(packing, rows, start, state, after)) {
      noteMisfit(after);
    }
    hashes[count] = store.rows().hash(rows, start);
    parents[count] = parent;
    steps[count++] = step;
    moves++;
    if (count - lacking == GROUP) {
      dropKnown();
    }
  }

  @Override
  public void faulted(int step, Action.Check check) {
    if (faults.stream().noneMatch(known -> known.check() == check)) {
      faults.add(new Fault(parent, check));
    }
  }

  private void noteMisfit(int[] after) {
    misfit = misfit == null ? after.clone() : misfit;
    for (int slot = 0; slot < after.length; slot++) {
      misfit[slot] = packing.fits(after, slot) ? misfit[slot] : after[slot];
    }
  }

  private void makeRoom(int successors) {
    if (rows.length < successors * row.length || hashes.length < successors) {
      rows = Arrays.copyOf(rows, successors * row.length);
      hashes = Arrays.copyOf(hashes, successors);
      parents = Arrays.copyOf(parents, successors);
      steps = Arrays.copyOf(steps, successors);
    }
  }

  private void dropKnown() {
    RowSet known = store.rows();
    known.prefetch(hashes, lacking, count);

    for (int i = lacking; i < count; i++) {
      if (!known.contains(rows, i * row.length, hashes[i])) {
        System.arraycopy(rows, i * row.length, rows, lacking * row.length, row.length);
        hashes[lacking] = hashes[i];
        parents[lacking] = parents[i];
        steps[lacking++] = steps[i];
      }
    }
    count = lacking;
  }

  /** Makes the store's rows wide enough, and says whether they were. If not, compute it again. */
  public boolean fits() {
    if (misfit != null && store.packing() == packing) {
      store.widenFor(misfit);
    }
    return misfit == null;
  }

  /** Stores the successors, and keeps only the steps to those that are new. */
  public void store() {
    firstNumber = store.size();
    for (int i = 0; i < lacking; i++) {
      if (i % GROUP == 0) {
        store.rows().prefetch(hashes, i, Math.min(i + GROUP, lacking));
      }
      int size = store.size();
      if (store.add(rows, i * row.length, hashes[i], parents[i]) == size) {
        steps[size - firstNumber] = steps[i];
      }
    }
    count = store.size() - firstNumber;
  }

  /** Shows the new states that some of the steps have led to. */
  public void inspect(IntPredicate isWatched, Inspector inspector) {
    for (int i = 0; i < count; i++) {
      if (isWatched.test(steps[i])) {
        store.rows().read(firstNumber + i, row);
        packing.unpack(row, state);
        inspector.reached(firstNumber + i, steps[i], state);
      }
    }
  }

  /** The first fault at each check. */
  public List<Fault> faults() {
    return faults;
  }

  /** How many steps were taken. */
  public int moves() {
    return moves;
  }
}
