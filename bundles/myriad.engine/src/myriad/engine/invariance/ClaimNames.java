package myriad.engine.invariance;

import java.util.BitSet;
import java.util.List;
import myriad.engine.result.CertificatePart;

/** What a certificate calls each claim, as in {@code mutex.2} for a second conjunct. */
record ClaimNames(Claims claims) {
  String of(Claim claim) {
    if (claim instanceof Claim.Conjunct conjunct) {
      String invariant = conjunct.invariant().name();
      return invariant + "." + claims.of(invariant).get(0, claim.number() + 1).cardinality();
    }
    return claim instanceof Claim.OfTriple of
        ? of.triple().name()
        : "check of line " + claim.span().line();
  }

  List<CertificatePart.Conjunct> conjuncts(BitSet numbers) {
    return claims.in(numbers).stream()
        .map(it -> new CertificatePart.Conjunct(of(it), it.formula()))
        .toList();
  }
}
