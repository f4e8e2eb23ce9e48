package myriad.soundness;

import static myriad.logic.Terms.apply;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import myriad.logic.Field;
import myriad.logic.LeapFields;
import myriad.logic.Op;
import myriad.logic.Signatures;
import myriad.logic.Signatures.Signature;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;
import myriad.smt.encoding.Levels;

/** Terms of every kind over some variables, built from the table of signatures. */
final class RandomTerms {
  private static final Variable BOUND = Variable.logical("k", Sort.TID);
  private static final List<Op> WITH_LEVEL_LAST =
      List.of(Op.REACHABLE, Op.PATH_BETWEEN, Op.REACHES, Op.FIRST_LOCKED, Op.LAST_LOCKED);

  private final Dice dice;
  private final Levels levels;
  private final List<Variable> variables;
  private final List<Term> threads;
  private final boolean readsOtherThreads;

  private RandomTerms(
      Dice dice,
      Levels levels,
      List<Variable> variables,
      List<Term> threads,
      boolean readsOtherThreads) {
    this.dice = dice;
    this.levels = levels;
    this.variables = variables;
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
    if (depth <= 0 || sort != Sort.BOOL && dice.oneIn(3)) {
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
      forms.add(() -> everyThread(depth));
    }
    return dice.pick(forms).get();
  }

  /** An application of this operator, with operands of at most this depth. */
  Term application(Op op, int depth) {
    return application(op, dice.pick(signatures(op)), depth);
  }

  /** An index for an array of this sort. */
  Term index(Sort array, int depth) {
    return array == Sort.ADDR_ARRAY || array == Sort.TID_ARRAY
        ? level(depth)
        : term(Sort.INT, depth);
  }

  private Term application(Op op, Signature signature, int depth) {
    List<Term> operands = new ArrayList<>();
    for (Sort sort : signature.operands()) {
      operands.add(term(sort, depth));
    }
    if (WITH_LEVEL_LAST.contains(op)) {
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
    for (Field field : Sort.OF_LEAP.stream().flatMap(it -> it.fields().stream()).toList()) {
      if (has(field.owner()) && field.sort() == sort) {
        forms.add(() -> new Term.Get(field, term(field.owner(), depth - 1)));
      } else if (field.owner() == sort) {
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

  private Term everyThread(int depth) {
    RandomTerms inside =
        ofClaims(dice, levels, variables, List.of(Terms.own(BOUND), threads.get(0)));
    return new Term.ForAll(BOUND, inside.term(Sort.BOOL, depth - 1));
  }

  private Term level(int depth) {
    return levels == Levels.ALL ? term(Sort.INT, depth) : Terms.ZERO;
  }

  private Term leaf(Sort sort) {
    if (sort == Sort.INT && dice.oneIn(3)) {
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

  private List<Signature> signatures(Op op) {
    return Signatures.of(op).stream()
        .filter(signature -> signature.operands().stream().allMatch(this::has))
        .toList();
  }

  private boolean has(Sort sort) {
    return variables.stream().anyMatch(variable -> variable.sort() == sort);
  }
}
