package myriad.engine.learning;

import java.util.ArrayList;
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
import myriad.logic.Op;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;
import myriad.smt.sat.Circuit;

/**
 * The start and the steps of a problem within some bounds, each with a solver for its obligations.
 */
final class Transitions {
  private final Vocabulary vocabulary;
  private final Bounds bounds;
  private final Structure structure;
  private final Gates gates;
  private final List<Term> atoms = new ArrayList<>();
  private final List<Term> facts = new ArrayList<>();
  private final Set<Variable> noticed = new HashSet<>();
  private final List<Transition> all = new ArrayList<>();

  Transitions(Vocabulary vocabulary, Bounds bounds) {
    Problem problem = vocabulary.problem();
    this.vocabulary = vocabulary;
    this.bounds = bounds;
    this.structure = new Structure(problem, bounds);
    this.gates = new Gates(structure);
    vocabulary.atoms().forEach(atom -> atoms.add(Gaps.exact(atom.term())));
    IntStream.range(0, vocabulary.roles().size())
        .forEach(role -> atoms.add(vocabulary.exists(role)));
    Stream.concat(
            atoms.stream(), problem.claims().stream().filter(it -> !Terms.parameters(it).isEmpty()))
        .forEach(it -> noticed.addAll(Terms.variables(it)));
    facts.addAll(problem.wellFormed());
    problem.system().lasting().stream()
        .filter(it -> !bounds.leavesThreadsOut() || isUniversal(it))
        .forEach(facts::add);
    facts.addAll(problem.claims());
    int present = bounds.leavesThreadsOut() ? bounds.threads() - 1 : bounds.threads();
    LemmaEncoder start = encoder(structure.frame(present));
    all.add(
        new Transition(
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
    for (int mover = problem.ordersThreads() ? Math.min(present, bounds.named()) : 1;
        mover > 0;
        mover--) {
      for (List<ControlGraph.Edge> edges : bySource.values()) {
        add(edges, mover, present);
      }
    }
  }

  List<Transition> all() {
    return all;
  }

  /** Whether a formula still holds when threads are left out, as far as that is plain to see. */
  private static boolean isUniversal(Term formula) {
    if (formula instanceof Term.ForAll || Terms.is(formula, Op.AND) || Terms.is(formula, Op.OR)) {
      return formula.operands().stream().allMatch(Transitions::isUniversal);
    }
    return Terms.is(formula, Op.IMPLIES)
            && !Terms.has(formula.operands().get(0), Term.Binder.class::isInstance)
        ? isUniversal(formula.operands().get(1))
        : !Terms.has(formula, Term.Binder.class::isInstance);
  }

  private LemmaEncoder encoder(Frame frame) {
    return new LemmaEncoder(vocabulary, atoms, structure, gates, frame);
  }

  /** A step that no other thread can notice needs one thread fewer. */
  private void add(List<ControlGraph.Edge> edges, int mover, int present) {
    Frame before = structure.frame(present);
    structure.place(before, mover, structure.signals().constant(edges.get(0).source()));
    List<StepEncoder> steps =
        edges.stream().map(edge -> new StepEncoder(structure, gates, before, edge, mover)).toList();
    if (bounds.leavesThreadsOut()
        && present == bounds.threads() - 1
        && steps.stream().allMatch(it -> it.after().agreesBeside(mover, before, noticed))) {
      add(edges, mover, present - 1);
      return;
    }
    Premises premises = new Premises(structure, encoder(before), facts, true);
    for (int i = 0; i < edges.size(); i++) {
      StepEncoder step = steps.get(i);
      all.add(
          new Transition(
              structure,
              premises,
              encoder(step.after()),
              step.isTaken(),
              step.faults(),
              Optional.of(new Transition.Move(edges.get(i), mover, step.choices())),
              step.after().agreesBeside(mover, before, noticed)));
    }
  }
}
