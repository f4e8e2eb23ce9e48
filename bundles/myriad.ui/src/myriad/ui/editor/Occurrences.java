package myriad.ui.editor;

import java.util.List;
import myriad.lang.ide.edit.Region;
import myriad.lang.ide.proof.Proof;
import myriad.ui.builder.Sources;
import org.eclipse.jface.text.source.SourceViewer;

/** Marks the occurrences of the name at the caret. */
final class Occurrences {
  private Occurrences() {}

  static void install(EditedFile edited, SourceViewer viewer) {
    BackgroundQuery<List<Region>> mentions =
        new BackgroundQuery<>(
            edited,
            viewer.getTextWidget(),
            Occurrences::find,
            found -> Annotations.showOccurrences(viewer, found));
    viewer.addPostSelectionChangedListener(event -> mentions.ask());
    Sources.get()
        .onChange(viewer.getTextWidget(), () -> Annotations.showOccurrences(viewer, List.of()));
  }

  private static List<Region> find(BackgroundQuery.Asked asked) {
    return asked.service().references(asked.file(), asked.caret()).stream()
        .filter(span -> Proof.fileOf(span).equals(asked.file()))
        .map(Region::of)
        .toList();
  }
}
