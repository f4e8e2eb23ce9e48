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
  private final Map<Node, Set<JavaTerm.Variable>> liveBefore = new HashMap<>();
  private final Map<JavaTerm.Variable, Set<JavaTerm.Variable>> conflicts = new LinkedHashMap<>();

  private Coalescing() {}

  /** Renames in place. The parameters keep their names. */
  static void apply(List<Node> steps, List<JavaTerm.Variable> parameters) {
    Coalescing analysis = new Coalescing();
    analysis.findLive(steps);
    steps.stream()
        .flatMap(it -> locals(it.parts()))
        .filter(it -> !parameters.contains(it))
        .forEach(it -> analysis.conflicts.put(it, new HashSet<>()));
    steps.forEach(analysis::noteConflicts);
    Map<JavaTerm, JavaTerm> names = analysis.names(analysis.liveBefore.get(steps.get(0)));
    steps.forEach(step -> step.map(it -> renamed(it, names)));
  }

  private static JavaTerm renamed(JavaTerm term, Map<JavaTerm, JavaTerm> names) {
    return term instanceof JavaTerm.Variable
        ? names.getOrDefault(term, term)
        : term.map(it -> renamed(it, names));
  }

  private static Stream<JavaTerm.Variable> locals(Stream<JavaTerm> terms) {
    return terms.flatMap(
        it ->
            it instanceof JavaTerm.Variable variable && variable.role() != JavaTerm.Role.GLOBAL
                ? Stream.of(variable)
                : Stream.empty());
  }

  /** What a step assigns as a whole. */
  private static List<JavaTerm.Variable> written(Node step) {
    return locals(
            step.target.stream()
                .flatMap(
                    it -> it instanceof JavaTerm.Apply ? it.operands().stream() : Stream.of(it)))
        .toList();
  }

  /** A whole statement has its target among its operands, and assigns that first. */
  private static Stream<JavaTerm.Variable> read(Node step) {
    Stream<JavaTerm> addresses =
        step.target.stream()
            .flatMap(it -> it instanceof JavaTerm.Apply ? it.operands().stream() : Stream.of(it))
            .flatMap(it -> it.operands().stream());
    return locals(Stream.concat(addresses, step.term.stream()).flatMap(JavaTerm::parts))
        .filter(it -> step.kind != Node.Kind.DO || !written(step).contains(it));
  }

  private Set<JavaTerm.Variable> liveAfter(Node step) {
    Set<JavaTerm.Variable> live = new HashSet<>();
    step.successors().forEach(it -> live.addAll(liveBefore.getOrDefault(it, Set.of())));
    return live;
  }

  private void findLive(List<Node> steps) {
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int at = steps.size() - 1; at >= 0; at--) {
        Node step = steps.get(at);
        Set<JavaTerm.Variable> live = liveAfter(step);
        written(step).forEach(live::remove);
        read(step).forEach(live::add);
        changed |= !live.equals(liveBefore.put(step, live));
      }
    }
  }

  private void noteConflicts(Node step) {
    Set<JavaTerm.Variable> others = liveAfter(step);
    others.addAll(written(step));
    if (step.kind == Node.Kind.DO) {
      read(step).forEach(others::add);
    }
    for (JavaTerm.Variable target : written(step)) {
      for (JavaTerm.Variable other : others) {
        if (conflicts.containsKey(target) && conflicts.containsKey(other)) {
          conflicts.get(target).add(other);
          conflicts.get(other).add(target);
        }
      }
    }
  }

  /** Each local joins the first group of its name that it has no conflict with. */
  private Map<JavaTerm, JavaTerm> names(Set<JavaTerm.Variable> liveAtEntry) {
    List<List<JavaTerm.Variable>> groups = new ArrayList<>();
    Map<JavaTerm, JavaTerm> names = new HashMap<>();
    conflicts.keySet().stream()
        .filter(it -> !liveAtEntry.contains(it))
        .sorted(Comparator.comparingInt(it -> it.name().length()))
        .forEach(
            local -> {
              List<JavaTerm.Variable> group =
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

  private static boolean areAlike(JavaTerm.Variable one, JavaTerm.Variable other) {
    boolean hasSameSort =
        one.type() instanceof JavaType.Integral first
                && other.type() instanceof JavaType.Integral second
            ? first.staysLike(second)
            : one.type().equals(other.type());
    return hasSameSort
        && one.role() == other.role()
        && JavaNames.stem(one.name()).equals(JavaNames.stem(other.name()));
  }
}
