package myriad.cli;

import java.util.List;
import java.util.Map;
import myriad.engine.display.Evidence;
import myriad.engine.display.StepView;
import myriad.engine.display.ValueText;
import myriad.engine.result.Counts;
import myriad.engine.result.Failure;
import myriad.engine.result.Status;
import myriad.engine.system.Span;
import myriad.lang.Run;

/**
 * Formats the failures of one run for the terminal: the statement, the claim, and the states that
 * break it.
 */
record FailureText(Run run, AnsiStyle style) {
  private static final int MOST_IN_BRIEF = 5;

  String inFull(Failure failure, Folding folding) {
    Evidence evidence = new Evidence(run.task().orElseThrow(), failure);
    if (isTemporal(failure)) {
      return temporalPlaces(failure) + "\n" + temporalStory(failure, evidence, folding);
    }
    return places(failure, evidence.witness()) + "\n" + story(failure, evidence, folding);
  }

  /** The trace behind a warning that has been printed already. */
  String ofWarning(Failure deadlock, Folding folding) {
    Evidence evidence = new Evidence(run.task().orElseThrow(), deadlock);
    return "The deadlock at line "
        + deadlock.claimSpan().line()
        + ":\n"
        + temporalStory(deadlock, evidence, folding);
  }

  /** The trace that witnesses a {@code reachable} claim. */
  String ofTarget(Failure reaching, Folding folding) {
    Evidence evidence = new Evidence(run.task().orElseThrow(), reaching);
    String values =
        evidence.witness().isEmpty() ? "" : ", for " + ValueText.equations(evidence.witness());
    return reaching.message() + values + ":\n" + story(reaching, evidence, folding);
  }

  /**
   * The states and steps only, unfolded, for a reader who already sees the statement and the claim.
   */
  String inWords(Failure failure) {
    Evidence evidence = new Evidence(run.task().orElseThrow(), failure);
    if (isTemporal(failure)) {
      return temporalStory(failure, evidence, Folding.OFF).indent(-2);
    }
    String values = ValueText.equations(evidence.witness());
    return (values.isEmpty() ? "" : "The claim is false for " + values + ".\n")
        + story(failure, evidence, Folding.OFF).indent(-2);
  }

  /** One line each for the first few, and a count of the rest. */
  String inBrief(List<Failure> failures) {
    StringBuilder text = new StringBuilder(Counts.of(failures.size(), "more failure"));
    text.append(" (-sm shows all in full):\n");
    for (Failure failure : failures.subList(0, Math.min(MOST_IN_BRIEF, failures.size()))) {
      Span span = culprit(failure);
      text.append(span.file() + ":" + span.line() + ":" + span.column() + ": ");
      text.append(label(failure) + ": " + failure.message() + "\n");
    }
    int rest = failures.size() - MOST_IN_BRIEF;
    return text + (rest > 0 ? "and " + rest + " more\n" : "");
  }

  private boolean isTemporal(Failure failure) {
    return TemporalText.isFor(run.task().orElseThrow(), failure);
  }

  private String temporalPlaces(Failure failure) {
    String text = run.render(culprit(failure), label(failure), failure.message());
    return failure.statement() == 0
        ? text
        : text + run.render(failure.claimSpan(), "note", "this is the part of the diagram");
  }

  private String temporalStory(Failure failure, Evidence evidence, Folding folding) {
    return new TemporalText(
            run.task().orElseThrow(), failure, evidence, new StateText(style, folding))
        .story();
  }

  private String places(Failure failure, Map<String, String> witness) {
    Span culprit = culprit(failure);
    String text = run.render(culprit, label(failure), failure.message());
    String values = witness.isEmpty() ? "" : " for " + ValueText.equations(witness);
    if (failure.statement() == 0) {
      return text + (values.isEmpty() ? "" : "  It is false" + values + ".\n");
    }
    Span claim = failure.claimSpan();
    boolean inStatement =
        claim.file().equals(culprit.file())
            && culprit.offset() <= claim.offset()
            && claim.offset() + claim.length() <= culprit.offset() + culprit.length();
    return inStatement || failure.contextOrNull() != null
        ? text
        : text + run.render(claim, "note", "this is false after the step" + values);
  }

  /** The statement to blame, or the claim if it is false in the initial state. */
  static Span culprit(Failure failure) {
    return failure.statement() == 0 ? failure.claimSpan() : failure.statementSpan();
  }

  private String label(Failure failure) {
    Status status = failure.reachable() ? Status.VIOLATED : Status.FAILED;
    return style.of(status, ResultWording.of(status));
  }

  private String story(Failure failure, Evidence evidence, Folding folding) {
    return evidence
            .history()
            .map(
                chart ->
                    "  No order of these calls fits the object:\n" + HistoryText.of(chart) + "\n")
            .orElse("")
        + steps(failure, evidence, folding);
  }

  private String steps(Failure failure, Evidence evidence, Folding folding) {
    List<StepView> steps = evidence.steps();
    StateText states = new StateText(style, folding);
    if (steps.isEmpty()) {
      return "  The program can start like this:\n" + states.of(evidence.start());
    }
    StepView last = steps.get(steps.size() - 1);
    String lastStep =
        last.mover()
            + (last.before().equals(last.after())
                ? " tries the step in this state:\n"
                : " takes the step (* marks before => after):\n")
            + states.of(last);
    if (!failure.reachable()) {
      return "  Every assumed invariant holds before the step. If no run can reach this state,\n"
          + "  add an invariant that rules it out. Here "
          + lastStep;
    }
    if (steps.size() == 1) {
      return "  At the start of a real run, " + lastStep;
    }
    return "  A real run starts like this:\n"
        + states.of(evidence.start())
        + "\n  It takes "
        + steps.size()
        + " steps:\n"
        + new InterleavingText(folding).of(failure.trace().moves(), steps)
        + "\n  At the end "
        + lastStep;
  }
}
