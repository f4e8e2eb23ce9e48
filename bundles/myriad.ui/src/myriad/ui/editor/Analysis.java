package myriad.ui.editor;

import java.nio.file.Path;
import java.util.List;
import myriad.lang.ide.edit.EditingService;
import myriad.lang.ide.edit.Fix;
import myriad.lang.ide.edit.Highlight;
import myriad.lang.ide.edit.NumberedStatement;
import myriad.lang.ide.edit.OutlineEntry;
import myriad.lang.ide.edit.Region;

/**
 * The result of reconciling a text, apart from its diagnostics: highlighting, outline, folding,
 * statement numbers and hints.
 */
record Analysis(
    String text,
    List<Highlight> highlights,
    List<OutlineEntry> outline,
    List<Region> folds,
    List<NumberedStatement> statements,
    List<Fix> hints) {

  static Analysis of(BackgroundQuery.Asked asked) {
    EditingService service = asked.service();
    Path file = asked.file();
    return new Analysis(
        asked.text(),
        service.highlights(file),
        service.outline(file),
        service.folds(file),
        service.statements(file),
        service.hints(file));
  }
}
