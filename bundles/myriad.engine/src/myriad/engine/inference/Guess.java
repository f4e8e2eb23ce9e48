package myriad.engine.inference;

import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import myriad.engine.cache.Digest;
import myriad.engine.cache.Serial;
import myriad.engine.cache.Store;
import myriad.engine.method.MethodContext;
import myriad.engine.result.Property;
import myriad.engine.system.Ownership;
import myriad.engine.system.Span;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Term;

/**
 * Conjectured auxiliary invariants for some properties. Induction still has to prove them, so a
 * stale cached guess is harmless.
 *
 * @param properties their names
 */
record Guess(List<String> properties, List<Term> clauses) {
  /** The formulas, and the texts of the statements that their numbers stand for. */
  private record Stored(List<Term> clauses, List<String> statements) implements Serializable {}

  /** One for all open properties. */
  static Guess of(List<Term> clauses, MethodContext context) {
    return new Guess(context.open().stream().map(Property::name).toList(), clauses);
  }

  /** What an earlier run of the same file has stored, as far as it fits the program now. */
  static Optional<Guess> recall(Store store, MethodContext context) {
    TransitionSystem system = Ownership.added(context.task().system());
    return store
        .get(handle(context))
        .flatMap(bytes -> Serial.read(bytes, Stored.class))
        .map(
            stored ->
                of(
                    new Renumbering(stored.statements(), texts(system), system)
                        .of(stored.clauses()),
                    context));
  }

  void keep(Store store, MethodContext context) {
    store.put(
        handle(context),
        Serial.write(new Stored(List.copyOf(clauses), texts(context.task().system()))));
  }

  private static List<String> texts(TransitionSystem system) {
    return system.statements().stream().map(Span::text).toList();
  }

  private static long handle(MethodContext context) {
    Digest digest = new Digest().add("guess").add(context.task().threads().toString());
    context.openInvariants().forEach(invariant -> digest.add(invariant.name()));
    return digest.handle();
  }
}
