package myriad.engine.progress.synthesis;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import myriad.engine.cache.Store;
import myriad.engine.invariance.Induction;
import myriad.engine.invariance.Triples;
import myriad.engine.liveness.Liveness;
import myriad.engine.liveness.Pruning;
import myriad.engine.method.MethodContext;
import myriad.engine.progress.Lemmas;
import myriad.engine.progress.Response;
import myriad.engine.progress.Wait;
import myriad.engine.result.Inferred;
import myriad.engine.result.Property;
import myriad.engine.result.Report;
import myriad.engine.result.Result;
import myriad.engine.result.Status;
import myriad.engine.result.Synthesised;
import myriad.engine.search.SampleRuns;
import myriad.engine.symbolic.Readiness;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Diagram;
import myriad.engine.task.Method;
import myriad.engine.task.Task;
import myriad.engine.work.Workers;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Value;
import myriad.logic.Variable;
import myriad.smt.formula.UnsupportedFormulaException;

/**
 * Synthesises a verification diagram for one response property, infers its supporting invariants,
 * and checks it.
 */
public final class Synthesis {
  private static final List<Integer> THREADS = List.of(2, 3);

  private static final String ADVICE =
      " Nor was overtaking found to be bounded. To prove it, write a diagram, or more invariants.";

  private final Task.Temporal property;
  private final Response response;
  private final MethodContext known;
  private final TransitionSystem system;
  private final Readiness readiness;

  private Synthesis(Task.Temporal property, Response response, MethodContext known) {
    this.property = property;
    this.response = response;
    this.known = known;
    this.system = known.task().system();
    this.readiness = new Readiness(system);
  }

  /** A result that is proved or unknown. There is none for a property of another form. */
  public static Optional<Result> prove(Task.Temporal property, MethodContext known) {
    try {
      return Response.of(property.formula())
          .flatMap(it -> new Synthesis(property, it, known).prove());
    } catch (UnsupportedFormulaException e) {
      return Optional.empty();
    }
  }

  private Optional<Result> prove() {
    List<SampleRuns> samples = samples(system);
    List<Variable> named = response.threads(system);
    List<Variable> threads =
        named.isEmpty() ? List.of(Variable.logical(freeName("k"), Sort.TID)) : named;
    List<Wait> waits =
        threads.stream()
            .filter(it -> !samples.isEmpty())
            .map(it -> Wait.of(response, it, system, samples))
            .toList();
    return waits.stream()
        .flatMap(it -> stages(it).stream())
        .findFirst()
        .map(this::prove)
        .or(
            () ->
                waits.stream()
                    .findFirst()
                    .flatMap(it -> stages(it, Protocol.NONE, (event, move) -> false))
                    .map(
                        it ->
                            unknown(
                                draft(it, List.of()),
                                "No diagram was found that fits the sample runs.")));
  }

  private List<SampleRuns> samples(TransitionSystem sampled) {
    Task task = known.task().with(sampled, List.of());
    try (Workers workers = known.workers()) {
      return THREADS.stream()
          .limit(task.threads().isFixed() ? 1 : THREADS.size())
          .flatMap(
              it -> SampleRuns.of(task, workers, it, property.formula().atoms(), true).stream())
          .toList();
    }
  }

  /** The stage graph of the first protocol under which the samples make progress. */
  private Optional<StageGraph> stages(Wait wait) {
    List<Event> events = wait.blocked().isEmpty() ? List.of() : Event.in(system);
    Map<Event, Set<SampleRuns.Move>> moves = new HashMap<>();
    for (Event event : events) {
      Set<SampleRuns.Move> its = Collections.newSetFromMap(new IdentityHashMap<>());
      for (SampleRuns samples :
          wait.readings().stream().map(Wait.Reading::samples).distinct().toList()) {
        BiPredicate<SampleRuns.RunState, Value.Tid> holds =
            samples.testOfThreads(event.condition());
        samples
            .moves()
            .filter(
                it ->
                    it.step().statement() == event.statement()
                        && holds.test(it.before(), it.thread()))
            .forEach(its::add);
      }
      moves.put(event, its);
    }
    return Stream.concat(
            Stream.of(Protocol.NONE),
            Protocol.among(events.stream().filter(it -> !moves.get(it).isEmpty()).toList()))
        .takeWhile(it -> !known.budget().isSpent())
        .flatMap(
            it ->
                stages(
                    wait,
                    it,
                    (event, move) ->
                        move.step().statement() == event.statement()
                            && moves.get(event).contains(move))
                    .stream())
        .filter(StageGraph::makesProgress)
        .findFirst();
  }

  private Optional<StageGraph> stages(
      Wait wait, Protocol protocol, BiPredicate<Event, SampleRuns.Move> happens) {
    Map<List<SampleRuns.Move>, List<Protocol.Change>> changes = new IdentityHashMap<>();
    for (Wait.Reading reading : wait.readings()) {
      if (changes
          .computeIfAbsent(reading.run(), run -> protocol.along(run, happens).orElse(List.of()))
          .isEmpty()) {
        return Optional.empty();
      }
    }
    StageGraph graph = new StageGraph(wait, protocol, readiness, property.strong());
    wait.readings().forEach(it -> graph.add(it, changes.get(it.run())));
    return Optional.of(graph);
  }

  private GhostQueue queue(StageGraph graph) {
    return new GhostQueue(system, graph.protocol(), this::freeName);
  }

  private Result prove(StageGraph graph) {
    GhostQueue queue = queue(graph);
    TransitionSystem counting = queue.code(false).addedTo(system);
    List<SampleRuns> samples = samples(counting);
    List<Term> goals =
        StageGoals.of(
            graph, queue, system, it -> samples.stream().allMatch(runs -> runs.alwaysHolds(it)));
    Lemmas lemmas = new Lemmas(known);
    Optional<List<Term>> items = lemmas.prove(counting, invariantName(), goals);
    if (items.isEmpty()) {
      return unknown(
          draft(graph, queue.goals(StageGoals.THREAD, StageGoals.OTHER)),
          "Inference did not find the invariants for a diagram.");
    }
    Synthesised draft = draft(graph, items.get());
    Task task =
        lemmas.task(draft.ghosts().addedTo(system), invariantName(), draft.invariant().items());
    Optional<Store> store = Store.of(known.options(), task);
    try (Workers workers = known.workers()) {
      Report safety = Induction.prove(task, workers, store, (done, total) -> {}, failure -> {});
      Triples triples = new Triples(task, safety, workers, store, failure -> {});
      Diagram diagram = Pruning.of(draft.diagram(), triples);
      Result result = Liveness.prove(property.with(diagram), triples);
      Synthesised checked =
          new Synthesised(diagram, draft.variables(), draft.ghosts(), draft.invariant());
      return result.status() == Status.PROVED
          ? new Result(result.property(), Status.PROVED, Method.DIAGRAMS, List.of(), List.of(), "")
              .with(result.figures(), List.of())
              .with(checked)
              .derivedBy(result.derivations())
          : unknown(
              checked, "The diagram that fits the sample runs does not meet the five conditions.");
    } finally {
      store.ifPresent(Store::save);
    }
  }

  private Synthesised draft(StageGraph graph, List<Term> items) {
    GhostQueue queue = queue(graph);
    Diagram diagram =
        new DiagramBuilder(
                graph, queue, system, Variable.logical(freeName("t"), Sort.TID), property.span())
            .diagram(freeName(property.name() + "Proof"));
    List<Variable> variables =
        Stream.of(graph.waiting().thread())
            .filter(it -> it.kind() == Variable.Kind.LOGICAL && !response.variables().contains(it))
            .toList();
    return new Synthesised(
        diagram,
        variables,
        queue.code(true),
        new Inferred(
            invariantName(),
            Stream.concat(items.stream(), queue.ofHolders(StageGoals.THREAD).stream()).toList()));
  }

  private Result unknown(Synthesised draft, String why) {
    String reason = known.budget().isSpent() ? known.budget().excuse() : why + ADVICE;
    return new Result(
            Property.of(property, known.task().threads()),
            Status.UNKNOWN,
            Method.DIAGRAMS,
            List.of(),
            List.of(),
            reason)
        .with(draft);
  }

  private String invariantName() {
    return freeName(property.name() + "Lemmas");
  }

  private String freeName(String wanted) {
    Set<String> taken = new HashSet<>();
    Stream.concat(system.variables().stream(), response.variables().stream())
        .forEach(it -> taken.add(it.name()));
    system.procedures().forEach(it -> taken.add(it.name()));
    Property.goalsOf(known.task()).forEach(it -> taken.add(it.name()));
    return Stream.iterate(wanted, it -> it + "'")
        .filter(it -> !taken.contains(it))
        .findFirst()
        .orElseThrow();
  }
}
