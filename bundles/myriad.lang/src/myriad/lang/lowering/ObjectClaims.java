package myriad.lang.lowering;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import myriad.engine.system.Action;
import myriad.engine.system.Clause;
import myriad.engine.system.Ownership;
import myriad.engine.system.Span;
import myriad.engine.system.Step;
import myriad.engine.task.Abstraction;
import myriad.engine.task.Specification;
import myriad.engine.task.Task;
import myriad.lang.model.AbstractionDefinition;
import myriad.lang.model.Document;
import myriad.lang.model.ModelPackage.Literals;
import myriad.lang.scope.ClaimScope;
import myriad.lang.scope.ObjectClaim;
import myriad.lang.scope.ObjectSymbol;
import myriad.lang.scope.Symbols;
import myriad.lang.scope.VariableSymbol;
import myriad.lang.source.InputError;
import myriad.lang.source.Reporter;
import myriad.lang.source.Spans;
import myriad.lang.source.Wording;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/** Lowers the objects of a run, its {@code linearizable} line and its abstractions. */
record ObjectClaims(Symbols symbols, Reporter reporter) {
  Optional<Specification> lower(List<Document> documents) {
    Optional<ObjectClaim> claim = symbols.claim();
    for (ObjectSymbol unclaimed : symbols.objects()) {
      if (claim.filter(it -> it.object() == unclaimed).isEmpty()) {
        Operations operations = new Operations(unclaimed, symbols, reporter);
        operations.initial();
        unclaimed.operations().values().forEach(operations::cases);
      }
    }
    List<AbstractionDefinition> written =
        documents.stream().flatMap(it -> it.getAbstractions().stream()).toList();
    if (claim.isEmpty()) {
      written.forEach(
          it -> reporter.error(Spans.firstToken(it), "an abstraction needs a 'linearizable' line"));
    }
    return claim.map(it -> lower(it, written));
  }

  private Specification lower(ObjectClaim claim, List<AbstractionDefinition> written) {
    Operations lowering = Operations.of(claim.object(), symbols, reporter);
    Map<Variable, Term> initial = lowering.initial();
    List<Specification.Operation> offered = new ArrayList<>();
    for (ObjectSymbol.Operation operation : claim.object().operations().values()) {
      List<Specification.Case> cases = lowering.cases(operation);
      claim.offers().stream()
          .filter(offer -> offer.operation() == operation)
          .forEach(
              offer ->
                  offered.add(
                      new Specification.Operation(
                          operation.definition().getName(),
                          offer.procedure().name(),
                          Operations.parameters(operation),
                          offer.procedure().parameters(),
                          operation.result().map(Variable::declared).orElse(null),
                          cases,
                          offer.ghosts())));
    }
    Map<Variable, Abstraction> abstractions = new LinkedHashMap<>();
    for (AbstractionDefinition definition : written) {
      reporter
          .attempt(() -> abstraction(definition, claim.object()))
          .filter(it -> abstractions.put(it.variable(), it) != null)
          .ifPresent(
              it -> reporter.error(nameOf(definition), "this variable has an abstraction already"));
    }
    return new Specification(
        claim.span(), initial, offered, List.copyOf(abstractions.values()), symbols.hasClient());
  }

  private static Span nameOf(AbstractionDefinition definition) {
    return Spans.of(definition, Literals.ABSTRACTION_DEFINITION__VARIABLE);
  }

  private Abstraction abstraction(AbstractionDefinition definition, ObjectSymbol object) {
    Variable variable =
        object.variables().resolve(definition.getVariable(), () -> nameOf(definition)).variable();
    ClaimScope scope = new ClaimScope(symbols, definition.getVariables(), false, reporter);
    Expressions expressions = new Expressions(scope);
    Sort sort = variable.declared();
    if (definition.getVariables().isEmpty()
        && definition.getMember() == null
        && sort.kind() != Sort.Kind.SEQUENCE) {
      return checked(
          new Abstraction(variable, expressions.term(definition.getItem(), sort)), definition);
    } else if (sort.isFlat() || sort.kind() == Sort.Kind.TUPLE) {
      throw new InputError(
          nameOf(definition), "this is no collection, so its abstraction is one term");
    }
    Optional<Variable> index =
        scope.variables().stream()
            .map(VariableSymbol::variable)
            .filter(it -> it.sort().isReference() || it.sort() == Sort.INT)
            .findFirst();
    if (index.isEmpty() || definition.getMember() == null) {
      throw new InputError(
          nameOf(definition),
          "write an item for each record or integer that is a member, as in 'abstraction items(n: Node): n.value where n in chain(top, next)'");
    }
    Sort item = sort.kind() == Sort.Kind.MAP ? Sort.tuple(sort.parts()) : sort.element();
    Term member = expressions.formula(definition.getMember());
    Abstraction abstraction =
        new Abstraction(
            variable,
            index.get(),
            isOnChain(index.get(), member)
                ? member
                : Terms.and(symbols.types().range(index.get()), member),
            expressions.term(definition.getItem(), item),
            false);
    if (abstraction.isOrdered()
        && index.get().sort() != Sort.INT
        && abstraction.chain().isEmpty()) {
      throw new InputError(
          definition.getMember(),
          "the records of a sequence need a 'chain', which gives their order");
    }
    return checked(abstraction, definition);
  }

  private static boolean isOnChain(Variable index, Term member) {
    return Terms.conjuncts(member).stream()
        .anyMatch(
            it ->
                Terms.is(it, Op.MEMBER)
                    && it.operands().get(0).equals(Terms.own(index))
                    && Terms.is(it.operands().get(1), Op.CHAIN));
  }

  private static Abstraction checked(Abstraction abstraction, AbstractionDefinition definition) {
    for (Term term : List.of(abstraction.member(), abstraction.item())) {
      if (!abstraction.index().stream().toList().containsAll(Terms.parameters(term))) {
        throw new InputError(
            nameOf(definition),
            "an abstraction belongs to no thread, so its locals and locations need a quantifier");
      }
    }
    return abstraction;
  }

  /**
   * Only invariants may name the ghost variables of a linearizability proof, which the program
   * itself lacks.
   */
  void checkGhosts(Task task) {
    List<Clause> uses = new ArrayList<>(task.system().initial());
    for (Step step : task.system().steps()) {
      for (Action action : step.actions()) {
        Stream.concat(action.terms().stream(), action.written().stream().map(Terms::own))
            .forEach(it -> uses.add(new Clause(it, step.span())));
      }
    }
    task.targets().forEach(target -> uses.addAll(target.clauses()));
    task.temporal()
        .forEach(it -> it.terms().forEach(term -> uses.add(new Clause(term, it.span()))));
    task.object()
        .ifPresent(
            object ->
                object.abstractions().stream()
                    .flatMap(it -> Stream.of(it.member(), it.item()))
                    .forEach(it -> uses.add(new Clause(it, object.span()))));
    Set<Variable> ghosts = task.object().map(Specification::ghosts).orElse(Set.of());
    for (Clause use : uses) {
      Optional<String> ghost =
          Terms.variables(use.formula()).stream()
              .filter(it -> ghosts.contains(it) || Ownership.isStore(it))
              .map(
                  it ->
                      ghosts.contains(it)
                          ? Wording.quoted(it.name()) + " belongs to the proof of linearizability"
                          : "'privateTo' belongs to proofs")
              .findFirst();
      if (ghost.isPresent()) {
        reporter.error(use.span(), ghost.get() + ", so only an invariant can name it");
        return;
      }
    }
    Stream.concat(task.invariants().stream(), task.targets().stream())
        .filter(it -> task.object().isPresent() && it.name().equals(Specification.PROPERTY))
        .forEach(it -> reporter.error(it.span(), "the 'linearizable' line has this name already"));
  }
}
