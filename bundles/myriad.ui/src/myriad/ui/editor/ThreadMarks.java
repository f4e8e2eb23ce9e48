package myriad.ui.editor;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import myriad.engine.display.ShownState;
import myriad.engine.result.Counts;
import myriad.engine.system.Span;
import myriad.lang.ide.proof.Proof;
import myriad.ui.builder.OffsetMapping;
import myriad.ui.builder.Simulations;

/**
 * What the simulator adds to the margin of a text. Lines are counted from 0.
 *
 * @param threads those that are about to execute a statement of each line
 * @param statements the first of each line, where a breakpoint can be set
 */
record ThreadMarks(
    Map<Integer, List<ShownState.ThreadState>> threads, Map<Integer, Span> statements) {
  static final ThreadMarks NONE = new ThreadMarks(Map.of(), Map.of());

  static ThreadMarks of(Path file, String text) {
    return Simulations.get()
        .current()
        .flatMap(
            session ->
                session
                    .proof()
                    .textOf(file)
                    .map(read -> of(session, file, new OffsetMapping(read, text))))
        .orElse(NONE);
  }

  private static ThreadMarks of(Simulations.Session session, Path file, OffsetMapping mapping) {
    Function<Span, OptionalInt> line =
        span ->
            Proof.fileOf(span).equals(file) ? mapping.lineOf(span.offset()) : OptionalInt.empty();
    Map<Integer, List<ShownState.ThreadState>> threads = new HashMap<>();
    for (ShownState.ThreadState thread : session.simulator().snapshot().threads()) {
      thread
          .at()
          .map(line)
          .orElse(OptionalInt.empty())
          .ifPresent(it -> threads.computeIfAbsent(it, key -> new ArrayList<>()).add(thread));
    }
    Map<Integer, Span> statements = new HashMap<>();
    for (Span statement : session.proof().run().task().orElseThrow().system().statements()) {
      line.apply(statement).ifPresent(it -> statements.putIfAbsent(it, statement));
    }
    return new ThreadMarks(threads, statements);
  }

  List<ShownState.ThreadState> threadsAt(int line) {
    return threads.getOrDefault(line, List.of());
  }

  boolean hasBreakpoint(int line) {
    return statements.containsKey(line) && Simulations.get().isBreakpoint(statements.get(line));
  }

  Stream<String> remarksAt(int line) {
    List<String> names = threadsAt(line).stream().map(ShownState.ThreadState::name).toList();
    return Stream.of(
            names.isEmpty() ? "" : "Next step of " + Counts.listed(names, "and") + ".",
            !statements.containsKey(line)
                ? ""
                : "Click the number to "
                    + (hasBreakpoint(line) ? "clear the" : "set a")
                    + " breakpoint.")
        .filter(it -> !it.isEmpty());
  }
}
