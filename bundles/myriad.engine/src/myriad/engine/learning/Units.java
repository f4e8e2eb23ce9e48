package myriad.engine.learning;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import myriad.engine.system.Action;
import myriad.engine.system.Step;
import myriad.logic.Op;
import myriad.logic.Rewriting;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * Infers which integers are worth comparing: those that the program relates, transitively, by
 * comparisons or assignments.
 */
final class Units {
  private static final String COUNTS = "#";

  /** A union-find forest of names. */
  private final Map<String, String> parents = new HashMap<>();

  Units(LearningProblem problem) {
    for (Step step : problem.system().steps()) {
      Map<Variable, Term> temporaries = new HashMap<>();
      for (Action action : step.actions()) {
        action.terms().forEach(term -> relate(Terms.substitute(term, temporaries)));
        if (action instanceof Action.Assign assign
            && assign.variable().kind() == Variable.Kind.LOGICAL) {
          temporaries.put(assign.variable(), Terms.substitute(assign.value(), temporaries));
        } else if (action instanceof Action.Assign assign) {
          relate(Terms.equal(assign.target(), Terms.substitute(assign.value(), temporaries)));
        } else if (action instanceof Action.Broadcast broadcast) {
          broadcast
              .updates()
              .forEach(
                  it ->
                      relate(
                          it.keys().isEmpty()
                              ? Terms.equal(Terms.own(it.local()), it.value())
                              : it.stored(Terms.own(it.local()))));
        }
      }
    }
    Stream.concat(problem.claims().stream(), problem.initial().stream()).forEach(this::relate);
  }

  private void relate(Term term) {
    Terms.visit(
        term,
        part -> {
          boolean writes = Terms.is(part, Op.STORE);
          List<String> names = new ArrayList<>();
          if (writes || part.sort() == Sort.BOOL && !Terms.is(part, Op.SELECT)) {
            (writes ? List.of(part.operands().get(0), part.operands().get(2)) : part.operands())
                .forEach(it -> collect(it, names));
          }
          names.forEach(name -> parents.put(root(name), root(names.get(0))));
        });
  }

  /**
   * The variables whose integers a term is made of. Locals of one name, and their slots, count as
   * one.
   */
  private static void collect(Term term, List<String> names) {
    if (!term.sort().canHold(Sort.INT)) {
      return;
    } else if (term instanceof Term.Count || Terms.is(term, Op.SIZE)) {
      names.add(COUNTS);
    } else if (Rewriting.isVariable(term)) {
      names.add(Terms.variableOf(term).orElseThrow().name().split("[@^]", -1)[0]);
    } else {
      term.operands().stream()
          .limit(Terms.is(term, Op.SELECT) || Terms.is(term, Op.STORE) ? 1 : Long.MAX_VALUE)
          .forEach(it -> collect(it, names));
    }
  }

  private String root(String name) {
    String parent = parents.getOrDefault(name, name);
    return parent.equals(name) ? name : root(parent);
  }

  boolean areAlike(Term one, Term other) {
    return !Collections.disjoint(roots(one), roots(other));
  }

  private List<String> roots(Term term) {
    List<String> names = new ArrayList<>();
    collect(term, names);
    return names.stream().map(this::root).toList();
  }
}
