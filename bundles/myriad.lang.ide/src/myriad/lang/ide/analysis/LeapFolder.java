package myriad.lang.ide.analysis;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import myriad.lang.Folders;
import myriad.lang.Request;
import myriad.lang.ide.leap.LeapImport;
import myriad.lang.ide.leap.LeapRun;
import myriad.lang.source.Dialect;

/** The folder of one LEAP example. Its runs are those that the LEAP import would find. */
record LeapFolder(Path home) {
  /** The deepest that a file lies in such a folder is {@code invs/variant/claim.inv}. */
  private static final int DEPTH = 3;

  /** A placeholder: a diagram needs a property, and only a command line gives the real one. */
  private static final String ANY_PROPERTY = "true";

  /** The nearest such folder above a file, going no higher than a limit. */
  static Optional<LeapFolder> around(Path file, Path limit) {
    return Stream.iterate(
            file.getParent(), up -> up != null && up.startsWith(limit), Path::getParent)
        .limit(DEPTH)
        .filter(
            folder ->
                programsNear(folder)
                    .anyMatch(each -> LeapImport.homeOf(each, limit).equals(folder)))
        .map(LeapFolder::new)
        .findFirst();
  }

  private static Stream<Path> programsNear(Path folder) {
    return Folders.entries(folder).stream()
        .flatMap(
            entry -> Files.isDirectory(entry) ? Folders.entries(entry).stream() : Stream.of(entry))
        .filter(file -> Snapshot.dialect(file) == Dialect.PROGRAM);
  }

  /** None if the folder cannot be searched. */
  List<Request> runs() {
    try {
      return LeapImport.runs(home).stream().map(LeapFolder::request).distinct().toList();
    } catch (IOException e) {
      return List.of();
    }
  }

  private static Request request(LeapRun run) {
    Optional<Path> diagram = file(run, Dialect.DIAGRAM);
    return new Request.Leap(
        run.parts().get(0),
        folder(run, Dialect.INVARIANT),
        file(run, Dialect.GRAPH),
        diagram,
        file(run, Dialect.SUPPORT),
        diagram.map(any -> ANY_PROPERTY),
        folder(run, Dialect.AXIOM),
        file(run, Dialect.AXIOM_USES),
        Request.Settings.DEFAULT);
  }

  private static Optional<Path> file(LeapRun run, Dialect dialect) {
    return run.parts().stream().filter(part -> Snapshot.dialect(part) == dialect).findFirst();
  }

  private static Optional<Path> folder(LeapRun run, Dialect dialect) {
    return run.parts().stream()
        .filter(
            part ->
                Folders.entries(part).stream().anyMatch(file -> Snapshot.dialect(file) == dialect))
        .findFirst();
  }
}
