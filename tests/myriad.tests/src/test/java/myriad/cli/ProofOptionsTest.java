package myriad.cli;

import static myriad.cli.Myriad.TICKET;
import static myriad.cli.Myriad.run;
import static myriad.cli.Myriad.runWithoutSearch;
import static myriad.cli.Myriad.sample;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The options that choose or show work, LEAP's among them. */
class ProofOptionsTest {
  @TempDir Path folder;

  @Test
  void flagsThatTuneLeapChangeNothing() {
    String flags = "-yices+z3 -z3 -smt -q -ag -testing -sf -debug -dp tslk[3] -co union -v 1 -si";
    Object[] arguments =
        Stream.of(Stream.of("verify"), Stream.of(flags.split(" ")), Stream.of(TICKET, "--json"))
            .flatMap(words -> words)
            .toArray();
    assertEquals(run("verify", TICKET, "--json").statuses(), run(arguments).exits(0).statuses());
    run("verify", "-version").exits(0).prints("Myriad ");
  }

  @Test
  void aPartialRunProvesNothing() {
    run("verify", TICKET, "-focus", "0,3-4").exits(3).prints("not checked");
    run("verify", TICKET, "-ignore", "2").exits(3);
    run("verify", TICKET, "-focus", "0-6").exits(0);
  }

  @Test
  void aPartialRunFindsOnlyTheFailuresOfItsStatements() {
    runWithoutSearch("verify", sample("too-weak"), "-focus", 2).exits(1);
    runWithoutSearch("verify", sample("too-weak"), "-ignore", 2).exits(3);
  }

  @Test
  void statementsAndLabelsCanBeListed() {
    run("verify", TICKET, "-show", "-sl").exits(0).prints("await display").prints("queued  4-6");
    assertTrue(run("verify", TICKET, "-sl", "--json").remarks("inside  5-6").json().has("verdict"));
  }

  @Test
  void aStrictGraphMustNameEverySupport() throws IOException {
    String rules = "\ngraph\n turn, unique => mutex\n mutex => turn\n => drawn\n";
    Path file = folder.resolve("ticket.myr");
    Files.writeString(file, Files.readString(TICKET) + rules + " drawn => unique\n");
    runWithoutSearch("verify", file, "--strict-graph").exits(0);
    Files.writeString(file, Files.readString(TICKET) + rules + " => unique\n");
    runWithoutSearch("verify", file).exits(0);
    Answer strict = runWithoutSearch("verify", file, "--strict-graph", "--json").exits(1);
    assertEquals("failed", strict.statuses().get("unique"));
  }

  @Test
  void theFiguresAddUp() {
    Answer answer = run("verify", TICKET, "--json");
    assertTrue(answer.total("byLocation") > 0 && answer.total("bySolver") > 0);
    assertEquals(answer.total("conditions"), answer.total("byLocation") + answer.total("bySolver"));
    long ofMutex =
        answer.property("mutex").getAsJsonObject("figures").get("conditions").getAsLong();
    String table = run("verify", TICKET, "--stats").prints("by location").out();
    assertTrue(table.lines().anyMatch(line -> line.matches(" +mutex +" + ofMutex + " .*")), table);
  }

  @Test
  void aWarningOfTheProverHasItsPlaceAndChangesNoStatus() throws IOException {
    String impossible = "(count < 0 /\\ count > 0) -> count = 5";
    Path file = Myriad.edited(sample("counter"), "count >= 0", impossible, folder);
    run("verify", file).exits(0).remarks("counter.myr:10:3: warning: ");
    JsonObject warning = run("verify", file, "--json").objects("diagnostics").get(0);
    assertEquals("warning", warning.get("severity").getAsString());
    assertEquals(10, warning.get("line").getAsInt());
  }
}
