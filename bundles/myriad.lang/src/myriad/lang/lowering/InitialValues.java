package myriad.lang.lowering;

import static myriad.lang.source.Wording.quoted;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import myriad.engine.program.Command;
import myriad.engine.program.Program;
import myriad.engine.program.Starts;
import myriad.engine.system.Span;
import myriad.lang.source.InputError;
import myriad.lang.source.Reporter;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * Checks the dependencies between initial values, which are lowered to equations. A circular one,
 * such as {@code x := x + n}, would not set its variable but silently restrict the others.
 */
final class InitialValues {
  private InitialValues() {}

  static void check(
      Collection<Program.Declaration> globals,
      List<Program.Procedure> procedures,
      Set<String> starts,
      List<Starts.Entry> entries,
      Reporter reporter) {
    List<Program.Declaration> declarations = new ArrayList<>(globals);
    for (Program.Procedure procedure : procedures) {
      if (starts.contains(procedure.name())) {
        declarations.addAll(procedure.locals());
      }
    }
    Map<Variable, Set<Variable>> reads = new HashMap<>();
    for (Starts.Entry entry : entries) {
      List<Variable> parameters =
          procedures.stream()
              .filter(it -> it.name().equals(entry.procedure()))
              .flatMap(it -> it.parameters().stream())
              .toList();
      for (int i = 0; i < parameters.size(); i++) {
        reads
            .computeIfAbsent(parameters.get(i), key -> new HashSet<>())
            .addAll(Terms.variables(entry.arguments().get(i)));
      }
    }
    for (Program.Declaration declaration : declarations) {
      declaration.initialiser().ifPresent(value -> noteReads(declaration.variable(), value, reads));
    }
    for (Program.Declaration declaration : declarations) {
      Stream<Variable> stores =
          declaration.initialiser().stream()
              .flatMap(value -> value.records().stream())
              .flatMap(record -> record.fields().keySet().stream());
      if (dependsOnItself(declaration.variable(), reads)
          || stores.anyMatch(store -> dependsOnItself(store, reads))) {
        String name = quoted(declaration.variable().name());
        reporter.error(declaration.span(), "the initial value of " + name + " depends on itself");
        return;
      }
    }
  }

  /**
   * A call or a {@code spawn} assigns the initial values, which would read what an earlier one has
   * left.
   */
  static void checkEntered(Program.Procedure procedure, Reporter reporter) {
    for (Program.Declaration local : procedure.locals()) {
      boolean readsItself =
          local.initialiser().stream()
              .flatMap(
                  value ->
                      Stream.concat(
                          Stream.of(value.value()),
                          value.records().stream().flatMap(it -> it.fields().values().stream())))
              .anyMatch(it -> Terms.has(it, Terms.own(local.variable())::equals));
      if (readsItself) {
        reporter.error(
            local.span(),
            "in a procedure that is called or spawned, the initial value of "
                + quoted(local.variable().name())
                + " cannot read that local");
      }
    }
  }

  /** Dependencies are tracked by field, for all records together. */
  private static void noteReads(
      Variable variable, Program.Initialiser value, Map<Variable, Set<Variable>> reads) {
    reads.put(variable, Terms.variables(value.value()));
    for (Command.Create record : value.records()) {
      record
          .fields()
          .forEach(
              (store, field) ->
                  reads
                      .computeIfAbsent(store, key -> new HashSet<>())
                      .addAll(Terms.variables(field)));
    }
  }

  /**
   * A value that is set before any thread starts cannot read a declared local, which could depend
   * on it.
   */
  static void checkNoLocals(Term value, Span span) {
    for (Variable read : Terms.variables(value)) {
      if (!read.procedure().isEmpty()) {
        throw new InputError(
            span, "this is needed before the local " + quoted(read.name()) + " has a value");
      }
    }
  }

  private static boolean dependsOnItself(Variable start, Map<Variable, Set<Variable>> reads) {
    Set<Variable> reached = new HashSet<>();
    Deque<Variable> waiting = new ArrayDeque<>(List.of(start));
    while (!waiting.isEmpty()) {
      for (Variable read : reads.getOrDefault(waiting.remove(), Set.of())) {
        if (reached.add(read)) {
          waiting.add(read);
        }
      }
    }
    return reached.contains(start);
  }
}
