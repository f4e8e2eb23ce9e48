package myriad.engine.invariance;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;
import myriad.engine.cache.Digest;
import myriad.engine.cache.Store;
import myriad.engine.symbolic.Interpretation;

/**
 * The cached answers to verification conditions. An entry is found by a short hash (a handle), but
 * counts only if it has the digest of the whole query. For a proof, that query has just the
 * supports in the unsat core, so the entry outlives edits to all others.
 */
final class ProofCache {
  /** A store, and the digests of this run's queries. */
  private record KeyedStore(Store store, QueryDigests queries) {}

  private final Optional<KeyedStore> keyed;

  ProofCache(Claims claims, Optional<Store> store) {
    this.keyed = store.map(opened -> new KeyedStore(opened, new QueryDigests(claims)));
  }

  /** The unsat core of a cached proof, if it lies within these supports. */
  Optional<BitSet> proof(Query query, BitSet supports) {
    return entry("proof", query)
        .flatMap(entry -> cited(entry).filter(uses -> fits(entry, query, uses, supports)));
  }

  void keepProof(Query query, BitSet uses) {
    if (keyed.isPresent()) {
      ByteBuffer handles = ByteBuffer.allocate(Long.BYTES * uses.cardinality());
      for (int i = uses.nextSetBit(0); i >= 0; i = uses.nextSetBit(i + 1)) {
        handles.putLong(queries().handleOf(i));
      }
      put("proof", query, uses, handles.array());
    }
  }

  /**
   * An interpretation that was a counterexample with these supports. It must be confirmed again.
   */
  Optional<Interpretation> counterModel(Query query, BitSet supports) {
    return entry("model", query)
        .filter(entry -> fits(entry, query, supports, supports))
        .flatMap(entry -> InterpretationCodec.read(payload(entry), queries().world()));
  }

  void keepCounterModel(Query query, BitSet supports, Interpretation interpretation) {
    if (keyed.isPresent()) {
      put("model", query, supports, InterpretationCodec.write(interpretation, queries().world()));
    }
  }

  /** Whether a query without evidence, such as that for a warning, has been answered so before. */
  boolean knows(String answer, Query query, BitSet supports) {
    return entry(answer, query).filter(entry -> fits(entry, query, supports, supports)).isPresent();
  }

  void keep(String answer, Query query, BitSet supports) {
    if (keyed.isPresent()) {
      put(answer, query, supports, new byte[0]);
    }
  }

  private Optional<BitSet> cited(byte[] entry) {
    BitSet uses = new BitSet();
    ByteBuffer handles = ByteBuffer.wrap(payload(entry));
    while (handles.remaining() >= Long.BYTES) {
      Integer conjunct = queries().conjunctAt(handles.getLong());
      if (conjunct == null) {
        return Optional.empty();
      }
      uses.set(conjunct);
    }
    return Optional.of(uses);
  }

  private boolean fits(byte[] entry, Query query, BitSet uses, BitSet supports) {
    BitSet lacking = (BitSet) uses.clone();
    lacking.andNot(supports);
    return lacking.isEmpty()
        && Arrays.equals(Arrays.copyOf(entry, Digest.LENGTH), queries().digest(query, uses));
  }

  private Optional<byte[]> entry(String kind, Query query) {
    return keyed.flatMap(opened -> opened.store().get(opened.queries().handleOf(kind, query)));
  }

  private void put(String kind, Query query, BitSet uses, byte[] payload) {
    ByteBuffer entry = ByteBuffer.allocate(Digest.LENGTH + payload.length);
    entry.put(queries().digest(query, uses)).put(payload);
    keyed.orElseThrow().store().put(queries().handleOf(kind, query), entry.array());
  }

  private static byte[] payload(byte[] entry) {
    return Arrays.copyOfRange(entry, Digest.LENGTH, entry.length);
  }

  private QueryDigests queries() {
    return keyed.orElseThrow().queries();
  }
}
