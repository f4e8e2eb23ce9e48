package myriad.engine.objects;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import myriad.engine.system.CallMarks;
import myriad.engine.system.ProcedureRange;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Op;
import myriad.logic.Term;
import myriad.logic.Terms;

/**
 * Where the calls of one operation run: in its procedure, and in those that it calls, transitively.
 */
public final class CallScope {
  private final TransitionSystem system;
  private final String root;
  private final Map<String, ProcedureRange> procedures = new LinkedHashMap<>();

  public CallScope(TransitionSystem system, String procedure) {
    this.system = system;
    this.root = procedure;
    for (int known = -1; known < procedures.size(); ) {
      known = procedures.size();
      for (ProcedureRange range : system.procedures()) {
        if (range.name().equals(root) || range.calls().stream().anyMatch(this::covers)) {
          procedures.put(range.name(), range);
        }
      }
    }
  }

  public boolean covers(int statement) {
    return procedureAt(statement).isPresent();
  }

  private Optional<ProcedureRange> procedureAt(int statement) {
    return procedures.values().stream().filter(range -> range.covers(statement)).findAny();
  }

  /** That a thread is in such a call. */
  public Term holds(Term thread) {
    return Terms.or(
        procedures.values().stream()
            .map(
                range ->
                    Terms.and(
                        new Term.At(thread, range.first(), range.last()), leadsTo(range, thread)))
            .toList());
  }

  /** The same for a thread that is known to be at a statement. */
  Term holdsAt(int statement, Term thread) {
    return procedureAt(statement).map(range -> leadsTo(range, thread)).orElse(Terms.FALSE);
  }

  /** That the return sites lead from a procedure back to the operation's. */
  private Term leadsTo(ProcedureRange range, Term thread) {
    if (range.name().equals(root)) {
      return Terms.TRUE;
    }
    List<Term> callers = range.calls().stream().map(call -> holdsAt(call, thread)).toList();
    if (callers.size() == 1 || callers.stream().allMatch(Terms.TRUE::equals)) {
      return callers.get(0);
    }
    Term site = new Term.Local(TransitionSystem.returnSite(range.name()), thread);
    return Terms.or(
        IntStream.range(0, callers.size())
            .filter(i -> !Terms.is(callers.get(i), Op.FALSE))
            .mapToObj(
                i ->
                    Terms.and(
                        Terms.equal(site, Terms.number(range.calls().get(i))), callers.get(i)))
            .toList());
  }

  /** The statements that a call can get to from some, by some of the steps. */
  BitSet reached(IntStream from, Predicate<Step> mayTake) {
    BitSet reached = new BitSet();
    from.filter(this::covers).forEach(reached::set);
    for (int known = 0; known < reached.cardinality(); ) {
      known = reached.cardinality();
      for (Step step : system.steps()) {
        if (reached.get(step.statement())
            && covers(step.target())
            && CallMarks.resultOf(step, root).isEmpty()
            && mayTake.test(step)) {
          reached.set(step.target());
        }
      }
    }
    return reached;
  }

  /** That a thread is in such a call, at a statement that is not among some. */
  Term holdsOutside(BitSet statements, Term thread) {
    List<Term> places = new ArrayList<>();
    for (ProcedureRange range : procedures.values()) {
      for (int first = statements.nextClearBit(range.first()); first <= range.last(); ) {
        int end = statements.nextSetBit(first);
        int last = end < 0 ? range.last() : Math.min(end - 1, range.last());
        places.add(Terms.and(new Term.At(thread, first, last), leadsTo(range, thread)));
        first = statements.nextClearBit(last + 1);
      }
    }
    return Terms.or(places);
  }
}
