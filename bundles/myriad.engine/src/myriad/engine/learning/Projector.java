package myriad.engine.learning;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.IntSupplier;
import java.util.stream.IntStream;
import myriad.engine.analysis.ControlGraph;
import myriad.engine.executor.Machine;
import myriad.engine.executor.Observer;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;

/**
 * Evaluates the atoms on concrete states. It gives a row for each shape and each binding of its
 * roles, with one bit for each atom that is defined there.
 */
final class Projector {
  /** Receives a row, which is valid only until the call returns. */
  @FunctionalInterface
  interface Sink {
    /** A thread is 0 if the shape does not have it. */
    void accept(LemmaVocabulary.Shape shape, int place, long[] row, int first, int second);
  }

  /**
   * A shape, what its last role adds to the row at each place, and the shapes with one more role.
   */
  private record Level(
      LemmaVocabulary.Shape shape,
      List<Consumer<long[]>> additions,
      long[] row,
      List<Level> deeper) {}

  private final LemmaVocabulary vocabulary;

  private final StructureBounds bounds;
  private final Observer observer;
  private final NodeReader nodes;
  private final CompiledAtoms atoms;
  private final List<Level> roots;
  private final int[] roleRegisters;
  private final IntSupplier[] exists;
  private final int[][] slotRegisters = new int[LemmaVocabulary.THREADS][];

  /** For each node, its slots and the offsets of their locals, in turn. */
  private final int[][] slotOffsets;

  private final boolean readsAllThreads;
  private final Digests seenViews = new Digests();
  private final Consumer<long[]> globalAtoms;
  private Sink sink;

  /** The atoms without a role in the current state, once a row has needed them. */
  private long[] ofGlobals;

  Projector(LemmaVocabulary vocabulary, Machine machine, StructureBounds bounds) {
    this.vocabulary = vocabulary;

    this.bounds = bounds;
    this.observer = machine.observer();
    ControlGraph flow = vocabulary.problem().flow();
    this.nodes = new NodeReader(flow, observer);
    LocalSlots slots = vocabulary.slots();
    roleRegisters = vocabulary.roles().stream().mapToInt(observer::register).toArray();
    Arrays.setAll(
        slotRegisters,
        thread ->
            IntStream.range(0, slots.size())
                .map(slot -> observer.register(slots.variable(slot, thread)))
                .toArray());
    slotOffsets =
        IntStream.range(0, flow.size())
            .mapToObj(
                node ->
                    slots.at(node).entrySet().stream()
                        .flatMapToInt(
                            it -> IntStream.of(it.getKey(), observer.offset(it.getValue())))
                        .toArray())
            .toArray(int[][]::new);
    exists =
        IntStream.range(0, roleRegisters.length)
            .mapToObj(role -> observer.compile(vocabulary.exists(role)))
            .toArray(IntSupplier[]::new);
    atoms = new CompiledAtoms(vocabulary, observer);
    globalAtoms = atoms.selection(it -> it.roles() == 0);
    roots =
        vocabulary.shapes().stream().filter(it -> it.data().isEmpty()).map(this::level).toList();
    readsAllThreads =
        vocabulary.atoms().stream()
            .anyMatch(
                it ->
                    Terms.has(
                        it.term(), part -> part instanceof Term.Local || part instanceof Term.At));
  }

  private Level level(LemmaVocabulary.Shape shape) {
    List<Integer> data = shape.data();
    int roles = shape.roles();
    int last = data.isEmpty() ? roles : 1 << data.get(data.size() - 1);
    Map<Long, Consumer<long[]>> bySlots = new HashMap<>();
    List<Consumer<long[]>> byPlace =
        IntStream.range(0, vocabulary.places(shape))
            .mapToObj(
                place ->
                    bySlots.computeIfAbsent(
                        vocabulary.liveSlots(shape, place),
                        live ->
                            atoms.selection(
                                it ->
                                    (it.roles() & ~roles) == 0
                                        && (it.roles() & last) != 0
                                        && (it.slots() & ~live) == 0)))
            .toList();
    return new Level(
        shape,
        byPlace,
        new long[vocabulary.words()],
        vocabulary.shapes().stream()
            .filter(
                it ->
                    it.threads() == shape.threads()
                        && it.data().size() == data.size() + 1
                        && it.data().subList(0, data.size()).equals(data))
            .map(this::level)
            .toList());
  }

  /** How many records a state has room for. */
  int addresses(int[] state) {
    observer.lookAt(state);
    return observer.addresses();
  }

  /**
   * Gives all rows of a state.
   *
   * @param onlyNews whether to skip threads whose locals and shared state were projected before. If
   *     not, it skips the bystanders of {@link StructureBounds}.
   */
  void project(int[] state, boolean onlyNews, Sink hearing) {
    project(state, roots, onlyNews, hearing);
  }

  boolean refutes(int[] state, Lemma lemma) {
    List<AtomRow> refuting = new ArrayList<>();
    project(
        state,
        roots.stream().filter(it -> it.shape().threads() == lemma.shape().threads()).toList(),
        false,
        (shape, place, bits, first, second) -> {
          AtomRow row = new AtomRow(shape, place, bits, first, second);
          if (lemma.excludes(row)) {
            refuting.add(row);
          }
        });
    return !refuting.isEmpty();
  }

  private void project(int[] state, List<Level> some, boolean onlyNews, Sink hearing) {
    sink = hearing;
    ofGlobals = null;
    int threads = onlyNews ? bounds.threads() : bounds.named();
    observer.lookAt(state);
    long shared = observer.digest(readsAllThreads);
    for (Level root : some) {
      int named = root.shape().threads();
      for (int first = Math.min(named, 1); first <= (named > 0 ? threads : 0); first++) {
        for (int second = named / 2; second <= (named > 1 ? threads : 0); second++) {
          project(root, first, second, shared, onlyNews);
        }
      }
    }
  }

  /** A thread is 0 if the shape does not have it. */
  private void project(Level root, int first, int second, long shared, boolean onlyNews) {
    int one = first > 0 ? nodes.of(first) : 0;
    int two = second > 0 ? nodes.of(second) : 0;
    if (first > 0 && one == ControlGraph.ABSENT
        || second > 0 && (two == ControlGraph.ABSENT || first == second)) {
      return;
    }
    long view = bind(1, second, two, bind(0, first, one, shared));
    if (!onlyNews || seenViews.add(view)) {
      int place = vocabulary.place(one, two);
      if (ofGlobals == null) {
        ofGlobals = new long[vocabulary.words()];
        globalAtoms.accept(ofGlobals);
      }
      System.arraycopy(ofGlobals, 0, root.row(), 0, ofGlobals.length);
      evaluate(root, place, first, second);
    }
  }

  /** Binds a role to a thread, and mixes the thread's state into a digest. */
  private long bind(int role, int thread, int node, long digest) {
    observer.bind(roleRegisters[role], thread);
    long view = Observer.mixed(Observer.mixed(digest, thread), node);
    int[] offsets = slotOffsets[node];
    for (int i = 0; i < offsets.length; i += 2) {
      int code = observer.local(thread, offsets[i + 1]);
      observer.bind(slotRegisters[role][offsets[i]], code);
      view = Observer.mixed(view, code);
    }
    return view;
  }

  private void evaluate(Level level, int place, int first, int second) {
    long[] row = level.row();
    level.additions().get(place).accept(row);
    sink.accept(level.shape(), place, row, first, second);
    for (Level next : level.deeper()) {
      int role = next.shape().data().get(next.shape().data().size() - 1);
      Sort sort = vocabulary.roles().get(role).sort();
      int last =
          sort.isReference()
              ? observer.addresses()
              : sort == Sort.INT ? bounds.last(sort) : observer.elements() - 1;
      for (int value = bounds.first(sort); value <= last; value++) {
        observer.bind(roleRegisters[role], value);
        if (exists[role].getAsInt() != 0) {
          System.arraycopy(row, 0, next.row(), 0, row.length);
          evaluate(next, place, first, second);
        }
      }
    }
  }
}
