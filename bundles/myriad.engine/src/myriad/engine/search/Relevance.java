package myriad.engine.search;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import myriad.engine.analysis.LiveLocals;
import myriad.engine.executor.Reductions;
import myriad.engine.search.FiniteInstance.Claim;
import myriad.engine.system.Action;
import myriad.engine.system.Step;
import myriad.logic.Op;
import myriad.logic.RecordType;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * The cone of influence and the live locals: the parts of a state that a later step or a claim can
 * still read.
 */
public final class Relevance {

  private final Set<Variable> influential;
  private final LiveLocals locals;

  /** Whether the cells that no variable reaches matter. */
  private final boolean includesGarbage;

  /** Whether it matters in which order the threads stand. */
  private final boolean includesOrder;

  public Relevance(FiniteInstance instance) {
    influential = influential(instance);
    locals =
        new LiveLocals(
            instance.system(),
            instance.claims().stream().map(claim -> claim.clause().formula()).toList());
    includesOrder = instance.isOrdered();
    includesGarbage =
        instance.claims().stream().anyMatch(Claim::rangesOverAddresses)
            || instance.stepTerms().stream()
                .anyMatch(term -> Terms.has(term, Relevance::asksForAnyAddress));
  }

  /**
   * Whether a term can read unreachable cells, as a quantifier does, or the choice of any allocated
   * record.
   */
  private static boolean asksForAnyAddress(Term term) {
    return term instanceof Term.ForAll all && all.variable().sort().isPointer()
        || Terms.is(term, Op.MEMBER)
            && term.operands().get(0).sort().isReference()
            && term.equals(RecordType.wasMade(term.operands().get(0)));
  }

  /** Whether a global or a temporary can influence a test or a claim. */
  boolean matters(Variable variable) {
    return influential.contains(variable);
  }

  /** The locals that matter for a thread at a location, other than the location itself. */
  public List<Variable> localsAt(int location) {
    return locals.at(location);
  }

  /** Those that matter for a thread in a state, which may be fewer for the call that it is in. */
  List<Variable> localsOf(Value.Tid thread, State state) {
    return locals.of(thread, state);
  }

  Reductions.Addresses addresses() {
    return includesGarbage ? Reductions.Addresses.RENAMED : Reductions.Addresses.COLLECTED;
  }

  /** The reductions that drop whatever does not matter, with a partial-order reduction. */
  Reductions reductions(
      Predicate<Step> keepsTurn, Predicate<Step> goesFirst, boolean renamesThreads) {
    return new Reductions(
        this::matters,
        this::localsOf,
        keepsTurn,
        goesFirst,
        renamesThreads && !includesOrder,
        addresses());
  }

  /** The variables that a claim or a test reads, and those that flow into them or into a local. */
  private static Set<Variable> influential(FiniteInstance instance) {
    Set<Variable> influential = new HashSet<>(instance.system().locals());
    influential.add(Variable.HEAP);
    for (Claim claim : instance.claims()) {
      influential.addAll(Terms.variables(claim.clause().formula()));
    }
    List<Action> actions = new ArrayList<>(instance.actions());
    int known = -1;
    while (influential.size() > known) {
      known = influential.size();
      for (Iterator<Action> rest = actions.iterator(); rest.hasNext(); ) {
        Action action = rest.next();
        if (!(action instanceof Action.Assign assign) || influential.contains(assign.variable())) {
          action.terms().forEach(term -> influential.addAll(Terms.variables(term)));
          rest.remove();
        }
      }
    }
    return influential;
  }
}
