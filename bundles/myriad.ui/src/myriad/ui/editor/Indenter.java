package myriad.ui.editor;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import myriad.lang.ide.edit.Highlight;
import myriad.lang.ide.edit.Lexical;
import myriad.lang.ide.edit.Region;
import org.eclipse.jface.text.DocumentCommand;
import org.eclipse.jface.text.IAutoEditStrategy;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.TextUtilities;

/**
 * The auto-edit strategy: indents a new line, and aligns a word that closes a block with the word
 * that opened it.
 */
record Indenter(EditedFile edited) implements IAutoEditStrategy {
  static final String STEP = "  ";

  /** For the first word of a block: those that divide it, and lastly the one that ends it. */
  private static final Map<String, List<String>> BLOCKS =
      Map.of(
          "procedure",
          List.of("begin", "end"),
          "if",
          List.of("elsif", "else", "endif"),
          "for",
          List.of("endfor"),
          "while",
          List.of("endwhile"),
          "choice",
          List.of("_or_", "endchoice"),
          "rules",
          List.of("endrules"),
          "object",
          List.of("endobject"),
          "{",
          List.of("}"));

  /** The line after one that ends in one of these goes further in. */
  private static final Set<String> LEAD_IN =
      Set.of("begin", "then", "else", "do", "choice", "_or_", "{", ":");

  /** These words go to the left edge, unless they are inside a block. */
  private static final Set<String> SECTIONS =
      Set.of(
          "include",
          "global",
          "net",
          "assume",
          "procedure",
          "define",
          "invariant",
          "specification",
          "axiom",
          "reachable",
          "progress",
          "fairness",
          "object",
          "linearizable",
          "abstraction",
          "graph",
          "property",
          "diagram");

  private record Word(String text, int offset, boolean isKeyword) {
    /** A variable may be named {@code for} or {@code rules}. */
    boolean opensBlock() {
      return BLOCKS.containsKey(text) && (isKeyword || text.equals("{"));
    }
  }

  @Override
  public void customizeDocumentCommand(IDocument document, DocumentCommand command) {
    boolean isBreak = TextUtilities.equals(document.getLegalLineDelimiters(), command.text) >= 0;
    if ((isBreak || command.text.equals(" ")) && endsSectionWord(document, command)) {
      Region line = DocumentLines.at(document, command.offset);
      String word = DocumentLines.text(document, line).strip();
      replace(command, line, word + command.text + (isBreak ? STEP : ""));
    } else if (isBreak) {
      breakLine(document, command);
    } else if (command.length == 0 && command.text.length() == 1) {
      alignCloser(document, command);
    }
  }

  private boolean endsSectionWord(IDocument document, DocumentCommand command) {
    Region line = DocumentLines.at(document, command.offset);
    return command.offset == line.end()
        && command.length == 0
        && SECTIONS.contains(DocumentLines.text(document, line).stripLeading())
        && openBlocks(wordsBefore(document, line.start())).isEmpty();
  }

  private static void replace(DocumentCommand command, Region line, String text) {
    command.offset = line.start();
    command.length = line.length();
    command.text = text;
  }

  private void breakLine(IDocument document, DocumentCommand command) {
    Region line = DocumentLines.at(document, command.offset);
    if (command.offset == line.start() && line.length() > 0) {
      return;
    }
    int end = command.offset + command.length;
    String rest =
        DocumentLines.text(document, new Region(end, DocumentLines.at(document, end).end()));
    command.length += rest.length() - rest.stripLeading().length();
    command.text += indentAfter(document, line, wordsBefore(document, command.offset));
  }

  private static String indentAfter(IDocument document, Region line, List<Word> words) {
    String indent = DocumentLines.indentAt(document, line.start());
    List<Word> own = words.stream().filter(word -> word.offset() >= line.start()).toList();
    if (own.isEmpty()) {
      return indent;
    }
    String first = own.get(0).text();
    String last = own.get(own.size() - 1).text();
    Deque<Word> open = openBlocks(words);
    // A label may stand at the left edge, however deep its statement is.
    if (first.startsWith(":") && indent.isEmpty() && !open.isEmpty()) {
      return DocumentLines.indentAt(document, open.peek().offset()) + STEP;
    }
    boolean heading =
        first.equals("procedure") && !last.equals("end")
            || first.equals("object") && !last.equals("endobject");
    return heading || LEAD_IN.contains(last) ? indent + STEP : indent;
  }

  private void alignCloser(IDocument document, DocumentCommand command) {
    Region line = DocumentLines.at(document, command.offset);
    String before = DocumentLines.text(document, new Region(line.start(), command.offset));
    String word = before.stripLeading() + command.text;
    if (command.offset != line.end()
        || BLOCKS.values().stream().noneMatch(it -> it.contains(word))) {
      return;
    }
    Word opener = openBlocks(wordsBefore(document, line.start())).peek();
    if (opener != null && BLOCKS.get(opener.text()).contains(word)) {
      replace(command, line, DocumentLines.indentAt(document, opener.offset()) + word);
    }
  }

  /** The innermost comes first. */
  private static Deque<Word> openBlocks(List<Word> words) {
    Deque<Word> open = new ArrayDeque<>();
    for (Word word : words) {
      if (word.opensBlock()) {
        open.push(word);
      } else if (!open.isEmpty()) {
        List<String> parts = BLOCKS.get(open.peek().text());
        if (parts.get(parts.size() - 1).equals(word.text())) {
          open.pop();
        }
      }
    }
    return open;
  }

  private List<Word> wordsBefore(IDocument document, int offset) {
    return edited.tokens().map(Lexical::highlights).orElse(List.of()).stream()
        .filter(token -> token.style() != Highlight.Style.COMMENT && token.region().end() <= offset)
        .map(
            token ->
                new Word(
                    DocumentLines.text(document, token.region()),
                    token.region().start(),
                    token.style() == Highlight.Style.KEYWORD))
        .toList();
  }
}
