package myriad.engine.liveness;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import myriad.engine.invariance.Triple;
import myriad.engine.invariance.Triples;
import myriad.engine.task.Diagram;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * Removes from a diagram the edges that no step can use, and unmarks the initial nodes that no
 * initial state satisfies.
 */
public final class Pruning {
  private Pruning() {}

  public static Diagram of(Diagram diagram, Triples triples) {
    DiagramFormulas formulas = new DiagramFormulas(diagram);
    List<Triple> questions = new ArrayList<>();
    diagram.edges().forEach(it -> questions.add(formulas.isUnused(it, Terms.TRUE, "unused")));
    for (Diagram.Node node : diagram.nodes()) {
      Term holds = formulas.source(node.name());
      List<Variable> variables = Mentions.variables(List.of(holds));
      questions.add(
          new Triple(
              "not initial " + node.name(),
              node.span(),
              Triple.Over.START,
              variables,
              holds,
              List.of(),
              Terms.FALSE,
              List.of(),
              failure -> failure));
    }
    Iterator<Triples.Answer> answers = triples.ask(questions, Triples.Effort.QUICK).iterator();
    List<Diagram.Edge> edges =
        diagram.edges().stream()
            .filter(it -> !answers.next().holds() || diagram.isIdleLoop(it))
            .toList();
    List<Diagram.Node> nodes =
        diagram.nodes().stream()
            .map(
                it ->
                    new Diagram.Node(
                        it.name(),
                        it.span(),
                        it.formula(),
                        !answers.next().holds() && it.initial()))
            .toList();
    UnaryOperator<Set<Diagram.Edge>> kept =
        some -> some.stream().filter(edges::contains).collect(Collectors.toSet());
    List<Diagram.Acceptance> conditions =
        diagram.acceptances().stream()
            .map(
                it ->
                    new Diagram.Acceptance(kept.apply(it.bad()), kept.apply(it.good()), it.ranks()))
            .filter(it -> !it.bad().isEmpty())
            .toList();
    return new Diagram(diagram.name(), diagram.span(), nodes, diagram.boxes(), edges, conditions);
  }
}
