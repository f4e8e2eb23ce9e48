package myriad.sirius.session;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.sirius.model.DrawnFile;
import myriad.sirius.model.Feature;
import org.eclipse.core.commands.operations.IUndoContext;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.ui.IEditorPart;

/**
 * Wraps a Sirius session: an {@code .aird} layout file, and the one source file whose drawings it
 * has.
 */
record SiriusSession(ReflectiveObject remote) {
  private static final URI VIEWPOINT = URI.createURI("viewpoint:/myriad.sirius/Myriad");

  /** Opens the session of a file. A damaged layout file goes to the local history. */
  static SiriusSession open(IFile file) throws CoreException {
    IFile layout = DrawnFile.layoutOf(file);
    layout.refreshLocal(IFile.DEPTH_ZERO, null);
    try {
      return load(layout);
    } catch (IllegalStateException unreadable) {
      layout.delete(true, true, null);
      return load(layout);
    }
  }

  private static SiriusSession load(IFile layout) {
    viewpoints();
    URI address = URI.createPlatformResourceURI(layout.getFullPath().toString(), true);
    ReflectiveObject remote = sessions().call("getSession", address, monitor());
    if (!remote.call("isOpen").as(Boolean.class)) {
      remote.call("open", monitor());
    }
    SiriusSession session = new SiriusSession(remote);
    if (session.resources().getResource(DrawnFile.ADDRESS, false) == null) {
      session.change(session::prepare);
    }
    return session;
  }

  /** The session of an editor, if that shows one of our drawings. */
  static Optional<SiriusSession> of(IEditorPart editor) {
    return diagramIn(editor)
        .map(
            diagram ->
                new SiriusSession(sessions().call("getSession", Feature.TARGET.of(diagram))));
  }

  static Optional<EObject> diagramIn(IEditorPart editor) {
    Class<?> type =
        ReflectiveObject.type("sirius.ui", "business.api.dialect.DialectEditor").as(Class.class);
    return Optional.of(editor)
        .filter(type::isInstance)
        .map(it -> new ReflectiveObject(it).call("getRepresentation").as(EObject.class))
        .filter(SiriusSession::isLive);
  }

  /** Whether a Sirius element represents an object that is still in our model. */
  static boolean isLive(EObject element) {
    return Feature.TARGET.isIn(element)
        && Feature.TARGET.of(element) != null
        && Feature.TARGET.of(element).eResource() instanceof DrawnFile;
  }

  private void prepare() {
    remote.call("addSemanticResource", DrawnFile.ADDRESS, monitor());
    ReflectiveObject.type("sirius", "business.api.session.ViewpointSelector")
        .call("new", remote.object())
        .call(
            "selectViewpoint",
            viewpoints().call("getViewpoint", VIEWPOINT).object(),
            false,
            monitor());
  }

  DrawnFile file() {
    return (DrawnFile) resources().getResource(DrawnFile.ADDRESS, true);
  }

  boolean isOpen() {
    return remote.call("isOpen").as(Boolean.class);
  }

  IUndoContext undoContext() {
    return domain().call("getCommandStack").call("getDefaultUndoContext").as(IUndoContext.class);
  }

  void forgetHistory() {
    domain().call("getCommandStack").call("flush");
  }

  /** Whether a save or a tool is at work. A tool's dialog keeps the UI thread dispatching. */
  boolean isBusy() {
    return domain().call("getActiveTransaction").object() != null;
  }

  /**
   * Makes a change that is not on the user's undo stack. As after an undo, Sirius selects nothing.
   */
  void change(Runnable change) {
    ReflectiveObject transaction =
        domain()
            .call(
                "startTransaction",
                false,
                Map.of("no_undo", true, "is_undo_redo_transaction", true));
    try {
      change.run();
    } finally {
      transaction.call("commit");
    }
  }

  /** Sirius's diagrams. The feature {@code target} of each, and of its elements, is ours. */
  List<EObject> diagrams() {
    return dialects().call("getAllRepresentations", remote.object()).listOf(EObject.class).stream()
        .filter(SiriusSession::isLive)
        .toList();
  }

  Optional<EObject> diagramOf(EObject drawing) {
    return diagrams().stream().filter(diagram -> Feature.TARGET.of(diagram) == drawing).findFirst();
  }

  void addDiagram(EObject drawing) {
    Object viewpoints = remote.call("getSelectedViewpoints", false).object();
    Object description =
        dialects()
            .call("getAvailableRepresentationDescriptions", viewpoints, drawing)
            .listOf(Object.class)
            .get(0);
    String title = Feature.NAME.of(drawing) + " of " + file().file().getName();
    dialects()
        .call("createRepresentation", title, drawing, description, remote.object(), monitor());
  }

  /** Makes the diagrams show the model as it is. */
  void refresh() {
    diagrams().forEach(diagram -> dialects().call("refresh", diagram, monitor()));
  }

  void show(EObject diagram) {
    editors().call("openEditor", remote.object(), diagram, monitor());
  }

  /**
   * Saves positions automatically, unless that would also save text edits or drop shapes that a
   * syntax error hides.
   */
  void saveLayout() {
    boolean dirty = remote.call("getStatus").object().toString().equals("DIRTY");
    if (dirty && !file().hasUnsavedEdits() && file().whyReadOnly().isEmpty()) {
      remote.call("save", monitor());
    }
  }

  /** This drops whatever the user chose not to save. */
  void closeIfUnused() {
    ReflectiveObject shown =
        ReflectiveObject.instance("sirius.ui", "business.api.session.SessionUIManager")
            .call("getUISession", remote.object());
    if (isOpen()
        && (shown.object() == null || shown.call("getEditors").listOf(Object.class).isEmpty())) {
      remote.call("close", monitor());
    }
  }

  static ReflectiveObject viewpoints() {
    return ReflectiveObject.type("sirius", "business.api.componentization.ViewpointRegistry")
        .call("getInstance");
  }

  static ReflectiveObject editors() {
    return ReflectiveObject.instance("sirius.ui", "business.api.dialect.DialectUIManager");
  }

  private ResourceSet resources() {
    return domain().call("getResourceSet").as(ResourceSet.class);
  }

  private ReflectiveObject domain() {
    return remote.call("getTransactionalEditingDomain");
  }

  private static ReflectiveObject sessions() {
    return ReflectiveObject.instance("sirius", "business.api.session.SessionManager");
  }

  private static ReflectiveObject dialects() {
    return ReflectiveObject.instance("sirius", "business.api.dialect.DialectManager");
  }

  private static IProgressMonitor monitor() {
    return new NullProgressMonitor();
  }
}
