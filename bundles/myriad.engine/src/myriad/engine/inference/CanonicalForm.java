package myriad.engine.inference;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import myriad.logic.Op;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * A formula with the operands of commutative operators sorted as a person would write them: {@code
 * p(i)->next = q(i)}, and {@code q(i) != null}.
 *
 * @param key tells it from other formulas, and is the same in every process
 * @param owner the first role that it names; after those come the globals, and then constants
 */
record CanonicalForm(Term term, String key, int owner, int size) {
  private static final int GLOBAL = Roles.ALL.size();
  private static final Set<Op> COMMUTING = EnumSet.of(Op.EQUAL, Op.NOT_EQUAL, Op.AND, Op.OR);
  private static final Comparator<CanonicalForm> ORDER =
      Comparator.comparing(
              (CanonicalForm spelling) ->
                  Roles.of(spelling.term()) >= 0 || spelling.owner() > GLOBAL)
          .thenComparingInt(CanonicalForm::owner)
          .thenComparingInt(spelling -> -spelling.size())
          .thenComparing(CanonicalForm::key);

  private static final Head HEAD = new Head();

  static CanonicalForm of(Term term) {
    List<CanonicalForm> parts = new ArrayList<>();
    term.operands().forEach(operand -> parts.add(of(operand)));
    // The form of `calling` is fixed, and starts with true.
    if (term instanceof Term.Apply apply
        && COMMUTING.contains(apply.op())
        && !term.operands().contains(Terms.TRUE)) {
      parts.sort(ORDER);
    }
    StringBuilder key = new StringBuilder(term.accept(HEAD)).append('(');
    List<Term> operands = new ArrayList<>();
    int owner =
        Roles.of(term) >= 0 ? Roles.of(term) : GLOBAL + (term instanceof Term.Named ? 0 : 1);
    int size = 1;
    for (CanonicalForm part : parts) {
      key.append(part.key);
      operands.add(part.term);
      owner = Math.min(owner, part.owner);
      size += part.size;
    }
    Term ordered = operands.equals(term.operands()) ? term : Terms.withOperands(term, operands);
    return new CanonicalForm(ordered, key.append(')').toString(), owner, size);
  }

  /** The key of a term's root, without its operands. */
  private static final class Head implements Term.Visitor<String> {
    @Override
    public String named(Term.Named named) {
      return of(named.variable());
    }

    @Override
    public String local(Term.Local local) {
      return of(local.variable());
    }

    @Override
    public String at(Term.At at) {
      return "@" + at.first() + "-" + at.last();
    }

    @Override
    public String numeral(Term.Numeral numeral) {
      return numeral.value().toString();
    }

    @Override
    public String apply(Term.Apply apply) {
      return apply.op().name() + ":" + apply.sort().keyword();
    }

    @Override
    public String get(Term.Get get) {
      return get.field().toString();
    }

    @Override
    public String with(Term.With with) {
      return "=" + with.field();
    }

    @Override
    public String forAll(Term.ForAll forAll) {
      return "*" + forAll.variable().name();
    }

    @Override
    public String count(Term.Count count) {
      return "+" + count.variable().name();
    }

    @Override
    public String computed(Term.Computed computed) {
      throw new IllegalArgumentException("no fact has a computed term");
    }

    private static String of(Variable variable) {
      return variable.qualifiedName() + ":" + variable.sort().keyword();
    }
  }
}
