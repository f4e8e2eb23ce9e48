package myriad.engine.objects;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Abstraction;
import myriad.logic.Op;
import myriad.logic.Product;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/** The candidate abstraction functions for a variable of an object, the narrowest first. */
final class AbstractionCandidates {
  /** A test of a record reads at most so many of its Boolean fields. */
  private static final int MOST_FLAGS = 2;

  private final TransitionSystem system;
  private final Variable variable;

  private AbstractionCandidates(TransitionSystem system, Variable variable) {
    this.system = system;
    this.variable = variable;
  }

  static List<Abstraction> of(Variable variable, TransitionSystem system) {
    AbstractionCandidates guesses = new AbstractionCandidates(system, variable);
    List<Abstraction> all = new ArrayList<>();
    if (variable.sort().kind() != Sort.Kind.SEQUENCE) {
      guesses.globals(variable.sort()).forEach(term -> all.add(new Abstraction(variable, term)));
    }
    if (!variable.sort().isFlat()) {
      system.records().forEach(type -> all.addAll(guesses.onChains(type)));
      all.addAll(guesses.inRanges());
    }
    return all;
  }

  /** The globals of a sort, and the fields of that sort in the records that globals hold. */
  private List<Term> globals(Sort sort) {
    List<Term> terms = new ArrayList<>();
    List<Term> fields = new ArrayList<>();
    for (Variable global : system.globals()) {
      if (global.sort() == sort && !RecordType.isPart(global)) {
        terms.add(Terms.own(global));
      }
      if (global.sort().isReference()) {
        fields.addAll(fields(Terms.own(global), sort));
      }
    }
    terms.addAll(fields);
    return terms;
  }

  private List<Term> fields(Term record, Sort sort) {
    return RecordType.of(record.sort(), system.records()).stores().stream()
        .filter(store -> store.sort().element() == sort)
        .map(store -> RecordType.read(store, record))
        .toList();
  }

  static List<Variable> links(RecordType type) {
    return type.stores().stream().filter(store -> RecordType.isLink(store.sort())).toList();
  }

  /** Of an array of links, the one at 0. */
  static Term successor(Variable link, Term record) {
    Term field = RecordType.read(link, record);
    return field.sort().isReference() ? field : Terms.apply(Op.SELECT, field, Terms.ZERO);
  }

  private List<Abstraction> onChains(RecordType type) {
    Variable index = Variable.logical("n", type.sort());
    Term record = Terms.own(index);
    List<Abstraction> all = new ArrayList<>();
    for (Term test : tests(record)) {
      for (Term chain : chains(type)) {
        for (Term item : items(record)) {
          Term member = Terms.and(Terms.apply(Op.MEMBER, record, chain), isNoSentinel(item), test);
          all.add(new Abstraction(variable, index, member, item, false));
        }
      }
    }
    return all;
  }

  private List<Term> chains(RecordType type) {
    List<Term> chains = new ArrayList<>();
    for (Variable link : links(type)) {
      for (Term root : roots(type, link)) {
        chains.add(RecordType.chain(link, root));
      }
    }
    return chains;
  }

  /** The first record may be a dummy. */
  private List<Term> roots(RecordType type, Variable link) {
    List<Term> roots = new ArrayList<>();
    for (Term global : globals(type.sort())) {
      roots.addAll(List.of(global, successor(link, global)));
    }
    return roots.stream().distinct().toList();
  }

  private List<Term> tests(Term record) {
    List<Term> tests = new ArrayList<>(List.of(Terms.TRUE));
    for (Term flag : fields(record, Sort.BOOL).stream().limit(MOST_FLAGS).toList()) {
      List<Term> wider = List.copyOf(tests);
      tests.clear();
      for (Term literal : List.of(Terms.not(flag), flag, Terms.TRUE)) {
        wider.forEach(test -> tests.add(Terms.and(test, literal)));
      }
    }
    return tests;
  }

  private List<Term> items(Term record) {
    Sort sort = variable.sort();
    if (sort.kind() != Sort.Kind.MAP) {
      return sort.kind() == Sort.Kind.TUPLE ? List.of() : fields(record, sort.element());
    }
    Sort pair = Sort.tuple(sort.parts());
    return new Product<>(List.of(fields(record, sort.keys()), fields(record, sort.element())))
        .stream()
            .filter(both -> !both.get(0).equals(both.get(1)))
            .<Term>map(both -> new Term.Apply(Op.RECORD, pair, both))
            .toList();
  }

  private Term isNoSentinel(Term item) {
    Term key = Terms.is(item, Op.RECORD) ? item.operands().get(0) : item;
    return key.sort() != Sort.ELEM || variable.sort().kind() == Sort.Kind.SEQUENCE
        ? Terms.TRUE
        : Terms.and(
            Terms.less(Terms.apply(Op.LOWEST), key), Terms.less(key, Terms.apply(Op.HIGHEST)));
  }

  /** The entries of an array between two counters, perhaps in a ring. */
  private List<Abstraction> inRanges() {
    if (variable.sort().kind() != Sort.Kind.SEQUENCE) {
      return List.of();
    }
    Variable index = Variable.logical("i", Sort.INT);
    Term own = Terms.own(index);
    Set<Term> places = new LinkedHashSet<>(List.of(own));
    for (Term term : system.terms()) {
      Terms.visit(
          term,
          part -> {
            if (Terms.is(part, Op.MODULO)
                && Terms.variables(part.operands().get(1)).stream()
                    .allMatch(it -> it.kind() == Variable.Kind.GLOBAL)) {
              places.add(Terms.apply(Op.MODULO, own, part.operands().get(1)));
            }
          });
    }
    List<Term> bounds = new ArrayList<>(globals(Sort.INT));
    bounds.add(Terms.ZERO);
    List<Term> arrays = globals(Sort.map(Sort.INT, variable.sort().element()));
    return new Product<>(List.of(List.copyOf(places), bounds, bounds, arrays))
        .stream()
            .filter(picks -> !picks.get(1).equals(picks.get(2)))
            .map(
                picks ->
                    new Abstraction(
                        variable,
                        index,
                        Terms.and(
                            Terms.apply(Op.LESS_EQUAL, picks.get(1), own),
                            Terms.less(own, picks.get(2))),
                        Terms.apply(Op.SELECT, picks.get(3), picks.get(0)),
                        false))
            .toList();
  }
}
