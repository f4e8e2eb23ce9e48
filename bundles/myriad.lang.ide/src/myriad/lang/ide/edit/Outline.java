package myriad.lang.ide.edit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import myriad.engine.system.Span;
import myriad.lang.model.AxiomUse;
import myriad.lang.model.Citation;
import myriad.lang.model.Expression;
import myriad.lang.model.Include;
import myriad.lang.model.InvariantDefinition;
import myriad.lang.model.Label;
import myriad.lang.model.ModelPackage.Literals;
import myriad.lang.model.ProofRule;
import myriad.lang.source.Spans;
import org.eclipse.emf.ecore.EObject;

/** Builds the outline of a file. */
final class Outline {
  private Outline() {}

  /** The outermost entries within an element, in the order of the text. */
  static List<OutlineEntry> of(EObject element) {
    List<OutlineEntry> entries = new ArrayList<>();
    for (EObject child : element.eContents()) {
      Optional<OutlineEntry> entry = entry(child);
      entry.ifPresent(entries::add);
      if (entry.isEmpty() && !(child instanceof Expression)) {
        entries.addAll(of(child));
      }
    }
    entries.sort(Comparator.comparingInt(entry -> entry.whole().start()));
    return entries;
  }

  private static Optional<OutlineEntry> entry(EObject element) {
    return Elements.kind(element)
        .flatMap(
            kind ->
                name(element)
                    .filter(name -> name.length() > 0)
                    .map(name -> entry(element, kind, name)));
  }

  private static OutlineEntry entry(EObject element, Kind kind, Span name) {
    String detail =
        element instanceof ProofRule rule ? supports(rule) : Elements.detail(element).strip();
    // The variables of a claim, like a procedure's parameters, show in its detail.
    List<OutlineEntry> children = new ArrayList<>(of(element));
    children.removeIf(child -> kind != Kind.PROCEDURE && child.kind() == Kind.LOCAL);
    return new OutlineEntry(
        name.text(), detail, kind, Region.of(Spans.of(element)), Region.of(name), children);
  }

  private static String supports(ProofRule rule) {
    List<String> names = rule.getSupports().stream().map(Citation::getInvariant).toList();
    return names.isEmpty() ? "" : "from " + String.join(", ", names);
  }

  private static Optional<Span> name(EObject element) {
    if (element instanceof Include) {
      return Optional.of(Spans.of(element, Literals.INCLUDE__PATH));
    }
    if (element instanceof ProofRule rule) {
      return Optional.of(Spans.of(rule.getGoal()));
    }
    if (element instanceof AxiomUse use) {
      return Optional.of(Spans.of(use.getGoal()));
    }
    boolean named = element.eIsSet(element.eClass().getEStructuralFeature("name"));
    boolean closes = element instanceof Label label && label.isCloses();
    return named && !closes || element instanceof InvariantDefinition
        ? Optional.of(Spans.name(element))
        : Optional.empty();
  }
}
