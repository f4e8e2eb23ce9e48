package myriad.lang.ide.edit;

import static myriad.lang.source.Wording.quoted;

import com.google.common.collect.Iterables;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import myriad.engine.system.Span;
import myriad.lang.builtin.Constants;
import myriad.lang.builtin.Sorts;
import myriad.lang.ide.analysis.PrimitiveUses;
import myriad.lang.ide.analysis.RunIndex;
import myriad.lang.ide.analysis.Word;
import myriad.lang.ide.proof.Proof;
import myriad.lang.model.Body;
import myriad.lang.model.Declaration;
import myriad.lang.model.Document;
import myriad.lang.model.Expression;
import myriad.lang.model.InvariantDefinition;
import myriad.lang.model.Invocation;
import myriad.lang.model.New;
import myriad.lang.model.Reference;
import myriad.lang.model.Update;
import myriad.lang.source.Source;
import myriad.lang.source.Spans;
import myriad.logic.Sort;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;

/** Quick fixes that declare a variable, a type or a procedure that is used but not declared. */
final class DeclarationFixes {
  private static final String INDENT = "  ";

  private final RunIndex index;
  private final Span problem;
  private final Path file;
  private final Document document;
  private final String text;
  private final String newline;

  DeclarationFixes(RunIndex index, Span problem) {
    this.index = index;
    this.problem = problem;
    this.file = Proof.fileOf(problem);
    this.document = index.document(file);
    this.text = Source.of(document).text();
    this.newline = Lines.ending(text);
  }

  List<Fix> all() {
    Word word = index.words(file).get(problem.offset());
    // In a LEAP file, the first use of a name declares it.
    if (word == null
        || word.span().length() != problem.length()
        || !word.feature().equals("name")
        || index.mention(problem).filter(mention -> !mention.defines()).isPresent()) {
      return List.of();
    }
    if (word.owner() instanceof Invocation call) {
      return procedure(call).stream().toList();
    }
    if (word.isSort() || word.owner() instanceof New) {
      return type(word);
    }
    return word.owner() instanceof Reference use
            && PrimitiveUses.startOfWalk(use, index).isEmpty()
            && !use.isApplied()
            && use.getProcedure() == null
            && Constants.named(use.getName()).isEmpty()
        ? sorts(use).stream().flatMap(sort -> variable(use, sort)).toList()
        : List.of();
  }

  private List<String> sorts(Reference use) {
    Sort usual = Elements.isInClaim(use) || Source.isLeap(use) ? Sort.TID : Sort.INT;
    return Expectations.few(use, index, usual).stream().map(this::spelt).toList();
  }

  /** LEAP knows its sorts only by their own names. */
  private String spelt(String sort) {
    return Sorts.names().stream()
        .filter(name -> Source.isLeap(document))
        .filter(name -> Sorts.named(name).orElseThrow().keyword().equals(sort))
        .findFirst()
        .orElse(sort);
  }

  private String sortOf(Expression expression) {
    return spelt(Expectations.name(Expectations.sort(expression, index).orElse(Sort.INT)));
  }

  /** The new type goes before the others, since an alias may use it. */
  private List<Fix> type(Word use) {
    // A name in lower case is more likely a misspelt sort, or no sort at all.
    if (Source.isLeap(document) || !Character.isUpperCase(use.text().charAt(0))) {
      return List.of();
    }
    int start = document.getTypes().isEmpty() ? 0 : Spans.of(document.getTypes().get(0)).offset();
    return (use.isSort() ? Stream.of(" = record { }", "") : Stream.of(" = record { }"))
        .map(meaning -> "type " + use.text() + meaning)
        .map(type -> fix("Declare " + quoted(type), insert(start, type + newline)))
        .toList();
  }

  private Stream<Fix> variable(Reference use, String sort) {
    EObject part = Word.partOf(use);
    if (Elements.isInClaim(use)) {
      String title = "Declare " + quoted(use.getName() + ": " + sort) + " for this claim";
      return parameter(part, use.getName(), sort).map(edit -> fix(title, edit)).stream();
    }
    if (document.isNet()) {
      String place = "place " + use.getName();
      return Stream.of(fix("Declare " + quoted(place), global(place)));
    }
    String declaration = (Elements.isInGhostCode(use) ? "ghost " : "") + sort + " " + use.getName();
    Fix global = fix("Declare the global " + quoted(declaration), global(declaration));
    Optional<Fix> local =
        words(part, "begin")
            .filter(begin -> EcoreUtil2.getContainerOfType(use, Body.class) != null)
            .map(begin -> index.words(file).lowerEntry(begin.start()).getValue())
            .map(
                last ->
                    fix(
                        "Declare the local " + quoted(declaration),
                        lineAfter(last.end(), declaration)))
            .findFirst();
    return Stream.concat(local.stream(), Stream.of(global));
  }

  private Edit global(String declaration) {
    if (!document.getGlobals().isEmpty()) {
      return lineAfter(end(Iterables.getLast(document.getGlobals())), declaration);
    }
    return words(document, "global")
        .map(heading -> lineAfter(heading.end(), declaration))
        .findFirst()
        .orElseGet(() -> insert(0, "global" + newline + INDENT + declaration + newline + newline));
  }

  private Optional<Edit> parameter(EObject claim, String name, String sort) {
    List<Declaration> declared = Elements.variables(claim);
    Optional<Integer> afterLast =
        declared.stream().reduce((one, other) -> other).map(DeclarationFixes::end);
    if (words(claim, "vars").findAny().isPresent()) {
      return afterLast
          .or(() -> words(claim, ":").map(Word::end).findFirst())
          .map(offset -> insert(offset, " " + sort + " " + name));
    }
    if (Source.isLeap(claim) || words(claim, "[").findAny().isPresent()) {
      String heading = "vars: " + sort + " " + name + newline;
      return Optional.of(insert(Spans.of(claim).offset(), heading))
          .filter(edit -> claim instanceof InvariantDefinition);
    }
    String parameter = name + ": " + sort;
    return afterLast
        .map(offset -> insert(offset, ", " + parameter))
        .or(() -> words(claim, "(").map(open -> insert(open.end(), parameter)).findFirst())
        .or(() -> Optional.of(insert(Region.of(Spans.name(claim)).end(), "(" + parameter + ")")));
  }

  /** It goes last, so that no statement changes its number. */
  private Optional<Fix> procedure(Invocation call) {
    List<String> parameters = new ArrayList<>();
    for (Expression argument : call.getArguments()) {
      parameters.add("x" + (parameters.size() + 1) + ": " + sortOf(argument));
    }
    String result =
        call.eContainer() instanceof Update update ? ": " + sortOf(update.getTarget()) : "";
    String heading =
        "procedure " + call.getName() + "(" + String.join(", ", parameters) + ")" + result;
    String definition = String.join(newline, "", "", heading, "begin", INDENT + "return();", "end");
    return document.getProcedures().stream()
        .reduce((one, other) -> other)
        .map(last -> fix("Add the " + heading, insert(end(last), definition)));
  }

  /** The words with this text that belong to an element itself. */
  private Stream<Word> words(EObject owner, String wanted) {
    return index.words(file).values().stream()
        .filter(word -> word.owner() == owner && word.text().equals(wanted));
  }

  /** Adds a line after one that ends at an offset, its comment aside. */
  private Edit lineAfter(int offset, String line) {
    String rest = Lines.restOf(text, offset);
    return rest.isBlank() || rest.strip().startsWith("//")
        ? insert(offset + rest.length(), newline + INDENT + line)
        : insert(offset, " " + line);
  }

  private static int end(EObject element) {
    return Region.of(Spans.of(element)).end();
  }

  private Edit insert(int offset, String addition) {
    return Edit.insertion(file, offset, addition);
  }

  private Fix fix(String title, Edit edit) {
    return new Fix(title, problem, List.of(edit));
  }
}
