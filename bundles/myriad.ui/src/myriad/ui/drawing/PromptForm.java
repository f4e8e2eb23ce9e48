package myriad.ui.drawing;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import myriad.diagram.picture.Tone;
import myriad.lang.Diagnostic;
import myriad.lang.ide.drawing.EditOutcome;
import myriad.lang.ide.drawing.Operation;
import myriad.lang.ide.drawing.Prompt;
import myriad.lang.ide.drawing.Sheet;
import myriad.ui.builder.Sources;
import myriad.ui.picture.Colours;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/**
 * The fields of a prompt, validated as they are typed. Text that cannot be written is rejected. A
 * name or sort error is only shown, since the next edit may fix it.
 */
public final class PromptForm {
  private static final String HELP =
      "Enter applies, and Escape cancels. Ctrl+Space completes a formula.";

  private record Remark(Tone tone, String text) {}

  private final Prompt prompt;
  private final Sheet sheet;
  private final String sketch;
  private final Composite control;
  private final List<Control> fields = new ArrayList<>();
  private final List<FormulaCompletion> completions = new ArrayList<>();
  private final Label remark;
  private final LatestTask<Remark> judgement;

  /** Adds one child to a parent, for the named sketch. */
  public PromptForm(Composite parent, Prompt prompt, Sheet sheet, String sketch) {
    this.prompt = prompt;
    this.sheet = sheet;
    this.sketch = sketch;
    control = new Composite(parent, SWT.NONE);
    GridLayoutFactory.swtDefaults().numColumns(2).spacing(6, 3).applyTo(control);
    prompt.fields().forEach(this::add);
    remark = new Label(control, SWT.WRAP);
    GridDataFactory.fillDefaults().span(2, 1).hint(0, 2 * lineHeight()).applyTo(remark);
    remark.setText(HELP);
    judgement = new LatestTask<>(control, this::show);
    fields.forEach(field -> field.addListener(SWT.Modify, event -> check()));
  }

  /** Schedules validation of the fields' current texts. */
  public void check() {
    List<Operation> operations = operations();
    judgement.ask(() -> judge(operations));
  }

  public List<String> texts() {
    return fields.stream()
        .map(
            field ->
                (field instanceof Combo combo ? combo.getText() : ((Text) field).getText()).strip())
        .toList();
  }

  public List<Operation> operations() {
    return prompt.operations().apply(texts());
  }

  public void setFocus() {
    fields.get(0).setFocus();
    if (fields.get(0) instanceof Text text) {
      text.selectAll();
    }
  }

  public void onKeys(Runnable onEnter, Runnable onEscape) {
    for (Control field : fields) {
      field.addListener(
          SWT.Traverse,
          event -> {
            if (completions.stream().anyMatch(FormulaCompletion::isOpen)) {
              return;
            }
            boolean ends =
                event.detail == SWT.TRAVERSE_RETURN || event.detail == SWT.TRAVERSE_ESCAPE;
            Runnable action = event.detail == SWT.TRAVERSE_RETURN ? onEnter : onEscape;
            event.doit |= ends || event.character == SWT.TAB;
            if (ends) {
              event.detail = SWT.TRAVERSE_NONE;
              action.run();
            }
          });
    }
  }

  private void add(Prompt.Field field) {
    new Label(control, SWT.NONE).setText(field.label());
    boolean roomy = field.label().equals(Prompt.Field.FORMULA);
    Control input;
    if (field.choices().isEmpty()) {
      Text text =
          new Text(
              control, SWT.BORDER | (roomy ? SWT.MULTI | SWT.WRAP | SWT.V_SCROLL : SWT.SINGLE));
      text.setText(field.text());
      text.setSelection(field.text().length());
      text.setMessage(field.hint());
      if (roomy) {
        int index = fields.size();
        completions.add(new FormulaCompletion(text, formula -> with(index, formula)));
      }
      input = text;
    } else {
      Combo combo = new Combo(control, SWT.DROP_DOWN);
      combo.setItems(field.choices().toArray(String[]::new));
      combo.setText(field.text());
      input = combo;
    }
    input.setFont(JFaceResources.getTextFont());
    GridDataFactory.fillDefaults()
        .grab(true, false)
        .hint(0, roomy ? 3 * lineHeight() : SWT.DEFAULT)
        .applyTo(input);
    fields.add(input);
  }

  /** The sheet as it would be with another text in one field. */
  private Optional<Sheet> with(int field, String text) {
    List<String> texts = new ArrayList<>(texts());
    texts.set(field, text);
    return sheet.apply(sketch, prompt.operations().apply(texts))
            instanceof EditOutcome.Accepted accepted
        ? Optional.of(accepted.sheet())
        : Optional.empty();
  }

  private Remark judge(List<Operation> operations) {
    EditOutcome outcome = sheet.apply(sketch, operations);
    if (!(outcome instanceof EditOutcome.Accepted accepted)) {
      return new Remark(Tone.BAD, ((EditOutcome.Refused) outcome).reason());
    }
    List<String> known = Sources.get().errors(sheet).stream().map(Diagnostic::message).toList();
    return Sources.get().errors(accepted.sheet()).stream()
        .map(Diagnostic::message)
        .filter(message -> !known.contains(message))
        .findFirst()
        .map(message -> new Remark(Tone.UNKNOWN, "Check this: " + message))
        .orElse(new Remark(Tone.MUTED, HELP));
  }

  private void show(Remark found) {
    remark.setForeground(Colours.around(remark).ink(found.tone()));
    remark.setText(LegacyActionTools.escapeMnemonics(found.text()));
    remark.setToolTipText(remark.getText());
  }

  private int lineHeight() {
    return control.getFont().getFontData()[0].getHeight() * 2 - 2;
  }
}
