package myriad.engine.liveness;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.invariance.Triple;
import myriad.engine.invariance.Triples;
import myriad.engine.invariance.Triples.Answer;
import myriad.engine.invariance.Triples.Effort;
import myriad.engine.liveness.automata.BuchiAutomaton;
import myriad.engine.liveness.automata.Guard;
import myriad.engine.liveness.automata.Intersection;
import myriad.engine.liveness.automata.Intersection.Leg;
import myriad.engine.liveness.automata.Lasso;
import myriad.engine.liveness.automata.TooLargeException;
import myriad.engine.result.Failure;
import myriad.engine.result.Flaw;
import myriad.engine.task.Diagram;
import myriad.engine.task.Diagram.Edge;
import myriad.engine.task.Diagram.Node;
import myriad.engine.task.Ltl;
import myriad.engine.task.Task;
import myriad.engine.work.Budget;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * Checks that every fair, accepting path of a diagram satisfies its property, by emptiness of the
 * product with the Büchi automaton of the negation. A node is compatible with every guard of the
 * automaton until the solver shows otherwise. Those queries are expensive with invariants, so they
 * use them lazily, only for the guards on a lasso that was found.
 */
final class Satisfaction {
  /** What came of the check. */
  sealed interface Outcome {}

  /** The diagram implies the property, if these triples hold. */
  record Implied(List<Triple> needs) implements Outcome {}

  /** A path violates the property, and each of its nodes is satisfiable together with its guard. */
  record ViolatingPath(Failure failure) implements Outcome {}

  /** A path may violate the property: the solver could not decide one of its nodes and guards. */
  record Undecided(String reason) implements Outcome {}

  /** Whether a node is satisfiable together with a guard. */
  private record Question(int node, int guard) {}

  private final Task.Temporal property;
  private final DiagramFormulas formulas;
  private final Triples triples;
  private final BuchiAutomaton automaton;
  private final List<Guard> guards;
  private final Set<Question> impossible = new HashSet<>();
  private final Map<Question, Failure> models = new HashMap<>();
  private final List<Triple> needs = new ArrayList<>();

  private Satisfaction(Task.Temporal property, DiagramFormulas formulas, Triples triples) {
    this.property = property;
    this.formulas = formulas;
    this.triples = triples;
    this.automaton = new BuchiAutomaton(new Ltl.Not(property.formula()));
    this.guards = automaton.guards();
  }

  static Outcome check(Task.Temporal property, DiagramFormulas formulas, Triples triples) {
    try {
      return new Satisfaction(property, formulas, triples).check();
    } catch (TooLargeException e) {
      return new Undecided(e.getMessage());
    }
  }

  private Outcome check() {
    excludesAny(allQuestions(), Effort.WITHOUT_INVARIANTS);
    List<Compassion> strong = Compassion.of(property, formulas, triples);
    strong.forEach(it -> needs.addAll(it.needs()));
    DiagramGraph graph =
        new DiagramGraph(
            formulas.diagram(),
            strong,
            (node, guard) -> !impossible.contains(new Question(node, guard)));
    while (true) {
      Optional<Lasso<Leg<Edge>>> found = new Intersection<>(graph, automaton).lasso();
      if (found.isEmpty()) {
        return new Implied(needs);
      }
      Lasso<Question> questions =
          found.get().map(leg -> new Question(leg.link().source(), leg.guard()));
      List<Question> open =
          questions.all().stream().distinct().filter(each -> !models.containsKey(each)).toList();
      if (!excludesAny(open, Effort.QUICK) && !excludesAny(open, Effort.FULL)) {
        return escape(found.get().map(leg -> leg.link().label()), questions);
      }
    }
  }

  private List<Question> allQuestions() {
    List<Question> questions = new ArrayList<>();
    for (int node = 0; node < formulas.diagram().nodes().size(); node++) {
      for (int guard = 0; guard < guards.size(); guard++) {
        questions.add(new Question(node, guard));
      }
    }
    return questions;
  }

  private boolean excludesAny(List<Question> questions, Effort effort) {
    int before = impossible.size();
    List<Triple> asked = questions.stream().map(this::exclusion).toList();
    List<Answer> answers = triples.ask(asked, effort);
    for (int i = 0; i < questions.size(); i++) {
      Question question = questions.get(i);
      answers.get(i).failures().forEach(model -> models.put(question, model));
      if (answers.get(i).holds()) {
        impossible.add(question);
        if (effort != Effort.WITHOUT_INVARIANTS) {
          needs.add(asked.get(i));
        }
      }
    }
    return impossible.size() > before;
  }

  /** The whole guard is asked about, since a node may imply a disjunction and neither side. */
  private Triple exclusion(Question question) {
    Node node = formulas.diagram().nodes().get(question.node());
    Term guard = DiagramFormulas.free(guards.get(question.guard()).formula());
    List<Term> read = List.of(formulas.source(node.name()), guard);
    List<Variable> variables = Mentions.variables(read);
    return new Triple(
        "satisfaction " + node.name() + " " + question.guard(),
        property.formulaSpan(),
        Triple.Over.IDLING,
        variables,
        read.get(0),
        List.of(),
        Terms.not(guard),
        Mentions.threads(read, variables),
        failure -> failure);
  }

  private Outcome escape(Lasso<Edge> path, Lasso<Question> questions) {
    Diagram diagram = formulas.diagram();
    List<Edge> stem = path.stem().stream().filter(edge -> !diagram.isIdleLoop(edge)).toList();
    List<Edge> cycle = withoutRepeats(path.cycle());
    String route =
        Stream.concat(stem.stream().map(Edge::source), Stream.of(repeating(cycle)))
            .collect(Collectors.joining(", "));
    if (!models.keySet().containsAll(questions.all())) {
      Budget budget = triples.workers().budget();
      return new Undecided(
          budget.isSpent()
              ? budget.excuse()
              : "It is not decided whether this path breaks the property: "
                  + route
                  + ". Let its nodes say more about the property's formulas.");
    }
    String message =
        "%s has a fair path that breaks the property: %s".formatted(diagram.name(), route);
    return new ViolatingPath(
        Failures.explainedAt(
            0,
            diagram.span(),
            models.get(questions.cycle().get(0)),
            message,
            new Flaw.Satisfaction(stem, cycle)));
  }

  private static String repeating(List<Edge> cycle) {
    return cycle.stream().map(Edge::source).collect(Collectors.joining(", ", "(", ") for ever"));
  }

  private static List<Edge> withoutRepeats(List<Edge> edges) {
    return IntStream.range(0, edges.size())
        .filter(i -> i == 0 || !edges.get(i).equals(edges.get(i - 1)))
        .mapToObj(edges::get)
        .toList();
  }
}
