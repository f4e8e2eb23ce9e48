package myriad.ui.search;

import java.util.Arrays;
import myriad.engine.result.Counts;
import myriad.ui.builder.Places;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.search.ui.ISearchQuery;
import org.eclipse.search.ui.text.AbstractTextSearchResult;
import org.eclipse.search.ui.text.IEditorMatchAdapter;
import org.eclipse.search.ui.text.IFileMatchAdapter;
import org.eclipse.search.ui.text.Match;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IFileEditorInput;

/**
 * The search result with the references to a name. The platform marks them in editors, and moves
 * them with edits.
 */
public final class ReferenceResult extends AbstractTextSearchResult
    implements IEditorMatchAdapter, IFileMatchAdapter {
  private final ISearchQuery query;
  private final String name;

  ReferenceResult(ISearchQuery query, String name) {
    this.query = query;
    this.name = name;
  }

  @Override
  public String getLabel() {
    int count = getMatchCount();
    return "'" + name + "' - " + Counts.of(count, "mention");
  }

  @Override
  public String getTooltip() {
    return getLabel();
  }

  @Override
  public ImageDescriptor getImageDescriptor() {
    return null;
  }

  @Override
  public ISearchQuery getQuery() {
    return query;
  }

  @Override
  public IEditorMatchAdapter getEditorMatchAdapter() {
    return this;
  }

  @Override
  public IFileMatchAdapter getFileMatchAdapter() {
    return this;
  }

  @Override
  public IFile getFile(Object element) {
    return element instanceof MentionLine mention ? Places.file(mention.file()).orElse(null) : null;
  }

  @Override
  public Match[] computeContainedMatches(AbstractTextSearchResult result, IFile file) {
    return Arrays.stream(getElements())
        .filter(element -> file.equals(getFile(element)))
        .flatMap(element -> Arrays.stream(getMatches(element)))
        .toArray(Match[]::new);
  }

  @Override
  public boolean isShownInEditor(Match match, IEditorPart editor) {
    return editor.getEditorInput() instanceof IFileEditorInput input
        && input.getFile().equals(getFile(match.getElement()));
  }

  @Override
  public Match[] computeContainedMatches(AbstractTextSearchResult result, IEditorPart editor) {
    return editor.getEditorInput() instanceof IFileEditorInput input
        ? computeContainedMatches(result, input.getFile())
        : new Match[0];
  }
}
