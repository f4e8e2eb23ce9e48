package myriad.engine.traces.formula;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** A sorted conjunction of literals. No two of them contradict each other or can be merged. */
public record LinearCube(List<Literal> literals) {
  public static final LinearCube TRUE = new LinearCube(List.of());

  public static LinearCube of(Literal literal) {
    return new LinearCube(List.of(literal));
  }

  /** The conjunction, or nothing if the bounds of two literals clash. */
  Optional<LinearCube> and(LinearCube other) {
    List<Literal> all = new ArrayList<>(literals);
    for (Literal literal : other.literals) {
      if (!add(literal, all)) {
        return Optional.empty();
      }
    }
    Collections.sort(all);
    return Optional.of(new LinearCube(all));
  }

  private static boolean add(Literal literal, List<Literal> all) {
    for (int i = 0; i < all.size(); i++) {
      Literal old = all.get(i);
      if (old.sum() != literal.sum()) {
        continue;
      }
      if (old.implies(literal.negated())) {
        return false;
      }
      Optional<Literal> both = old.merged(literal);
      if (both.isPresent()) {
        all.remove(i);
        return add(both.get(), all);
      }
    }
    return all.add(literal);
  }

  public LinearCube without(Literal literal) {
    List<Literal> rest = new ArrayList<>(literals);
    rest.remove(literal);
    return new LinearCube(rest);
  }

  /** Whether the bounds alone show that this cube implies a literal. */
  public boolean implies(Literal literal) {
    for (int i = 0; i < literals.size(); i++) {
      if (literals.get(i).implies(literal)) {
        return true;
      }
    }
    return false;
  }

  /** Whether the bounds alone show that this cube implies another. */
  public boolean implies(LinearCube other) {
    return other.literals.stream().allMatch(this::implies);
  }

  /** Whether two cubes differ at most in their bounds. */
  public boolean resembles(LinearCube other) {
    boolean alike = literals.size() == other.literals.size();
    for (int i = 0; alike && i < literals.size(); i++) {
      Literal one = literals.get(i);
      Literal another = other.literals.get(i);
      alike = one.sum() == another.sum() && one.relation() == another.relation();
    }
    return alike;
  }

  public BitSet variables() {
    BitSet variables = new BitSet();
    literals.forEach(literal -> variables.or(literal.variables()));
    return variables;
  }

  /** Whether it is worth asking a solver if the cube implies a literal that its bounds do not. */
  public boolean mayImply(Literal literal) {
    boolean touched = false;
    for (int i = 0; i < literals.size() && !touched; i++) {
      touched = literals.get(i).variables().intersects(literal.variables());
    }
    if (!touched || implies(literal.negated())) {
      return false;
    }
    LinearCube support = around(literal);
    BitSet unread = (BitSet) literal.variables().clone();
    unread.andNot(support.variables());
    return unread.isEmpty() && !(support.isPlain() && literal.sum().isPlain());
  }

  /** Whether the bounds tell all about the cube: its literals are about one plain sum. */
  public boolean isPlain() {
    return literals.stream().allMatch(literal -> literal.sum() == literals.get(0).sum())
        && isLinear();
  }

  /** Whether it has nothing but sums of variables. */
  public boolean isLinear() {
    return literals.stream().allMatch(literal -> literal.sum().isPlain());
  }

  /** The conjuncts of the cube that have no variable in common. */
  public List<LinearCube> parts() {
    return literals.stream().map(this::around).distinct().toList();
  }

  /** The literals that share a variable with one, directly or through each other. */
  public LinearCube around(Literal centre) {
    BitSet reached = (BitSet) centre.variables().clone();
    List<Literal> part = new ArrayList<>();
    int size;
    do {
      size = part.size();
      part.clear();
      for (Literal literal : literals) {
        if (literal.equals(centre) || literal.variables().intersects(reached)) {
          part.add(literal);
          reached.or(literal.variables());
        }
      }
    } while (part.size() > size);
    return new LinearCube(part);
  }
}
