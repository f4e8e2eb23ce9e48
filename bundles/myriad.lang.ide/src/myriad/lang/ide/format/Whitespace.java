package myriad.lang.ide.format;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import myriad.lang.ide.edit.Edit;
import myriad.lang.ide.edit.Region;
import myriad.lang.model.Instruction;
import myriad.lang.model.Label;

/** Rewrites the gaps between the tokens of one text. No two lines are ever joined. */
final class Whitespace {
  private static final Pattern LINE_END = Pattern.compile("\r\n|\r|\n");

  /** Two line ends make one empty line. */
  private static final int MOST_LINE_ENDS = 2;

  private final Path file;
  private final String original;
  private final List<Token> tokens;
  private final String usualLineEnd;
  private final Indentation indentation = new Indentation();
  private final StringBuilder text = new StringBuilder();
  private final List<Edit> edits = new ArrayList<>();

  /** Where the last token stands, and the original offset of the first token on its line. */
  private TokenPlace place = new TokenPlace(0, 0);

  private int lineOffset;

  /** The indent of the last line that had code. */
  private int codeIndent;

  /** The position of the first token that is not placed and is no comment. */
  private int nextCode;

  Whitespace(Path file, String original, List<Token> tokens) {
    this.file = file;
    this.original = original;
    this.tokens = tokens;
    usualLineEnd = lineEnds(original, 1).stream().findFirst().orElse("\n");
    for (int at = 0; at < tokens.size(); at++) {
      add(at);
    }
    String last = lineEnds(gapBefore(tokens.size()), 1).stream().findFirst().orElse(usualLineEnd);
    fill(tokens.size(), tokens.isEmpty() ? "" : last);
  }

  String text() {
    return text.toString();
  }

  List<Edit> edits() {
    return List.copyOf(edits);
  }

  private void add(int at) {
    Token token = tokens.get(at);
    while (nextCode < at || nextCode < tokens.size() && tokens.get(nextCode).isComment()) {
      nextCode++;
    }
    String breaks = breaksBefore(at);
    if (at == 0 || !breaks.isEmpty()) {
      int indent = token.isComment() ? commentIndent(at) : indentation.of(token);
      fill(at, breaks + " ".repeat(indent));
      place = new TokenPlace(indent, indent);
      lineOffset = token.start();
    } else {
      int end = place.column() + tokens.get(at - 1).text().length();
      int blanks = blanksBefore(at, end);
      fill(at, " ".repeat(blanks));
      place = new TokenPlace(place.indent(), end + blanks);
    }
    text.append(token.text());
    if (!token.isComment()) {
      indentation.pass(token, place);
      codeIndent = place.indent();
    }
  }

  private String breaksBefore(int at) {
    if (at == 0) {
      return "";
    }
    String written = String.join("", lineEnds(gapBefore(at), MOST_LINE_ENDS));
    Token previous = tokens.get(at - 1);
    // A form feed ends a comment too.
    boolean needed =
        previous.isComment() || FileStructure.demandsLine(tokens.get(at)) && !staysWithLabel(at);
    return written.isEmpty() && needed ? usualLineEnd : written;
  }

  /** A statement may share the line of its label, unless that stands at the margin. */
  private boolean staysWithLabel(int at) {
    return tokens.get(at - 1).owner() instanceof Label
        && place.indent() > 0
        && tokens
            .get(at)
            .outermost()
            .filter(next -> next instanceof Instruction && !(next instanceof Label))
            .filter(next -> !FileStructure.isElseIf(next))
            .isPresent();
  }

  /** A comment after code keeps its distance from the start of the line, so columns survive. */
  private int blanksBefore(int at, int end) {
    Token token = tokens.get(at);
    if (token.isComment()) {
      return Math.max(1, place.indent() + token.start() - lineOffset - end);
    }
    return Spacing.hasBlank(tokens.get(at - 1), token) ? 1 : 0;
  }

  /** A comment on a line of its own goes with what follows, unless its author set it further in. */
  private int commentIndent(int at) {
    int written = tokens.get(at).column();
    if (at > 0 && tokens.get(at - 1).isComment() && written == tokens.get(at - 1).column()) {
      return place.column();
    }
    Optional<Token> next = Optional.of(nextCode).filter(i -> i < tokens.size()).map(tokens::get);
    if (written <= next.map(Token::column).orElse(0)) {
      return next.map(indentation::of).orElse(0);
    }
    return next.filter(token -> !FileStructure.opensSection(token))
        .map(indentation::ofInnerComment)
        .orElse(Math.min(Indentation.STEP, codeIndent));
  }

  private String gapBefore(int at) {
    int end = at < tokens.size() ? tokens.get(at).start() : original.length();
    return original.substring(gapStart(at), end);
  }

  private int gapStart(int at) {
    return at == 0 ? 0 : tokens.get(at - 1).end();
  }

  /** Sets the gap before a token. The edit leaves out what is right already at both ends. */
  private void fill(int at, String wanted) {
    text.append(wanted);
    String gap = gapBefore(at);
    if (gap.equals(wanted)) {
      return;
    }
    int shorter = Math.min(gap.length(), wanted.length());
    int head = 0;
    while (head < shorter && gap.charAt(head) == wanted.charAt(head)) {
      head++;
    }
    head -= gap.startsWith("\r\n", head - 1) ? 1 : 0;
    int tail = 0;
    while (head + tail < shorter
        && gap.charAt(gap.length() - 1 - tail) == wanted.charAt(wanted.length() - 1 - tail)) {
      tail++;
    }
    tail -= gap.startsWith("\r\n", gap.length() - 1 - tail) ? 1 : 0;
    Region region = new Region(gapStart(at) + head, gapStart(at) + gap.length() - tail);
    edits.add(new Edit(file, region, wanted.substring(head, wanted.length() - tail)));
  }

  private static List<String> lineEnds(String text, int most) {
    return LINE_END.matcher(text).results().limit(most).map(MatchResult::group).toList();
  }
}
