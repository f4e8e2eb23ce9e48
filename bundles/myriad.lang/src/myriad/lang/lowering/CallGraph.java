package myriad.lang.lowering;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import myriad.engine.system.Span;
import myriad.lang.model.Exit;
import myriad.lang.model.Invocation;
import myriad.lang.scope.ProcedureSymbol;
import myriad.lang.scope.Symbols;
import myriad.lang.source.Reporter;
import myriad.lang.source.Spans;
import org.eclipse.xtext.EcoreUtil2;

/** The call graph. A thread has one copy of each local and no stack, so recursion is an error. */
final class CallGraph {
  /** The engine follows a chain of returns by recursion. */
  private static final int LONGEST_CHAIN = 200;

  private final Map<String, List<Invocation>> calls = new LinkedHashMap<>();

  void add(String caller, Invocation call) {
    calls.computeIfAbsent(caller, name -> new ArrayList<>()).add(call);
  }

  /** Repeatedly removes the procedures that call no remaining one. What is left has a cycle. */
  void check(Reporter reporter) {
    Map<String, List<Invocation>> left = new LinkedHashMap<>(calls);
    for (int round = 1; !left.isEmpty(); round++) {
      Set<String> callers = new HashSet<>(left.keySet());
      if (round > LONGEST_CHAIN) {
        reporter.error(
            Spans.name(left.values().iterator().next().get(0)),
            "calls are nested more than " + LONGEST_CHAIN + " deep");
        return;
      }
      if (!left.values().removeIf(out -> firstInto(out, callers) == null)) {
        reportCycle(left, reporter);
        return;
      }
    }
  }

  /** A thread is in one call of an operation at a time, and only a client makes one. */
  void checkOperations(Set<String> operations, Symbols symbols, Reporter reporter) {
    Set<String> inside = new HashSet<>(operations);
    for (int known = 0; known < inside.size(); ) {
      known = inside.size();
      List.copyOf(inside)
          .forEach(
              caller ->
                  calls.getOrDefault(caller, List.of()).forEach(it -> inside.add(it.getName())));
    }
    calls.forEach(
        (caller, made) ->
            made.stream()
                .filter(
                    call ->
                        operations.contains(call.getName())
                            && (inside.contains(caller) || symbols.hasClient()))
                .forEach(
                    call ->
                        reporter.error(
                            Spans.name(call),
                            inside.contains(caller)
                                ? "an operation cannot call another; move what they share into a procedure of its own"
                                : "no thread runs this call; to be the client yourself, write 'main' or declare threads")));
    for (ProcedureSymbol procedure : symbols.procedures().values()) {
      Span name = Spans.name(procedure.definition());
      if (operations.contains(procedure.name())
          && symbols.population().starts().contains(procedure.name())) {
        reporter.error(
            name, "threads start here, so this cannot be an operation; let them call it");
      } else if (inside.contains(procedure.name())) {
        EcoreUtil2.getAllContentsOfType(procedure.definition(), Exit.class)
            .forEach(
                exit -> reporter.error(Spans.of(exit), "a thread cannot exit inside an operation"));
      }
    }
  }

  private static void reportCycle(Map<String, List<Invocation>> left, Reporter reporter) {
    List<String> walk = new ArrayList<>(List.of(left.keySet().iterator().next()));
    while (true) {
      Invocation call = firstInto(left.get(walk.get(walk.size() - 1)), left.keySet());
      int start = walk.indexOf(call.getName());
      walk.add(call.getName());
      if (start >= 0) {
        String cycle = String.join(" calls ", walk.subList(start, walk.size()));
        reporter.error(Spans.name(call), "recursion is not allowed: " + cycle);
        return;
      }
    }
  }

  private static Invocation firstInto(List<Invocation> calls, Set<String> procedures) {
    for (Invocation call : calls) {
      if (procedures.contains(call.getName())) {
        return call;
      }
    }
    return null;
  }
}
