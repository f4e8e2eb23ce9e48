package myriad.ui.editor;

import org.eclipse.jface.preference.IPreferenceStore;
import org.eclipse.jface.text.IAutoEditStrategy;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.contentassist.ContentAssistant;
import org.eclipse.jface.text.contentassist.IContentAssistant;
import org.eclipse.jface.text.hyperlink.IHyperlinkDetector;
import org.eclipse.jface.text.hyperlink.URLHyperlinkDetector;
import org.eclipse.jface.text.information.IInformationPresenter;
import org.eclipse.jface.text.information.InformationPresenter;
import org.eclipse.jface.text.presentation.IPresentationReconciler;
import org.eclipse.jface.text.presentation.PresentationReconciler;
import org.eclipse.jface.text.quickassist.IQuickAssistAssistant;
import org.eclipse.jface.text.quickassist.QuickAssistAssistant;
import org.eclipse.jface.text.reconciler.IReconciler;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.ui.editors.text.TextSourceViewerConfiguration;

/** The source viewer configuration of the editor. */
final class Configuration extends TextSourceViewerConfiguration {
  static final String COMMENT = "//";

  private final EditedFile edited;
  private final Colouring colouring;

  Configuration(EditedFile edited, Colouring colouring, IPreferenceStore preferences) {
    super(preferences);
    this.edited = edited;
    this.colouring = colouring;
  }

  @Override
  public IPresentationReconciler getPresentationReconciler(ISourceViewer viewer) {
    PresentationReconciler reconciler = new PresentationReconciler();
    reconciler.setDamager(colouring, IDocument.DEFAULT_CONTENT_TYPE);
    reconciler.setRepairer(colouring, IDocument.DEFAULT_CONTENT_TYPE);
    return reconciler;
  }

  /** The text editor's own reconciler would check the spelling of every name. */
  @Override
  public IReconciler getReconciler(ISourceViewer viewer) {
    return null;
  }

  @Override
  public IContentAssistant getContentAssistant(ISourceViewer viewer) {
    boolean inBackground = true;
    ContentAssistant assistant = new ContentAssistant(inBackground);
    assistant.setContentAssistProcessor(
        new CompletionProcessor(edited), IDocument.DEFAULT_CONTENT_TYPE);
    assistant.setInformationControlCreator(Tip::new);
    assistant.enableAutoActivation(true);
    assistant.setAutoActivationDelay(0);
    assistant.enableAutoInsert(true);
    assistant.enableColoredLabels(true);
    assistant.setContextInformationPopupOrientation(IContentAssistant.CONTEXT_INFO_ABOVE);
    return assistant;
  }

  @Override
  public IQuickAssistAssistant getQuickAssistAssistant(ISourceViewer viewer) {
    QuickAssistAssistant assistant = new QuickAssistAssistant();
    assistant.setQuickAssistProcessor(new QuickFixes(edited));
    return assistant;
  }

  @Override
  public ITextHover getTextHover(ISourceViewer viewer, String contentType) {
    return new TextHovers(edited);
  }

  /** Shows the hover at the caret, for keyboard users. */
  @Override
  public IInformationPresenter getInformationPresenter(ISourceViewer viewer) {
    InformationPresenter presenter = new InformationPresenter(Tip::new);
    presenter.setInformationProvider(new TextHovers(edited), IDocument.DEFAULT_CONTENT_TYPE);
    return presenter;
  }

  @Override
  public IHyperlinkDetector[] getHyperlinkDetectors(ISourceViewer viewer) {
    return new IHyperlinkDetector[] {new DefinitionLinks(edited), new URLHyperlinkDetector()};
  }

  @Override
  public IAutoEditStrategy[] getAutoEditStrategies(ISourceViewer viewer, String contentType) {
    return new IAutoEditStrategy[] {new Indenter(edited), new Parentheses()};
  }

  @Override
  public String[] getDefaultPrefixes(ISourceViewer viewer, String contentType) {
    return new String[] {COMMENT, ""};
  }
}
