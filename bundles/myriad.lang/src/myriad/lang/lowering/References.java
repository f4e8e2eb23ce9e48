package myriad.lang.lowering;

import static myriad.lang.source.Wording.quoted;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import myriad.engine.system.Ownership;
import myriad.engine.task.Specification;
import myriad.lang.builtin.Cells;
import myriad.lang.builtin.Constants;
import myriad.lang.builtin.Form;
import myriad.lang.builtin.Generator;
import myriad.lang.builtin.OperatorTable;
import myriad.lang.builtin.Primitive;
import myriad.lang.model.Brackets;
import myriad.lang.model.Expression;
import myriad.lang.model.Location;
import myriad.lang.model.Reference;
import myriad.lang.scope.Abbreviation;
import myriad.lang.scope.ClaimScope;
import myriad.lang.scope.ProgramScope;
import myriad.lang.scope.Scope;
import myriad.lang.scope.Symbols;
import myriad.lang.source.Connectives;
import myriad.lang.source.InputError;
import myriad.lang.source.Source;
import myriad.lang.source.Spans;
import myriad.lang.source.Wording;
import myriad.logic.Op;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.Subrange;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Typing;
import myriad.logic.Variable;

/** Resolves a name, with its operands if it has any, to a term. */
record References(Scope scope, Expressions expressions) {
  /** A cell written with lists nests one term for each level. */
  private static final int MOST_LISTED_LEVELS = 100;

  Term term(Reference reference) {
    if (scope.abbreviation(reference).isPresent()) {
      return abbreviated(reference, scope.program().orElseThrow());
    }
    return reference.isApplied() ? application(reference) : plainName(reference);
  }

  private Term application(Reference reference) {
    String name = reference.getName();
    List<Expression> operands = reference.getArguments();
    if (name.equals("calling")
        && operands.size() == 1
        && operands.get(0) instanceof Location location
        && scope instanceof ClaimScope claim) {
      return claim.calling(expressions.term(location), location);
    }
    if (operands.size() == 1 && scope instanceof ClaimScope claim && claim.isRemaining(reference)) {
      return claim.remaining(expressions.thread(operands.get(0)));
    }
    Optional<Specification.CallGhosts> call =
        scope instanceof ProgramScope code && operands.size() == 1
            ? code.asksForResult(reference)
            : Optional.empty();
    if (call.isPresent()) {
      return call.get()
          .explain(expressions.valueFor(Terms.own(call.get().result()), operands.get(0)));
    }
    if (isConnective(reference)) {
      throw Connectives.misspelt(Spans.name(reference));
    }
    return wordOrLocal(reference);
  }

  private Term wordOrLocal(Reference reference) {
    String name = reference.getName();
    List<Expression> operands = reference.getArguments();
    Optional<Primitive> word =
        Primitive.named(name)
            .filter(
                it ->
                    reference.getProcedure() == null
                        && !Source.isLeap(reference)
                        && OperatorTable.named(name).isEmpty());
    if (word.isPresent() && (word.get().operands() == operands.size() || !namesLocal(name))) {
      return worded(word.get(), reference);
    }
    if (scope.isIndexedLocal(reference)) {
      if (operands.size() != 1) {
        throw new InputError(reference, "a local takes one thread in parentheses");
      }
      // The name comes first, since a misspelt operator's operand is seldom a thread.
      return new Term.Local(scope.local(reference), expressions.thread(operands.get(0)));
    }
    if (name.equals("mkcell") && operands.size() == 3 && operands.get(1) instanceof Brackets) {
      return listedCell(operands);
    }
    List<Form> forms = OperatorTable.named(name);
    if (forms.isEmpty()) {
      throw unknownOperator(reference);
    }
    return expressions.apply(reference, name, forms, operands);
  }

  /** The term {@code privateTo(p)} or the formula {@code freed(p)}. */
  private Term ofRecord(Primitive word, Expression written, Term record) {
    if (!record.sort().isReference()) {
      throw Expressions.mismatch(written, "a reference to a record", record.sort());
    } else if (word == Primitive.PRIVATE_TO) {
      return RecordType.read(Ownership.store(record.sort()), record);
    }
    boolean isFreeable = scope.program().orElseThrow().types().recordType(record.sort()).freeable();
    // Even where it is always false, its operand may fault.
    return isFreeable ? RecordType.isFreed(record) : Terms.notEqual(record, record);
  }

  private boolean namesLocal(String name) {
    return scope.program().filter(symbols -> !symbols.localsNamed(name).isEmpty()).isPresent();
  }

  /** Lowers a primitive in a term. Applied to a thread, its name may instead be that of a local. */
  private Term worded(Primitive word, Reference call) {
    List<Expression> operands = call.getArguments();
    if (word.operands() == 1 && namesLocal(word.text()) && !word.isPure()) {
      return new Term.Local(scope.local(call), expressions.thread(operands.get(0)));
    } else if (!word.isPure()) {
      throw new InputError(
          call,
          quoted(word.text())
              + (word.isUpdate()
                  ? " is a step, so it can only be a statement, the right side of ':=' or a whole condition"
                  : " can only be a statement of its own"));
    } else if (operands.size() != word.operands()) {
      throw Overloads.wrongCount(call, word.text(), List.of(word.operands()), operands.size());
    } else if (word.operands() == 2) {
      return expressions.records().walk(word, operands.get(0), operands.get(1));
    }
    Term operand = expressions.term(operands.get(0));
    if (operand.sort() == Sort.TID && namesLocal(word.text())) {
      return new Term.Local(scope.local(call), operand);
    }
    return word == Primitive.FREED || word == Primitive.PRIVATE_TO
        ? ofRecord(word, operands.get(0), operand)
        : Compounds.apply(word, operands.get(0), operand);
  }

  /** Whether this is a word such as that of {@code not (p)}, and names no local. */
  private boolean isConnective(Reference reference) {
    String name = reference.getName();
    return Connectives.symbol(name).isPresent()
        && reference.getArguments().size() == 1
        && reference.getProcedure() == null
        && !scope.declares(name)
        && scope.program().map(symbols -> symbols.localsNamed(name).isEmpty()).orElse(true);
  }

  private Term abbreviated(Reference use, Symbols symbols) {
    String name = use.getName();
    Abbreviation abbreviation = symbols.abbreviations().resolve(name, () -> Spans.name(use));
    List<Term> arguments =
        expressions.arguments(use, name, use.getArguments(), abbreviation.parameters());
    Term term =
        symbols.expansions().of(abbreviation, arguments, expressions.binders()::isTaken, use);
    for (int i = 0; i < arguments.size(); i++) {
      requireEnumeration(
          abbreviation.parameters().get(i), arguments.get(i), use.getArguments().get(i));
    }
    if (arguments.stream().anyMatch(Typing::hasRangeOfKeys)) {
      requireComparable(use, term);
    }
    if (scope instanceof ProgramScope && abbreviation.isForClaims()) {
      throw new InputError(
          use, quoted(name) + " uses 'calling' or 'remaining', so only a claim can use it");
    }
    return term;
  }

  /** The parameters of an abbreviation may not show that its arguments have a range of keys. */
  private static void requireComparable(Reference use, Term term) {
    if (Stream.of(Op.EQUAL, Op.NOT_EQUAL, Op.MEMBER, Op.SUBSET)
        .anyMatch(it -> Terms.is(term, it))) {
      Expressions.requireComparable(use, term.operands());
    }
    term.operands().forEach(it -> requireComparable(use, it));
  }

  /** The body takes the members of a collection to be constants of their enumeration. */
  private static void requireEnumeration(Variable parameter, Term argument, Expression written) {
    Predicate<Sort> isEnumeration = it -> it.range().filter(Subrange::isEnumeration).isPresent();
    boolean readsOthers =
        Terms.variables(argument).stream()
            .map(Variable::declared)
            .anyMatch(it -> it.erased() == parameter.sort() && !it.canHold(isEnumeration));
    if (!parameter.sort().isScalar()
        && parameter.declared().canHold(isEnumeration)
        && readsOthers) {
      throw Expressions.mismatch(written, Wording.noun(parameter.declared()), argument.sort());
    }
  }

  private Term plainName(Reference reference) {
    if (reference.getProcedure() != null) {
      return scope.variable(reference);
    }
    Optional<Term> known = Constants.named(reference.getName());
    if (known.isPresent()) {
      return known.get().sort() == Sort.MEM ? scope.heap() : known.get();
    }
    known = expressions.binders().find(reference);
    if (known.isEmpty() && scope.program().isPresent()) {
      known = scope.program().get().types().constant(reference);
    }
    return known.isPresent() ? known.get() : scope.variable(reference);
  }

  private InputError unknownOperator(Reference reference) {
    String name = reference.getName();
    if (Generator.named(name).isPresent()) {
      return new InputError(
          reference, quoted(name) + " can only be the whole right side of an assignment");
    }
    if (Connectives.symbol(name).isPresent()) {
      return new InputError(
          Spans.name(reference), "there is no operator " + quoted(name) + Connectives.hint(name));
    }
    List<String> known = new ArrayList<>(OperatorTable.names());
    scope.program().ifPresent(symbols -> known.addAll(symbols.abbreviations().names()));
    for (Primitive word : Source.isLeap(reference) ? new Primitive[0] : Primitive.values()) {
      known.add(word.text());
    }
    for (Generator generator : Generator.values()) {
      known.add(generator.word());
    }
    return new InputError(Spans.name(reference), Wording.unknown("operator", name, known));
  }

  /** The form {@code mkcell(e, [a0, a1], [t0, t1])}. */
  private Term listedCell(List<Expression> operands) {
    List<Expression> successors = ((Brackets) operands.get(1)).getMembers();
    if (successors.size() > MOST_LISTED_LEVELS) {
      throw new InputError(
          operands.get(1), "a cell can list " + MOST_LISTED_LEVELS + " levels at most");
    }
    if (!(operands.get(2) instanceof Brackets owners)
        || owners.getMembers().size() != successors.size()) {
      throw new InputError(operands.get(2), "expected a list with an owner for each successor");
    }
    return Cells.of(
        expressions.term(operands.get(0), Sort.ELEM),
        expressions.terms(successors, Sort.ADDR),
        expressions.terms(owners.getMembers(), Sort.TID));
  }
}
