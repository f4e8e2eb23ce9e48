package myriad.lang.lowering;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import myriad.engine.program.Compiler;
import myriad.engine.program.NetProgram;
import myriad.engine.program.Program;
import myriad.engine.program.TooManyPathsException;
import myriad.engine.system.Clause;
import myriad.engine.system.Ownership;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Invariant;
import myriad.engine.task.Plan;
import myriad.engine.task.Runs;
import myriad.engine.task.Specification;
import myriad.engine.task.Task;
import myriad.engine.task.Threads;
import myriad.lang.model.Citation;
import myriad.lang.model.Document;
import myriad.lang.model.FactEntry;
import myriad.lang.model.InvariantDefinition;
import myriad.lang.model.ProofRule;
import myriad.lang.scope.Locations;
import myriad.lang.scope.Namespace;
import myriad.lang.scope.Symbols;
import myriad.lang.source.Dialect;
import myriad.lang.source.Reporter;
import myriad.lang.source.Source;
import myriad.lang.source.Spans;
import myriad.logic.Term;

/** Lowers the parsed files of one run to a task. */
public final class Lowering {
  private static final String INVARIANT = "invariant";
  private static final String AXIOM = "axiom";
  private static final String TARGET = "claim";

  private final List<Document> documents;
  private final Reporter reporter;

  /** The first document is the one that names the run. */
  public Lowering(List<Document> documents, Reporter reporter) {
    this.documents = documents;
    this.reporter = reporter;
  }

  /** A task, and the ranges of its program's labels in the order of the text. */
  public record Lowered(Task task, Map<String, Locations.Range> labels) {}

  /** The result, or nothing if an error has been reported. */
  public Optional<Lowered> lower(OptionalInt threadCount) {
    Optional<Document> source = program();
    Optional<Symbols> symbols = source.map(program -> new Symbols(program, documents, reporter));
    if (!reporter.hasErrors()) {
      new Abbreviations(symbols.get(), reporter).lower(documents);
    }
    // Every use of a name whose declaration is wrong would be one more error.
    if (reporter.hasErrors()) {
      return Optional.empty();
    }
    return task(source.get(), symbols.get(), threadCount)
        .map(task -> new Lowered(task, symbols.get().locations().labels()));
  }

  /**
   * Lowers as much as possible, where {@link #lower} would stop. The reporter has to have errors.
   */
  Symbols explore() {
    Document source = program().orElse(documents.get(0));
    Symbols symbols = new Symbols(source, documents, reporter);
    new Abbreviations(symbols, reporter).lower(documents);
    task(source, symbols, OptionalInt.empty());
    return symbols;
  }

  private Optional<Task> task(Document source, Symbols symbols, OptionalInt threadCount) {
    Programs programs = new Programs(source, symbols, reporter);
    Program program = programs.lower();
    Optional<NetProgram> net =
        source.isNet()
            ? Optional.of(new NetRules(source, symbols, reporter).lower(program))
            : Optional.empty();
    Namespace<InvariantDefinition> definitions = definitions(INVARIANT);
    ProofGraph graph = new ProofGraph(rules(), facts());
    Threads threads = source.isNet() ? Threads.NET : threads(graph, count(source, threadCount));
    Hints hints = new Hints(definitions, symbols.locations(), reporter);
    graph.rules().forEach(hints::checkRule);
    List<Invariant> invariants =
        new ArrayList<>(new Invariants(symbols, graph, threads, reporter).lower(definitions));
    invariants.addAll(programs.invariants(threads));
    invariants.addAll(axioms(hints, definitions.names(), threads));
    TemporalClaims claims = new TemporalClaims(symbols, reporter);
    Runs.Fair fair = claims.fairRuns(documents);
    List<Task.Temporal> temporal =
        new ArrayList<>(claims.lower(documents, definitions.names(), fair));
    Set<String> taken = new HashSet<>();
    invariants.forEach(each -> taken.add(each.name()));
    temporal.forEach(each -> taken.add(each.name()));
    List<Invariant> targets =
        new Targets(symbols, threads, reporter).lower(definitions(TARGET), taken);
    ObjectClaims objects = new ObjectClaims(symbols, reporter);
    Optional<Specification> object = objects.lower(documents);
    documents.forEach(document -> hints.checkSupport(document, claims.nodes()));
    if (reporter.hasErrors()) {
      return Optional.empty();
    }
    Plan plan =
        new Plan(
            graph.rules().stream()
                .anyMatch(
                    it -> Dialect.ofFile(Spans.of(it).file()).filter(Dialect::isLeap).isPresent()),
            new GraphSupports(definitions, symbols.locations()).of(graph.rules()),
            false,
            Set.of());
    try {
      TransitionSystem system = net.isPresent() ? net.get().compile() : Compiler.compile(program);
      claims.checkDrivers(system);
      new ProgressClaims(system, object, fair, threads, reporter)
          .lower(documents, invariants, temporal);
      Task task =
          new Task(system, invariants, temporal, targets, object.orElse(null), threads, plan);
      objects.checkGhosts(task);
      List<Term> claimed =
          invariants.stream().flatMap(it -> it.clauses().stream()).map(Clause::formula).toList();
      return reporter.hasErrors()
          ? Optional.empty()
          : Optional.of(task.with(Ownership.addedFor(claimed, system), invariants));
    } catch (TooManyPathsException e) {
      reporter.error(e.span(), e.getMessage());
      return Optional.empty();
    }
  }

  private List<Invariant> axioms(Hints hints, Set<String> invariants, Threads threads) {
    Namespace<InvariantDefinition> axioms = definitions(AXIOM);
    Set<String> cited = new HashSet<>();
    for (Document document : documents) {
      document.getAxiomUses().forEach(use -> cited.addAll(hints.checkUse(use, axioms)));
    }
    return Axioms.lower(axioms, cited, invariants, threads, reporter);
  }

  private Optional<Document> program() {
    List<Document> programs = new ArrayList<>(documents);
    programs.removeIf(
        document ->
            document.getProcedures().isEmpty()
                && document.getGlobals().isEmpty()
                && document.getThreads().isEmpty()
                && document.getRows().isEmpty()
                && document.getTopologies().isEmpty()
                && document.getAssumptions().isEmpty());
    if (programs.isEmpty()) {
      reporter.error(
          Source.startOf(Source.of(documents.get(0)).name()),
          "there is no program here; include one, or verify the file that includes this one");
      return Optional.empty();
    }
    for (Document other : programs.subList(1, programs.size())) {
      reporter.error(
          Spans.firstToken(other),
          "a run has one program, in one file, and there is one in "
              + Source.of(programs.get(0)).name());
    }
    return programs.size() == 1 ? Optional.of(programs.get(0)) : Optional.empty();
  }

  private Namespace<InvariantDefinition> definitions(String kind) {
    Namespace<InvariantDefinition> definitions = new Namespace<>(kind, reporter);
    for (Document document : documents) {
      for (InvariantDefinition claim : document.getInvariants()) {
        if (!kind.equals(claim.isAxiom() ? AXIOM : claim.isReachable() ? TARGET : INVARIANT)) {
          continue;
        }
        if (claim.getName() == null && !Source.isLeap(claim)) {
          reporter.error(Spans.name(claim), "an " + kind + " needs a name");
        } else {
          reporter.attempt(() -> definitions.define(name(claim), Spans.name(claim), claim));
        }
      }
    }
    return definitions;
  }

  /** LEAP lets the one invariant of a file go without a name, and results need one. */
  private static String name(InvariantDefinition invariant) {
    return invariant.getName() != null
        ? invariant.getName()
        : Path.of(Source.of(invariant).name()).getFileName().toString();
  }

  private List<ProofRule> rules() {
    List<ProofRule> rules = new ArrayList<>();
    documents.forEach(document -> rules.addAll(document.getRules()));
    return rules;
  }

  /** The number of threads, if the program or the request fixes it. */
  private OptionalInt count(Document program, OptionalInt requested) {
    int named = program.getThreads().size();
    if (named == 0) {
      return requested;
    }
    if (requested.orElse(named) != named) {
      reporter.error(
          Spans.of(program.getThreads().get(0)),
          "the program names its threads, so there are "
              + named
              + " and not "
              + requested.getAsInt()
              + "; leave out --threads");
    }
    return OptionalInt.of(named);
  }

  private List<Citation> facts() {
    List<Citation> facts = new ArrayList<>();
    for (Document document : documents) {
      for (FactEntry entry : document.getFacts()) {
        facts.addAll(entry.getSupports());
      }
    }
    return facts;
  }

  private Threads threads(ProofGraph graph, OptionalInt count) {
    if (!graph.isSequential()) {
      return count.isPresent() ? Threads.exactly(count.getAsInt()) : Threads.ANY;
    }
    if (count.orElse(1) != 1) {
      reporter.error(
          Spans.of(graph.rules().get(0).getGoal()),
          "a graph with only '->' rules is about one thread, not " + count.getAsInt());
    }
    return Threads.ONE;
  }
}
