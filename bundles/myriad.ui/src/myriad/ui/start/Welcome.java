package myriad.ui.start;

import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.PlatformObject;
import org.eclipse.core.runtime.SafeRunner;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.widgets.LinkFactory;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IPersistableElement;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.part.EditorPart;

/** The welcome page in the editor area: what Myriad does, and how to get started. */
public final class Welcome extends EditorPart {
  private static final String ID = "myriad.ui.welcome";

  private Composite page;

  static void open(IWorkbenchPage page) throws PartInitException {
    page.openEditor(new Input(), ID, true, IWorkbenchPage.MATCH_ID);
  }

  @Override
  public void init(IEditorSite site, IEditorInput input) {
    setSite(site);
    setInput(input);
  }

  @Override
  public void createPartControl(Composite parent) {
    ScrolledComposite scroller = new ScrolledComposite(parent, SWT.V_SCROLL);
    page = new Composite(scroller, SWT.NONE);
    page.setBackground(page.getDisplay().getSystemColor(SWT.COLOR_LIST_BACKGROUND));
    page.setBackgroundMode(SWT.INHERIT_FORCE);
    GridLayoutFactory.fillDefaults().margins(32, 18).spacing(0, 2).applyTo(page);

    paragraph("Myriad").setFont(JFaceResources.getHeaderFont());
    paragraph(
        "Write a concurrent program and its invariants in a .myr file. Each save proves them for any"
            + " number of threads. Where a proof fails, open its marker to see why.");
    for (StartAction way : StartAction.values()) {
      LinkFactory.newLink(SWT.NONE)
          .text("<a>" + way.title() + "</a>")
          .font(JFaceResources.getBannerFont())
          .onSelect(event -> SafeRunner.run(() -> way.take(getSite().getWorkbenchWindow())))
          .layoutData(GridDataFactory.swtDefaults().indent(0, 10).create())
          .create(page);
      paragraph(way.explanation());
    }

    scroller.setContent(page);
    scroller.setExpandHorizontal(true);
    scroller.setExpandVertical(true);
    scroller.addListener(
        SWT.Resize,
        event ->
            scroller.setMinHeight(page.computeSize(scroller.getClientArea().width, SWT.DEFAULT).y));
  }

  private Label paragraph(String text) {
    return WidgetFactory.label(SWT.WRAP)
        .text(text)
        .layoutData(new GridData(SWT.FILL, SWT.TOP, true, false))
        .create(page);
  }

  @Override
  public void setFocus() {
    page.setFocus();
  }

  @Override
  public boolean isDirty() {
    return false;
  }

  @Override
  public boolean isSaveAsAllowed() {
    return false;
  }

  @Override
  public void doSave(IProgressMonitor monitor) {}

  @Override
  public void doSaveAs() {}

  /** Stands for no file, and so is not restored at the next start. */
  private static final class Input extends PlatformObject implements IEditorInput {
    @Override
    public boolean exists() {
      return false;
    }

    @Override
    public ImageDescriptor getImageDescriptor() {
      return ImageDescriptor.getMissingImageDescriptor();
    }

    @Override
    public String getName() {
      return "Welcome";
    }

    @Override
    public IPersistableElement getPersistable() {
      return null;
    }

    @Override
    public String getToolTipText() {
      return getName();
    }
  }
}
