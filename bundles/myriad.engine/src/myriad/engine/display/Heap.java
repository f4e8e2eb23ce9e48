package myriad.engine.display;

import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The cells and records of a state and what refers to them, by name, for a picture.
 *
 * @param nodes lists are in their own order, and the most important come first
 */
public record Heap(List<Node> nodes, List<Pointer> pointers, List<Region> regions) {
  /** The number that stands for no thread. */
  public static final int NOBODY = 0;

  /**
   * A cell, a record, or an entry of a global array from which a list hangs.
   *
   * @param data its main field; may be empty
   * @param notes its other fields, as far as they are worth a word
   * @param links by rising level. A node has the same ones in every state of a trace
   */
  public record Node(String name, Kind kind, String data, List<Note> notes, List<Link> links) {}

  /** What a node is. */
  public enum Kind {
    LIVE,
    /** No variable leads to it any more. */
    GARBAGE,
    FREED,
    ENTRY
  }

  /**
   * A field that is not drawn as a link.
   *
   * @param owner the number of the thread that holds it, if it is a lock
   */
  public record Note(String text, int owner) {}

  /**
   * A reference in a node.
   *
   * @param label empty for level 0 of a cell, and for an entry
   * @param level 0 for the one or two links that shape the structure. Each other has its own
   * @param target empty for null
   * @param owner the number of the thread that holds the lock of this level of a cell
   */
  public record Link(String label, Role role, int level, Optional<String> target, int owner) {}

  /** The part that a link plays in its structure, in the order of their levels. */
  public enum Role {
    NEXT,
    PREVIOUS,
    LEFT,
    RIGHT,
    OTHER,
    /** An entry of an array or the like, such as an upper level of a skiplist. */
    INDEXED,
    PARENT;

    /** Whether links of this role are at level 0. */
    public boolean isStructural() {
      return compareTo(OTHER) < 0;
    }

    public boolean isChild() {
      return this == LEFT || this == RIGHT;
    }

    public boolean pointsLeft() {
      return this == PREVIOUS || this == LEFT;
    }
  }

  /**
   * A variable, or a part of one, that refers to a node.
   *
   * @param thread the number of the thread whose local it is
   * @param ofClaim whether it is a variable of the claim and not of the program
   */
  public record Pointer(String name, int thread, boolean ofClaim, String target) {}

  /** A set of addresses or references. */
  public record Region(String name, Set<String> members) {}

  public Optional<Node> node(String name) {
    return nodes.stream().filter(node -> node.name().equals(name)).findFirst();
  }

  /** Whether a pointer to a node dangles. */
  public boolean isFreed(String name) {
    return node(name).filter(node -> node.kind() == Kind.FREED).isPresent();
  }
}
