package myriad.engine.views;

import myriad.engine.system.Processes;

/** A constraint on the thread that is added to a partial state. */
interface ThreadConstraint {
  ThreadConstraint ANYONE = new ThreadConstraint() {};

  default boolean fits(long word) {
    return true;
  }

  /** Whether it may have these labels to and from a member. */
  default boolean fits(int member, Pairing pairing) {
    return true;
  }

  /** One that comes after all members, if there is an order. */
  record Last(StateLayout layout) implements ThreadConstraint {
    @Override
    public boolean fits(int member, Pairing pairing) {
      return (pairing.to() & layout.before()) == 0;
    }
  }

  /** The one to which a pointer leads: a global, or a local of a member. */
  record Target(BitField pointer, int owner) implements ThreadConstraint {
    @Override
    public boolean fits(long word) {
      return !pointer.isGlobal() || (word & pointer.tie()) != 0;
    }

    @Override
    public boolean fits(int member, Pairing pairing) {
      return pointer.isGlobal() || member != owner || (pairing.from() & pointer.tie()) != 0;
    }
  }

  /** In a tree, the child of one member on the way down to another. */
  record Child(StateLayout layout, int parent, int descendant) implements ThreadConstraint {
    @Override
    public boolean fits(int member, Pairing pairing) {
      return member == parent
          ? (pairing.to() & layout.tie(Processes.PARENT)) != 0
          : member != descendant || (pairing.from() & layout.below()) != 0;
    }
  }
}
