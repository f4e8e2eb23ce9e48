package myriad.lang.ide.server;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.BiFunction;
import java.util.function.Function;
import myriad.lang.ide.edit.Region;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentHighlight;
import org.eclipse.lsp4j.DocumentHighlightParams;
import org.eclipse.lsp4j.DocumentRangeFormattingParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.PrepareRenameDefaultBehavior;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.SignatureHelp;
import org.eclipse.lsp4j.SignatureHelpParams;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.Either3;
import org.eclipse.lsp4j.services.TextDocumentService;

/** Dispatches the {@code textDocument} notifications and requests. */
final class TextMessages implements TextDocumentService {
  /** The debounce delay between a keystroke and validation. */
  private static final Duration PAUSE = Duration.ofMillis(30);

  private final Gate gate;
  private final LspHovers hovers;
  private Future<?> check = CompletableFuture.completedFuture(null);

  TextMessages(Gate gate, LspHovers hovers) {
    this.gate = gate;
    this.hovers = hovers;
  }

  @Override
  public void didOpen(DidOpenTextDocumentParams params) {
    gate.tell(session -> session.open(params.getTextDocument()));
  }

  @Override
  public void didChange(DidChangeTextDocumentParams params) {
    check.cancel(false);
    gate.tell(session -> session.change(params.getTextDocument(), params.getContentChanges()));
    check = gate.tellAfter(PAUSE, Session::check);
  }

  @Override
  public void didSave(DidSaveTextDocumentParams params) {
    gate.tell(session -> session.save(params.getTextDocument().getUri()));
  }

  @Override
  public void didClose(DidCloseTextDocumentParams params) {
    gate.tell(session -> session.close(params.getTextDocument().getUri()));
  }

  @Override
  public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(
      CompletionParams params) {
    return ask(
        params.getTextDocument(),
        (session, text) -> Either.forRight(new LspCompletions(session, text).at(params)));
  }

  @Override
  public CompletableFuture<SignatureHelp> signatureHelp(SignatureHelpParams params) {
    return at(params, caret -> caret.signature().orElse(null));
  }

  @Override
  public CompletableFuture<Hover> hover(HoverParams params) {
    return ask(
        params.getTextDocument(),
        (session, text) -> hovers.at(session, text, params.getPosition()).orElse(null));
  }

  @Override
  public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>>
      definition(DefinitionParams params) {
    return at(params, caret -> Either.forLeft(caret.definitions()));
  }

  @Override
  public CompletableFuture<List<? extends Location>> references(ReferenceParams params) {
    return at(params, caret -> caret.references(params.getContext().isIncludeDeclaration()));
  }

  @Override
  public CompletableFuture<List<? extends DocumentHighlight>> documentHighlight(
      DocumentHighlightParams params) {
    return at(params, Caret::highlights);
  }

  @Override
  public CompletableFuture<Either3<Range, PrepareRenameResult, PrepareRenameDefaultBehavior>>
      prepareRename(PrepareRenameParams params) {
    return at(
        params,
        caret -> {
          Optional<Range> name = caret.renamable();
          return name.isPresent() ? Either3.forFirst(name.get()) : null;
        });
  }

  @Override
  public CompletableFuture<WorkspaceEdit> rename(RenameParams params) {
    return at(params, caret -> caret.rename(params.getNewName()));
  }

  @Override
  public CompletableFuture<List<Either<SymbolInformation, DocumentSymbol>>> documentSymbol(
      DocumentSymbolParams params) {
    return ask(
        params.getTextDocument(),
        (session, text) ->
            new LspStructure(session.editing(), text)
                .symbols().stream()
                    .map(Either::<SymbolInformation, DocumentSymbol>forRight)
                    .toList());
  }

  @Override
  public CompletableFuture<List<FoldingRange>> foldingRange(FoldingRangeRequestParams params) {
    return ask(
        params.getTextDocument(),
        (session, text) -> new LspStructure(session.editing(), text).folds());
  }

  @Override
  public CompletableFuture<List<InlayHint>> inlayHint(InlayHintParams params) {
    return ask(
        params.getTextDocument(),
        (session, text) -> new LspStructure(session.editing(), text).numbers(params.getRange()));
  }

  @Override
  public CompletableFuture<SemanticTokens> semanticTokensFull(SemanticTokensParams params) {
    return ask(
        params.getTextDocument(),
        (session, text) ->
            SemanticTokenColours.of(session.editing().highlights(text.file()), text));
  }

  @Override
  public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
    return ask(
        params.getTextDocument(),
        (session, text) ->
            new LspEdits(session, text)
                .fixes(params.getRange(), params.getContext()).stream()
                    .map(Either::<Command, CodeAction>forRight)
                    .toList());
  }

  @Override
  public CompletableFuture<List<? extends TextEdit>> formatting(DocumentFormattingParams params) {
    return ask(
        params.getTextDocument(),
        (session, text) ->
            new LspEdits(session, text).format(new Region(0, text.content().length())));
  }

  @Override
  public CompletableFuture<List<? extends TextEdit>> rangeFormatting(
      DocumentRangeFormattingParams params) {
    return ask(
        params.getTextDocument(),
        (session, text) -> new LspEdits(session, text).format(text.region(params.getRange())));
  }

  private <T> CompletableFuture<T> at(
      TextDocumentPositionParams params, Function<Caret, T> question) {
    return ask(
        params.getTextDocument(),
        (session, text) ->
            question.apply(new Caret(session, text, text.offset(params.getPosition()))));
  }

  /** The protocol's answer is null for a text that is not open, or is not one of ours. */
  private <T> CompletableFuture<T> ask(
      TextDocumentIdentifier id, BiFunction<Session, Text, T> question) {
    return gate.ask(
        session ->
            session
                .texts()
                .opened(id.getUri())
                .map(text -> question.apply(session, text))
                .orElse(null));
  }
}
