package myriad.engine.display;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import myriad.engine.display.Heap.Role;
import myriad.logic.LeapFields;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.State;
import myriad.logic.Value;
import myriad.logic.Variable;

/** Turns the records of one type into nodes, which have the same links all through a trace. */
final class RecordNodes {
  /** A longer field is not shown in bold, which cannot be wrapped. */
  private static final int LONGEST_DATA = 22;

  private final RecordType type;
  private final ValueText text;
  private final List<LinkField> links = new ArrayList<>();
  private final Map<LinkField, Role> roles;

  RecordNodes(RecordType type, ValueText text, List<State> states) {
    this.type = type;
    this.text = text;
    List<LinkRoles.Sample> samples = new ArrayList<>();
    for (State state : states) {
      Value.FiniteSet made = (Value.FiniteSet) state.globals().get(RecordType.all(type.sort()));
      samples.add(new LinkRoles.Sample(state, made.members()));
    }
    type.stores().forEach(store -> addLinks(store, samples));
    roles = LinkRoles.of(links, samples);
    links.sort(Comparator.comparing(roles::get));
  }

  private void addLinks(Variable store, List<LinkRoles.Sample> samples) {
    List<Value> values = new ArrayList<>();
    for (LinkRoles.Sample sample : samples) {
      sample.records().forEach(each -> values.add(read(store, each, sample.state())));
    }
    if (store.declared().element() == Sort.map(Sort.INT, type.sort())) {
      // Level 0 is the list itself, even where it is like all other levels.
      values.add(new Value.Table(Value.NULL, Map.of(Value.Int.of(0), new Value.Addr(1))));
    }
    for (Component component : field(store).find(Sort::isPointer, values, text)) {
      links.add(new LinkField(store, component));
    }
  }

  /** Whether these records form lists of one level. */
  boolean formLists() {
    return links.stream()
        .anyMatch(
            it -> roles.get(it) == Role.NEXT && it.isRecursive() && !it.component().isIndexed());
  }

  Heap.Node node(Value.Addr reference, State state, Heap.Kind kindUnlessFreed) {
    List<Heap.Note> notes = new ArrayList<>();
    String data = "";
    boolean isFirst = true;
    for (Variable store : type.stores()) {
      Component field = field(store);
      Value value = read(store, reference, state);
      if (isLocksOnly(field.sort())) {
        notes.addAll(locks(field, value));
      } else if (!isLinksOnly(field.sort())) {
        String equation = field.name() + " = " + text.of(value, field.sort());
        if (isFirst && field.sort().isScalar() && equation.length() <= LONGEST_DATA) {
          data = equation;
        } else {
          notes.add(new Heap.Note(equation, Heap.NOBODY));
        }
        isFirst = false;
      }
    }
    return new Heap.Node(
        text.of(reference, type.sort()),
        isFreed(type, reference, state) ? Heap.Kind.FREED : kindUnlessFreed,
        data,
        List.copyOf(notes),
        links(reference, state));
  }

  static boolean isFreed(RecordType type, Value reference, State state) {
    return type.freeable()
        && ((Value.FiniteSet) state.globals().get(RecordType.freed(type.sort())))
            .members()
            .contains(reference);
  }

  /** Of an array of locks, only those that are held. */
  private List<Heap.Note> locks(Component field, Value value) {
    List<Heap.Note> notes = new ArrayList<>();
    for (Component lock : field.find(sort -> sort == Sort.LOCK, List.of(value), text)) {
      Value.Tid owner =
          (Value.Tid) ((Value.Tuple) lock.in(value).orElseThrow()).get(LeapFields.OWNER);
      if (owner.index() != Heap.NOBODY) {
        notes.add(new Heap.Note(lock.name(), owner.index()));
      } else if (!lock.isIndexed()) {
        notes.add(new Heap.Note(lock.name() + " = #", Heap.NOBODY));
      }
    }
    return notes;
  }

  private List<Heap.Link> links(Value reference, State state) {
    List<Heap.Link> all = new ArrayList<>();
    int level = 0;
    for (LinkField link : links) {
      Role role = roles.get(link);
      level += role.isStructural() ? 0 : 1;
      all.add(
          new Heap.Link(
              link.name(),
              role,
              level,
              link.target(reference, state).map(it -> text.of(it, link.component().sort())),
              Heap.NOBODY));
    }
    return List.copyOf(all);
  }

  /** Whether the arrows say all that there is to say about a field. */
  private static boolean isLinksOnly(Sort sort) {
    return switch (sort.kind()) {
      case MAP -> isLinksOnly(sort.element());
      case TUPLE -> sort.parts().stream().allMatch(RecordNodes::isLinksOnly);
      default -> sort.isPointer();
    };
  }

  private static boolean isLocksOnly(Sort sort) {
    return sort.kind() == Sort.Kind.MAP ? isLocksOnly(sort.element()) : sort == Sort.LOCK;
  }

  private static Component field(Variable store) {
    return Component.whole(RecordType.fieldName(store), store.declared().element());
  }

  private static Value read(Variable store, Value reference, State state) {
    return ((Value.Table) state.globals().get(store)).get(reference);
  }
}
