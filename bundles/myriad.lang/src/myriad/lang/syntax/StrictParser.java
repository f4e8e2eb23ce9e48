package myriad.lang.syntax;

import java.util.Iterator;
import java.util.List;
import java.util.Map;
import myriad.lang.model.Document;
import myriad.lang.parser.antlr.internal.InternalMyriadParser;
import myriad.lang.services.MyriadGrammarAccess;
import myriad.lang.source.Source;
import org.antlr.runtime.BitSet;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.IntStream;
import org.antlr.runtime.RecognitionException;
import org.antlr.runtime.Token;
import org.antlr.runtime.TokenSource;
import org.eclipse.emf.common.util.WrappedException;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EClassifier;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.emf.ecore.util.InternalEList;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.impl.NodeModelBuilder;
import org.eclipse.xtext.parser.IAstFactory;
import org.eclipse.xtext.parser.antlr.AntlrDatatypeRuleToken;
import org.eclipse.xtext.parser.antlr.XtextTokenStream;

/** The generated parser, made to stop at its first error and before it could exhaust the stack. */
final class StrictParser extends InternalMyriadParser {
  /** A pair of parentheses takes about ten rules, so {@link Clarity} has the tighter bound. */
  static final int MOST_NESTED_RULES = 4000;

  /** How a parse ended. An index counts all tokens, blanks and comments included. */
  sealed interface Outcome {}

  record Parsed(Document document) implements Outcome {}

  /** A syntax error: no text of the dialect continues with this token. */
  record Stuck(int tokenIndex) implements Outcome {}

  record TooDeep(int tokenIndex) implements Outcome {}

  private final Input tokens;
  private int nestedRules;
  private Outcome failure;

  private StrictParser(Input tokens, MyriadGrammarAccess grammar) {
    super(tokens, grammar);
    this.tokens = tokens;
    setSemanticModelBuilder(new Verbatim());
    setNodeModelBuilder(new NodeModelBuilder());
    setTokenTypeMap(Map.of(RULE_WS, "RULE_WS", RULE_SL_COMMENT, "RULE_SL_COMMENT"));
  }

  static Outcome parse(Source source, List<CommonToken> tokens, MyriadGrammarAccess grammar) {
    StrictParser parser = new StrictParser(new Input(source.text(), tokens), grammar);
    try {
      return new Parsed((Document) parser.parse(source.dialect().entryRule()).getRootASTElement());
    } catch (RecognitionException | WrappedException e) {
      if (parser.failure == null) {
        throw new IllegalStateException("the parser failed on " + source.name(), e);
      }
      return parser.failure;
    }
  }

  @Override
  public void recover(IntStream stream, RecognitionException error) {
    throw stop(new Stuck(tokens.furthest));
  }

  @Override
  protected Object recoverFromMismatchedToken(IntStream stream, int type, BitSet follow) {
    throw stop(new Stuck(tokens.furthest));
  }

  @Override
  protected void newCompositeNode(EObject grammarElement) {
    if (++nestedRules > MOST_NESTED_RULES) {
      throw stop(new TooDeep(tokens.index()));
    }
    super.newCompositeNode(grammarElement);
  }

  @Override
  protected void afterParserOrEnumRuleCall() {
    nestedRules--;
    super.afterParserOrEnumRuleCall();
  }

  private RuntimeException stop(Outcome outcome) {
    failure = outcome;
    return new IllegalStateException("parsing stopped");
  }

  /** Remembers the furthest token that the parser looked at, which is the one it could not use. */
  private static final class Input extends XtextTokenStream {
    private final String text;
    private int furthest;

    Input(String text, List<CommonToken> tokens) {
      super(new Replay(tokens.iterator()), Token.DEFAULT_CHANNEL);
      this.text = text;
    }

    @Override
    public int LA(int distance) {
      furthest = Math.max(furthest, getTokenIndex(LT(distance)));
      return super.LA(distance);
    }

    @Override
    public String toString() {
      return text;
    }
  }

  private record Replay(Iterator<CommonToken> tokens) implements TokenSource {
    @Override
    public Token nextToken() {
      return tokens.hasNext() ? tokens.next() : Token.EOF_TOKEN;
    }

    @Override
    public String getSourceName() {
      return "";
    }
  }

  /** The model keeps names, numbers and strings as they are written. */
  private static final class Verbatim implements IAstFactory {
    @Override
    public EObject create(EClassifier type) {
      return EcoreUtil.create((EClass) type);
    }

    @Override
    public void set(EObject owner, String feature, Object value, String rule, INode node) {
      owner.eSet(owner.eClass().getEStructuralFeature(feature), text(value));
    }

    @Override
    @SuppressWarnings("unchecked") // EMF's reflective interface has no element types.
    public void add(EObject owner, String feature, Object value, String rule, INode node) {
      ((InternalEList<Object>) owner.eGet(owner.eClass().getEStructuralFeature(feature)))
          .addUnique(text(value));
    }

    private static Object text(Object value) {
      if (value instanceof AntlrDatatypeRuleToken tokens) {
        return tokens.getText();
      }
      return value instanceof Token token ? token.getText() : value;
    }
  }
}
