package myriad.ui.editor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import myriad.lang.ide.edit.Region;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.projection.ProjectionAnnotation;
import org.eclipse.jface.text.source.projection.ProjectionAnnotationModel;
import org.eclipse.jface.text.source.projection.ProjectionViewer;

/**
 * Keeps the folding regions up to date. A collapsed one stays collapsed while its first line stays.
 */
final class FoldingUpdater {
  private FoldingUpdater() {}

  static void show(ProjectionViewer viewer, List<Region> regions) {
    ProjectionAnnotationModel model = viewer.getProjectionAnnotationModel();
    if (model == null) {
      return;
    }
    IDocument document = viewer.getDocument();
    Map<Integer, Position> wanted = new HashMap<>();
    for (Region region : regions) {
      Region lines = DocumentLines.covering(document, region);
      wanted.put(lines.start(), new Position(lines.start(), lines.length()));
    }
    List<Annotation> gone = new ArrayList<>();
    List<Annotation> resized = new ArrayList<>();
    model
        .getAnnotationIterator()
        .forEachRemaining(
            fold -> {
              Position now = model.getPosition(fold);
              Position next = wanted.remove(now.getOffset());
              if (next == null) {
                gone.add(fold);
              } else if (!next.equals(now)) {
                now.setLength(next.getLength());
                resized.add(fold);
              }
            });
    Map<Annotation, Position> added = new HashMap<>();
    wanted.values().forEach(position -> added.put(new ProjectionAnnotation(), position));
    model.modifyAnnotations(
        gone.toArray(Annotation[]::new), added, resized.toArray(Annotation[]::new));
  }
}
