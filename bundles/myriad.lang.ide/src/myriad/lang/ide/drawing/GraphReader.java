package myriad.lang.ide.drawing;

import com.google.common.base.Strings;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Multimaps;
import com.google.common.collect.Sets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import myriad.engine.system.Span;
import myriad.lang.ide.drawing.GraphSketch.Case;
import myriad.lang.ide.drawing.GraphSketch.Invariant;
import myriad.lang.ide.drawing.GraphSketch.Support;
import myriad.lang.model.Citation;
import myriad.lang.model.Document;
import myriad.lang.model.ProofRule;
import myriad.lang.model.RuleCase;
import myriad.lang.scope.Locations;
import myriad.lang.source.Source;
import myriad.lang.source.Spans;

/** Reads the sketch of a proof graph from the model of its file. */
final class GraphReader {
  private final Document document;
  private final Surroundings surroundings;
  private final ListMultimap<String, ProofRule> rulesByGoal;

  GraphReader(Document document, Surroundings surroundings) {
    this.document = document;
    this.surroundings = surroundings;
    rulesByGoal = Multimaps.index(document.getRules(), rule -> rule.getGoal().getInvariant());
  }

  static Map<String, Span> declarations(Document document) {
    Map<String, Span> declared = new LinkedHashMap<>();
    document.getInvariants().stream()
        .filter(each -> !each.isAxiom() && !each.isReachable() && each.getName() != null)
        .forEach(each -> declared.putIfAbsent(each.getName(), Spans.of(each)));
    return declared;
  }

  static Case caseOf(RuleCase entry) {
    return new Case(Locations.value(entry.getStatement()), Strings.nullToEmpty(entry.getPremise()));
  }

  static List<Citation> citations(ProofRule rule) {
    List<Citation> all = new ArrayList<>(rule.getSupports());
    rule.getCases().forEach(entry -> all.addAll(entry.getSupports()));
    return all;
  }

  static boolean names(List<Citation> citations, String invariant) {
    return citations.stream().anyMatch(each -> each.getInvariant().equals(invariant));
  }

  /** The statements at which cases replace the default supports for every thread. */
  static Set<Integer> overridden(ProofRule rule) {
    Set<Case> cases = rule.getCases().stream().map(GraphReader::caseOf).collect(Collectors.toSet());
    return cases.stream()
        .filter(each -> each.premise().isEmpty() || cases.contains(opposite(each)))
        .map(Case::statement)
        .collect(Collectors.toSet());
  }

  /** The complementary case: premise {@code O} for {@code S}, and the other way round. */
  static Case opposite(Case one) {
    return new Case(one.statement(), one.premise().equals("S") ? "O" : "S");
  }

  List<ProofRule> rulesOf(String goal) {
    return rulesByGoal.get(goal);
  }

  GraphSketch sketch() {
    Map<String, Span> declared = new LinkedHashMap<>(declarations(document));
    Map<String, Span> places = new LinkedHashMap<>();
    document
        .getRules()
        .forEach(rule -> places.putIfAbsent(rule.getGoal().getInvariant(), Spans.of(rule)));
    declared.forEach(places::putIfAbsent);
    List<Support> supports = places.keySet().stream().flatMap(this::supportsOf).toList();
    supports.forEach(support -> places.putIfAbsent(support.name(), support.spans().get(0)));
    surroundings.invariants().forEach(declared::putIfAbsent);
    if (document.getRules().isEmpty() && !Source.isLeap(document)) {
      // Without a rule, every invariant of the run is a goal.
      declared.forEach(places::putIfAbsent);
    }
    List<Invariant> invariants = new ArrayList<>();
    places.forEach(
        (name, span) -> {
          boolean sequential = rulesOf(name).stream().anyMatch(ProofRule::isSequential);
          invariants.add(
              new Invariant(name, Optional.ofNullable(declared.remove(name)), span, sequential));
        });
    return new GraphSketch(List.copyOf(invariants), supports, List.copyOf(declared.keySet()));
  }

  private Stream<Support> supportsOf(String goal) {
    Map<String, List<Citation>> byName = new LinkedHashMap<>();
    rulesOf(goal).stream()
        .flatMap(rule -> citations(rule).stream())
        .forEach(
            each ->
                byName.computeIfAbsent(each.getInvariant(), key -> new ArrayList<>()).add(each));
    return byName.entrySet().stream().map(entry -> support(goal, entry.getKey(), entry.getValue()));
  }

  private static Support support(String goal, String name, List<Citation> citations) {
    SortedSet<Case> cases = new TreeSet<>();
    List<Set<Integer>> gaps = new ArrayList<>();
    for (Citation citation : citations) {
      if (citation.eContainer() instanceof RuleCase entry) {
        cases.add(caseOf(entry));
      } else {
        gaps.add(overridden((ProofRule) citation.eContainer()));
      }
    }
    Set<Integer> except = gaps.stream().reduce(Sets::intersection).orElse(Set.of());
    List<Span> spans = citations.stream().map(Spans::of).toList();
    return new Support(goal, name, !gaps.isEmpty(), cases, Set.copyOf(except), spans);
  }
}
