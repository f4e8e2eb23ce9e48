package myriad.lang.cub;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.system.Clause;
import myriad.engine.system.ProcedureRange;
import myriad.engine.system.Span;
import myriad.engine.system.Step;
import myriad.engine.system.ThreadSetup;
import myriad.engine.system.TransitionSystem;
import myriad.engine.system.Waits;
import myriad.engine.task.Invariant;
import myriad.engine.task.Task;
import myriad.engine.task.Threads;
import myriad.lang.source.InputError;
import myriad.lang.source.Reporter;
import myriad.lang.source.Source;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Typing;
import myriad.logic.Variable;

/** Turns a {@code .cub} file into a task whose one goal says that no unsafe state is reached. */
public final class CubReader {
  /** The procedure whose locals the arrays are. */
  static final String PROCESS = "process";

  /** The only statement: a loop in which each process takes transitions. */
  static final int RULES = 1;

  private static final int MOST_NAMED = 8;
  private static final int MOST_PROCESSES = 99;

  private final CubModel model;
  private final Threads threads;
  private final CubSymbols symbols;
  private final CubExpressions expressions;
  private final List<Sort> identified;

  /** With {@code number_procs}, the globals for {@code #1} and so on. They can be in any order. */
  private final List<Variable> numbered;

  private CubReader(
      CubModel model, Threads threads, Map<String, Sort> identified, Reporter reporter) {
    this.model = model;
    this.threads = threads;
    this.symbols = new CubSymbols(model, identified, reporter);
    this.expressions = new CubExpressions(symbols);
    this.identified = identified.values().stream().distinct().toList();
    this.numbered =
        IntStream.rangeClosed(1, model.processes().isPresent() ? threads.most() : 0)
            .mapToObj(it -> Variable.global("process" + it, Sort.TID))
            .toList();
  }

  /**
   * Reads a protocol.
   *
   * @param wanted the number of processes, if only one is to be verified
   * @throws InputError at the first mistake
   */
  public static Task read(Source source, OptionalInt wanted, Reporter reporter) {
    CubModel model = new ModelParser(source).model();
    Threads threads = threads(model, wanted);
    CubReader plain = new CubReader(model, threads, Map.of(), reporter);
    Task task = plain.task();
    Map<String, Sort> identified = plain.expressions.processValues().sorts();
    return identified.isEmpty() ? task : new CubReader(model, threads, identified, reporter).task();
  }

  private static Threads threads(CubModel model, OptionalInt wanted) {
    if (model.processes().isEmpty()) {
      return wanted.isPresent() ? Threads.exactly(wanted.getAsInt()) : Threads.ANY;
    }
    Span number = model.processes().get();
    int count = number.text().matches("\\d{1,2}") ? Integer.parseInt(number.text()) : 0;
    if (count == 0) {
      throw new InputError(number, "expected a number of processes from 1 to " + MOST_PROCESSES);
    } else if (wanted.orElse(count) != count) {
      throw new InputError(
          number, "the model has " + count + " processes, and --threads asks for another number");
    }
    return Threads.exactly(count);
  }

  /** Checks that there are few enough processes for a proof to split on all their equalities. */
  static List<Span> few(List<Span> processes) {
    if (processes.size() > MOST_NAMED) {
      throw new InputError(
          processes.get(MOST_NAMED), "at most " + MOST_NAMED + " processes can be named at once");
    }
    return processes;
  }

  static Term forAll(List<Variable> variables, Term body) {
    return variables.isEmpty()
        ? body
        : new Term.ForAll(variables.get(0), forAll(variables.subList(1, variables.size()), body));
  }

  private CubScope scope() {
    CubScope scope = new CubScope(Map.of(), List.of(), Integer.MAX_VALUE);
    for (int i = 0; i < numbered.size(); i++) {
      scope =
          scope.with(
              "#" + (i + 1), new CubSymbols.Typed(Terms.own(numbered.get(i)), CubSymbols.PROC));
    }
    return scope;
  }

  private Task task() {
    if (model.unsafe().isEmpty()) {
      throw new InputError(model.start(), "the model has no 'unsafe', so it claims nothing");
    }
    List<Invariant> invariants = new ArrayList<>();
    invariants.add(invariant("safe", model.unsafe(), Invariant.Role.GOAL));
    for (CubModel.Block each : model.invariants()) {
      invariants.add(
          invariant("invariant" + invariants.size(), List.of(each), Invariant.Role.CANDIDATE));
    }
    return new Task(system(), invariants, List.of(), threads);
  }

  private Invariant invariant(String name, List<CubModel.Block> blocks, Invariant.Role role) {
    List<Clause> clauses = new ArrayList<>();
    for (CubModel.Block block : blocks) {
      List<Term> processes =
          few(block.parameters()).stream()
              .map(it -> Terms.own(Variable.logical(it.text(), Sort.TID)))
              .toList();
      Term bad =
          expressions.formula(block.formula(), scope().taking(block.parameters(), processes));
      clauses.add(
          new Clause(
              Terms.implies(CubExpressions.areDistinct(processes), opened(Terms.opposite(bad))),
              block.span()));
    }
    return new Invariant(name, blocks.get(0).span(), clauses, role, threads);
  }

  /**
   * Strips the outer universal quantifiers. An invariant's free variables are universal, and the
   * methods work best with those.
   */
  private static Term opened(Term formula) {
    return formula instanceof Term.ForAll all ? opened(all.body()) : formula;
  }

  private TransitionSystem system() {
    List<Step> steps =
        model.transitions().stream()
            .flatMap(it -> new TransitionSteps(it, symbols, expressions, scope()).steps().stream())
            .toList();
    Map<Boolean, List<Variable>> variables =
        Stream.of(
                Stream.of(Variable.HEAP, Variable.LOCATION),
                numbered.stream(),
                identified.stream().map(ProcessValues::identifier),
                symbols.variables().stream())
            .flatMap(it -> it)
            .collect(Collectors.partitioningBy(it -> it.kind() == Variable.Kind.GLOBAL));
    List<Term> wellFormed = new ArrayList<>(List.of(new Term.At(Terms.ME, RULES, RULES)));
    symbols.variables().forEach(it -> wellFormed.add(Typing.inRange(Terms.own(it), it.declared())));
    numbered.forEach(it -> wellFormed.add(Terms.notEqual(Terms.own(it), Terms.NO_THREAD)));
    wellFormed.add(CubExpressions.areDistinct(numbered.stream().map(Terms::own).toList()));
    identified.forEach(it -> wellFormed.add(ProcessValues.isUnique(it)));
    wellFormed.removeAll(List.of(Terms.TRUE));
    return new TransitionSystem(
        model.init().span(),
        variables.get(true),
        variables.get(false),
        initial(),
        List.of(),
        wellFormed,
        List.of(
            model.transitions().stream()
                .map(CubModel.Transition::head)
                .findFirst()
                .orElse(model.start())
                .saying("any transition")),
        steps,
        List.of(new ProcedureRange(PROCESS, RULES, RULES, List.of())),
        new Waits(Set.of(RULES), Set.of(), Map.of()),
        ThreadSetup.uniform(RULES));
  }

  /** Unlike those of other blocks, the parameters of {@code init} need not be distinct. */
  private List<Clause> initial() {
    CubModel.Block init = model.init();
    List<Variable> variables =
        few(init.parameters()).stream().map(it -> expressions.fresh(it.text(), Sort.TID)).toList();
    Term formula =
        expressions.formula(
            init.formula(),
            scope().taking(init.parameters(), variables.stream().map(Terms::own).toList()));
    return Stream.concat(
            Stream.of(new Term.At(Terms.ME, RULES, RULES)), Terms.conjuncts(formula).stream())
        .map(CubReader::closed)
        .map(it -> new Clause(it, init.span()))
        .toList();
  }

  /**
   * Quantifies the free variables, the first as {@code me}, so that a formula about one process has
   * the form of a local's initial value.
   */
  private static Term closed(Term formula) {
    List<Variable> free = Terms.parameters(formula);
    return free.isEmpty()
        ? formula
        : new Term.ForAll(
            Variable.ME,
            forAll(
                free.subList(1, free.size()),
                Terms.substitute(formula, Map.of(free.get(0), Terms.ME))));
  }
}
