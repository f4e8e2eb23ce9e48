package myriad.sirius.tools;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import myriad.lang.ide.drawing.DrawingStatus;
import myriad.lang.ide.drawing.Part;
import myriad.lang.ide.drawing.Prompt;
import myriad.lang.ide.drawing.Prompt.Field;
import myriad.lang.ide.drawing.Reconnection;
import myriad.lang.ide.drawing.Removal;
import myriad.sirius.model.DrawnFile;
import myriad.sirius.model.ModelClass;
import myriad.sirius.model.ModelElement;
import myriad.ui.builder.Proofs;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.ui.PlatformUI;

/** The Java services of the tools that proof graphs and verification diagrams share. */
public final class Editing {
  private static final String NAME = "Name";
  private static final String TITLE = "Edit";

  /** The field that stands for a shape's label: its name, or else its only field. */
  private static final Predicate<Field> LABEL = field -> field.label().equals(NAME);

  public boolean isEditable(EObject item) {
    return item.eResource() != null && DrawnFile.of(item).whyReadOnly().isEmpty();
  }

  public boolean isWritten(EObject item) {
    return isEditable(item) && !new ModelElement(item).written().isEmpty();
  }

  public boolean isNode(EObject item) {
    return isEditable(item) && new ModelElement(item).node().isPresent();
  }

  public boolean isBackground(EObject item) {
    return isEditable(item) && new ModelElement(item).drawing() == item;
  }

  /** An empty selection, for after a tool that redraws shapes, which Sirius would select as new. */
  public List<EObject> nothing(EObject item) {
    return List.of();
  }

  public String labelToEdit(EObject item) {
    return isWritten(item) ? field(item, LABEL).text() : "";
  }

  public String bodyToEdit(EObject card) {
    return isWritten(card) ? field(card, LABEL.negate()).text() : "";
  }

  public void setLabel(EObject item, String typed) {
    fill(item, field(item, LABEL), typed);
  }

  public void setBody(EObject card, String typed) {
    fill(card, field(card, LABEL.negate()), typed);
  }

  public void edit(EObject item) {
    PromptDialog.ask(TITLE, new ModelElement(item), prompt(item));
  }

  /** Of several selected shapes, one may have taken another with it already. */
  public void delete(EObject item) {
    if (isWritten(item)) {
      ModelElement shape = new ModelElement(item);
      Dialogs.apply(shape, Removal.of(shape.sketch(), shape.written()));
    }
  }

  public boolean canReconnect(EObject arrow, EObject end) {
    return isWritten(arrow) && new ModelElement(arrow).written().size() == 1 && isNode(end);
  }

  public void setSource(EObject arrow, EObject node) {
    reconnect(new ModelElement(arrow), true, node);
  }

  public void setTarget(EObject arrow, EObject node) {
    reconnect(new ModelElement(arrow), false, node);
  }

  /**
   * A double click shows a counter-model, accepts a suggested edge, or opens the form of a shape.
   */
  public void open(EObject item) {
    ModelElement shape = new ModelElement(item);
    Optional<DrawingStatus> failed =
        shape.verdicts().stream().filter(it -> it.failure().isPresent()).findFirst();
    if (failed.isPresent()) {
      failed
          .get()
          .failure()
          .flatMap(Proofs.get()::findingOf)
          .ifPresent(
              finding ->
                  finding.showIn(
                      PlatformUI.getWorkbench().getActiveWorkbenchWindow().getActivePage()));
    } else if (ModelClass.ARROW.has(item) && shape.parts().get(0) instanceof Part.Offer offer) {
      Dialogs.apply(shape, List.of(offer.remedy()));
    } else if (isWritten(item)) {
      edit(item);
    }
  }

  private static void reconnect(ModelElement arrow, boolean atSource, EObject end) {
    String node = new ModelElement(end).node().orElseThrow();
    Dialogs.apply(
        arrow,
        Reconnection.of(arrow.sketch(), arrow.written().get(0), atSource, node).operations());
  }

  /** Rejected input reopens in a dialog with the reason, so that it need not be typed again. */
  private static void fill(EObject item, Field field, String typed) {
    ModelElement shape = new ModelElement(item);
    Prompt prompt = prompt(item);
    List<Field> fields = new ArrayList<>(prompt.fields());
    fields.set(
        fields.indexOf(field),
        new Field(field.label(), typed.strip(), field.hint(), field.choices()));
    List<String> texts = fields.stream().map(Field::text).toList();
    Dialogs.refusal(shape.file().apply(shape.sketch().name(), prompt.operations().apply(texts)))
        .ifPresent(
            reason -> PromptDialog.ask(TITLE, shape, new Prompt(fields, prompt.operations())));
  }

  private static Field field(EObject item, Predicate<Field> wanted) {
    List<Field> fields = prompt(item).fields();
    return fields.stream().filter(wanted).findFirst().orElse(fields.get(0));
  }

  private static Prompt prompt(EObject item) {
    ModelElement shape = new ModelElement(item);
    return Prompt.ofAll(shape.sketch(), shape.written());
  }
}
