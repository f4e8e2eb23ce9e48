package myriad.lang.ide.server;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import myriad.engine.system.Span;
import myriad.lang.ide.edit.Region;
import myriad.lang.ide.edit.Renaming;
import myriad.lang.ide.proof.Proof;
import org.eclipse.lsp4j.DocumentHighlight;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.ParameterInformation;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SignatureHelp;
import org.eclipse.lsp4j.SignatureInformation;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;

/**
 * The LSP requests about the name at one position: definition, references, signature help,
 * highlights and rename.
 */
record Caret(Session session, Text text, int offset) {

  List<Location> definitions() {
    return locations(session.editing().definitions(text.file(), offset));
  }

  List<Location> references(boolean withDefinitions) {
    List<Location> found = new ArrayList<>(locations(mentions()));
    if (!withDefinitions) {
      found.removeAll(definitions());
    }
    return found;
  }

  Optional<SignatureHelp> signature() {
    return session
        .editing()
        .signature(text.file(), offset)
        .map(
            found -> {
              SignatureInformation information = new SignatureInformation(found.text());
              information.setParameters(
                  found.parameters().stream()
                      .map(
                          it ->
                              new ParameterInformation(
                                  found.text().substring(it.start(), it.end())))
                      .toList());
              return new SignatureHelp(List.of(information), 0, found.active());
            });
  }

  List<DocumentHighlight> highlights() {
    return mentions().stream()
        .filter(span -> Proof.fileOf(span).equals(text.file()))
        .map(span -> new DocumentHighlight(text.range(Region.of(span))))
        .toList();
  }

  /** The name, if it can be changed. Otherwise the client gets the reason as an error. */
  Optional<Range> renamable() {
    Optional<Renaming.Refused> refused = session.editing().checkRename(text.file(), offset);
    if (refused.isPresent()) {
      throw error(refused.get());
    }
    return session.editing().nameAt(text.file(), offset).map(text::range);
  }

  WorkspaceEdit rename(String name) {
    Renaming renaming = session.editing().rename(text.file(), offset, name);
    if (renaming instanceof Renaming.Accepted accepted) {
      return new LspEdits(session, text).across(accepted.edits());
    }
    throw error((Renaming.Refused) renaming);
  }

  private List<Span> mentions() {
    return session.editing().references(text.file(), offset);
  }

  private List<Location> locations(List<Span> spans) {
    Function<Path, Text> all = session.texts().all();
    return spans.stream()
        .map(span -> all.apply(Proof.fileOf(span)).location(Region.of(span)))
        .toList();
  }

  private static ResponseErrorException error(Renaming.Refused refused) {
    return Gate.refusal(ResponseErrorCode.RequestFailed, refused.reason());
  }
}
