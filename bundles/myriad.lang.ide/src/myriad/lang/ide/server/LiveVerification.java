package myriad.lang.ide.server;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import myriad.engine.Verifier;
import myriad.engine.task.Options;
import myriad.lang.Request;
import myriad.lang.ide.proof.Proof;
import myriad.lang.ide.proof.ProofService;

/** Keeps the proofs of some requests up to date, and drops all others. */
final class LiveVerification implements AutoCloseable {
  private final ProofService service;
  private Set<Request> requests = Set.of();

  LiveVerification(Verifier verifier, Options options, Runnable onChange) {
    service = new ProofService(verifier, () -> options, onChange);
  }

  List<Proof> proofs() {
    return service.proofs();
  }

  void keepUp(Set<Request> wanted, Set<Path> changed) {
    requests.stream().filter(request -> !wanted.contains(request)).forEach(service::forget);
    requests = Set.copyOf(wanted);
    requests.forEach(request -> service.update(request, changed));
  }

  /** Whether some run includes a file, and all that do have read its current content. */
  boolean hasRead(Path file) {
    List<Proof> readers =
        proofs().stream().filter(proof -> proof.run().files().contains(file)).toList();
    if (readers.isEmpty()) {
      return false;
    }
    Optional<String> now = Optional.of(Texts.onDisk(file).content());
    return readers.stream()
        .allMatch(
            proof ->
                proof.run().task().isPresent()
                    && !proof.isOutOfDate(path -> now.filter(text -> path.equals(file))));
  }

  boolean readsWithin(Path folder) {
    return proofs().stream()
        .flatMap(proof -> proof.run().files().stream())
        .anyMatch(file -> file.startsWith(folder));
  }

  void cancel() {
    service.cancel();
  }

  @Override
  public void close() {
    service.close();
  }
}
