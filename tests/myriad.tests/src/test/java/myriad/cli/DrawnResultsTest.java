package myriad.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import myriad.build.Checkout;
import myriad.engine.result.Report;
import myriad.lang.Frontend;
import myriad.lang.Request;
import myriad.lang.Run;
import myriad.lang.ide.drawing.Checks;
import myriad.lang.ide.drawing.EditOutcome;
import myriad.lang.ide.drawing.Operation;
import myriad.lang.ide.drawing.Part;
import myriad.lang.ide.drawing.Sheet;
import myriad.lang.ide.drawing.Sheets;
import myriad.lang.ide.drawing.Sketch;
import myriad.lang.ide.proof.Proof;
import myriad.lang.ide.proof.ProofStage;
import myriad.lang.ide.proof.Standing;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What real results say of drawings, and what the edits that they offer do to the proofs. */
class DrawnResultsTest {
  private static final Path LIVE = Checkout.EXAMPLES.resolve("liveness/ticket.myr");
  private static final Sheets SHEETS = new Sheets();
  private static final Frontend FRONTEND = new Frontend();

  @TempDir Path folder;

  private record Checked(Sheet sheet, Sketch sketch, Proof proof) {
    Checks checks() {
      return Checks.of(sheet, sketch, List.of(proof), file -> Optional.empty());
    }

    Map<String, String> words(Predicate<Part> kind) {
      Map<String, String> words = new HashMap<>();
      sketch.places().keySet().stream()
          .filter(kind)
          .forEach(part -> checks().at(part).ifPresent(it -> words.put(part.id(), it.word())));
      return words;
    }

    Path after(Operation operation) throws IOException {
      EditOutcome.Accepted done =
          (EditOutcome.Accepted) sheet.apply(sketch.name(), List.of(operation));
      return Files.writeString(sheet.file(), done.sheet().text());
    }
  }

  private static Checked check(Path file, String sketch) {
    Request request = new Request.Myr(file, Request.Settings.DEFAULT);
    Run run = FRONTEND.load(request).get(0);
    Report report = Myriad.verify(run.task().orElseThrow(), Myriad.options(Duration.ZERO, ""));
    Sheet sheet = SHEETS.read(run).get(0);
    return new Checked(
        sheet,
        sheet.sketch(sketch).orElseThrow(),
        new Proof(request, run, new ProofStage.Done(report, Duration.ZERO)));
  }

  private Checked live(String text, String replacement) throws IOException {
    return check(Myriad.edited(LIVE, text, replacement, folder), "turns");
  }

  @Test
  void aMissingEdgeFailsItsNodeAndTheOfferMendsIt() throws IOException {
    Checked broken = live("admitted --> away;", "");
    assertEquals(Map.of("node admitted", "consecution"), broken.words(part -> true));
    assertEquals(
        List.of("offer admitted away"), broken.checks().offers().stream().map(Part::id).toList());
    Checked mended = check(broken.after(broken.checks().offers().get(0).remedy()), "turns");
    assertEquals(Set.of("proved"), Set.copyOf(mended.words(Part.Node.class::isInstance).values()));
    Sheet unsaved = mended.sheet().withText(mended.sheet().text() + " ");
    assertEquals(Map.of(), new Checked(unsaved, mended.sketch(), mended.proof()).checks().parts());
  }

  @Test
  void aFileInLatin1GetsItsResults() throws IOException {
    String text = Files.readString(LIVE) + "// déjà vu\n";
    Checked read = check(Files.writeString(folder.resolve("old.myr"), text, ISO_8859_1), "turns");
    Checked shown = new Checked(read.sheet().withText(text), read.sketch(), read.proof());
    assertEquals(Standing.PROVED, shown.checks().whole().standing());
  }

  @Test
  void aRankThatDoesNotFallFailsItsEdge() throws IOException {
    assertEquals(Map.of("edge 5", "acceptance"), live("; remaining(t)", "").words(part -> true));
  }

  @Test
  void aPathThatBreaksThePropertyIsALasso() throws IOException {
    Checks checks = live("-{draw(k)}->", "-->").checks();
    assertEquals(Standing.FAILED, checks.whole().standing());
    assertTrue(checks.lasso().get(new Part.Edge(1)).startsWith("stem"), checks.lasso()::toString);
    assertTrue(checks.lasso().get(new Part.Edge(2)).contains("cycle"), checks.lasso()::toString);
  }

  @Test
  void supportsAreUsedUnusedOrMissingAndTheMinimalGraphHasOnlyUsedOnes() throws IOException {
    String text =
        """
        global int a := 0  int b := 0
        procedure main() begin while true do a := a + 1; b := b + a; endwhile end
        invariant first: a >= 0
        invariant second: b >= 0
        graph
          second => first // needless
          => second
        """;
    Path file = Files.writeString(folder.resolve("sum.myr"), text);
    Checked loose = check(file, "graph");
    assertEquals(
        Map.of("support second first", "unused"), loose.words(Part.Support.class::isInstance));
    assertEquals(
        List.of("offer first second 3"), loose.checks().offers().stream().map(Part::id).toList());
    assertEquals(1, Myriad.runWithoutSearch("verify", file, "--strict-graph").exit());

    Checked minimal =
        check(loose.after(new Operation.WriteMinimalGraph(loose.checks().usages())), "graph");
    assertEquals(
        text.replace("second => first", "=> first").replace("=> second", "first => second"),
        minimal.sheet().text());
    assertEquals(
        Map.of("support first second", "used"), minimal.words(Part.Support.class::isInstance));
    assertEquals(0, Myriad.runWithoutSearch("verify", file, "--strict-graph").exit());
  }

  @Test
  void anInvariantThatTwoRunsShareIsGreenOnlyIfBothProveIt() throws IOException {
    Path shared =
        Files.writeString(
            folder.resolve("claims.myr"), "invariant up: a >= 0\ninvariant down: a <= 0\n");
    List<Proof> proofs = new ArrayList<>();
    for (String sign : List.of("+", "-")) {
      String text =
          """
          include "claims.myr"
          global int a := 0
          procedure main() begin while true do a := a %s 1; endwhile end
          """
              .formatted(sign);
      proofs.add(check(Files.writeString(folder.resolve("run.myr"), text), "graph").proof());
    }
    Sheet sheet = SHEETS.read(shared, Map.of(), List.of());

    Checks checks = Checks.of(sheet, sheet.sketches().get(0), proofs, file -> Optional.empty());

    for (String name : List.of("up", "down")) {
      assertEquals(Standing.FAILED, checks.at(new Part.Node(name)).orElseThrow().standing(), name);
    }
  }

  @Test
  void theReportDrawsTheGraphAndTheDiagramWithTheirResults() throws IOException {
    Path page = folder.resolve("report.html");
    Myriad.runWithoutSearch(
        "verify", Myriad.edited(LIVE, "admitted --> away;", "", folder), "--report", page);
    String[] pictures = Files.readString(page).split("<h3>(Proof graph|Diagram turns)</h3>");
    assertEquals(3, pictures.length);
    assertTrue(pictures[1].contains("✓ proved") && pictures[1].contains(">cycle<"));
    assertTrue(pictures[2].contains("✗ consecution") && pictures[2].contains("missing edge"));
    assertFalse(pictures[2].contains("✓ proved"));
  }
}
