package myriad.soundness;

import static myriad.logic.Sort.BOOL;
import static myriad.logic.Sort.ELEM;
import static myriad.logic.Sort.INT;
import static myriad.logic.Sort.TID;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.Variable;

/** A sample of the sorts that a program can build beyond those of LEAP. */
final class OpenSorts {
  static final Sort NODE = Sort.reference("Node");
  static final Sort VALUE = Sort.abstractSort("Value");

  private static final Sort MARKED_NODE = Sort.tuple(List.of(NODE, BOOL));
  private static final Sort VOTE = Sort.tuple(List.of(TID, BOOL));

  private static final List<Sort> SAMPLE =
      List.of(
          BOOL.set(),
          INT.set(),
          ELEM.set(),
          VALUE.set(),
          VOTE.set(),
          MARKED_NODE.set(),
          Sort.PAIR_SET,
          Sort.tuple(List.of(VALUE, Sort.tuple(List.of(ELEM, BOOL)))).set(),
          Sort.tuple(List.of(INT.sequence(), NODE.set())),
          Sort.map(BOOL, INT),
          Sort.map(TID, NODE),
          Sort.map(ELEM, BOOL),
          Sort.map(VALUE, TID.set()),
          Sort.map(VOTE, VALUE),
          Sort.map(Sort.PAIR, BOOL),
          Sort.map(NODE, INT.sequence()),
          Sort.map(INT, NODE),
          Sort.map(INT, INT.set()),
          Sort.map(TID, Sort.map(BOOL, INT)),
          BOOL.sequence(),
          MARKED_NODE.sequence(),
          TID.set().sequence(),
          INT.sequence().sequence());

  /** Variables of these sorts and their parts, and the stores of two links. */
  static final List<Variable> VARIABLES = variables();

  private OpenSorts() {}

  private static List<Variable> variables() {
    Set<Sort> sorts = new LinkedHashSet<>();
    SAMPLE.forEach(sort -> addWithParts(sort, sorts));
    List<Variable> variables = new ArrayList<>(RandomTerms.variablesOf(sorts.toArray(Sort[]::new)));
    variables.remove(Variable.HEAP);
    variables.add(RecordType.store(NODE, "next", NODE));
    variables.add(RecordType.store(NODE, "skip", Sort.map(INT, NODE)));
    return variables;
  }

  static void addWithParts(Sort sort, Set<Sort> sorts) {
    sorts.add(sort);
    sort.parts().forEach(part -> addWithParts(part, sorts));
  }
}
