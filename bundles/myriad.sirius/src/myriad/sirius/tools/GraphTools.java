package myriad.sirius.tools;

import java.util.List;
import java.util.Set;
import myriad.lang.ide.drawing.GraphSketch;
import myriad.lang.ide.drawing.Operation;
import myriad.lang.ide.drawing.Prompt;
import myriad.lang.ide.drawing.Usage;
import myriad.sirius.model.ModelElement;
import org.eclipse.emf.ecore.EObject;

/** The Java services behind a proof graph's palette. */
public final class GraphTools {
  public void addInvariant(EObject place) {
    ModelElement shape = new ModelElement(place);
    PromptDialog.ask(
        "Add Invariant",
        shape,
        Prompt.newInvariant(shape.file().sheet(), (GraphSketch) shape.sketch()));
  }

  public void addSupport(EObject support, EObject goal) {
    ModelElement shape = new ModelElement(goal);
    String name = new ModelElement(support).node().orElseThrow();
    Dialogs.apply(
        shape, List.of(new Operation.AddSupport(shape.node().orElseThrow(), name, Set.of())));
  }

  public void writeMinimalGraph(EObject place) {
    ModelElement shape = new ModelElement(place);
    List<Usage> usages = shape.checks().usages();
    if (usages.isEmpty()) {
      Dialogs.tell("The minimal graph needs a proved invariant. Save, and wait for the proofs.");
    } else {
      Dialogs.apply(shape, List.of(new Operation.WriteMinimalGraph(usages)));
    }
  }
}
