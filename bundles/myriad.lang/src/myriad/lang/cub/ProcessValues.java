package myriad.lang.cub;

import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * How the variables of type {@code proc} hold their values. Cubicle lets them hold one that is none
 * of the processes, as the home node of FLASH is. Where they are only tested for being some
 * process, all such values act alike, and {@code #} stands for them. Where two are compared, or one
 * is ordered, they hold identifiers instead, of which each process has its own.
 */
final class ProcessValues {
  /** The variables that are assigned to or compared with each other share a set. */
  private final Map<String, Set<String>> groups = new LinkedHashMap<>();

  private final Set<String> compared = new HashSet<>();
  private final Set<String> ordered = new HashSet<>();

  /** How two terms are related. */
  enum Use {
    ASSIGNMENT,
    EQUALITY,
    ORDER
  }

  /** Notes a use, given the variables among its two sides. */
  void note(List<String> variables, Use use) {
    Set<String> group = new TreeSet<>(variables);
    variables.forEach(it -> group.addAll(groups.getOrDefault(it, Set.of())));
    group.forEach(it -> groups.put(it, group));
    if (use == Use.ORDER) {
      ordered.addAll(variables);
    } else if (use == Use.EQUALITY && variables.size() > 1) {
      compared.addAll(variables);
    }
  }

  /**
   * The sort of each variable that needs identifiers. Groups that never meet get different ones.
   */
  Map<String, Sort> sorts() {
    Map<String, Sort> sorts = new LinkedHashMap<>();
    int count = 0;
    for (Set<String> group : new LinkedHashSet<>(groups.values())) {
      if (!Collections.disjoint(group, ordered)) {
        group.forEach(it -> sorts.put(it, Sort.ELEM));
      } else if (!Collections.disjoint(group, compared)) {
        Sort sort = Sort.abstractSort("proc" + "'".repeat(count++));
        group.forEach(it -> sorts.put(it, sort));
      }
    }
    return sorts;
  }

  /** The local in which a process has its identifier of some sort. */
  static Variable identifier(Sort sort) {
    return Variable.local(
        CubReader.PROCESS,
        sort == Sort.ELEM ? "rank" : sort.keyword().replace("proc", "self"),
        sort);
  }

  /**
   * The formula that no other process has the identifier of {@link Variable#ME}, and later ones
   * have greater ones.
   */
  static Term isUnique(Sort sort) {
    Variable other = Variable.logical("p.0", Sort.TID);
    Op relation = sort == Sort.ELEM ? Op.LESS : Op.NOT_EQUAL;
    return Terms.forAll(
        other,
        Terms.apply(relation, Terms.ME, Terms.own(other)),
        Terms.apply(
            relation,
            Terms.own(identifier(sort)),
            new Term.Local(identifier(sort), Terms.own(other))));
  }
}
