package myriad.lang.ide.explain;

import java.util.List;
import java.util.stream.Stream;
import myriad.engine.result.Failure;
import myriad.engine.result.Flaw;
import myriad.engine.task.Diagram;
import myriad.engine.task.Task;
import myriad.logic.Term;

/** The terms to evaluate in a counterexample to a temporal property or its diagram. */
record TemporalParts(Task task, Failure failure, Breakdown breakdown) {
  static String advice(Flaw flaw) {
    if (flaw instanceof Flaw.Satisfaction path) {
      String stem = path.stem().isEmpty() ? "" : edges(path.stem()) + ", then ";
      return "The path takes "
          + stem
          + "again and again "
          + edges(path.cycle())
          + ". It need not be a run of the program.";
    }
    return "The diagram does not prove the property, which may still be true.";
  }

  private static String edges(List<Diagram.Edge> edges) {
    return String.join("; ", edges.stream().map(Diagram.Edge::text).toList());
  }

  /** The ranks, the nodes, or else the atoms of the property. */
  List<Subformula> parts() {
    Flaw flaw = failure.flaw().orElse(null);
    if (flaw instanceof Flaw.Acceptance acceptance) {
      return acceptance.ranks().stream().map(this::rank).toList();
    } else if (flaw instanceof Flaw.Consecution consecution) {
      return nodes(Stream.of(consecution.node()));
    } else if (flaw instanceof Flaw.Fairness fairness) {
      return nodes(Stream.of(fairness.node()));
    } else if (flaw instanceof Flaw.Initiation) {
      return nodes(
          task.temporal().stream()
              .flatMap(property -> property.diagram().stream())
              .filter(diagram -> diagram.span().equals(failure.claimSpan()))
              .flatMap(diagram -> diagram.nodes().stream())
              .filter(Diagram.Node::initial));
    }
    return task.temporal().stream()
        .filter(property -> property.formulaSpan().equals(failure.claimSpan()))
        .flatMap(property -> property.formula().atoms().stream())
        .filter(breakdown::knows)
        .map(atom -> breakdown.aside(atom, breakdown.printer().print(atom)))
        .toList();
  }

  private Subformula rank(Flaw.RankChange change) {
    Term term = change.rank().term();
    return new Subformula(
        "rank " + change.rank().span().text(),
        breakdown.text(change.before(), term),
        breakdown.text(change.after(), term),
        false,
        List.of());
  }

  private List<Subformula> nodes(Stream<Diagram.Node> nodes) {
    return nodes
        .filter(node -> breakdown.knows(node.formula()))
        .map(
            node ->
                breakdown.aside(
                    node.formula(),
                    node.name() + " { " + breakdown.printer().print(node.formula()) + " }"))
        .toList();
  }
}
