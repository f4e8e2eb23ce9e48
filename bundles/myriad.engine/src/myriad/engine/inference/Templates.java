package myriad.engine.inference;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import myriad.engine.search.Relevance;
import myriad.logic.Op;
import myriad.logic.Rewriting;
import myriad.logic.Sort;
import myriad.logic.Subrange;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Typing;

/** Generates candidate formulas from the {@link Lexicon}, before samples filter them. */
final class Templates {
  static final Set<Sort> ORDERED = Set.of(Sort.INT, Sort.ELEM);

  private final Lexicon lexicon;
  private final Relevance relevance;
  private final boolean ordersThreads;
  private final Map<List<Integer>, List<Body>> literals = new HashMap<>();

  Templates(Lexicon lexicon, Relevance relevance, boolean ordersThreads) {
    this.lexicon = lexicon;
    this.relevance = relevance;
    this.ordersThreads = ordersThreads;
  }

  /** Whether a body reads only locals that are live at these locations. */
  boolean isLive(Body body, List<Integer> locations) {
    for (Term.Local local : body.locals()) {
      int role = Roles.of(local.thread());
      if (role < 0
          || role >= locations.size()
          || !relevance.localsAt(locations.get(role)).contains(local.variable())) {
        return false;
      }
    }
    return true;
  }

  /** Atoms and their negations: of the globals, of one thread, or between two threads. */
  List<Body> literals(List<Integer> locations) {
    return literals.computeIfAbsent(
        locations,
        key -> signed(key.size() < 2 ? atoms(key) : atomsBetween(key.get(0), key.get(1))));
  }

  /** Whether a literal computes nothing, and equates no two derived pointers. */
  static boolean isPlain(Body literal) {
    List<Term> sides = literal.formula().operands();
    return CandidateFormulas.isDirect(literal.formula())
        && (sides.size() < 2
            || sides.get(0).sort() == Sort.ELEM
            || sides.stream().anyMatch(Templates::isSimple));
  }

  /**
   * The guards that a thread at a location can read, and their negations. For two threads: whether
   * the second comes before or after the first, and before or after where its scan has got to.
   */
  List<Body> guards(List<Integer> locations) {
    if (locations.size() < 2) {
      return signed(live(lexicon.guards(), locations));
    }
    List<Term> splits =
        lexicon.relations().stream()
            .filter(it -> Terms.is(it, Op.LESS) && Terms.ordersThreads(it))
            .collect(Collectors.toCollection(ArrayList::new));
    if (ordersThreads) {
      splits.add(Terms.less(Roles.term(0), Roles.term(1)));
    }
    return signed(live(splits, locations));
  }

  /** The program's guards that relate two threads, and their negations. */
  List<Body> conditions(List<Integer> locations) {
    return signed(live(lexicon.relations(), locations));
  }

  /** That one of two threads is below the other, whichever it is: their ranges are disjoint. */
  List<Body> alternatives(List<Integer> locations) {
    return literals(locations).stream()
        .map(Body::formula)
        .filter(literal -> Terms.is(literal, Op.LESS) || Terms.is(literal, Op.LESS_EQUAL))
        .map(literal -> new Body(Terms.apply(Op.OR, literal, Roles.swapped(literal))))
        .filter(body -> isLive(body, locations))
        .toList();
  }

  private List<Term> atoms(List<Integer> locations) {
    List<Term> atoms = new ArrayList<>();
    List<Term> values = live(lexicon.values(), locations);
    for (Term left : values) {
      values.stream().filter(right -> !right.equals(left)).forEach(it -> relate(left, it, atoms));
    }
    atoms.addAll(live(lexicon.atoms(), locations));
    return atoms;
  }

  private List<Term> atomsBetween(int first, int second) {
    List<Term> atoms = new ArrayList<>();
    List<Term> yours = own(second).stream().map(Roles::swapped).toList();
    own(first).forEach(mine -> yours.forEach(it -> relate(mine, it, atoms)));
    return atoms.stream().filter(atom -> CandidateFormulas.simplified(atom).equals(atom)).toList();
  }

  private List<Term> own(int location) {
    return live(lexicon.values(), List.of(location)).stream().filter(Templates::isOwn).toList();
  }

  private List<Term> live(List<Term> terms, List<Integer> locations) {
    return terms.stream()
        .filter(term -> locations.isEmpty() ? !isOwn(term) : isLive(new Body(term), locations))
        .toList();
  }

  private static boolean isOwn(Term term) {
    return Terms.variables(term).contains(Roles.ALL.get(0));
  }

  private static boolean isOfSecond(Term term) {
    return Terms.variables(term).contains(Roles.ALL.get(1));
  }

  /** Adds the atoms over two terms, in this order. */
  private void relate(Term left, Term right, List<Term> atoms) {
    if (isBasic(right) && left.sort() == right.sort().element()) {
      atoms.add(Terms.apply(Op.MEMBER, left, right));
    } else if (isBasic(left) && isBasic(right) && left.sort() == right.sort()) {
      atoms.add(Terms.apply(Op.SUBSET, left, right));
    } else if (areCompared(left, right)) {
      atoms.add(Terms.equal(left, right));
      boolean ordered = ORDERED.contains(left.sort()) || left.sort() == Sort.TID && ordersThreads;
      // x < y + 1 and x - 1 < y would only be clumsy ways to say x <= y.
      if (ordered && !isStep(right, Op.ADD) && !isStep(left, Op.SUBTRACT)) {
        atoms.add(Terms.less(left, right));
      }
    }
  }

  /** Between two threads, two derived values would give too many atoms that hold by chance. */
  private static boolean areCompared(Term left, Term right) {
    return left.sort() == right.sort()
        && left.sort().isScalar()
        && left.sort() != Sort.BOOL
        && enumeration(left).equals(enumeration(right))
        && (isSimple(left) || isSimple(right) || !isOfSecond(right))
        && !(isConstant(left) && isConstant(right));
  }

  private static boolean isStep(Term term, Op direction) {
    return Terms.is(term, direction) && term.operands().get(1).equals(Terms.number(1));
  }

  private static boolean isConstant(Term term) {
    return Terms.variables(term).isEmpty();
  }

  private static boolean isSimple(Term term) {
    return Rewriting.isVariable(term) || isConstant(term);
  }

  /** Whether a term is a set that is not put together from others. */
  private static boolean isBasic(Term term) {
    return term.sort().kind() == Sort.Kind.SET
        && (Rewriting.isVariable(term)
            || term instanceof Term.Get
            || Terms.is(term, Op.REACHABLE)
            || Terms.is(term, Op.CHAIN)
            || Terms.is(term, Op.SELECT));
  }

  private static Optional<Subrange> enumeration(Term term) {
    return Typing.declared(term).range().filter(Subrange::isEnumeration);
  }

  private static List<Body> signed(List<Term> atoms) {
    return atoms.stream()
        .flatMap(atom -> Stream.of(atom, Terms.opposite(atom)))
        .map(Body::new)
        .distinct()
        .toList();
  }
}
