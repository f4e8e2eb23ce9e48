package myriad.ui.proofs;

import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import myriad.engine.task.Method;
import myriad.lang.ide.proof.Approach;
import myriad.ui.builder.Proofs;
import myriad.ui.preferences.Settings;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Spinner;

/** Asks for the method and the budget of one run, and verifies it with those. */
final class ApproachDialog extends Dialog {
  private static final int LONGEST_BUDGET = 86_400;
  private static final List<Method> METHODS =
      List.of(Method.INDUCTION, Method.INFER, Method.VIEWS, Method.TRACES, Method.SEARCH);

  private final Path main;
  private final Approach before;
  private final Duration usual = Settings.options().budget();
  private Combo method;
  private Spinner seconds;

  ApproachDialog(Shell parent, Path main, Approach before) {
    super(parent);
    this.main = main;
    this.before = before;
  }

  @Override
  protected void configureShell(Shell shell) {
    super.configureShell(shell);
    shell.setText("Verify " + main.getFileName());
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    Composite area = (Composite) super.createDialogArea(parent);
    ((GridLayout) area.getLayout()).numColumns = 2;
    new Label(area, SWT.NONE).setText("&Method:");
    method = new Combo(area, SWT.READ_ONLY);
    method.add("All, side by side");
    METHODS.forEach(it -> method.add(it.title() + " alone"));
    method.select(before.method().map(it -> METHODS.indexOf(it) + 1).orElse(0));
    new Label(area, SWT.NONE).setText("&Budget in seconds:");
    seconds = new Spinner(area, SWT.BORDER);
    seconds.setValues(
        (int) before.budget().orElse(usual).toSeconds(), 1, LONGEST_BUDGET, 0, 10, 60);
    Label note = new Label(area, SWT.NONE);
    note.setText("This holds for each save, until the workbench is closed.");
    GridDataFactory.swtDefaults().span(2, 1).applyTo(note);
    return area;
  }

  @Override
  protected void okPressed() {
    Approach chosen =
        new Approach(
            Optional.of(method.getSelectionIndex() - 1).filter(it -> it >= 0).map(METHODS::get),
            Optional.of(Duration.ofSeconds(seconds.getSelection())).filter(it -> !it.equals(usual)),
            false);
    Proofs.get().verify(main, old -> chosen);
    super.okPressed();
  }
}
