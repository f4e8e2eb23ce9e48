package myriad.soundness;

import static myriad.logic.Terms.apply;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Stream;
import myriad.logic.BoundValues;
import myriad.logic.Field;
import myriad.logic.LeapFields;
import myriad.logic.Op;
import myriad.logic.RecordType;
import myriad.logic.Signatures;
import myriad.logic.Signatures.Signature;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;
import myriad.smt.encoding.Levels;

/** Terms of every kind over some variables, built from the table of signatures. */
final class RandomTerms {
  private static final List<Op> WITH_LEVEL_LAST =
      List.of(Op.REACHABLE, Op.PATH_BETWEEN, Op.REACHES, Op.FIRST_LOCKED, Op.LAST_LOCKED);

  private final Dice dice;
  private final Levels levels;
  private final List<Variable> variables;
  private final List<Term> threads;
  private final boolean readsOtherThreads;
  private final List<Sort> sorts;
  private final Map<Op, List<Signature>> signatures = new EnumMap<>(Op.class);

  /** The variables that the binders around a term have, which are also among the others. */
  private final List<Variable> bound = new ArrayList<>();

  private RandomTerms(
      Dice dice,
      Levels levels,
      List<Variable> variables,
      List<Term> threads,
      boolean readsOtherThreads) {
    this.dice = dice;
    this.levels = levels;
    this.variables = new ArrayList<>(variables);
    this.sorts = variables.stream().map(Variable::sort).distinct().toList();
    this.threads = threads;
    this.readsOtherThreads = readsOtherThreads;
  }

  /** Terms as a program has them, which read only the locals of the executing thread. */
  static RandomTerms ofPrograms(Dice dice, Levels levels, List<Variable> variables) {
    return new RandomTerms(dice, levels, variables, List.of(Terms.ME), false);
  }

  /** Terms as a claim has them, which also read the locals and locations of any thread. */
  static RandomTerms ofClaims(
      Dice dice, Levels levels, List<Variable> variables, List<Term> threads) {
    return new RandomTerms(dice, levels, variables, threads, true);
  }

  /** The heap, and two globals and a local of each of these sorts. No local is a memory. */
  static List<Variable> variablesOf(Sort... sorts) {
    List<Variable> variables = new ArrayList<>(List.of(Variable.HEAP));
    for (Sort sort : sorts) {
      variables.add(Variable.global(sort.keyword() + "1", sort));
      if (sort != Sort.MEM) {
        variables.add(Variable.global(sort.keyword() + "2", sort));
        variables.add(Variable.local("main", sort.keyword() + "3", sort));
      }
    }
    return variables;
  }

  Term term(Sort sort, int depth) {
    if (RecordType.isLink(sort)) {
      return links(sort, dice.between(0, Math.max(depth, 0)));
    } else if (depth <= 0 || sort != Sort.BOOL && dice.oneIn(3)) {
      return leaf(sort);
    }
    List<Supplier<Term>> forms = new ArrayList<>(List.of(() -> leaf(sort)));
    for (Op op : Op.values()) {
      List<Signature> fitting =
          signatures(op).stream().filter(signature -> signature.result() == sort).toList();
      // Repeated squaring would make a long run's integers too large to hold.
      if (!fitting.isEmpty() && op != Op.MULTIPLY) {
        forms.add(() -> application(op, dice.pick(fitting), depth - 1));
      }
    }
    addFieldForms(sort, depth, forms);
    if (sort == Sort.BOOL && readsOtherThreads) {
      forms.add(() -> new Term.At(term(Sort.TID, depth - 1), dice.between(1, 2), 2));
      forms.add(() -> forAll(Sort.TID, depth - 1));
      forms.add(() -> forAll(dice.pick(flatSorts()), depth - 1));
    } else if (sort == Sort.INT && readsOtherThreads) {
      forms.add(() -> count(depth - 1));
    }
    return dice.pick(forms).get();
  }

  /** An application of this operator, with operands of at most this depth. */
  Term application(Op op, int depth) {
    return application(op, dice.pick(signatures(op)), depth);
  }

  /** A key for a map of this sort. */
  Term index(Sort array, int depth) {
    return array == Sort.ADDR_ARRAY || array == Sort.TID_ARRAY
        ? level(depth)
        : term(array.keys(), depth);
  }

  Term application(Op op, Signature signature, int depth) {
    List<Term> operands = new ArrayList<>();
    for (Sort sort : signature.operands()) {
      operands.add(term(sort, depth));
    }
    if (op == Op.CHAIN || op == Op.ACYCLIC) {
      operands.set(0, links(signature.operands().get(0), dice.between(0, depth + 2)));
    } else if (WITH_LEVEL_LAST.contains(op)) {
      operands.set(operands.size() - 1, level(depth));
    } else if (op == Op.SELECT || op == Op.STORE) {
      operands.set(1, index(operands.get(0).sort(), depth));
    }
    return new Term.Apply(op, signature.result(), dice.oneIn(4) ? operands : fitted(op, operands));
  }

  /** Random operands are almost always dull for these operators, so some are replaced. */
  private List<Term> fitted(Op op, List<Term> operands) {
    List<Term> fitted = new ArrayList<>(operands);
    if (op == Op.SKIPLIST) {
      fitted.set(1, apply(Op.REACHABLE, operands.get(0), operands.get(3), Terms.ZERO));
      fitted.set(2, dice.oneIn(3) ? operands.get(2) : Terms.number(2));
      fitted.set(4, dice.oneIn(3) ? operands.get(4) : Terms.NULL);
      fitted.set(5, elementsWithoutNull(operands.get(0), fitted.get(1)));
    } else if (op == Op.HASH_TABLE) {
      int count = dice.between(0, 3);
      fitted.set(1, regionOfBuckets(operands.get(3), count));
      fitted.set(2, elementsWithoutNull(operands.get(0), fitted.get(1)));
      fitted.set(4, Terms.number(count));
    } else if (op == Op.FIRST_LOCKED || op == Op.LAST_LOCKED || op == Op.LOCK_OWNERS) {
      fitted.set(1, application(Op.PATH_BETWEEN, 0));
    } else if (op == Op.REACHES) {
      fitted.set(
          3,
          apply(
              Op.PATH_BETWEEN, operands.get(0), operands.get(1), operands.get(2), operands.get(4)));
    }
    return fitted;
  }

  private static Term elementsWithoutNull(Term memory, Term region) {
    return apply(
        Op.ELEMENTS, memory, apply(Op.DIFFERENCE, region, apply(Op.SINGLETON, Terms.NULL)));
  }

  private static Term regionOfBuckets(Term buckets, int count) {
    Term region = apply(Op.SINGLETON, Terms.NULL);
    for (int index = 0; index < count; index++) {
      Term bucket = apply(Op.SELECT, buckets, Terms.number(index));
      region = apply(Op.UNION, region, new Term.Get(LeapFields.REGION, bucket));
    }
    return region;
  }

  private void addFieldForms(Sort sort, int depth, List<Supplier<Term>> forms) {
    for (Field field : sorts.stream().flatMap(it -> it.fields().stream()).toList()) {
      if (field.sort() == sort) {
        forms.add(() -> new Term.Get(field, term(field.owner(), depth - 1)));
      } else if (field.owner() == sort && has(field.sort())) {
        forms.add(() -> new Term.With(field, term(sort, depth - 1), term(field.sort(), depth - 1)));
      }
    }
    Supplier<Term> cell = () -> Terms.cellAt(term(Sort.ADDR, depth - 1));
    if (has(Sort.ADDR) && sort == Sort.ADDR) {
      forms.add(() -> Terms.successor(cell.get(), level(depth - 1)));
    } else if (has(Sort.ADDR) && sort == Sort.TID) {
      forms.add(() -> Terms.lockOwner(cell.get(), level(depth - 1)));
    } else if (has(Sort.ADDR) && sort == Sort.ELEM) {
      forms.add(() -> new Term.Get(LeapFields.DATA, cell.get()));
    }
  }

  /** The sorts that a quantifier can range over. */
  List<Sort> flatSorts() {
    return sorts.stream().filter(Sort::isFlat).toList();
  }

  /** A quantifier that the evaluator can decide, with a body of at most this depth. */
  Term forAll(Sort sort, int depth) {
    Variable variable = Variable.logical(dice.oneIn(2) ? "k" : "l", sort);
    boolean hasSets = has(sort.set());
    if (!hasSets && (sort.isPointer() || !sort.isScalar())) {
      return forAll(Sort.TID, depth);
    }
    return dice.until(
        () -> {
          Term body = about(variable, depth);
          // A finite model has no addresses beyond the view.
          if (hasSets && (sort.isPointer() || dice.oneIn(2))) {
            Term range = apply(Op.MEMBER, Terms.own(variable), term(sort.set(), depth - 1));
            body =
                dice.oneIn(3) ? apply(Op.OR, body, Terms.not(range)) : Terms.implies(range, body);
          }
          return new Term.ForAll(variable, body);
        },
        BoundValues::areFew);
  }

  /** The number of threads that satisfy a formula of at most this depth. */
  Term count(int depth) {
    Variable thread = Variable.logical(dice.oneIn(2) ? "k" : "l", Sort.TID);
    return new Term.Count(thread, dice.oneIn(5) ? Terms.TRUE : about(thread, depth));
  }

  /** A formula, which mentions a variable unless it has no room for it. */
  private Term about(Variable variable, int depth) {
    bound.add(variable);
    variables.add(variable);
    Term formula = term(Sort.BOOL, depth);
    for (int i = 0; i < 20 && !Terms.variables(formula).contains(variable); i++) {
      formula = term(Sort.BOOL, depth);
    }
    bound.remove(bound.size() - 1);
    variables.remove(variables.size() - 1);
    return formula;
  }

  /** Whether a term is a write to a link. No claim has one, and no step has one at null. */
  static boolean writesLink(Term term) {
    return Terms.is(term, Op.STORE) && RecordType.isLink(term.sort());
  }

  /** The store of a link after some writes, each at a record that a global refers to. */
  private Term links(Sort sort, int writes) {
    Term store = leaf(sort);
    List<Variable> holders =
        variables.stream()
            .filter(it -> it.kind() == Variable.Kind.GLOBAL && it.sort() == sort.keys())
            .toList();
    for (int i = 0; i < writes; i++) {
      Term record = Terms.own(dice.pick(holders));
      Term link =
          sort.element() == sort.keys() || has(sort.element()) && dice.oneIn(3)
              ? leaf(sort.element())
              : apply(Op.STORE, apply(Op.SELECT, store, record), level(0), leaf(sort.keys()));
      store = apply(Op.STORE, store, record, link);
    }
    return store;
  }

  private Term level(int depth) {
    return levels == Levels.ALL ? term(Sort.INT, depth) : Terms.ZERO;
  }

  private Term leaf(Sort sort) {
    List<Variable> near = bound.stream().filter(variable -> variable.sort() == sort).toList();
    if (!near.isEmpty() && dice.oneIn(2)) {
      return Terms.own(dice.pick(near));
    } else if (sort == Sort.INT && dice.oneIn(3)) {
      return Terms.number(dice.between(-2, 3));
    } else if (sort == Sort.TID && dice.oneIn(3)) {
      return dice.pick(threads);
    } else if (sort == Sort.MEM && !dice.oneIn(4)) {
      return Terms.HEAP;
    }
    Variable variable = dice.pick(variables.stream().filter(v -> v.sort() == sort).toList());
    if (variable.kind() != Variable.Kind.LOCAL) {
      return Terms.own(variable);
    }
    return new Term.Local(
        variable, readsOtherThreads && dice.oneIn(2) ? leaf(Sort.TID) : dice.pick(threads));
  }

  /** The ways to apply an operator to the sorts of the variables. */
  List<Signature> signatures(Op op) {
    return signatures.computeIfAbsent(
        op,
        key ->
            Stream.concat(
                    Signatures.of(op).stream(),
                    sorts.stream().flatMap(sort -> Signatures.at(op, sort).stream()))
                .distinct()
                .filter(signature -> signature.operands().stream().allMatch(this::has))
                .filter(signature -> !RecordType.isLink(signature.result()))
                .toList());
  }

  private boolean has(Sort sort) {
    return sorts.contains(sort);
  }
}
