package myriad.lang.ide.format;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import myriad.lang.model.Document;
import myriad.lang.source.Source;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.RuleCall;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/** A word, a symbol or a comment, with its place in the model. */
final class Token {

  /** How the parser classified a token. Formatting must not change this. */
  record Reading(String text, EObject grammarElement) {}

  private final ILeafNode leaf;
  private final String text;
  private final int column;
  private final List<EObject> begun = new ArrayList<>();
  private EObject owner;

  private Token(ILeafNode leaf, Document document) {
    this.leaf = leaf;
    this.text = leaf.getText().stripTrailing();
    this.column = Source.of(document).span(start(), start(), "").column() - 1;
    this.owner = document;
  }

  /** The tokens of a document, in order. */
  static List<Token> allOf(Document document) {
    List<Token> all = new ArrayList<>();
    NavigableMap<Integer, Token> code = new TreeMap<>();
    for (ILeafNode leaf : NodeModelUtils.getNode(document).getRootNode().getLeafNodes()) {
      Token token = new Token(leaf, document);
      if (!token.text.isEmpty()) {
        all.add(token);
      }
      if (!leaf.isHidden()) {
        code.put(token.start(), token);
      }
    }
    document.eAllContents().forEachRemaining(element -> claim(element, code));
    return all;
  }

  private static void claim(EObject element, NavigableMap<Integer, Token> code) {
    INode node = node(element);
    NavigableMap<Integer, Token> inside =
        code.subMap(node.getTotalOffset(), true, node.getTotalEndOffset(), false);
    if (!inside.isEmpty() && !FileStructure.isBareBody(element)) {
      inside.values().forEach(token -> token.owner = element);
      inside.firstEntry().getValue().begun.add(element);
    }
  }

  /**
   * Xtext gives ghost code and the like the node of the whole element that they are appended to.
   */
  private static INode node(EObject element) {
    INode actual = NodeModelUtils.findActualNodeFor(element);
    boolean borrowed = actual.equals(NodeModelUtils.findActualNodeFor(element.eContainer()));
    return borrowed ? NodeModelUtils.getNode(element) : actual;
  }

  String text() {
    return text;
  }

  int start() {
    return leaf.getTotalOffset();
  }

  int end() {
    return start() + text.length();
  }

  /** Where its author put it on its line, counted from 0. */
  int column() {
    return column;
  }

  /** The innermost element that it is part of. */
  EObject owner() {
    return owner;
  }

  /** The elements that it is the first token of, the outermost first. */
  List<EObject> begun() {
    return begun;
  }

  Optional<EObject> outermost() {
    return begun.stream().findFirst();
  }

  Reading reading() {
    return new Reading(text, leaf.getGrammarElement());
  }

  boolean is(String wanted) {
    return text.equals(wanted);
  }

  /** Whether the parser took it for this terminal, as it does the second meaning of a symbol. */
  boolean isTerminal(String name) {
    return leaf.getGrammarElement() instanceof RuleCall call
        && call.getRule().getName().equals(name);
  }

  boolean isComment() {
    return leaf.isHidden();
  }

  /** Whether it is a name, a number, a string or a keyword. */
  boolean isWord() {
    char first = text.charAt(0);
    return Character.isLetterOrDigit(first) || first == '_' || first == '"';
  }

  /** Whether the grammar has it straight after another keyword, as the second word of a phrase. */
  boolean continuesPhrase() {
    return EcoreUtil2.getPreviousSibling(leaf.getGrammarElement()) instanceof Keyword;
  }

  boolean isKeyword() {
    return isWord() && leaf.getGrammarElement() instanceof Keyword;
  }
}
