package myriad.lang.source;

import java.util.List;
import java.util.Set;
import myriad.engine.system.Span;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/** Finds the source spans of model elements. */
public final class Spans {
  private Spans() {}

  /** A whole element. */
  public static Span of(EObject element) {
    return until(element, Set.of());
  }

  /** The value of one of an element's features. */
  public static Span of(EObject element, EStructuralFeature feature) {
    return of(element, feature, 0);
  }

  /** One of the values of a feature that has several. */
  public static Span of(EObject element, EStructuralFeature feature, int index) {
    List<INode> nodes = Source.of(element).nodes(element, feature);
    return span(Source.of(element), nodes.get(index), Set.of(), Integer.MAX_VALUE);
  }

  /** The name of an element, or its first token if it has none. */
  public static Span name(EObject element) {
    EStructuralFeature name = element.eClass().getEStructuralFeature("name");
    return element.eIsSet(name) ? of(element, name) : firstToken(element);
  }

  public static Span firstToken(EObject element) {
    return span(Source.of(element), NodeModelUtils.findActualNodeFor(element), Set.of(), 1);
  }

  public static Span lastToken(EObject element) {
    INode last = NodeModelUtils.findActualNodeFor(element);
    for (ILeafNode leaf : last.getLeafNodes()) {
      last = leaf.isHidden() ? last : leaf;
    }
    return span(Source.of(element), last, Set.of(), 1);
  }

  /** An element up to, but not including, the first of these tokens. */
  public static Span until(EObject element, Set<String> stops) {
    INode node = NodeModelUtils.findActualNodeFor(element);
    return span(Source.of(element), node, stops, Integer.MAX_VALUE);
  }

  /** Whether one element ends on the line where another starts. */
  public static boolean shareLine(EObject first, EObject second) {
    int end = NodeModelUtils.findActualNodeFor(first).getEndOffset();
    return Source.of(first).line(end - 1) == Source.of(second).line(start(second));
  }

  /** How far from the start of its line an element stands, in the text that was parsed. */
  public static int indentation(EObject element) {
    return Source.of(element).column(start(element));
  }

  private static int start(EObject element) {
    return NodeModelUtils.findActualNodeFor(element).getOffset();
  }

  private static Span span(Source source, INode node, Set<String> stops, int mostTokens) {
    StringBuilder text = new StringBuilder();
    int start = 0;
    int end = 0;
    int tokens = 0;
    for (ILeafNode leaf : node.getLeafNodes()) {
      if (leaf.isHidden()) {
        continue;
      }
      int offset = leaf.getTotalOffset();
      String token = source.text().substring(offset, offset + leaf.getTotalLength());
      if (tokens == mostTokens || stops.contains(token)) {
        break;
      }
      if (tokens++ == 0) {
        start = offset;
      } else if (offset > end) {
        text.append(' ');
      }
      text.append(token);
      end = offset + token.length();
    }
    return source.span(start, end, text.toString());
  }
}
