package myriad.lang.ide.server;

import java.util.List;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.RenameOptions;
import org.eclipse.lsp4j.SemanticTokensWithRegistrationOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.SignatureHelpOptions;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.TextDocumentSyncOptions;
import org.eclipse.lsp4j.WorkspaceFoldersOptions;
import org.eclipse.lsp4j.WorkspaceServerCapabilities;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** The server's LSP capabilities. */
final class Capabilities {
  private Capabilities() {}

  static ServerCapabilities offeredTo(Client client) {
    ServerCapabilities offer = new ServerCapabilities();
    offer.setTextDocumentSync(synchronisation());
    offer.setWorkspace(workspace());
    offer.setCompletionProvider(new CompletionOptions(false, LspCompletions.TRIGGERS));
    offer.setHoverProvider(true);
    offer.setSignatureHelpProvider(new SignatureHelpOptions(List.of("(", ",")));
    offer.setDefinitionProvider(true);
    offer.setReferencesProvider(true);
    offer.setDocumentHighlightProvider(true);
    offer.setRenameProvider(
        client.preparesRenames() ? Either.forRight(new RenameOptions(true)) : Either.forLeft(true));
    offer.setDocumentSymbolProvider(true);
    offer.setFoldingRangeProvider(true);
    offer.setSemanticTokensProvider(
        new SemanticTokensWithRegistrationOptions(SemanticTokenColours.legend(), true));
    offer.setCodeActionProvider(true);
    offer.setDocumentFormattingProvider(true);
    offer.setDocumentRangeFormattingProvider(true);
    offer.setInlayHintProvider(true);
    return offer;
  }

  private static TextDocumentSyncOptions synchronisation() {
    TextDocumentSyncOptions options = new TextDocumentSyncOptions();
    options.setOpenClose(true);
    options.setChange(TextDocumentSyncKind.Incremental);
    options.setSave(true);
    return options;
  }

  private static WorkspaceServerCapabilities workspace() {
    WorkspaceFoldersOptions folders = new WorkspaceFoldersOptions();
    folders.setSupported(true);
    folders.setChangeNotifications(true);
    return new WorkspaceServerCapabilities(folders);
  }
}
