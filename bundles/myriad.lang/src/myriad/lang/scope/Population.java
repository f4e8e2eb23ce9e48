package myriad.lang.scope;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import myriad.engine.program.Compiler;
import myriad.engine.system.Processes;
import myriad.engine.system.Topology;
import myriad.lang.model.Document;
import myriad.lang.model.Exit;
import myriad.lang.model.Expression;
import myriad.lang.model.Instruction;
import myriad.lang.model.Letter;
import myriad.lang.model.ModelPackage.Literals;
import myriad.lang.model.Parentheses;
import myriad.lang.model.Quantified;
import myriad.lang.model.Spawn;
import myriad.lang.model.TopologyDefinition;
import myriad.lang.source.InputError;
import myriad.lang.source.Recorder;
import myriad.lang.source.Reporter;
import myriad.lang.source.Source;
import myriad.lang.source.Spans;
import myriad.lang.source.Wording;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;
import org.eclipse.emf.ecore.EObject;

/**
 * The thread structure of a program, such as its entry procedures and topology, read from the
 * syntax before names are resolved.
 */
public final class Population {
  private final Set<String> starts = new LinkedHashSet<>();
  private Optional<Topology> declared = Optional.empty();
  private Optional<Instruction> firstChange = Optional.empty();
  private boolean scans;
  private boolean frees;
  private boolean ordered;

  Population(Document program, Reporter reporter) {
    for (TopologyDefinition definition : program.getTopologies()) {
      reporter
          .attempt(() -> topology(definition, reporter.recorder()))
          .ifPresent(kind -> declared = Optional.of(kind));
    }
    if (program.getThreads().isEmpty() && program.getRows().isEmpty() && !program.isNet()) {
      starts.add(Compiler.MAIN);
    }
    if (!Source.isLeap(program)) {
      program.getThreads().forEach(thread -> starts.add(thread.getEntry().getName()));
      program.getRows().forEach(this::survey);
      program.getProcedures().forEach(procedure -> survey(procedure.getBody()));
    }
    if (firstChange.isPresent()
        && !(program.getThreads().isEmpty() && Processes.links(topology()).isEmpty())) {
      reporter.error(
          Spans.firstToken(firstChange.get()),
          "threads can come and go only in a multiset or an array, and only if they have no names");
    }
  }

  /** What a program needs in order to have the built-in local of this name. */
  static Optional<String> needs(String name) {
    return switch (name) {
      case "left", "right" -> Optional.of("'topology ring'");
      case "parent" -> Optional.of("'topology tree'");
      case "scanned" -> Optional.of("a 'foreach' or 'forsome' in the program");
      default -> Optional.empty();
    };
  }

  /** The procedures in which threads start, at first or when they are created. */
  public Set<String> starts() {
    return Collections.unmodifiableSet(starts);
  }

  /** The declared one. Without that, threads that have been compared so far are an array. */
  public Topology topology() {
    return declared.orElse(ordered ? Topology.ARRAY : Topology.MULTISET);
  }

  /** Whether threads are created or deleted. */
  public boolean isDynamic() {
    return firstChange.isPresent();
  }

  /** Whether some statement frees a record. */
  boolean frees() {
    return frees;
  }

  /** The formula that a thread exists. */
  public Term isPresent(Term thread) {
    return isDynamic() ? Terms.not(Processes.isAbsent(thread)) : Terms.TRUE;
  }

  /** The locals that every thread has without a declaration. */
  public List<Variable> builtIns() {
    List<Variable> locals = new ArrayList<>(Processes.links(topology()));
    if (scans) {
      locals.add(Processes.SCANNED);
    }
    return locals;
  }

  /** Records a use of the order of threads, which only the array topology has. */
  public void order(EObject use) {
    if (declared.isPresent() && declared.get() != Topology.ARRAY) {
      throw new InputError(
          use, "this needs ordered threads, which those of a " + word(declared.get()) + " are not");
    }
    ordered = true;
  }

  private Topology topology(TopologyDefinition definition, Recorder recorder) {
    if (declared.isPresent()) {
      throw new InputError(definition, "the program has a topology already");
    }
    List<String> words = Stream.of(Topology.values()).map(Population::word).toList();
    recorder.restricted(definition, Literals.TOPOLOGY_DEFINITION__KIND, Set.copyOf(words));
    if (!words.contains(definition.getKind())) {
      throw new InputError(
          Spans.of(definition, Literals.TOPOLOGY_DEFINITION__KIND),
          "a topology is " + Wording.either(words.stream().map(Wording::quoted).toList()));
    }
    return Topology.values()[words.indexOf(definition.getKind())];
  }

  private static String word(Topology topology) {
    return topology.name().toLowerCase(Locale.ROOT);
  }

  private void survey(EObject element) {
    if (element instanceof Letter letter) {
      starts.add(letter.getEntry().getName());
    } else if (element instanceof Spawn || element instanceof Exit) {
      firstChange = firstChange.or(() -> Optional.of((Instruction) element));
      if (element instanceof Spawn spawn) {
        starts.add(spawn.getEntry().getName());
      }
    } else if (element instanceof Instruction statement
        && Locations.isPrimitive(statement, "free")) {
      frees = true;
    } else if (element instanceof Quantified quantified) {
      scans |= isScan(quantified);
    } else if (!(element instanceof Expression) || element instanceof Parentheses) {
      for (EObject part : element.eContents()) {
        survey(part);
      }
    }
  }

  /** Whether a quantifier looks at one thread at a time. */
  public static boolean isScan(Quantified formula) {
    return formula.getQuantifier().equals("foreach") || formula.getQuantifier().equals("forsome");
  }
}
