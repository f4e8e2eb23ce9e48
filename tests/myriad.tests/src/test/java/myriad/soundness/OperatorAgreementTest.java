package myriad.soundness;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import myriad.logic.Evaluator;
import myriad.logic.Op;
import myriad.logic.Signatures;
import myriad.logic.Signatures.Signature;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Value;
import myriad.logic.Variable;
import myriad.smt.encoding.Levels;
import myriad.smt.encoding.SymbolicState;
import myriad.smt.formula.Expr;
import myriad.smt.solver.Prover;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.GenerationMode;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;

/** On random small states, the encoding of each term means what the evaluator says. */
class OperatorAgreementTest {
  private static final int THREADS = 2;
  private static final int ROUNDS_WITH_A_MEMORY = 6;
  private static final int CANDIDATES = 8;
  private static final int NEIGHBOURS = 80;
  private static final int CHECKS_PER_ROUND = 4;

  /** The sorts that terms are drawn from. */
  enum Family {
    LISTS(Levels.ONLY_ZERO, RandomTerms.variablesOf(Sort.OF_LEAP.toArray(Sort[]::new))),
    LEVELS(Levels.ALL, LISTS.variables),
    OPEN(Levels.ALL, OpenSorts.VARIABLES);

    private final Levels levels;
    private final List<Variable> variables;

    Family(Levels levels, List<Variable> variables) {
      this.levels = levels;
      this.variables = variables;
    }

    RandomTerms terms(Dice dice) {
      List<Term> threads = List.of(Descriptions.thread(1), Descriptions.thread(2));
      return RandomTerms.ofClaims(dice, levels, variables, threads);
    }
  }

  /** A term in a state. */
  private record Case(Term term, State state, Descriptions descriptions) {
    Optional<Value> value() {
      return new Evaluator(state, descriptions.names()).value(term);
    }

    boolean writesAtNull() {
      return Terms.has(
          term,
          part ->
              RandomTerms.writesLink(part)
                  && new Case(part.operands().get(1), state, descriptions)
                      .value()
                      .equals(Optional.of(Value.NULL)));
    }
  }

  @Test
  void everyOperatorAndKindOfSortIsInSomeFamily() {
    Set<Op> operators = EnumSet.noneOf(Op.class);
    Set<Sort.Kind> kinds = EnumSet.noneOf(Sort.Kind.class);
    for (Family family : Family.values()) {
      for (Op op : Op.values()) {
        for (Signature signature : signatures(op, family)) {
          operators.add(op);
          kinds.add(signature.result().kind());
        }
      }
    }
    assertEquals(EnumSet.allOf(Op.class), operators);
    assertEquals(EnumSet.allOf(Sort.Kind.class), kinds);
  }

  @Property(generation = GenerationMode.EXHAUSTIVE, shrinking = ShrinkingMode.OFF)
  void everyOperator(@ForAll Op op, @ForAll Family family) {
    List<Signature> signatures = signatures(op, family);
    Assume.that(!signatures.isEmpty());
    for (int round = 0; round < Dice.SCALE; round++) {
      checkOperator(op, signatures, family, new Dice(op, family, round));
    }
  }

  /** The open family has only what the others lack. */
  private static List<Signature> signatures(Op op, Family family) {
    return family.terms(new Dice()).signatures(op).stream()
        .filter(it -> op != Op.SKIPLIST || family == Family.LEVELS)
        .filter(it -> family != Family.OPEN || !Signatures.of(op).contains(it))
        .toList();
  }

  @Property(tries = 120, seed = "1", shrinking = ShrinkingMode.OFF)
  void nestedFormulas(@ForAll long seed, @ForAll Family family) {
    for (int round = 0; round < Dice.SCALE; round++) {
      Dice dice = new Dice(seed, family, round);
      check(draw(dice, family, terms -> terms.term(Sort.BOOL, 3)), dice);
    }
  }

  @Test
  void quantifiersOfEverySortAndCounts() {
    for (int round = 0; round < Dice.SCALE; round++) {
      Dice dice = new Dice(round);
      for (Sort sort : Family.OPEN.terms(dice).flatSorts()) {
        for (Value truth : List.of(Value.TRUE, Value.FALSE)) {
          Supplier<Case> cases = () -> draw(dice, Family.OPEN, terms -> terms.forAll(sort, 1));
          check(dice.until(cases, drawn -> drawn.value().equals(Optional.of(truth))), dice);
        }
        check(draw(dice, Family.OPEN, terms -> terms.count(dice.between(1, 2))), dice);
      }
    }
  }

  /** The solver has more elements than a state, and they must not tell two maps apart. */
  @Test
  void mapsThatAgreeOnAllKeysAreEqual() {
    for (Sort keys : List.of(Sort.TID, Sort.ELEM, OpenSorts.VALUE)) {
      Case any = draw(new Dice(keys), Family.OPEN, terms -> Terms.TRUE);
      Sort sort = Sort.map(keys, Sort.BOOL);
      Term written = new Term.Apply(Op.FILLED, sort, List.of(Terms.FALSE));
      for (Variable name : any.descriptions().namesOf(keys)) {
        written = Terms.apply(Op.STORE, written, Terms.own(name), Terms.TRUE);
      }
      Term filled = new Term.Apply(Op.FILLED, sort, List.of(Terms.TRUE));
      check(any, Terms.equal(written, filled), true, Referee.PATIENT);
    }
  }

  /** The operators whose axioms speak of several applications at once. */
  enum Theory {
    SIZES,
    COUNTS,
    CHAINS,
    REMAINDERS
  }

  @Property(generation = GenerationMode.EXHAUSTIVE, shrinking = ShrinkingMode.OFF)
  void theAxiomsAllowWhatAStateSaysOfSeveralTerms(@ForAll Theory theory) {
    for (int round = 0; round < 10 * Dice.SCALE; round++) {
      Dice dice = new Dice(theory, round);
      Case drawn =
          draw(
              dice,
              Family.OPEN,
              terms ->
                  Terms.apply(
                      Op.AND,
                      related(theory, terms, dice).stream()
                          .map(term -> Terms.apply(Op.DEFINED, term))
                          .toList()));
      Descriptions descriptions = drawn.descriptions();
      List<Term> facts =
          drawn.term().operands().stream()
              .map(defined -> descriptions.valueIn(drawn.state(), defined.operands().get(0)))
              .toList();
      // The set of all threads is in every diagram of sizes.
      Term everyone = new Term.Count(Variable.ME, Terms.TRUE);
      Term all =
          Terms.and(Terms.apply(Op.AND, facts), descriptions.valueIn(drawn.state(), everyone));
      check(drawn, all, round % 3 == 0, Referee.PATIENT);
    }
  }

  private static List<Term> related(Theory theory, RandomTerms terms, Dice dice) {
    List<Signature> sizes =
        terms.signatures(Op.SIZE).stream()
            .filter(it -> it.operands().get(0).kind() == Sort.Kind.SET)
            .filter(it -> theory != Theory.COUNTS || it.operands().get(0).canHold(Sort.TID))
            .filter(it -> theory != Theory.COUNTS || !it.operands().get(0).canHold(Sort.INT))
            .toList();
    Signature size = dice.pick(sizes);
    Term divisor = terms.term(Sort.INT, 1);
    return dice.several(
        3,
        5,
        () ->
            switch (theory) {
              case SIZES -> terms.application(Op.SIZE, size, dice.between(0, 2));
              case COUNTS ->
                  dice.oneIn(2)
                      ? terms.application(Op.SIZE, dice.pick(sizes), 0)
                      : terms.count(dice.between(1, 2));
              case CHAINS -> {
                Term walk = terms.application(dice.oneIn(3) ? Op.ACYCLIC : Op.CHAIN, 0);
                yield walk.sort() != Sort.BOOL && dice.oneIn(3) ? Terms.apply(Op.SIZE, walk) : walk;
              }
              case REMAINDERS -> Terms.apply(Op.MODULO, terms.term(Sort.INT, 1), divisor);
            });
  }

  /**
   * Checks an operator where its result is most easily changed, and after such changes. A predicate
   * is checked both where it is true and where it is false.
   */
  private static void checkOperator(Op op, List<Signature> signatures, Family family, Dice dice) {
    Signature signature = signatures.get(0);
    boolean isPredicate =
        signatures.stream().allMatch(it -> it.result() == Sort.BOOL && !it.operands().isEmpty());
    Supplier<Case> cases =
        () ->
            draw(
                dice,
                family,
                terms -> terms.application(op, dice.pick(signatures), dice.oneIn(3) ? 1 : 0));
    int rounds = signature.operands().contains(Sort.MEM) ? ROUNDS_WITH_A_MEMORY : 2;
    for (int round = 0; round < rounds; round++) {
      Optional<Value> truth = Optional.of(new Value.Bool(round != 1));
      Supplier<Case> wanted =
          () -> dice.until(cases, drawn -> !isPredicate || drawn.value().equals(truth));
      Stream.generate(() -> withNearMisses(wanted.get(), dice))
          .limit(CANDIDATES)
          .max(Comparator.comparing(List::size))
          .orElseThrow()
          .stream()
          .limit(CHECKS_PER_ROUND)
          .forEach(drawn -> check(drawn, dice));
    }
  }

  /** A case, and then some that differ from it in one part of the state and in their result. */
  private static List<Case> withNearMisses(Case first, Dice dice) {
    List<Variable> variables = new ArrayList<>(Terms.variables(first.term()));
    variables.add(Variable.HEAP);
    Optional<Value> result = first.value();
    List<Case> cases = new ArrayList<>(List.of(first));
    for (int i = 0; i < NEIGHBOURS; i++) {
      Levels levels = first.descriptions().levels();
      State state = RandomStates.neighbour(first.state(), variables, levels, dice);
      Case near = new Case(first.term(), state, first.descriptions());
      if (!near.writesAtNull() && !near.value().equals(result)) {
        cases.add(near);
      }
    }
    return cases;
  }

  private static Case draw(Dice dice, Family family, Function<RandomTerms, Term> form) {
    Levels levels = family.levels;
    RandomTerms terms = family.terms(dice);
    Term term =
        dice.until(
            () -> form.apply(terms),
            drawn -> levels == Levels.ALL || Levels.of(List.of(drawn)) == levels);
    return dice.until(
        () -> {
          State state = new RandomStates(dice, levels, THREADS).state(Terms.variables(term));
          return new Case(term, state, new Descriptions(state.universe(), levels));
        },
        drawn -> !drawn.writesAtNull());
  }

  private static void check(Case drawn, Dice dice) {
    check(drawn, drawn.descriptions().valueIn(drawn.state(), drawn.term()), dice.oneIn(2));
  }

  private static void check(Case drawn, Term fact, boolean fixesThreads, Prover.Effort... further) {
    Term premise = drawn.descriptions().of(drawn.state(), Terms.variables(drawn.term()));
    Supplier<String> subject = () -> Texts.of(fact) + " where " + Texts.of(premise);
    try (Referee referee = new Referee(drawn.descriptions(), fixesThreads)) {
      SymbolicState state = referee.withNames(new SymbolicState(referee.vocabulary()));
      Expr given = state.holds(premise);
      referee.check(given, state.holds(fact), subject);
      for (Prover.Effort effort : further) {
        referee.checkProver(effort, given, state.holds(fact), subject);
      }
    }
  }
}
