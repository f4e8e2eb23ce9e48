package myriad.lang.lowering;

import static myriad.lang.source.Wording.quoted;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import myriad.engine.program.Command;
import myriad.engine.program.Program;
import myriad.lang.builtin.Primitive;
import myriad.lang.model.Access;
import myriad.lang.model.Expression;
import myriad.lang.model.FieldValue;
import myriad.lang.model.Index;
import myriad.lang.model.New;
import myriad.lang.model.Parentheses;
import myriad.lang.model.Reference;
import myriad.lang.scope.Types;
import myriad.lang.scope.VariableSymbol;
import myriad.lang.source.InputError;
import myriad.lang.source.Spans;
import myriad.lang.source.Wording;
import myriad.logic.Op;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;
import org.eclipse.emf.ecore.EObject;

/** Lowers the fields of records, the chains along them, and {@code new}. */
final class Records {
  private final Expressions expressions;

  /** The {@code new} expressions that are in a legal position. */
  private final Set<New> placed = new HashSet<>();

  private final List<Command.Create> made = new ArrayList<>();

  Records(Expressions expressions) {
    this.expressions = expressions;
  }

  private Types types() {
    return expressions.scope().program().orElseThrow().types();
  }

  private VariableSymbol field(Sort record, String name, EObject use) {
    return types().fields(record).resolve(name, () -> Spans.name(use));
  }

  Term read(Term reference, Access access) {
    String name = access.getName();
    if (access.isPointer()) {
      throw new InputError(
          access, "a field of a record follows a dot: write " + quoted("." + name));
    } else if (!access.getArguments().isEmpty()) {
      throw new InputError(access, "a field takes no operands");
    }
    return RecordType.read(field(reference.sort(), name, access).variable(), reference);
  }

  /** The term {@code chain(a, next)} or the formula {@code acyclic(a, next)}. */
  Term walk(Primitive word, Expression from, Expression along) {
    Term start = expressions.term(from);
    if (!start.sort().isReference()) {
      throw Expressions.mismatch(from, "a reference to a record", start.sort());
    }
    if (!((along instanceof Index index ? index.getBase() : along) instanceof Reference name)
        || name.isApplied()) {
      throw new InputError(along, "expected the name of a field");
    }
    Variable store = field(start.sort(), name.getName(), name).variable();
    Sort successor = along instanceof Index ? Sort.map(Sort.INT, start.sort()) : start.sort();
    if (!RecordType.isLink(store.sort())) {
      throw new InputError(
          along, quoted(name.getName()) + " does not lead to another " + start.sort().keyword());
    } else if (store.sort().element() != successor) {
      throw new InputError(
          along,
          quoted(name.getName())
              + (along instanceof Index ? " is no array" : " is an array, so it needs an index"));
    }
    Term level =
        along instanceof Index index ? expressions.term(index.getIndex(), Sort.INT) : Terms.ZERO;
    return word == Primitive.ACYCLIC
        ? Terms.apply(Op.ACYCLIC, Terms.own(store), start, level)
        : Terms.apply(
            Op.CHAIN, Terms.own(store), start, level, Terms.own(RecordType.all(start.sort())));
  }

  /** Lowers a value that may allocate records. */
  Program.Initialiser making(Expression written, Supplier<Term> lowering) {
    made.clear();
    place(written);
    return new Program.Initialiser(lowering.get(), List.copyOf(made), false);
  }

  private void place(Expression written) {
    if (written instanceof Parentheses group) {
      group.getMembers().forEach(this::place);
    } else if (written instanceof New record) {
      placed.add(record);
      record.getFields().forEach(field -> place(field.getValue()));
    }
  }

  Term create(New record) {
    if (!placed.contains(record)) {
      throw new InputError(
          record,
          "'new' can only be a value that is stored: by ':=', 'cas' or 'swap', in a tuple or in another 'new'");
    }
    Sort sort = types().record(record.getName(), () -> Spans.name(record));
    Map<Variable, Term> fields = new LinkedHashMap<>();
    for (FieldValue given : record.getFields()) {
      VariableSymbol field = field(sort, given.getName(), given);
      Term value = firstValue(given.getValue(), field.variable().declared().element());
      new Code(expressions.scope().program().orElseThrow(), expressions, field.ghost())
          .value(value, given.getValue());
      if (fields.put(field.variable(), value) != null) {
        throw new InputError(Spans.name(given), quoted(given.getName()) + " is given twice");
      }
    }
    Variable reference = Variable.logical("new#" + Spans.of(record).offset(), sort);
    made.add(new Command.Create(reference, fields));
    return Terms.own(reference);
  }

  /** The initial value of a variable or a field. */
  Term firstValue(Expression written, Sort declared) {
    if (declared.kind() == Sort.Kind.INT) {
      return expressions.term(written, declared);
    }
    int before = made.size();
    Term plain = expressions.term(written);
    Term value = Coercions.widened(declared.erased(), plain);
    if (value.sort() != declared.erased()) {
      throw Expressions.mismatch(written, Wording.noun(declared.erased()), plain.sort());
    } else if (made.size() > before && Terms.is(value, Op.FILLED)) {
      throw new InputError(written, "one new record cannot fill a map; make the entries in a loop");
    }
    return value;
  }
}
