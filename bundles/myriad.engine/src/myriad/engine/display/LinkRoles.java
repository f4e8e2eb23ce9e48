package myriad.engine.display;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import myriad.engine.display.Heap.Role;
import myriad.logic.State;
import myriad.logic.Value;

/**
 * Guesses whether the records of a type form lists, doubly linked lists or trees, from the names of
 * their links and from where those lead in a trace. A wrong guess only makes a picture less tidy.
 */
final class LinkRoles {
  private static final Pattern NEXT = Pattern.compile("(?i)next.*|succ.*");
  private static final Pattern PREVIOUS = Pattern.compile("(?i)prev.*|pred.*|back.*");
  private static final Pattern LEFT = Pattern.compile("(?i)l|left.*|.*left|child.*\\[0]");
  private static final Pattern RIGHT = Pattern.compile("(?i)r|right.*|.*right|child.*\\[1]");
  private static final Pattern PARENT = Pattern.compile("(?i)parent|up");

  /** The references to the records of the type in one state. */
  record Sample(State state, Set<Value> records) {}

  private final List<LinkField> links;
  private final List<Sample> samples;

  private LinkRoles(List<LinkField> links, List<Sample> samples) {
    this.links = links;
    this.samples = samples;
  }

  /** The role of each link, in their order. */
  static Map<LinkField, Role> of(List<LinkField> links, List<Sample> samples) {
    Map<LinkField, Role> roles = new LinkedHashMap<>();
    links.forEach(it -> roles.put(it, it.component().isIndexed() ? Role.INDEXED : Role.OTHER));
    LinkRoles guess = new LinkRoles(links, samples);
    roles.putAll(guess.structure());
    if (roles.containsValue(Role.LEFT)) {
      guess.named(PARENT).ifPresent(link -> roles.put(link, Role.PARENT));
    }
    return roles;
  }

  /** Whether a field's name says that it leads back. */
  static boolean leadsBack(String name) {
    return PREVIOUS.matcher(name).matches() || PARENT.matcher(name).matches();
  }

  private Map<LinkField, Role> structure() {
    Optional<LinkField> left = named(LEFT);
    Optional<LinkField> right = named(RIGHT);
    if (left.isPresent() && right.isPresent() && !left.equals(right)) {
      // The links of a deque have these names too.
      return areInverse(left.get(), right.get())
          ? list(right.get(), left.get())
          : tree(left.get(), right.get());
    }
    List<LinkField> forward =
        links.stream().filter(it -> it.isRecursive() && !leadsBack(it.name())).toList();
    Optional<LinkField> next = named(NEXT).or(() -> forward.stream().findFirst());
    if (next.isEmpty()) {
      return links.stream()
          .filter(LinkField::isRecursive)
          .findFirst()
          .or(() -> links.stream().findFirst())
          .map(link -> Map.of(link, Role.NEXT))
          .orElse(Map.of());
    }
    return around(next.get(), forward);
  }

  private Map<LinkField, Role> around(LinkField next, List<LinkField> forward) {
    List<LinkField> others =
        forward.stream().filter(it -> it != next && !it.component().isIndexed()).toList();
    Optional<LinkField> previous =
        named(PREVIOUS).or(() -> others.stream().filter(it -> areInverse(next, it)).findFirst());
    if (previous.isPresent()) {
      return list(next, previous.get());
    }
    return named(NEXT).isEmpty() && others.size() == 1 && branch(next, others.get(0))
        ? tree(next, others.get(0))
        : Map.of(next, Role.NEXT);
  }

  private static Map<LinkField, Role> list(LinkField next, LinkField previous) {
    return Map.of(next, Role.NEXT, previous, Role.PREVIOUS);
  }

  private static Map<LinkField, Role> tree(LinkField left, LinkField right) {
    return Map.of(left, Role.LEFT, right, Role.RIGHT);
  }

  private Optional<LinkField> named(Pattern name) {
    return links.stream()
        .filter(link -> link.isRecursive() && name.matcher(link.name()).matches())
        .findFirst();
  }

  /** Whether one link leads back along the other more often than not. */
  private boolean areInverse(LinkField one, LinkField other) {
    int balance = 0;
    for (Sample sample : samples) {
      for (Value from : sample.records()) {
        balance +=
            one.target(from, sample.state())
                .flatMap(to -> other.target(to, sample.state()))
                .map(back -> back.equals(from) ? 1 : -1)
                .orElse(0);
      }
    }
    return balance > 0;
  }

  /** Whether in some state a record uses both links, and no record is reached twice. */
  private boolean branch(LinkField one, LinkField other) {
    for (Sample sample : samples) {
      Set<Value> reached = new HashSet<>();
      boolean forks = false;
      boolean shares = false;
      for (Value from : sample.records()) {
        Optional<Value> first = one.target(from, sample.state());
        Optional<Value> second = other.target(from, sample.state());
        forks |= first.isPresent() && second.isPresent();
        shares |= first.isPresent() && !reached.add(first.get());
        shares |= second.isPresent() && !reached.add(second.get());
      }
      if (forks && !shares) {
        return true;
      }
    }
    return false;
  }
}
