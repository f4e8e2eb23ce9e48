package myriad.ui.proofs;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.lang.Request;
import myriad.lang.ide.proof.FolderRows;
import myriad.lang.ide.proof.Proof;
import myriad.lang.ide.proof.Row;
import myriad.lang.ide.proof.Rows;
import myriad.ui.builder.Places;
import myriad.ui.builder.ProofFailure;
import myriad.ui.builder.Proofs;
import myriad.ui.builder.Sources;
import myriad.ui.widgets.Tool;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IToolBarManager;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.part.ViewPart;

/**
 * The Proofs view: a tree of every run, with its properties, their statements and their
 * verification conditions.
 */
public final class ProofsView extends ViewPart {

  /** The tree of a proof, which is built again only when the proof or its files change. */
  private record Shown(Proof proof, boolean outOfDate, Row row) {}

  private final Proofs proofs = Proofs.get();
  private final Sources sources = Sources.get();
  private final IPartListener2 editors =
      new IPartListener2() {
        @Override
        public void partActivated(IWorkbenchPartReference part) {
          followEditor();
        }
      };

  private RowTable table;
  private Action stop;
  private List<Shown> shown = List.of();

  /** The run that was last expanded because its file was in the editor. */
  private Optional<Path> followed = Optional.empty();

  @Override
  public void createPartControl(Composite parent) {
    table = new RowTable(parent, this::open);
    addTools(getViewSite().getActionBars().getToolBarManager());
    proofs.onChange(parent, this::update);
    sources.onChange(parent, this::update);
    page().addPartListener(editors);
    table.filter().addModifyListener(event -> refresh());
    MenuManager menu = new MenuManager();
    menu.setRemoveAllWhenShown(true);
    menu.addMenuListener(
        items ->
            selectedProof()
                .ifPresent(
                    proof ->
                        Stream.of(RunCommand.values())
                            .forEach(it -> items.add(it.action(page(), proof)))));
    table.control().setMenu(menu.createContextMenu(table.control()));
    table.show(List.of());
    update();
  }

  @Override
  public void setFocus() {
    table.setFocus();
  }

  @Override
  public void dispose() {
    page().removePartListener(editors);
    super.dispose();
  }

  private void addTools(IToolBarManager tools) {
    ISharedImages images = getSite().getWorkbenchWindow().getWorkbench().getSharedImages();
    tools.add(new Tool("Verify All Again", "verify", proofs::verifyAgain));
    stop = new Tool("Stop", images.getImageDescriptor(ISharedImages.IMG_ELCL_STOP), proofs::stop);
    tools.add(stop);
    ImageDescriptor collapse = images.getImageDescriptor(ISharedImages.IMG_ELCL_COLLAPSEALL);
    tools.add(new Tool("Collapse All", collapse, table.tree()::closeAll));
  }

  private void update() {
    List<Shown> next = new ArrayList<>();
    boolean same = true;
    List<Proof> all = proofs.all();
    for (Proof proof : all) {

      boolean outOfDate = proof.isOutOfDate(sources::newestText);
      Optional<Shown> kept =
          shown.stream().filter(it -> it.proof() == proof && it.outOfDate() == outOfDate).findAny();

      same &= kept.isPresent();
      next.add(kept.orElseGet(() -> layOut(proof, outOfDate)));
    }
    if (!same || next.size() != shown.size()) {
      shown = next;
      refresh();
      followEditor();
    }
    stop.setEnabled(next.stream().anyMatch(it -> it.proof().isPending()));
  }

  private void refresh() {
    boolean hasProjects = shown.stream().map(it -> it.proof().request()).distinct().count() > 1;
    List<FolderRows.Entry> entries =
        shown.stream()
            .map(it -> new FolderRows.Entry(folders(it.proof(), hasProjects), it.row()))
            .toList();
    String filter = table.filter().getText();
    setContentDescription(FolderRows.totals(entries));
    table.show(FolderRows.of(entries.stream().filter(it -> it.matches(filter)).toList()));
    if (!filter.isBlank()) {
      table.tree().openAll(row -> row.span().isEmpty());
    }
  }

  private static List<String> folders(Proof proof, boolean withProject) {
    Path project = ((Request.Myr) proof.request()).path();
    Path main = proof.run().main();
    return IntStream.range(
            Math.max(0, project.getNameCount() - (withProject ? 1 : 0)), main.getNameCount() - 1)
        .mapToObj(it -> main.getName(it).toString())
        .toList();
  }

  private Optional<Proof> selectedProof() {
    List<Row> path = table.tree().selectedPath();
    return shown.stream()
        .filter(it -> path.stream().anyMatch(row -> row.key().equals(it.row().key())))
        .map(Shown::proof)
        .findAny();
  }

  private static boolean leadsTo(Row row, Row run) {
    return row == run
        || row.span().isEmpty() && row.children().stream().anyMatch(it -> leadsTo(it, run));
  }

  private static Shown layOut(Proof proof, boolean outOfDate) {
    Row row = Rows.of(proof);
    return new Shown(proof, outOfDate, outOfDate ? row.outOfDate() : row);
  }

  /** Expands the run of the file in the editor, once, so that the user may collapse it again. */
  private void followEditor() {
    Optional<Path> file =
        Optional.ofNullable(page().getActiveEditor())
            .map(IEditorPart::getEditorInput)
            .map(input -> Adapters.adapt(input, IResource.class))
            .map(IResource::getLocation)
            .map(IPath::toPath);
    Optional<Shown> run =
        file.flatMap(
            path -> shown.stream().filter(it -> it.proof().textOf(path).isPresent()).findFirst());
    Optional<Path> main = run.map(it -> it.proof().run().main());
    if (run.isPresent() && !main.equals(followed)) {
      table.tree().open(row -> leadsTo(row, run.get().row()));
    }
    followed = main;
  }

  private void open(Row row) {
    if (row.failure().isEmpty()
        && shown.stream().noneMatch(it -> it.row().key().equals(row.key()))) {
      table.tree().toggle();
    }
    selectedProof()
        .ifPresent(
            proof -> {
              row.span().ifPresent(span -> Places.reveal(page(), proof, span, false));
              row.failure().ifPresent(failure -> new ProofFailure(proof, failure).showIn(page()));
            });
  }

  private IWorkbenchPage page() {
    return getSite().getPage();
  }
}
