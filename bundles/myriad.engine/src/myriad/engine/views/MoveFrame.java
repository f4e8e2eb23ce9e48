package myriad.engine.views;

import static myriad.engine.views.ValueCodes.NONE;
import static myriad.engine.views.ValueCodes.UNKNOWN;

import myriad.logic.Variable;

/**
 * The three-valued evaluation of one move on a partial state. A definite result holds of every
 * state that contains the partial state and agrees with the cases chosen. Otherwise it requests a
 * {@link CaseSplit}.
 */
final class MoveFrame {
  private final StateLayout layout;
  private final boolean whole;
  private final long[] temporaries;
  private Attempt attempt;
  private PartialState partial;
  private CaseSplit question;
  private Variable arbitrary;

  /**
   * Makes a frame for one attempt after another.
   *
   * @param whole whether there are no outside threads
   */
  MoveFrame(StateLayout layout, boolean whole, int temporaries) {
    this.layout = layout;
    this.whole = whole;
    this.temporaries = new long[temporaries];
  }

  void begin(Attempt next) {
    attempt = next;
    partial = next.partial();
    question = null;
    arbitrary = null;
    temporaries[MoveScope.MOVER] = next.mover();
  }

  boolean isWhole() {
    return whole;
  }

  PartialState partial() {
    return partial;
  }

  /** The partial state, as a copy of its own that may be changed. */
  PartialState edit() {
    if (partial == attempt.partial()) {
      partial = partial.copy();
    }
    return partial;
  }

  boolean isDerived(long member) {
    return (attempt.derived() >> member & 1) != 0;
  }

  long temporary(int index) {
    return temporaries[index];
  }

  void setTemporary(int index, long value) {
    temporaries[index] = value;
  }

  /** The first case split that was requested, or null. */
  CaseSplit question() {
    return question;
  }

  void ask(CaseSplit next) {
    question = question == null ? next : question;
  }

  long answer(int slot, CaseSplit otherwise) {
    long answer = attempt.answers()[slot];
    if (answer == UNKNOWN) {
      ask(otherwise);
    }
    return answer;
  }

  /** Evaluates a term, and drops the case splits that it requested if its value is definite. */
  long evaluate(CompiledTerm term) {
    CaseSplit earlier = question;
    arbitrary = null;
    long value = term.in(this);
    if (value != UNKNOWN) {
      question = earlier;
    } else if (whole && question == null && arbitrary != null) {
      throw new UnboundedException(arbitrary, "is read while it can be any integer");
    }
    return value;
  }

  /**
   * If a thread is outside the partial state, requests that it be added.
   *
   * @param repeated whether this is evaluated for each member. Members that were added this way
   *     then add no more, which ensures termination.
   */
  void meet(long thread, boolean repeated) {
    if (question != null || !ValueCodes.isOutsider(thread)) {
      return;
    }
    if (ValueCodes.slotOf(thread) >= 0) {
      question = new CaseSplit.OutsideThread(ValueCodes.slotOf(thread), ThreadConstraint.ANYONE);
      return;
    }
    BitField pointer = layout.pointers().get(ValueCodes.pointerOf(thread));
    int owner = ValueCodes.ownerOf(thread);
    if (!repeated || pointer.isGlobal() || !isDerived(owner)) {
      question = new CaseSplit.OutsideThread(-1, new ThreadConstraint.Target(pointer, owner));
    }
  }

  /** Reads a global, or a local of a member. */
  long read(BitField place, int member) {
    long code = place.code(place.isGlobal() ? partial.globals() : partial.word(member));
    if (place.kind() == BitField.Kind.POINTER) {
      return code == BitField.NOBODY
          ? NONE
          : code == BitField.SELF ? member : target(place, member);
    } else if (place.kind() == BitField.Kind.CURSOR) {
      return whole ? lastPassed(place, member) : UNKNOWN;
    } else if (place.kind() == BitField.Kind.INTEGER && code == 0) {
      arbitrary = place.variable();
      return UNKNOWN;
    }
    return code + place.low();
  }

  private long target(BitField pointer, int owner) {
    for (int member = 0; member < partial.size(); member++) {
      long ties = pointer.isGlobal() ? partial.word(member) : partial.label(owner, member);
      if ((ties & pointer.tie()) != 0) {
        return member;
      }
    }
    int index = 0;
    while (layout.pointers().get(index) != pointer) {
      index++;
    }
    return ValueCodes.pointedAt(index, owner);
  }

  boolean hasPassed(BitField cursor, int owner, int member) {
    return owner == member
        ? cursor.code(partial.word(owner)) != 0
        : partial.has(owner, cursor.tie(), member);
  }

  private long lastPassed(BitField cursor, int owner) {
    long last = NONE;
    for (int member = 0; member < partial.size(); member++) {
      last = hasPassed(cursor, owner, member) && precedes(last, member) ? member : last;
    }
    return last;
  }

  /** The order of two threads, each a member or {@code #}. */
  boolean precedes(long one, long other) {
    return other != NONE && (one == NONE || partial.has((int) one, layout.before(), (int) other));
  }

  /**
   * Writes a global, or a local of a member. It fails if the partial state cannot hold the value.
   */
  boolean write(BitField place, int member, long value, boolean repeated) {
    long code = value - place.low();
    if (!ValueCodes.isKnown(value)) {
      return false;
    } else if (place.kind() == BitField.Kind.INTEGER && Math.abs(value) > place.high()) {
      if (question == null) {
        throw new UnboundedException(place.variable(), "grows beyond ±" + place.high());
      }
      return false;
    } else if (place.kind() == BitField.Kind.POINTER || place.kind() == BitField.Kind.CURSOR) {
      meet(value, repeated);
      boolean blind = place.kind() == BitField.Kind.CURSOR || question == null;
      if (ValueCodes.isOutsider(value) && blind) {
        return false;
      }
      code = relink(place, member, value);
    } else if (value < place.low() || value > place.high()) {
      return false;
    }
    if (place.isGlobal()) {
      edit().setGlobals(place.with(partial.globals(), code));
    } else {
      edit().setWord(member, place.with(partial.word(member), code));
    }
    return true;
  }

  /** Sets the bits that tie a pointer or cursor to the members, and gives its own code. */
  private long relink(BitField place, int owner, long thread) {
    boolean cursor = place.kind() == BitField.Kind.CURSOR;
    long code = cursor || thread == NONE ? BitField.NOBODY : BitField.OTHER;
    for (int member = 0; member < partial.size(); member++) {
      long tie = member == thread || cursor && precedes(member, thread) ? place.tie() : 0;
      if (place.isGlobal()) {
        edit().setWord(member, partial.word(member) & ~place.tie() | tie);
      } else if (member != owner) {
        edit().setLabel(owner, member, (int) (partial.label(owner, member) & ~place.tie() | tie));
      } else if (tie != 0) {
        code = place.high();
      }
    }
    return code;
  }
}
