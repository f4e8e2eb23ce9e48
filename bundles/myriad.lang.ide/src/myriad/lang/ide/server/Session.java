package myriad.lang.ide.server;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import myriad.lang.Request;
import myriad.lang.ide.edit.EditingService;
import myriad.lang.ide.format.Formatter;
import myriad.lang.source.Dialect;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.FileEvent;
import org.eclipse.lsp4j.TextDocumentContentChangeEvent;
import org.eclipse.lsp4j.TextDocumentItem;
import org.eclipse.lsp4j.VersionedTextDocumentIdentifier;
import org.eclipse.lsp4j.WorkspaceFolder;
import org.eclipse.lsp4j.WorkspaceFoldersChangeEvent;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** The state of an initialised connection: the open documents, and the reaction to each change. */
final class Session {
  private final Client client;
  private final LiveVerification verification;
  private final Set<Path> folders = new LinkedHashSet<>();
  private final Texts texts = new Texts();
  private final Formatter formatter = new Formatter();
  private final EditingService editing;
  private final Publisher publisher;
  private final WorkDone progress;

  Session(Client client, LiveVerification verification) {
    this.client = client;
    this.verification = verification;
    editing = new EditingService(() -> List.copyOf(folders), verification::proofs);
    publisher = new Publisher(client.remote(), texts, editing);
    progress = new WorkDone(client);
    folders.addAll(files(client.folders()));
  }

  Client client() {
    return client;
  }

  Texts texts() {
    return texts;
  }

  EditingService editing() {
    return editing;
  }

  Formatter formatter() {
    return formatter;
  }

  List<LspFinding> findings() {
    return LspFinding.allOf(verification.proofs(), texts);
  }

  void open(TextDocumentItem item) {
    Optional<Path> file = FileUris.fileOf(item.getUri()).filter(Session::isSource);
    if (file.isPresent()) {
      put(new Text(file.get(), item.getUri(), Optional.of(item.getVersion()), item.getText()));
      verify(Set.of());
    }
  }

  void change(VersionedTextDocumentIdentifier id, List<TextDocumentContentChangeEvent> changes) {
    for (TextDocumentContentChangeEvent change : changes) {
      texts.opened(id.getUri()).ifPresent(text -> put(text.after(change, id.getVersion())));
    }
  }

  void save(String uri) {
    texts.opened(uri).ifPresent(text -> verify(Set.of(text.file())));
  }

  void close(String uri) {
    Optional<Path> file = texts.opened(uri).map(Text::file);
    if (file.isPresent()) {
      texts.remove(file.get());
      editing.close(file.get());
      verify(Set.of());
    }
  }

  /** A save is reported twice, by the editor and by its watcher, but should start only one run. */
  void changeOnDisk(List<FileEvent> events) {
    Set<Path> changed = new HashSet<>();
    for (FileEvent event : events) {
      boolean cameOrWent = event.getType() != FileChangeType.Changed;
      FileUris.fileOf(event.getUri())
          .filter(
              path ->
                  isSource(path)
                      ? event.getType() == FileChangeType.Deleted || !verification.hasRead(path)
                      : cameOrWent && (Files.isDirectory(path) || verification.readsWithin(path)))
          .ifPresent(changed::add);
    }
    if (!changed.isEmpty()) {
      verify(changed);
    }
  }

  void changeFolders(WorkspaceFoldersChangeEvent event) {
    folders.removeAll(files(event.getRemoved().stream().map(WorkspaceFolder::getUri).toList()));
    folders.addAll(files(event.getAdded().stream().map(WorkspaceFolder::getUri).toList()));
    verify(Set.of());
  }

  void cancel(Either<String, Integer> token) {
    if (progress.isCurrent(token)) {
      verification.cancel();
    }
  }

  /** Validates the open documents. */
  void check() {
    publisher.check();
    showResults();
  }

  void showResults() {
    publisher.publish(findings());
    progress.show(verification.proofs());
  }

  private void put(Text text) {
    texts.put(text);
    editing.edit(text.file(), text.content());
    publisher.outdate();
  }

  private void verify(Set<Path> changed) {
    Set<Request> requests = new HashSet<>();
    texts.openFiles().forEach(file -> requests.addAll(editing.requests(file)));
    verification.keepUp(requests, changed);
    check();
  }

  private static boolean isSource(Path path) {
    return Dialect.ofFile(path.toString()).isPresent();
  }

  private static List<Path> files(List<String> uris) {
    return uris.stream().map(FileUris::fileOf).flatMap(Optional::stream).toList();
  }
}
