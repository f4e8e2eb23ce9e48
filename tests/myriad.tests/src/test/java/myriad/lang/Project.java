package myriad.lang;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import myriad.engine.task.Task;

/** A folder of source files, loaded as a client would load them. */
record Project(Path folder) {
  static final Frontend FRONTEND = new Frontend();

  /** A program in both dialects, with a variable of each sort. */
  static final String PROGRAM =
      """
      global
        int x  int y  int z  bool p  bool q  bool r  addr a  addr b  elem e  tid t
        cell c  mem m  path w  pair pr  bucket bk  tlock k  ghost int g
        addrSet as  tidSet ts  intSet is  elemSet es  pairSet ps
        addrarr aa  tidarr ta  bucketarr ba  lockarr ka
      procedure main()
        int v  int both  bool flag  addr node  addrarr nodes
      begin
        :one skip;
        :two[ skip; return(); :two]
      end
      procedure other() int both begin return(); end
      """;

  Path write(String name, String text) {
    try {
      Path file = folder.resolve(name);
      Files.createDirectories(file.getParent());
      return Files.writeString(file, text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  List<Run> load(Path path) {
    return FRONTEND.load(new Request.Myr(path, Request.Settings.DEFAULT));
  }

  Run myr(String text) {
    return load(write("main.myr", text)).get(0);
  }

  /** Loads {@code main.prg}, and whichever files of the other kinds have been written. */
  Run leap(Optional<String> property, OptionalInt threads) {
    return FRONTEND
        .load(
            new Request.Leap(
                folder.resolve("main.prg"),
                existing("invs"),
                existing("main.graph"),
                existing("main.pvd"),
                existing("main.supp"),
                property,
                existing("axioms"),
                existing("main.axioms"),
                Request.Settings.of(threads)))
        .get(0);
  }

  Run leap() {
    return leap(Optional.empty(), OptionalInt.empty());
  }

  /** The items of one invariant about {@link #PROGRAM}, in a LEAP file. */
  Run leapClaim(String items) {
    write("main.prg", PROGRAM);
    write("invs/claim.inv", "vars: tid i tid j\ninvariant [claim]:\n" + items);
    return leap();
  }

  Run myrClaim(String items) {
    return myr(PROGRAM + "invariant claim(i: tid, j: tid):\n" + items);
  }

  private Optional<Path> existing(String name) {
    return Optional.of(folder.resolve(name)).filter(Files::exists);
  }

  static Task task(Run run) {
    assertTrue(run.task().isPresent(), () -> messages(run).toString());
    return run.task().orElseThrow();
  }

  /** The clauses of the first invariant, separated by semicolons. */
  static String clauses(Run run) {
    return task(run).invariants().get(0).clauses().stream()
        .map(clause -> Notation.of(clause.formula()))
        .collect(Collectors.joining("; "));
  }

  /** Each diagnostic as "severity «text of its span» message". */
  static List<String> messages(Run run) {
    return run.diagnostics().stream()
        .map(d -> (d.isError() ? "error «" : "warning «") + d.span().text() + "» " + d.message())
        .toList();
  }

  static void assertOnly(String message, Run run) {
    assertEquals(List.of(message), messages(run));
    assertEquals(message.startsWith("warning"), run.task().isPresent());
  }
}
