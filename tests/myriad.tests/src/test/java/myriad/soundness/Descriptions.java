package myriad.soundness;

import static myriad.logic.Terms.apply;
import static myriad.logic.Terms.equal;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import myriad.logic.Domains;
import myriad.logic.Evaluator;
import myriad.logic.LeapFields;
import myriad.logic.Op;
import myriad.logic.Samples;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Universe;
import myriad.logic.Value;
import myriad.logic.Variable;
import myriad.smt.encoding.Levels;

/** Formulas that pin terms to values. They call each thread, address and element by a name. */
record Descriptions(Universe universe, Levels levels) {
  private static final List<Sort> NAMED =
      List.of(Sort.TID, Sort.ADDR, Sort.ELEM, OpenSorts.NODE, OpenSorts.VALUE);

  /** The logical variables that are the names, and what each one names. */
  Map<Variable, Value> names() {
    Map<Variable, Value> names = new HashMap<>();
    for (Sort sort : NAMED) {
      List<Value> values = valuesOf(sort);
      IntStream.range(0, values.size()).forEach(i -> names.put(name(sort, i), values.get(i)));
    }
    return names;
  }

  List<Variable> namesOf(Sort sort) {
    return IntStream.range(0, valuesOf(sort).size()).mapToObj(i -> name(sort, i)).toList();
  }

  private List<Value> valuesOf(Sort sort) {
    return new Domains(new State(universe, Map.of(), List.of()), List.of()).all(sort).orElseThrow();
  }

  /** That the threads, the elements and the abstract values are just those that have names. */
  Term census() {
    List<Term> facts = new ArrayList<>();
    for (Sort sort : List.of(Sort.TID, Sort.ELEM, OpenSorts.VALUE)) {
      Variable any = Variable.logical("any", sort);
      List<Term> cases = new ArrayList<>();
      for (Value value : valuesOf(sort)) {
        cases.add(equal(Terms.own(any), literal(sort, value)));
        if (sort == Sort.ELEM) {
          facts.add(Terms.exists(any, Terms.TRUE, cases.get(cases.size() - 1)));
        }
      }
      facts.add(new Term.ForAll(any, apply(Op.OR, cases)));
    }
    return apply(Op.AND, facts);
  }

  static Term thread(int index) {
    return Terms.own(name(Sort.TID, index));
  }

  static Term address(int index) {
    return Terms.own(name(Sort.ADDR, index));
  }

  /** That a term has the value which the evaluator gives it in a state, or none. */
  Term valueIn(State state, Term term) {
    return new Evaluator(state, names())
        .value(term)
        .map(value -> of(term, value))
        .orElse(Terms.not(apply(Op.DEFINED, term)));
  }

  /**
   * That the unspecified values, the order of the threads and these variables are as in the state.
   */
  Term of(State state, Collection<Variable> variables) {
    List<Term> facts = new ArrayList<>();
    facts.add(of(new Term.Get(LeapFields.DATA, apply(Op.ERROR_CELL)), universe.errorData()));
    for (int rank = 0; rank < universe.elements(); rank++) {
      Term code = apply(Op.HASH_CODE, Terms.own(name(Sort.ELEM, rank)));
      facts.add(of(code, new Value.Int(universe.hashCodes().get(rank))));
    }
    for (int index = 1; index < universe.threads(); index++) {
      facts.add(Terms.less(thread(index), thread(index + 1)));
    }
    for (Variable variable : variables) {
      if (variable.kind() == Variable.Kind.GLOBAL) {
        facts.add(of(Terms.own(variable), state.globals().get(variable)));
      } else if (variable.kind() == Variable.Kind.LOCAL) {
        for (int index = 1; index <= universe.threads(); index++) {
          Term local = new Term.Local(variable, thread(index));
          facts.add(of(local, state.local(variable, Samples.tid(index))));
        }
      }
    }
    return apply(Op.AND, facts);
  }

  /** That a term has a value. Of a path of more than two addresses it does not give the order. */
  Term of(Term term, Value value) {
    Sort sort = term.sort();
    List<Term> facts = new ArrayList<>();
    if (sort == Sort.MEM) {
      for (int index = 1; index <= universe.addresses(); index++) {
        Term cell = apply(Op.READ, term, address(index));
        facts.add(of(cell, ((Value.Table) value).get(Samples.addr(index))));
      }
    } else if (value instanceof Value.Tuple tuple) {
      sort.fields().forEach(field -> facts.add(of(new Term.Get(field, term), tuple.get(field))));
    } else if (sort == Sort.PATH) {
      facts.add(ofPath(term, ((Value.Sequence) value).items()));
    } else if (levels == Levels.ONLY_ZERO && (sort == Sort.ADDR_ARRAY || sort == Sort.TID_ARRAY)) {
      facts.add(of(apply(Op.SELECT, term, Terms.ZERO), ((Value.Table) value).get(Samples.num(0))));
    } else {
      facts.add(equal(term, literal(sort, value)));
    }
    return facts.size() == 1 ? facts.get(0) : apply(Op.AND, facts);
  }

  private static Term ofPath(Term term, List<? extends Value> addresses) {
    if (addresses.size() > 2) {
      return equal(apply(Op.PATH_ADDRESSES, term), setOf(Sort.ADDR_SET, addresses));
    }
    List<Term> halves = new ArrayList<>(List.of(apply(Op.EMPTY_PATH), apply(Op.EMPTY_PATH), term));
    for (int place = 0; place < addresses.size(); place++) {
      halves.set(place, apply(Op.SINGLE_PATH, literal(Sort.ADDR, addresses.get(place))));
    }
    return apply(Op.APPEND, halves);
  }

  private static Term literal(Sort sort, Value value) {
    return switch (sort.kind()) {
      case BOOL -> value.equals(Value.TRUE) ? Terms.TRUE : Terms.FALSE;
      case MARK -> apply(value.equals(Value.TRUE) ? Op.MARKED : Op.UNMARKED);
      case INT -> new Term.Numeral(((Value.Int) value).value());
      case TID -> thread(((Value.Tid) value).index());
      case ELEM, ABSTRACT -> Terms.own(name(sort, ((Value.Elem) value).rank()));
      case ADDR, REFERENCE -> Terms.own(name(sort, ((Value.Addr) value).index()));
      case TUPLE -> recordOf(sort, (Value.Tuple) value);
      case SET -> setOf(sort, ((Value.FiniteSet) value).members());
      case MAP -> arrayOf(sort, (Value.Table) value);
      case SEQUENCE -> sequenceOf(sort, ((Value.Sequence) value).items());
      case PATH, MEM -> throw new IllegalArgumentException("no term spells out a " + sort);
    };
  }

  private static Term recordOf(Sort sort, Value.Tuple tuple) {
    return new Term.Apply(
        Op.RECORD,
        sort,
        sort.fields().stream().map(field -> literal(field.sort(), tuple.get(field))).toList());
  }

  private static Term setOf(Sort sort, Collection<? extends Value> members) {
    Term set = Terms.empty(sort);
    for (Value member : sorted(members)) {
      set = apply(Op.UNION, set, apply(Op.SINGLETON, literal(sort.element(), member)));
    }
    return set;
  }

  private static Term sequenceOf(Sort sort, List<? extends Value> items) {
    Term sequence = Terms.empty(sort);
    for (Value item : items) {
      Term last = new Term.Apply(Op.SINGLETON, sort, List.of(literal(sort.element(), item)));
      sequence = apply(Op.CONCATENATION, sequence, last);
    }
    return sequence;
  }

  private static Term arrayOf(Sort sort, Value.Table table) {
    Term array =
        new Term.Apply(Op.FILLED, sort, List.of(literal(sort.element(), table.fallback())));
    for (Value index : sorted(table.entries().keySet())) {
      Term entry = literal(sort.element(), table.get(index));
      array = apply(Op.STORE, array, literal(sort.keys(), index), entry);
    }
    return array;
  }

  /** So that a seed gives the solver the same problem in every JVM. */
  private static List<? extends Value> sorted(Collection<? extends Value> values) {
    return values.stream().sorted(Comparator.comparing(Value::toString)).toList();
  }

  private static Variable name(Sort sort, int index) {
    return Variable.logical(sort.keyword() + "#" + index, sort);
  }
}
