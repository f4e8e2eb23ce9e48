package myriad.lang.scope;

import static myriad.lang.source.Wording.quoted;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import myriad.lang.builtin.Sorts;
import myriad.lang.model.Document;
import myriad.lang.model.SortName;
import myriad.lang.source.Connectives;
import myriad.lang.source.InputError;
import myriad.lang.source.Source;
import myriad.lang.source.Spans;
import myriad.lang.source.Wording;
import myriad.logic.Sort;
import org.eclipse.emf.ecore.EObject;

/** Resolves sort expressions to sorts. A declared type shadows {@code condition}. */
public record SortNames(Namespace<Sort> types) {
  private static final Map<String, Integer> ARITIES =
      Map.of("set", 1, "seq", 1, "array", 1, "map", 2);
  private static final int MOST_PARTS = 64;

  /** Each Boolean in a set member or a map key doubles the formulas about it. */
  private static final int MOST_TRUTH_VALUES = 4;

  Sort whole(SortName written) {
    Sort sort =
        written.getName() == null
            ? Sort.tuple(written.getArguments().stream().map(this::part).toList())
            : written.getArguments().isEmpty() ? named(written) : applied(written);
    if (count(sort, part -> true) > MOST_PARTS) {
      throw new InputError(written, "a sort can have " + MOST_PARTS + " parts at most");
    }
    return sort;
  }

  /** A sort that is a component of another. */
  Sort part(SortName written) {
    Sort sort = whole(written);
    if (sort == Sort.MEM) {
      throw new InputError(written, "a memory cannot be part of another value");
    }
    return sort;
  }

  private Sort named(SortName written) {
    String name = written.getName();
    boolean isPlace =
        name.equals("place")
            && written.eContainer().eContainer() instanceof Document file
            && file.isNet();
    return (isPlace ? Optional.of(Sort.INT) : Sorts.named(name))
        .or(() -> types.find(name, () -> Spans.of(written)))
        .or(
            () ->
                Optional.of(Sort.CONDITION)
                    .filter(it -> it.keyword().equals(name) && !Source.isLeap(written)))
        .orElseThrow(() -> unknown(written));
  }

  private InputError unknown(SortName written) {
    String name = written.getName();
    if (Connectives.isInfix(name)) {
      // In 'bool b := p and q', the last two words parse as a declaration.
      return Connectives.misspelt(Spans.of(written));
    }
    if (ARITIES.containsKey(name) && !Source.isLeap(written)) {
      return needsSorts(written);
    }
    Set<String> known = new HashSet<>(Sorts.names());
    known.addAll(types.names());
    return new InputError(written, Wording.unknown("sort", name, known));
  }

  private static InputError needsSorts(SortName written) {
    String name = written.getName();
    return new InputError(
        written,
        ARITIES.get(name) == 1
            ? quoted(name) + " takes one sort, as in " + quoted(name + "[int]")
            : "'map' takes two sorts, as in 'map[tid, int]'");
  }

  private Sort applied(SortName written) {
    String name = written.getName();
    List<SortName> parts = written.getArguments();
    if (!ARITIES.containsKey(name)) {
      throw new InputError(
          Spans.name(written), "only 'set', 'seq', 'array' and 'map' take sorts in brackets");
    } else if (parts.size() != ARITIES.get(name)) {
      throw needsSorts(written);
    }
    return switch (name) {
      case "set" -> flat(parts.get(0)).set();
      case "seq" -> part(parts.get(0)).sequence();
      case "array" -> Sort.map(Sort.INT, part(parts.get(0)));
      default -> Sort.map(flat(parts.get(0)), part(parts.get(1)));
    };
  }

  private Sort flat(SortName written) {
    return requireFlat(whole(written), written);
  }

  /** Checks that the values of a sort can be members of sets and keys of maps. */
  public static Sort requireFlat(Sort sort, EObject written) {
    if (!sort.isFlat()) {
      throw new InputError(
          written,
          "a member of a set or a key of a map cannot be or hold a set, a map or a sequence");
    } else if (count(sort, part -> part == Sort.BOOL || part == Sort.MARK) > MOST_TRUTH_VALUES) {
      throw new InputError(
          written, "a member or a key can hold " + MOST_TRUTH_VALUES + " truth values at most");
    }
    return sort;
  }

  private static int count(Sort sort, Predicate<Sort> test) {
    return (test.test(sort) ? 1 : 0)
        + sort.parts().stream().mapToInt(part -> count(part, test)).sum();
  }
}
