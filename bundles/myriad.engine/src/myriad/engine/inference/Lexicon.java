package myriad.engine.inference;

import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import myriad.engine.system.Action;
import myriad.engine.system.ProcedureRange;
import myriad.engine.system.Step;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Field;
import myriad.logic.LeapFields;
import myriad.logic.Op;
import myriad.logic.RecordType;
import myriad.logic.Rewriting;
import myriad.logic.Sort;
import myriad.logic.Subrange;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * The terms and atoms mined from a program and its goals for {@link Templates}, with role 0 as the
 * executing thread.
 */
final class Lexicon {
  private static final int LARGEST_TERM = 9;
  private static final int LARGEST_ATOM = 20;
  private static final int LARGEST_RELATION = 40;
  private static final int MOST_VALUES = 8;

  private final Set<Term> values = new LinkedHashSet<>();
  private final Set<Term> atoms = new LinkedHashSet<>();
  private final Set<Term> guards = new LinkedHashSet<>();
  private final Set<Term> relations = new LinkedHashSet<>();
  private final List<RecordType> records;
  private final Set<Field> fields = new HashSet<>();

  Lexicon(TransitionSystem system, List<Term> goals) {
    records = system.records();
    records.forEach(type -> values.add(Terms.nullOf(type.sort())));
    system.variables().forEach(variable -> note(Terms.own(variable), true));
    values.addAll(List.of(Roles.term(0), Terms.NO_THREAD, Terms.NULL, Terms.ZERO));
    for (Step step : system.steps()) {
      for (Action action : step.actions()) {
        boolean steers = action instanceof Action.Require;
        action.terms().forEach(term -> Terms.visit(term, part -> note(part, steers)));
      }
    }
    goals.forEach(goal -> Terms.visit(goal, part -> note(part, false)));
    system.initial().forEach(clause -> Terms.visit(clause.formula(), part -> note(part, false)));
    system.variables().forEach(this::noteParts);
    system.procedures().forEach(this::noteCallers);
  }

  /** The terms that are no formulas. */
  List<Term> values() {
    return List.copyOf(values);
  }

  /** The atoms that the text has, and its Boolean variables. */
  List<Term> atoms() {
    return List.copyOf(atoms);
  }

  /** The atoms of branch conditions and guards. */
  List<Term> guards() {
    return List.copyOf(guards);
  }

  /** The guards, and their subformulas, that relate it to another thread, which has role 1. */
  List<Term> relations() {
    return List.copyOf(relations);
  }

  private void note(Term part, boolean steers) {
    if (part instanceof Term.Get get) {
      fields.add(get.field());
    }
    boolean isFormula = part.sort() == Sort.BOOL;
    if (isFormula && steers) {
      noteRelation(part);
    }
    if (CandidateFormulas.size(part) > (isFormula ? LARGEST_ATOM : LARGEST_TERM)
        || Rewriting.isConnective(part)
        || !canBeWritten(part)) {
      return;
    }
    ofOneThread(part)
        .filter(CandidateFormulas::isPlain)
        .ifPresent(
            term -> {
              (isFormula ? atoms : values).add(term);
              if (isFormula && steers) {
                guards.add(term);
              }
            });
  }

  /** Source text reaches the variables that keep records only through fields and chains. */
  private static boolean canBeWritten(Term term) {
    List<Term> operands = term.operands();
    if (RecordType.storeOf(term).isPresent()) {
      return canBeWritten(operands.get(1));
    } else if (Terms.is(term, Op.CHAIN) || Terms.is(term, Op.ACYCLIC)) {
      return canBeWritten(operands.get(1)) && canBeWritten(operands.get(2));
    }
    boolean hasNoText =
        term instanceof Term.Named named && RecordType.isPart(named.variable())
            || Terms.variableOf(term)
                .filter(it -> it.kind() != Variable.Kind.LOGICAL && it.isHidden())
                .isPresent()
            || term instanceof Term.Get get && !Sort.OF_LEAP.contains(get.field().owner())
            || term instanceof Term.With with && !Sort.OF_LEAP.contains(with.field().owner())
            || Terms.is(term, Op.FILLED) && !Sort.OF_LEAP.contains(term.sort());
    return !hasNoText && operands.stream().allMatch(Lexicon::canBeWritten);
  }

  private void noteRelation(Term condition) {
    List<Variable> others =
        Terms.parameters(condition).stream().filter(it -> !it.equals(Variable.ME)).toList();
    if (others.size() != 1 || others.get(0).sort() != Sort.TID) {
      return;
    }
    Map<Variable, Term> roles = Map.of(Variable.ME, Roles.term(0), others.get(0), Roles.term(1));
    Term relation = CandidateFormulas.simplified(Terms.substitute(condition, roles));
    if (CandidateFormulas.isPlain(relation)
        && canBeWritten(relation)
        && CandidateFormulas.size(relation) <= LARGEST_RELATION
        && Terms.variables(relation).contains(Roles.ALL.get(1))
        && !Terms.is(relation, Op.NOT)) {
      relations.add(relation);
    }
  }

  private static Optional<Term> ofOneThread(Term term) {
    List<Variable> free = Terms.parameters(term);
    if (free.size() == 1 && free.get(0).sort() == Sort.TID) {
      return Optional.of(Terms.substitute(term, Map.of(free.get(0), Roles.term(0))));
    }
    return free.isEmpty() ? Optional.of(term) : Optional.empty();
  }

  /** Notes the fields behind a pointer, and the values of an enumeration. */
  private void noteParts(Variable variable) {
    Term own = Terms.own(variable);
    if (variable.sort() == Sort.ADDR) {
      for (Field field : Sort.CELL.fields().stream().filter(fields::contains).toList()) {
        Term value = new Term.Get(field, Terms.cellAt(own));
        boolean byLevel = field.sort().kind() == Sort.Kind.MAP;
        note(byLevel ? Terms.apply(Op.SELECT, value, Terms.ZERO) : value, false);
      }
    }
    for (RecordType type : records) {
      for (Variable store : type.sort() == variable.sort() ? type.stores() : List.<Variable>of()) {
        Term field = RecordType.read(store, own);
        note(field.sort() == Sort.LOCK ? new Term.Get(LeapFields.OWNER, field) : field, false);
      }
    }
    if (variable.sort() == Sort.LOCK) {
      note(new Term.Get(LeapFields.OWNER, own), false);
    }
    variable.range().filter(Subrange::isEnumeration).stream()
        .flatMapToInt(type -> IntStream.rangeClosed(0, type.high()).limit(MOST_VALUES))
        .forEach(value -> note(Terms.equal(own, Terms.number(value)), true));
  }

  /** What a thread knows in a procedure may depend on the caller. This is {@code calling}. */
  private void noteCallers(ProcedureRange procedure) {
    Term site = new Term.Local(TransitionSystem.returnSite(procedure.name()), Roles.term(0));
    for (int call : procedure.calls().size() > 1 ? procedure.calls() : List.<Integer>of()) {
      guards.add(Terms.apply(Op.AND, Terms.TRUE, Terms.equal(site, Terms.number(call))));
    }
  }
}
