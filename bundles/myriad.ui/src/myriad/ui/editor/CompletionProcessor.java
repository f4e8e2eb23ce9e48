package myriad.ui.editor;

import myriad.lang.ide.edit.Signature;
import myriad.ui.builder.Sources;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.IContentAssistProcessor;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.contentassist.IContextInformationValidator;

/** The content assist processor. The platform calls it in the background. */
record CompletionProcessor(EditedFile edited) implements IContentAssistProcessor {

  @Override
  public ICompletionProposal[] computeCompletionProposals(ITextViewer viewer, int offset) {
    return edited.file().stream()
        .flatMap(file -> Sources.get().editing().complete(file, offset).stream())
        .map(completion -> new EditorProposal(completion, viewer, offset))
        .toArray(ICompletionProposal[]::new);
  }

  /** Only a location or a field can follow these characters. */
  @Override
  public char[] getCompletionProposalAutoActivationCharacters() {
    return new char[] {'@', '.'};
  }

  @Override
  public IContextInformation[] computeContextInformation(ITextViewer viewer, int offset) {
    return edited.file().flatMap(file -> Sources.get().editing().signature(file, offset)).stream()
        .map(
            it ->
                new ParameterHint(
                    it,
                    Signature.Call.at(viewer.getDocument().get(), offset)
                        .map(Signature.Call::start)
                        .orElse(offset)))
        .toArray(IContextInformation[]::new);
  }

  @Override
  public char[] getContextInformationAutoActivationCharacters() {
    return new char[] {'(', ','};
  }

  @Override
  public IContextInformationValidator getContextInformationValidator() {
    return new ParameterHint.Follower();
  }

  @Override
  public String getErrorMessage() {
    return null;
  }
}
