package myriad.lang.ide.server;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CompletionCapabilities;
import org.eclipse.lsp4j.CompletionItemCapabilities;
import org.eclipse.lsp4j.DidChangeWatchedFilesCapabilities;
import org.eclipse.lsp4j.DidChangeWatchedFilesRegistrationOptions;
import org.eclipse.lsp4j.FileSystemWatcher;
import org.eclipse.lsp4j.HoverCapabilities;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Registration;
import org.eclipse.lsp4j.RegistrationParams;
import org.eclipse.lsp4j.RenameCapabilities;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.eclipse.lsp4j.WindowClientCapabilities;
import org.eclipse.lsp4j.WorkspaceClientCapabilities;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.LanguageClient;

/** The LSP client, and the capabilities that it has announced. */
record Client(LanguageClient remote, InitializeParams params) {

  /** Older clients name one folder, in a field that the protocol has since replaced. */
  List<String> folders() {
    return params.getWorkspaceFolders() == null
        ? Stream.ofNullable(params.getRootUri()).toList()
        : params.getWorkspaceFolders().stream().map(WorkspaceFolder::getUri).toList();
  }

  boolean takesSnippets() {
    return text()
        .map(TextDocumentClientCapabilities::getCompletion)
        .map(CompletionCapabilities::getCompletionItem)
        .map(CompletionItemCapabilities::getSnippetSupport)
        .orElse(false);
  }

  boolean takesMarkdown() {
    return text()
        .map(TextDocumentClientCapabilities::getHover)
        .map(HoverCapabilities::getContentFormat)
        .filter(formats -> formats.contains(MarkupKind.MARKDOWN))
        .isPresent();
  }

  boolean preparesRenames() {
    return text()
        .map(TextDocumentClientCapabilities::getRename)
        .map(RenameCapabilities::getPrepareSupport)
        .orElse(false);
  }

  boolean showsProgress() {
    return capabilities()
        .map(ClientCapabilities::getWindow)
        .map(WindowClientCapabilities::getWorkDoneProgress)
        .orElse(false);
  }

  /** Registers a watcher for every path, since a deleted folder is reported without its files. */
  void watchFiles() {
    boolean able =
        capabilities()
            .map(ClientCapabilities::getWorkspace)
            .map(WorkspaceClientCapabilities::getDidChangeWatchedFiles)
            .map(DidChangeWatchedFilesCapabilities::getDynamicRegistration)
            .orElse(false);
    if (able) {
      Object watchers =
          new DidChangeWatchedFilesRegistrationOptions(
              List.of(new FileSystemWatcher(Either.forLeft("**/*"))));
      remote.registerCapability(
          new RegistrationParams(
              List.of(new Registration("sources", "workspace/didChangeWatchedFiles", watchers))));
    }
  }

  private Optional<TextDocumentClientCapabilities> text() {
    return capabilities().map(ClientCapabilities::getTextDocument);
  }

  private Optional<ClientCapabilities> capabilities() {
    return Optional.ofNullable(params.getCapabilities());
  }
}
