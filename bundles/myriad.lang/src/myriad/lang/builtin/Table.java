package myriad.lang.builtin;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import myriad.logic.Field;
import myriad.logic.Op;
import myriad.logic.Signatures;
import myriad.logic.Signatures.Signature;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;

/** A table from names to their overloads. */
final class Table {
  private final Map<String, List<Form>> forms = new HashMap<>();

  List<Form> named(String name) {
    return Collections.unmodifiableList(forms.getOrDefault(name, List.of()));
  }

  Set<String> names() {
    return Collections.unmodifiableSet(forms.keySet());
  }

  void add(String name, Sort result, List<Sort> operands, Function<List<Term>, Term> meaning) {
    forms.computeIfAbsent(name, key -> new ArrayList<>()).add(new Form(result, operands, meaning));
  }

  /** An operator of the logic, for all the sorts that it has. */
  void op(String name, Op op) {
    for (Signature signature : Signatures.of(op)) {
      add(name, op, signature);
    }
  }

  /** An operator of the logic, where it takes or gives one sort. */
  void op(String name, Op op, Sort sort) {
    for (Signature signature : Signatures.of(op)) {
      if (signature.result() == sort || signature.operands().contains(sort)) {
        add(name, op, signature);
      }
    }
  }

  /** A binary operator of the logic, with its operands the other way round. */
  void swapped(String name, Op op) {
    for (Signature signature : Signatures.of(op)) {
      add(name, signature.result(), signature.operands(), x -> Terms.apply(op, x.get(1), x.get(0)));
    }
  }

  /** An operator whose last operand is a level, which is 0 if it is left out. */
  void levelled(String name, Op op) {
    Signature signature = Signatures.of(op).get(0);
    List<Sort> operands = signature.operands();
    add(name, signature.result(), operands.subList(0, operands.size() - 1), x -> atZero(op, x));
    add(name, op, signature);
  }

  void field(String name, Field field) {
    add(name, field.sort(), List.of(field.owner()), x -> new Term.Get(field, x.get(0)));
  }

  private void add(String name, Op op, Signature signature) {
    Sort result = signature.result();
    add(name, result, signature.operands(), x -> new Term.Apply(op, result, x));
  }

  private static Term atZero(Op op, List<Term> operands) {
    List<Term> all = new ArrayList<>(operands);
    all.add(Terms.ZERO);
    return Terms.apply(op, all);
  }
}
