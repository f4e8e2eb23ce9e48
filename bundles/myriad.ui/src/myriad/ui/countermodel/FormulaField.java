package myriad.ui.countermodel;

import myriad.diagram.picture.Tone;
import myriad.lang.ide.explain.Calculator;
import myriad.ui.picture.Colours;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Text;

/** A watch expression field, evaluated in the shown states while it is typed and at each step. */
final class FormulaField {
  private record Question(Walk walk, String text) {}

  private final Display display;
  private final Text field;
  private final StyledText result;
  private final Job job = Job.createSystem("Evaluating a formula", this::answer);
  private volatile Question question;

  FormulaField(Composite parent) {
    display = parent.getDisplay();
    field = new Text(parent, SWT.SINGLE | SWT.BORDER);
    field.setFont(JFaceResources.getTextFont());
    field.setMessage("Watch formulas or terms, with ; between them");
    field.setToolTipText(
        "Write it as in an invariant. The names in the picture work too: a1, e1, and t1 for thread 1.");
    GridDataFactory.fillDefaults().grab(true, false).applyTo(field);
    result = FailurePage.line(parent);
    result.setFont(JFaceResources.getTextFont());
    display(new Calculator.Reading("", true));
    field.addModifyListener(event -> show(question.walk()));
  }

  void show(Walk walk) {
    question = new Question(walk, field.getText());
    if (question.text().isBlank()) {
      display(new Calculator.Reading("", true));
    } else {
      job.schedule();
    }
  }

  private void answer(IProgressMonitor monitor) {
    Question asked = question;
    Calculator.Reading reading =
        asked
            .walk()
            .calculator()
            .evaluate(asked.text(), asked.walk().explanation(), asked.walk().index());
    if (!display.isDisposed()) {
      display.asyncExec(
          () -> {
            if (asked == question && !asked.text().isBlank() && !result.isDisposed()) {
              display(reading);
            }
          });
    }
  }

  private void display(Calculator.Reading reading) {
    result.setText(reading.text());
    Tone tone = reading.isValid() ? Tone.PLAIN : Tone.BAD;
    result.setStyleRange(
        new StyleRange(0, reading.text().length(), Colours.around(result).ink(tone), null));
    result.setVisible(!reading.text().isEmpty());
    ((GridData) result.getLayoutData()).exclude = reading.text().isEmpty();
    result.requestLayout();
  }
}
