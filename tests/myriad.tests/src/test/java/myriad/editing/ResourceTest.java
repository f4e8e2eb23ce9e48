package myriad.editing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import myriad.build.Checkout;
import myriad.lang.Folders;
import myriad.lang.ide.resource.MyriadResourceFactory;
import myriad.lang.model.Declaration;
import myriad.lang.model.Diagram;
import myriad.lang.model.Document;
import myriad.lang.model.Reference;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.resource.impl.ResourceSetImpl;
import org.eclipse.xtext.EcoreUtil2;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A source file as other EMF tools see it. */
class ResourceTest {
  private static final String TEXT =
      """
      global
        int count := 0 // comptes déjà faits
      procedure main() begin
      :busy[
        count := count + 1; // once
      :busy]
      end
      invariant natural: count >= 0
      graph => natural
      property grows(k: tid): [] count >= 0
      diagram d proves grows:
        Nodes: a { @busy(k) }, b { true }
        Boxes: { box[t]: b }
        Initial: a
        Edges: a -{busy(k)}-> b; b -{busy(t)}-> b; // onwards
      """;

  @TempDir Path folder;

  private Resource load(String text) throws IOException {
    MyriadResourceFactory.register();
    Path file = Files.writeString(folder.resolve("a b.myr"), text);
    return new ResourceSetImpl().getResource(URI.createFileURI(file.toString()), true);
  }

  private static Document root(Resource resource) {
    return (Document) resource.getContents().get(0);
  }

  private String saved(Resource resource) throws IOException {
    resource.save(null);
    return Files.readString(folder.resolve("a b.myr"));
  }

  private static Reference firstUse(Document document) {
    return EcoreUtil2.getAllContentsOfType(document.getInvariants().get(0), Reference.class).get(0);
  }

  @Test
  void namesEdgeEndsAndCitationsAreReferences() throws IOException {
    Resource resource = load(TEXT);
    Document document = root(resource);
    Diagram diagram = document.getDiagrams().get(0);
    assertEquals(List.of(), resource.getErrors());
    assertSame(document.getGlobals().get(0), firstUse(document).getDefinition());
    assertSame(diagram.getNodes().get(1), diagram.getEdges().get(0).getTargetDefinition());
    assertEquals(diagram.getNodes().subList(0, 1), diagram.getInitialDefinition());
    assertSame(document.getProperties().get(0), diagram.getPropertyDefinition());
    assertSame(
        document.getInvariants().get(0),
        document.getRules().get(0).getGoal().getInvariantDefinition());
  }

  @Test
  void aReferenceIntoAnIncludedFileLoadsThat() throws IOException {
    Files.writeString(
        folder.resolve("up.prg"),
        "global\n int count := 0\nprocedure main() begin skip; return(); end\n");
    EObject definition =
        firstUse(root(load("include \"up.prg\"\ninvariant natural: count >= 0\n"))).getDefinition();
    assertEquals("count", ((Declaration) definition).getName());
    assertEquals("up.prg", definition.eResource().getURI().lastSegment());
  }

  @Test
  void errorsAreDiagnostics() throws IOException {
    Resource.Diagnostic error =
        load(TEXT.replace("natural: count", "natural: cuont")).getErrors().get(0);
    assertEquals(List.of(8, 20), List.of(error.getLine(), error.getColumn()));
    assertTrue(error.getMessage().contains("cuont"));
    assertEquals(3, load(TEXT.replace("main() begin", "main( begin")).getErrors().get(0).getLine());
  }

  @Test
  void aRenameReachesEveryUseAndKeepsTheRestOfTheText() throws IOException {
    String text = "\uFEFF" + TEXT.replace("\n", "\r\n");
    Resource resource = load(text);
    assertEquals(text, saved(resource));
    Diagram diagram = root(resource).getDiagrams().get(0);
    root(resource).getGlobals().get(0).setName("total");
    diagram.getEdges().get(1).setTargetDefinition(diagram.getNodes().get(0));
    diagram.getNodes().get(0).setName("first");
    assertEquals(
        text.replace("count", "total")
            .replace("-> b; //", "-> first; //")
            .replace(": a", ": first"),
        saved(resource));
  }

  @Test
  void everyExampleIsSavedAsItWasLoaded() throws IOException {
    for (Path example : Folders.programFiles(Checkout.EXAMPLES)) {
      String text = Files.readString(example);
      assertEquals(text, saved(load(text)), example.toString());
    }
  }

  @Test
  void aChangeThatCannotBeWrittenLeavesTheFileAlone() throws IOException {
    Resource resource = load(TEXT);
    root(resource).getInvariants().clear();
    assertThrows(IOException.class, () -> resource.save(null));
    assertEquals(TEXT, Files.readString(folder.resolve("a b.myr")));
  }

  @Test
  void theProgramOfTheManualRuns() throws IOException, InterruptedException {
    String page = Files.readString(Checkout.ROOT.resolve("docs/embedding.md"));
    Path program = Files.writeString(folder.resolve("Check.java"), page.split("```(java)?\n")[1]);
    Process process =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                program.toString(),
                Checkout.EXAMPLES.resolve("locks/ticket.myr").toString())
            .redirectErrorStream(true)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    assertEquals(0, process.waitFor(), output);
    assertTrue(output.contains("mutex PROVED"), output);
  }
}
