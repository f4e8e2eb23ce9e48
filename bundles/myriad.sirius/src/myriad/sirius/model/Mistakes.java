package myriad.sirius.model;

import java.util.List;
import myriad.lang.Diagnostic;
import myriad.lang.ide.drawing.Sheet;
import myriad.ui.builder.Sources;

/** The name and sort errors of one text. */
public record Mistakes(String text, List<Diagnostic> errors) {
  static final Mistakes NONE = new Mistakes("", List.of());

  /** This is slow, so do not call it on the UI thread. */
  public static Mistakes of(Sheet sheet) {
    return new Mistakes(sheet.text(), Sources.get().errors(sheet));
  }

  List<Diagnostic> in(Sheet sheet) {
    return sheet.text().equals(text) ? errors : List.of();
  }
}
