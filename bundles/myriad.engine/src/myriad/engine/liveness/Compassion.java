package myriad.engine.liveness;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.invariance.Triple;
import myriad.engine.invariance.Triples;
import myriad.engine.symbolic.Readiness;
import myriad.engine.system.ThreadSetup;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Diagram.Edge;
import myriad.engine.task.Diagram.Node;
import myriad.engine.task.Task;
import myriad.logic.Sort;
import myriad.logic.Substitution;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * Compassion (strong fairness) for one thread and statement, as a Streett pair on a diagram: a path
 * that visits enabling nodes infinitely often also takes infinitely many taking edges.
 *
 * @param enabling the nodes in which the statement is proved to be enabled for the thread
 * @param taking the edges that its step may use
 * @param needs the triples that justify both sets
 */
record Compassion(Set<String> enabling, Set<Edge> taking, List<Triple> needs) {
  /** Those for the threads that a property names, and for the named threads. */
  static List<Compassion> of(Task.Temporal property, DiagramFormulas formulas, Triples triples) {
    TransitionSystem system = triples.task().system();
    Stream<Variable> variables =
        Mentions.variables(property.formula().atoms().stream().map(DiagramFormulas::free).toList())
            .stream()
            .filter(it -> it.sort() == Sort.TID);
    List<Term> threads =
        Stream.concat(
                variables, system.threadSetup().named().stream().map(ThreadSetup.Named::variable))
            .map(Terms::own)
            .toList();
    Readiness readiness = new Readiness(system);
    List<Compassion> conditions = new ArrayList<>();
    for (int statement : new TreeSet<>(property.strong())) {
      for (Term thread : threads) {
        readiness
            .at(statement)
            .flatMap(ready -> of(thread, statement, ready, formulas, triples))
            .ifPresent(conditions::add);
      }
    }
    return conditions;
  }

  private static Optional<Compassion> of(
      Term thread, int statement, Term ready, DiagramFormulas formulas, Triples triples) {
    Term isThere = new Term.At(Terms.ME, statement, statement);
    Term canTake = Substitution.replace(Terms.ME, thread, Terms.and(isThere, ready));
    List<Triple> needs = new ArrayList<>();
    List<Node> nodes =
        proved(
            formulas.diagram().nodes(), node -> implies(node, canTake, formulas), triples, needs);
    if (nodes.isEmpty()) {
      return Optional.empty();
    }
    Set<Edge> taking = new HashSet<>(formulas.diagram().edges());
    proved(
            formulas.diagram().edges(),
            edge ->
                formulas.isUnused(
                    edge, Terms.and(Terms.equal(Terms.ME, thread), isThere), "strong fairness"),
            triples,
            needs)
        .forEach(taking::remove);
    return Optional.of(
        new Compassion(nodes.stream().map(Node::name).collect(Collectors.toSet()), taking, needs));
  }

  private static Triple implies(Node node, Term goal, DiagramFormulas formulas) {
    List<Term> read = List.of(formulas.source(node.name()), goal);
    List<Variable> variables = Mentions.variables(read);
    return new Triple(
        "strong fairness " + node.name(),
        node.span(),
        Triple.Over.IDLING,
        variables,
        read.get(0),
        List.of(),
        goal,
        Mentions.threads(read, variables),
        failure -> failure);
  }

  /** The nodes or edges whose triples hold. Those triples are added to {@code needs}. */
  private static <T> List<T> proved(
      List<T> parts, Function<T, Triple> question, Triples triples, List<Triple> needs) {
    List<Triple> asked = parts.stream().map(question).toList();
    List<Triples.Answer> answers = triples.ask(asked, Triples.Effort.QUICK);
    List<Integer> holding =
        IntStream.range(0, parts.size()).filter(it -> answers.get(it).holds()).boxed().toList();
    holding.forEach(it -> needs.add(asked.get(it)));
    return holding.stream().map(parts::get).toList();
  }
}
