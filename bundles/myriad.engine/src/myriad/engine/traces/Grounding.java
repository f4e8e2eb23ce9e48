package myriad.engine.traces;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.engine.traces.check.LocationVector;
import myriad.engine.traces.check.ThreadSet;
import myriad.logic.Op;
import myriad.logic.Rewriting;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * Rewrites terms for a fixed set of threads at known locations, so that they have no quantifiers
 * and no tests of location, and each local belongs to a known thread.
 */
record Grounding(ThreadSet threadSet, LocationVector locations) {

  /** A formula for each choice of its universal threads. */
  List<Term> instances(Term formula) {
    return threadSet.instances(formula).stream().map(instance -> of(formula, instance)).toList();
  }

  Term of(Term term, Map<Variable, Integer> threads) {
    if (term instanceof Term.ForAll every) {
      return Terms.apply(
          Op.AND,
          threadSet.extend(threads, every.variable()).stream()
              .map(more -> of(every.body(), more))
              .toList());
    }
    if (term instanceof Term.Named named && threads.containsKey(named.variable())) {
      return threadSet.term(threads.get(named.variable()));
    }
    Term bound = Rewriting.withOperands(term, operand -> of(operand, threads));
    return bound.sort() == Sort.BOOL && !Rewriting.isConnective(bound) ? byCases(bound) : bound;
  }

  /** An atom that reads a thread which depends on the state, with a case for each thread. */
  private Term byCases(Term atom) {
    Optional<Term> unknown = unknownThread(atom);
    if (unknown.isPresent()) {
      List<Term> cases = new ArrayList<>();
      for (Term thread : threadSet.terms()) {
        Term known = byCases(replace(atom, unknown.get(), thread));
        cases.add(Terms.apply(Op.AND, Terms.equal(unknown.get(), thread), known));
      }
      return Terms.apply(Op.OR, cases);
    }
    if (atom instanceof Term.At at) {
      int location = locations.of(threadSet.terms().indexOf(at.thread()) + 1);
      return at.covers(location) ? Terms.TRUE : Terms.FALSE;
    }
    return atom;
  }

  /** The innermost index of a local or a location that is no constant. */
  private Optional<Term> unknownThread(Term term) {
    boolean indexed = term instanceof Term.Local || term instanceof Term.At;
    return term.operands().stream()
        .flatMap(operand -> unknownThread(operand).stream())
        .findFirst()
        .or(
            () ->
                term.operands().stream()
                    .filter(index -> indexed && !threadSet.terms().contains(index))
                    .findAny());
  }

  private static Term replace(Term term, Term part, Term replacement) {
    return term.equals(part)
        ? replacement
        : Rewriting.withOperands(term, operand -> replace(operand, part, replacement));
  }
}
