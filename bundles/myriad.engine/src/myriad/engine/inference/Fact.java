package myriad.engine.inference;

import java.util.List;

/**
 * A candidate invariant: the body holds whenever distinct threads are at these locations. A fact
 * about two threads is normalised, so that swapping them gives an equal fact.
 *
 * @param locations one for each role; none for a fact about the globals
 */
record Fact(List<Integer> locations, Body body) {
  Fact {
    if (locations.size() == 2
        && (body.isSymmetric() ? locations.get(0) > locations.get(1) : !body.leads())) {
      locations = List.of(locations.get(1), locations.get(0));
      body = body.swapped();
    }
  }

  // Facts are the keys of every lookup, and a record's own two methods are slow to link.
  @Override
  public boolean equals(Object other) {
    return other instanceof Fact that && body.equals(that.body) && locations.equals(that.locations);
  }

  @Override
  public int hashCode() {
    return 31 * body.hashCode() + locations.hashCode();
  }
}
