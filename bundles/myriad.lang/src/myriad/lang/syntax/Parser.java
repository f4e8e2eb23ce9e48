package myriad.lang.syntax;

import static myriad.lang.parser.antlr.internal.InternalMyriadParser.RULE_ID;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import myriad.lang.builtin.Predeclared;
import myriad.lang.model.Document;
import myriad.lang.model.Implementation;
import myriad.lang.model.ModelPackage;
import myriad.lang.services.MyriadGrammarAccess;
import myriad.lang.source.Dialect;
import myriad.lang.source.InputError;
import myriad.lang.source.Reporter;
import myriad.lang.source.Source;
import org.antlr.runtime.CommonToken;
import org.eclipse.xtext.nodemodel.ILeafNode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;
import org.eclipse.xtext.resource.XtextResourceSet;
import org.eclipse.xtext.resource.impl.BinaryGrammarResourceFactoryImpl;
import org.eclipse.xtext.service.GrammarProvider;

/**
 * Parses sources into the EMF model. It wires Xtext's parser by hand, because creating the injector
 * would take longer than most proofs do.
 */
public final class Parser {
  private final MyriadGrammarAccess grammar =
      new MyriadGrammarAccess(new GrammarProvider("myriad.lang.Myriad", Parser::grammarResources));

  private GrammarAutomaton automaton;

  private static XtextResourceSet grammarResources() {
    XtextResourceSet resources = new XtextResourceSet();
    resources.getPackageRegistry().put(ModelPackage.eNS_URI, ModelPackage.eINSTANCE);
    resources
        .getResourceFactoryRegistry()
        .getExtensionToFactoryMap()
        .put("xtextbin", new BinaryGrammarResourceFactoryImpl());
    return resources;
  }

  /**
   * Parses a source, and reports the forms in it that could be misread.
   *
   * @throws InputError at the first syntax error
   */
  public Document parse(Source source, Reporter reporter) {
    Tokens tokens = Tokens.of(source);
    if (tokens.excess().isPresent()) {
      throw tokens.excess().get();
    }
    StrictParser.Outcome outcome =
        StrictParser.parse(source, tokens.before(tokens.size()), grammar);
    if (outcome instanceof StrictParser.Stuck stuck) {
      int at = tokens.position(stuck.tokenIndex());
      throw new SyntaxError(tokens, at, repairBefore(tokens, at).prefix())
          .describe(repairBefore(tokens, 0).prefix());
    }
    if (outcome instanceof StrictParser.TooDeep deep) {
      throw new InputError(tokens.span(tokens.position(deep.tokenIndex()) - 1), Clarity.TOO_DEEP);
    }
    return checked(((StrictParser.Parsed) outcome).document(), source, reporter);
  }

  /** Parses with error recovery. The tokens that recovery inserts have no width in the text. */
  public Document parseLeniently(Source source, Reporter reporter) {
    Tokens tokens = Tokens.of(source);
    List<CommonToken> repaired = repairBefore(tokens, tokens.size()).finished();
    Optional<Document> document =
        StrictParser.parse(source, repaired, grammar) instanceof StrictParser.Parsed parsed
            ? reporter.attempt(() -> checked(parsed.document(), source, reporter))
            : Optional.empty();
    return document.orElseGet(() -> parse(new Source(source.name(), "", Dialect.MYR), reporter));
  }

  /**
   * What could stand in place of a word.
   *
   * @param tokens the keywords and symbols
   * @param name whether a name could
   */
  public record Expected(Set<String> tokens, boolean name) {
    public List<String> keywords() {
      return tokens.stream().filter(token -> Tokens.isWord(token) || token.equals("_or_")).toList();
    }
  }

  /** What could stand in place of the token at an offset, whatever is wrong before it. */
  public Expected expected(Source source, int offset) {
    Tokens tokens = Tokens.of(source);
    int at = 0;
    while (at < tokens.size() && tokens.span(at).offset() < offset) {
      at++;
    }
    Prefix prefix = repairBefore(tokens, at).prefix();
    Set<String> expected = new LinkedHashSet<>();
    for (GrammarAutomaton.Terminal terminal : prefix.expected()) {
      if (!Tokens.isWord(terminal.text()) || tokens.couldBeKeyword(terminal.text(), at - 1)) {
        expected.add(terminal.text());
      }
    }
    return new Expected(expected, prefix.after(RULE_ID).isPresent());
  }

  /** How many tokens a model was parsed from, without blanks and comments. */
  public static int size(Document document) {
    int tokens = 0;
    for (ILeafNode leaf : NodeModelUtils.getNode(document).getLeafNodes()) {
      tokens += leaf.isHidden() ? 0 : 1;
    }
    return tokens;
  }

  private Repair repairBefore(Tokens tokens, int at) {
    if (automaton == null) {
      automaton = new GrammarAutomaton(grammar.getGrammar());
    }
    return new Repair(tokens, automaton, at);
  }

  private Document checked(Document document, Source source, Reporter reporter) {
    document.eAdapters().add(source);
    new Clarity(source, reporter).check(document);
    for (Implementation claim : document.getImplementations()) {
      String name = String.valueOf(claim.getObject());
      if (Predeclared.NAMES.contains(name)) {
        Source text = new Source(name + ".myr", Predeclared.text(name), Dialect.MYR);
        claim.eAdapters().add(new Predeclared(parse(text, reporter)));
      }
    }
    return document;
  }
}
