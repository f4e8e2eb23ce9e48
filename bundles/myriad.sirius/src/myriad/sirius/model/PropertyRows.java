package myriad.sirius.model;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.diagram.proof.Looks;
import myriad.lang.ide.drawing.DrawingStatus;
import myriad.lang.ide.drawing.Prompt;
import org.eclipse.emf.ecore.EObject;

/** The rows of the Properties view for an object: its source attributes and its proof results. */
public final class PropertyRows {
  private PropertyRows() {}

  /** Values by label. An object that is in no drawing has none. */
  public static Map<String, String> of(EObject item) {
    Map<String, String> facts = new LinkedHashMap<>();
    if (item.eResource() == null || ModelClass.FILE.has(item)) {
      return facts;
    }
    ModelElement shape = new ModelElement(item);
    if (ModelClass.ARROW.has(item)) {
      // The model has an arrow to a card's own frame as a loop.
      boolean inward = Feature.NAME.of(item).startsWith(Mirror.TO_EACH);
      EObject target = Feature.TARGET.of(item);
      facts.put("From", name(Feature.SOURCE.of(item)));
      facts.put("To", name(inward ? target.eContainer() : target));
    }
    if (!shape.written().isEmpty()) {
      Prompt.ofAll(shape.sketch(), shape.written())
          .fields()
          .forEach(field -> facts.put(field.label(), field.text()));
    } else if (!shape.parts().isEmpty()) {
      facts.put("Meaning", oneLine(Feature.TOOLTIP.of(item)));
    }
    shape.node().ifPresent(name -> addFormulas(InvariantTexts.of(shape.sketch(), name), facts));
    verdict(shape)
        .ifPresent(
            verdict -> {
              facts.put("Status", Looks.status(verdict));
              facts.put("Result", oneLine(verdict.message()));
            });
    facts.values().removeIf(String::isEmpty);
    return facts;
  }

  /** The view sorts its rows by label, so the numbers are equally long. */
  private static void addFormulas(List<String> formulas, Map<String, String> facts) {
    String number = " %0" + String.valueOf(formulas.size()).length() + "d";
    for (int i = 0; i < formulas.size(); i++) {
      facts.put(
          Prompt.Field.FORMULA + (formulas.size() == 1 ? "" : number.formatted(i + 1)),
          formulas.get(i));
    }
  }

  private static Optional<DrawingStatus> verdict(ModelElement shape) {
    return shape.verdicts().stream()
        .filter(it -> it.failure().isPresent())
        .findFirst()
        .or(() -> shape.verdicts().stream().findFirst());
  }

  private static String name(EObject end) {
    return new ModelElement(end).node().orElse(Feature.NAME.of(end));
  }

  private static String oneLine(String text) {
    return text.replaceAll("\\s*\n\\s*", " ");
  }
}
