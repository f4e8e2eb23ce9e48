package myriad.ui.editor;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import myriad.lang.Diagnostic;
import myriad.ui.builder.Proofs;
import myriad.ui.builder.Simulations;
import myriad.ui.builder.Sources;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.jface.preference.PreferenceStore;
import org.eclipse.jface.text.source.CompositeRuler;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.jface.text.source.IVerticalRuler;
import org.eclipse.jface.text.source.IVerticalRulerColumn;
import org.eclipse.jface.text.source.projection.ProjectionSupport;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.editors.text.EditorsUI;
import org.eclipse.ui.editors.text.TextEditor;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.ide.IGotoMarker;
import org.eclipse.ui.texteditor.AbstractDecoratedTextEditorPreferenceConstants;
import org.eclipse.ui.texteditor.AbstractMarkerAnnotationModel;
import org.eclipse.ui.texteditor.ChainedPreferenceStore;
import org.eclipse.ui.texteditor.IDocumentProvider;
import org.eclipse.ui.texteditor.SourceViewerDecorationSupport;
import org.eclipse.ui.views.contentoutline.IContentOutlinePage;

/** The editor of {@code .myr} files and LEAP's. */
public final class MyriadEditor extends TextEditor {
  /** The reconciling delay: how long typing must pause before the text is analysed. */
  private static final Duration PAUSE = Duration.ofMillis(25);

  private static final String MATCH_BRACKETS = "matchBrackets";
  private static final String BRACKET_COLOUR = "bracketColour";

  private final EditedFile edited = new EditedFile(this);
  private final Colouring colouring = new Colouring(edited);
  private final Margin margin = new Margin(edited);
  private final OutlinePage outline = new OutlinePage(edited);
  private final IDocumentProvider refusal = new Oversized();
  private IVerticalRulerColumn markerColumn;
  private boolean oversized;

  /** Whether a text has changed since this editor, which may be hidden, was last reconciled. */
  private boolean behind = true;

  public MyriadEditor() {
    setPreferenceStore(withOwnDefaults(EditorsUI.getPreferenceStore()));
    setSourceViewerConfiguration(new Configuration(edited, colouring, getPreferenceStore()));
    setEditorContextMenuId("#MyriadEditorContext");
    setKeyBindingScopes(new String[] {"myriad.ui.editorScope"});
  }

  private static IPreferenceStore withOwnDefaults(IPreferenceStore general) {
    PreferenceStore own = new PreferenceStore();
    own.setDefault(MATCH_BRACKETS, true);
    own.setDefault(BRACKET_COLOUR, "128,128,128");
    own.setDefault(AbstractDecoratedTextEditorPreferenceConstants.EDITOR_SPACES_FOR_TABS, true);
    own.setDefault(
        AbstractDecoratedTextEditorPreferenceConstants.EDITOR_TAB_WIDTH, Indenter.STEP.length());
    return new ChainedPreferenceStore(new IPreferenceStore[] {own, general});
  }

  @Override
  protected void setDocumentProvider(IEditorInput input) {
    super.setDocumentProvider(input);
    oversized = Oversized.applies(input);
  }

  @Override
  public IDocumentProvider getDocumentProvider() {
    return oversized ? refusal : super.getDocumentProvider();
  }

  @Override
  public boolean isSaveAsAllowed() {
    return !oversized;
  }

  @Override
  protected void doSetInput(IEditorInput input) throws CoreException {
    super.doSetInput(input);
    edited.follow(edited.document());
    if (getSourceViewer() != null) {
      getSourceViewer().invalidateTextPresentation();
    }
  }

  @Override
  protected ISourceViewer createSourceViewer(Composite parent, IVerticalRuler ruler, int styles) {
    ISourceViewer viewer =
        new ProjectionViewer(parent, ruler, getOverviewRuler(), isOverviewRulerVisible(), styles);
    getSourceViewerDecorationSupport(viewer);
    return viewer;
  }

  @Override
  protected IVerticalRulerColumn createAnnotationRulerColumn(CompositeRuler ruler) {
    markerColumn = super.createAnnotationRulerColumn(ruler);
    return markerColumn;
  }

  @Override
  protected void configureSourceViewerDecorationSupport(SourceViewerDecorationSupport support) {
    support.setCharacterPairMatcher(new BracketMatcher(edited));
    support.setMatchingCharacterPainterPreferenceKeys(MATCH_BRACKETS, BRACKET_COLOUR);
    super.configureSourceViewerDecorationSupport(support);
  }

  @Override
  public void createPartControl(Composite parent) {
    super.createPartControl(parent);
    ProjectionViewer viewer = (ProjectionViewer) getSourceViewer();
    CompositeRuler ruler = (CompositeRuler) getVerticalRuler();
    ruler.addDecorator(Integer.MAX_VALUE, margin);
    new ProjectionSupport(viewer, getAnnotationAccess(), getSharedColors()).install();
    viewer.doOperation(ProjectionViewer.TOGGLE);
    colouring.install(viewer);
    new RulerClicks(edited, viewer, ruler, margin).install(markerColumn);
    Occurrences.install(edited, viewer);
    viewer.addPostSelectionChangedListener(event -> outline.followCaret());
    new EditorCommands(edited, viewer, outline, this::validateEditorInputState)
        .activate(getSite().getService(IHandlerService.class));
    analyseWhileVisible(viewer);
  }

  private void analyseWhileVisible(ProjectionViewer viewer) {
    Control text = viewer.getTextWidget();
    BackgroundQuery<Analysis> analysis =
        new BackgroundQuery<>(edited, text, Analysis::of, it -> show(it, viewer));
    // The errors are wanted soonest, so the rest is asked for only when they are on screen.
    BackgroundQuery<List<Diagnostic>> remarks =
        new BackgroundQuery<>(
            edited,
            text,
            asked -> asked.service().diagnostics(asked.file()),
            found -> {
              Annotations.showRemarks(viewer, found);
              analysis.ask();
            });
    Runnable changed =
        () -> {
          behind = !text.isVisible();
          if (behind) {
            margin.clear();
          } else {
            remarks.askAfter(PAUSE);
            margin.update();
          }
        };
    Sources.get().onChange(text, changed);
    // A new proof may be due to a file that no editor has open.
    Proofs.get().onChange(text, changed);
    Proofs.get().onChange(text, this::followTitle);
    Simulations.get().onChange(text, () -> followSimulator(viewer));
    followTitle();
    edited.file().ifPresent(Proofs.get()::watch);
    text.addListener(
        SWT.Paint,
        event -> {
          if (behind) {
            behind = false;
            text.getDisplay().asyncExec(() -> runUnlessDisposed(text, changed));
          }
        });
    remarks.ask();
  }

  private void followTitle() {
    edited.file().map(Proofs.get()::title).ifPresent(this::setPartName);
  }

  /** Scrolls to the thread that has moved, and leaves the selection alone. */
  private void followSimulator(ProjectionViewer viewer) {
    margin.followSimulator();
    Simulations.get()
        .current()
        .flatMap(it -> it.simulator().explanation().frame(it.execution().position()).step())
        .flatMap(
            step ->
                IntStream.range(0, edited.document().getNumberOfLines())
                    .filter(line -> margin.threadsAt(line).contains(step.thread()))
                    .boxed()
                    .findFirst())
        .filter(line -> line < viewer.getTopIndex() || line > viewer.getBottomIndex())
        .ifPresent(
            line ->
                viewer.setTopIndex(
                    Math.max(0, line - (viewer.getBottomIndex() - viewer.getTopIndex()) / 2)));
  }

  private static void runUnlessDisposed(Control control, Runnable action) {
    if (!control.isDisposed()) {
      action.run();
    }
  }

  private void show(Analysis analysis, ProjectionViewer viewer) {
    colouring.show(analysis.highlights());
    FoldingUpdater.show(viewer, analysis.folds());
    Annotations.showHints(viewer, analysis.hints());
    margin.show(analysis);
    outline.show(analysis.outline());
    // An undo brings back deleted text, but not the marks that went with it.
    if (!isDirty() && viewer.getAnnotationModel() instanceof AbstractMarkerAnnotationModel marks) {
      marks.resetMarkers();
    }
  }

  @Override
  public void setFocus() {
    super.setFocus();
    edited.file().ifPresent(Proofs.get()::watch);
  }

  /** The platform would delay the auto-build by up to a second. */
  @Override
  protected void editorSaved() {
    super.editorSaved();
    Job.getJobManager().wakeUp(ResourcesPlugin.FAMILY_AUTO_BUILD);
  }

  @Override
  public <T> T getAdapter(Class<T> type) {
    if (type == IContentOutlinePage.class) {
      return type.cast(outline.page());
    }
    if (type == IGotoMarker.class) {
      IGotoMarker usual = super.getAdapter(IGotoMarker.class);
      IGotoMarker own = marker -> open(marker, usual);
      return type.cast(own);
    }
    return super.getAdapter(type);
  }

  private void open(IMarker marker, IGotoMarker usual) {
    Proofs proofs = Proofs.get();
    proofs
        .regionOf(marker, edited.document().get())
        .ifPresentOrElse(edited::select, () -> usual.gotoMarker(marker));
    proofs.findingOf(marker).ifPresent(finding -> finding.showIn(edited.page()));
  }
}
