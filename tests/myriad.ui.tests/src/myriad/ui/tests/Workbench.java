package myriad.ui.tests;

import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assertions.fail;

import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Consumer;
import java.util.stream.Stream;
import myriad.lang.ide.proof.Proof;
import myriad.ui.builder.Proofs;
import org.eclipse.core.commands.Command;
import org.eclipse.core.commands.ParameterizedCommand;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.e4.ui.model.application.ui.basic.MPart;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.text.IDocument;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Item;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.commands.ICommandService;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;

/** What a user does and sees. The tests run on the UI thread, so waiting dispatches its events. */
final class Workbench {
  private static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("patience", 60));

  /**
   * A marker.
   *
   * @param text what it underlines in the editor
   */
  record Mark(int severity, String text, String message) {}

  private Workbench() {}

  static IWorkbenchPage page() {
    return PlatformUI.getWorkbench().getActiveWorkbenchWindow().getActivePage();
  }

  static ITextEditor open(IFile file) throws CoreException {
    return (ITextEditor) IDE.openEditor(page(), file);
  }

  static void replaceAndSave(IFile file, String before, String after) throws Exception {
    IDocument document = document(file);
    int offset = document.get().indexOf(before);
    assertTrue(offset >= 0, "the file lacks " + before);
    document.replace(offset, before.length(), after);
    open(file).doSave(new NullProgressMonitor());
  }

  /** The markers of a file at this moment. */
  static List<Mark> marks(IFile file) throws CoreException {
    String text = document(file).get();
    List<Mark> marks = new ArrayList<>();
    for (IMarker marker : markers(file)) {
      int start = marker.getAttribute(IMarker.CHAR_START, 0);
      int end = marker.getAttribute(IMarker.CHAR_END, 0);
      marks.add(
          new Mark(
              marker.getAttribute(IMarker.SEVERITY, -1),
              text.substring(start, end),
              marker.getAttribute(IMarker.MESSAGE, "")));
    }
    return marks;
  }

  static List<IMarker> markers(IResource resource) throws CoreException {
    return List.of(resource.findMarkers("myriad.ui.result", true, IResource.DEPTH_INFINITE));
  }

  static void awaitVerification() throws Exception {
    await(
        () -> {
          // Between two builds the platform would wait for a second.
          Job.getJobManager().wakeUp(ResourcesPlugin.FAMILY_AUTO_BUILD);
          return isIdle(ResourcesPlugin.FAMILY_AUTO_BUILD)
              && Proofs.get().all().stream().noneMatch(Proof::isPending)
              && isIdle(Proofs.FAMILY);
        });
  }

  static void await(Callable<Boolean> condition) throws Exception {
    awaitEqual(true, condition);
  }

  static <T> void awaitEqual(T expected, Callable<T> actual) throws Exception {
    Instant limit = Instant.now().plus(PATIENCE);
    while (!expected.equals(actual.call())) {
      if (Instant.now().isAfter(limit)) {
        fail("gave up waiting for " + expected + ", and have " + actual.call());
      }
      dispatchEvents();
    }
  }

  /** Asking may cause events of its own, so one event for each question would never catch up. */
  private static void dispatchEvents() throws InterruptedException {
    for (int count = 0; count < 1000; count++) {
      if (!Display.getCurrent().readAndDispatch()) {
        Thread.sleep(5);
        return;
      }
    }
  }

  /** The row that starts with a text in the pop-up of proposals, once there is one. */
  static TableItem awaitProposal(String label) throws Exception {
    await(() -> proposals().anyMatch(row -> row.getText().startsWith(label)));
    return proposals().filter(row -> row.getText().startsWith(label)).findFirst().orElseThrow();
  }

  static Stream<TableItem> proposals() {
    return Stream.of(page().getWorkbenchWindow().getShell().getShells())
        .filter(Shell::isVisible)
        .flatMap(shell -> new Form(shell).all(Table.class))
        .flatMap(table -> Stream.of(table.getItems()));
  }

  /** Double-clicks a row. */
  static void choose(TableItem row) {
    row.getParent().setSelection(row);
    doubleClick(row.getParent(), row);
  }

  static void choose(TreeItem row) {
    row.getParent().setSelection(row);
    doubleClick(row.getParent(), row);
  }

  private static void doubleClick(Control list, Item row) {
    for (int type : new int[] {SWT.Selection, SWT.DefaultSelection}) {
      Event event = new Event();
      event.item = row;
      list.notifyListeners(type, event);
    }
  }

  /** The controls of a view, which this brings to the front. */
  static Form view(String id) throws CoreException {
    // Showing a view paints it again, and a test that kept doing so would starve all other events.
    IViewPart open = page().findView(id);
    IViewPart view = open != null && page().isPartVisible(open) ? open : page().showView(id);
    MPart part = view.getSite().getService(MPart.class);
    return new Form((Composite) part.getWidget());
  }

  /** The button of a view's tool bar whose name starts with a text. */
  static IAction tool(String view, String name) {
    return Stream.of(
            page().findView(view).getViewSite().getActionBars().getToolBarManager().getItems())
        .flatMap(
            item ->
                item instanceof ActionContributionItem button
                    ? Stream.of(button.getAction())
                    : Stream.empty())
        .filter(action -> action.getText().startsWith(name))
        .findFirst()
        .orElseThrow();
  }

  /** Chooses an item of the Verify menu. */
  static void verifyMenu(String item) throws Exception {
    Command command =
        PlatformUI.getWorkbench().getService(ICommandService.class).getCommand("myriad.ui.run");
    PlatformUI.getWorkbench()
        .getService(IHandlerService.class)
        .executeCommand(
            ParameterizedCommand.generateCommand(command, Map.of("myriad.ui.run.command", item)),
            null);
  }

  /** Does something with the next dialog that has a title, as soon as that is open. */
  static void whenOpen(String title, Consumer<Form> action) {
    Display.getCurrent()
        .timerExec(
            50,
            () ->
                Stream.of(Display.getCurrent().getShells())
                    .filter(it -> it.isVisible() && it.getText().startsWith(title))
                    .findAny()
                    .ifPresentOrElse(
                        shell -> action.accept(new Form(shell)), () -> whenOpen(title, action)));
  }

  static ProcessHandle solver() {
    return ProcessHandle.current()
        .children()
        .filter(child -> child.info().commandLine().orElse("").endsWith("Worker"))
        .findAny()
        .orElseThrow();
  }

  private static boolean isIdle(Object family) {
    return Job.getJobManager().find(family).length == 0;
  }

  private static IDocument document(IFile file) throws CoreException {
    ITextEditor editor = open(file);
    return editor.getDocumentProvider().getDocument(editor.getEditorInput());
  }
}
