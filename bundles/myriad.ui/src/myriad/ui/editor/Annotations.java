package myriad.ui.editor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import myriad.lang.Diagnostic;
import myriad.lang.ide.edit.Fix;
import myriad.lang.ide.edit.Region;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.jface.text.source.IAnnotationModelExtension;
import org.eclipse.jface.text.source.ISourceViewer;

/** Adds the editor's own annotations to those of markers, and looks up both kinds. */
final class Annotations {
  private static final String ERROR = "org.eclipse.ui.workbench.texteditor.error";
  private static final String WARNING = "org.eclipse.ui.workbench.texteditor.warning";
  private static final String PENDING = "org.eclipse.ui.workbench.texteditor.info";
  private static final String ECHO = "myriad.ui.echo.error";
  private static final String HINT = "myriad.ui.hint";
  private static final String OCCURRENCE = "myriad.ui.occurrence";

  /** An error or warning about the text on screen. */
  private static final class Remark extends Annotation {
    Remark(Diagnostic diagnostic) {
      super(diagnostic.isError() ? ERROR : WARNING, false, diagnostic.message());
    }
  }

  /** A problem and its place in the present text. */
  record Placed(Annotation annotation, Region region) {}

  private Annotations() {}

  static void showRemarks(ISourceViewer viewer, List<Diagnostic> diagnostics) {
    String text = viewer.getDocument().get();
    Map<Annotation, Position> remarks = new HashMap<>();
    for (Diagnostic diagnostic : diagnostics) {
      remarks.put(new Remark(diagnostic), visible(Region.of(diagnostic.span()), text));
    }
    replace(viewer, Remark.class::isInstance, remarks);
  }

  static void showHints(ISourceViewer viewer, List<Fix> fixes) {
    Map<Annotation, Position> hints = new HashMap<>();
    for (Fix fix : fixes) {
      hints.put(
          new Annotation(HINT, false, "Quick fix: " + fix.title()),
          new Position(fix.problem().offset(), fix.problem().length()));
    }
    replace(viewer, annotation -> HINT.equals(annotation.getType()), hints);
  }

  static void showOccurrences(ISourceViewer viewer, List<Region> regions) {
    Map<Annotation, Position> occurrences = new HashMap<>();
    for (Region region : regions) {
      occurrences.put(
          new Annotation(OCCURRENCE, false, null), new Position(region.start(), region.length()));
    }
    replace(viewer, annotation -> OCCURRENCE.equals(annotation.getType()), occurrences);
  }

  /** The errors, warnings and hints that touch a region, in that order. Any thread may ask. */
  static List<Placed> problems(ISourceViewer viewer, Region region) {
    IAnnotationModel model = viewer.getAnnotationModel();
    List<Placed> found = new ArrayList<>();
    for (String type : List.of(ERROR, ECHO, WARNING, PENDING, HINT)) {
      for (Annotation annotation : among(model, each -> type.equals(each.getType()))) {
        Position at = model.getPosition(annotation);
        if (at != null && !at.isDeleted()) {
          found.add(new Placed(annotation, new Region(at.offset, at.offset + at.length)));
        }
      }
    }
    return found.stream().filter(problem -> problem.region().touches(region)).toList();
  }

  /** An empty place, such as the end of the file, has nothing to underline but what precedes it. */
  private static Position visible(Region region, String text) {
    if (region.length() > 0) {
      return new Position(region.start(), region.length());
    }
    int end = text.substring(0, region.start()).stripTrailing().length();
    return end > 0 ? new Position(end - 1, 1) : new Position(0, Math.min(1, text.length()));
  }

  private static void replace(
      ISourceViewer viewer, Predicate<Annotation> old, Map<Annotation, Position> fresh) {
    IAnnotationModel model = viewer.getAnnotationModel();
    if (model instanceof IAnnotationModelExtension batch) {
      batch.replaceAnnotations(among(model, old).toArray(Annotation[]::new), fresh);
    }
  }

  private static List<Annotation> among(IAnnotationModel model, Predicate<Annotation> picked) {
    List<Annotation> all = new ArrayList<>();
    if (model != null) {
      model.getAnnotationIterator().forEachRemaining(all::add);
    }
    return all.stream().filter(picked).toList();
  }
}
