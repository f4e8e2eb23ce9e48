package myriad.engine.traces;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import myriad.engine.result.Property;
import myriad.engine.search.FiniteInstance;
import myriad.engine.search.Relevance;
import myriad.engine.symbolic.Effect;
import myriad.engine.system.Action;
import myriad.engine.system.Clause;
import myriad.engine.system.Step;
import myriad.engine.traces.check.Independence;
import myriad.engine.traces.check.LocationVector;
import myriad.engine.traces.check.ThreadSet;
import myriad.engine.traces.check.Visibility;
import myriad.engine.traces.formula.Dnf;
import myriad.engine.traces.formula.LinearCube;
import myriad.engine.traces.formula.Literals;
import myriad.engine.traces.formula.Normaliser;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * The product of the threads' control-flow graphs under partial-order reduction, built on demand.
 */
final class InterleavingGraph {
  /** The letters and error conditions of one thread at one statement. */
  private record Statement(List<Letter> letters, List<ErrorCondition> goals) {}

  /** A location vector, with its letters and error conditions. */
  final class Node {
    private final int number = nodes.size();
    private final LocationVector locations;
    private final boolean hasFirstMover;
    private final List<ErrorCondition> goals;
    private final List<Letter> letters;
    private final Node[] successors;

    private Node(LocationVector locations) {
      this.locations = locations;
      List<ErrorCondition> all =
          new ArrayList<>(
              invariants.computeIfAbsent(
                  visibility.representative(locations), InterleavingGraph.this::invariants));
      for (int thread = 1; thread <= locations.threads(); thread++) {
        all.addAll(statement(thread, locations.of(thread)).goals());
      }
      goals = List.copyOf(all);
      OptionalInt first = independence.firstMover(locations);
      hasFirstMover = first.isPresent();
      List<Letter> moves = new ArrayList<>();
      for (int thread : hasFirstMover ? List.of(first.getAsInt()) : threads) {
        moves.addAll(InterleavingGraph.this.letters(thread, locations.of(thread)));
      }
      letters = List.copyOf(moves);
      successors = new Node[letters.size()];
    }

    /** Counts the nodes from 0. */
    int number() {
      return number;
    }

    /** Whether partial-order reduction keeps only one thread's letters here. */
    boolean hasFirstMover() {
      return hasFirstMover;
    }

    LocationVector locations() {
      return locations;
    }

    List<ErrorCondition> goals() {
      return goals;
    }

    List<Letter> letters() {
      return letters;
    }

    /** Where the letter at some place in the list leads. */
    Node successor(int place) {
      if (successors[place] == null) {
        Letter letter = letters.get(place);
        successors[place] = node(locations.with(letter.thread(), letter.step().target()));
      }
      return successors[place];
    }
  }

  private final FiniteInstance subject;
  private final Set<Property> properties;
  private final ThreadSet threadSet;
  private final List<Integer> threads;
  private final Literals literals;
  private final Independence independence;
  private final Visibility visibility;
  private final Relevance relevance;
  private final Statement[][] statements;
  private final Map<LocationVector, List<ErrorCondition>> invariants = new HashMap<>();
  private final Map<LocationVector, Node> nodes = new HashMap<>();

  InterleavingGraph(FiniteInstance subject, Set<Property> properties, Oracle oracle) {
    this.subject = subject;
    this.properties = properties;
    this.threadSet = oracle.threadSet();
    this.threads = threadSet.threads();
    this.literals = oracle.literals();
    this.independence = new Independence(subject, threadSet, oracle.anyState(), oracle::isValid);
    this.visibility = new Visibility(subject);
    this.relevance = new Relevance(subject);
    this.statements = new Statement[subject.threads()][subject.system().stopLocation()];
  }

  Node start() {
    return node(threadSet.start());
  }

  /** The error conditions of initial values. They do not apply when a run returns to the start. */
  List<ErrorCondition> goalsAtTheStart() {
    return subject.system().initialChecks().stream()
        .flatMap(check -> goals(subject.noFault(), check, threadSet.start()).stream())
        .toList();
  }

  int size() {
    return nodes.size();
  }

  /** What a thread can do at a statement. */
  List<Letter> letters(int thread, int statement) {
    return statement(thread, statement).letters();
  }

  private Node node(LocationVector locations) {
    return nodes.computeIfAbsent(locations, Node::new);
  }

  private List<ErrorCondition> invariants(LocationVector locations) {
    return subject.claims().stream()
        .flatMap(claim -> goals(claim.property(), claim.clause(), locations).stream())
        .toList();
  }

  private List<ErrorCondition> goals(Property property, Clause clause, LocationVector locations) {
    List<ErrorCondition> goals = new ArrayList<>();
    for (Term instance : new Grounding(threadSet, locations).instances(clause.formula())) {
      Term bad = Terms.not(instance);
      Dnf cases = new Normaliser(literals).of(bad);
      if (!cases.equals(Dnf.FALSE)) {
        goals.add(new ErrorCondition(property, clause.span(), bad, cases, Optional.empty()));
      }
    }
    return goals;
  }

  private Statement statement(int thread, int number) {
    if (statements[thread - 1][number - 1] == null) {
      Statement statement = new Statement(new ArrayList<>(), new ArrayList<>());
      for (Step step : subject.stepsAt(number)) {
        statement.letters().add(letter(thread, step, step.actions()));
        statement.goals().addAll(checks(thread, step));
      }
      statement.goals().removeIf(goal -> goal.cases().equals(Dnf.FALSE));
      statements[thread - 1][number - 1] = statement;
    }
    return statements[thread - 1][number - 1];
  }

  private List<ErrorCondition> checks(int thread, Step step) {
    List<ErrorCondition> goals = new ArrayList<>();
    for (int i = 0; i < step.actions().size(); i++) {
      if (step.actions().get(i) instanceof Action.Check check
          && subject.propertyOf(check).filter(properties::contains).isPresent()) {
        List<Action> actions = new ArrayList<>(step.actions().subList(0, i));
        actions.add(new Action.Require(Terms.not(check.condition())));
        Letter failing = letter(thread, step, actions);
        goals.add(
            new ErrorCondition(
                subject.propertyOf(check).orElseThrow(),
                check.span(),
                failing.effect().guard(),
                failing.before(LinearCube.TRUE),
                Optional.of(failing)));
      }
    }
    return goals;
  }

  private Letter letter(int thread, Step step, List<Action> actions) {
    BitSet dead = new BitSet();
    for (Variable local : subject.system().locals()) {
      if (!relevance.localsAt(step.target()).contains(local)) {
        dead.set(literals.number(new Term.Local(local, threadSet.term(thread))));
      }
    }
    Grounding grounding = new Grounding(threadSet, threadSet.start());
    Effect effect =
        Effect.of(actions, term -> grounding.of(term, Map.of(Variable.ME, thread))).orElseThrow();
    return new Letter(thread, step, effect, dead, literals);
  }
}
