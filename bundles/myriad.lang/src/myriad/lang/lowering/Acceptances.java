package myriad.lang.lowering;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import myriad.engine.system.Span;
import myriad.engine.task.Diagram;
import myriad.lang.model.Acceptance;
import myriad.lang.model.Edge;
import myriad.lang.model.EdgeMark;
import myriad.lang.model.EdgeReference;
import myriad.lang.model.EdgeSet;
import myriad.lang.model.ModelPackage.Literals;
import myriad.lang.model.Node;
import myriad.lang.model.Rank;
import myriad.lang.scope.Namespace;
import myriad.lang.source.InputError;
import myriad.lang.source.Reporter;
import myriad.lang.source.Spans;
import myriad.lang.source.Wording;
import myriad.logic.Sort;
import myriad.logic.Term;

/** Lowers the acceptance conditions of one diagram, with the marks on its edges. */
final class Acceptances {
  private static final String ANY = "any";
  private static final String PRESERVING = "pres";
  private static final Map<String, Sort> ORDERS =
      Map.of(
          "less_op", Sort.INT,
          "subset_op", Sort.INT_SET,
          "pairsubset_op", Sort.PAIR_SET,
          "addrsubset_op", Sort.ADDR_SET,
          "elemsubset_op", Sort.ELEM_SET,
          "tidsubset_op", Sort.TID_SET);

  /** A condition whose edges are still being collected. */
  private record Draft(Acceptance written, Set<Diagram.Edge> bad, Set<Diagram.Edge> good) {}

  private final Namespace<Node> nodes;
  private final List<Diagram.Edge> edges;
  private final Expressions expressions;
  private final Reporter reporter;
  private final List<Draft> drafts = new ArrayList<>();
  private final Namespace<Draft> named;

  Acceptances(
      Namespace<Node> nodes, List<Diagram.Edge> edges, Expressions expressions, Reporter reporter) {
    this.nodes = nodes;
    this.edges = edges;
    this.expressions = expressions;
    this.reporter = reporter;
    this.named = new Namespace<>("acceptance condition", reporter);
  }

  List<Diagram.Acceptance> lower(List<Acceptance> conditions, Map<Edge, Diagram.Edge> written) {
    for (Acceptance condition : conditions) {
      Draft draft = new Draft(condition, listed(condition.getBad()), listed(condition.getGood()));
      drafts.add(draft);
      if (condition.getName() != null) {
        reporter.attempt(() -> named.define(condition.getName(), Spans.name(condition), draft));
      }
    }
    written.forEach(this::addMarks);
    return drafts.stream().map(this::finish).toList();
  }

  private Set<Diagram.Edge> listed(EdgeSet set) {
    Set<Diagram.Edge> listed = new HashSet<>();
    for (EdgeReference reference : set == null ? List.<EdgeReference>of() : set.getEdges()) {
      reporter.attempt(() -> listed.addAll(matching(reference)));
    }
    return listed;
  }

  private List<Diagram.Edge> matching(EdgeReference reference) {
    reporter
        .recorder()
        .restricted(reference, Literals.EDGE_REFERENCE__KIND, Set.of(ANY, PRESERVING));
    String source = reference.getSource();
    String target = reference.getTarget();
    nodes.resolve(source, () -> Spans.of(reference, Literals.EDGE_REFERENCE__SOURCE));
    nodes.resolve(target, () -> Spans.of(reference, Literals.EDGE_REFERENCE__TARGET));
    boolean preserving = reference.getKind().equals(PRESERVING);
    if (!preserving && !reference.getKind().equals(ANY)) {
      throw new InputError(
          Spans.of(reference, Literals.EDGE_REFERENCE__KIND), "expected 'any' or 'pres'");
    }
    List<Diagram.Edge> matching =
        edges.stream()
            .filter(edge -> edge.source().equals(source) && edge.target().equals(target))
            .filter(edge -> edge.preserving() == preserving)
            .toList();
    if (matching.isEmpty()) {
      throw new InputError(reference, "the diagram has no such edge");
    }
    return matching;
  }

  private void addMarks(Edge edge, Diagram.Edge lowered) {
    for (int i = 0; i < edge.getMarks().size(); i++) {
      EdgeMark mark = edge.getMarks().get(i);
      Span span = Spans.of(edge, Literals.EDGE__MARKS, i);
      reporter
          .attempt(() -> conditionOf(mark, span))
          .ifPresent(draft -> (mark.isBad() ? draft.bad() : draft.good()).add(lowered));
    }
  }

  private Draft conditionOf(EdgeMark mark, Span span) {
    if (mark.getAcceptance() != null) {
      return named.resolve(
          mark.getAcceptance(), () -> Spans.of(mark, Literals.EDGE_MARK__ACCEPTANCE));
    }
    if (drafts.size() != 1) {
      throw new InputError(
          span,
          drafts.isEmpty()
              ? "a marked edge needs ranks; add 'Acceptance: << [rank] >>'"
              : "there are several acceptance conditions; name one in parentheses");
    }
    return drafts.get(0);
  }

  private Diagram.Acceptance finish(Draft draft) {
    List<Diagram.Rank> ranks = new ArrayList<>();
    for (Rank rank : draft.written().getRanks()) {
      reporter.attempt(() -> ranks.add(new Diagram.Rank(term(rank), Spans.of(rank.getTerm()))));
    }
    return new Diagram.Acceptance(draft.bad(), draft.good(), ranks);
  }

  private Term term(Rank rank) {
    if (rank.getOrder() == null) {
      Term term = expressions.term(rank.getTerm());
      if (term.sort() != Sort.INT && term.sort().kind() != Sort.Kind.SET) {
        throw Expressions.mismatch(rank.getTerm(), "an int or a set", term.sort());
      }
      return term;
    }
    reporter.recorder().restricted(rank, Literals.RANK__ORDER, ORDERS.keySet());
    Sort sort = ORDERS.get(rank.getOrder());
    if (sort == null) {
      throw new InputError(
          Spans.of(rank, Literals.RANK__ORDER),
          Wording.unknown("order", rank.getOrder(), ORDERS.keySet()));
    }
    return expressions.term(rank.getTerm(), sort);
  }
}
