package myriad.engine.liveness;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.engine.invariance.Triple;
import myriad.engine.task.Diagram;
import myriad.engine.task.Diagram.Box;
import myriad.engine.task.Diagram.Edge;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Substitution;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * The formulas of a diagram, with thread variables renamed apart for use in Hoare triples. A box's
 * parameter is one thread before a step, perhaps another after it, and a free variable outside the
 * box. {@code me} is a free variable in the source, but the moving thread in a triple.
 */
record DiagramFormulas(Diagram diagram) {
  private static final String BEFORE = " before";
  private static final String AFTER = " after";
  private static final Variable FREE_ME = Variable.logical("me" + BEFORE, Sort.TID);

  /** A term of the property, or of a node outside all boxes. */
  static Term free(Term term) {
    return Substitution.replace(Terms.ME, Terms.own(FREE_ME), term);
  }

  /** A term in the node from which a step starts. */
  Term before(String node, Term term) {
    return in(node, term, BEFORE);
  }

  /** A term in a node whose parameter is a new thread. */
  Term anew(String node, Term term) {
    return in(node, term, AFTER);
  }

  /** A term in the target of an edge. */
  Term after(Edge edge, Term term) {
    return in(edge.target(), term, edge.preserving() ? BEFORE : AFTER);
  }

  Term source(String node) {
    return before(node, diagram.node(node).formula());
  }

  Term target(Edge edge) {
    return after(edge, diagram.node(edge.target()).formula());
  }

  /** The variable that {@link #anew} gives the parameter of a node. */
  Optional<Variable> newParameter(String node) {
    return diagram.boxOf(node).map(box -> parameter(box, AFTER));
  }

  Term fairThread(String node, Variable name) {
    return before(node, Terms.own(name));
  }

  /** That the step which {@link Variable#ME} is about to take may use an edge. */
  Term use(Edge edge) {
    List<Term> isDriver = new ArrayList<>();
    List<Term> conditions = new ArrayList<>();
    for (Variable name : diagram.driversOf(edge.source())) {
      Term moves = Terms.equal(Terms.ME, fairThread(edge.source(), name));
      List<Term> places =
          edge.labels().stream()
              .filter(label -> label.thread().equals(name))
              .<Term>map(label -> new Term.At(Terms.ME, label.first(), label.last()))
              .toList();
      isDriver.add(moves);
      conditions.add(Terms.implies(moves, Terms.apply(Op.OR, places)));
    }
    if (!edge.labels().isEmpty()) {
      conditions.add(Terms.apply(Op.OR, isDriver));
    }
    return Terms.apply(Op.AND, conditions);
  }

  /**
   * The triple that no step from a state satisfying {@code before} uses an edge and reaches its
   * target.
   */
  Triple isUnused(Edge edge, Term before, String name) {
    Term premise = Terms.and(use(edge), source(edge.source()), before);
    List<Term> read = List.of(premise, target(edge));
    List<Variable> variables = Mentions.variables(read);
    return new Triple(
        name + " " + edge.text(),
        edge.span(),
        Triple.Over.STEPS,
        variables,
        premise,
        List.of(),
        Terms.not(target(edge)),
        Mentions.threads(read, variables),
        failure -> failure);
  }

  /** Renames the variables of a witness back to their source names, where those do not clash. */
  static Map<Variable, Value> asWritten(Map<Variable, Value> witness) {
    Map<Variable, Value> shown = new HashMap<>(witness);
    for (String suffix : List.of(BEFORE, AFTER)) {
      witness.forEach(
          (variable, value) -> {
            if (variable.name().endsWith(suffix)) {
              Variable plain = Variable.logical(variable.name().replace(suffix, ""), Sort.TID);
              if (shown.putIfAbsent(plain, value) == null) {
                shown.remove(variable);
              }
            }
          });
    }
    return shown;
  }

  private Term in(String node, Term term, String suffix) {
    return free(
        diagram
            .boxOf(node)
            .map(
                box ->
                    Substitution.replace(
                        Terms.own(box.parameter()), Terms.own(parameter(box, suffix)), term))
            .orElse(term));
  }

  private static Variable parameter(Box box, String suffix) {
    return Variable.logical(box.parameter().name() + suffix, Sort.TID);
  }
}
