package myriad.lang.ide.server;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import myriad.lang.ide.proof.Proof;
import myriad.lang.ide.proof.ProofStage;
import org.eclipse.lsp4j.ProgressParams;
import org.eclipse.lsp4j.WorkDoneProgressBegin;
import org.eclipse.lsp4j.WorkDoneProgressCreateParams;
import org.eclipse.lsp4j.WorkDoneProgressEnd;
import org.eclipse.lsp4j.WorkDoneProgressNotification;
import org.eclipse.lsp4j.WorkDoneProgressReport;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** Reports verification as LSP work-done progress, and ends with the verdict. */
final class WorkDone {
  private final Client client;
  private Optional<Either<String, Integer>> token = Optional.empty();
  private int tokens;
  private List<Proof> shown = List.of();

  /** Completes once the client has accepted the token and all notifications so far are sent. */
  private CompletableFuture<Void> sent = CompletableFuture.completedFuture(null);

  WorkDone(Client client) {
    this.client = client;
  }

  boolean isCurrent(Either<String, Integer> other) {
    return token.equals(Optional.of(other));
  }

  void show(List<Proof> proofs) {
    // A run from the cache may be over before it is first seen.
    boolean news = proofs.stream().anyMatch(proof -> shown.stream().noneMatch(old -> old == proof));
    shown = proofs;
    Optional<Proof> pending = proofs.stream().filter(Proof::isPending).findFirst();
    if (news && token.isEmpty() && client.showsProgress()) {
      begin();
    }
    if (pending.isEmpty()) {
      WorkDoneProgressEnd end = new WorkDoneProgressEnd();
      end.setMessage(proofs.stream().map(WorkDone::inWords).collect(Collectors.joining("; ")));
      send(end);
      token = Optional.empty();
    } else if (news) {
      WorkDoneProgressReport report = new WorkDoneProgressReport();
      report.setMessage(inWords(pending.get()));
      send(report);
    }
  }

  private void begin() {
    token = Optional.of(Either.forLeft("verification-" + ++tokens));
    sent = client.remote().createProgress(new WorkDoneProgressCreateParams(token.get()));
    WorkDoneProgressBegin begin = new WorkDoneProgressBegin();
    begin.setTitle("Verifying");
    begin.setCancellable(true);
    send(begin);
  }

  private void send(WorkDoneProgressNotification notification) {
    if (token.isPresent()) {
      ProgressParams params = new ProgressParams(token.get(), Either.forLeft(notification));
      sent = sent.thenRun(() -> client.remote().notifyProgress(params));
    }
  }

  private static String inWords(Proof proof) {
    return proof.run().main().getFileName() + ": " + inWords(proof.stage());
  }

  private static String inWords(ProofStage stage) {
    if (stage instanceof ProofStage.Done done) {
      return switch (done.report().verdict()) {
        case PROVED -> "proved";
        case NOT_PROVED -> "not proved";
        case UNKNOWN -> "unknown";
      };
    }
    if (stage instanceof ProofStage.Proving) {
      return "proving";
    }
    return stage instanceof ProofStage.Searching
        ? "looking into what is not proved"
        : "not verified";
  }
}
