package myriad.engine.learning;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.logic.Op;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Typing;
import myriad.logic.Variable;

/** Generates the atoms of a vocabulary from the variables, fields and conditions of a program. */
final class Atoms {
  private static final int MOST_NUMERALS = 4;
  private static final int MOST_VALUES = 12;

  private final LearningProblem problem;
  private final ProgramTerms program;
  private final List<Variable> roles;
  private final boolean isWide;
  private final boolean hasReachability;
  private final Units units;
  private final boolean ordersThreads;
  private final boolean ordersElements;
  private final List<Term> numerals;

  /** The variables, and what is read through them. */
  private final Set<Term> names = new LinkedHashSet<>();

  private final Set<Term> parts = new LinkedHashSet<>();
  private final Set<Term> atoms = new LinkedHashSet<>();

  Atoms(
      LearningProblem problem,
      LocalSlots slots,
      List<Variable> roles,
      LemmaVocabulary.Width width) {
    this.problem = problem;
    this.program = new ProgramTerms(problem, slots, roles);
    this.roles = roles;
    this.isWide = width != LemmaVocabulary.Width.NARROW;
    this.hasReachability = width == LemmaVocabulary.Width.WIDEST || problem.speaksOfChains();
    this.units = new Units(problem);
    this.ordersThreads = problem.ordersThreads();
    this.ordersElements = problem.ordersElements();
    this.numerals =
        problem.numerals().stream().limit(MOST_NUMERALS).<Term>map(Term.Numeral::new).toList();
    problem.system().globals().stream()
        .filter(it -> isVisible(it, problem))
        .forEach(it -> add(Terms.own(it), names));
    for (int thread = 0; thread < LemmaVocabulary.THREADS; thread++) {
      for (int slot = 0; slot < slots.size(); slot++) {
        add(Terms.own(slots.variable(slot, thread)), names);
      }
    }
    roles.forEach(role -> names.add(Terms.own(role)));
    names.forEach(this::addParts);
    program.entries().forEach(it -> add(it, parts));
  }

  /**
   * Whether lemmas may read a global. Of the abstract object in a linearizability proof they need
   * only sets and maps, since the goals determine the rest.
   */
  static boolean isVisible(Variable global, LearningProblem problem) {
    Sort sort = global.sort();
    boolean hasKeys =
        sort.kind() == Sort.Kind.SET || sort.kind() == Sort.Kind.MAP && sort.keys() != Sort.INT;
    return !global.equals(Variable.HEAP)
        && !global.isHidden()
        && !RecordType.isPart(global)
        && (hasKeys || !problem.object().contains(global));
  }

  /** Lemmas can range over records, and over the keys of the program's own maps and sets. */
  static Set<Sort> quantifiedSorts(LearningProblem problem) {
    Set<Sort> sorts = new LinkedHashSet<>();
    problem.system().records().forEach(type -> sorts.add(type.sort()));
    for (Variable global : problem.system().globals()) {
      Sort sort = global.sort();
      Sort keys =
          sort.kind() == Sort.Kind.MAP
              ? sort.keys()
              : sort.kind() == Sort.Kind.SET ? sort.element() : Sort.BOOL;
      if (isVisible(global, problem)
          && !problem.object().contains(global)
          && (keys == Sort.INT || keys.kind() == Sort.Kind.ABSTRACT)) {
        sorts.add(keys);
      }
    }
    return sorts;
  }

  /** A lock counts as its owner. Source text has no names for the parts of other tuples. */
  private static void add(Term term, Set<Term> terms) {
    terms.add(term.sort() == Sort.LOCK ? Terms.get(Sort.LOCK.fields().get(0), term) : term);
  }

  private void addParts(Term name) {
    Sort sort = name.sort();
    if (sort.isReference()) {
      RecordType.of(sort, problem.system().records()).stores().stream()
          .filter(it -> !Gaps.isFlag(it))
          .forEach(store -> add(RecordType.read(store, name), parts));
    } else if (sort.kind() == Sort.Kind.MAP) {
      names.stream()
          .filter(key -> key.sort() == sort.keys() && (key.sort() != Sort.INT || isRole(key)))
          .forEach(key -> add(Terms.apply(Op.SELECT, name, key), parts));
    }
  }

  private boolean isRole(Term term) {
    return Terms.variableOf(term).filter(roles::contains).isPresent();
  }

  List<Term> all(List<List<Term>> comparisons) {
    List<Term> terms = Stream.concat(names.stream(), parts.stream()).distinct().toList();
    for (int i = 0; i < terms.size(); i++) {
      Term term = terms.get(i);
      addAlone(term);
      terms.subList(0, i).stream()
          .filter(it -> it.sort() == term.sort())
          .forEach(it -> addPair(term, it));
    }
    comparisons.forEach(sides -> compare(sides.get(0), sides.get(1), true));
    for (Term condition : program.conditions()) {
      List<Term> sides = condition.operands();
      boolean orders = Terms.is(condition, Op.LESS) || Terms.is(condition, Op.LESS_EQUAL);
      if (!orders && !Terms.is(condition, Op.EQUAL) && !Terms.is(condition, Op.NOT_EQUAL)) {
        atoms.add(condition);
      } else if (!sides.contains(Terms.TRUE) && !sides.contains(Terms.FALSE)) {
        compare(
            sides.get(0),
            sides.get(1),
            sides.stream().allMatch(Atoms::isNumber) || orders && sides.get(0).sort() != Sort.ELEM);
      }
    }
    return atoms.stream().filter(it -> !Terms.variables(it).isEmpty()).toList();
  }

  private static boolean isNumber(Term term) {
    return term.sort() == Sort.INT
        && Typing.declared(term)
            .range()
            .filter(it -> it.isEnumeration() || it.high() - (long) it.low() < MOST_VALUES)
            .isEmpty();
  }

  private void addAlone(Term term) {
    Sort sort = term.sort();
    if (sort == Sort.BOOL) {
      atoms.add(term);
    } else if (sort.kind() == Sort.Kind.SET) {
      Stream.concat(
              names.stream().filter(it -> it.sort() == sort.element() && it.sort() != Sort.BOOL),
              constants(sort.element()))
          .forEach(it -> atoms.add(Terms.apply(Op.MEMBER, it, term)));
    } else if (isNumber(term)) {
      numerals.forEach(it -> compare(term, it, true));
    } else if (!(isRole(term) && (sort == Sort.TID || sort.isReference()))) {
      constants(Typing.declared(term)).forEach(it -> compare(term, it, false));
    }
    if (sort.isReference() && names.contains(term)) {
      RecordType type = RecordType.of(sort, problem.system().records());
      type.stores().stream()
          .filter(link -> hasReachability && Gaps.isLink(link))
          .forEach(link -> addReachability(link, term));
      if (type.freeable() && !isRole(term)) {
        atoms.add(RecordType.isFreed(term));
        type.stores().stream()
            .filter(Gaps::isLink)
            .forEach(link -> atoms.add(isUnfreed(RecordType.chain(link, term))));
      }
    }
  }

  private static Stream<Term> constants(Sort sort) {
    return switch (sort.kind()) {
      case BOOL -> Stream.of(Terms.FALSE, Terms.TRUE);
      case ELEM -> Stream.of(Terms.apply(Op.LOWEST), Terms.apply(Op.HIGHEST));
      case INT ->
          sort.range().stream()
              .flatMap(
                  it ->
                      IntStream.rangeClosed(it.low(), it.high())
                          .limit(MOST_VALUES)
                          .mapToObj(Terms::number));
      case TID, REFERENCE, MARK -> Typing.plainValue(sort).stream();
      default -> Stream.empty();
    };
  }

  private static Term isUnfreed(Term records) {
    Variable each = Variable.logical("r", records.sort().element());
    return Terms.forAll(
        each,
        Terms.apply(Op.MEMBER, Terms.own(each), records),
        Terms.not(RecordType.isFreed(Terms.own(each))));
  }

  private void addReachability(Variable link, Term from) {
    Term chain = RecordType.chain(link, from);
    atoms.add(Terms.apply(Op.ACYCLIC, Terms.own(link), from, Terms.ZERO));
    names.stream()
        .filter(to -> to.sort() == from.sort() && !to.equals(from))
        .forEach(to -> atoms.add(Terms.apply(Op.MEMBER, to, chain)));
  }

  /** The first is a name only if the second is one. */
  private void addPair(Term one, Term other) {
    Sort sort = one.sort();
    if (sort.isReference() && names.contains(other) || sort.kind() == Sort.Kind.ABSTRACT) {
      compare(one, other, false);
    } else if (sort == Sort.ELEM) {
      compare(one, other, ordersElements);
    } else if (sort == Sort.TID) {
      addThreads(one, other);
    } else if (isNumber(one) && isNumber(other)) {
      addNumbers(one, other);
    } else if (sort == Sort.INT
        && Typing.declared(one) == Typing.declared(other)
        && (units.areAlike(one, other) || !problem.hasSubstructures())) {
      compare(one, other, !Typing.declared(one).range().orElseThrow().isEnumeration());
    }
  }

  private void addNumbers(Term one, Term other) {
    if (isRole(one) || isRole(other) || units.areAlike(one, other)) {
      compare(one, other, true);
      if (isWide) {
        compareNext(one, other);
        compareNext(other, one);
      }
    }
  }

  private void compareNext(Term one, Term other) {
    Term next = Terms.apply(Op.ADD, one, Terms.number(1));
    atoms.addAll(List.of(Terms.equal(next, other), Terms.less(next, other)));
  }

  private void addThreads(Term one, Term other) {
    if (isRole(one) != isRole(other)) {
      compare(isRole(one) ? other : one, isRole(one) ? one : other, false);
    }
    if (ordersThreads
        && names.contains(one)
        && Stream.of(one, other).noneMatch(Term.Get.class::isInstance)) {
      atoms.addAll(List.of(Terms.less(one, other), Terms.less(other, one)));
    }
  }

  private void compare(Term one, Term other, boolean isOrdered) {
    if (!atoms.contains(Terms.equal(other, one)) && !one.equals(other)) {
      atoms.add(Terms.equal(one, other));
    }
    if (isOrdered) {
      atoms.addAll(List.of(Terms.less(one, other), Terms.less(other, one)));
    }
  }
}
