package myriad.logic;

import java.math.BigInteger;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Predicate;

/** The operators on finite sets. */
final class Sets {
  private Sets() {}

  static Value.FiniteSet of(Collection<? extends Value> members) {
    return new Value.FiniteSet(Set.copyOf(members));
  }

  static Value.FiniteSet union(Set<Value> left, Set<Value> right) {
    Set<Value> members = new HashSet<>(left);
    members.addAll(right);
    return of(members);
  }

  static Value.FiniteSet filter(Set<Value> set, Predicate<Value> keep) {
    Set<Value> members = new HashSet<>(set);
    members.removeIf(keep.negate());
    return of(members);
  }

  static Value.FiniteSet atMost(Set<Value> set, BigInteger bound) {
    return filter(set, member -> number(member).compareTo(bound) <= 0);
  }

  /** Null if there is no member, or a tie. */
  static Value least(Set<Value> set) {
    return soleFirst(set, Comparator.comparing(Sets::number));
  }

  /** Null if there is no member, or a tie. */
  static Value greatest(Set<Value> set) {
    return soleFirst(set, Comparator.comparing(Sets::number).reversed());
  }

  /** The values that one field has in a set of records. */
  static Set<Value> project(Set<Value> records, Field field) {
    Set<Value> values = new HashSet<>();
    for (Value record : records) {
      values.add(((Value.Tuple) record).get(field));
    }
    return values;
  }

  private static Value soleFirst(Set<Value> set, Comparator<Value> order) {
    if (set.isEmpty()) {
      return null;
    }
    Value first = Collections.min(set, order);
    int tied = filter(set, member -> order.compare(member, first) == 0).members().size();
    return tied == 1 ? first : null;
  }

  /** An integer itself, or the integer of a pair. */
  private static BigInteger number(Value member) {
    Value number = member instanceof Value.Tuple pair ? pair.get(LeapFields.NUMBER) : member;
    return ((Value.Int) number).value();
  }
}
