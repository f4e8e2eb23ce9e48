package myriad.engine.inference;

import java.io.Serializable;
import java.util.List;
import java.util.Optional;
import myriad.engine.cache.Digest;
import myriad.engine.cache.Serial;
import myriad.engine.cache.Store;
import myriad.engine.method.Assignment;
import myriad.engine.result.Property;
import myriad.engine.system.Ownership;
import myriad.engine.system.Span;
import myriad.engine.system.TransitionSystem;
import myriad.logic.Term;

/**
 * Formulas with which some properties should be inductive. It is only a guess until induction has
 * proved it, so a stored one can do no harm.
 *
 * @param properties their names
 */
record Guess(List<String> properties, List<Term> clauses) {
  /** The formulas, and the texts of the statements that their numbers stand for. */
  private record Stored(List<Term> clauses, List<String> statements) implements Serializable {}

  /** One for all open properties. */
  static Guess of(List<Term> clauses, Assignment assignment) {
    return new Guess(assignment.open().stream().map(Property::name).toList(), clauses);
  }

  /** What an earlier run of the same file has stored, as far as it fits the program now. */
  static Optional<Guess> recall(Store store, Assignment assignment) {
    TransitionSystem system = Ownership.added(assignment.task().system());
    return store
        .get(handle(assignment))
        .flatMap(bytes -> Serial.read(bytes, Stored.class))
        .map(
            stored ->
                of(
                    new Renumbering(stored.statements(), texts(system), system)
                        .of(stored.clauses()),
                    assignment));
  }

  void keep(Store store, Assignment assignment) {
    store.put(
        handle(assignment),
        Serial.write(new Stored(List.copyOf(clauses), texts(assignment.task().system()))));
  }

  private static List<String> texts(TransitionSystem system) {
    return system.statements().stream().map(Span::text).toList();
  }

  private static long handle(Assignment assignment) {
    Digest digest = new Digest().add("guess").add(assignment.task().threads().toString());
    assignment.openInvariants().forEach(invariant -> digest.add(invariant.name()));
    return digest.handle();
  }
}
