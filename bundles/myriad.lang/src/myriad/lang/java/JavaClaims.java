package myriad.lang.java;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import myriad.engine.system.Span;
import myriad.lang.builtin.Predeclared;
import myriad.lang.model.Binary;
import myriad.lang.model.Binding;
import myriad.lang.model.Document;
import myriad.lang.model.Implementation;
import myriad.lang.model.Invocation;
import myriad.lang.model.ObjectDefinition;
import myriad.lang.model.OperationDefinition;
import myriad.lang.model.Reference;
import myriad.lang.source.InputError;
import myriad.lang.source.Spans;
import myriad.lang.source.Wording;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;

/** What the {@code .myr} sections of a run ask of a Java class. */
record JavaClaims(List<Document> documents) {
  /**
   * A method that becomes a procedure.
   *
   * @param operation the one that it implements, if any
   * @param use where a claim or a client names it. An operation that is not bound by name may have
   *     no method.
   */
  record Entry(
      String name, int parameters, Optional<OperationDefinition> operation, Optional<Span> use) {}

  <T> Stream<T> all(Function<Document, List<T>> parts) {
    return documents.stream().flatMap(it -> parts.apply(it).stream());
  }

  /** Whether the threads are those of the most general client. */
  boolean leaveCallsOpen() {
    return all(part -> part.getProcedures()).findAny().isEmpty()
        && all(part -> part.getThreads()).findAny().isEmpty()
        && all(part -> part.getRows()).findAny().isEmpty();
  }

  /** Whether the object tells its elements apart by equality. */
  boolean compareElements() {
    return all(part -> part.getImplementations())
        .anyMatch(it -> !Set.of("Stack", "Queue", "Deque").contains(it.getObject()));
  }

  /** Whether the object may read the order of its elements. */
  boolean orderElements() {
    return all(part -> part.getImplementations())
        .flatMap(claim -> objectOf(claim).stream())
        .flatMap(it -> EcoreUtil2.eAllContentsAsList(it).stream())
        .anyMatch(
            it ->
                it instanceof Binary binary && binary.getOperator().matches("[<>]=?")
                    || it instanceof Reference call && call.getName().matches(".*(Min|Max).*"));
  }

  private Optional<ObjectDefinition> objectOf(Implementation claim) {
    return all(part -> part.getObjects())
        .filter(it -> it.getName().equals(claim.getObject()))
        .findFirst()
        .or(() -> Predeclared.of(claim));
  }

  /** The declarations whose names can stand in a formula. */
  Map<String, EObject> values() {
    Map<String, EObject> values = new LinkedHashMap<>();
    all(part -> part.getGlobals()).forEach(it -> values.put(it.getName(), it));
    all(part -> part.getAbbreviations()).forEach(it -> values.put(it.getName(), it));
    all(part -> part.getThreads()).forEach(it -> values.put(it.getName(), it));
    return values;
  }

  Set<String> declaredNames() {
    return Stream.of(
            values().keySet().stream(),
            all(part -> part.getTypes()).map(part -> part.getName()),
            all(part -> part.getObjects()).map(part -> part.getName()),
            all(part -> part.getImplementations()).map(part -> part.getObject()))
        .flatMap(it -> it)
        .collect(Collectors.toSet());
  }

  /** The first claim that some run exists. */
  Optional<Span> reachable() {
    return all(part -> part.getInvariants())
        .filter(it -> it.isReachable())
        .findFirst()
        .map(Spans::name);
  }

  /** Whether a claim may say that each thread gets on, and not only that some thread does. */
  boolean mindStarvation() {
    return all(part -> part.getProperties()).findAny().isPresent()
        || all(part -> part.getProgress())
            .anyMatch(it -> Spans.name(it).text().matches("(wait|starvation)-free"));
  }

  /** The operations, and then what a client calls and does not define. */
  List<Entry> entries() {
    Map<String, Entry> entries = new LinkedHashMap<>();
    all(part -> part.getImplementations())
        .limit(1)
        .forEach(claim -> operations(claim).forEach(it -> entries.putIfAbsent(it.name(), it)));
    documents.stream()
        .flatMap(it -> EcoreUtil2.getAllContentsOfType(it, Invocation.class).stream())
        .forEach(
            call ->
                entries.putIfAbsent(
                    call.getName(),
                    new Entry(
                        call.getName(),
                        call.getArguments().size(),
                        Optional.empty(),
                        Optional.of(Spans.name(call)))));
    all(part -> part.getProcedures()).forEach(it -> entries.remove(it.getName()));
    return List.copyOf(entries.values());
  }

  private Stream<Entry> operations(Implementation claim) {
    return objectOf(claim)
        .orElseThrow(
            () -> new InputError(claim, "there is no object " + Wording.quoted(claim.getObject())))
        .getOperations()
        .stream()
        .map(
            operation -> {
              Optional<Binding> binding =
                  claim.getBindings().stream()
                      .filter(it -> it.getOperation().equals(operation.getName()))
                      .findFirst();
              return new Entry(
                  binding.map(part -> part.getProcedure()).orElse(operation.getName()),
                  operation.getParameters().size(),
                  Optional.of(operation),
                  binding.map(Spans::of));
            });
  }
}
