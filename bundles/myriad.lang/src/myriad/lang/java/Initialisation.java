package myriad.lang.java;

import com.sun.source.tree.MethodTree;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;
import myriad.engine.system.Span;
import myriad.lang.source.InputError;

/**
 * The state after the static initialisers and the constructor of the main class, found by running
 * their steps on terms.
 */
final class Initialisation {
  /** A term, and where it comes from. */
  record Fact(JavaTerm term, Span span) {}

  private final Translation translation;
  private final Map<JavaTerm, JavaTerm> values = new HashMap<>();
  private final Map<JavaTerm, Span> places = new HashMap<>();
  private final List<Fact> assumptions = new ArrayList<>();

  /**
   * What stands for each argument of the constructor and each record, until a global gives it its
   * name.
   */
  private final Map<JavaTerm.Variable, Optional<JavaTerm.Creation>> unnamed = new LinkedHashMap<>();

  private final Set<JavaTerm> free = new HashSet<>();

  Initialisation(Translation translation) {
    this.translation = translation;
    TypeElement main = translation.layout.main();
    Span span = translation.unit.head(main);
    FlowGraph graph = new FlowGraph(new JavaNames(List.of()), span);
    Construction construction = new Construction(new CallFrame(translation, graph));
    translation.isInitialising = true;
    // Java initialises the other classes at their first use. Each may touch only its own statics,
    // so the time does not matter.
    for (TypeElement other : translation.usage.classes()) {
      if (!other.equals(main) && other.getKind() != ElementKind.ENUM) {
        translation.loading = Optional.of(other);
        construction.initialise(other, true);
      }
    }
    translation.loading = Optional.empty();
    construction.initialise(main, true);
    ExecutableElement constructor = shortestConstructor(main, span);
    construction.construct(
        constructor,
        JavaValue.Marker.SELF,
        constructor.getParameters().stream().<JavaValue>map(it -> argument(it, span)).toList(),
        span);
    graph.leave(Optional.empty(), span);
    translation.isInitialising = false;
    run(graph.nodes().get(0));
    name();
  }

  /** A private one counts only where there is no other. */
  private ExecutableElement shortestConstructor(TypeElement main, Span span) {
    Comparator<ExecutableElement> order =
        Comparator.comparing((ExecutableElement it) -> it.getModifiers().contains(Modifier.PRIVATE))
            .thenComparingInt(it -> it.getParameters().size());
    List<ExecutableElement> all =
        ElementFilter.constructorsIn(main.getEnclosedElements()).stream().sorted(order).toList();
    if (all.isEmpty()) {
      throw Unit.unsupported(span, "an interface as the main class");
    } else if (all.size() > 1 && order.compare(all.get(0), all.get(1)) == 0) {
      throw translation.unit.unsupported(
          translation.unit.declaration(all.get(1), MethodTree.class).orElseThrow(),
          "a main class with two shortest constructors");
    }
    return all.get(0);
  }

  private JavaTerm argument(VariableElement parameter, Span span) {
    JavaType type = translation.layout.type(parameter.asType(), span);
    if (type.isNullable()) {
      throw Unit.unsupported(span, "a main class whose shortest constructor takes an object");
    }
    JavaTerm.Variable any =
        new JavaTerm.Variable(Members.name(parameter) + "#", type, JavaTerm.Role.GLOBAL);
    unnamed.put(any, Optional.empty());
    return any;
  }

  /** The value of a global, or nothing if it starts with any. */
  Optional<String> textOf(JavaTerm.Variable global, Function<JavaTerm, String> names) {
    return free.contains(global)
        ? Optional.empty()
        : Optional.ofNullable(values.get(global))
            .map(it -> it.text(names))
            .or(() -> global.type().initial());
  }

  boolean leavesKeyUnset() {
    return values.values().stream().anyMatch(Keys::isLeftUnsetBy)
        || translation.layout.globals().stream()
            .anyMatch(it -> Keys.areIn(it.type()) && !values.containsKey(it));
  }

  Optional<Span> placeOf(JavaTerm.Variable global) {
    return Optional.ofNullable(places.get(global));
  }

  /** That the constructor throws nothing. */
  List<Fact> assumptions() {
    return assumptions;
  }

  private void run(Node first) {
    Set<Node> passed = new HashSet<>();
    for (Node node = first; node.kind != Node.Kind.RETURN; node = step(node)) {
      if (!passed.add(node)) {
        throw node.kind == Node.Kind.CHECK
            ? new InputError(node.span, "the constructor always throws here")
            : Unit.unsupported(node.span, "a loop in the constructor of the main class");
      }
    }
  }

  private Node step(Node node) {
    switch (node.kind) {
      case ASSIGN -> assign(node.target.orElseThrow(), node.term.orElseThrow(), node);
      case CHECK -> assumptions.add(new Fact(value(node.term.orElseThrow(), node.span), node.span));
      case TEST -> {
        boolean holds = throwsAtOnce(node.otherwise);
        if (!holds && !throwsAtOnce(node.next)) {
          throw Unit.unsupported(
              node.span,
              "a test in the constructor of the main class, unless it leads straight to a 'throw'");
        }
        JavaTerm condition = value(node.term.orElseThrow(), node.span);
        assumptions.add(
            holds
                ? new Fact(condition, node.span)
                : new Fact(JavaTerm.not(condition), negated(node.span)));
        return holds ? node.next : node.otherwise;
      }
      case LABEL -> {}
      default ->
          throw Unit.unsupported(node.span, "such code in the constructor of the main class");
    }
    return node.next;
  }

  private Span negated(Span test) {
    return test.saying("!(" + test.text() + ")");
  }

  private static boolean throwsAtOnce(Node first) {
    return Stream.iterate(first, it -> it.next)
        .limit(100)
        .filter(it -> it.kind != Node.Kind.LABEL)
        .findFirst()
        .filter(it -> it.next == it)
        .isPresent();
  }

  private void assign(JavaTerm target, JavaTerm term, Node node) {
    if (target instanceof JavaTerm.Apply
        || target instanceof JavaTerm.Entry
        || node.access == Node.Access.EFFECT && !(term instanceof JavaTerm.Creation)) {
      throw Unit.unsupported(node.span, "such code in the constructor of the main class");
    }
    JavaTerm value = value(term, node.span);
    if (value instanceof JavaTerm.Creation creation) {
      JavaTerm.Variable record =
          new JavaTerm.Variable(
              "first" + creation.type().sort() + "#" + unnamed.size(),
              creation.type(),
              JavaTerm.Role.GLOBAL);
      unnamed.put(record, Optional.of(creation));
      places.put(record, node.span);
      value = record;
    }
    if (target instanceof JavaTerm.Field field) {
      JavaTerm.Variable record = recordOf(field, node.span);
      unnamed.put(
          record, Optional.of(unnamed.get(record).orElseThrow().with(field.field(), value)));
    } else {
      values.put(target, value);
      places.put(target, node.span);
    }
  }

  private JavaTerm.Variable recordOf(JavaTerm.Field field, Span span) {
    if (value(field.owner(), span) instanceof JavaTerm.Variable record
        && unnamed.containsKey(record)) {
      return record;
    }
    throw new InputError(span, "the constructor always throws here");
  }

  private JavaTerm value(JavaTerm term, Span span) {
    if (term instanceof JavaTerm.Field field) {
      return Optional.ofNullable(
              unnamed.get(recordOf(field, span)).orElseThrow().given().get(field.field()))
          .orElseGet(() -> zero(field.type(), span));
    } else if (term instanceof JavaTerm.Variable && !unnamed.containsKey(term)) {
      return values.containsKey(term) ? values.get(term) : zero(term.type(), span);
    } else if (term instanceof JavaTerm.Entry || term.equals(JavaTerm.ME)) {
      throw Unit.unsupported(span, "such code in the constructor of the main class");
    }
    return term.map(it -> value(it, span));
  }

  private static JavaTerm zero(JavaType type, Span span) {
    return JavaTerm.initial(
        type instanceof JavaType.Integral number ? number.asNumber(span) : type);
  }

  /**
   * Calls each argument and record after the first global that holds it, or else after a new one.
   */
  private void name() {
    List<JavaTerm.Variable> globals = List.copyOf(translation.layout.globals());
    Map<JavaTerm, JavaTerm> names = new HashMap<>();
    unnamed
        .keySet()
        .forEach(
            it ->
                names.put(
                    it,
                    globals.stream()
                        .filter(global -> it.equals(values.get(global)))
                        .min(Comparator.comparing(translation.layout::isLength))
                        .orElseGet(
                            () ->
                                translation.layout.global(
                                    it.name().replace("#", "'"), it.type()))));
    UnaryOperator<JavaTerm> rename =
        term ->
            names.entrySet().stream()
                .reduce(
                    term,
                    (soFar, it) -> soFar.replace(it.getKey(), it.getValue()),
                    (one, other) -> one);
    values.replaceAll((variable, value) -> rename.apply(value));
    assumptions.replaceAll(it -> new Fact(rename.apply(it.term()), it.span()));
    unnamed.forEach(
        (it, creation) -> {
          creation.ifPresentOrElse(
              made -> values.put(names.get(it), rename.apply(made)), () -> free.add(names.get(it)));
          placeOf(it).ifPresent(span -> places.putIfAbsent(names.get(it), span));
        });
    globals.stream()
        .filter(
            it ->
                translation.layout.isLength(it)
                    && !free.contains(it)
                    && (values.get(it) instanceof JavaTerm.Numeral
                        || translation.layout.isConstant(values.get(it))))
        .forEach(it -> translation.aliases.put(it, values.get(it)));
  }
}
