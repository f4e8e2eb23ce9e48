package myriad.ui.editor;

import myriad.lang.ide.edit.Region;
import org.eclipse.jface.text.DocumentCommand;
import org.eclipse.jface.text.IAutoEditStrategy;
import org.eclipse.jface.text.IDocument;

/** Closes a parenthesis as it is opened. Typing the closing one steps over it. */
final class Parentheses implements IAutoEditStrategy {

  @Override
  public void customizeDocumentCommand(IDocument document, DocumentCommand command) {
    Region line = DocumentLines.at(document, command.offset);
    String before = DocumentLines.text(document, new Region(line.start(), command.offset));
    String after =
        DocumentLines.text(
            document, new Region(command.offset, Math.max(command.offset, line.end())));
    if (before.contains(Configuration.COMMENT)) {
      return;
    }
    long open = count(before + after, '(') - count(before + after, ')');
    String typed = command.length == 0 ? command.text : "";
    if (typed.equals("(")
        && open >= 0
        && (after.isBlank() || ");,".contains(after.substring(0, 1)))) {
      command.text = "()";
      command.caretOffset = command.offset + 1;
      command.shiftsCaret = false;
    } else if (typed.equals(")") && open <= 0 && after.startsWith(")")) {
      command.length = 1;
    } else if (command.length == 1 && command.text.isEmpty() && after.startsWith("()")) {
      command.length = 2;
    }
  }

  private static long count(String text, char wanted) {
    return text.chars().filter(each -> each == wanted).count();
  }
}
