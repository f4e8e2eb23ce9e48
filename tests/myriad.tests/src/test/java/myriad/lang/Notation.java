package myriad.lang;

import java.util.stream.Collectors;
import myriad.logic.Field;
import myriad.logic.Sort;
import myriad.logic.Term;

/** Writes terms with every grouping explicit. */
final class Notation {
  private Notation() {}

  static String of(Term term) {
    if (term.operands().isEmpty()) {
      return head(term);
    }
    return term.operands().stream()
        .map(Notation::of)
        .collect(Collectors.joining(" ", head(term) + "(", ")"));
  }

  private static String head(Term term) {
    if (term instanceof Term.Named named) {
      return named.variable().name();
    }
    if (term instanceof Term.Local local) {
      return local.variable().qualifiedName();
    }
    if (term instanceof Term.At at) {
      return "@" + at.first() + "-" + at.last();
    }
    if (term instanceof Term.Numeral numeral) {
      return numeral.value().toString();
    }
    if (term instanceof Term.Get get) {
      return name(get.field());
    }
    if (term instanceof Term.With with) {
      return "WITH_" + name(with.field());
    }
    return term instanceof Term.Apply apply ? apply.op().name() : "EVERY";
  }

  private static String name(Field field) {
    String names =
        switch (field.owner().keyword()) {
          case "cell" -> "DATA SUCCESSORS LOCKS MARK HEIGHT";
          case "bucket" -> "FIRST LAST REGION BUCKET_OWNER";
          case "tlock" -> "OWNER";
          default -> field.owner() == Sort.SLOT ? "ADDRESS LEVEL" : "NUMBER THREAD";
        };
    return names.split(" ")[field.index()];
  }
}
