package myriad.engine.learning;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.analysis.ControlGraph;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;
import myriad.smt.sat.Circuit;

/** Encodes initiation and all steps of a problem within some bounds, with their SAT solvers. */
final class Transitions {
  private final LemmaVocabulary vocabulary;
  private final StructureBounds bounds;
  private final BoundedStructure structure;
  private final Gates gates;
  private final List<Term> atoms = new ArrayList<>();
  private final List<Term> facts = new ArrayList<>();
  private final Set<Variable> noticed = new HashSet<>();
  private final List<EncodedTransition> all = new ArrayList<>();

  Transitions(LemmaVocabulary vocabulary, StructureBounds bounds) {
    LearningProblem problem = vocabulary.problem();
    this.vocabulary = vocabulary;
    this.bounds = bounds;
    this.structure = new BoundedStructure(problem, bounds);
    this.gates = new Gates(structure);
    vocabulary.atoms().forEach(atom -> atoms.add(Gaps.exact(atom.term())));
    IntStream.range(0, vocabulary.roles().size())
        .forEach(role -> atoms.add(vocabulary.exists(role)));
    Stream.concat(
            atoms.stream(), problem.claims().stream().filter(it -> !Terms.parameters(it).isEmpty()))
        .forEach(it -> noticed.addAll(Terms.variables(it)));
    facts.addAll(problem.wellFormed());
    problem.system().lasting().stream()
        .filter(it -> !bounds.leavesThreadsOut() || Substructures.isUniversal(it))
        .forEach(facts::add);
    facts.addAll(problem.claims());
    int present = bounds.leavesThreadsOut() ? bounds.threads() - 1 : bounds.threads();
    LemmaEncoder start = encoder(structure.frame(present));
    all.add(
        new EncodedTransition(
            structure,
            new Premises(structure, start, problem.initial(), false),
            start,
            Circuit.TRUE,
            Circuit.FALSE,
            Optional.empty(),
            false));
    Map<Integer, List<ControlGraph.Edge>> bySource =
        problem.flow().edges().stream()
            .collect(
                Collectors.groupingBy(
                    ControlGraph.Edge::source, TreeMap::new, Collectors.toList()));
    if (problem.hasSubstructures()) {
      addRules(present);
      return;
    }
    for (int mover = problem.ordersThreads() ? Math.min(present, bounds.named()) : 1;
        mover > 0;
        mover--) {
      for (List<ControlGraph.Edge> edges : bySource.values()) {
        add(edges, mover, present);
      }
    }
  }

  /** Each rule gets a solver of its own, with room for the partners that it chooses. */
  private void addRules(int most) {
    List<ControlGraph.Edge> rules = vocabulary.problem().flow().edges();
    int withoutPartners =
        most - rules.stream().mapToInt(it -> Substructures.partners(it.step())).max().orElse(0);
    boolean isOrdered = vocabulary.problem().ordersThreads();
    Map<List<Integer>, LemmaEncoder> befores = new HashMap<>();
    for (ControlGraph.Edge rule : rules) {
      int present = withoutPartners + Substructures.partners(rule.step());
      for (int mover = isOrdered ? present : 1; mover > 0; mover--) {
        add(
            List.of(rule),
            mover,
            befores.computeIfAbsent(
                List.of(present, mover), key -> encoder(before(rule, key.get(1), present))));
      }
    }
  }

  private SymbolicFrame before(ControlGraph.Edge edge, int mover, int present) {
    SymbolicFrame before = structure.frame(present);
    structure.place(before, mover, structure.signals().constant(edge.source()));
    return before;
  }

  List<EncodedTransition> all() {
    return all;
  }

  private LemmaEncoder encoder(SymbolicFrame frame) {
    return new LemmaEncoder(vocabulary, atoms, structure, gates, frame);
  }

  /** A step that is invisible to other threads needs one thread fewer. */
  private void add(List<ControlGraph.Edge> edges, int mover, int present) {
    SymbolicFrame before = before(edges.get(0), mover, present);
    boolean isUnnoticed =
        bounds.leavesThreadsOut()
            && edges.stream()
                .allMatch(
                    it ->
                        new StepEncoder(structure, gates, before, it, mover)
                            .after()
                            .agreesBeside(mover, before, noticed));
    add(edges, mover, encoder(isUnnoticed ? before(edges.get(0), mover, present - 1) : before));
  }

  private void add(List<ControlGraph.Edge> edges, int mover, LemmaEncoder state) {
    SymbolicFrame before = state.frame();
    Premises premises = new Premises(structure, state, facts, true);
    for (int i = 0; i < edges.size(); i++) {
      StepEncoder step = new StepEncoder(structure, gates, before, edges.get(i), mover);
      all.add(
          new EncodedTransition(
              structure,
              premises,
              encoder(step.after()),
              step.isTaken(),
              step.faults(),
              Optional.of(new EncodedTransition.Move(edges.get(i), mover, step.choices())),
              step.after().agreesBeside(mover, before, noticed)));
    }
  }
}
