package myriad.smt.solver;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.smt.formula.Domain;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;
import myriad.smt.formula.Symbol;
import myriad.smt.formula.Type;

/**
 * Relates the sizes of sets through the regions of their Venn diagram (Kuncak, Nguyen and Rinard).
 * Each size is the sum of those of its regions. A region has at least the members that are known,
 * and if it has more, it has a witness. All of this is true in every finite state.
 */
final class VennRegions {
  private static final int MOST_IN_ONE_DIAGRAM = 5;
  private static final int MOST_IN_PAIRS = 12;

  /** A size with fixed arguments, or a symbol with any. */
  private record Size(Symbol symbol, Optional<List<Expr>> arguments) {
    Symbol.Counted set() {
      return symbol.counted().orElseThrow();
    }

    /** Such a size has instances at every index in a query, which are too many to pair. */
    boolean hasAnyInteger() {
      return arguments.isEmpty() && symbol.parameters().contains(Type.INT);
    }
  }

  private final Exprs exprs;
  private final Map<List<Domain>, Set<Size>> sizes = new LinkedHashMap<>();
  private final Set<List<Object>> drawn = new HashSet<>();

  VennRegions(Exprs exprs) {
    this.exprs = exprs;
  }

  /** Notes an application, if it is a size. */
  void note(Expr application) {
    Symbol symbol = application.symbol();
    if (symbol.counted().isPresent()) {
      Optional<List<Expr>> fixed =
          application.isClosed() ? Optional.of(application.arguments()) : Optional.empty();
      sizes
          .computeIfAbsent(symbol.counted().get().domains(), key -> new LinkedHashSet<>())
          .add(new Size(symbol, fixed));
    }
  }

  /**
   * The facts about the sizes so far that have not been given yet.
   *
   * @param values constants that all differ
   */
  List<Expr> newFacts(List<Expr> values) {
    List<Expr> facts = new ArrayList<>();
    sizes.forEach(
        (domains, alike) -> {
          List<Expr> named =
              values.stream().filter(it -> domains.equals(List.of(Domain.of(it.type())))).toList();
          for (List<Size> group : groups(alike)) {
            if (drawn.add(List.of(group, named))) {
              facts.add(diagram(group, named));
            }
          }
        });
    return facts;
  }

  /** The set of all threads adds only one region, so it is in every diagram. */
  private List<List<Size>> groups(Set<Size> alike) {
    List<Size> whole = alike.stream().filter(it -> it.set().isEveryThread()).toList();
    List<Size> others = alike.stream().filter(it -> !whole.contains(it)).toList();
    List<Size> fixed = others.stream().filter(it -> it.arguments().isPresent()).toList();
    boolean together = fixed.size() <= MOST_IN_ONE_DIAGRAM;
    List<List<Size>> groups = new ArrayList<>(List.of(together ? fixed : List.of()));
    for (int i = 0; i < others.size(); i++) {
      Size first = others.get(i);
      groups.add(List.of(first));
      if (fixed.contains(first) && alike.contains(new Size(first.symbol(), Optional.empty()))) {
        neighbours(first).forEach(next -> groups.add(List.of(first, next)));
      }
      for (Size second : i < MOST_IN_PAIRS ? others.subList(0, i + 1) : List.<Size>of()) {
        boolean bothFixed = fixed.contains(first) && fixed.contains(second);
        if (bothFixed
            ? !together && !first.equals(second)
            : !first.hasAnyInteger() && !second.hasAnyInteger()) {
          groups.add(List.of(first, second));
        }
      }
    }
    return groups.stream().map(it -> Stream.concat(it.stream(), whole.stream()).toList()).toList();
  }

  /** A bound on how many threads are at some level mostly follows from that on the next. */
  private List<Size> neighbours(Size size) {
    List<Expr> arguments = size.arguments().orElseThrow();
    List<Size> neighbours = new ArrayList<>();
    for (int i = 0; i < arguments.size(); i++) {
      for (int step : arguments.get(i).type() == Type.INT ? List.of(-1, 1) : List.<Integer>of()) {
        List<Expr> moved = new ArrayList<>(arguments);
        moved.set(i, exprs.plus(arguments.get(i), exprs.number(step)));
        neighbours.add(new Size(size.symbol(), Optional.of(moved)));
      }
    }
    return neighbours;
  }

  private Expr diagram(List<Size> group, List<Expr> named) {
    List<Domain> open = new ArrayList<>();
    for (Size size : group) {
      open.addAll(size.arguments().isPresent() ? List.of() : size.symbol().domains());
    }
    return exprs.axiom(
        open,
        variables -> regions(applied(group, variables), variables, named),
        variables -> applied(group, variables).stream().filter(it -> !it.isClosed()).toList());
  }

  private List<Expr> applied(List<Size> group, List<Expr> variables) {
    Iterator<Expr> unused = variables.iterator();
    return group.stream()
        .map(
            size ->
                exprs.apply(
                    size.symbol(),
                    size.arguments()
                        .orElseGet(
                            () ->
                                size.symbol().parameters().stream()
                                    .map(it -> unused.next())
                                    .toList())))
        .toList();
  }

  private Expr regions(List<Expr> sets, List<Expr> variables, List<Expr> named) {
    List<Expr> facts = new ArrayList<>();
    List<Expr> sums = new ArrayList<>(Collections.nCopies(sets.size(), exprs.number(0)));
    for (int inside = 1; inside < 1 << sets.size(); inside++) {
      Region region = new Region(sets, inside, variables, named);
      if (!region.isPlainlyEmpty()) {
        Expr size = region.unknown("region", Type.INT);
        facts.add(region.hasSize(size));
        for (int i = 0; i < sets.size(); i++) {
          sums.set(i, region.isIn(i) ? exprs.plus(sums.get(i), size) : sums.get(i));
        }
      }
    }
    for (int i = 0; i < sets.size(); i++) {
      facts.add(exprs.equal(sets.get(i), sums.get(i)));
    }
    return exprs.and(facts);
  }

  /** The values that are in some sets and in none of the others. */
  private final class Region {
    private final List<Expr> sets;
    private final int inside;
    private final List<Expr> variables;
    private final List<Expr> named;
    private final List<Domain> domains;

    Region(List<Expr> sets, int inside, List<Expr> variables, List<Expr> named) {
      this.sets = sets;
      this.inside = inside;
      this.variables = variables;
      this.named = named;
      this.domains = sets.get(0).symbol().counted().orElseThrow().domains();
    }

    boolean isIn(int set) {
      return (inside >> set & 1) == 1;
    }

    boolean isPlainlyEmpty() {
      return IntStream.range(0, sets.size())
          .anyMatch(i -> !isIn(i) && sets.get(i).symbol().counted().orElseThrow().isEveryThread());
    }

    Expr unknown(String name, Type type) {
      List<Type> types = variables.stream().map(Expr::type).toList();
      return exprs.apply(new Symbol(name, types, type, Symbol.Role.SILENT), variables);
    }

    Expr hasSize(Expr size) {
      Expr known = exprs.count(named.stream().map(it -> has(List.of(it))).toList());
      Expr hasOneMore = exprs.less(known, size);
      Expr hasTwoMore = exprs.less(exprs.plus(known, exprs.number(1)), size);
      List<Expr> first = witness();
      List<Expr> second = witness();
      List<Domain> twice = Stream.concat(domains.stream(), domains.stream()).toList();
      int width = domains.size();
      return exprs.and(
          exprs.lessEqual(known, size),
          exprs.implies(hasOneMore, hasUnnamed(first)),
          exprs.implies(hasTwoMore, hasTwo(first, second)),
          exprs.forAll(domains, any -> exprs.implies(hasUnnamed(any), hasOneMore)),
          sets.size() > 2
              ? exprs.truth(true)
              : exprs.forAll(
                  twice,
                  any ->
                      exprs.implies(
                          hasTwo(any.subList(0, width), any.subList(width, 2 * width)),
                          hasTwoMore)));
    }

    private List<Expr> witness() {
      return domains.stream().map(domain -> unknown("witness", domain.type())).toList();
    }

    private Expr hasTwo(List<Expr> first, List<Expr> second) {
      List<Expr> differences =
          IntStream.range(0, first.size())
              .mapToObj(i -> exprs.differ(first.get(i), second.get(i)))
              .toList();
      return exprs.and(hasUnnamed(first), hasUnnamed(second), exprs.or(differences));
    }

    private Expr hasUnnamed(List<Expr> value) {
      return exprs.and(has(value), exprs.not(exprs.isOneOf(value.get(0), named)));
    }

    private Expr has(List<Expr> value) {
      List<Expr> literals = new ArrayList<>();
      for (int i = 0; i < sets.size(); i++) {
        Expr set = sets.get(i);
        Expr member =
            set.symbol().counted().orElseThrow().membership().apply(set.arguments(), value);
        literals.add(isIn(i) ? member : exprs.not(member));
      }
      return exprs.and(literals);
    }
  }
}
