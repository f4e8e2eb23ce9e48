package myriad.lang.source;

import java.util.Locale;
import java.util.Optional;

/** The kinds of text that the grammar reads. */
public enum Dialect {
  MYR(".myr", "Document"),
  PROGRAM(".prg", "ProgramFile"),
  INVARIANT(".inv", "InvariantFile"),
  GRAPH(".graph", "GraphFile"),
  DIAGRAM(".pvd", "DiagramFile"),
  SUPPORT(".supp", "SupportFile"),
  AXIOM(".axm", "InvariantFile"),
  AXIOM_USES(".axioms", "AxiomUsesFile"),
  FORMULA(".form", "FormulaFile"),
  CONDITION(".vc", "ConditionFile"),
  /** A temporal formula on its own, which is never a file. */
  PROPERTY(null, "PropertyText");

  private final String extension;
  private final String entryRule;

  Dialect(String extension, String entryRule) {
    this.extension = extension;
    this.entryRule = entryRule;
  }

  /** The dialect for a file's extension, ignoring case. */
  public static Optional<Dialect> ofFile(String name) {
    for (Dialect dialect : values()) {
      if (dialect.extension != null && name.toLowerCase(Locale.ROOT).endsWith(dialect.extension)) {
        return Optional.of(dialect);
      }
    }
    return Optional.empty();
  }

  public String entryRule() {
    return entryRule;
  }

  /** Whether a file is a standalone formula or verification condition, and never part of a run. */
  public boolean isQuery() {
    return this == FORMULA || this == CONDITION;
  }

  /** Whether LEAP's rules apply, and not the stricter ones of {@code .myr}. */
  public boolean isLeap() {
    return this != MYR && this != PROPERTY;
  }
}
