package myriad.ui.tests;

import static myriad.ui.tests.Workbench.awaitVerification;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import myriad.diagram.picture.Tone;
import myriad.lang.ide.drawing.EditOutcome;
import myriad.lang.ide.drawing.Operation;
import myriad.sirius.model.DrawnFile;
import myriad.sirius.model.Feature;
import myriad.sirius.model.Mistakes;
import myriad.sirius.model.ModelClass;
import myriad.sirius.model.PropertyRows;
import myriad.sirius.session.UndoHistory;
import myriad.sirius.tools.DiagramTools;
import myriad.sirius.tools.Editing;
import myriad.sirius.tools.GraphTools;
import myriad.ui.builder.Places;
import myriad.ui.builder.Sources;
import org.eclipse.core.commands.operations.AbstractOperation;
import org.eclipse.core.commands.operations.DefaultOperationHistory;
import org.eclipse.core.commands.operations.IOperationHistory;
import org.eclipse.core.commands.operations.IUndoContext;
import org.eclipse.core.commands.operations.UndoContext;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.change.ChangeDescription;
import org.eclipse.emf.ecore.change.util.ChangeRecorder;
import org.eclipse.emf.ecore.resource.ResourceSet;
import org.eclipse.emf.ecore.resource.impl.ResourceImpl;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.Test;

/** Loads, changes and saves the model by the calls that Sirius makes, without Sirius. */
class SiriusModelTest extends InProject {
  private static final String DIAGRAM =
      PROGRAM
          + """
          property grows: [] (count >= 0)
          diagram steps proves grows:
            Nodes:
              low { count >= 0 },   // où tout commence
              high
            Initial:
              low
            // The way up.
            Edges:
              low --> high;
              high --> high;
          """;

  private final Editing editing = new Editing();
  private final DiagramTools tools = new DiagramTools();
  private IFile file;
  private DrawnFile model;

  @Test
  void savingWritesOnlyWhatTheToolsChanged() throws Exception {
    load(openProjectWith("steps.myr", asSavedOnWindows(DIAGRAM)));
    EObject diagram = model.drawing("steps").orElseThrow();

    editing.setLabel(shape("high"), "top");
    editing.setBody(shape("top"), "count > 0");
    tools.addBox(diagram);
    tools.moveInto(shape("top"), shape("b1[t]"));
    tools.toggleInitial(shape("top"));
    tools.togglePreserving(arrow("top", "top"));
    editing.setLabel(arrow("top", "top"), "t");
    tools.addEdge(shape("top"), shape("low"));
    tools.toggleBad(arrow("top", "low"));
    editing.setBody(shape("«acceptance»"), "count");
    editing.setTarget(arrow("low", "top"), shape("low"));
    model.save(new ByteArrayOutputStream(), Map.of());
    assertEquals(asSavedOnWindows(DIAGRAM), onDisk());
    model.save(Map.of());

    String expected =
        PROGRAM
            + """
            property grows: [] (count >= 0)
            diagram steps proves grows:
              Nodes:
                low { count >= 0 },   // où tout commence
                top { count > 0 }
              Boxes:
                { b1[t]: top }
              Initial:
                low, top
              // The way up.
              Edges:
                low --> low;
                [top -{t}-> top];
                top --> low Bad;
              Acceptance:
                << [count] >>
            """;
    assertEquals(asSavedOnWindows(expected), onDisk());
    assertFalse(model.hasUnsavedEdits());
  }

  @Test
  void marksBelongToTheConditionThatIsShown() throws Exception {
    load(openProjectWith("steps.myr", DIAGRAM + "  Acceptance:\n    << up: >>\n"));

    tools.addCondition(model.drawing("steps").orElseThrow());
    tools.toggleGood(arrow("low", "high"));
    assertEquals("Good", Feature.NAME.of(arrow("low", "high")));
    tools.showMarks(shape("«acceptance» up"));
    assertEquals("", Feature.NAME.of(arrow("low", "high")));
    tools.toggleBad(arrow("low", "high"));
    model.save(Map.of());

    assertTrue(onDisk().contains("low --> high Good(goal1) Bad(up);"), onDisk());
  }

  @Test
  void deletionTakesTheEdgesAndIsUndoneEvenAfterASave() throws Exception {
    load(openProjectWith("steps.myr", DIAGRAM));
    EObject edge = arrow("low", "high");
    ChangeRecorder undo = new ChangeRecorder(model);

    editing.delete(shape("high"));
    editing.delete(edge);
    model.save(Map.of());
    assertFalse(onDisk().contains("high"), onDisk());
    assertEquals(0, all().filter(ModelClass.ARROW::has).count());

    undo.endRecording().apply();
    model.save(Map.of());
    assertEquals(DIAGRAM, onDisk());
    assertSame(edge, arrow("low", "high"));
  }

  @Test
  void undoAndRedoOutlastResultsThatChangeTheShapes() throws Exception {
    String ticket = example("liveness/ticket.myr");
    load(openProjectWith("ticket.myr", ticket));
    IOperationHistory history = new DefaultOperationHistory();
    IUndoContext context = new UndoContext();
    UndoHistory<DrawnFile.Draft> steps =
        new UndoHistory<>(history, context, model::draft, model::restore);
    history.addOperationHistoryListener(steps::hear);

    history.execute(step(context, () -> editing.delete(arrow("admitted", "away"))), null, null);
    String first = model.sheet().text();
    history.execute(step(context, () -> {}), null, null);
    history.execute(step(context, () -> tools.toggleInitial(shape("asking"))), null, null);
    String second = model.sheet().text();
    history.execute(step(context, () -> tools.toggleInitial(shape("admitted"))), null, null);
    String third = model.sheet().text();
    history.undo(context, null, null);
    saveAndVerify();
    steps.takeOver(model.draft());

    history.undo(context, null, null);
    assertEquals(first, model.sheet().text());
    history.undo(context, null, null);
    assertFalse(history.canUndo(context));
    saveAndVerify();
    assertEquals(ticket, onDisk());
    assertEquals(Tone.GOOD, tone("admitted"));
    for (String text : List.of(first, second, third)) {
      history.redo(context, null, null);
      assertEquals(text, model.sheet().text());
    }
  }

  @Test
  void aSaveIsOneStepToUndoInTheTextEditor() throws Exception {
    load(openProjectWith("steps.myr", DIAGRAM));
    ITextEditor editor = Workbench.open(file);
    type("global", "// Typed.\nglobal");
    String typed = Places.documentOf(editor).get();
    editing.setLabel(shape("low"), "bottom");
    model.save(Map.of());

    editor.getAdapter(ITextOperationTarget.class).doOperation(ITextOperationTarget.UNDO);

    assertEquals(typed.replace(" low", " bottom"), onDisk());
    assertEquals(typed, Places.documentOf(editor).get());
  }

  @Test
  void propertiesAreWhatTheTextAndTheProofsSay() throws Exception {
    load(openProjectWith("ticket.myr", example("liveness/ticket.myr")));

    assertEquals(
        Map.of("Name", "asking", "Formula", "@draw(k)", "Status", "✓ proved"),
        PropertyRows.of(shape("asking")));
    assertEquals(Map.of("Name", "turn", "Thread", "t"), PropertyRows.of(shape("turn[t]")));
    EObject edge = arrow("asking", "queueing");
    assertEquals(
        Map.of("From", "asking", "To", "queueing", "Labels", "draw(k)"), PropertyRows.of(edge));
    editing.delete(edge);
    assertEquals(Map.of(), PropertyRows.of(edge));
  }

  @Test
  void invariantsShowTheirFormulasAndLongOnesTheirStart() throws Exception {
    String many = "invariant many(i: tid): // Why.\n  #first: count >= 0\n  (count != -1)\n";
    load(openProjectWith("run.myr", PROGRAM + many));
    assertEquals("count >= 0\n(count != -1)", Feature.BODY.of(shape("many")));

    type("-1)\n", "-1)\n" + "  count > -2\n".repeat(8));
    assertEquals(
        "count >= 0\n(count != -1)\ncount > -2\ncount > -2\n… 6 more lines",
        Feature.BODY.of(shape("many")));
    assertEquals("count >= 0", PropertyRows.of(shape("many")).get("Formula 01"));
    assertEquals("count > -2", PropertyRows.of(shape("many")).get("Formula 10"));
  }

  @Test
  void aRefusedNameComesBackInADialog() throws Exception {
    load(openProjectWith("steps.myr", DIAGRAM));
    List<String> shown = new ArrayList<>();
    Display.getCurrent()
        .asyncExec(
            new Runnable() {
              @Override
              public void run() {
                Shell[] dialogs = Workbench.page().getWorkbenchWindow().getShell().getShells();
                Stream.of(dialogs)
                    .filter(it -> it.getText().equals("Edit"))
                    .findAny()
                    .map(Form::new)
                    .ifPresentOrElse(
                        form -> {
                          shown.add(form.field("Name").getText());
                          form.field("Name").setText("higher");
                          form.press("OK");
                        },
                        () -> Display.getCurrent().timerExec(10, this));
              }
            });

    editing.setLabel(shape("high"), "not a name");
    model.save(Map.of());

    assertEquals(List.of("not a name"), shown);
    assertEquals(DIAGRAM.replace("high", "higher"), onDisk());
  }

  @Test
  void aSyntaxErrorKeepsTheShapesAndStopsToolsAndSaving() throws Exception {
    load(openProjectWith("steps.myr", DIAGRAM));
    editing.setBody(shape("high"), "count > 0");
    List<EObject> before = all().toList();

    type("Nodes:", "Nodes: %");

    assertEquals(before, all().toList());
    assertTrue(ModelClass.NOTICE.has(shape("Read-only until the syntax error in line 12")));
    assertFalse(editing.isNode(shape("high")));
    assertTrue(
        model.apply("steps", List.of(new Operation.RemoveNode("high")))
            instanceof EditOutcome.Refused);
    assertThrows(IllegalStateException.class, () -> model.save(Map.of()));
    assertEquals(DIAGRAM, onDisk());

    type("Nodes: %", "Nodes:");
    model.save(Map.of());
    assertEquals(DIAGRAM.replace("  high\n", "  high { count > 0 }\n"), onDisk());
  }

  @Test
  void typingElsewhereIsMergedAndTypingInTheSameLineIsNotOverwritten() throws Exception {
    load(openProjectWith("steps.myr", DIAGRAM));
    tools.toggleInitial(shape("high"));

    type("    low\n", "    low // first\n");
    assertTrue(model.whyReadOnly().orElseThrow().startsWith("The same lines have changed"));
    assertThrows(IllegalStateException.class, () -> model.save(Map.of()));

    type(" // first", "");
    type("global", "// More.\nglobal");
    model.save(Map.of());
    assertEquals(
        DIAGRAM.replace("global", "// More.\nglobal").replace("    low\n", "    low, high\n"),
        onDisk());
  }

  @Test
  void shapesKeepTheirIdentityThroughEditsOfTheText() throws Exception {
    load(openProjectWith("steps.myr", DIAGRAM));
    EObject high = shape("high");
    EObject loop = arrow("high", "high");
    String address = model.getURIFragment(high);

    type("Nodes:", "Nodes: first,");
    type("Edges:", "Edges: first --> low;");
    assertSame(high, model.getEObject(address));
    assertSame(loop, arrow("high", "high"));

    type("high", "top");
    assertSame(high, shape("top"));
    assertNull(model.getEObject(address));

    type("count >= 0 }", "cuont >= 0 }");
    model.pointOut(Mistakes.of(model.sheet()));
    assertEquals(Tone.BAD, tone("low"));
  }

  @Test
  void aMissingEdgeTurnsItsNodeRedAndIsOffered() throws Exception {
    String ticket = example("liveness/ticket.myr");
    load(openProjectWith("ticket.myr", ticket));
    assertEquals(Tone.GOOD, tone("admitted"));

    editing.delete(arrow("admitted", "away"));
    assertEquals(Tone.MUTED, tone("admitted"));
    saveAndVerify();
    assertEquals(Tone.BAD, tone("admitted"));
    editing.open(shape("admitted"));
    assertTrue(Workbench.page().isPartVisible(Workbench.page().findView("myriad.ui.counterModel")));

    editing.open(arrow("admitted", "away"));
    saveAndVerify();
    assertEquals(ticket, onDisk());
    assertEquals(Tone.GOOD, tone("admitted"));
  }

  @Test
  void drawsAGraphWhoseInvariantsAreInAnotherFile() throws Exception {
    String graph = "// Two goals.\n=> natural\n=> sane\n";
    Files.writeString(folder.resolve("proof.graph"), graph);
    Files.writeString(folder.resolve("claims.myr"), CLAIM + "invariant sane:\n  count != -1\n");
    openProjectWith("run.myr", "include \"claims.myr\"\ninclude \"proof.graph\"\n" + PROGRAM);
    load(project.getFile("proof.graph"));
    assertEquals(Tone.GOOD, tone("sane"));
    assertEquals("count != -1", Feature.BODY.of(shape("sane")));

    new GraphTools().addSupport(shape("sane"), shape("natural"));
    editing.setLabel(arrow("sane", "natural"), "1");
    saveAndVerify();
    assertEquals(graph.replace("natural", "natural [1: sane]"), onDisk());
    assertEquals("unused 1", Feature.NAME.of(arrow("sane", "natural")));

    new GraphTools().writeMinimalGraph(shape("sane"));
    saveAndVerify();
    assertEquals(graph.replace("=> sane", "natural => sane"), onDisk());
  }

  /** Like one of Sirius's, it replays recorded changes. */
  private AbstractOperation step(IUndoContext context, Runnable tool) {
    AbstractOperation step =
        new AbstractOperation("Tool") {
          private ChangeDescription changes;

          @Override
          public IStatus execute(IProgressMonitor monitor, IAdaptable info) {
            ChangeRecorder recorder = new ChangeRecorder(model);
            tool.run();
            changes = recorder.endRecording();
            return Status.OK_STATUS;
          }

          @Override
          public IStatus undo(IProgressMonitor monitor, IAdaptable info) {
            changes.applyAndReverse();
            return Status.OK_STATUS;
          }

          @Override
          public IStatus redo(IProgressMonitor monitor, IAdaptable info) {
            return undo(monitor, info);
          }
        };
    step.addContext(context);
    return step;
  }

  private void load(IFile source) {
    file = source;
    ResourceSet set = new ResourceSetImpl();
    String layout = DrawnFile.layoutOf(file).getFullPath().toString();
    set.getResources().add(new ResourceImpl(URI.createPlatformResourceURI(layout, true)));
    model = (DrawnFile) set.getResource(DrawnFile.ADDRESS, true);
  }

  private void type(String before, String after) throws Exception {
    IDocument document = Places.documentOf(Workbench.open(file));
    document.set(document.get().replace(before, after));
    model.follow(Sources.get().sheet(file.getLocation().toPath()));
  }

  private void saveAndVerify() throws Exception {
    model.save(Map.of());
    awaitVerification();
    model.follow(Sources.get().sheet(file.getLocation().toPath()));
  }

  private Stream<EObject> all() {
    List<EObject> items = new ArrayList<>();
    model.drawings().get(0).eAllContents().forEachRemaining(items::add);
    return items.stream();
  }

  private EObject shape(String label) {
    return all()
        .filter(
            item ->
                !ModelClass.ARROW.has(item)
                    && Feature.NAME.of(item).replace("●→ ", "").startsWith(label))
        .findFirst()
        .orElseThrow();
  }

  private EObject arrow(String from, String to) {
    return all()
        .filter(ModelClass.ARROW::has)
        .filter(
            item -> Feature.SOURCE.of(item) == shape(from) && Feature.TARGET.of(item) == shape(to))
        .findFirst()
        .orElseThrow();
  }

  private Tone tone(String label) {
    return Feature.STYLE.of(shape(label)).tone();
  }

  private String onDisk() throws Exception {
    return Files.readString(file.getLocation().toPath());
  }

  private static String asSavedOnWindows(String text) {
    return "\uFEFF" + text.replace("\n", "\r\n");
  }
}
