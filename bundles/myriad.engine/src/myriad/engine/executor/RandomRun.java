package myriad.engine.executor;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import myriad.engine.system.Action;
import myriad.logic.State;

/** A random walk on a machine without thread symmetry, whose moves are drawn by weight. */
public final class RandomRun implements Machine.Listener {
  /** How likely a move is, beside the others. One of weight 0 is never made. */
  @FunctionalInterface
  public interface Weights {
    double of(int thread, int step);
  }

  private final Machine machine;
  private final Random random;
  private final Weights weights;
  private final Consumer<Action.Check> onFault;
  private final List<int[]> path = new ArrayList<>();
  private int mover;
  private long steps;

  /** Of the moves that have been seen, their weight and the one that is drawn. */
  private double total;

  private int drawnThread;
  private int drawnStep;
  private int[] drawn;

  public RandomRun(
      Machine machine, Random random, Weights weights, Consumer<Action.Check> onFault) {
    this.machine = machine;
    this.random = random;
    this.weights = weights;
    this.onFault = onFault;
  }

  /** Begins again. The path stays empty if the machine cannot hold the state. */
  public void startAt(State start) {
    path.clear();
    machine.encode(start).ifPresent(path::add);
    changeThread();
  }

  /** Begins again in a state of the machine, with a thread's turn. */
  public void startAt(int[] start, int thread) {
    path.clear();
    path.add(start);
    mover = thread;
  }

  /** The states so far. */
  public List<int[]> path() {
    return path;
  }

  public int[] here() {
    return path.get(path.size() - 1);
  }

  /** The thread whose turn it is. */
  public int mover() {
    return mover;
  }

  public int lastThread() {
    return drawnThread;
  }

  public int lastStep() {
    return drawnStep;
  }

  /** How many steps the machine has tried for all its runs. */
  public long steps() {
    return steps;
  }

  public void changeThread() {
    mover = 1 + random.nextInt(machine.threads());
  }

  /** Makes a move of the current thread, and says whether it has one. */
  public boolean move() {
    return draw(mover, mover);
  }

  /** Makes a move of any thread. */
  public boolean moveAny() {
    return draw(1, machine.threads());
  }

  /**
   * Moves the current thread, or else the next that can move.
   *
   * @param burst how many steps that others can see a thread takes in a row, on average
   */
  public boolean moveInBursts(int burst, IntPredicate isPrivate) {
    for (int tried = 0; tried < machine.threads(); tried++) {
      if (move()) {
        if (!isPrivate.test(drawnStep) && random.nextInt(burst) == 0) {
          changeThread();
        }
        return true;
      }
      mover = mover % machine.threads() + 1;
    }
    return false;
  }

  /** Takes back a few steps, or all. */
  public void backOut() {
    do {
      path.remove(path.size() - 1);
    } while (!path.isEmpty() && random.nextBoolean());
    changeThread();
  }

  private boolean draw(int firstThread, int lastThread) {
    total = 0;
    for (int thread = firstThread; thread <= lastThread; thread++) {
      machine.expand(here(), thread, this);
      steps += 2;
    }
    return total > 0 && path.add(drawn);
  }

  @Override
  public void moved(int step, int[] after) {
    double weight = weights.of(machine.thread(), step);
    steps++;
    total += weight;
    if (random.nextDouble() * total < weight) {
      drawnThread = machine.thread();
      drawnStep = step;
      drawn = after.clone();
    }
  }

  @Override
  public void faulted(int step, Action.Check check) {
    onFault.accept(check);
  }
}
