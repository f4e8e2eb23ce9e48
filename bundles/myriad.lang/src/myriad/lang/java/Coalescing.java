package myriad.lang.java;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Lets the copies of a local that inlining has made be one variable, where no two are live at once.
 * States get narrower, and a run shows the name that the source has.
 */
final class Coalescing {
  private final Map<Node, Set<Expr.Variable>> liveBefore = new HashMap<>();
  private final Map<Expr.Variable, Set<Expr.Variable>> conflicts = new LinkedHashMap<>();

  private Coalescing() {}

  /** Renames in place. The parameters keep their names. */
  static void apply(List<Node> steps, List<Expr.Variable> parameters) {
    Coalescing analysis = new Coalescing();
    analysis.findLive(steps);
    steps.stream()
        .flatMap(it -> locals(it.parts()))
        .filter(it -> !parameters.contains(it))
        .forEach(it -> analysis.conflicts.put(it, new HashSet<>()));
    steps.forEach(analysis::noteConflicts);
    Map<Expr, Expr> names = analysis.names(analysis.liveBefore.get(steps.get(0)));
    steps.forEach(step -> step.map(it -> renamed(it, names)));
  }

  private static Expr renamed(Expr term, Map<Expr, Expr> names) {
    return term instanceof Expr.Variable
        ? names.getOrDefault(term, term)
        : term.map(it -> renamed(it, names));
  }

  private static Stream<Expr.Variable> locals(Stream<Expr> terms) {
    return terms.flatMap(
        it ->
            it instanceof Expr.Variable variable && variable.role() != Expr.Role.GLOBAL
                ? Stream.of(variable)
                : Stream.empty());
  }

  /** What a step assigns as a whole. */
  private static List<Expr.Variable> written(Node step) {
    return locals(
            step.target.stream()
                .flatMap(it -> it instanceof Expr.Apply ? it.operands().stream() : Stream.of(it)))
        .toList();
  }

  /** A whole statement has its target among its operands, and assigns that first. */
  private static Stream<Expr.Variable> read(Node step) {
    Stream<Expr> addresses =
        step.target.stream()
            .flatMap(it -> it instanceof Expr.Apply ? it.operands().stream() : Stream.of(it))
            .flatMap(it -> it.operands().stream());
    return locals(Stream.concat(addresses, step.term.stream()).flatMap(Expr::parts))
        .filter(it -> step.kind != Node.Kind.DO || !written(step).contains(it));
  }

  private Set<Expr.Variable> liveAfter(Node step) {
    Set<Expr.Variable> live = new HashSet<>();
    step.successors().forEach(it -> live.addAll(liveBefore.getOrDefault(it, Set.of())));
    return live;
  }

  private void findLive(List<Node> steps) {
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int at = steps.size() - 1; at >= 0; at--) {
        Node step = steps.get(at);
        Set<Expr.Variable> live = liveAfter(step);
        written(step).forEach(live::remove);
        read(step).forEach(live::add);
        changed |= !live.equals(liveBefore.put(step, live));
      }
    }
  }

  private void noteConflicts(Node step) {
    Set<Expr.Variable> others = liveAfter(step);
    others.addAll(written(step));
    if (step.kind == Node.Kind.DO) {
      read(step).forEach(others::add);
    }
    for (Expr.Variable target : written(step)) {
      for (Expr.Variable other : others) {
        if (conflicts.containsKey(target) && conflicts.containsKey(other)) {
          conflicts.get(target).add(other);
          conflicts.get(other).add(target);
        }
      }
    }
  }

  /** Each local joins the first group of its name that it has no conflict with. */
  private Map<Expr, Expr> names(Set<Expr.Variable> liveAtEntry) {
    List<List<Expr.Variable>> groups = new ArrayList<>();
    Map<Expr, Expr> names = new HashMap<>();
    conflicts.keySet().stream()
        .filter(it -> !liveAtEntry.contains(it))
        .sorted(Comparator.comparingInt(it -> it.name().length()))
        .forEach(
            local -> {
              List<Expr.Variable> group =
                  groups.stream()
                      .filter(
                          it ->
                              areAlike(it.get(0), local)
                                  && Collections.disjoint(it, conflicts.get(local)))
                      .findFirst()
                      .orElseGet(ArrayList::new);
              if (group.isEmpty()) {
                groups.add(group);
              }
              group.add(local);
              names.put(local, group.get(0));
            });
    return names;
  }

  private static boolean areAlike(Expr.Variable one, Expr.Variable other) {
    boolean hasSameSort =
        one.type() instanceof Type.Integral first && other.type() instanceof Type.Integral second
            ? first.staysLike(second)
            : one.type().equals(other.type());
    return hasSameSort
        && one.role() == other.role()
        && Names.stem(one.name()).equals(Names.stem(other.name()));
  }
}
