package myriad.engine.doubts;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import myriad.engine.result.Counts;
import myriad.engine.result.Report;
import myriad.engine.result.Satisfiability;
import myriad.engine.result.Warning;
import myriad.engine.symbolic.Cloning;
import myriad.engine.symbolic.InitialStates;
import myriad.engine.system.Clause;
import myriad.engine.system.Processes;
import myriad.engine.system.Span;
import myriad.engine.system.Step;
import myriad.engine.system.ThreadSetup;
import myriad.engine.system.TransitionSystem;
import myriad.engine.task.Task;
import myriad.engine.task.Threads;
import myriad.engine.work.Workers;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * Checks that a proof for any number of threads is vacuous for no number: that each has an initial
 * state.
 */
record ThreadCounts(Task task, Workers workers) {
  private static final String AS_ASSUMED = "the numbers of threads that the assumptions allow";

  /** The numbers that are tried, above the least one that the pattern allows. */
  private static final List<Integer> TRIED = List.of(0, 1, 2, 3, 4, 8, 16);

  private static final int CONSECUTIVE = 4;

  /** A report with no results: only their scope, and a warning if assumptions narrow that. */
  Report scope() {
    Report report = new Report(List.of(), List.of(), List.of()).within(asDeclared());
    return needsTries() ? tryCounts(report) : report;
  }

  /** The scope that can be stated without a look at any initial state. */
  String untried() {
    return needsTries() ? AS_ASSUMED : asDeclared();
  }

  private boolean needsTries() {
    return !task.threads().isFixed() && canCount(task.system().onlyAssuming());
  }

  private String asDeclared() {
    ThreadSetup threadSetup = task.system().threadSetup();
    if (task.threads().isFixed()) {
      return threadSetup.dynamic() && task.threads().most() > 1
          ? "at most " + task.threads().most() + " threads at a time"
          : "";
    }
    return creates() ? "" : ofPattern(threadSetup);
  }

  private boolean creates() {
    return task.system().steps().stream().anyMatch(Step::creates);
  }

  /** A pattern that only asks for a least number is still about any number. */
  private static String ofPattern(ThreadSetup threadSetup) {
    int far = 2 * threadSetup.letters().size() + 2;
    List<Integer> lengths = threadSetup.rowLengths(far);
    if (lengths.size() == 1) {
      return Counts.of(lengths.get(0), "thread");
    }
    return lengths.size() == far - lengths.get(0) + 1
        ? ""
        : "the numbers of threads that the pattern allows";
  }

  /** Whether the initial condition can tell threads apart, other than by a pattern. */
  private static boolean canCount(TransitionSystem system) {
    for (Clause clause : system.initial()) {
      Term formula = Processes.ofMe(clause.formula());
      Set<Variable> read = Terms.variables(formula);
      boolean ofPattern =
          read.contains(Processes.LETTER)
              && Set.of(Processes.LETTER, Variable.LOCATION, Variable.ME).containsAll(read);
      if (!ofPattern && comparesThreads(formula)) {
        return true;
      }
    }
    return false;
  }

  private static boolean comparesThreads(Term term) {
    List<Term> operands = term.operands();
    if (Terms.has(term, Term.Count.class::isInstance)) {
      return true;
    } else if (Terms.is(term, Op.EQUAL)
        && Terms.variables(operands.get(1)).isEmpty()
        && operands.get(0).sort() != Sort.BOOL) {
      return operands.get(0).operands().stream().anyMatch(ThreadCounts::isPartOfComparison);
    }
    return term instanceof Term.Binder
        || operands.stream().anyMatch(ThreadCounts::isPartOfComparison);
  }

  private static boolean isPartOfComparison(Term term) {
    boolean ofThreads =
        term.sort() == Sort.TID
            || term.sort().kind() == Sort.Kind.SET && term.sort().canHold(Sort.TID);
    return ofThreads && !term.equals(Terms.ME) && !term.equals(Terms.NO_THREAD)
        || comparesThreads(term);
  }

  private Report tryCounts(Report report) {
    TransitionSystem system = allPresent(task.system().onlyAssuming());
    int least = system.threadSetup().shortestRow();
    List<Integer> allowed = system.threadSetup().rowLengths(least + Collections.max(TRIED));
    for (int extra : TRIED) {
      int count = least + extra;
      if (!allowed.contains(count)) {
        continue;
      }
      Optional<State> state =
          workers
              .ask(Threads.ANY, smt -> InitialStates.withThreads(smt, system, count))
              .flatMap(it -> it);
      if (state.isEmpty()) {
        return workers
                    .ask(Threads.exactly(count), smt -> InitialStates.decide(smt, system))
                    .orElse(null)
                instanceof Satisfiability.Unsatisfiable clash
            ? report.within(AS_ASSUMED).and(List.of(warning(count, clash)))
            : report.within(AS_ASSUMED);
      } else if (extra <= CONSECUTIVE && new Cloning(system).extendsForEver(state.get())) {
        return report;
      }
    }
    return endsBy(system.threadSetup(), least + CONSECUTIVE) ? report : report.within(AS_ASSUMED);
  }

  /** Whether a pattern has no longer row. A loop in it has no more letters than it has. */
  private static boolean endsBy(ThreadSetup threadSetup, int length) {
    return Collections.max(threadSetup.rowLengths(length + threadSetup.letters().size() + 1))
        <= length;
  }

  /** Where threads can be deleted, an absent one would make up any number. */
  private static TransitionSystem allPresent(TransitionSystem system) {
    List<Clause> initial = new ArrayList<>(system.initial());
    if (system.threadSetup().dynamic()) {
      Term present = Terms.not(Processes.isAbsent(Terms.ME));
      initial.add(new Clause(new Term.ForAll(Variable.ME, present), system.span()));
    }
    return system.startingIn(initial);
  }

  private Warning warning(int count, Satisfiability.Unsatisfiable clash) {
    Span span =
        clash.clauses().stream()
            .filter(clause -> comparesThreads(Processes.ofMe(clause.formula())))
            .map(Clause::span)
            .findFirst()
            .orElse(task.system().span());
    return new Warning(
        span,
        "this leaves no initial state with "
            + Counts.of(count, "thread")
            + (creates()
                ? ", so no run starts with that number"
                : ", so nothing is proved for that number"));
  }
}
