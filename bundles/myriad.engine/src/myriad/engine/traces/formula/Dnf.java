package myriad.engine.traces.formula;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.Function;

/** A disjunction of cubes, none of which implies another by its bounds. */
public record Dnf(List<LinearCube> cubes) {
  public static final Dnf FALSE = new Dnf(List.of());
  public static final Dnf TRUE = of(LinearCube.TRUE);

  private static final int MOST_CUBES = 1024;

  /** A formula has more cases than are worth listing. */
  public static final class TooManyCasesException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    TooManyCasesException() {
      super("it has more than " + MOST_CUBES + " cases");
    }
  }

  public static Dnf of(LinearCube cube) {
    return new Dnf(List.of(cube));
  }

  static Dnf of(boolean truth) {
    return truth ? TRUE : FALSE;
  }

  /** The conjunction of a formula for each item. */
  public static <T> Dnf all(Collection<T> items, Function<T, Dnf> formula) {
    Dnf all = TRUE;
    for (T item : items) {
      all = all.and(formula.apply(item));
    }
    return all;
  }

  /** The disjunction of a formula for each item. */
  public static <T> Dnf any(Collection<T> items, Function<T, Dnf> formula) {
    List<LinearCube> cubes = new ArrayList<>();
    for (T item : items) {
      formula.apply(item).cubes.forEach(cube -> add(cube, cubes));
    }
    return new Dnf(cubes);
  }

  public Dnf and(Dnf other) {
    List<LinearCube> products = new ArrayList<>();
    for (LinearCube left : cubes) {
      for (LinearCube right : other.cubes) {
        left.and(right).ifPresent(product -> add(product, products));
      }
    }
    return new Dnf(products);
  }

  private static void add(LinearCube cube, List<LinearCube> cubes) {
    for (LinearCube old : cubes) {
      if (cube.implies(old)) {
        return;
      }
    }
    cubes.removeIf(old -> old.implies(cube));
    cubes.add(cube);
    if (cubes.size() > MOST_CUBES) {
      throw new TooManyCasesException();
    }
  }
}
