package myriad.lang.lowering;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import myriad.engine.program.Compiler;
import myriad.engine.program.Program;
import myriad.engine.program.TooManyPathsException;
import myriad.engine.task.Invariant;
import myriad.engine.task.Task;
import myriad.engine.task.Threads;
import myriad.lang.model.Document;
import myriad.lang.model.InvariantDefinition;
import myriad.lang.model.ProofRule;
import myriad.lang.scope.Namespace;
import myriad.lang.scope.Symbols;
import myriad.lang.source.Reporter;
import myriad.lang.source.Source;
import myriad.lang.source.Spans;

/** Turns the parsed files of one run into a task. */
public final class Lowering {
  private final List<Document> documents;
  private final Reporter reporter;

  /** The first document is the one that names the run. */
  public Lowering(List<Document> documents, Reporter reporter) {
    this.documents = documents;
    this.reporter = reporter;
  }

  /** The task, or nothing if an error has been reported. */
  public Optional<Task> task(OptionalInt threadCount) {
    Optional<Document> source = program();
    if (source.isEmpty()) {
      return Optional.empty();
    }
    Symbols symbols = new Symbols(source.get(), reporter);
    // Every use of a name whose declaration is wrong would be one more error.
    if (reporter.hasErrors()) {
      return Optional.empty();
    }
    Program program = new Programs(source.get(), symbols, reporter).lower();
    Namespace<InvariantDefinition> definitions = invariants();
    ProofGraph graph = new ProofGraph(rules());
    Threads threads = threads(graph, threadCount);
    List<Invariant> invariants =
        new Invariants(symbols, graph, threads, reporter).lower(definitions);
    TemporalClaims temporal = new TemporalClaims(symbols, reporter);
    Hints hints = new Hints(definitions, symbols.locations(), reporter);
    graph.rules().forEach(hints::checkRule);
    documents.forEach(document -> document.getDiagrams().forEach(temporal::add));
    for (Document document : documents) {
      document.getProperties().forEach(temporal::add);
      hints.checkSupport(document, temporal.nodeNames());
    }
    if (reporter.hasErrors()) {
      return Optional.empty();
    }
    try {
      return Optional.of(new Task(Compiler.compile(program), invariants, temporal.all(), threads));
    } catch (TooManyPathsException e) {
      reporter.error(e.span(), e.getMessage());
      return Optional.empty();
    }
  }

  private Optional<Document> program() {
    List<Document> programs = new ArrayList<>(documents);
    programs.removeIf(
        document ->
            document.getProcedures().isEmpty()
                && document.getGlobals().isEmpty()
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

  private Namespace<InvariantDefinition> invariants() {
    Namespace<InvariantDefinition> invariants = new Namespace<>("invariant");
    for (Document document : documents) {
      for (InvariantDefinition invariant : document.getInvariants()) {
        if (invariant.getName() == null && !Source.isLeap(invariant)) {
          reporter.error(Spans.name(invariant), "an invariant needs a name");
        } else {
          reporter.attempt(
              () -> invariants.define(name(invariant), Spans.name(invariant), invariant));
        }
      }
    }
    return invariants;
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
