package myriad.lang.scope;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import myriad.engine.system.Span;
import myriad.engine.task.Specification;
import myriad.lang.model.Binding;
import myriad.lang.model.Implementation;
import myriad.lang.model.ModelPackage.Literals;
import myriad.lang.source.InputError;
import myriad.lang.source.Reporter;
import myriad.lang.source.Spans;
import myriad.lang.source.Wording;
import myriad.logic.Sort;
import myriad.logic.Variable;

/**
 * A resolved {@code linearizable} claim: its object, its procedures, and the ghost variables of its
 * proof.
 */
public final class ObjectClaim {
  /** An operation, the procedure that implements it, and the ghosts of its calls. */
  public record Offer(
      ObjectSymbol.Operation operation,
      ProcedureSymbol procedure,
      Specification.CallGhosts ghosts) {}

  private final Implementation written;
  private final ObjectSymbol object;
  private final List<Offer> offers = new ArrayList<>();

  /**
   * Finds the procedures, and reports those that do not fit.
   *
   * @param isTaken whether a name means something in every procedure
   */
  ObjectClaim(
      Implementation written,
      ObjectSymbol object,
      Namespace<ProcedureSymbol> procedures,
      Predicate<String> isTaken,
      Reporter reporter) {
    this.written = written;
    this.object = object;
    Set<String> ghosts = new HashSet<>();
    for (VariableSymbol variable : object.variables().values()) {
      if (!Specification.ghostsOf(variable.variable()).stream()
          .allMatch(it -> ghosts.add(it.name()))) {
        reporter.error(
            variable.span(), "the names with 'start and 'end belong to the ends of a sequence");
      }
    }
    Map<ObjectSymbol.Operation, ProcedureSymbol> bound = new IdentityHashMap<>();
    for (Binding binding : written.getBindings()) {
      reporter.attempt(() -> bind(binding, procedures, bound));
    }
    for (ObjectSymbol.Operation operation : object.operations().values()) {
      Optional.ofNullable(bound.get(operation))
          .or(
              () ->
                  procedures
                      .find(operation.definition().getName())
                      .filter(it -> !bound.containsValue(it)))
          .flatMap(procedure -> reporter.attempt(() -> offer(operation, procedure, isTaken)))
          .ifPresent(offers::add);
    }
    if (offers.isEmpty() && !reporter.hasErrors()) {
      List<String> names = object.operations().names().stream().map(Wording::quoted).toList();
      reporter.error(
          span(),
          names.isEmpty()
              ? "this object has no operation"
              : "no procedure is named "
                  + Wording.either(names)
                  + "; to use other names, write them as in 'linearizable Queue(enqueue = offer)'");
    }
  }

  private ProcedureSymbol bind(
      Binding binding,
      Namespace<ProcedureSymbol> procedures,
      Map<ObjectSymbol.Operation, ProcedureSymbol> bound) {
    ObjectSymbol.Operation operation =
        object
            .operations()
            .resolve(binding.getOperation(), () -> Spans.of(binding, Literals.BINDING__OPERATION));
    ProcedureSymbol procedure =
        procedures.resolve(
            binding.getProcedure(), () -> Spans.of(binding, Literals.BINDING__PROCEDURE));
    if (bound.containsValue(procedure) || bound.put(operation, procedure) != null) {
      throw new InputError(
          binding, "an operation has one procedure, and a procedure one operation");
    }
    return procedure;
  }

  private Offer offer(
      ObjectSymbol.Operation operation, ProcedureSymbol procedure, Predicate<String> isTaken) {
    String wanted = signature(operation.parameters(), operation.result());
    if (!wanted.equals(signature(procedure.parameters(), procedure.result()))) {
      throw new InputError(
          Spans.name(procedure.definition()),
          "%s implements %s of %s, so it must be declared as %s"
              .formatted(
                  Wording.quoted(procedure.name()),
                  Wording.quoted(operation.definition().getName()),
                  object.name(),
                  Wording.quoted(procedure.name() + wanted)));
    }
    Sort result = operation.result().map(Variable::declared).orElse(Sort.BOOL);
    if (!result.isFlat()) {
      throw new InputError(
          Spans.name(operation.definition()),
          "an operation can return a scalar or a tuple, but no collection");
    }
    String suffix = operation.result().isPresent() ? "" : "#";
    BiFunction<String, Sort, Variable> ghost =
        (word, sort) -> {
          String name = word;
          while (isTaken.test(name) || procedure.variables().find(name).isPresent()) {
            name += "'";
          }
          return Variable.local(procedure.name(), name, sort);
        };
    return new Offer(
        operation,
        procedure,
        new Specification.CallGhosts(
            ghost.apply("done", Sort.BOOL),
            ghost.apply("result" + suffix, result),
            ghost.apply("possible", result.set())));
  }

  private static String signature(List<Variable> parameters, Optional<Variable> result) {
    return parameters.stream()
            .map(it -> it.declared().keyword())
            .collect(Collectors.joining(", ", "(", ")"))
        + result.map(it -> ": " + it.declared().keyword()).orElse("");
  }

  public Implementation written() {
    return written;
  }

  /** The name of the object in the claim. */
  public Span span() {
    return Spans.of(written, Literals.IMPLEMENTATION__OBJECT);
  }

  public ObjectSymbol object() {
    return object;
  }

  public List<Offer> offers() {
    return offers;
  }

  /** The ghost that an invariant names as {@code owner::name}: of the object, or of a procedure. */
  Optional<Variable> ghost(String owner, String name) {
    return Stream.concat(
            object.variables().values().stream()
                .flatMap(it -> Specification.ghostsOf(it.variable()).stream()),
            offers.stream().flatMap(offer -> offer.ghosts().all().stream()))
        .filter(ghost -> ghost.qualifiedName().equals(owner + "::" + name))
        .findAny();
  }

  /** The ghosts of a procedure's calls, if it implements an operation with a result. */
  Optional<Specification.CallGhosts> ghostsOf(String procedure) {
    return offers.stream()
        .filter(
            offer ->
                offer.procedure().name().equals(procedure)
                    && offer.operation().result().isPresent())
        .map(Offer::ghosts)
        .findAny();
  }

  /** The ghosts of calls that have a name. */
  List<Variable> ghostsNamed(String name) {
    return offers.stream()
        .flatMap(offer -> ghost(offer.procedure().name(), name).stream())
        .toList();
  }
}
