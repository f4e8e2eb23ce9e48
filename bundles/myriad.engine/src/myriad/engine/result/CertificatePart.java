package myriad.engine.result;

import java.util.List;
import myriad.logic.Term;

/**
 * What the files of one {@link Derivation} show.
 *
 * @param inductive the conjuncts that hold at the start, and that every step keeps
 * @param assumed the conjuncts that another part shows
 */
public record CertificatePart(
    List<Conjunct> inductive, List<Conjunct> assumed, List<Script> scripts) {
  /** A conjunct of an invariant, and the name that the files have for it. */
  public record Conjunct(String name, Term formula) {}

  /**
   * One file.
   *
   * @param subject the transition that it is about, in words
   * @param queries how often a solver must answer {@code unsat}
   */
  public record Script(String file, String subject, int conditions, int queries) {}
}
