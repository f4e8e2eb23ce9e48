package myriad.lang.ide.analysis;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import myriad.engine.system.Span;
import myriad.lang.Diagnostics;
import myriad.lang.builtin.Primitive;
import myriad.lang.ide.proof.Proof;
import myriad.lang.lowering.Exploration;
import myriad.lang.model.Access;
import myriad.lang.model.Document;
import myriad.lang.model.Expression;
import myriad.lang.model.FieldValue;
import myriad.lang.model.Junction;
import myriad.lang.model.New;
import myriad.lang.model.Parentheses;
import myriad.lang.model.Reference;
import myriad.lang.scope.Locations;
import myriad.lang.scope.VariableSymbol;
import myriad.lang.source.Definition;
import myriad.lang.source.Recorder;
import myriad.lang.source.Reporter;
import myriad.lang.source.Source;
import myriad.lang.source.Spans;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Typing;
import myriad.logic.Variable;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;

/**
 * The semantic index of one run: what its names resolve to, and the sorts of its expressions. It is
 * built even if the run has errors.
 */
public final class RunIndex {
  private final Map<Path, Document> documents = new LinkedHashMap<>();
  private final Map<Path, NavigableMap<Integer, Word>> words = new HashMap<>();
  private final Map<Position, List<Mention>> mentions = new HashMap<>();
  private final Map<Position, Collection<? extends Definition<?>>> candidates = new HashMap<>();
  private final Map<List<Object>, Set<String>> choices = new HashMap<>();
  private final Map<EObject, Recorder.Context> contexts = new HashMap<>();
  private final Map<Expression, Sort> sorts = new HashMap<>();
  private final Map<Expression, Sort> requiredSorts = new HashMap<>();
  private final Map<String, Definition<?>> types = new LinkedHashMap<>();
  private final Map<Sort, List<Definition<?>>> fields = new HashMap<>();
  private final Listener listener = new Listener();
  private final List<Span> statements;
  private final List<String> builtInLocals;
  private final Map<String, Locations.Range> labels;

  RunIndex(List<Document> run) {
    run.forEach(document -> documents.put(fileOf(document), document));
    Exploration exploration = new Exploration(run, listener);
    statements = exploration.statements();
    labels = exploration.labels();
    builtInLocals = exploration.builtInLocals();
    run.forEach(this::readSkipped);
  }

  static Path fileOf(Document document) {
    return Proof.fileOf(Source.startOf(Source.of(document).name()));
  }

  /**
   * Lowering abandons an expression at its first error, but the names in the rest need resolving
   * too.
   */
  private void readSkipped(Document document) {
    Reporter unheard = new Diagnostics();
    for (Expression expression : EcoreUtil2.getAllContentsOfType(document, Expression.class)) {
      boolean joins = expression instanceof Junction || expression instanceof Parentheses;
      if (!joins && !contexts.containsKey(expression) && isTerm(expression)) {
        context(expression).ifPresent(context -> unheard.attempt(() -> context.term(expression)));
      }
      if (expression instanceof New record) {
        readNames(record);
      }
    }
  }

  /** Read as a term, a field or a statement would be mistaken for a variable of the same name. */
  private boolean isTerm(Expression expression) {
    return PrimitiveUses.startOfWalk(expression, this).isEmpty()
        && PrimitiveUses.applied(expression, this).map(Primitive::isPure).orElse(true);
  }

  private void readNames(New record) {
    type(record.getName()).ifPresent(type -> listener.mention(Spans.name(record), type));
    for (FieldValue given : record.getFields()) {
      recordOf(given).stream()
          .flatMap(sort -> fields(sort).stream())
          .forEach(field -> listener.mention(Spans.name(given), field));
    }
  }

  private Optional<Recorder.Context> context(EObject element) {
    return Stream.iterate(element, Objects::nonNull, EObject::eContainer)
        .map(contexts::get)
        .filter(Objects::nonNull)
        .findFirst();
  }

  public Set<Path> files() {
    return Collections.unmodifiableSet(documents.keySet());
  }

  public Document document(Path file) {
    return documents.get(file);
  }

  /** The words of one of the run's files, by their offsets. */
  public NavigableMap<Integer, Word> words(Path file) {
    return words.computeIfAbsent(file, this::findWords);
  }

  private NavigableMap<Integer, Word> findWords(Path file) {
    NavigableMap<Integer, Word> found = new TreeMap<>();
    if (documents.containsKey(file)) {
      Word.allOf(documents.get(file)).forEach(word -> found.put(word.start(), word));
    }
    return Collections.unmodifiableNavigableMap(found);
  }

  /** The word that a caret is in or next to. Between two, a name goes before a symbol. */
  public Optional<Word> wordAt(Position caret) {
    // A stream of a part of the map would count its entries first.
    NavigableMap<Integer, Word> all = words(caret.file());
    return Stream.iterate(
            all.floorEntry(caret.offset()), Objects::nonNull, last -> all.lowerEntry(last.getKey()))
        .map(Map.Entry::getValue)
        .takeWhile(word -> word.end() >= caret.offset())
        .min(Comparator.comparing(Word::isSymbol));
  }

  /** The element of the model that a definition's name is part of. */
  public Optional<EObject> element(Definition<?> definition) {
    return wordAt(Position.of(definition.span())).map(Word::owner);
  }

  /**
   * What the name that starts at a position resolves to. There is seldom more than one definition.
   */
  public List<Mention> mentionsAt(Position position) {
    return mentions.getOrDefault(position, List.of());
  }

  public Optional<Mention> mention(Span name) {
    return mentionsAt(Position.of(name)).stream().findFirst();
  }

  public List<Mention> mentions() {
    return mentions.values().stream().flatMap(List::stream).toList();
  }

  /** The definitions that were searched to resolve a name other than a variable. */
  public List<Definition<?>> candidates(Word name) {
    return List.copyOf(candidates.getOrDefault(Position.of(name.span()), List.of()));
  }

  /** The fixed words that are allowed in place of a word. */
  public Set<String> choices(Word word) {
    return choices.getOrDefault(List.of(word.owner(), word.feature()), Set.of());
  }

  /** The definitions in scope at an expression. Each shadows later ones of its name. */
  public List<Definition<?>> visible(EObject expression) {
    return context(expression).map(Recorder.Context::visible).orElse(List.of());
  }

  /** The types that the run declares. The value of each is its sort. */
  public List<Definition<?>> types() {
    return List.copyOf(types.values());
  }

  public Optional<Definition<?>> type(String name) {
    return Optional.ofNullable(types.get(name));
  }

  /** The fields of a record type, in order. Other sorts have none. */
  public List<Definition<?>> fields(Sort record) {
    return List.copyOf(fields.getOrDefault(record, List.of()));
  }

  /** The record type, if the name of an element has to be one of its fields. */
  public Optional<Sort> recordOf(EObject use) {
    if (use instanceof FieldValue && use.eContainer() instanceof New record) {
      return type(record.getName()).map(type -> (Sort) type.value()).filter(Sort::isReference);
    }
    Optional<Expression> reference =
        use instanceof Access access
            ? Optional.of(access.getBase())
            : PrimitiveUses.startOfWalk(use, this);
    return reference.flatMap(this::sort).filter(Sort::isReference);
  }

  /** The declared, unerased sort of an expression that has no error. */
  public Optional<Sort> sort(Expression expression) {
    return Optional.ofNullable(sorts.get(expression));
  }

  /** The sort that the context of an expression requires, if there is just one. */
  public Optional<Sort> requiredSort(Expression expression) {
    return Optional.ofNullable(requiredSorts.get(expression));
  }

  /** The program's statements, in the order of their numbers. */
  public List<Span> statements() {
    return statements;
  }

  public Optional<Span> statement(int number) {
    return 1 <= number && number <= statements.size()
        ? Optional.of(statements.get(number - 1))
        : Optional.empty();
  }

  public List<String> builtInLocals() {
    return builtInLocals;
  }

  public Locations.Range range(String label) {
    return labels.get(label);
  }

  private final class Listener implements Recorder {
    /** Two claims may have equal variables, so these are told apart by identity. */
    private final Map<Variable, Definition<?>> variables = new IdentityHashMap<>();

    @Override
    public void defined(Definition<?> definition) {
      mention(definition.span(), definition);
      if (definition.value() instanceof VariableSymbol symbol) {
        variables.put(symbol.variable(), definition);
        if (RecordType.isStore(symbol.variable())) {
          fields
              .computeIfAbsent(symbol.variable().sort().keys(), key -> new ArrayList<>())
              .add(definition);
        }
      } else if (definition.value() instanceof Sort) {
        types.put(definition.name(), definition);
      }
    }

    @Override
    public void lookedUp(
        Supplier<Span> use,
        Optional<? extends Definition<?>> found,
        Collection<? extends Definition<?>> among) {
      Span span = use.get();
      if (span.length() > 0) {
        candidates.put(Position.of(span), among);
        found.ifPresent(definition -> mention(span, definition));
      }
    }

    @Override
    public void restricted(EObject owner, EAttribute attribute, Set<String> allowed) {
      choices.put(List.of(owner, attribute.getName()), allowed);
    }

    @Override
    public void entered(EObject element, Context context) {
      contexts.putIfAbsent(Word.partOf(element), context);
      contexts.put(element, context);
    }

    @Override
    public void expected(Expression expression, Sort sort) {
      requiredSorts.put(expression, sort);
    }

    @Override
    public void lowered(Expression expression, Term term) {
      sorts.put(expression, Typing.declared(term));
      if (expression instanceof Reference reference) {
        Terms.variableOf(term)
            .map(variables::get)
            .ifPresent(found -> mention(Spans.name(reference), found));
      }
    }

    /**
     * Skips names that are not in the text: those that error recovery inserted, or that come from a
     * file's name.
     */
    private void mention(Span span, Definition<?> definition) {
      if (span.text().equals(definition.name())) {
        Mention mention = new Mention(span, definition);
        List<Mention> known =
            mentions.computeIfAbsent(mention.position(), key -> new ArrayList<>());
        if (known.stream().noneMatch(other -> other.target().equals(mention.target()))) {
          known.add(mention);
        }
      }
    }
  }
}
