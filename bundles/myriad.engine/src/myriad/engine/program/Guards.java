package myriad.engine.program;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import myriad.engine.system.Fault;
import myriad.logic.Op;
import myriad.logic.Rewriting;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Typing;
import myriad.logic.Variable;

/** The run-time checks that a step needs before it reads or stores a value. */
final class Guards {
  /** The variables that cannot hold {@code #}, each with {@code me}, which cannot either. */
  private final Map<Variable, Term> threads = new HashMap<>();

  /** That a value is within the ranges of a declared sort, unless that is plain to see. */
  static Optional<Term> fits(Term value, Sort declared) {
    return isPlainlyIn(value, declared)
        ? Optional.empty()
        : Optional.of(Typing.inRange(value, declared)).filter(it -> !Terms.is(it, Op.TRUE));
  }

  /** That the key of an entry is one that its map has, unless that is plain to see. */
  static Optional<Term> isKey(Term entry) {
    return Terms.is(entry, Op.SELECT)
        ? fits(entry.operands().get(1), Typing.declared(entry.operands().get(0)).keys())
        : Optional.empty();
  }

  private static boolean isPlainlyIn(Term value, Sort declared) {
    if (declared == declared.erased() || Typing.declared(value) == declared) {
      return true;
    } else if (value instanceof Term.Numeral numeral) {
      return declared.range().orElseThrow().contains(numeral.value());
    }
    List<Term> parts = value.operands();
    if (Terms.is(value, Op.RECORD)) {
      return IntStream.range(0, parts.size())
          .allMatch(i -> isPlainlyIn(parts.get(i), declared.parts().get(i)));
    } else if (Terms.is(value, Op.UNION) || Terms.is(value, Op.CONCATENATION)) {
      return parts.stream().allMatch(part -> isPlainlyIn(part, declared));
    }
    return Terms.is(value, Op.EMPTY)
        || (Terms.is(value, Op.FILLED) || Terms.is(value, Op.SINGLETON))
            && isPlainlyIn(parts.get(0), declared.element());
  }

  /** Whether a term without variables is surely defined, and in the range of a variable. */
  static boolean acceptsConstant(Term value, Variable variable) {
    Term plain =
        Terms.is(value, Op.NEGATE) && value.operands().get(0) instanceof Term.Numeral numeral
            ? new Term.Numeral(numeral.value().negate())
            : value;
    return Rewriting.isTotal(plain)
        && fits(plain, variable.declared()).isEmpty()
        && Definedness.avoidedIn(plain, Set.of(), false).isEmpty();
  }

  /**
   * For each fault that the evaluation of a term may run into, the condition that it does not.
   *
   * @param names the globals that name threads
   * @param frees whether the program frees records
   */
  Map<Fault, Term> reading(Term term, Set<Variable> names, boolean frees) {
    Set<Variable> known = new HashSet<>(names);
    known.addAll(threads.keySet());
    return Definedness.avoidedIn(term, known, frees);
  }

  void noteThread(Variable thread) {
    threads.put(thread, Terms.ME);
  }

  boolean mayBeNoThread(Term thread) {
    return !Terms.substitute(thread, threads).equals(Terms.ME);
  }

  boolean mayBeUndefined(Term term) {
    return Terms.mayBeUndefined(threads.isEmpty() ? term : Terms.substitute(term, threads));
  }
}
