package myriad.lang.print;

import static java.util.stream.Collectors.joining;
import static myriad.lang.print.Phrase.atom;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import myriad.engine.system.Ownership;
import myriad.lang.Run;
import myriad.lang.builtin.Fields;
import myriad.lang.builtin.OperatorTable;
import myriad.lang.print.Phrase.Binding;
import myriad.logic.LeapFields;
import myriad.logic.Op;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.Subrange;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Typing;
import myriad.logic.Variable;

/**
 * Pretty-prints the terms of one run as {@code .myr} text, which parses back to an equivalent term.
 * A term that the language cannot express, such as a filled array, is still legible.
 */
public final class TermPrinter {
  /**
   * The context of the text, which decides how the locals and the location of {@code me} are
   * written.
   */
  private enum Setting {
    CLAIM,
    CLAIM_OF_ONE_THREAD,
    CLAIM_OF_LEAP,
    STATEMENT
  }

  private final List<Variable> locals;
  private final LabelNames places;
  private final Setting setting;

  /** The procedure whose locals are unqualified in a claim, or empty. */
  private final String procedure;

  private TermPrinter(Run run, Setting setting) {
    this(run, setting, "");
  }

  private TermPrinter(Run run, Setting setting, String procedure) {
    this.procedure = procedure;
    this.locals = run.task().orElseThrow().system().locals();
    this.places = new LabelNames(run.labels());
    this.setting = setting;
  }

  /** A printer for invariants: every local names its thread. */
  public static TermPrinter forClaims(Run run) {
    return new TermPrinter(run, Setting.CLAIM);
  }

  /** A printer for invariants about one thread: {@code P::v} and {@code @label} name no thread. */
  public static TermPrinter forOneThread(Run run) {
    return new TermPrinter(run, Setting.CLAIM_OF_ONE_THREAD);
  }

  /** A printer for the inline invariants of a procedure. */
  public static TermPrinter forAnnotations(Run run, String procedure) {
    return new TermPrinter(run, Setting.CLAIM_OF_ONE_THREAD, procedure);
  }

  /** A printer for {@code .inv} files: no arrow follows a pointer, and a location ends in a dot. */
  public static TermPrinter forLeap(Run run) {
    return new TermPrinter(run, Setting.CLAIM_OF_LEAP);
  }

  /** A printer for statements: the locals of {@code me} have their plain names. */
  public static TermPrinter forStatements(Run run) {
    return new TermPrinter(run, Setting.STATEMENT);
  }

  public String print(Term term) {
    return phrase(term).text();
  }

  private Phrase phrase(Term term) {
    Optional<String> constant = BuiltInNames.constant(term);
    Optional<Quantifier> quantifier = Quantifier.of(term);
    if (constant.isPresent()) {
      return atom(constant.get());
    } else if (quantifier.isPresent()) {
      return quantified(quantifier.get());
    } else if (term instanceof Term.Count count) {
      return new Phrase(
          "count "
              + count.variable().name()
              + ": "
              + print(Unwritten.withoutPresence(count.body())),
          Binding.CONNECTIVE);
    } else if (term instanceof Term.Named named) {
      // A step makes the names of its choices unique with a suffix.
      return atom(named.variable().name().split("[#.]")[0]);
    } else if (term instanceof Term.Local local) {
      return local(local);
    } else if (term instanceof Term.At at) {
      return junction(alternatives(at).toList(), Op.OR);
    } else if (term instanceof Term.Numeral numeral) {
      return new Phrase(
          numeral.value().toString(), numeral.value().signum() < 0 ? Binding.SIGN : Binding.ATOM);
    } else if (term instanceof Term.Get get) {
      return BuiltInNames.field(get, get.record())
          .map(name -> access(get.record(), name))
          .orElseGet(
              () ->
                  Sort.OF_LEAP.contains(get.field().owner())
                      ? call(get)
                      : atom(
                          phrase(get.record()).within(Binding.ATOM)
                              + "."
                              + (get.field().index() + 1)));
    } else if (term instanceof Term.With with) {
      return changed(with);
    }
    return applied((Term.Apply) term);
  }

  private Phrase quantified(Quantifier formula) {
    Term range = Unwritten.withoutPresence(formula.range());
    Term body = formula.body();
    Variable variable = formula.variable();
    String binder = variable.name();
    Optional<String> bound = bound(Terms.own(variable), range);
    if (bound.isPresent()) {
      binder += " " + bound.get();
    } else {
      binder =
          variable.sort() == Sort.TID
              ? binder
              : "(" + binder + ": " + variable.declared().keyword() + ")";
      body = formula.isUniversal() ? Terms.implies(range, body) : Terms.and(range, body);
    }
    return new Phrase(
        (formula.isUniversal() ? "forall " : "exists ") + binder + ": " + print(body),
        Binding.CONNECTIVE);
  }

  /**
   * The bound of a binder, such as {@code < me}, if its range is a comparison with a thread or
   * membership in a set.
   */
  private Optional<String> bound(Term thread, Term range) {
    List<Term> others =
        range.operands().stream()
            .filter(side -> Collections.disjoint(Terms.variables(side), Terms.variables(thread)))
            .toList();
    if (others.size() != 1 || !Terms.is(range, Op.MEMBER) && others.get(0).sort() != Sort.TID) {
      return Optional.empty();
    }
    return BuiltInNames.infix(range, List.of(thread, others.get(0)))
        .map(relation -> relation + " " + print(others.get(0)));
  }

  private Phrase local(Term.Local local) {
    String name = local.variable().name();
    if (goesWithoutSaying(local.thread())) {
      boolean isOwn =
          local.variable().procedure().equals(procedure) && locals.contains(local.variable());
      return atom(setting == Setting.STATEMENT || isOwn ? name : local.variable().qualifiedName());
    }
    boolean unambiguous =
        OperatorTable.named(name).isEmpty()
            && locals.contains(local.variable())
            && locals.stream().filter(other -> other.name().equals(name)).count() == 1;
    return call(unambiguous ? name : local.variable().qualifiedName(), local.operands());
  }

  /** The disjuncts of a formula. A range of statements may take several labels. */
  private Stream<Phrase> alternatives(Term term) {
    if (!(term instanceof Term.At at)) {
      return Stream.of(phrase(term));
    }
    String thread = goesWithoutSaying(at.thread()) ? "" : "(" + print(at.thread()) + ")";
    String end = setting == Setting.CLAIM_OF_LEAP ? "." : "";
    return places.covering(at.first(), at.last()).stream().map(it -> atom("@" + it + thread + end));
  }

  private boolean goesWithoutSaying(Term thread) {
    return (setting == Setting.CLAIM_OF_ONE_THREAD || setting == Setting.STATEMENT)
        && thread.equals(Terms.ME);
  }

  private Phrase applied(Term.Apply term) {
    List<Term> operands = term.operands();
    Optional<Term.At> call = Unwritten.pendingCall(term);
    if (call.isPresent()) {
      return call("calling", List.of(call.get()));
    } else if (term.op() == Op.MEMBER
        && operands.get(0).sort().isReference()
        && term.equals(RecordType.isFreed(operands.get(0)))) {
      return call("freed", operands.subList(0, 1));
    }
    return switch (term.op()) {
      case NO_THREAD -> atom("#");
      case AND -> junction(operands.stream().map(this::phrase).toList(), Op.AND);
      case OR -> junction(operands.stream().flatMap(this::alternatives).toList(), Op.OR);
      case IMPLIES -> implication(operands.get(0), operands.get(1));
      case NOT ->
          new Phrase("~" + phrase(operands.get(0)).within(Binding.NEGATION), Binding.NEGATION);
      case DEFINED -> phrase(Terms.equal(operands.get(0), operands.get(0)));
      case EQUAL, NOT_EQUAL, LESS, LESS_EQUAL -> comparison(term);
      case ADD, SUBTRACT -> infix(term, operands, Binding.SUM, Binding.SUM, Binding.PRODUCT);
      case MULTIPLY, DIVIDE, MODULO ->
          infix(term, operands, Binding.PRODUCT, Binding.PRODUCT, Binding.SIGN);
      case NEGATE -> new Phrase("-" + phrase(operands.get(0)).within(Binding.ATOM), Binding.SIGN);
      case NULL -> atom("null");
      case EMPTY,
          SINGLETON,
          SIZE,
          UNION,
          INTERSECTION,
          DIFFERENCE,
          MEMBER,
          SUBSET,
          CONCATENATION,
          ITEM,
          REST,
          FRONT,
          CHAIN,
          ACYCLIC ->
          needsLeapName(term) ? call(term) : ofCollections(term);
      case SELECT -> entry(term);
      case RECORD -> record(term);
      default -> call(term);
    };
  }

  private boolean needsLeapName(Term.Apply term) {
    return setting == Setting.CLAIM_OF_LEAP
        && !(term.op() == Op.SINGLETON && term.sort() == Sort.ADDR_SET);
  }

  private Phrase ofCollections(Term.Apply term) {
    List<Term> operands = term.operands();
    return switch (term.op()) {
      case EMPTY, SINGLETON ->
          atom((term.sort().kind() == Sort.Kind.SET ? "{%s}" : "[%s]").formatted(list(operands)));
      case UNION, DIFFERENCE, CONCATENATION ->
          infix(term, operands, Binding.SUM, Binding.SUM, Binding.PRODUCT);
      case INTERSECTION -> infix(term, operands, Binding.PRODUCT, Binding.PRODUCT, Binding.SIGN);
      case MEMBER, SUBSET -> infix(term, operands, Binding.COMPARISON, Binding.SUM, Binding.SUM);
      case ITEM -> entry(term);
      case CHAIN, ACYCLIC -> {
        Variable store = Terms.variableOf(operands.get(0)).orElseThrow();
        String level =
            store.sort().element().isReference() ? "" : "[" + print(operands.get(2)) + "]";
        yield atom(
            "%s(%s, %s%s)"
                .formatted(
                    word(term.op()), print(operands.get(1)), RecordType.fieldName(store), level));
      }
      default -> call(word(term.op()), operands);
    };
  }

  private static Phrase junction(List<Phrase> operands, Op op) {
    if (operands.size() < 2) {
      return operands.isEmpty() ? atom(String.valueOf(op == Op.AND)) : operands.get(0);
    }
    return new Phrase(
        operands.stream()
            .map(operand -> operand.within(Binding.COMPARISON))
            .collect(joining(op == Op.AND ? " /\\ " : " \\/ ")),
        Binding.CONNECTIVE);
  }

  /** Before the name of a field, the arrow would parse as a dereference. */
  private Phrase implication(Term lowered, Term conclusion) {
    Term premise = Unwritten.withoutPresence(lowered);
    if (Terms.is(premise, Op.TRUE) && !premise.equals(lowered)) {
      return phrase(conclusion);
    }
    String right = phrase(conclusion).within(Binding.COMPARISON);
    boolean likeField = Fields.names().contains(right.split("[^\\w']", 2)[0]);
    return new Phrase(
        phrase(premise).within(Binding.COMPARISON)
            + " -> "
            + (likeField ? "(" + right + ")" : right),
        Binding.CONNECTIVE);
  }

  /** People write {@code x > 0}, which is lowered to {@code 0 < x}. */
  private Phrase comparison(Term.Apply term) {
    Term left = term.operands().get(0);
    Term right = term.operands().get(1);
    boolean ordered = term.op() == Op.LESS || term.op() == Op.LESS_EQUAL;
    boolean turned = ordered && left instanceof Term.Numeral && !(right instanceof Term.Numeral);
    // Between formulas, = is equivalence, which binds loosest.
    Binding own = left.sort() == Sort.BOOL ? Binding.CONNECTIVE : Binding.COMPARISON;
    return infix(
        term, turned ? List.of(right, left) : term.operands(), own, Binding.SUM, Binding.SUM);
  }

  private Phrase infix(Term term, List<Term> operands, Binding own, Binding left, Binding right) {
    String operator = BuiltInNames.infix(term, operands).orElseThrow();
    return new Phrase(
        beside(operands.get(0), operands.get(1)).within(left)
            + " "
            + operator
            + " "
            + beside(operands.get(1), operands.get(0)).within(right),
        own);
  }

  /**
   * The other operand tells the sort of an empty set, and whether a number is of an enumeration.
   */
  private Phrase beside(Term operand, Term other) {
    if (Terms.is(operand, Op.EMPTY)
        && setting != Setting.CLAIM_OF_LEAP
        && !(other instanceof Term.Apply)) {
      return ofCollections((Term.Apply) operand);
    }
    Optional<Subrange> type = Typing.declared(other).range().filter(Subrange::isEnumeration);
    return operand instanceof Term.Numeral numeral && type.isPresent()
        ? atom(type.get().text(numeral.value()))
        : phrase(operand);
  }

  private Phrase entry(Term.Apply term) {
    Term array = term.operands().get(0);
    Term index = term.operands().get(1);
    String subscript = "[" + print(index) + "]";
    Optional<Variable> store = RecordType.storeOf(term);
    if (store.filter(Ownership::isStore).isPresent()) {
      return call("privateTo", List.of(index));
    } else if (store.isPresent()) {
      return atom(phrase(index).within(Binding.ATOM) + "." + RecordType.fieldName(store.get()));
    } else if (array instanceof Term.Get levels && levels.field().owner() == Sort.CELL) {
      String name =
          BuiltInNames.field(Terms.apply(Op.SELECT, array, Terms.ZERO), levels.record())
              .orElseThrow();
      return access(levels.record(), Terms.isZero(index) ? name : name + subscript);
    }
    return atom(phrase(array).within(Binding.ATOM) + subscript);
  }

  private Phrase access(Term record, String field) {
    boolean throughPointer =
        setting != Setting.CLAIM_OF_LEAP
            && Terms.is(record, Op.READ)
            && record.operands().get(0).equals(Terms.HEAP);
    Term base = throughPointer ? record.operands().get(1) : record;
    return atom(phrase(base).within(Binding.ATOM) + (throughPointer ? "->" : ".") + field);
  }

  /** Of all fields, the language can only replace the locks, one level at a time. */
  private Phrase changed(Term.With with) {
    if (with.field() != LeapFields.LOCKS || !Terms.is(with.value(), Op.STORE)) {
      return call("with_" + (with.field().index() + 1), with.operands());
    }
    List<Term> store = with.value().operands();
    boolean isFirst = store.get(0).equals(new Term.Get(LeapFields.LOCKS, with.record()));
    Term cell =
        isFirst ? with.record() : new Term.With(LeapFields.LOCKS, with.record(), store.get(0));
    return access(cell, call("lockat", store.subList(1, 3)).text());
  }

  private Phrase record(Term.Apply term) {
    List<Term> fields = term.operands();
    if (term.sort() == Sort.tuple(term.sort().parts())) {
      return call("", fields);
    }
    if (term.sort() != Sort.CELL || !Terms.is(fields.get(LeapFields.MARK.index()), Op.UNMARKED)) {
      return call(term);
    }
    Term data = fields.get(LeapFields.DATA.index());
    Term successors = fields.get(LeapFields.SUCCESSORS.index());
    Term owners = fields.get(LeapFields.LOCKS.index());
    if (listed(successors).isEmpty()) {
      return call(
          "mkcell", List.of(data, successors, owners, fields.get(LeapFields.HEIGHT.index())));
    }
    return atom(
        "mkcell(%s, [%s], [%s])"
            .formatted(print(data), list(listed(successors)), list(listed(owners))));
  }

  /** The entries of an array that was written in brackets; none for any other array. */
  private static List<Term> listed(Term array) {
    List<Term> entries = new ArrayList<>();
    Term rest = array;
    while (Terms.is(rest, Op.STORE)) {
      entries.add(0, rest.operands().get(2));
      rest = rest.operands().get(0);
    }
    return Terms.is(rest, Op.FILLED) ? entries : List.of();
  }

  /** A named operator. A last operand that is the level 0 is left out. */
  private Phrase call(Term term) {
    List<Term> all = term.operands();
    List<Term> fewer = all.subList(0, all.size() - 1);
    return BuiltInNames.operator(term, fewer)
        .map(name -> call(name, fewer))
        .or(() -> BuiltInNames.operator(term, all).map(name -> call(name, all)))
        .orElseGet(() -> call(term.sort().keyword(), all));
  }

  private Phrase call(String name, List<Term> operands) {
    return atom(name + "(" + list(operands) + ")");
  }

  private String list(List<Term> terms) {
    return terms.stream().map(this::print).collect(joining(", "));
  }

  private static String word(Op op) {
    return op.name().toLowerCase(Locale.ROOT);
  }
}
