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
 * A formula whose interchangeable operands are in one fixed order, that in which a person would
 * write them: {@code p(i)->next = q(i)}, and {@code q(i) != null}.
 *
 * @param key tells it from other formulas, and is the same in every process
 * @param owner the first role that it names; after those come the globals, and then constants
 */
record Spelling(Term term, String key, int owner, int size) {
  private static final int GLOBAL = Roles.ALL.size();
  private static final Set<Op> COMMUTING = EnumSet.of(Op.EQUAL, Op.NOT_EQUAL, Op.AND, Op.OR);
  private static final Comparator<Spelling> ORDER =
      Comparator.comparing(
              (Spelling spelling) -> Roles.of(spelling.term()) >= 0 || spelling.owner() > GLOBAL)
          .thenComparingInt(Spelling::owner)
          .thenComparingInt(spelling -> -spelling.size())
          .thenComparing(Spelling::key);

  static Spelling of(Term term) {
    List<Spelling> parts = new ArrayList<>();
    term.operands().forEach(operand -> parts.add(of(operand)));
    // The form of `calling` is fixed, and starts with true.
    if (term instanceof Term.Apply apply
        && COMMUTING.contains(apply.op())
        && !term.operands().contains(Terms.TRUE)) {
      parts.sort(ORDER);
    }
    StringBuilder key = new StringBuilder(head(term)).append('(');
    List<Term> operands = new ArrayList<>();
    int owner =
        Roles.of(term) >= 0 ? Roles.of(term) : GLOBAL + (term instanceof Term.Named ? 0 : 1);
    int size = 1;
    for (Spelling part : parts) {
      key.append(part.key);
      operands.add(part.term);
      owner = Math.min(owner, part.owner);
      size += part.size;
    }
    Term ordered = operands.equals(term.operands()) ? term : Terms.withOperands(term, operands);
    return new Spelling(ordered, key.append(')').toString(), owner, size);
  }

  private static String head(Term term) {
    if (term instanceof Term.Apply apply) {
      return apply.op().name() + ":" + apply.sort().keyword();
    } else if (term instanceof Term.Get get) {
      return get.field().toString();
    } else if (term instanceof Term.With with) {
      return "=" + with.field();
    } else if (term instanceof Term.At at) {
      return "@" + at.first() + "-" + at.last();
    } else if (term instanceof Term.Numeral numeral) {
      return numeral.value().toString();
    } else if (term instanceof Term.Binder every) {
      return (term instanceof Term.Count ? "+" : "*") + every.variable().name();
    }
    Variable variable = Terms.variableOf(term).orElseThrow();
    return variable.qualifiedName() + ":" + variable.sort().keyword();
  }
}
