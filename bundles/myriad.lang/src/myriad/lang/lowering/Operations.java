package myriad.lang.lowering;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import myriad.engine.program.Command;
import myriad.engine.program.OperationCompiler;
import myriad.engine.program.TooManyPathsException;
import myriad.engine.system.Span;
import myriad.engine.task.Specification;
import myriad.lang.model.Assert;
import myriad.lang.model.Declaration;
import myriad.lang.model.Document;
import myriad.lang.model.Exchange;
import myriad.lang.model.Exit;
import myriad.lang.model.Expression;
import myriad.lang.model.New;
import myriad.lang.model.OperationDefinition;
import myriad.lang.model.Spawn;
import myriad.lang.model.Update;
import myriad.lang.scope.ObjectSymbol;
import myriad.lang.scope.ProgramScope;
import myriad.lang.scope.Symbols;
import myriad.lang.scope.VariableSymbol;
import myriad.lang.source.InputError;
import myriad.lang.source.Reporter;
import myriad.lang.source.Spans;
import myriad.lang.source.Wording;
import myriad.logic.Evaluator;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Subrange;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Typing;
import myriad.logic.Universe;
import myriad.logic.Value;
import myriad.logic.Variable;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;

/** Lowers the initial values and the operations of one object. */
record Operations(ObjectSymbol object, Symbols symbols, Reporter reporter) {
  private static final State NOWHERE =
      new State(
          new Universe(0, 0, List.of(BigInteger.ZERO, BigInteger.ZERO), new Value.Elem(0)),
          Map.of(),
          List.of());

  /** A predeclared object must not see the names of the program. */
  static Operations of(ObjectSymbol object, Symbols symbols, Reporter reporter) {
    if (symbols.objects().contains(object)) {
      return new Operations(object, symbols, reporter);
    }
    Document alone = (Document) object.definition().eContainer();
    return new Operations(
        object, new Symbols(alone, List.of(), Reporter.OF_PREDECLARED), Reporter.OF_PREDECLARED);
  }

  Map<Variable, Term> initial() {
    Map<Variable, Term> values = new LinkedHashMap<>();
    for (Declaration declaration : object.definition().getVariables()) {
      object
          .variables()
          .find(declaration.getName())
          .map(VariableSymbol::variable)
          .ifPresent(
              it ->
                  reporter
                      .attempt(() -> initial(declaration, it))
                      .ifPresent(value -> values.put(it, value)));
    }
    return values;
  }

  private Term initial(Declaration declaration, Variable variable) {
    Expression written = declaration.getInitialiser();
    if (written == null) {
      throw new InputError(declaration, "a variable of an object needs an initial value");
    }
    Term value =
        code(Optional.empty()).expressions().records().firstValue(written, variable.declared());
    if (!Terms.variables(value).isEmpty() || Terms.has(value, Operations::concernsThreads)) {
      throw new InputError(written, "the initial value of an object must be a constant");
    }
    Term isProper =
        Terms.and(Terms.apply(Op.DEFINED, value), Typing.inRange(value, variable.declared()));
    if (!new Evaluator(NOWHERE, Map.of()).holds(isProper)) {
      throw new InputError(written, "this is undefined, or outside the type");
    } else if (value.sort().kind() == Sort.Kind.SEQUENCE && !isWrittenOut(value)) {
      throw new InputError(written, "write the items of this sequence out");
    }
    return value;
  }

  private static boolean isWrittenOut(Term sequence) {
    return Terms.is(sequence, Op.CONCATENATION)
        ? sequence.operands().stream().allMatch(Operations::isWrittenOut)
        : Terms.is(sequence, Op.EMPTY) || Terms.is(sequence, Op.SINGLETON);
  }

  static List<Variable> parameters(ObjectSymbol.Operation operation) {
    return operation.parameters().stream()
        .map(it -> Variable.logical("given#" + it.name(), it.declared()))
        .toList();
  }

  /** The guarded cases of an operation. There are none if the run has any error. */
  List<Specification.Case> cases(ObjectSymbol.Operation operation) {
    OperationDefinition definition = operation.definition();
    Code code = code(Optional.of(operation));
    reporter.recorder().entered(definition, code.expressions());
    List<Command> commands = new ArrayList<>();
    for (Declaration local : definition.getLocals()) {
      Variable variable = operation.variables().find(local.getName()).orElseThrow().variable();
      Optional.ofNullable(local.getInitialiser())
          .flatMap(
              it ->
                  reporter.attempt(
                      () -> code.expressions().records().firstValue(it, variable.declared())))
          .ifPresent(value -> commands.add(new Command.Assign(Terms.own(variable), value)));
    }
    commands.add(new Commands(code, reporter).sequence(definition.getBody()));
    for (EObject part : EcoreUtil2.eAllContentsAsList(definition)) {
      if (part instanceof Assert
          || part instanceof Spawn
          || part instanceof Exit
          || part instanceof Exchange
          || part instanceof New
          || part instanceof Update update
              && update.getValue() == null
              && update.getInvocation() == null) {
        reporter.error(
            Spans.of(part), "an operation can hold only assignments, 'if', 'await' and 'skip'");
      }
    }
    return reporter.hasErrors()
        ? List.of()
        : reporter
            .attempt(() -> compile(operation, new Command.Sequence(commands)))
            .orElse(List.of());
  }

  private List<Specification.Case> compile(ObjectSymbol.Operation operation, Command body) {
    Span name = Spans.name(operation.definition());
    Set<Variable> own =
        object.variables().values().stream()
            .map(VariableSymbol::variable)
            .collect(Collectors.toSet());
    Map<Variable, Term> given = new LinkedHashMap<>();
    List<Variable> parameters = parameters(operation);
    operation.parameters().forEach(it -> given.put(it, Terms.own(parameters.get(given.size()))));
    try {
      List<Specification.Case> cases =
          OperationCompiler.compile(body, own, given, operation.result(), name);
      cases.forEach(way -> check(way, operation, own));
      return cases;
    } catch (TooManyPathsException e) {
      throw new InputError(name, "this operation has too many ways through it, or too large terms");
    }
  }

  private static void check(
      Specification.Case way, ObjectSymbol.Operation operation, Set<Variable> own) {
    Span name = Spans.name(operation.definition());
    for (Variable choice : way.choices()) {
      if (!choice.sort().isFinite() && choice.range().filter(Subrange::isSmall).isEmpty()) {
        throw new InputError(
            name,
            "an operation cannot choose among endlessly many values; give what it chooses a bounded type");
      }
    }
    for (Term term :
        Stream.concat(Stream.of(way.result(), way.guard()), way.updates().values().stream())
            .toList()) {
      for (Variable read : Terms.variables(term)) {
        if (read.kind() == Variable.Kind.LOCAL
            && operation.variables().values().stream().anyMatch(it -> it.variable().equals(read))) {
          boolean isResult = operation.result().equals(Optional.of(read));
          throw new InputError(
              name,
              "some way through this operation leaves "
                  + Wording.quoted(read.name())
                  + (isResult ? " unset" : " unset, and reads it"));
        }
      }
      if (Terms.has(term, Operations::concernsThreads)
          || Terms.variables(term).stream()
              .anyMatch(it -> it.kind() != Variable.Kind.LOGICAL && !own.contains(it))) {
        throw new InputError(
            name, "an operation can use only its own variables and those of its object");
      }
    }
  }

  private static boolean concernsThreads(Term term) {
    return term.sort().canHold(sort -> sort == Sort.TID || sort.isPointer())
        || term instanceof Term.Binder binder && binder.variable().sort() == Sort.TID;
  }

  private Code code(Optional<ObjectSymbol.Operation> operation) {
    return new Code(
        symbols, new Expressions(new ProgramScope(symbols, object, operation, reporter)), false);
  }
}
