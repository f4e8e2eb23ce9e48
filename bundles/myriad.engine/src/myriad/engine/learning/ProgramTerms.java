package myriad.engine.learning;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import myriad.engine.analysis.ControlGraph;
import myriad.engine.system.Action;
import myriad.logic.Domains;
import myriad.logic.Op;
import myriad.logic.RecordType;
import myriad.logic.Rewriting;
import myriad.logic.Sort;
import myriad.logic.Substitution;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/** The terms of a program and its goals that lemmas may reuse, rewritten over the roles. */
final class ProgramTerms {
  private static final int MOST_CONDITIONS = 6;

  private final LearningProblem problem;
  private final LocalSlots slots;
  private final List<Variable> roles;
  private final Set<Term> written;

  ProgramTerms(LearningProblem problem, LocalSlots slots, List<Variable> roles) {
    this.problem = problem;
    this.slots = slots;
    this.roles = roles;
    this.written = parts(problem);
  }

  /**
   * The parts of the steps and claims, with values in place of temporaries. None is in a
   * quantifier.
   */
  static Set<Term> parts(LearningProblem problem) {
    Set<Term> parts = new LinkedHashSet<>();
    for (ControlGraph.Edge edge : problem.flow().edges()) {
      Map<Variable, Term> temporaries = new HashMap<>();
      for (Action action : edge.step().actions()) {
        if (action instanceof Action.Assign assign
            && assign.variable().kind() == Variable.Kind.LOGICAL) {
          temporaries.put(assign.variable(), Terms.substitute(assign.value(), temporaries));
        }
        if (action instanceof Action.Assign || action instanceof Action.Test) {
          action.terms().forEach(term -> collect(Terms.substitute(term, temporaries), parts));
        }
      }
    }
    problem.claims().forEach(claim -> collect(claim, parts));

    parts.removeIf(
        part -> !isPlain(part, problem) || problem.hasSubstructures() && Substructures.binds(part));
    return parts;
  }

  private static void collect(Term term, Set<Term> parts) {
    parts.add(term);
    if (Terms.is(term, Op.STORE)) {
      collect(Terms.apply(Op.SELECT, term.operands().subList(0, 2)), parts);
    }
    if (!(term instanceof Term.Binder)) {
      term.operands().forEach(operand -> collect(operand, parts));
    }
  }

  /** Whether it reads only the program's own state, and no record through a link. */
  private static boolean isPlain(Term term, LearningProblem problem) {
    Predicate<Variable> isHidden =
        it ->
            switch (it.kind()) {
              case GLOBAL -> RecordType.isPart(it) ? it.isHidden() : !Atoms.isVisible(it, problem);
              case LOCAL ->
                  problem.object().contains(it)
                      || Domains.isControl(it) && !Terms.has(term, Term.Binder.class::isInstance);
              case LOGICAL -> !it.equals(Variable.ME);
            };
    return Terms.variables(term).stream().noneMatch(isHidden)
        && !Terms.has(term, ProgramTerms::isUnwieldy);
  }

  private static boolean isUnwieldy(Term term) {
    return Terms.is(term, Op.DEFINED)
        || Terms.is(term, Op.STORE)
        || Gaps.gapAt(term).isPresent()
        || Terms.is(term, Op.MEMBER) && term.operands().get(0).sort() == Sort.BOOL
        || term instanceof Term.Get get && get.record().sort() != Sort.LOCK
        || term instanceof Term.Binder binder && binder.variable().sort() != Sort.TID;
  }

  static boolean isAtom(Term term) {
    return term.sort() == Sort.BOOL
        && (!Rewriting.isConnective(term)
            || Terms.is(term, Op.EQUAL)
            || Terms.is(term, Op.NOT_EQUAL));
  }

  /** The first few atoms that are tested of a thread's locals, said of some thread. */
  static List<Term> conditionsOn(Variable thread, LearningProblem problem) {
    return parts(problem).stream()
        .filter(
            it ->
                isAtom(it)
                    && Terms.has(it, Term.Local.class::isInstance)
                    && !Terms.has(it, Term.Binder.class::isInstance))
        .map(
            it ->
                Terms.substitute(
                    Terms.is(it, Op.NOT_EQUAL) ? Terms.opposite(it) : it,
                    Map.of(Variable.ME, Terms.own(thread))))
        .distinct()
        .limit(MOST_CONDITIONS)
        .toList();
  }

  /** The atoms that are tested. */
  List<Term> conditions() {
    return ofRoles(ProgramTerms::isAtom);
  }

  /** The entries of arrays and maps that are read or written, the remainders and the counts. */
  List<Term> entries() {
    return ofRoles(
        it ->
            Terms.is(it, Op.SELECT) && RecordType.storeOf(it).isEmpty()
                || Terms.is(it, Op.MODULO)
                || it instanceof Term.Count);
  }

  private List<Term> ofRoles(Predicate<Term> isWanted) {
    List<Term> found = new ArrayList<>();
    for (Term term : written.stream().filter(isWanted).toList()) {
      for (int thread = 0; thread < LemmaVocabulary.THREADS; thread++) {
        ofThread(term, thread).ifPresent(found::add);
      }
      ofThread(term, 0).ifPresent(it -> found.addAll(generalised(it)));
    }
    return found;
  }

  private Optional<Term> ofThread(Term term, int thread) {
    Map<Term, Term> values = new HashMap<>(Map.of(Terms.ME, Terms.own(roles.get(thread))));
    for (Variable local : problem.system().locals()) {
      slots
          .of(local)
          .ifPresent(slot -> values.put(Terms.own(local), Terms.own(slots.variable(slot, thread))));
    }
    return Optional.of(new Substitution(values).in(term))
        .filter(
            it ->
                !Terms.has(
                    it,
                    part ->
                        (part instanceof Term.Local || part instanceof Term.At)
                            && part.operands().get(0).equals(values.get(Terms.ME))));
  }

  /** A term with a quantified key in place of one local. */
  private List<Term> generalised(Term term) {
    List<Term> found = new ArrayList<>();
    for (Variable role : roles.subList(LemmaVocabulary.THREADS, roles.size())) {
      Terms.parameters(term).stream()
          .filter(slot -> slot.sort() == role.sort() && !role.sort().isReference())
          .filter(
              slot ->
                  Terms.has(
                      term,
                      it ->
                          Terms.is(it, Op.SELECT) && it.operands().get(1).equals(Terms.own(slot))))
          .forEach(slot -> found.add(Terms.substitute(term, Map.of(slot, Terms.own(role)))));
    }
    return found;
  }
}
