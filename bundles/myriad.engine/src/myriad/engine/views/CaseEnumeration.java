package myriad.engine.views;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Evaluates a step on a partial state, splitting on each choice and on each thread outside it that
 * the step reads.
 */
record CaseEnumeration(MoveFrame frame, Extensions extensions) {
  /** Receives the outcome of each case. */
  interface Listener {
    /**
     * Whether this successor is already known however the remaining splits go, so that they can be
     * skipped.
     */
    boolean knows(Attempt attempt, PartialState after);

    void reached(Attempt attempt, PartialState after);
  }

  void pursue(Attempt attempt, Listener listener) {
    Move.Progress progress = Move.run(attempt, frame);
    CaseSplit question = frame.question();
    if (progress == Move.Progress.BLOCKED
        || progress == Move.Progress.DONE && listener.knows(attempt, frame.partial())) {
      return;
    }
    if (question instanceof CaseSplit.Number number) {
      for (long answer = number.low(); answer <= number.high(); answer++) {
        extensions.checkTime();
        pursue(attempt.answering(number.slot(), answer), listener);
      }
    } else if (question instanceof CaseSplit.Thread thread) {
      tryThreads(attempt, thread, listener);
    } else if (question instanceof CaseSplit.OutsideThread outside) {
      tryOutsiders(attempt, outside, listener);
    } else if (progress == Move.Progress.DONE) {
      listener.reached(attempt, frame.partial());
    } else {
      throw new BeyondViewsException("A step stores a value that depends on threads out of view");
    }
  }

  /** The first case in which the move is enabled, if there is one. */
  Optional<Attempt> first(Attempt start) {
    List<Attempt> found = new ArrayList<>();
    pursue(
        start,
        new Listener() {
          @Override
          public boolean knows(Attempt attempt, PartialState after) {
            return !found.isEmpty();
          }

          @Override
          public void reached(Attempt attempt, PartialState after) {
            found.add(attempt);
          }
        });
    return found.stream().findFirst();
  }

  private void tryThreads(Attempt attempt, CaseSplit.Thread thread, Listener listener) {
    extensions.checkTime();
    for (long answer = thread.optional() ? ValueCodes.NONE : 0;
        answer < attempt.partial().size();
        answer++) {
      pursue(attempt.answering(thread.slot(), answer), listener);
    }
    if (!frame.isWhole()) {
      pursue(attempt.answering(thread.slot(), ValueCodes.chosen(thread.slot())), listener);
    }
  }

  private void tryOutsiders(Attempt attempt, CaseSplit.OutsideThread outside, Listener listener) {
    int slot = outside.slot();
    extensions.of(
        attempt.partial(),
        outside.wanted(),
        larger -> {
          Attempt next = attempt.in(larger, slot < 0);
          pursue(slot < 0 ? next : next.answering(slot, larger.size() - 1), listener);
        });
  }
}
