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
import myriad.engine.search.Relevance;
import myriad.engine.search.Subject;
import myriad.engine.symbolic.Effect;
import myriad.engine.system.Action;
import myriad.engine.system.Clause;
import myriad.engine.system.Step;
import myriad.engine.traces.check.Cast;
import myriad.engine.traces.check.Independence;
import myriad.engine.traces.check.Locations;
import myriad.engine.traces.check.Sight;
import myriad.engine.traces.formula.Cube;
import myriad.engine.traces.formula.Dnf;
import myriad.engine.traces.formula.Literals;
import myriad.engine.traces.formula.Normaliser;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/** The interleavings that control flow allows and that are not skipped, built as far as needed. */
final class ControlGraph {
  /** What one thread can do and break at one statement. */
  private record Statement(List<Letter> letters, List<Goal> goals) {}

  /** Locations, with what can be done and broken there. */
  final class Node {
    private final int number = nodes.size();
    private final Locations locations;
    private final boolean hasFirstMover;
    private final List<Goal> goals;
    private final List<Letter> letters;
    private final Node[] successors;

    private Node(Locations locations) {
      this.locations = locations;
      List<Goal> all =
          new ArrayList<>(
              invariants.computeIfAbsent(
                  sight.representative(locations), ControlGraph.this::invariants));
      for (int thread = 1; thread <= locations.threads(); thread++) {
        all.addAll(statement(thread, locations.of(thread)).goals());
      }
      goals = List.copyOf(all);
      OptionalInt first = independence.firstMover(locations);
      hasFirstMover = first.isPresent();
      List<Letter> moves = new ArrayList<>();
      for (int thread : hasFirstMover ? List.of(first.getAsInt()) : threads) {
        moves.addAll(ControlGraph.this.letters(thread, locations.of(thread)));
      }
      letters = List.copyOf(moves);
      successors = new Node[letters.size()];
    }

    /** Counts the nodes from 0. */
    int number() {
      return number;
    }

    /** Whether the letters are those of one thread, which goes first. */
    boolean hasFirstMover() {
      return hasFirstMover;
    }

    Locations locations() {
      return locations;
    }

    List<Goal> goals() {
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

  private final Subject subject;
  private final Set<Property> properties;
  private final Cast cast;
  private final List<Integer> threads;
  private final Literals literals;
  private final Independence independence;
  private final Sight sight;
  private final Relevance relevance;
  private final Statement[][] statements;
  private final Map<Locations, List<Goal>> invariants = new HashMap<>();
  private final Map<Locations, Node> nodes = new HashMap<>();

  ControlGraph(Subject subject, Set<Property> properties, Oracle oracle) {
    this.subject = subject;
    this.properties = properties;
    this.cast = oracle.cast();
    this.threads = cast.threads();
    this.literals = oracle.literals();
    this.independence = new Independence(subject, cast, oracle.anyState(), oracle::isValid);
    this.sight = new Sight(subject);
    this.relevance = new Relevance(subject);
    this.statements = new Statement[subject.threads()][subject.system().stopLocation()];
  }

  Node start() {
    return node(cast.start());
  }

  /** The ways in which an initial value could be wrong. They do not apply if the start recurs. */
  List<Goal> goalsAtTheStart() {
    return subject.system().initialChecks().stream()
        .flatMap(check -> goals(subject.noFault(), check, cast.start()).stream())
        .toList();
  }

  int size() {
    return nodes.size();
  }

  /** What a thread can do at a statement. */
  List<Letter> letters(int thread, int statement) {
    return statement(thread, statement).letters();
  }

  private Node node(Locations locations) {
    return nodes.computeIfAbsent(locations, Node::new);
  }

  private List<Goal> invariants(Locations locations) {
    return subject.claims().stream()
        .flatMap(claim -> goals(claim.property(), claim.clause(), locations).stream())
        .toList();
  }

  private List<Goal> goals(Property property, Clause clause, Locations locations) {
    List<Goal> goals = new ArrayList<>();
    for (Term instance : new Grounding(cast, locations).instances(clause.formula())) {
      Term bad = Terms.not(instance);
      Dnf cases = new Normaliser(literals).of(bad);
      if (!cases.equals(Dnf.FALSE)) {
        goals.add(new Goal(property, clause.span(), bad, cases, Optional.empty()));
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

  private List<Goal> checks(int thread, Step step) {
    List<Goal> goals = new ArrayList<>();
    for (int i = 0; i < step.actions().size(); i++) {
      if (step.actions().get(i) instanceof Action.Check check
          && subject.propertyOf(check).filter(properties::contains).isPresent()) {
        List<Action> actions = new ArrayList<>(step.actions().subList(0, i));
        actions.add(new Action.Require(Terms.not(check.condition())));
        Letter failing = letter(thread, step, actions);
        goals.add(
            new Goal(
                subject.propertyOf(check).orElseThrow(),
                check.span(),
                failing.effect().guard(),
                failing.before(Cube.TRUE),
                Optional.of(failing)));
      }
    }
    return goals;
  }

  private Letter letter(int thread, Step step, List<Action> actions) {
    BitSet dead = new BitSet();
    for (Variable local : subject.system().locals()) {
      if (!relevance.localsAt(step.target()).contains(local)) {
        dead.set(literals.number(new Term.Local(local, cast.term(thread))));
      }
    }
    Grounding grounding = new Grounding(cast, cast.start());
    Effect effect =
        Effect.of(actions, term -> grounding.of(term, Map.of(Variable.ME, thread))).orElseThrow();
    return new Letter(thread, step, effect, dead, literals);
  }
}
