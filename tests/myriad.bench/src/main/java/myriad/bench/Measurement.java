package myriad.bench;

import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeSet;

/** The figures of one case. */
record Measurement(
    Case of,
    Samples cold,
    Samples warm,
    Samples cached,
    OptionalDouble peakMegabytes,
    Optional<PeerTime> peer) {

  Set<Integer> exits() {
    Set<Integer> exits = new TreeSet<>(cold.exits());
    exits.addAll(warm.exits());
    exits.addAll(cached.exits());
    return exits;
  }

  boolean isRight() {
    return of.exits().containsAll(exits());
  }
}
