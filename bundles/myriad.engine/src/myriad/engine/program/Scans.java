package myriad.engine.program;

import java.util.List;
import java.util.Map;
import myriad.engine.system.Processes;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * Compiles a non-atomic {@code foreach} condition, which is checked for one thread in each step.
 */
final class Scans {
  private static final Term SCANNED = Terms.own(Processes.SCANNED);
  private static final Command RESET = new Command.Assign(SCANNED, Terms.NO_THREAD);
  private static final Variable SKIPPED = Variable.logical("other.1", Sort.TID);

  private Scans() {}

  /** The next thread satisfies a condition, and the scan moves past it. */
  static Command passes(Statement.Scan scan, Term condition) {
    return atNext(scan, condition, new Command.Assign(SCANNED, new Term.Named(scan.thread())));
  }

  /** The next thread satisfies a condition, which ends the scan. */
  static Command stopsAt(Statement.Scan scan, Term condition) {
    return atNext(scan, condition, RESET);
  }

  /** No thread is left, which ends the scan. */
  static Command runsOut(Statement.Scan scan) {
    return new Command.Sequence(List.of(new Command.Await(noneLeft(scan, Terms.TRUE)), RESET));
  }

  /** That all threads which the scan has not passed satisfy a condition. */
  static Term holdsOfRest(Statement.Scan scan, Term condition) {
    Term isLeft = Terms.and(scan.range(), Terms.less(SCANNED, new Term.Named(scan.thread())));
    return Terms.forAll(scan.thread(), isLeft, condition);
  }

  private static Command atNext(Statement.Scan scan, Term condition, Command effect) {
    Term next = new Term.Named(scan.thread());
    Term nearest = noneLeft(scan, Terms.less(new Term.Named(SKIPPED), next));
    Term wanted = Terms.and(scan.range(), Terms.less(SCANNED, next), nearest, condition);
    return new Command.Sequence(List.of(new Command.Meet(scan.thread(), wanted, List.of(effect))));
  }

  /** That the scan has passed all the threads of its range within a limit. */
  private static Term noneLeft(Statement.Scan scan, Term limit) {
    Term skipped = new Term.Named(SKIPPED);
    Term inRange = Terms.substitute(scan.range(), Map.of(scan.thread(), skipped));
    return Terms.forAll(
        SKIPPED, Terms.and(inRange, limit), Terms.not(Terms.less(SCANNED, skipped)));
  }
}
