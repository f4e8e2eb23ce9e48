package myriad.lang.print;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import myriad.lang.builtin.Constants;
import myriad.lang.builtin.Fields;
import myriad.lang.builtin.Form;
import myriad.lang.builtin.OperatorTable;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;

/** Reverse look-up in the tables of built-in names, so that no name is listed twice. */
final class BuiltInNames {
  private static final Set<String> INFIX = Set.of("= != < <= > >= in + - * / %".split(" "));

  private BuiltInNames() {}

  static Optional<String> constant(Term term) {
    return Constants.names().stream()
        .filter(name -> Constants.named(name).equals(Optional.of(term)))
        .findFirst();
  }

  /** The operator that makes the term of these operands. */
  static Optional<String> operator(Term term, List<Term> operands) {
    return find(OperatorTable.names(), OperatorTable::named, term, operands);
  }

  /** The infix operator of {@code .myr} that makes the term of these operands. */
  static Optional<String> infix(Term term, List<Term> operands) {
    Sort deciding = operands.get(Terms.is(term, Op.MEMBER) ? 1 : 0).sort();
    return find(INFIX, name -> OperatorTable.infix(name, deciding), term, operands);
  }

  /** The field that makes the term of this record. */
  static Optional<String> field(Term term, Term record) {
    return find(Fields.names(), Fields::named, term, List.of(record));
  }

  /** Of synonyms, the shortest. */
  private static Optional<String> find(
      Set<String> names, Function<String, List<Form>> forms, Term term, List<Term> operands) {
    List<Sort> sorts = operands.stream().map(Term::sort).toList();
    return names.stream()
        .filter(
            name ->
                forms.apply(name).stream()
                    .anyMatch(
                        form ->
                            form.operands().equals(sorts)
                                && form.meaning().apply(operands).equals(term)))
        .min(Comparator.comparingInt(String::length).thenComparing(Comparator.reverseOrder()));
  }
}
