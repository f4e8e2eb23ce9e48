package myriad.lang.ide.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import myriad.engine.system.Span;
import myriad.lang.model.Document;
import myriad.lang.model.Include;
import myriad.lang.model.SortName;
import myriad.lang.scope.Locations;
import myriad.lang.source.Source;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.Assignment;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/**
 * A token, with the model element that owns it.
 *
 * @param feature the feature of the owner whose value it is, or nothing
 */
public record Word(Span span, EObject owner, String feature) {
  /** The tokens that the model of a file was made of, in order. */
  public static List<Word> allOf(Document document) {
    Source source = Source.of(document);
    List<Word> words = new ArrayList<>();
    for (ILeafNode leaf : NodeModelUtils.getNode(document).getRootNode().getLeafNodes()) {
      if (!leaf.isHidden() && leaf.getTotalLength() > 0) {
        Span span = source.span(leaf.getTotalOffset(), leaf.getTotalEndOffset(), leaf.getText());
        words.add(new Word(span, NodeModelUtils.findActualSemanticObjectFor(leaf), feature(leaf)));
      }
    }
    return words;
  }

  private static String feature(INode node) {
    Assignment assignment = GrammarUtil.containingAssignment(node.getGrammarElement());
    if (assignment != null) {
      return assignment.getFeature();
    }
    return GrammarUtil.isDatatypeRuleCall(node.getParent().getGrammarElement())
        ? feature(node.getParent())
        : "";
  }

  /**
   * The top-level element that contains an element: a procedure, an invariant, a global and so on.
   */
  public static EObject partOf(EObject element) {
    EObject outer = element.eContainer();
    return outer == null || outer instanceof Document ? element : partOf(outer);
  }

  public String text() {
    return span.text();
  }

  public int start() {
    return span.offset();
  }

  public int end() {
    return span.offset() + span.length();
  }

  public boolean isSymbol() {
    return !Character.isLetterOrDigit(text().charAt(0)) && !isPath();
  }

  public boolean isPath() {
    return owner instanceof Include && feature.equals("path");
  }

  public boolean isSort() {
    return owner instanceof SortName && feature.equals("name");
  }

  /** The number of the statement that it cites. */
  public Optional<Integer> statement() {
    return feature.equals("statement") ? Optional.of(Locations.value(text())) : Optional.empty();
  }
}
