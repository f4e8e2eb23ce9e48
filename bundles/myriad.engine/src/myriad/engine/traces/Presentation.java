package myriad.engine.traces;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.result.Partition;
import myriad.engine.result.Partitions;
import myriad.engine.result.Property;
import myriad.engine.search.FiniteInstance;
import myriad.engine.system.Span;
import myriad.engine.system.Step;
import myriad.engine.traces.check.TraceCertificate.Triple;
import myriad.engine.traces.formula.Dnf;
import myriad.engine.traces.formula.LinearCube;

/** Cuts a finished automaton into the partitions that it was made from, for people to read. */
final class Presentation {
  /** The key by which edges with different letters are drawn as one arrow. */
  private record Arrow(int from, List<Integer> to, boolean extra) {}

  private record Departure(LinearCube state, Letter letter) {}

  private final FiniteInstance subject;
  private final AlternatingAutomaton automaton;
  private final Oracle oracle;
  private final Map<Letter, List<Triple>> triples;

  Presentation(FiniteInstance subject, AlternatingAutomaton automaton, Oracle oracle) {
    this.subject = subject;
    this.automaton = automaton;
    this.oracle = oracle;
    this.triples = automaton.usedTriples();
  }

  Map<Property, Partitions> of(List<Annotation> annotations, Set<Property> properties) {
    Map<Property, Partitions> proofs = new HashMap<>();
    for (Property property : properties) {
      proofs.put(
          property,
          new Partitions(
              IntStream.range(0, annotations.size())
                  .filter(i -> annotations.get(i).trace().goal().property().equals(property))
                  .mapToObj(i -> partition(i + 1, annotations.get(i)))
                  .toList()));
    }
    return proofs;
  }

  private Partition partition(int number, Annotation annotation) {
    List<LinearCube> cubes = annotation.states();
    BitSet accepting = automaton.accepting();
    List<Partition.State> states = new ArrayList<>();
    for (LinearCube cube : cubes) {
      states.add(
          new Partition.State(
              oracle.literals().denial(cube), accepting.get(automaton.number(cube))));
    }
    List<List<Integer>> places =
        annotation.excluded().stream().map(formula -> places(formula, cubes)).toList();
    List<Letter> letters = annotation.trace().letters();
    List<Partition.Line> sample = new ArrayList<>();
    for (int position = 0; position < letters.size(); position++) {
      sample.add(new Partition.Line(letter(letters.get(position)), places.get(position + 1)));
    }
    return new Partition(
        number,
        annotation.trace().goal().claim(),
        states,
        edges(annotation, cubes),
        places.get(letters.size()),
        places.get(0),
        sample);
  }

  private List<Partition.Edge> edges(Annotation annotation, List<LinearCube> cubes) {
    Map<Arrow, Set<Partition.Letter>> arrows = new LinkedHashMap<>();
    Set<Departure> taken = new HashSet<>();
    for (int position = annotation.trace().length() - 1; position >= 0; position--) {
      Letter letter = annotation.trace().letters().get(position);
      List<LinearCube> before = annotation.excluded().get(position).cubes();
      for (LinearCube cube : annotation.excluded().get(position + 1).cubes()) {
        if (letter.writes(cube.variables()) || !before.contains(cube)) {
          taken.add(new Departure(cube, letter));
          targets(automaton.branches(letter.before(cube)), before, cubes)
              .ifPresent(to -> note(new Arrow(cubes.indexOf(cube), to, false), letter, arrows));
        }
      }
    }
    triples.forEach(
        (letter, ofLetter) ->
            ofLetter.stream()
                .filter(triple -> !taken.contains(new Departure(source(triple), letter)))
                .flatMap(triple -> extra(letter, triple, cubes).stream())
                .forEach(arrow -> note(arrow, letter, arrows)));
    List<Partition.Edge> edges = new ArrayList<>();
    arrows.forEach(
        (arrow, letters) ->
            edges.add(
                new Partition.Edge(arrow.from(), List.copyOf(letters), arrow.to(), arrow.extra())));
    return edges;
  }

  /** The edge of a triple, if it stays among some states and is not a trivial self-loop. */
  private Optional<Arrow> extra(Letter letter, Triple triple, List<LinearCube> cubes) {
    LinearCube source = source(triple);
    int from = cubes.indexOf(source);
    // A loop is the plainest edge, so the state itself is the first candidate.
    List<LinearCube> facts =
        Stream.concat(Stream.of(source), cubes.stream())
            .filter(cube -> !cube.equals(LinearCube.TRUE))
            .toList();
    return from < 0 || letter.guard().equals(Dnf.FALSE)
        ? Optional.empty()
        : targets(triple.before(), facts, cubes)
            .filter(to -> letter.writes(source.variables()) || !to.contains(from))
            .map(to -> new Arrow(from, to, true));
  }

  private LinearCube source(Triple triple) {
    return automaton.states().get(triple.after());
  }

  private void note(Arrow arrow, Letter letter, Map<Arrow, Set<Partition.Letter>> arrows) {
    arrows.computeIfAbsent(arrow, none -> new LinkedHashSet<>()).add(letter(letter));
  }

  /** For each branch, the place among the cubes of the first candidate that is in it. */
  private Optional<List<Integer>> targets(
      List<BitSet> branches, List<LinearCube> candidates, List<LinearCube> cubes) {
    List<Optional<LinearCube>> chosen =
        branches.stream()
            .map(
                branch ->
                    candidates.stream()
                        .filter(cube -> branch.get(automaton.number(cube)))
                        .findFirst())
            .toList();
    return chosen.contains(Optional.empty())
        ? Optional.empty()
        : Optional.of(
            chosen.stream().map(cube -> cubes.indexOf(cube.orElseThrow())).distinct().toList());
  }

  private static List<Integer> places(Dnf formula, List<LinearCube> cubes) {
    return formula.cubes().stream().map(cubes::indexOf).toList();
  }

  private Partition.Letter letter(Letter letter) {
    String thread = oracle.threadSet().names().get(letter.thread() - 1).name();
    return new Partition.Letter(
        thread, letter.step().statement(), letter.step().span(), way(letter.step()));
  }

  private String way(Step step) {
    List<Span> statements = subject.system().statements();
    if (subject.stepsAt(step.statement()).stream()
        .allMatch(each -> each.target() == step.target())) {
      return "";
    }
    return step.target() > statements.size()
        ? "to the end"
        : "to line " + statements.get(step.target() - 1).line();
  }
}
