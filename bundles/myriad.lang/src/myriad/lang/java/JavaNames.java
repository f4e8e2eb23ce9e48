package myriad.lang.java;

import java.util.Collection;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import myriad.lang.builtin.Constants;

/** Gives Java's names spellings that {@code .myr} accepts, and that differ from each other. */
final class JavaNames {
  /** The keywords of a program, and the built-in names that a translation uses. */
  private static final Set<String> RESERVED =
      Set.of(
          ("global ghost assume procedure begin call return skip assert await noncritical critical if then while do choice else elsif endif"
                  + " endwhile endchoice end atomic include define vars invariant specification axiom graph diagram Diagram property type thread threads"
                  + " topology net rules rule exit spawn broadcast rendezvous for break continue new in forall exists foreach forsome progress fairness"
                  + " reachable object linearizable abstraction record  any cas swap fetchAdd lock unlock"
                  + " wait notify notifyAll free bool int elem tid tlock condition map set seq array")
              .split(" "));

  private final Set<String> taken = new HashSet<>();

  /** Those that only a field of that name may get, so that a claim means the field. */
  private final Set<String> ofFields = new HashSet<>();

  /** Names that avoid these. */
  JavaNames(Collection<String> others) {
    this(others, List.of());
  }

  JavaNames(Collection<String> others, Collection<String> fields) {
    taken.addAll(others);
    fields.forEach(it -> ofFields.add(legal(it)));
  }

  /** What is not a letter, a digit or an underscore becomes one. */
  static String legal(String name) {
    String plain = name.replaceAll("[^\\w']", "_");
    String word = Character.isLetter(plain.charAt(0)) ? plain : "v" + plain;
    return RESERVED.contains(word) || Constants.names().contains(word) ? word + "'" : word;
  }

  /** A name without what {@link #fresh} has added. */
  static String stem(String name) {
    return name.replaceFirst("'\\d*$", "");
  }

  String ofField(String field) {
    String name = legal(field);
    return taken.add(name) ? name : fresh(field);
  }

  String fresh(String wanted) {
    String first = legal(wanted);
    String name = first;
    for (int number = 2; ofFields.contains(name) || !taken.add(name); number++) {
      name = first.replaceFirst("'*$", "'") + number;
    }
    return name;
  }

  Set<String> all() {
    Set<String> all = new HashSet<>(taken);
    all.addAll(ofFields);
    return all;
  }
}
