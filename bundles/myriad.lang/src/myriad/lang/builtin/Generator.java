package myriad.lang.builtin;

import static myriad.logic.Sort.ADDR;
import static myriad.logic.Sort.ELEM;
import static myriad.logic.Sort.INT;
import static myriad.logic.Sort.TID;

import java.util.List;
import java.util.Optional;
import myriad.logic.Sort;

/** The nondeterministic operators, which can only be the whole right side of an assignment. */
public enum Generator {
  MALLOC("malloc", ADDR, ELEM, ADDR, TID),
  MALLOC_WITH_HEIGHT("mallocSL", ADDR, ELEM, INT),
  MALLOC_IGNORING_HEIGHT("mallocSLK", ADDR, ELEM, INT),
  LIST_ELEMENT("havocListElem", ELEM),
  SKIPLIST_ELEMENT("havocSLElem", ELEM),
  LEVEL("havocLevel", INT);

  private final String word;
  private final Sort result;
  private final List<Sort> operands;

  Generator(String word, Sort result, Sort... operands) {
    this.word = word;
    this.result = result;
    this.operands = List.of(operands);
  }

  public static Optional<Generator> named(String name) {
    for (Generator generator : values()) {
      if (generator.word.equals(name)) {
        return Optional.of(generator);
      }
    }
    return Optional.empty();
  }

  public String word() {
    return word;
  }

  public Sort result() {
    return result;
  }

  public List<Sort> operands() {
    return operands;
  }
}
