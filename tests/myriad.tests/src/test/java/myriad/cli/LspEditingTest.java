package myriad.cli;

import static myriad.cli.Editor.range;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionContext;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.CompletionContext;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.CompletionTriggerKind;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.Diagnostic;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentHighlight;
import org.eclipse.lsp4j.DocumentHighlightParams;
import org.eclipse.lsp4j.DocumentRangeFormattingParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.FormattingOptions;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.InlayHint;
import org.eclipse.lsp4j.InlayHintParams;
import org.eclipse.lsp4j.InsertTextFormat;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.ReferenceContext;
import org.eclipse.lsp4j.ReferenceParams;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.TextDocumentIdentifier;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Each editing service through the language server, in files with CRLF and a byte-order mark. */
@Timeout(60)
class LspEditingTest {
  private static final String MAIN =
      """
      \uFEFFglobal int count := 0 // \uD83D\uDE00
        ghost int seen := 0
      procedure main()
      begin
      :busy
        count := count + 1 $ seen := 1; $
        skip;
      end
      include "low.inv"
      """
          .replace("\n", "\r\n");
  private static final Position COUNT = new Position(5, 3);

  @TempDir Path folder;

  private Editor editor;
  private ServerCapabilities offer;
  private Path main;
  private Path included;
  private TextDocumentIdentifier id;

  @BeforeEach
  void open() throws IOException {
    included =
        Files.writeString(folder.resolve("low.inv"), "\uFEFFinvariant [low]: count >= 0\r\n");
    main = folder.resolve("my main.myr");
    editor = new Editor(Editor.SOLVER);
    offer = editor.start(folder).getCapabilities();
    id = editor.open(main, MAIN);
  }

  @AfterEach
  void leave() throws Exception {
    editor.close();
  }

  @Test
  void definitionsAndReferencesCrossFiles() {
    Location definition = new Location(id.getUri(), range(0, 12, 17));
    assertEquals(
        List.of(definition),
        editor.texts().definition(new DefinitionParams(id, COUNT)).join().getLeft());

    ReferenceParams uses = new ReferenceParams(id, COUNT, new ReferenceContext(false));
    assertEquals(
        Set.of(
            new Location(id.getUri(), range(5, 2, 7)),
            new Location(id.getUri(), range(5, 11, 16)),
            new Location(Editor.uri(included), range(0, 17, 22))),
        Set.copyOf(editor.texts().references(uses).join()));

    assertEquals(
        List.of(definition.getRange(), range(5, 2, 7), range(5, 11, 16)),
        editor.texts().documentHighlight(new DocumentHighlightParams(id, COUNT)).join().stream()
            .map(DocumentHighlight::getRange)
            .toList());
  }

  @Test
  void aRenameReachesFilesThatAreNotOpenOrSaysWhyNot() {
    assertEquals(
        range(5, 2, 7),
        editor.texts().prepareRename(new PrepareRenameParams(id, COUNT)).join().getFirst());

    Map<String, List<TextEdit>> changes =
        editor.texts().rename(new RenameParams(id, COUNT, "total")).join().getChanges();
    assertEquals(3, changes.get(id.getUri()).size());
    assertEquals(
        List.of(new TextEdit(range(0, 17, 22), "total")), changes.get(Editor.uri(included)));

    ResponseError clash =
        Editor.refusal(editor.texts().rename(new RenameParams(id, COUNT, "seen")));
    assertEquals(ResponseErrorCode.RequestFailed.getValue(), clash.getCode());
    assertTrue(clash.getMessage().contains("seen"), clash.getMessage());
  }

  @Test
  void aHoverGivesTheSort() {
    Hover hover = editor.texts().hover(new HoverParams(id, COUNT)).join();

    assertEquals(range(5, 2, 7), hover.getRange());
    assertTrue(hover.getContents().getRight().getValue().contains("int count"), hover.toString());
  }

  @Test
  void completionOffersNamesAndSnippets() {
    editor.type(main, range(6, 2, 7), "cou");
    assertEquals(
        new TextEdit(range(6, 2, 5), "count"),
        completions(new CompletionParams(id, new Position(6, 5))).get(0).getTextEdit().getLeft());

    editor.type(main, range(6, 2, 5), "whi");
    String snippet =
        completions(new CompletionParams(id, new Position(6, 5))).stream()
            .filter(item -> item.getInsertTextFormat() == InsertTextFormat.Snippet)
            .map(item -> item.getTextEdit().getLeft().getNewText())
            .findFirst()
            .orElseThrow();
    assertTrue(snippet.startsWith("while ${1:") && snippet.contains("endwhile"), snippet);
  }

  @Test
  void anAtSignOpensTheListAndAColonAtTheEndOfALineDoesNot() {
    editor.type(main, range(9, 0, 0), "invariant a(i: tid):");
    assertEquals(List.of(), completions(triggered(new Position(9, 20), ":")));

    editor.type(main, range(9, 20, 20), " @");
    assertEquals("busy", completions(triggered(new Position(9, 22), "@")).get(0).getLabel());
  }

  @Test
  void aDotOpensTheFieldsOfARecord() {
    editor.type(
        main, range(9, 0, 0), "type Node = record { key: int }\r\ninvariant a(n: Node): n.");
    assertEquals(
        List.of("key: int"),
        completions(triggered(new Position(10, 24), ".")).stream()
            .map(item -> item.getLabel() + ": " + item.getDetail())
            .toList());
  }

  @Test
  void aCodeActionMendsAMisspeltName() {
    editor.type(main, range(5, 11, 16), "cuont");
    List<Diagnostic> shown = editor.diagnostics(main, 1);

    CodeActionParams params =
        new CodeActionParams(id, range(5, 12, 12), new CodeActionContext(shown));
    CodeAction fix = editor.texts().codeAction(params).join().get(0).getRight();
    assertEquals(shown, fix.getDiagnostics());
    assertEquals(
        Map.of(id.getUri(), List.of(new TextEdit(range(5, 11, 16), "count"))),
        fix.getEdit().getChanges());
  }

  @Test
  void aCodeActionRespellsASymbol() {
    editor.type(main, range(5, 11, 16), "−count");
    CodeActionContext shown = new CodeActionContext(editor.diagnostics(main, 1));
    CodeActionParams params = new CodeActionParams(id, range(5, 11, 11), shown);
    CodeAction fix = editor.texts().codeAction(params).join().get(0).getRight();
    assertEquals(
        Map.of(id.getUri(), List.of(new TextEdit(range(5, 11, 12), "-"))),
        fix.getEdit().getChanges());
  }

  @Test
  void theStructureHasSymbolsFoldsAndNumbers() {
    DocumentSymbol procedure =
        editor.texts().documentSymbol(new DocumentSymbolParams(id)).join().stream()
            .map(Either::getRight)
            .filter(symbol -> symbol.getKind() == SymbolKind.Function)
            .findFirst()
            .orElseThrow();
    assertEquals(range(2, 10, 14), procedure.getSelectionRange());

    List<FoldingRange> folds =
        editor.texts().foldingRange(new FoldingRangeRequestParams(id)).join();
    assertTrue(folds.contains(new FoldingRange(2, 7)), folds.toString());

    Range lower = new Range(new Position(6, 0), new Position(99, 0));
    List<InlayHint> hints = editor.texts().inlayHint(new InlayHintParams(id, lower)).join();
    assertEquals(List.of("2:"), hints.stream().map(hint -> hint.getLabel().getLeft()).toList());
    assertEquals(new Position(6, 2), hints.get(0).getPosition());
  }

  @Test
  void semanticTokensSetGhostCodeApart() {
    List<String> types = offer.getSemanticTokensProvider().getLegend().getTokenTypes();
    List<Integer> data =
        editor.texts().semanticTokensFull(new SemanticTokensParams(id)).join().getData();
    List<String> lines = MAIN.lines().toList();
    List<String> tokens = new ArrayList<>();
    int line = 0;
    int column = 0;
    for (int i = 0; i < data.size(); i += 5) {
      line += data.get(i);
      column = data.get(i + 1) + (data.get(i) == 0 ? column : 0);
      String text = lines.get(line).substring(column, column + data.get(i + 2));
      tokens.add(text + " " + types.get(data.get(i + 3)) + (data.get(i + 4) == 1 ? " ghost" : ""));
    }

    assertEquals(
        List.of(
            "global keyword", "int type", "count variable", "0 number", "// \uD83D\uDE00 comment"),
        tokens.subList(0, 5));
    assertFalse(tokens.contains("count variable ghost"), "" + tokens);
    assertTrue(tokens.containsAll(List.of("seen variable ghost", "1 number ghost")), "" + tokens);
  }

  @Test
  void formattingTakesTheFileOrASelectionButNoSyntaxError() {
    editor.type(main, range(6, 0, 2), "");
    FormattingOptions options = new FormattingOptions(8, false);
    TextEdit indent = new TextEdit(range(6, 0, 0), "  ");
    assertEquals(
        List.of(new TextEdit(range(0, 7, 7), "\r\n "), indent),
        editor.texts().formatting(new DocumentFormattingParams(id, options)).join());
    assertEquals(
        List.of(indent),
        editor
            .texts()
            .rangeFormatting(new DocumentRangeFormattingParams(id, options, range(6, 0, 5)))
            .join());

    editor.type(main, range(6, 4, 5), "");
    assertEquals(
        List.of(), editor.texts().formatting(new DocumentFormattingParams(id, options)).join());
  }

  @Test
  void anIncludedFileAloneOpensItsRun() throws Exception {
    editor.verdict();
    editor.texts().didClose(new DidCloseTextDocumentParams(id));
    editor.open(included, "invariant [low]: count <= 0\n");

    assertEquals("my main.myr: not proved", editor.verdict());
    assertEquals(new Position(5, 2), editor.diagnostics(main, 1).get(0).getRange().getStart());
  }

  private CompletionParams triggered(Position position, String character) {
    return new CompletionParams(
        id, position, new CompletionContext(CompletionTriggerKind.TriggerCharacter, character));
  }

  private List<CompletionItem> completions(CompletionParams params) {
    return editor.texts().completion(params).join().getRight().getItems();
  }
}
