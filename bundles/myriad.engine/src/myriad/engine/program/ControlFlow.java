package myriad.engine.program;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import myriad.engine.program.Program.Procedure;
import myriad.engine.system.ProcedureRange;
import myriad.logic.Op;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * The control flow of a structured program: successors, loops, procedure entries and call sites.
 */
final class ControlFlow {
  /** A point that control can reach. */
  sealed interface Point {}

  /** Just before a statement, or past the last one. */
  record Before(int number) implements Point {}

  /** The end of a procedure that returns by itself. */
  record EndOf(Procedure procedure) implements Point {}

  /** Where the body of a loop starts, where its next round is decided, and what follows it. */
  record Loop(Point start, Point again, Point exit) {}

  /** A statement, its procedure, the point that follows it, and the innermost loop around it. */
  record Node(Statement statement, Procedure procedure, Point next, Optional<Loop> loop) {}

  private final List<Node> nodes = new ArrayList<>();
  private final Map<String, Point> entries = new HashMap<>();
  private final Map<String, Integer> lastNumbers = new HashMap<>();
  private final Map<String, List<Node>> calls = new HashMap<>();

  ControlFlow(Program program) {
    for (Procedure procedure : program.procedures()) {
      int last = nodes.size() + count(procedure.body());
      Point end =
          program.semantics() == Program.Semantics.MYR
              ? new EndOf(procedure)
              : new Before(last + 1);
      entries.put(procedure.name(), entry(procedure.body(), end));
      lastNumbers.put(procedure.name(), last);
      add(procedure.body(), procedure, end, Optional.empty());
    }
  }

  /** The first statement of a list, or what follows the list if it is empty. */
  static Point entry(List<Statement> statements, Point next) {
    return statements.isEmpty() ? next : new Before(statements.get(0).head().number());
  }

  Point entry(String procedure) {
    return entries.get(procedure);
  }

  /** The number at which a thread starts in a procedure. */
  int first(String procedure) {
    return (entry(procedure) instanceof Before first ? first : stop()).number();
  }

  /** That {@link Variable#ME} has stopped, or is in a procedure or in one that this leads to. */
  Term within(String procedure) {
    List<Term> places =
        new ArrayList<>(List.of(new Term.At(Terms.ME, stop().number(), stop().number())));
    Set<String> reached = new HashSet<>(List.of(procedure));
    for (int known = 0; known < reached.size(); ) {
      known = reached.size();
      for (Node node : nodes) {
        if (node.statement() instanceof Statement.Call call
            && reached.contains(node.procedure().name())) {
          reached.add(call.procedure());
        }
      }
    }
    for (ProcedureRange range : ranges()) {
      if (reached.contains(range.name())) {
        places.add(new Term.At(Terms.ME, range.first(), range.last()));
      }
    }
    return Terms.apply(Op.OR, places);
  }

  /** All statements, in the order of their numbers. */
  List<Node> nodes() {
    return nodes;
  }

  List<Node> callsOf(Procedure procedure) {
    return calls.getOrDefault(procedure.name(), List.of());
  }

  boolean endsItsProcedure(Node node) {
    return node.statement().head().number() == lastNumbers.get(node.procedure().name());
  }

  List<ProcedureRange> ranges() {
    List<ProcedureRange> ranges = new ArrayList<>();
    int first = 1;
    for (Node node : nodes) {
      if (endsItsProcedure(node)) {
        List<Integer> callers = new ArrayList<>();
        for (Node call : callsOf(node.procedure())) {
          callers.add(call.statement().head().number());
        }
        int last = node.statement().head().number();
        ranges.add(new ProcedureRange(node.procedure().name(), first, last, callers));
        first = last + 1;
      }
    }
    return ranges;
  }

  /** Where a thread rests once it has stopped. */
  Before stop() {
    return new Before(nodes.size() + 1);
  }

  private void add(
      List<Statement> statements, Procedure procedure, Point end, Optional<Loop> loop) {
    for (int i = 0; i < statements.size(); i++) {
      Statement statement = statements.get(i);
      int number = statement.head().number();
      if (statement instanceof Statement.Goto) {
        continue;
      } else if (number != nodes.size() + 1) {
        throw new IllegalArgumentException("statement " + number + " is numbered out of order");
      }
      Node node =
          new Node(
              statement, procedure, entry(statements.subList(i + 1, statements.size()), end), loop);
      nodes.add(node);
      if (statement instanceof Statement.Call call) {
        calls.computeIfAbsent(call.procedure(), name -> new ArrayList<>()).add(node);
      } else if (statement instanceof Statement.Client client) {
        for (Statement.Call call : client.calls()) {
          calls.put(call.procedure(), List.of(new Node(call, procedure, new Before(number), loop)));
        }
      }
      Optional<Loop> own = loopOf(node);
      for (List<Statement> body : bodies(statement)) {
        add(body, procedure, own.map(Loop::again).orElse(node.next()), own.or(() -> loop));
      }
    }
  }

  private static Optional<Loop> loopOf(Node node) {
    if (node.statement() instanceof Statement.While loop) {
      Point test = new Before(loop.head().number());
      return Optional.of(new Loop(entry(loop.body(), test), test, node.next()));
    }
    if (node.statement() instanceof Statement.For loop) {
      Point next = new Before(loop.body().get(loop.body().size() - 1).head().number());
      return Optional.of(new Loop(entry(loop.body(), next), next, node.next()));
    }
    return Optional.empty();
  }

  private static int count(List<Statement> statements) {
    int count = (int) statements.stream().filter(it -> !(it instanceof Statement.Goto)).count();
    for (Statement statement : statements) {
      for (List<Statement> body : bodies(statement)) {
        count += count(body);
      }
    }
    return count;
  }

  private static List<List<Statement>> bodies(Statement statement) {
    if (statement instanceof Statement.If test) {
      return List.of(test.then(), test.otherwise());
    }
    if (statement instanceof Statement.While loop) {
      return List.of(loop.body());
    }
    if (statement instanceof Statement.For loop) {
      return List.of(loop.body());
    }
    return statement instanceof Statement.Choice choice ? choice.alternatives() : List.of();
  }
}
