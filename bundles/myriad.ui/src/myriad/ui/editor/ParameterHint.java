package myriad.ui.editor;

import java.util.Optional;
import myriad.lang.ide.edit.Signature;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.TextPresentation;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.contentassist.IContextInformationExtension;
import org.eclipse.jface.text.contentassist.IContextInformationPresenter;
import org.eclipse.jface.text.contentassist.IContextInformationValidator;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.graphics.Image;

/**
 * The context information for a call: its parameters, shown above its arguments.
 *
 * @param start the offset after its opening parenthesis
 */
record ParameterHint(Signature signature, int start)
    implements IContextInformation, IContextInformationExtension {
  @Override
  public String getContextDisplayString() {
    return signature.text();
  }

  @Override
  public String getInformationDisplayString() {
    return signature.text();
  }

  @Override
  public Image getImage() {
    return null;
  }

  @Override
  public int getContextInformationPosition() {
    return start;
  }

  /** Keeps the hint while the caret is in the call, with the present parameter in bold. */
  static final class Follower
      implements IContextInformationValidator, IContextInformationPresenter {
    private ParameterHint hint;
    private ITextViewer viewer;

    @Override
    public void install(IContextInformation information, ITextViewer target, int offset) {
      hint = (ParameterHint) information;
      viewer = target;
    }

    @Override
    public boolean isContextInformationValid(int offset) {
      return call(offset).isPresent();
    }

    @Override
    public boolean updatePresentation(int offset, TextPresentation presentation) {
      presentation.clear();
      call(offset)
          .flatMap(call -> hint.signature().parameters().stream().skip(call.commas()).findFirst())
          .ifPresent(
              it ->
                  presentation.addStyleRange(
                      new StyleRange(it.start(), it.length(), null, null, SWT.BOLD)));
      return true;
    }

    private Optional<Signature.Call> call(int offset) {
      return Signature.Call.at(viewer.getDocument().get(), offset)
          .filter(it -> it.start() == hint.start());
    }
  }
}
