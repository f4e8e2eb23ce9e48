package myriad.ui.editor;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import myriad.engine.system.Span;
import myriad.lang.ide.edit.Edit;
import myriad.lang.ide.edit.Region;
import myriad.lang.ide.format.Formatter;
import myriad.ui.builder.Places;
import myriad.ui.search.ReferenceQuery;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.eclipse.search.ui.NewSearchUI;
import org.eclipse.ui.editors.text.IFoldingCommandIds;
import org.eclipse.ui.handlers.IHandlerService;

/**
 * The handlers of the editor's commands. Their names, keys and menus are in plugin.xml.
 *
 * @param writable asks the user to make a read-only file writable, and returns whether it is
 */
record EditorCommands(
    EditedFile edited, ProjectionViewer viewer, OutlinePage outline, BooleanSupplier writable) {
  private static final String NO_NAME = "There is no name at the caret that the files define.";

  private record Name(BackgroundQuery.Asked asked, String text) {}

  /** The handlers work while the editor is active, and go with it. */
  void activate(IHandlerService service) {
    Map<String, Runnable> commands =
        Map.ofEntries(
            Map.entry(
                "myriad.ui.openDeclaration", asking(EditorCommands::definition, this::reveal)),
            Map.entry("myriad.ui.findReferences", atName(EditorCommands::search)),
            Map.entry("myriad.ui.rename", atName(this::rename)),
            Map.entry("myriad.ui.format", asking(EditorCommands::formatted, this::format)),
            Map.entry("myriad.ui.toggleComment", this::toggleComment),
            Map.entry("myriad.ui.matchingBracket", new BracketMatcher(edited)::jump),
            Map.entry("myriad.ui.quickOutline", outline::choose),
            folding(IFoldingCommandIds.FOLDING_EXPAND, ProjectionViewer.EXPAND),
            folding(IFoldingCommandIds.FOLDING_COLLAPSE, ProjectionViewer.COLLAPSE),
            folding(IFoldingCommandIds.FOLDING_EXPAND_ALL, ProjectionViewer.EXPAND_ALL),
            folding(IFoldingCommandIds.FOLDING_COLLAPSE_ALL, ProjectionViewer.COLLAPSE_ALL));
    commands.forEach(
        (id, action) ->
            service.activateHandler(
                id,
                new AbstractHandler() {
                  @Override
                  public Object execute(ExecutionEvent event) {
                    action.run();
                    return null;
                  }
                }));
  }

  private Map.Entry<String, Runnable> folding(String command, int operation) {
    return Map.entry(command, () -> viewer.doOperation(operation));
  }

  private <T> Runnable asking(Function<BackgroundQuery.Asked, T> question, Consumer<T> onAnswer) {
    return new BackgroundQuery<>(edited, viewer.getTextWidget(), question, onAnswer)::ask;
  }

  private Runnable atName(BiConsumer<BackgroundQuery.Asked, String> action) {
    return asking(
        EditorCommands::name,
        found ->
            found.ifPresentOrElse(
                name -> action.accept(name.asked(), name.text()), () -> edited.complain(NO_NAME)));
  }

  private static Optional<Name> name(BackgroundQuery.Asked asked) {
    return asked
        .service()
        .nameAt(asked.file(), asked.caret())
        .map(name -> new Name(asked, asked.text().substring(name.start(), name.end())));
  }

  private static Optional<Span> definition(BackgroundQuery.Asked asked) {
    return asked.service().definitions(asked.file(), asked.caret()).stream().findFirst();
  }

  private void reveal(Optional<Span> definition) {
    definition.ifPresentOrElse(
        span -> Places.reveal(edited.page(), span, true), () -> edited.complain(NO_NAME));
  }

  private static void search(BackgroundQuery.Asked asked, String name) {
    NewSearchUI.runQueryInBackground(new ReferenceQuery(asked.file(), asked.caret(), name));
  }

  private void rename(BackgroundQuery.Asked asked, String name) {
    new RenameWizard(new RenameRefactoring(asked, name)).open(viewer.getTextWidget().getShell());
  }

  private static Optional<List<Edit>> formatted(BackgroundQuery.Asked asked) {
    Region part =
        asked.selection().length() > 0 ? asked.selection() : new Region(0, asked.text().length());
    return new Formatter()
        .format(asked.file(), asked.text())
        .map(edits -> edits.stream().filter(edit -> part.contains(edit.region())).toList());
  }

  private void format(Optional<List<Edit>> edits) {
    edits.ifPresentOrElse(
        all -> TextEdits.apply(edited.page(), all),
        () -> edited.complain("A text with a syntax error cannot be formatted."));
  }

  private void toggleComment() {
    if (writable.getAsBoolean()) {
      boolean commented =
          DocumentLines.text(
                  edited.document(), DocumentLines.covering(edited.document(), edited.selection()))
              .lines()
              .allMatch(line -> line.stripLeading().startsWith(Configuration.COMMENT));
      viewer.doOperation(
          commented ? ITextOperationTarget.STRIP_PREFIX : ITextOperationTarget.PREFIX);
    }
  }
}
