package myriad.lang.lowering;

import static myriad.lang.source.Wording.quoted;

import java.util.ArrayList;
import java.util.List;
import myriad.engine.program.Command;
import myriad.engine.program.Program;
import myriad.engine.program.Starts;
import myriad.lang.model.Expression;
import myriad.lang.model.Invocation;
import myriad.lang.model.Parentheses;
import myriad.lang.model.Reference;
import myriad.lang.scope.ProcedureSymbol;
import myriad.lang.scope.Symbols;
import myriad.lang.source.InputError;
import myriad.lang.source.Source;
import myriad.lang.source.Spans;
import myriad.lang.syntax.Grouping;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;
import org.eclipse.emf.ecore.EObject;

/**
 * The context of ordinary or ghost code, which checks what it may read and write. Ghost code writes
 * only ghost variables, and no ghost value is copied into the ordinary state.
 */
record Code(Symbols symbols, Expressions expressions, boolean ghost) {

  Code asGhost() {
    return new Code(symbols, expressions, true);
  }

  /** The lvalue of an assignment. */
  Term place(Expression target) {
    if (Grouping.bare(target) instanceof Parentheses tuple && !Source.isLeap(target)) {
      List<Term> places = tuple.getMembers().stream().map(this::place).toList();
      return new Term.Apply(
          Op.RECORD, Sort.tuple(places.stream().map(Term::sort).toList()), places);
    }
    Term place = expressions.term(target);
    if (Grouping.bare(target) instanceof Reference reference
        && reference.isApplied()
        && !reference.getName().equals("rd")
        && expressions.scope().abbreviation(reference).isEmpty()
        && !(place instanceof Term.Local)) {
      throw notAssignable(target);
    }
    return place(place, target);
  }

  /** Checks that this code may write a term. */
  Term place(Term place, Expression target) {
    Variable holder = holder(place, target);
    if (holder.kind() == Variable.Kind.LOCAL && holder.procedure().isEmpty()) {
      throw new InputError(target, quoted(holder.name()) + " is built in, and cannot be assigned");
    }
    if (symbols.namesThread(holder)) {
      throw new InputError(target, quoted(holder.name()) + " names a thread, and cannot change");
    }
    if (ghost && !symbols.isGhost(holder)) {
      String what = holder.equals(Variable.HEAP) ? "the heap" : quoted(holder.name());
      throw new InputError(target, "ghost code can change only ghost variables, not " + what);
    }
    if (!ghost && symbols.isGhost(holder)) {
      throw new InputError(
          target, quoted(holder.name()) + " is a ghost, so only code between '$' can change it");
    }
    return value(place, target);
  }

  /** Checks that this code may store a term. */
  Term value(Term term, EObject written) {
    if (!ghost) {
      for (Variable variable : Terms.variables(term)) {
        if (symbols.isGhost(variable)) {
          throw new InputError(
              written, "the ghost " + quoted(variable.name()) + " must not reach ordinary state");
        }
      }
    }
    return term;
  }

  /** The commands that allocate the records in a value, if it has any, and store it. */
  List<Command> store(Term place, Expression written) {
    Program.Initialiser made =
        expressions
            .records()
            .making(written, () -> value(expressions.valueFor(place, written), written));
    if (ghost && !made.records().isEmpty()) {
      throw new InputError(written, "ghost code cannot make a record");
    }
    List<Command> commands = new ArrayList<>(made.records());
    commands.add(new Command.Assign(place, made.value()));
    return commands;
  }

  /** The values that a call passes. */
  List<Term> arguments(Invocation call, ProcedureSymbol callee) {
    List<Expression> written = call.getArguments();
    return values(
        expressions.arguments(call, call.getName(), written, callee.parameters()), written);
  }

  /** A procedure in which a thread is to start, with its arguments. */
  Starts.Entry entry(Invocation entry) {
    ProcedureSymbol procedure =
        symbols.procedures().resolve(entry.getName(), () -> Spans.name(entry));
    return new Starts.Entry(entry.getName(), arguments(entry, procedure), Spans.of(entry));
  }

  List<Term> values(List<Term> terms, List<Expression> written) {
    for (int i = 0; i < terms.size(); i++) {
      value(terms.get(i), written.get(i));
    }
    return terms;
  }

  /** The root variable of an lvalue. */
  private static Variable holder(Term place, Expression target) {
    if (place instanceof Term.Local local) {
      return local.variable();
    }
    if (place instanceof Term.Named named && named.variable().kind() == Variable.Kind.GLOBAL) {
      return named.variable();
    }
    if (place instanceof Term.Get
        || Terms.is(place, Op.SELECT)
        || Terms.is(place, Op.READ) && place.operands().get(0).equals(Terms.HEAP)) {
      return holder(place.operands().get(0), target);
    }
    throw notAssignable(target);
  }

  private static InputError notAssignable(Expression target) {
    return new InputError(target, "only a variable, a field or an array entry can be changed");
  }
}
