package myriad.engine.learning;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import myriad.engine.executor.Machine;
import myriad.engine.executor.RandomRun;
import myriad.engine.system.Processes;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.engine.work.Budget;
import myriad.logic.State;

/**
 * Samples reachable states by seeded, coverage-guided random walks. Most walks start from a state
 * that gave a new row. A thread that gets a new row through another's step then runs alone, since
 * its locals have just gone stale.
 */
final class Sampler {
  private static final int MOST_RECORDS = 8;
  private static final int LENGTH = 60;
  private static final int WALKS_PER_FRESH_START = 10;
  private static final int SHORT_WALKS = 60;
  private static final int SHORT_LENGTH = 12;
  private static final int DISTURBANCE = 30;
  private static final int WALKS_PER_UNPAUSED = 4;
  private static final int LONG_BURST = 60;
  private static final int SHORT_BURST = 2;

  /** A state, and a thread that is to move in it. */
  private record Start(int[] state, int thread) {}

  private final Machine machine;
  private final List<Step> all;
  private final Projector projector;
  private final Samples samples;
  private final Budget budget;
  private final Random random = new Random(0);
  private final RandomRun run;
  private final int[] taken;
  private final Deque<Start> solos = new ArrayDeque<>();
  private long steps;
  private int paused;

  /** A bit for each thread that has got a new row in the last state, and bit 0 for the globals. */
  private int news;

  Sampler(LemmaVocabulary vocabulary, StructureBounds bounds, Samples samples, Budget budget) {
    TransitionSystem system = vocabulary.problem().system();
    this.machine = vocabulary.problem().machine(bounds.threads());
    this.projector = new Projector(vocabulary, machine, bounds);
    this.samples = samples;
    this.all = system.steps();
    this.budget = budget;
    this.taken = new int[system.steps().size()];
    double[] weights =
        system.steps().stream()
            .mapToDouble(step -> step.target() == system.stopLocation() ? 0.01 : 1)
            .toArray();
    this.run =
        new RandomRun(
            machine,
            random,
            (thread, step) -> thread == paused ? 0 : weights[step] / (10 + taken[step]),
            check -> {});
  }

  /** Samples for about so many steps from initial states. */
  void explore(List<State> initial, int effort) {
    List<int[]> starts = initial.stream().flatMap(it -> machine.encode(it).stream()).toList();
    List<int[]> promising = new ArrayList<>(starts);
    starts.forEach(this::note);
    for (long end = steps + effort; steps < end && !starts.isEmpty() && !budget.isSpent(); ) {
      walk(
          pick(random.nextInt(WALKS_PER_FRESH_START) == 0 ? starts : promising),
          0,
          LENGTH,
          promising);
    }
  }

  /** Takes a state to be reachable, and samples briefly from there. */
  void admit(State state) {
    machine
        .encode(state)
        .ifPresent(
            start -> {
              note(start);
              List<int[]> promising = new ArrayList<>(List.of(start));
              for (int walk = 0; walk < SHORT_WALKS; walk++) {
                walk(random.nextBoolean() ? start : pick(promising), 0, SHORT_LENGTH, promising);
              }
            });
  }

  List<AtomRow> rows(State state) {
    List<AtomRow> rows = new ArrayList<>();
    machine
        .encode(state)
        .ifPresent(
            it ->
                projector.project(
                    it,
                    false,
                    (shape, place, bits, first, second) ->
                        rows.add(new AtomRow(shape, place, bits.clone(), first, second))));

    return rows;
  }

  private int[] pick(List<int[]> states) {
    return states.get(random.nextInt(states.size()));
  }

  /** Walks from a state, usually with the given thread paused. */
  void disturb(int[] state, int thread) {
    walk(
        state,
        random.nextInt(WALKS_PER_UNPAUSED) == 0 ? 0 : thread,
        DISTURBANCE,
        new ArrayList<>());
  }

  /**
   * Executes a step from a sample, and walks on. It also tries without the threads that the sample
   * is not about, since a lemma cannot rely on those.
   */
  void replay(Samples.Origin origin, Step step) {
    int[] fewer = origin.state();
    for (int thread = 1; thread <= machine.threads(); thread++) {
      boolean stays = thread == Math.max(1, origin.thread()) || thread == origin.second();
      fewer = stays ? fewer : machine.relocated(fewer, thread, Processes.ABSENT);
    }
    List<int[]> successors = new ArrayList<>();
    for (int[] state : List.of(origin.state(), fewer)) {
      machine.expandAll(
          state,
          (index, after) -> {
            if (all.get(index) == step) {
              successors.add(after.clone());
            }
          });
    }
    for (int[] successor : successors) {
      note(successor);
      walk(successor, 0, news == 0 ? 0 : SHORT_LENGTH, new ArrayList<>());
    }
  }

  /** Walks from a sample, and keeps only a state that refutes a lemma, with what follows it. */
  void refute(Samples.Origin origin, Lemma lemma) {
    paused =
        random.nextInt(WALKS_PER_UNPAUSED) == 0
            ? 0
            : origin.second() == 0 || random.nextBoolean() ? origin.thread() : origin.second();
    run.startAt(origin.state(), 1 + random.nextInt(machine.threads()));
    for (int step = 0; step < DISTURBANCE && run.moveInBursts(SHORT_BURST, it -> false); step++) {
      taken[run.lastStep()]++;
      if (projector.refutes(run.here(), lemma)) {
        note(run.here());
        walk(run.here(), 0, SHORT_LENGTH, new ArrayList<>());
        break;
      }
    }
    paused = 0;
  }

  private void walk(int[] start, int resting, int length, List<int[]> promising) {
    steps++;
    paused = resting;
    run.startAt(start, 1 + random.nextInt(machine.threads()));
    int burst = random.nextBoolean() ? LONG_BURST : SHORT_BURST;
    for (int step = 0;
        step < length && run.moveInBursts(burst, it -> false) && arrives(promising);
        step++) {
      for (int thread = 1; thread <= machine.threads(); thread++) {
        if (thread != run.lastThread() && (news >> thread & 1) != 0) {
          solos.add(new Start(run.here(), thread));
        }
      }
    }
    paused = 0;
    while (!solos.isEmpty()) {
      Start solo = solos.remove();
      run.startAt(solo.state(), solo.thread());
      for (int step = 0; step < length && run.move() && arrives(promising) && news != 0; ) {
        step++;
      }
    }
  }

  /** Notes the state after a move, and says whether it is small enough to go on from. */
  private boolean arrives(List<int[]> promising) {
    steps++;
    taken[run.lastStep()]++;
    if (projector.addresses(run.here()) > MOST_RECORDS) {
      return false;
    }
    note(run.here());
    if (news != 0) {
      promising.add(run.here());
    }
    return true;
  }

  private void note(int[] state) {
    news = 0;
    projector.project(
        state,
        true,
        (shape, place, row, thread, second) ->
            news |=
                samples.add(
                        shape, place, row, () -> new Samples.Origin(this, state, thread, second))
                    ? 1 << thread
                    : 0);
  }
}
