package myriad.ui.editor;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import myriad.lang.ide.edit.Hover;
import myriad.lang.ide.edit.Region;
import myriad.ui.builder.Simulations;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.ITextHoverExtension;
import org.eclipse.jface.text.ITextHoverExtension2;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.information.IInformationProvider;
import org.eclipse.jface.text.information.IInformationProviderExtension;
import org.eclipse.jface.text.source.ISourceViewer;

/**
 * The text hover: describes the token under the pointer or at the caret, and the problems there.
 */
record TextHovers(EditedFile edited)
    implements ITextHover,
        ITextHoverExtension,
        ITextHoverExtension2,
        IInformationProvider,
        IInformationProviderExtension {
  private static final Pattern PATH = Pattern.compile("[\\w']+((\\.|->)[\\w']+)*$");
  private static final int LONGEST_PATH = 200;

  @Override
  public IRegion getHoverRegion(ITextViewer viewer, int offset) {
    return new org.eclipse.jface.text.Region(offset, 0);
  }

  @Override
  public Object getHoverInfo2(ITextViewer viewer, IRegion region) {
    int offset = region.getOffset();
    List<String> problems =
        Annotations.problems((ISourceViewer) viewer, new Region(offset, offset)).stream()
            .map(problem -> problem.annotation().getText())
            .distinct()
            .toList();
    Optional<Hover> hover =
        edited
            .file()
            .flatMap(
                file ->
                    BackgroundQuery.within(BackgroundQuery.PATIENCE, it -> it.hover(file, offset)))
            .flatMap(answer -> answer);
    if (problems.isEmpty() && hover.isEmpty()) {
      return null;
    }
    List<String> paragraphs =
        hover.stream()
            .flatMap(
                it -> Stream.concat(values(viewer, it.region()).stream(), it.paragraphs().stream()))
            .filter(paragraph -> !problems.contains(paragraph))
            .toList();
    return new Tip.Content(problems, hover.map(Hover::code).orElse(""), paragraphs);
  }

  @Override
  @Deprecated
  public String getHoverInfo(ITextViewer viewer, IRegion region) {
    return Objects.toString(getHoverInfo2(viewer, region), null);
  }

  /** The value of a name, with the field accesses that lead to it, in the simulated state. */
  private List<String> values(ITextViewer viewer, Region name) {
    Matcher path =
        PATH.matcher(
            DocumentLines.text(
                viewer.getDocument(),
                new Region(Math.max(0, name.start() - LONGEST_PATH), name.end())));
    return Simulations.get()
        .current()
        .filter(it -> edited.file().flatMap(it.proof()::textOf).isPresent() && path.find())
        .map(
            it ->
                it.calculator()
                    .byThread(
                        path.group(), it.simulator().explanation(), it.execution().position()))
        .filter(lines -> !lines.isEmpty())
        .map(lines -> List.of(String.join("\n", lines)))
        .orElse(List.of());
  }

  @Override
  public IInformationControlCreator getHoverControlCreator() {
    return Tip::new;
  }

  @Override
  public IRegion getSubject(ITextViewer viewer, int offset) {
    return getHoverRegion(viewer, offset);
  }

  @Override
  public Object getInformation2(ITextViewer viewer, IRegion region) {
    return getHoverInfo2(viewer, region);
  }

  @Override
  @Deprecated
  public String getInformation(ITextViewer viewer, IRegion region) {
    return getHoverInfo(viewer, region);
  }
}
