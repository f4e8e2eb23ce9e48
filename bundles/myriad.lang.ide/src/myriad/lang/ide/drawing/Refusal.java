package myriad.lang.ide.drawing;

import java.util.List;
import java.util.Optional;

/** Thrown when an operation is rejected. Its message is a sentence for the user. */
final class Refusal extends RuntimeException {
  private static final long serialVersionUID = 1L;

  Refusal(String reason) {
    super(reason, null, false, false);
  }

  static void unless(boolean allowed, String reason) {
    if (!allowed) {
      throw new Refusal(reason);
    }
  }

  static <T> T found(Optional<T> element, String kind, String name) {
    return element.orElseThrow(() -> new Refusal("There is no " + kind + " '" + name + "'."));
  }

  static <T> T at(List<T> elements, int index, String kind) {
    unless(0 <= index && index < elements.size(), "There is no such " + kind + ".");
    return elements.get(index);
  }
}
