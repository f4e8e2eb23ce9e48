package myriad.ui.editor;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import myriad.engine.system.Span;
import myriad.lang.ide.edit.EditingService;
import myriad.lang.ide.edit.Region;
import myriad.lang.ide.proof.Proof;
import myriad.ui.builder.Places;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.hyperlink.IHyperlink;
import org.eclipse.jface.text.hyperlink.IHyperlinkDetector;
import org.eclipse.ui.IWorkbenchPage;

/** The hyperlink detector that links each name to its definition. */
record DefinitionLinks(EditedFile edited) implements IHyperlinkDetector {
  /** The platform asks again whenever the pointer moves. */
  private static final Duration PATIENCE = Duration.ofMillis(100);

  @Override
  public IHyperlink[] detectHyperlinks(ITextViewer viewer, IRegion region, boolean several) {
    return edited
        .file()
        .flatMap(file -> BackgroundQuery.within(PATIENCE, service -> links(service, file, region)))
        .filter(links -> !links.isEmpty())
        .map(links -> links.stream().limit(several ? links.size() : 1).toArray(IHyperlink[]::new))
        .orElse(null);
  }

  private List<Link> links(EditingService service, Path file, IRegion region) {
    Optional<Region> name = service.nameAt(file, region.getOffset());
    return name.isEmpty()
        ? List.of()
        : service.definitions(file, region.getOffset()).stream()
            .map(target -> new Link(edited.page(), name.get(), target))
            .toList();
  }

  private record Link(IWorkbenchPage page, Region name, Span target) implements IHyperlink {
    @Override
    public IRegion getHyperlinkRegion() {
      return new org.eclipse.jface.text.Region(name.start(), name.length());
    }

    @Override
    public String getHyperlinkText() {
      return Proof.fileOf(target).getFileName() + ":" + target.line();
    }

    @Override
    public String getTypeLabel() {
      return null;
    }

    @Override
    public void open() {
      Places.reveal(page, target, true);
    }
  }
}
