package myriad.logic;

import java.io.Serializable;
import java.util.Optional;

/**
 * A named, sorted variable.
 *
 * @param procedure the procedure that declares a local; empty for all other variables
 * @param declared its sort, with all that its declaration says
 */
public record Variable(Kind kind, String procedure, String name, Sort declared)
    implements Serializable {

  /** The heap, which every program has. */
  public static final Variable HEAP = global("heap", Sort.MEM);

  /** The number of the statement that a thread executes next. */
  public static final Variable LOCATION = local("", "@", Sort.INT);

  /** The executing thread in a step, and one more universal thread in an invariant. */
  public static final Variable ME = logical("me", Sort.TID);

  /** Where the value of a variable is kept. */
  public enum Kind {
    /** Once in the state. */
    GLOBAL,
    /** In the state, once for each thread. */
    LOCAL,
    /** Outside the state: a parameter of a property, or a value that a step names. */
    LOGICAL
  }

  public static Variable global(String name, Sort sort) {
    return new Variable(Kind.GLOBAL, "", name, sort);
  }

  public static Variable local(String procedure, String name, Sort sort) {
    return new Variable(Kind.LOCAL, procedure, name, sort);
  }

  public static Variable logical(String name, Sort sort) {
    return new Variable(Kind.LOGICAL, "", name, sort);
  }

  /** The sort of its terms. */
  public Sort sort() {
    return declared.erased();
  }

  /** The values that it can have, if it is an enumeration or a bounded integer. */
  public Optional<Subrange> range() {
    return declared.range();
  }

  /** Whether no source text can name it. */
  public boolean isHidden() {
    return name.indexOf('#') >= 0;
  }

  /** The name as an invariant writes it: {@code x}, or {@code P::x} for a local. */
  public String qualifiedName() {
    return procedure.isEmpty() ? name : procedure + "::" + name;
  }

  // Variables are the keys of every lookup, and a record's own two methods are slow to link.
  @Override
  public boolean equals(Object other) {
    return other == this
        || other instanceof Variable that
            && kind == that.kind
            && sort() == that.sort()
            && name.equals(that.name)
            && procedure.equals(that.procedure);
  }

  @Override
  public int hashCode() {
    return 31 * procedure.hashCode() + name.hashCode();
  }
}
