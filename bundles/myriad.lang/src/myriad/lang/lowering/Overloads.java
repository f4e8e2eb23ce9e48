package myriad.lang.lowering;

import static myriad.lang.source.Wording.either;
import static myriad.lang.source.Wording.noun;
import static myriad.lang.source.Wording.quoted;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import myriad.lang.builtin.Form;
import myriad.lang.model.Access;
import myriad.lang.source.InputError;
import myriad.logic.Term;
import org.eclipse.emf.ecore.EObject;

/** Overload resolution for operators and fields. */
final class Overloads {
  private Overloads() {}

  /**
   * Applies the overload that fits, or blames the first operand that rules out all of them.
   *
   * @param operands where each of the terms is written
   */
  static Term apply(
      EObject whole,
      String name,
      List<Form> forms,
      List<? extends EObject> operands,
      List<Term> terms) {
    List<Form> fitting = withCount(whole, name, forms, terms.size());
    for (int i = 0; i < terms.size(); i++) {
      List<Form> remaining = new ArrayList<>();
      for (Form form : fitting) {
        if (form.operands().get(i) == terms.get(i).sort()) {
          remaining.add(form);
        }
      }
      if (remaining.isEmpty()) {
        Set<String> wanted = new LinkedHashSet<>();
        for (Form form : fitting) {
          wanted.add(noun(form.operands().get(i)));
        }
        throw new InputError(
            operands.get(i),
            quoted(name)
                + " needs "
                + either(wanted)
                + ", but this is "
                + noun(terms.get(i).sort()));
      }
      fitting = remaining;
    }
    return fitting.get(0).meaning().apply(terms);
  }

  private static List<Form> withCount(EObject whole, String name, List<Form> forms, int count) {
    List<Form> fitting = new ArrayList<>();
    for (Form form : forms) {
      if (form.operands().size() == count) {
        fitting.add(form);
      }
    }
    if (fitting.isEmpty()) {
      // The record before a field is not written among the operands.
      int hidden = whole instanceof Access ? 1 : 0;
      List<Integer> counts = forms.stream().map(form -> form.operands().size() - hidden).toList();
      throw wrongCount(whole, name, counts, count - hidden);
    }
    return fitting;
  }

  static InputError wrongCount(EObject whole, String name, Collection<Integer> wanted, int given) {
    String counts = either(wanted.stream().distinct().map(String::valueOf).toList());
    String unit = counts.equals("1") ? " operand" : " operands";
    return new InputError(whole, quoted(name) + " takes " + counts + unit + ", not " + given);
  }
}
