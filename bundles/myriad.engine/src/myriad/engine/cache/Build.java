package myriad.engine.cache;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import myriad.logic.Term;
import myriad.smt.solver.Z3;

/** Tells builds apart, so that no answer outlives the encoder or the solver that gave it. */
final class Build {
  private Build() {}

  /** The digest of the names, sizes and times of the files that hold this code and Z3. */
  static byte[] digest() throws IOException {
    Set<Path> places = new LinkedHashSet<>();
    for (Class<?> type : List.of(Build.class, Term.class, Z3.class, Z3.bindings())) {
      try {
        places.add(Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI()));
      } catch (URISyntaxException e) {
        throw new IOException(e);
      }
    }
    Digest digest = new Digest();
    for (Path place : places) {
      try (Stream<Path> walk = Files.walk(place)) {
        for (Path file : walk.sorted().toList()) {
          digest.add(file.toString()).add(Files.size(file));
          digest.add(Files.getLastModifiedTime(file).toMillis());
        }
      }
    }
    return digest.bytes();
  }
}
