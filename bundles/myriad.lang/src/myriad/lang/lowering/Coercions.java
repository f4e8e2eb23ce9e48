package myriad.lang.lowering;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import myriad.lang.builtin.Form;
import myriad.logic.LeapFields;
import myriad.logic.Op;
import myriad.logic.Signatures;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;

/**
 * Implicit conversions: gives {@code null}, <code>{}</code> and {@code []} the sort that their
 * context expects.
 */
final class Coercions {
  private static final Set<Op> WITHIN_A_SORT =
      Set.of(Op.UNION, Op.INTERSECTION, Op.DIFFERENCE, Op.CONCATENATION);

  private Coercions() {}

  /** The term coerced to a sort, or the term itself if it cannot be. */
  static Term towards(Sort sort, Term term) {
    if (term.sort() == sort || !(term instanceof Term.Apply apply)) {
      return term;
    }
    Op op = apply.op() == Op.SINGLE_PATH ? Op.SINGLETON : apply.op();
    Sort.Kind kind = apply.op() == Op.SINGLE_PATH ? Sort.Kind.SEQUENCE : term.sort().kind();

    List<Sort> wanted =
        Signatures.at(op, sort).map(Signatures.Signature::operands).orElse(List.of());
    if (op == Op.NULL && sort.isPointer()) {
      return Terms.nullOf(sort);
    } else if (!isLiteral(op, term.sort(), sort)
        || kind != sort.kind()
        || wanted.size() != term.operands().size()) {
      return term;
    }
    List<Term> operands = new ArrayList<>();
    for (Term operand : term.operands()) {
      operands.add(towards(wanted.get(operands.size()), operand));
    }
    return operands.stream().map(Term::sort).toList().equals(wanted)
        ? new Term.Apply(op, sort, operands)
        : term;
  }

  private static boolean isLiteral(Op op, Sort from, Sort to) {
    return op == Op.RECORD
        ? from == Sort.tuple(from.parts()) && to == Sort.tuple(to.parts())
        : op == Op.EMPTY || op == Op.SINGLETON || WITHIN_A_SORT.contains(op);
  }

  /** Coerces terms to a common sort, if they have one. */
  static List<Term> alike(List<Term> terms) {
    for (Sort sort : terms.stream().map(Term::sort).distinct().toList()) {
      List<Term> coerced = terms.stream().map(term -> towards(sort, term)).toList();
      if (coerced.stream().allMatch(term -> term.sort() == sort)) {
        return coerced;
      }
    }
    return terms;
  }

  /** Coerces the operands of a named operator, if it has just one overload of that arity. */
  static List<Term> toSomeForm(List<Form> forms, List<Term> terms) {
    List<Form> fitting =
        forms.stream().filter(form -> form.operands().size() == terms.size()).toList();
    return fitting.size() != 1
        ? terms
        : IntStream.range(0, terms.size())
            .mapToObj(i -> towards(fitting.get(0).operands().get(i), terms.get(i)))
            .toList();
  }

  /** Coerces the operands of an infix operator to each other. A lock compares by its owner. */
  static List<Term> operands(String operator, Term left, Term right) {
    if (operator.equals("in")) {
      Term member =
          right.sort().kind() == Sort.Kind.SET ? towards(right.sort().element(), left) : left;
      return List.of(member, member.sort().isFlat() ? towards(member.sort().set(), right) : right);
    }
    List<Term> both = List.of(left, right);
    return Set.copyOf(List.of(left.sort(), right.sort())).equals(Set.of(Sort.LOCK, Sort.TID))
        ? both.stream()
            .map(it -> it.sort() == Sort.LOCK ? new Term.Get(LeapFields.OWNER, it) : it)
            .toList()
        : alike(both);
  }

  /** In an initial value, an entry is coerced to a constant map, and an owner to its lock. */
  static Term widened(Sort sort, Term value) {
    Term term = towards(sort, value);
    if (term.sort() != sort && sort.kind() == Sort.Kind.MAP) {
      Term entry = widened(sort.element(), term);
      return entry.sort() == sort.element()
          ? new Term.Apply(Op.FILLED, sort, List.of(entry))
          : term;
    }
    return sort == Sort.LOCK && term.sort() == Sort.TID ? Terms.apply(Op.RECORD, term) : term;
  }
}
