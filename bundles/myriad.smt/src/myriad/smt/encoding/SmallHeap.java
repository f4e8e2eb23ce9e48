package myriad.smt.encoding;

import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Predicate;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;
import myriad.smt.formula.Expr;

/**
 * A small-model bound: how many addresses suffice for a model of some formulas, if they have one at
 * all.
 *
 * <p>Take any model, and keep the addresses that terms name and a few that show why an atom is
 * false. Cut the others out of every set and path, and let each kept cell point to the next kept
 * one on its old walk, or to itself if there is none. Reachability and order among the kept cells
 * are as before, so every atom keeps its value. The manual has the count for each operator.
 */
public final class SmallHeap {
  /** The polarity of a subformula. */
  private enum Wanted {
    TRUE,
    FALSE,
    EITHER;

    Wanted opposite() {
      return this == EITHER ? this : this == TRUE ? FALSE : TRUE;
    }
  }

  /** Atoms that are false because of one address, or of the order of two. */
  private static final Set<Op> ABOUT_ORDER = Set.of(Op.ORDERED, Op.SKIPLIST, Op.REACHES, Op.APPEND);

  private final Map<Sort, Set<Expr>> named = new HashMap<>();
  private final Map<Sort, Integer> witnesses = new HashMap<>();
  private final Map<Sort, Integer> images = new HashMap<>();
  private final Set<Expr> falsified = new HashSet<>();
  private final Set<Expr> levels = new HashSet<>();
  private final Set<Variable> memories = new HashSet<>();
  private int witnessLevels;
  private int rows;
  private boolean hasSkiplist;
  private boolean unbounded;

  /** Adds a formula that the model must make true or false. */
  public void require(SymbolicState state, Term formula, boolean value) {
    visit(state, formula, value ? Wanted.TRUE : Wanted.FALSE);
  }

  /** Those of some facts that say nothing of addresses, and so hold in a model of any size. */
  public static List<Term> withoutAddresses(List<Term> facts) {
    Predicate<Sort> hasAddresses = it -> it.isPointer() || it == Sort.MEM || it == Sort.PATH;
    return facts.stream()
        .filter(fact -> !Terms.has(fact, it -> it.sort().canHold(hasAddresses)))
        .toList();
  }

  /** Adds a term whose value the model must keep. */
  public void keep(SymbolicState state, Term term) {
    visit(state, term, Wanted.EITHER);
  }

  /** The address terms. Any model can be renamed so that they take their values in order. */
  public List<Expr> addressTerms() {
    return List.copyOf(named(Sort.ADDR));
  }

  /** The bound, without null. There is none for the operators that the argument does not cover. */
  public OptionalInt addresses() {
    int imageKinds = images.size();
    if (unbounded
        || hasSkiplist && rows > 0
        || imageKinds > 1
        || imageKinds == 1 && memories.size() > 1) {
      return OptionalInt.empty();
    }
    // Where whole rows of successors are compared or copied, each must be kept on each level that
    // is named. All other levels can be made null throughout.
    int kept = count(Sort.ADDR) + rows * (levels.size() + witnessLevels + 1);
    int bound = kept;
    // Each value that remains in the image of a set needs an address that has it.
    for (Map.Entry<Sort, Integer> image : images.entrySet()) {
      bound += image.getValue() * (count(image.getKey()) + kept + rows + 1);
    }
    return OptionalInt.of(bound);
  }

  private int count(Sort sort) {
    return named(sort).size() + witnesses.getOrDefault(sort, 0);
  }

  private Set<Expr> named(Sort sort) {
    return named.computeIfAbsent(sort, key -> new LinkedHashSet<>());
  }

  private void visit(SymbolicState state, Term term, Wanted wanted) {
    if (term instanceof Term.Binder binder) {
      unbounded |= !(term instanceof Term.ForAll) || binder.variable().sort() != Sort.TID;
      Terms.visit(
          term, part -> unbounded |= !isAboutThreadsAndNumbers(part) || part instanceof Term.Count);
      return;
    }
    Sort sort = term.sort();
    unbounded |= !Sort.OF_LEAP.contains(sort) || Terms.is(term, Op.SIZE);
    unbounded |= sort == Sort.SLOT || sort == Sort.SLOT_SET;
    if (sort == Sort.ELEM || sort == Sort.TID || sort == Sort.ADDR && !Terms.is(term, Op.NULL)) {
      named(sort).add(state.scalar(term));
    } else if (sort == Sort.MEM && !(term instanceof Term.Apply)) {
      memories.addAll(Terms.variables(term));
    }
    if (term instanceof Term.Apply apply) {
      note(state, apply, wanted);
    }
    List<Term> operands = term.operands();
    for (int i = 0; i < operands.size(); i++) {
      visit(state, operands.get(i), ofOperand(term, i, wanted));
    }
  }

  private static boolean isAboutThreadsAndNumbers(Term term) {
    return term.sort() == Sort.BOOL || term.sort() == Sort.INT || term.sort() == Sort.TID;
  }

  private static Wanted ofOperand(Term term, int index, Wanted wanted) {
    if (Terms.is(term, Op.NOT) || Terms.is(term, Op.IMPLIES) && index == 0) {
      return wanted.opposite();
    }
    boolean monotone =
        Terms.is(term, Op.AND) || Terms.is(term, Op.OR) || Terms.is(term, Op.IMPLIES);
    return monotone ? wanted : Wanted.EITHER;
  }

  private void note(SymbolicState state, Term.Apply term, Wanted wanted) {
    List<Term> operands = term.operands();
    if (term.op().takesLevel()) {
      levels.add(state.scalar(operands.get(operands.size() - 1)));
    }
    switch (term.op()) {
      case EQUAL, NOT_EQUAL -> noteComparison(operands.get(0).sort());
      case UPDATE -> rows++;
      case SELECT, STORE -> levels.add(state.scalar(operands.get(1)));
      case ELEMENTS, LOCK_OWNERS -> images.merge(term.sort().element(), 1, Integer::sum);
      case SKIPLIST -> {
        hasSkiplist = true;
        images.merge(Sort.ELEM, 1, Integer::sum);
      }
      case FILLED ->
          unbounded |= holdsAddresses(term.sort()) && !Terms.is(operands.get(0), Op.NULL);
      case HASH_TABLE -> unbounded = true;
      default -> {}
    }
    levels.remove(state.vocabulary().exprs().number(0));
    Wanted asEquation = term.op() == Op.NOT_EQUAL ? wanted.opposite() : wanted;
    if (term.sort() == Sort.BOOL && asEquation != Wanted.TRUE) {
      noteWitnesses(state, term);
    }
  }

  private static boolean holdsAddresses(Sort array) {
    return array == Sort.ADDR_ARRAY || array == Sort.BUCKET_ARRAY;
  }

  private void noteComparison(Sort sort) {
    unbounded |= sort == Sort.BUCKET || sort == Sort.BUCKET_ARRAY;
    rows += sort == Sort.CELL || sort == Sort.ADDR_ARRAY || sort == Sort.MEM ? 2 : 0;
  }

  /** Counts what must be kept for an atom to stay false. */
  private void noteWitnesses(SymbolicState state, Term.Apply atom) {
    Op op = atom.op();
    boolean compares = op == Op.EQUAL || op == Op.NOT_EQUAL || op == Op.SUBSET;
    boolean aboutOrder = ABOUT_ORDER.contains(op);
    if (!compares && !aboutOrder) {
      return;
    }
    Term equation = op == Op.NOT_EQUAL ? Terms.apply(Op.EQUAL, atom.operands()) : atom;
    if (!falsified.add(state.holds(equation))) {
      return;
    }
    Sort sort = aboutOrder ? Sort.PATH : atom.operands().get(0).sort();
    if (sort.kind() == Sort.Kind.SET) {
      witnesses.merge(sort.element(), 1, Integer::sum);
    }
    witnesses.merge(Sort.ADDR, sort == Sort.PATH ? 2 : sort == Sort.MEM ? 1 : 0, Integer::sum);
    witnesses.merge(Sort.ELEM, op == Op.SKIPLIST ? 1 : 0, Integer::sum);
    witnessLevels += Levels.hasLevels(sort) ? 1 : 0;
  }
}
