package myriad.engine.learning;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * The hypothesis space of the learner. A lemma quantifies over some roles: up to two distinct
 * threads, and variables for records and other data. Its atoms are formulas over the globals, the
 * roles and the threads' {@link LocalSlots}.
 */
final class LemmaVocabulary {
  /** The roles that are threads come first. */
  static final int THREADS = 2;

  /** How much lemmas can say. Each includes the one before. */
  enum Width {
    NARROW,
    /** Two threads, and integers that differ by one. */
    WIDE,
    /**
     * Reachability, even if no claim speaks of it. Without records, that some thread is at a
     * statement.
     */
    WIDEST
  }

  /**
   * The quantifier prefix of a lemma.
   *
   * @param threads how many thread roles it has
   * @param data the numbers of its other roles
   */
  record Shape(int number, int threads, List<Integer> data) {
    int roles() {
      return data.stream().mapToInt(role -> 1 << role).sum() | (1 << threads) - 1;
    }

    /** In half literals. */
    int cost() {
      return 2 * threads + data.size();
    }
  }

  /**
   * A term, with the roles and slots that it reads.
   *
   * @param roles a bit for each
   * @param slots a bit for each of the first thread, and then of the second
   */
  record Item(Term term, int roles, long slots) {}

  private final LearningProblem problem;
  private final LocalSlots slots;
  private final List<Variable> roles =
      new ArrayList<>(
          List.of(Variable.logical("i.0", Sort.TID), Variable.logical("j.1", Sort.TID)));
  private final List<Shape> shapes = new ArrayList<>();
  private final Map<Variable, Item> variables = new HashMap<>();
  private final List<Item> atoms;
  private final int plainAtoms;
  private final long[] liveSlots;

  /**
   * Chooses the vocabulary.
   *
   * @param comparisons more pairs of terms over the globals, whose order matters
   */
  LemmaVocabulary(LearningProblem problem, Width width, List<List<Term>> comparisons) {
    boolean isWide = width != Width.NARROW;
    this.problem = problem;
    this.slots = new LocalSlots(problem, isWide);
    addShapes(isWide && problem.threads().most() > 1);
    for (int role = 0; role < roles.size(); role++) {
      variables.put(roles.get(role), new Item(Terms.own(roles.get(role)), 1 << role, 0));
      for (int slot = 0; role < THREADS && slot < slots.size(); slot++) {
        Variable variable = slots.variable(slot, role);
        variables.put(
            variable,
            new Item(Terms.own(variable), 1 << role, 1L << slot + LocalSlots.MOST * role));
      }
    }
    liveSlots =
        IntStream.range(0, problem.flow().size())
            .mapToLong(node -> slots.at(node).keySet().stream().mapToLong(slot -> 1L << slot).sum())
            .toArray();
    List<Item> plain =
        new Atoms(problem, slots, roles, width)
            .all(comparisons).stream().map(this::item).filter(this::isUsable).toList();
    plainAtoms = plain.size();
    atoms =
        width == Width.WIDEST && problem.system().records().isEmpty()
            ? Stream.concat(plain.stream(), Existentials.atoms(problem).stream().map(this::item))
                .toList()
            : plain;
  }

  private void addShapes(boolean withPairs) {
    add(0);
    add(1);
    for (Sort sort : Atoms.quantifiedSorts(problem)) {
      int role = roles.size();
      roles.add(
          Variable.logical(
              (sort.isReference() ? "n." : sort == Sort.INT ? "k." : "v.") + role, sort));
      add(0, role);
      add(1, role);
      if (sort.isReference()) {
        roles.add(Variable.logical("m." + role, sort));
        add(0, role, role + 1);
      }
    }
    if (withPairs) {
      add(2);
    }
  }

  private void add(int threads, Integer... data) {
    shapes.add(new Shape(shapes.size(), threads, List.of(data)));
  }

  private boolean isUsable(Item atom) {
    return shapes.stream().anyMatch(shape -> (atom.roles() & ~shape.roles()) == 0)
        && LongStream.of(liveSlots)
            .anyMatch(live -> (atom.slots() << LocalSlots.MOST >>> LocalSlots.MOST & ~live) == 0)
        && LongStream.of(liveSlots)
            .anyMatch(live -> (atom.slots() >>> LocalSlots.MOST & ~live) == 0);
  }

  Item item(Term term) {
    int its = 0;
    long needed = 0;
    for (Variable variable : Terms.parameters(term)) {
      its |= variables.get(variable).roles();
      needed |= variables.get(variable).slots();
    }
    return new Item(term, its, needed);
  }

  LearningProblem problem() {
    return problem;
  }

  LocalSlots slots() {
    return slots;
  }

  List<Variable> roles() {
    return roles;
  }

  List<Shape> shapes() {
    return shapes;
  }

  List<Item> atoms() {
    return atoms;
  }

  /** The length of a row. */
  int words() {
    return atoms.size() / Long.SIZE + 1;
  }

  /** The atoms after so many are {@link Existentials}. */
  int plainAtoms() {
    return plainAtoms;
  }

  /** The most threads that a lemma names. */
  int arity() {
    return shapes.get(shapes.size() - 1).threads() == 2 ? 2 : 1;
  }

  /** A place is a control node for each thread of a shape. They are counted from 0. */
  int places(Shape shape) {
    return shape.threads() == 0
        ? 1
        : shape.threads() == 1 ? liveSlots.length : place(0, liveSlots.length);
  }

  int node(int place, int thread) {
    return thread == 0 ? place % liveSlots.length : place / liveSlots.length;
  }

  int place(int first, int second) {
    return first + second * liveSlots.length;
  }

  /**
   * The places from which a step leads to one, and those in other calls where some slots mean the
   * same.
   */
  List<Integer> before(Shape shape, int place, long read) {
    List<Integer> found = new ArrayList<>();
    for (int thread = 0; thread < shape.threads(); thread++) {
      int node = node(place, thread);
      long own = read >>> LocalSlots.MOST * thread;
      IntStream alike =
          problem
              .flow()
              .inOtherCalls(node)
              .filter(
                  other ->
                      slots.at(node).entrySet().stream()
                          .allMatch(
                              it ->
                                  (own >> it.getKey() & 1) == 0
                                      || it.getValue().equals(slots.at(other).get(it.getKey()))));
      for (int other : IntStream.concat(problem.flow().predecessors(node), alike).toArray()) {
        found.add(thread == 0 ? place(other, node(place, 1)) : place(node(place, 0), other));
      }
    }
    return found;
  }

  /** The slots that have a local at a place. */
  long liveSlots(Shape shape, int place) {
    long live = 0;
    for (int thread = 0; thread < shape.threads(); thread++) {
      live |= liveSlots[node(place, thread)] << LocalSlots.MOST * thread;
    }
    return live;
  }

  /** The range of a data role: a reference must be to an existing record. */
  Term exists(int role) {
    Term value = Terms.own(roles.get(role));
    return value.sort().isReference()
        ? RecordType.of(value.sort(), problem.system().records()).exists(value)
        : Terms.TRUE;
  }
}
