package myriad.engine.liveness;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import myriad.engine.invariance.Triple;
import myriad.engine.result.Failure;
import myriad.engine.result.Flaw;
import myriad.engine.task.Diagram.Acceptance;
import myriad.engine.task.Diagram.Edge;
import myriad.engine.task.Diagram.Rank;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * The verification conditions for one acceptance condition: its lexicographic ranking function
 * decreases on bad edges, and may increase only on good ones.
 */
record AcceptanceConditions(DiagramFormulas formulas, Acceptance condition) {
  List<Triple> from(String node) {
    List<Triple> triples = new ArrayList<>();
    for (Edge edge : formulas.diagram().edgesFrom(node)) {
      if (!condition.good().contains(edge)) {
        triples.add(along(edge, Triple.Over.STEPS, formulas.use(edge)));
        if (formulas.diagram().isIdleLoop(edge)) {
          triples.add(along(edge, Triple.Over.IDLING, Terms.TRUE));
        }
      }
    }
    return triples;
  }

  private Triple along(Edge edge, Triple.Over over, Term use) {
    Term premise = Terms.and(use, formulas.source(edge.source()));
    List<Term> read = new ArrayList<>(List.of(premise, formulas.target(edge)));
    List<Triple.Kept> kept = new ArrayList<>();
    Term descends = condition.bad().contains(edge) ? Terms.FALSE : Terms.TRUE;
    for (int i = condition.ranks().size() - 1; i >= 0; i--) {
      Term rank = condition.ranks().get(i).term();
      Term before = formulas.before(edge.source(), rank);
      Term after = formulas.after(edge, rank);
      Variable old = Variable.logical("rank " + i, rank.sort());
      Variable defined = Variable.logical("rank " + i + " is defined", Sort.BOOL);
      kept.add(new Triple.Kept(old, before));
      kept.add(new Triple.Kept(defined, Terms.apply(Op.DEFINED, before)));
      read.addAll(List.of(before, after));
      descends = Terms.and(Terms.own(defined), Rank.descends(Terms.own(old), after, descends));
    }
    List<Variable> variables = Mentions.variables(read);
    return new Triple(
        "acceptance " + over + " " + edge.text(),
        edge.span(),
        over,
        variables,
        premise,
        kept,
        Terms.implies(formulas.target(edge), descends),
        Mentions.threads(read, variables),
        failure -> explain(edge, failure));
  }

  private Failure explain(Edge edge, Failure failure) {
    List<Flaw.RankChange> changes = new ArrayList<>();
    for (Rank rank : condition.ranks()) {
      Optional<Value> before =
          Failures.before(failure).value(formulas.before(edge.source(), rank.term()));
      Optional<Value> after = Failures.after(failure).value(formulas.after(edge, rank.term()));
      changes.add(new Flaw.RankChange(rank, before.orElse(null), after.orElse(null)));
    }
    boolean bad = condition.bad().contains(edge);
    String form =
        bad
            ? "%s does not lower the ranks along the Bad edge `%s`"
            : "%s does not keep the ranks down along `%s`, which is not Good";
    String message = form.formatted(Failures.move(failure), edge.text());
    String remark =
        changes.stream()
                .anyMatch(
                    it ->
                        it.before().orElse(null) instanceof Value.Int before
                            && it.after().orElse(null) instanceof Value.Int after
                            && before.value().signum() < 0
                            && after.value().compareTo(before.value()) < 0)
            ? ". A rank that falls while it is below zero does not count, since it could fall for ever"
            : "";
    return Failures.explained(failure, message + remark, new Flaw.Acceptance(edge, bad, changes));
  }
}
