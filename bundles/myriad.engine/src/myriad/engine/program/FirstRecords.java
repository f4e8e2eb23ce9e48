package myriad.engine.program;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.engine.system.Clause;
import myriad.engine.system.Span;
import myriad.logic.Field;
import myriad.logic.Op;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * The records that exist at the start. Each is known by the place that first holds it: a variable,
 * a part of one, or a field of another such record.
 */
final class FirstRecords {
  private static final Variable OTHER = Variable.logical("other.1", Sort.TID);

  /**
   * A {@code new} in an initial value.
   *
   * @param who the threads {@link Variable#ME} that each get a record; none for one record in all
   */
  private record Site(Term place, Optional<Term> who, Span span) {}

  private final List<Site> sites = new ArrayList<>();

  /** Notes the records of a declaration, and gives the place of each by its logical variable. */
  Map<Variable, Term> add(Term who, Program.Declaration declaration) {
    Program.Initialiser initialiser = declaration.initialiser().orElseThrow();
    Map<Variable, Term> places = new LinkedHashMap<>();
    locate(initialiser.value(), Terms.own(declaration.variable()), initialiser.records(), places);
    boolean local = declaration.variable().kind() == Variable.Kind.LOCAL;
    for (Term place : places.values()) {
      sites.add(new Site(place, local ? Optional.of(who) : Optional.empty(), declaration.span()));
    }
    return places;
  }

  private static void locate(
      Term value, Term place, List<Command.Create> records, Map<Variable, Term> places) {
    for (Command.Create record : records) {
      if (value.equals(Terms.own(record.reference()))) {
        places.put(record.reference(), place);
        record
            .fields()
            .forEach((store, its) -> locate(its, RecordType.read(store, place), records, places));
      }
    }
    for (Field field : Terms.is(value, Op.RECORD) ? value.sort().fields() : List.<Field>of()) {
      locate(value.operands().get(field.index()), new Term.Get(field, place), records, places);
    }
  }

  /** That the records of a type all differ, that there are no others, and that none is freed. */
  List<Clause> clauses(RecordType type, Span program) {
    List<Site> own = sites.stream().filter(site -> site.place().sort() == type.sort()).toList();
    List<Clause> clauses = new ArrayList<>();
    Term any = Terms.own(Variable.logical("record.1", type.sort()));
    List<Term> origins = new ArrayList<>();
    for (int i = 0; i < own.size(); i++) {
      Site site = own.get(i);
      clauses.add(new Clause(ofEach(site, RecordType.wasMade(site.place())), site.span(), true));
      // Unlike the clause above, this one holds for ever of a variable that nothing assigns.
      Term isSome = Terms.notEqual(site.place(), Terms.nullOf(type.sort()));
      clauses.add(new Clause(ofEach(site, isSome), site.span(), true));
      for (Site earlier : own.subList(0, site.who().isPresent() ? i + 1 : i)) {
        clauses.add(new Clause(ofEach(site, differsFrom(earlier, site)), site.span(), true));
      }
      origins.add(Terms.not(ofEach(site, Terms.notEqual(any, site.place()))));
    }
    Variable each = Terms.variableOf(any).orElseThrow();
    clauses.add(
        new Clause(
            Terms.forAll(each, RecordType.wasMade(any), Terms.apply(Op.OR, origins)),
            program,
            true));
    if (type.freeable()) {
      clauses.add(
          new Clause(
              Terms.equal(Terms.own(RecordType.freed(type.sort())), Terms.empty(type.sort().set())),
              program,
              true));
    }
    return clauses;
  }

  private static Term ofEach(Site site, Term formula) {
    return site.who().map(who -> Terms.forAll(Variable.ME, who, formula)).orElse(formula);
  }

  private static Term differsFrom(Site earlier, Site site) {
    if (earlier.who().isEmpty()) {
      return Terms.notEqual(site.place(), earlier.place());
    }
    Map<Variable, Term> other = Map.of(Variable.ME, Terms.own(OTHER));
    Term isAnother = earlier == site ? Terms.notEqual(Terms.own(OTHER), Terms.ME) : Terms.TRUE;
    return Terms.forAll(
        OTHER,
        Terms.and(Terms.substitute(earlier.who().get(), other), isAnother),
        Terms.notEqual(site.place(), Terms.substitute(earlier.place(), other)));
  }
}
