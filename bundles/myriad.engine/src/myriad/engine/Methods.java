package myriad.engine;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import myriad.engine.inference.Inference;
import myriad.engine.method.Decider;
import myriad.engine.method.MethodContext;
import myriad.engine.method.Objection;
import myriad.engine.nets.Nets;
import myriad.engine.progress.DeadlockProof;
import myriad.engine.progress.PlainInduction;
import myriad.engine.task.Generalisation;
import myriad.engine.task.Invariant;
import myriad.engine.task.Method;
import myriad.engine.task.Options;
import myriad.engine.task.Task;
import myriad.engine.traces.TraceMethod;
import myriad.engine.views.ViewMethod;

/** Lists the safety methods besides induction, and chooses those that apply to a task. */
public final class Methods {
  private Methods() {}

  /** The methods that take on a task, and a note for each of the others. */
  record Choice(List<Decider> deciders, List<String> skipped) {}

  private static final String BESIDE_GRAPH =
      "Beside a .graph file, no method looks for another proof. To let one, add --method infer,"
          + " views or traces.";

  /** Why a method that was asked for by name cannot take on a task, if it cannot. */
  public static Optional<Objection> objection(Method method, Task task) {
    return ownObjection(method, task).filter(objection -> !takesGeneral(method, task));
  }

  private static boolean takesGeneral(Method method, Task task) {
    return Generalisation.of(task).filter(it -> ownObjection(method, it).isEmpty()).isPresent();
  }

  private static Optional<Objection> ownObjection(Method method, Task task) {
    if (task.object().isPresent() && (method == Method.VIEWS || method == Method.TRACES)) {
      return Optional.of(
          new Objection(task.object().get().span(), "this method does not handle 'linearizable'"));
    }
    return provers(task).stream()
        .filter(decider -> decider.method() == method)
        .findAny()
        .flatMap(decider -> decider.objection(task));
  }

  /**
   * The options for a run. A Petri net that the method of views accepts is left to it, as by far
   * the fastest.
   */
  static Options suiting(Task task, Options options) {
    boolean byViews =
        task.system().isNet()
            && options.methods().contains(Method.VIEWS)
            && objection(Method.VIEWS, task).isEmpty();
    return byViews ? options.only(Method.VIEWS) : options;
  }

  /** Chooses among those that the options allow. */
  static Choice choose(MethodContext context, Decider search) {
    Task task = context.task();
    Options options = context.options();
    List<Decider> deciders = new ArrayList<>();
    Set<String> skipped = new LinkedHashSet<>();
    for (Decider decider : Stream.concat(Stream.of(search), provers(task).stream()).toList()) {
      Method method = decider.method();
      if (method == Method.SEARCH ? !options.allowsSearch() : !options.methods().contains(method)) {
        continue;
      }
      if (method != Method.SEARCH && !context.mayInventProof()) {
        skipped.add(BESIDE_GRAPH);
        continue;
      }
      Optional<Objection> objection = decider.objection(task);
      if (objection.isEmpty()) {
        deciders.add(decider);
      } else if (isMeantFor(method, task) && !takesGeneral(method, task)) {
        skipped.add(note(method, objection.get()));
      }
    }
    boolean mayDeadlock =
        context.openInvariants().stream().anyMatch(it -> it.name().equals(Invariant.DEADLOCK_FREE));
    boolean infers = deciders.stream().anyMatch(it -> it.method() == Method.INFER);
    if (mayDeadlock
        && !infers
        && options.methods().contains(Method.INDUCTION)
        && task.plan().isWhole()) {
      deciders.add(new DeadlockProof(new PlainInduction()));
    }
    return new Choice(deciders, List.copyOf(skipped));
  }

  private static boolean isMeantFor(Method method, Task task) {
    return task.system().isNet()
        ? method == Method.VIEWS
        : method != Method.TRACES || task.threads().isFixed();
  }

  private static String note(Method method, Objection objection) {
    return "%s was skipped at line %s: %s. With the missing invariants, induction needs no other method."
        .formatted(method.title(), objection.span().line(), objection.message());
  }

  private static List<Decider> provers(Task task) {
    if (task.object().isPresent()) {
      // The others would mistake a run that breaks the proof's ghost invariant for a violation.
      return List.of(new DeadlockProof(new Inference()));
    }
    return List.of(
        task.system().isNet() ? new Nets() : new ViewMethod(),
        new DeadlockProof(new Inference()),
        new TraceMethod());
  }
}
