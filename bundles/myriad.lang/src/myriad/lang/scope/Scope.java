package myriad.lang.scope;

import java.util.List;
import java.util.Optional;
import myriad.lang.model.Location;
import myriad.lang.model.Reference;
import myriad.lang.source.Definition;
import myriad.lang.source.Recorder;
import myriad.lang.source.Reporter;
import myriad.lang.source.Source;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * Resolves the names in an expression. An unresolved name throws an {@link
 * myriad.lang.source.InputError}.
 */
public sealed interface Scope permits ProgramScope, ClaimScope, FreeScope {

  /** What {@code heap} stands for, and what pointers point into. */
  default Term heap() {
    return Terms.HEAP;
  }

  /** The program whose names are in scope. */
  Optional<Symbols> program();

  /** Whether a name is that of a variable here. */
  boolean declares(String name);

  /** The definitions in scope. Each shadows later ones of its name. */
  List<Definition<?>> visible();

  Reporter reporter();

  default Recorder recorder() {
    return reporter().recorder();
  }

  /**
   * The abbreviation that a name refers to, unless a variable shadows it. LEAP's files have none.
   */
  default Optional<Abbreviation> abbreviation(Reference reference) {
    String name = reference.getName();
    return reference.getProcedure() != null || declares(name) || Source.isLeap(reference)
        ? Optional.empty()
        : program().flatMap(symbols -> symbols.abbreviations().find(name));
  }

  /** A name without operands that is not built in. */
  Term variable(Reference reference);

  /** Whether a name with operands is a local with its thread. */
  boolean isIndexedLocal(Reference reference);

  /** The local that {@link #isIndexedLocal} found. */
  Variable local(Reference reference);

  Term location(Location location, Optional<Term> thread);
}
