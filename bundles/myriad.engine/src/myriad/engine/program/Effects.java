package myriad.engine.program;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import myriad.engine.system.Action;
import myriad.logic.Op;
import myriad.logic.RecordType;
import myriad.logic.Term;
import myriad.logic.Terms;

/**
 * The actions of one path through simultaneous commands: all guards, then all reads, then all
 * writes. So a blocked step cannot fault, and no command sees another's write.
 */
final class Effects {
  private final List<Action> waits = new ArrayList<>();
  private final List<Action> reads = new ArrayList<>();
  private final List<Action> writes = new ArrayList<>();

  private final Set<Action> checked = new HashSet<>();
  private final List<Term> reused = new ArrayList<>();
  private boolean hasReleased;

  Effects copy() {
    Effects copy = new Effects();
    copy.waits.addAll(waits);
    copy.reads.addAll(reads);
    copy.writes.addAll(writes);
    copy.checked.addAll(checked);
    copy.reused.addAll(reused);
    copy.hasReleased = hasReleased;
    return copy;
  }

  Effects await(Term condition) {
    waits.add(new Action.Require(condition));
    return this;
  }

  int guards() {
    return waits.size();
  }

  void read(Action action) {
    reads.add(action);
  }

  /** All reads see the same state, so none needs a check twice. */
  void check(List<Action> checks) {
    for (Action check : checks) {
      if (checked.add(check)) {
        reads.add(check);
      }
    }
  }

  /**
   * Checks that a lock or a record can be given up, and that this block has not done so already.
   */
  void checkRelease(Action.Check check) {
    reads.add(check);
    if (hasReleased) {
      writes.add(check);
    }
    hasReleased = true;
  }

  /** Makes an address fresh, and so different from those that the same block allocates. */
  void allocate(Term.Named address) {
    List<Action> earlier = List.copyOf(reads);
    reads.add(new Action.Allocate(address.variable()));
    for (Action action : earlier) {
      if (action instanceof Action.Allocate other && other.variable().sort() == address.sort()) {
        reads.add(new Action.Require(Terms.notEqual(address, new Term.Named(other.variable()))));
      }
    }
  }

  /** Takes a freed record again, other than those that the same block takes. */
  void reuse(Term.Named reference) {
    Term isFree = RecordType.isFreed(reference);
    for (Term other : reused) {
      isFree =
          other.sort() == reference.sort()
              ? Terms.and(isFree, Terms.notEqual(reference, other))
              : isFree;
    }
    reused.add(reference);
    reads.add(new Action.Choose(reference.variable()));
    reads.add(new Action.Require(isFree));
  }

  /** Writes a place by rebuilding the variable that holds it, which leaves the rest unchanged. */
  void write(Term place, Term value) {
    if (place instanceof Term.Get get) {
      write(get.record(), new Term.With(get.field(), get.record(), value));
    } else if (place instanceof Term.Apply entry) {
      Term table = entry.operands().get(0);
      Op update = entry.op() == Op.READ ? Op.UPDATE : Op.STORE;
      write(table, Terms.apply(update, table, entry.operands().get(1), value));
    } else {
      writes.add(new Action.Assign(place, value));
    }
  }

  /** Adds actions that run one after another. Only their leading conditions read the old state. */
  Effects include(List<Action> sequence) {
    int leading = 0;
    while (leading < sequence.size() && sequence.get(leading) instanceof Action.Require) {
      leading++;
    }
    waits.addAll(sequence.subList(0, leading));
    writes.addAll(sequence.subList(leading, sequence.size()));
    return this;
  }

  List<Action> actions() {
    List<Action> actions = new ArrayList<>(waits);
    actions.addAll(reads);
    actions.addAll(writes);
    return actions;
  }
}
