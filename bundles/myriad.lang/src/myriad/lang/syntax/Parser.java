package myriad.lang.syntax;

import myriad.lang.model.Document;
import myriad.lang.model.ModelPackage;
import myriad.lang.services.MyriadGrammarAccess;
import myriad.lang.source.InputError;
import myriad.lang.source.Reporter;
import myriad.lang.source.Source;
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
    StrictParser.Outcome outcome =
        StrictParser.parse(source, tokens.before(tokens.size()), grammar);
    if (outcome instanceof StrictParser.Stuck stuck) {
      throw new SyntaxError(tokens, tokens.position(stuck.tokenIndex()), grammar).describe();
    }
    if (outcome instanceof StrictParser.TooDeep deep) {
      throw new InputError(tokens.span(tokens.position(deep.tokenIndex()) - 1), Clarity.TOO_DEEP);
    }
    Document document = ((StrictParser.Parsed) outcome).document();
    document.eAdapters().add(source);
    new Clarity(source, reporter).check(document);
    return document;
  }
}
