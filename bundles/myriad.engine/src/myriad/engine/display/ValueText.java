package myriad.engine.display;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import myriad.engine.system.ThreadSetup;
import myriad.logic.Domains;
import myriad.logic.Field;
import myriad.logic.LeapFields;
import myriad.logic.Op;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Typing;
import myriad.logic.Universe;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * Names values: {@code thread 1}, the address {@code a1}, the element {@code e1}, the record {@code
 * Node@1}, and so on.
 */
public final class ValueText {
  /** The field that a record gets once it has been freed. No declared one has this name. */
  private static final String FREED = "(freed)";

  private static final Map<Sort, List<String>> FIELD_NAMES =
      Map.of(
          Sort.CELL, List.of("data", "next", "lockid", "marked", "max"),
          Sort.BUCKET, List.of("binit", "bend", "bregion", "btid"));

  private final ThreadSetup threadSetup;
  private final State state;
  private final Universe universe;
  private final CellFeatures vocabulary;

  ValueText(ThreadSetup threadSetup, State state, CellFeatures vocabulary) {
    this.threadSetup = threadSetup;
    this.state = state;
    this.universe = state.universe();
    this.vocabulary = vocabulary;
  }

  /** The name of a thread, counted from 1. */
  public String thread(int number) {
    return threadSetup.nameOf(new Value.Tid(number), state).orElse("thread " + number);
  }

  /** Named values as {@code x = 1, y = 2}. */
  public static String equations(Map<String, String> values) {
    StringJoiner text = new StringJoiner(", ");
    for (Map.Entry<String, String> entry : values.entrySet()) {
      text.add(entry.getKey() + " = " + entry.getValue());
    }
    return text.toString();
  }

  static String fields(Map<String, String> values) {
    return "(" + equations(values) + ")";
  }

  /** The text of a variable's value, which is a name if the variable is of an enumeration. */
  public String of(Value value, Variable variable) {
    return of(value, variable.declared());
  }

  /** The text of a term's value. */
  public String of(Value value, Term term) {
    return of(value, Typing.declared(term));
  }

  /** The text of a value of a sort, as that is declared. */
  public String of(Value value, Sort sort) {
    if (value instanceof Value.Bool bool) {
      return truth(bool.value(), sort);
    } else if (value instanceof Value.Int number) {
      return sort.range().map(type -> type.text(number.value())).orElse(number.value().toString());
    } else if (value instanceof Value.Tid tid) {
      return tid.index() == 0 ? "#" : thread(tid.index());
    } else if (value instanceof Value.Elem elem) {
      return sort == Sort.ELEM ? element(elem.rank()) : numbered(sort, elem.rank() + 1);
    } else if (value instanceof Value.Addr addr) {
      return pointer(addr, sort);
    } else if (value instanceof Value.FiniteSet set) {
      return "{" + list(sorted(set.members()), sort.element()) + "}";
    } else if (value instanceof Value.Sequence sequence) {
      return "[" + list(sequence.items(), sort == Sort.PATH ? Sort.ADDR : sort.element()) + "]";
    } else if (value instanceof Value.Table table) {
      return table(table, sort);
    } else if (sort == Sort.LOCK) {
      return of(((Value.Tuple) value).get(LeapFields.OWNER), Sort.TID);
    }
    Map<String, String> fields = fieldsOf((Value.Tuple) value, sort);
    return !FIELD_NAMES.containsKey(sort)
        ? "(" + String.join(", ", fields.values()) + ")"
        : fields(fields);
  }

  private static String pointer(Value.Addr address, Sort sort) {
    if (address.equals(Value.NULL)) {
      return "null";
    }
    return sort.isReference() ? numbered(sort, address.index()) : "a" + address.index();
  }

  private static String numbered(Sort sort, int number) {
    return sort.keyword() + "@" + number;
  }

  /** Whether the name of a cell or a record is that of a record. */
  public static boolean namesRecord(String name) {
    return name.contains("@");
  }

  /** Whether the fields of a record say that it has been freed. */
  public static boolean isFreed(Map<String, String> fields) {
    return fields.containsKey(FREED);
  }

  /** The fields of a record, without the one that says that it has been freed. */
  public static Map<String, String> declaredFields(Map<String, String> fields) {
    Map<String, String> declared = new LinkedHashMap<>(fields);
    declared.remove(FREED);
    return declared;
  }

  /** The fields of a record. */
  Map<String, String> fieldsOf(Value.Addr reference, RecordType type, State in) {
    Map<String, String> fields = new LinkedHashMap<>();
    for (Variable store : type.stores()) {
      Value value = ((Value.Table) in.globals().get(store)).get(reference);
      fields.put(RecordType.fieldName(store), of(value, store.declared().element()));
    }
    if (RecordNodes.isFreed(type, reference, in)) {
      fields.put(FREED, "true");
    }
    return fields;
  }

  /** The fields of a tuple that the task speaks of, by their names in source text. */
  Map<String, String> fieldsOf(Value.Tuple tuple, Sort sort) {
    Map<String, String> fields = new LinkedHashMap<>();
    for (Field field : sort.fields()) {
      if (!vocabulary.has(field)) {
        continue;
      }
      Value value = tuple.get(field);
      fields.put(
          name(field),
          value instanceof Value.Table levels && sort == Sort.CELL && !vocabulary.hasLevels()
              ? of(levels.get(Value.Int.of(0)), field.sort().element())
              : of(value, field.sort()));
    }
    return fields;
  }

  /** The order of the elements, and what else about them the language leaves open. */
  List<String> legend() {
    StringJoiner order = new StringJoiner(" < ");
    Map<String, String> hashCodes = new LinkedHashMap<>();
    for (int rank = 0; rank < universe.elements(); rank++) {
      order.add(element(rank));
      hashCodes.put("hashCode(" + element(rank) + ")", universe.hashCodes().get(rank).toString());
    }
    List<String> legend = new ArrayList<>(List.of(order.toString()));
    if (vocabulary.readsData()) {
      legend.add("null->data = " + element(universe.errorData().rank()));
    }
    if (vocabulary.has(Op.HASH_CODE)) {
      legend.add(equations(hashCodes));
    }
    return legend;
  }

  private static String truth(boolean value, Sort sort) {
    if (sort == Sort.MARK) {
      return value ? "T" : "F";
    }
    return String.valueOf(value);
  }

  private String element(int rank) {
    if (rank == 0) {
      return vocabulary.ends().get(0);
    }
    return rank == universe.elements() - 1 ? vocabulary.ends().get(1) : "e" + rank;
  }

  private String list(List<? extends Value> values, Sort sort) {
    StringJoiner text = new StringJoiner(", ");
    for (Value value : values) {
      text.add(of(value, sort));
    }
    return text.toString();
  }

  /** The values of a sort, if it has finitely many. */
  Optional<List<Value>> allOf(Sort sort) {
    return sort.isFinite() ? new Domains(state, List.of()).all(sort) : Optional.empty();
  }

  /** Where there are finitely many keys, the commonest entry is that of the others. */
  private Value.Table shortest(Value.Table table, Sort keys) {
    List<Value> all = allOf(keys).orElse(List.of());
    List<Value> entries = all.stream().map(table::get).toList();
    return entries.stream()
        .max(Comparator.comparing(entry -> Collections.frequency(entries, entry)))
        .map(
            commonest ->
                new Value.Table(
                    commonest, all.stream().collect(Collectors.toMap(key -> key, table::get))))
        .orElse(table);
  }

  private String table(Value.Table stored, Sort sort) {
    Sort keys = sort == Sort.MEM ? Sort.ADDR : sort.keys();
    Sort entries = sort == Sort.MEM ? Sort.CELL : sort.element();
    Value.Table table = shortest(stored, keys.erased());
    StringJoiner text = new StringJoiner(", ", "[", "]");
    for (Value key : sorted(table.entries().keySet())) {
      text.add(of(key, keys) + ": " + of(table.get(key), entries));
    }
    String rest = table.entries().isEmpty() ? "all: " : "others: ";
    return text.add(rest + (sort == Sort.MEM ? "error" : of(table.fallback(), entries))).toString();
  }

  /** The parts of a plain tuple are counted from 1. */
  static String name(Field field) {
    List<String> names = FIELD_NAMES.get(field.owner());
    return names == null ? String.valueOf(field.index() + 1) : names.get(field.index());
  }

  /** Members of a set or keys of a table, in their natural order. */
  static List<Value> sorted(Collection<Value> values) {
    List<Value> sorted = new ArrayList<>(values);
    sorted.sort(ValueText::compare);
    return sorted;
  }

  private static int compare(Value left, Value right) {
    if (left instanceof Value.Tuple first && right instanceof Value.Tuple second) {
      return Arrays.compare(
          first.fields().toArray(Value[]::new),
          second.fields().toArray(Value[]::new),
          ValueText::compare);
    }
    return position(left).compareTo(position(right));
  }

  private static BigInteger position(Value value) {
    if (value instanceof Value.Bool truth) {
      return truth.value() ? BigInteger.ONE : BigInteger.ZERO;
    } else if (value instanceof Value.Tid tid) {
      return BigInteger.valueOf(tid.index());
    } else if (value instanceof Value.Elem elem) {
      return BigInteger.valueOf(elem.rank());
    } else if (value instanceof Value.Addr addr) {
      return BigInteger.valueOf(addr.index());
    }
    return ((Value.Int) value).value();
  }
}
