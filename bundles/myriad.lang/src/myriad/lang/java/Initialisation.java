package myriad.lang.java;

import com.sun.source.tree.ClassTree;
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
  record Fact(Expr term, Span span) {}

  private final Translation translation;
  private final Map<Expr, Expr> values = new HashMap<>();
  private final Map<Expr, Span> places = new HashMap<>();
  private final List<Fact> assumptions = new ArrayList<>();

  /**
   * What stands for each argument of the constructor and each record, until a global gives it its
   * name.
   */
  private final Map<Expr.Variable, Optional<Expr.Creation>> unnamed = new LinkedHashMap<>();

  private final Set<Expr> free = new HashSet<>();

  Initialisation(Translation translation) {
    this.translation = translation;
    TypeElement main = translation.layout.main();
    Span span =
        translation.unit.head(translation.unit.declaration(main, ClassTree.class).orElseThrow());
    Graph graph = new Graph(new Names(List.of()), span);
    Construction construction = new Construction(new Frame(translation, graph));
    translation.isInitialising = true;
    translation.usage.classes().stream()
        .filter(it -> it.getKind() != ElementKind.ENUM)
        .forEach(it -> construction.initialise(it, true));
    ExecutableElement constructor =
        ElementFilter.constructorsIn(main.getEnclosedElements()).stream()
            .min(Comparator.comparingInt(it -> it.getParameters().size()))
            .orElseThrow(() -> Unit.unsupported(span, "an interface as the main class"));
    construction.construct(
        constructor,
        Value.Marker.SELF,
        constructor.getParameters().stream().<Value>map(it -> argument(it, span)).toList(),
        span);
    graph.leave(Optional.empty(), span);
    translation.isInitialising = false;
    run(graph.nodes().get(0));
    name();
  }

  private Expr argument(VariableElement parameter, Span span) {
    Type type = translation.layout.type(parameter.asType(), span);
    if (type.isNullable()) {
      throw Unit.unsupported(span, "a main class whose shortest constructor takes an object");
    }
    Expr.Variable any = new Expr.Variable(Members.name(parameter) + "#", type, Expr.Role.GLOBAL);
    unnamed.put(any, Optional.empty());
    return any;
  }

  /** The value of a global, or nothing if it starts with any. */
  Optional<String> textOf(Expr.Variable global, Function<Expr, String> names) {
    return free.contains(global)
        ? Optional.empty()
        : Optional.ofNullable(values.get(global))
            .map(it -> it.text(names))
            .or(() -> global.type().initial());
  }

  Optional<Span> placeOf(Expr.Variable global) {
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
        Expr condition = value(node.term.orElseThrow(), node.span);
        assumptions.add(new Fact(holds ? condition : Expr.not(condition), node.span));
        return holds ? node.next : node.otherwise;
      }
      case LABEL -> {}
      default -> throw Unit.unsupported(node.span, "this in the constructor of the main class");
    }
    return node.next;
  }

  private static boolean throwsAtOnce(Node first) {
    return Stream.iterate(first, it -> it.next)
        .limit(100)
        .filter(it -> it.kind != Node.Kind.LABEL)
        .findFirst()
        .filter(it -> it.next == it)
        .isPresent();
  }

  private void assign(Expr target, Expr term, Node node) {
    if (target instanceof Expr.Apply
        || target instanceof Expr.Entry
        || node.access == Node.Access.EFFECT && !(term instanceof Expr.Creation)) {
      throw Unit.unsupported(node.span, "this in the constructor of the main class");
    }
    Expr value = value(term, node.span);
    if (value instanceof Expr.Creation creation) {
      Expr.Variable record =
          new Expr.Variable(
              "first" + creation.type().sort() + "#" + unnamed.size(),
              creation.type(),
              Expr.Role.GLOBAL);
      unnamed.put(record, Optional.of(creation));
      places.put(record, node.span);
      value = record;
    }
    if (target instanceof Expr.Field field) {
      Expr.Variable record = recordOf(field, node.span);
      unnamed.put(
          record, Optional.of(unnamed.get(record).orElseThrow().with(field.field(), value)));
    } else {
      values.put(target, value);
      places.put(target, node.span);
    }
  }

  private Expr.Variable recordOf(Expr.Field field, Span span) {
    if (value(field.owner(), span) instanceof Expr.Variable record && unnamed.containsKey(record)) {
      return record;
    }
    throw new InputError(span, "the constructor always throws here");
  }

  private Expr value(Expr term, Span span) {
    if (term instanceof Expr.Field field) {
      return Optional.ofNullable(
              unnamed.get(recordOf(field, span)).orElseThrow().given().get(field.field()))
          .orElseGet(() -> zero(field.type(), span));
    } else if (term instanceof Expr.Variable && !unnamed.containsKey(term)) {
      return values.containsKey(term) ? values.get(term) : zero(term.type(), span);
    } else if (term instanceof Expr.Entry || term.equals(Expr.ME)) {
      throw Unit.unsupported(span, "this in the constructor of the main class");
    }
    return term.map(it -> value(it, span));
  }

  private static Expr zero(Type type, Span span) {
    return Expr.initial(type instanceof Type.Integral number ? number.asNumber(span) : type);
  }

  /**
   * Calls each argument and record after the first global that holds it, or else after a new one.
   */
  private void name() {
    List<Expr.Variable> globals = List.copyOf(translation.layout.globals());
    Map<Expr, Expr> names = new HashMap<>();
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
    UnaryOperator<Expr> rename =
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
                    && (values.get(it) instanceof Expr.Numeral
                        || translation.layout.isConstant(values.get(it))))
        .forEach(it -> translation.aliases.put(it, values.get(it)));
  }
}
