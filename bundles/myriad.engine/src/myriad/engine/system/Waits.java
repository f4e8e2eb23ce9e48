package myriad.engine.system;

import java.io.Serializable;
import java.util.Map;
import java.util.Set;
import myriad.logic.Term;

/**
 * The statements at which a thread can block.
 *
 * @param possible all of them
 * @param blocking those at which blocking for ever is a deadlock, unlike at an {@code assume} or at
 *     {@code rules}
 * @param scans for each {@code await foreach}, that the threads which {@link Variable#ME} has not
 *     passed all satisfy the condition. Then it can move.
 */
public record Waits(Set<Integer> possible, Set<Integer> blocking, Map<Integer, Term> scans)
    implements Serializable {
  public static final Waits NONE = new Waits(Set.of(), Set.of(), Map.of());

  public Waits {
    possible = Set.copyOf(possible);
    blocking = Set.copyOf(blocking);
    scans = Map.copyOf(scans);
  }
}
