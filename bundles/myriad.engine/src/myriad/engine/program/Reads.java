package myriad.engine.program;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import myriad.engine.system.Action;
import myriad.engine.system.Fault;
import myriad.engine.system.Span;
import myriad.logic.Op;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Typing;
import myriad.logic.Variable;

/**
 * Compiles the evaluation of terms and places (lvalues) in one statement, with its run-time checks.
 */
final class Reads {
  private final Span span;
  private final Set<Variable> names;
  private final boolean frees;
  private final Guards guards = new Guards();
  private int temporaries;

  /** Whether a read can be a fault: not in ghost code, and not in LEAP's programs. */
  private boolean strict;

  Reads(Span span, Program program) {
    this.span = span;
    this.strict = program.semantics() == Program.Semantics.MYR;
    this.names = program.population().names();
    this.frees = program.records().stream().anyMatch(RecordType::freeable);
  }

  Guards guards() {
    return guards;
  }

  /** Compiles ghost code. */
  <T> T leniently(Supplier<T> compiling) {
    boolean outside = strict;
    strict = false;
    T result = compiling.get();
    strict = outside;
    return result;
  }

  void discard(Term value, Effects effects) {
    if (strict) {
      checkValue(value, effects);
    }
  }

  /**
   * Writes the value that a term has before anything is written to a place that has been located.
   */
  void write(Term place, Term value, Effects effects) {
    Term kept = evaluate(value, effects);
    checkRange(place, value, effects);
    effects.write(place, kept);
  }

  void checkRange(Term place, Term value, Effects effects) {
    Optional<Term> inRange = Guards.fits(value, Typing.declared(place));
    if (inRange.isPresent()) {
      effects.read(new Action.Check(inRange.get(), Fault.OUT_OF_RANGE, span));
    }
  }

  /** The same place, with its addresses and indices fixed before anything is written. */
  Term locate(Term place, Fault ifNull, Effects effects) {
    if (place instanceof Term.Get get) {
      return new Term.Get(get.field(), locate(get.record(), ifNull, effects));
    }
    if (place instanceof Term.Apply entry) {
      Term table = locate(entry.operands().get(0), ifNull, effects);
      Term key = evaluate(entry.operands().get(1), effects);
      Guards.isKey(place)
          .ifPresent(it -> effects.read(new Action.Check(it, Fault.NO_SUCH_KEY, span)));
      boolean ofRecord = RecordType.storeOf(place).isPresent();
      if (ofRecord || entry.op() == Op.READ) {
        effects.read(new Action.Check(Terms.notEqual(key, Terms.nullOf(key.sort())), ifNull, span));
      }
      if (ofRecord && frees && strict) {
        effects.read(
            new Action.Check(Terms.not(RecordType.isFreed(key)), Fault.USE_AFTER_FREE, span));
      }
      return Terms.apply(entry.op(), table, key);
    }
    if (place instanceof Term.Local local && guards.mayBeNoThread(local.thread())) {
      Term thread = evaluate(local.thread(), effects);
      effects.read(
          new Action.Check(Terms.notEqual(thread, Terms.NO_THREAD), Fault.NO_THREAD, span));
      return new Term.Local(local.variable(), thread);
    }
    return place;
  }

  /** A term that keeps the value which this one has before anything is written. */
  Term evaluate(Term term, Effects effects) {
    if (term instanceof Term.Numeral || term instanceof Term.Apply && term.operands().isEmpty()) {
      return term;
    }
    checkValue(term, effects);
    Term value = temporary("value", term.sort());
    effects.read(new Action.Assign(value, term));
    return value;
  }

  private void checkValue(Term term, Effects effects) {
    effects.check(readChecks(term));
    if (guards.mayBeUndefined(term)) {
      effects.read(new Action.Check(Terms.apply(Op.DEFINED, term), Fault.UNDEFINED, span));
    }
  }

  /** The checks that the evaluation of a term does not crash. */
  List<Action> readChecks(Term term) {
    List<Action> checks = new ArrayList<>();
    for (Map.Entry<Fault, Term> entry : crashes(term).entrySet()) {
      checks.add(new Action.Check(entry.getValue(), entry.getKey(), span));
    }
    return checks;
  }

  /**
   * The guard for an await. A condition that faults must enable the step, so that the check reports
   * it.
   */
  Term orCrashes(Term condition) {
    return Terms.implies(canRead(condition), condition);
  }

  Term canRead(Term term) {
    return Terms.and(crashes(term).values().toArray(Term[]::new));
  }

  /** That the addresses and indices of a place can be evaluated. */
  Term canLocate(Term place) {
    List<Term> parts = place.operands();
    if (RecordType.storeOf(place).isPresent() || Guards.isKey(place).isPresent()) {
      return canRead(place);
    } else if (place instanceof Term.Apply) {
      return Terms.and(canLocate(parts.get(0)), canRead(parts.get(1)));
    }
    return place instanceof Term.Get
        ? canLocate(parts.get(0))
        : place instanceof Term.Local local ? canRead(local.thread()) : Terms.TRUE;
  }

  private Map<Fault, Term> crashes(Term term) {
    return strict ? guards.reading(term, names, frees) : Map.of();
  }

  /** The dot keeps the name apart from those in source text. */
  Term.Named temporary(String name, Sort sort) {
    return new Term.Named(Variable.logical(name + "." + ++temporaries, sort));
  }
}
