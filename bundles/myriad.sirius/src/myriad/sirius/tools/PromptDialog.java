package myriad.sirius.tools;

import myriad.lang.ide.drawing.Prompt;
import myriad.sirius.model.DrawnFile;
import myriad.sirius.model.ModelElement;
import myriad.ui.drawing.PromptForm;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Shell;

/**
 * A dialog with the fields of a prompt. It stays open until the model accepts them, or it is
 * cancelled.
 */
public final class PromptDialog extends Dialog {
  private static final int COLUMNS = 70;

  private final String title;
  private final DrawnFile file;
  private final String sketch;
  private final Prompt prompt;
  private PromptForm form;

  private PromptDialog(String title, DrawnFile file, String sketch, Prompt prompt) {
    super(Dialogs.shell());
    this.title = title;
    this.file = file;
    this.sketch = sketch;
    this.prompt = prompt;
  }

  /** Opens the dialog for the named sketch. */
  public static void ask(String title, DrawnFile file, String sketch, Prompt prompt) {
    new PromptDialog(title, file, sketch, prompt).open();
  }

  static void ask(String title, ModelElement shape, Prompt prompt) {
    ask(title, shape.file(), shape.sketch().name(), prompt);
  }

  @Override
  protected void configureShell(Shell shell) {
    super.configureShell(shell);
    shell.setText(title);
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    Composite area = new Composite(parent, SWT.NONE);
    area.setLayout(new FillLayout());
    GridDataFactory.fillDefaults()
        .grab(true, true)
        .hint(convertWidthInCharsToPixels(COLUMNS), SWT.DEFAULT)
        .applyTo(area);
    form = new PromptForm(area, prompt, file.sheet(), sketch);
    form.onKeys(this::okPressed, this::cancelPressed);
    if (!form.texts().get(0).isEmpty()) {
      form.check();
    }
    form.setFocus();
    return area;
  }

  @Override
  protected void okPressed() {
    Dialogs.refusal(file.apply(sketch, form.operations()))
        .ifPresentOrElse(Dialogs::tell, super::okPressed);
  }
}
