package myriad.lang.ide.edit;

import com.google.common.base.Ascii;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.result.Status;
import myriad.engine.system.Span;
import myriad.lang.builtin.Constants;
import myriad.lang.ide.analysis.Mention;
import myriad.lang.ide.analysis.Position;
import myriad.lang.ide.analysis.PrimitiveUses;
import myriad.lang.ide.analysis.RunIndex;
import myriad.lang.ide.analysis.Snapshot;
import myriad.lang.ide.analysis.Word;
import myriad.lang.ide.proof.Mark;
import myriad.lang.ide.proof.Marks;
import myriad.lang.ide.proof.Proof;
import myriad.lang.model.AbbreviationDefinition;
import myriad.lang.model.Access;
import myriad.lang.model.Annotation;
import myriad.lang.model.Binary;
import myriad.lang.model.Binder;
import myriad.lang.model.Brackets;
import myriad.lang.model.Declaration;
import myriad.lang.model.Expression;
import myriad.lang.model.For;
import myriad.lang.model.Implementation;
import myriad.lang.model.ModelPackage.Literals;
import myriad.lang.model.ProcedureDefinition;
import myriad.lang.model.Progress;
import myriad.lang.model.Reference;
import myriad.lang.model.ThreadDefinition;
import myriad.lang.model.TypeDefinition;
import myriad.lang.scope.Locations;
import myriad.lang.scope.VariableSymbol;
import myriad.lang.source.Definition;
import myriad.lang.source.Spans;
import myriad.logic.Sort;
import myriad.logic.Variable;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;

/** Computes the hover for a token. */
record Hovers(Snapshot snapshot, RunIndex index, List<Proof> proofs) {
  private static final Map<String, String> PROGRESS =
      Map.of(
          "deadlock-free",
          "Whenever some thread has not stopped, some thread can move.",
          "starvation-free",
          "In every fair run, every call returns.",
          "lock-free",
          "No call waits, and as long as calls take steps, some return.",
          "wait-free",
          "No call waits, and each returns after finitely many steps of its own.");

  private static final int LONGEST_CODE = 300;

  Optional<Hover> at(Position caret) {
    return index.wordAt(caret).flatMap(this::of);
  }

  private Optional<Hover> of(Word word) {
    if (word.statement().isPresent()) {
      int number = word.statement().get();
      return index.statement(number).map(span -> statement(word, number, span));
    }
    Optional<Mention> mention = index.mention(word.span());
    if (mention.isPresent()) {
      return Optional.of(defined(word, mention.get().definition()));
    }
    if (word.owner() instanceof Annotation invariant
        && word.text().equals("invariant")
        && Word.partOf(invariant) instanceof ProcedureDefinition) {
      return Optional.of(invariant(word, invariant));
    }
    if (word.owner() instanceof Progress progress) {
      return Optional.ofNullable(PROGRESS.get(progress.getName()))
          .flatMap(meaning -> claim(word, meaning));
    } else if (word.owner() instanceof Implementation) {
      return claim(
          word, "Each call seems to take effect at one moment between its start and its return.");
    }
    Optional<Hover> statement = keywordOfStatement(word);
    return builtIn(word)
        .map(meaning -> statement.map(place -> joined(meaning, place)).orElse(meaning))
        .or(() -> statement);
  }

  private Optional<Hover> claim(Word word, String meaning) {
    Span whole = Spans.of(word.owner());
    String standing = standing(word.span(), mark -> Region.of(whole).contains(Region.of(mark)));
    return Optional.of(hover(word, whole.text(), meaning, standing));
  }

  private static Hover joined(Hover first, Hover second) {
    return new Hover(
        first.region(),
        first.code(),
        Stream.concat(first.paragraphs().stream(), second.paragraphs().stream()).toList());
  }

  /**
   * The inline invariants of a procedure are one property, whose ruler mark is at the first of
   * them.
   */
  private Hover invariant(Word word, Annotation invariant) {
    ProcedureDefinition procedure = (ProcedureDefinition) Word.partOf(invariant);
    Region first =
        Region.of(Spans.of(EcoreUtil2.getAllContentsOfType(procedure, Annotation.class).get(0)));
    return hover(
        word,
        Spans.of(invariant).text(),
        "It holds whenever a thread is about to execute the next statement, and is part of in-"
            + procedure.getName()
            + ".",
        standing(word.span(), mark -> first.contains(Region.of(mark))));
  }

  private Optional<Hover> keywordOfStatement(Word word) {
    return IntStream.rangeClosed(1, index.statements().size())
        .filter(
            number ->
                Position.of(index.statements().get(number - 1)).equals(Position.of(word.span())))
        .mapToObj(number -> statement(word, number, index.statements().get(number - 1)))
        .findFirst();
  }

  private Hover statement(Word word, int number, Span span) {
    String where = "Statement " + number + ", on line " + span.line() + "." + twoSteps(span);
    return hover(word, span.text(), where, standing(span, mark -> mark.offset() == span.offset()));
  }

  /** Explains the two statement numbers of a {@code wait} or a {@code for}. */
  private String twoSteps(Span statement) {
    List<Span> all = index.statements();
    int first = all.indexOf(statement) + 1;
    if (all.lastIndexOf(statement) == first) {
      return " A thread falls asleep by statement %s, and sleeps at statement %s."
          .formatted(first, first + 1);
    }
    return index.wordAt(Position.of(statement)).map(Word::owner).orElse(null) instanceof For loop
        ? " Statement %s enters the loop, and statement %s, at endfor, counts on or leaves it."
            .formatted(number(Spans.firstToken(loop)), number(Spans.lastToken(loop)))
        : "";
  }

  private int number(Span start) {
    return index.statements().stream().map(Position::of).toList().indexOf(Position.of(start)) + 1;
  }

  private Optional<Hover> builtIn(Word word) {
    String name = word.text();
    if (Builtins.isSort(word)) {
      return Optional.of(hover(word, Spans.of(word.owner()).text(), Builtins.meaningOfSort(name)));
    }
    if (Builtins.isAny(word)) {
      return Optional.of(hover(word, name, Builtins.meaning(name)));
    }
    return primitive(word).or(() -> ofCollections(word)).or(() -> operator(word));
  }

  /** With LEAP's number of operands, {@code lock} is LEAP's operator. */
  private Optional<Hover> primitive(Word word) {
    return PrimitiveUses.applied(word.owner(), index)
        .filter(it -> it.text().equals(word.text()))
        .filter(it -> Builtins.usages(it.text()).isEmpty() || Placement.isAssigned(word.owner()))
        .flatMap(it -> signatures(word, List.of(Builtins.usage(it)), Builtins.meaning(it)));
  }

  /** A symbol means something else for sets and sequences. */
  private Optional<Hover> ofCollections(Word word) {
    Optional<Sort> operands = Optional.empty();
    if (word.owner() instanceof Brackets) {
      operands = Optional.of(Sort.INT.sequence());
    } else if (word.text().equals("in") && !(word.owner() instanceof Reference)) {
      operands = Optional.of(Sort.TID_SET);
    } else if (word.owner() instanceof Binary binary) {
      operands = index.sort(binary.getLeft()).or(() -> index.sort(binary.getRight()));
    }
    return operands
        .map(sort -> Builtins.meaning(word.text(), sort))
        .filter(meaning -> !meaning.isEmpty())
        .map(meaning -> hover(word, word.text(), meaning));
  }

  private Optional<Hover> operator(Word word) {
    String name = word.text();
    if (word.owner() instanceof Access access) {
      List<Builtins.Usage> usages =
          Expectations.record(access, index)
              .map(sort -> Builtins.usagesOfField(name, sort))
              .orElse(List.of());
      return signatures(word, usages, Builtins.meaningOfField(name));
    }
    if (word.owner() instanceof Reference reference && !reference.isApplied()) {
      return Constants.named(name)
          .map(
              constant ->
                  hover(word, name + ": " + constant.sort().keyword(), Builtins.meaning(name)));
    }
    boolean operates = word.owner() instanceof Expression || word.feature().equals("relation");
    if (!operates || Builtins.meaning(name).isEmpty()) {
      return Optional.empty();
    }
    return word.isSymbol() || Builtins.usages(name).isEmpty()
        ? Optional.of(hover(word, name, Builtins.meaning(name)))
        : signatures(word, Builtins.usages(name), Builtins.meaning(name));
  }

  private static Optional<Hover> signatures(
      Word word, List<Builtins.Usage> usages, String meaning) {
    String code =
        usages.stream()
            .map(usage -> usage.name() + usage.signature())
            .collect(Collectors.joining("\n"));
    return usages.isEmpty() ? Optional.empty() : Optional.of(hover(word, code, meaning));
  }

  private Hover defined(Word word, Definition<?> definition) {
    EObject element = index.element(definition).orElse(word.owner());
    String comment = Comments.on(element);
    if (definition.value() instanceof VariableSymbol symbol) {
      return variable(word, symbol, element, comment);
    }
    String name = definition.name();
    return switch (Elements.kind(definition, index)) {
      case LABEL -> label(word, name, comment);
      case SORT -> hover(word, Spans.of(element).text(), valuesOf(definition), comment);
      case ITEM, NODE, OPERATOR -> hover(word, Spans.of(element).text(), comment);
      case CONSTANT -> hover(word, Spans.of(Word.partOf(element)).text(), comment);
      case INVARIANT, AXIOM, PROPERTY ->
          hover(
              word,
              definition.kind() + " " + name + Elements.detail(element),
              standing(definition.span(), mark -> mark.text().equals(name)),
              uses(definition),
              comment);
      default -> hover(word, definition.kind() + " " + name + Elements.detail(element), comment);
    };
  }

  private static String valuesOf(Definition<?> type) {
    return switch (((Sort) type.value()).kind()) {
      case REFERENCE -> "References to records, and null.";
      case ABSTRACT -> "An abstract sort: any number of values, which only = and != compare.";
      default -> "";
    };
  }

  private static Hover variable(Word word, VariableSymbol symbol, EObject element, String comment) {
    Variable variable = symbol.variable();
    if (element instanceof ThreadDefinition) {
      return hover(word, Spans.of(element).text(), "A thread, of sort tid.", comment);
    }
    String ghost = symbol.ghost() ? "ghost " : "";
    if (element.eContainer() instanceof TypeDefinition record) {
      String kind = "A " + ghost + "field of " + record.getName() + ".";
      return hover(word, Spans.of(element).text(), kind, comment);
    }
    String role =
        element.eContainingFeature() == Literals.PROCEDURE_DEFINITION__PARAMETERS
            ? "parameter"
            : "local";
    String kind =
        switch (variable.kind()) {
          case GLOBAL -> "A " + ghost + "global.";
          case LOCAL ->
              "A " + ghost + role + " of " + variable.procedure() + ". Each thread has its own.";
          case LOGICAL -> range(variable, element);
        };
    String sort =
        element instanceof Declaration declared
            ? Spans.of(declared.getSort()).text()
            : variable.declared().keyword();
    return hover(word, ghost + sort + " " + variable.name(), kind, comment);
  }

  private static String range(Variable logical, EObject declaration) {
    if (declaration instanceof Binder binder) {
      return logical.sort() == Sort.TID
          ? "A thread in the range " + Spans.of(binder).text() + "."
          : "A member of " + Spans.of(binder.getBound()).text() + ".";
    } else if (declaration.eContainer() instanceof AbbreviationDefinition abbreviation) {
      return "A parameter of " + abbreviation.getName() + ".";
    }
    return "A logical variable, which ranges over "
        + (logical.sort().isReference() ? "the records that exist." : "all values of its sort.");
  }

  private Hover label(Word word, String name, String comment) {
    Locations.Range range = index.range(name);
    Optional<Span> first = index.statement(range.first());
    Optional<Span> last = index.statement(range.last());
    if (range.last() < range.first()) {
      return hover(word, ":" + name, "It names no statement.");
    }
    if (first.isEmpty() || last.isEmpty()) {
      return hover(word, ":" + name, "It names the place where threads have stopped.", comment);
    }
    if (first.equals(last)) {
      String numbers =
          range.first() == range.last()
              ? "Statement " + range.first()
              : "Statements " + range.first() + " and " + range.last();
      String where = numbers + ", on line " + first.get().line() + ".";
      return hover(word, ":" + name + " " + first.get().text(), where, comment);
    }
    return hover(
        word,
        String.join(
            "\n",
            ":" + name + "[",
            "  " + first.get().text(),
            "  ...",
            "  " + last.get().text(),
            ":" + name + "]"),
        "Statements %s to %s, on lines %s to %s."
            .formatted(range.first(), range.last(), first.get().line(), last.get().line()),
        comment);
  }

  /** The text of the ruler mark at a span. Marks have offsets in the text that was verified. */
  private String standing(Span place, Predicate<Span> isHere) {
    return Marks.of(Proof.fileOf(place), proofs, snapshot::text).stream()
        .filter(mark -> isHere.test(mark.span()))
        .map(Mark::text)
        .findFirst()
        .orElse("");
  }

  private String uses(Definition<?> claim) {
    Set<String> uses = new TreeSet<>();
    proofs.stream()
        .filter(proof -> !proof.isOutOfDate(snapshot::text))
        .flatMap(proof -> proof.report().stream())
        .flatMap(report -> report.results().stream())
        .filter(result -> Position.of(result.property().span()).equals(Position.of(claim.span())))
        .filter(result -> result.status() == Status.PROVED)
        .forEach(result -> uses.addAll(result.uses()));
    return uses.isEmpty() ? "" : "Its proof uses " + String.join(", ", uses) + ".";
  }

  private static Hover hover(Word word, String code, String... paragraphs) {
    return new Hover(
        Region.of(word.span()),
        Ascii.truncate(code, LONGEST_CODE, "..."),
        Stream.of(paragraphs).filter(paragraph -> !paragraph.isEmpty()).toList());
  }
}
