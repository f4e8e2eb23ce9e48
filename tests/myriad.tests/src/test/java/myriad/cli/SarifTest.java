package myriad.cli;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.harrel.jsonschema.Error;
import dev.harrel.jsonschema.Validator;
import dev.harrel.jsonschema.ValidatorFactory;
import dev.harrel.jsonschema.providers.GsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import myriad.build.Checkout;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class SarifTest {
  private static final Validator VALIDATOR =
      new ValidatorFactory().withJsonNodeFactory(new GsonNode.Factory()).createValidator();
  private static final URI SCHEMA = URI.create("urn:sarif");
  private static final Myriad.Engine UNUSED =
      (task, options, listener, cancellation) -> {
        throw new AssertionError("the work has started");
      };

  @TempDir Path folder;

  @BeforeAll
  static void readTheOfficialSchema() throws IOException {
    try (InputStream in = SarifTest.class.getResourceAsStream("/schema/sarif-schema-2.1.0.json")) {
      VALIDATOR.registerSchema(SCHEMA, new String(in.readAllBytes(), StandardCharsets.UTF_8));
    }
  }

  @Test
  void theValidatorRefusesWhatIsNotSarif() {
    assertFalse(VALIDATOR.validate(SCHEMA, "{\"version\":\"2.1.0\",\"runs\":[{}]}").isValid());
  }

  @Test
  void aProofHasNoFindings() throws IOException {
    Myriad.run("verify", Myriad.TICKET, "--sarif", log()).exits(0).prints("proved");

    assertEquals(List.of(), results());
    assertEquals("true", at(run(), "invocations", 0, "executionSuccessful").toString());
    assertEquals(List.of("out.sarif"), List.of(folder.toFile().list()));
  }

  @Test
  void aFailureNamesItsStatementAndItsClaim() throws IOException {
    Path file = Myriad.edited(Myriad.TICKET, "mine(i) < dispenser", "true", folder);
    // SARIF wants the braces of a message doubled.
    String block = "atomic { mine := dispenser; dispenser := dispenser + 1; }";
    Myriad.edited(file, "mine := fetchAdd(dispenser, 1);", block, folder);
    Files.writeString(file, "\uFEFF" + Files.readString(file).replace("\n", "\r\n"));
    Myriad.runWithoutSearch("verify", file, "--sarif", log(), "--json").exits(1).json();

    JsonElement failed = only("failed");
    assertEquals(
        "`atomic {{ mine := dispenser; dispenser := dispenser + 1; }}` does not preserve unique."
            + " See [the claim](1).",
        at(failed, "message", "text").getAsString());
    assertEquals("18:5-18:62", region(at(failed, "locations", 0)));
    assertEquals(1, at(failed, "relatedLocations", 0, "id").getAsInt());
    assertEquals("45:3-45:59", region(at(failed, "relatedLocations", 0)));
    assertTrue(results().stream().anyMatch(result -> rule(result).equals("blocked")));
  }

  @Test
  void aViolationHasItsRunAsACodeFlow() throws IOException {
    Answer answer =
        Myriad.runUntilFound("verify", Myriad.sample("test-then-set"), "--sarif", log(), "--json");

    Map<Integer, String> steps = new TreeMap<>();
    for (JsonElement thread :
        at(only("violated"), "codeFlows", 0, "threadFlows").getAsJsonArray()) {
      for (JsonElement step : at(thread, "locations").getAsJsonArray()) {
        JsonElement line = at(step, "location", "physicalLocation", "region", "startLine");
        steps.put(
            at(step, "executionOrder").getAsInt(), at(thread, "id").getAsString() + "@" + line);
      }
    }
    List<String> trace = new ArrayList<>();
    for (JsonElement step : at(answer.firstFailure("alone"), "trace", "steps").getAsJsonArray()) {
      trace.add("thread " + at(step, "thread") + "@" + at(step, "line"));
    }
    assertEquals(trace, List.copyOf(steps.values()));
  }

  @Test
  void aRunWithoutEndSaysWhereItRepeats() throws IOException {
    Path starving = Checkout.EXAMPLES.resolve("broken/spin-lock-starves.myr");
    Myriad.runUntilFound("verify", starving, "--sarif", log()).exits(1);

    String story = at(only("violated"), "codeFlows", 0, "message", "text").getAsString();
    assertTrue(story.endsWith("they repeat for ever."), story);
  }

  @Test
  void badInputIsAFindingOfARunThatDidNotSucceed() throws IOException {
    Path missing = folder.resolve("50% of #1 [a].myr");
    Myriad.run("verify", Myriad.sample("misspelt"), missing, "--sarif", log()).exits(2);

    assertEquals("false", at(run(), "invocations", 0, "executionSuccessful").toString());
    JsonElement inside = artifact(results().get(0));
    URI base = URI.create(at(run(), "originalUriBaseIds", "SRCROOT", "uri").getAsString());
    assertEquals("SRCROOT", at(inside, "uriBaseId").getAsString());
    assertEquals(Myriad.sample("misspelt"), Path.of(base.resolve(at(inside, "uri").getAsString())));
    String outside = at(artifact(results().get(results().size() - 1)), "uri").getAsString();
    assertTrue(outside.endsWith("/50%25%20of%20%231%20%5Ba%5D.myr"), outside);
  }

  @Test
  void aPropertyOnTheCommandLineStandsAtTheStartOfTheProgram() throws IOException {
    Path program = Myriad.SAMPLES.resolve("candidates/counters.prg");
    Myriad.run("verify", program, "--property", "[] (", "--sarif", log()).exits(2);

    JsonElement error = only("input-error");
    assertTrue(at(artifact(error), "uri").getAsString().endsWith("candidates/counters.prg"));
    assertTrue(at(error, "message", "text").getAsString().startsWith("--property: "));
    assertEquals(
        "--property", at(error, "locations", 0, "logicalLocations", 0, "name").getAsString());
  }

  /** The values are those that GitHub's upload action has in its own tests. */
  @Test
  void theHashOfALineIsThatOfGitHub() throws IOException {
    Path file = Files.writeString(folder.resolve("a.myr"), " a\r\nb\n  \t\tc\r d");
    Myriad.run("verify", file, "--sarif", log()).exits(2);

    assertEquals(
        "271789c17abda88f:1",
        at(results().get(0), "partialFingerprints", "primaryLocationLineHash").getAsString());
    assertEquals("a23a3dc5e078b07b:1", LineHashes.of(Files.readString(file)).get(3));
    assertTrue(LineHashes.of("same\n".repeat(50)).get(2).endsWith(":3"));
  }

  @Test
  void fingerprintsTellFindingsApartAndOutlastAMove() throws IOException {
    String program =
        """
        global int x := 0
        procedure main() begin
          x := 5;
        end
        invariant small: x < 1
        invariant modest: x < 2
        """;
    List<JsonElement> before = fingerprints(program);

    assertEquals(2, Set.copyOf(before).size());
    assertEquals(before, fingerprints("// New lines.\n\n" + program.replace("  x", "\tx")));
  }

  @Test
  void aFormulaNeverPassesForALink() {
    assertEquals("[] (1)", at(SarifObject.message("[](1)").json(), "text").getAsString());
  }

  @Test
  void aPathThatCannotBeWrittenIsRefusedBeforeTheWork() {
    refusal(folder.resolve("none/out.sarif")).remarks("its folder does not exist");
    refusal(folder).remarks("it is not a regular file");
  }

  @Test
  void noSourceIsOverwritten() throws IOException {
    Path source = Files.copy(Myriad.TICKET, folder.resolve("other.myr"));
    Path graph = Files.writeString(folder.resolve("graph.txt"), "=> goal");
    Path program = Myriad.SAMPLES.resolve("candidates/counters.prg");

    refusal(source).remarks("that is the name of a source file");
    Myriad.runWith(UNUSED, "verify", program, "-g", graph, "--sarif", folder.resolve("./graph.txt"))
        .exits(2)
        .remarks("another argument names the same file");
    assertEquals(Files.readString(Myriad.TICKET), Files.readString(source));
    assertEquals("=> goal", Files.readString(graph));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkIsFollowedUnlessItLeadsToASource() throws IOException {
    Path source = Files.copy(Myriad.TICKET, folder.resolve("other.myr"));
    refusal(Files.createSymbolicLink(folder.resolve("trap.sarif"), source))
        .remarks("that is the name of a source file");

    Path link = Files.createSymbolicLink(folder.resolve("link"), Files.writeString(log(), "old"));
    Myriad.run("verify", source, "--sarif", link).exits(0);
    assertTrue(Files.isSymbolicLink(link));
    assertEquals(List.of(), results());
  }

  private static Answer refusal(Path file) {
    return Myriad.runWith(UNUSED, "verify", Myriad.TICKET, "--sarif", file)
        .exits(2)
        .remarks("--sarif: cannot write '" + file + "'");
  }

  private List<JsonElement> fingerprints(String program) throws IOException {
    Myriad.verify(program, folder, "--sarif", log()).exits(1);
    return results().stream().map(result -> at(result, "partialFingerprints")).toList();
  }

  private Path log() {
    return folder.resolve("out.sarif");
  }

  /** The run of the log, which must be valid, and have what GitHub requires of each result. */
  private JsonObject run() throws IOException {
    String text = Files.readString(log());
    List<Error> errors = VALIDATOR.validate(SCHEMA, text).getErrors();
    assertEquals(List.of(), errors);
    JsonObject run = at(JsonParser.parseString(text), "runs", 0).getAsJsonObject();
    for (JsonElement result : run.getAsJsonArray("results")) {
      assertTrue(
          at(result, "locations", 0, "physicalLocation", "region", "startLine").getAsInt() > 0);
      assertNotNull(at(result, "partialFingerprints", "primaryLocationLineHash"));
    }
    return run;
  }

  private List<JsonElement> results() throws IOException {
    return run().getAsJsonArray("results").asList();
  }

  private JsonElement only(String rule) throws IOException {
    List<JsonElement> found = results().stream().filter(each -> rule(each).equals(rule)).toList();
    assertEquals(1, found.size(), results().toString());
    int index = at(found.get(0), "ruleIndex").getAsInt();
    assertEquals(rule, at(run(), "tool", "driver", "rules", index, "id").getAsString());
    return found.get(0);
  }

  private static String rule(JsonElement result) {
    return at(result, "ruleId").getAsString();
  }

  private static JsonElement artifact(JsonElement result) {
    return at(result, "locations", 0, "physicalLocation", "artifactLocation");
  }

  private static String region(JsonElement location) {
    JsonElement region = at(location, "physicalLocation", "region");
    return (at(region, "startLine") + ":" + at(region, "startColumn"))
        + ("-" + at(region, "endLine") + ":" + at(region, "endColumn"));
  }

  private static JsonElement at(JsonElement json, Object... path) {
    JsonElement found = json;
    for (Object step : path) {
      found =
          step instanceof Integer index
              ? found.getAsJsonArray().get(index)
              : found.getAsJsonObject().get(step.toString());
    }
    return found;
  }
}
