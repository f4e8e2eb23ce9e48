package myriad.lang.ide.edit;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import myriad.lang.builtin.Constants;
import myriad.lang.builtin.Fields;
import myriad.lang.builtin.Primitive;
import myriad.lang.builtin.Sorts;
import myriad.lang.ide.analysis.Snapshot;
import myriad.lang.ide.edit.Highlight.Style;
import myriad.lang.source.Source;
import myriad.lang.syntax.Lexeme;

/**
 * Lexical highlighting and bracket matching for one text. It reads no file, so the UI thread may
 * use it.
 */
public final class Lexical {
  /** An opening bracket and the one that closes it. */
  public record Pair(Region open, Region close) {}

  private static final Map<String, String> OPENERS =
      Map.of(")", "(", "]", "[", "}", "{", ">>", "<<");
  private static final String GHOST_MARK = "$";

  /** Ghost code never contains these, so an unclosed ghost block ends at the next of them. */
  private static final Set<String> BEYOND_GHOST_CODE =
      Set.of("end", "endwhile", "endfor", "endchoice", "procedure");

  /** The keywords that can start an initial value. */
  private static final Set<String> IN_VALUES = Set.of("new", "count", "forall", "exists");

  private static final Lexeme NOTHING = new Lexeme(0, -1, "", false);

  private final List<Lexeme> comments = new ArrayList<>();
  private final List<Lexeme> tokens = new ArrayList<>();
  private final BitSet labels = new BitSet();
  private final List<Pair> pairs = new ArrayList<>();
  private final List<Region> ghosts = new ArrayList<>();

  Lexical(Source source) {

    Lexeme.of(source).forEach(lexeme -> (lexeme.isComment() ? comments : tokens).add(lexeme));
    findLabels();
    findPairs();
    findGhosts();
  }

  /** Reads a text, however broken. The file's name only selects the dialect. */
  public static Lexical of(Path file, String text) {
    return new Lexical(Snapshot.source(file, text));
  }

  /** One for each token, in order. {@link EditingService#highlights} knows more about names. */
  public List<Highlight> highlights() {
    BitSet ghost = new BitSet();
    ghosts.forEach(region -> ghost.set(region.start(), region.end()));
    List<Highlight> highlights = new ArrayList<>();
    for (Lexeme comment : comments) {
      highlights.add(new Highlight(region(comment), Style.COMMENT, ghost.get(comment.start())));
    }
    for (int at = 0; at < tokens.size(); at++) {
      highlights.add(new Highlight(region(token(at)), style(at), ghost.get(token(at).start())));
    }
    highlights.removeIf(highlight -> highlight.region().length() == 0);
    highlights.sort(Comparator.comparingInt(highlight -> highlight.region().start()));
    return highlights;
  }

  /** The pair with a bracket just before the caret, or else just after it. */
  public Optional<Pair> bracketsAt(int offset) {
    return pairAround(offset - 1).or(() -> pairAround(offset));
  }

  private Optional<Pair> pairAround(int character) {
    Region region = new Region(character, character + 1);
    return pairs.stream()
        .filter(pair -> pair.open().contains(region) || pair.close().contains(region))
        .findFirst();
  }

  private Style style(int at) {
    Lexeme token = token(at);
    if (labels.get(at) || token(at - 1).is("@") && token.isName()) {
      return Style.LABEL;
    }
    if (token.isName()) {
      return styleOfName(at);
    }
    if (token.isKeyword() || token.is(GHOST_MARK)) {
      return Style.KEYWORD;
    }
    return token.isNumber() ? Style.NUMBER : token.isString() ? Style.STRING : Style.PLAIN;
  }

  private Style styleOfName(int at) {
    String name = token(at).text();
    Lexeme next = token(at + 1);
    if (token(at - 1).selectsField() && !Fields.named(name).isEmpty()) {
      return Style.FIELD;
    }
    if (Constants.named(name).isPresent()) {
      return Style.CONSTANT;
    }
    if (token(at - 1).is("call") || token(at - 1).is("procedure")) {
      return Style.PROCEDURE;
    }
    if (next.is("(") && (Builtins.isOperator(name) || Primitive.named(name).isPresent())) {
      return Style.OPERATOR;
    }
    boolean declares = next.isName() || next.isKeyword() || token(at - 1).is(":");
    return declares && Sorts.named(name).isPresent() ? Style.SORT : Style.PLAIN;
  }

  private void findLabels() {
    boolean inBody = false;
    for (int at = 0; at < tokens.size(); at++) {
      Lexeme token = token(at);
      if (token.isKeyword() && (token.is("begin") || token.is("end") || token.is("procedure"))) {
        inBody = token.is("begin");
      }
      labels.set(
          at, inBody && token.isName() && token(at - 1).is(":") && !token(at - 1).endsBinder());
    }
  }

  private void findPairs() {
    Map<String, Deque<Lexeme>> open = new HashMap<>();
    for (int at = 0; at < tokens.size(); at++) {
      Lexeme token = token(at);
      // The ranges of labels may overlap, so each has brackets of its own.
      String range = at > 0 && labels.get(at - 1) ? token(at - 1).text() : "";
      if (OPENERS.containsValue(token.text())) {
        open.computeIfAbsent(range + token.text(), key -> new ArrayDeque<>()).push(token);
      } else if (OPENERS.containsKey(token.text())) {
        Optional.ofNullable(open.get(range + OPENERS.get(token.text())))
            .map(Deque::poll)
            .ifPresent(opener -> pairs.add(new Pair(region(opener), region(token))));
      }
    }
  }

  private void findGhosts() {
    Optional<Lexeme> open = Optional.empty();
    for (int at = 0; at < tokens.size(); at++) {
      Lexeme token = token(at);
      if (token.isKeyword() && token.is("ghost")) {
        ghosts.add(new Region(token.start(), token(endOfGhost(at)).end()));
      } else if (token.isKeyword() && BEYOND_GHOST_CODE.contains(token.text())) {
        open = Optional.empty();
      } else if (token.is(GHOST_MARK) && open.isEmpty()) {
        open = Optional.of(token);
      } else if (token.is(GHOST_MARK)) {
        pairs.add(new Pair(region(open.get()), region(token)));
        ghosts.add(new Region(open.get().start(), token.end()));
        open = Optional.empty();
      }
    }
  }

  /** A field ends with its sort, and a variable has its name after that. */
  private int endOfGhost(int ghost) {
    boolean isField = token(ghost + 2).is(":");
    int last = isField ? endOfSort(ghost + 3) : endOfDeclaration(endOfSort(ghost + 1) + 1);
    return Math.min(last, tokens.size() - 1);
  }

  private int endOfSort(int first) {
    int at = token(first + 1).is("[") ? first + 1 : first;
    for (int depth = 0; ; at++) {
      Lexeme token = token(at);
      depth += token.is("(") || token.is("[") ? 1 : token.is(")") || token.is("]") ? -1 : 0;
      Lexeme next = token(at + 1);
      if (depth <= 0 || !next.isName() && !next.text().matches("[\\[\\](),]")) {
        return at;
      }
    }
  }

  /** Past its name, a declaration goes on until a sort follows the end of a term. */
  private int endOfDeclaration(int name) {
    int at = name;
    while (at + 1 < tokens.size() && !startsDeclaration(at + 1)) {
      at++;
    }
    return at;
  }

  private boolean startsDeclaration(int at) {
    Lexeme previous = token(at - 1);
    boolean afterTerm =
        previous.isName()
            || previous.isNumber()
            || previous.is("#")
            || previous.is("[]")
            || OPENERS.containsKey(previous.text());
    Lexeme token = token(at);
    if (token.isKeyword()) {
      return !Builtins.isOperator(token.text()) && !IN_VALUES.contains(token.text());
    }
    return afterTerm && (token.isName() || token.is("(") && previous.end() < token.start());
  }

  private Lexeme token(int at) {
    return 0 <= at && at < tokens.size() ? tokens.get(at) : NOTHING;
  }

  /** The token of an unclosed string includes its line delimiter. */
  private static Region region(Lexeme lexeme) {
    return new Region(lexeme.start(), lexeme.start() + lexeme.text().stripTrailing().length());
  }
}
