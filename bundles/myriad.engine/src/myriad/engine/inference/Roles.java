package myriad.engine.inference;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.logic.Product;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * The thread parameters of facts, called roles and numbered from 0. They denote distinct threads.
 */
final class Roles {
  /** No source text can spell these names, so no quantifier captures them. */
  static final List<Variable> ALL =
      Stream.of("i.0", "j.1", "k.2").map(name -> Variable.logical(name, Sort.TID)).toList();

  private Roles() {}

  static Term term(int role) {
    return new Term.Named(ALL.get(role));
  }

  /** The role that a term is, or -1. */
  static int of(Term thread) {
    return thread instanceof Term.Named named ? ALL.indexOf(named.variable()) : -1;
  }

  /** The first so many roles. */
  static List<Integer> first(int count) {
    return IntStream.range(0, count).boxed().toList();
  }

  /** A term with the k-th of these roles in place of role k. */
  static Term cast(Term term, List<Integer> roles) {
    Map<Variable, Term> renaming = new HashMap<>();
    for (int role = 0; role < roles.size(); role++) {
      renaming.put(ALL.get(role), term(roles.get(role)));
    }
    return Terms.substitute(term, renaming);
  }

  static Term swapped(Term term) {
    return cast(term, List.of(1, 0));
  }

  /** All injective maps from so many roles to so many threads. */
  static List<List<Integer>> casts(int roles, int threads) {
    Product<Integer> all = new Product<>(Collections.nCopies(roles, first(threads)));
    return IntStream.range(0, all.size())
        .mapToObj(all::get)
        .filter(cast -> Set.copyOf(cast).size() == roles)
        .toList();
  }

  /** The values that these threads have in a list with one for each thread. */
  static <T> List<T> pick(List<T> values, List<Integer> threads) {
    List<T> picked = new ArrayList<>(threads.size());
    for (int thread : threads) {
      picked.add(values.get(thread));
    }
    return picked;
  }
}
