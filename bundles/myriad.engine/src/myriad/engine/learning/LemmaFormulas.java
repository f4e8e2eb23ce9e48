package myriad.engine.learning;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.analysis.ControlGraph;
import myriad.engine.analysis.Rectangle;
import myriad.engine.invariance.Induction;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * Translates lemmas to formulas over the program's own variables.
 *
 * @param namesDeadCode whether to state that no thread is at an unreachable statement, which the
 *     bounded structures assume
 */
record LemmaFormulas(LemmaVocabulary vocabulary, boolean namesDeadCode) {
  /** Names dead code only if the proof is likely to need that. */
  LemmaFormulas(LemmaVocabulary vocabulary) {
    this(vocabulary, vocabulary.problem().needsAllThreads() || hasDeadSteps(vocabulary.problem()));
  }

  private static boolean hasDeadSteps(LearningProblem problem) {
    BitSet dead = problem.flow().unreachable();
    return problem.system().steps().stream().anyMatch(it -> dead.get(it.statement()));
  }

  boolean leavesOutDeadCode() {
    return !namesDeadCode && !vocabulary.problem().flow().unreachable().isEmpty();
  }

  /** Those with one premise share a formula. */
  List<Term> of(List<Lemma> lemmas) {
    Map<Term, List<Term>> byPremise = new LinkedHashMap<>();
    BitSet dead = vocabulary.problem().flow().unreachable();
    if (namesDeadCode && !dead.isEmpty()) {
      byPremise.put(
          ControlGraph.isAtStatements(thread(0), dead), new ArrayList<>(List.of(Terms.FALSE)));
    }
    for (Lemma lemma : joined(lemmas)) {
      clauses(lemma)
          .forEach(
              (premise, clause) ->
                  byPremise.computeIfAbsent(premise, key -> new ArrayList<>()).add(clause));
    }
    List<Term> formulas = new ArrayList<>();
    byPremise.forEach((premise, clauses) -> formulas.add(formula(premise, clauses)));
    return formulas;
  }

  private static Term formula(Term premise, List<Term> clauses) {
    return clauses.contains(Terms.FALSE)
        ? Terms.not(premise)
        : Terms.implies(premise, Terms.and(clauses));
  }

  /** One lemma for the parts of each, in the order of the program. */
  private static List<Lemma> joined(List<Lemma> parts) {
    Map<Cube, Lemma> lemmas = new LinkedHashMap<>();
    parts.forEach(part -> lemmas.merge(part.cube(), part, Lemma::joined));
    return lemmas.values().stream()
        .sorted(
            Comparator.comparingInt((Lemma it) -> it.shape().threads())
                .thenComparingInt(it -> it.places().nextSetBit(0)))
        .toList();
  }

  /**
   * Maps the prover's open verification conditions back to pairs of a statement and a lemma. No
   * lemma stands for the goals.
   */
  BiPredicate<Integer, Optional<Lemma>> behind(List<Induction.Gap> gaps, List<Lemma> lemmas) {
    Map<Term, Cube> cubes = new HashMap<>();
    for (Lemma lemma : joined(lemmas)) {
      clauses(lemma)
          .forEach(
              (premise, clause) ->
                  Terms.conjuncts(formula(premise, List.of(clause)))
                      .forEach(it -> cubes.put(it, lemma.cube())));
    }
    Map<Optional<Cube>, Set<Integer>> statements =
        gaps.stream()
            .collect(
                Collectors.groupingBy(
                    it -> Optional.ofNullable(cubes.get(it.formula())),
                    Collectors.mapping(Induction.Gap::statement, Collectors.toSet())));
    return (statement, lemma) ->
        statements.getOrDefault(lemma.map(Lemma::cube), Set.of()).contains(statement);
  }

  /** What a lemma says under each of its premises. */
  private Map<Term, Term> clauses(Lemma lemma) {
    Map<Term, Term> clauses = new LinkedHashMap<>();
    byMeaning(lemma)
        .forEach(
            (locals, places) -> {
              for (Term where : areas(lemma.shape(), places)) {
                Stream<Term> exist = lemma.shape().data().stream().map(vocabulary::exists);
                clauses.put(
                    Terms.and(Stream.concat(Stream.of(where), exist).toList()),
                    Terms.substitute(clause(lemma.cube()), locals));
              }
            });
    return clauses;
  }

  /** The places of a lemma, by the locals that its slots stand for there. */
  private Map<Map<Variable, Term>, BitSet> byMeaning(Lemma lemma) {
    long needed = lemma.cube().slots(vocabulary);
    LocalSlots slots = vocabulary.slots();
    Map<Map<Variable, Term>, BitSet> groups = new LinkedHashMap<>();
    lemma.places().stream()
        .forEach(
            place -> {
              Map<Variable, Term> locals = new HashMap<>();
              for (long rest = needed; rest != 0; rest &= rest - 1) {
                int thread = Long.numberOfTrailingZeros(rest) / LocalSlots.MOST;
                int slot = Long.numberOfTrailingZeros(rest) % LocalSlots.MOST;
                locals.put(
                    slots.variable(slot, thread),
                    new Term.Local(
                        slots.at(vocabulary.node(place, thread)).get(slot), thread(thread)));
              }
              groups.computeIfAbsent(locals, key -> new BitSet()).set(place);
            });
    return groups;
  }

  private Term thread(int role) {
    return Terms.own(vocabulary.roles().get(role));
  }

  /**
   * Premises that together cover some places. Pairs of nodes are covered by products, the widest
   * first.
   */
  private List<Term> areas(LemmaVocabulary.Shape shape, BitSet places) {
    ControlGraph flow = vocabulary.problem().flow();
    if (shape.threads() < 2) {
      return List.of(shape.threads() == 0 ? Terms.TRUE : flow.isAt(thread(0), places));
    }
    List<BitSet> firsts =
        IntStream.range(0, flow.size())
            .mapToObj(
                second -> places.get(vocabulary.place(0, second), vocabulary.place(0, second + 1)))
            .toList();
    return Rectangle.cover(firsts).stream()
        .map(
            it ->
                Terms.and(
                    flow.isAt(thread(0), it.columns()),
                    flow.isAt(thread(1), it.rows()),
                    Terms.notEqual(thread(0), thread(1))))
        .toList();
  }

  /** The negation of a cube, as an implication from its positive atoms to its negative ones. */
  private Term clause(Cube cube) {
    List<Term> premises = new ArrayList<>();
    List<Term> conclusions = new ArrayList<>();
    List<Term> existentials = new ArrayList<>();
    for (int i = 0; i < cube.size(); i++) {
      List<Term> side =
          cube.isPositive(i)
              ? premises
              : cube.atom(i) < vocabulary.plainAtoms() ? conclusions : existentials;
      side.add(vocabulary.atoms().get(cube.atom(i)).term());
    }
    if (!existentials.isEmpty()) {
      conclusions.add(Existentials.any(existentials));
    }
    if (conclusions.isEmpty() && !premises.isEmpty()) {
      conclusions.add(Terms.opposite(premises.remove(premises.size() - 1)));
    }
    return Terms.implies(Terms.and(premises), Terms.or(conclusions));
  }
}
