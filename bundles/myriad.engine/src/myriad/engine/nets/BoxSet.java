package myriad.engine.nets;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** A union of boxes, indexed for quick subsumption tests. */
final class BoxSet {

  /** Each box is filed under one of its bounded places, which any box inside it bounds too. */
  private final List<List<Box>> byPlace = new ArrayList<>();

  private final List<Box> unbounded = new ArrayList<>();

  BoxSet(int places, Collection<Box> boxes) {
    for (int i = 0; i < places; i++) {
      byPlace.add(new ArrayList<>());
    }
    boxes.forEach(this::add);
  }

  void add(Box box) {
    shortestBucket(box).add(box);
  }

  void remove(Box member) {
    unbounded.remove(member);
    for (int i = 0; i < member.width(); i++) {
      byPlace.get(member.place(i)).remove(member);
    }
  }

  /** Whether one box of the set contains it. */
  boolean covers(Box box) {
    return around(box).isPresent();
  }

  /** A box of the set that contains it. */
  Optional<Box> around(Box box) {
    return around(box, true);
  }

  /** Whether a member is subsumed by another. */
  boolean isSurpassed(Box member) {
    return around(member, false).isPresent();
  }

  private Optional<Box> around(Box box, boolean itself) {
    Optional<Box> found = find(unbounded, box, itself);
    for (int i = 0; i < box.width() && found.isEmpty(); i++) {
      found = find(byPlace.get(box.place(i)), box, itself);
    }
    return found;
  }

  private List<Box> shortestBucket(Box box) {
    List<Box> shortest = unbounded;
    for (int i = 0; i < box.width(); i++) {
      List<Box> bucket = byPlace.get(box.place(i));
      if (i == 0 || bucket.size() < shortest.size()) {
        shortest = bucket;
      }
    }
    return shortest;
  }

  private static Optional<Box> find(List<Box> bucket, Box box, boolean itself) {
    for (int i = bucket.size() - 1; i >= 0; i--) {
      Box other = bucket.get(i);
      if ((itself || other != box) && other.contains(box)) {
        return Optional.of(other);
      }
    }
    return Optional.empty();
  }
}
