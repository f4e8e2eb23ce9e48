package myriad.editing;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import myriad.engine.LocalVerifier;
import myriad.engine.Verifier;
import myriad.engine.result.Report;
import myriad.engine.system.Span;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Method;
import myriad.engine.task.Options;
import myriad.lang.Diagnostic;
import myriad.lang.Frontend;
import myriad.lang.Request;
import myriad.lang.Run;
import myriad.lang.ide.edit.Completion;
import myriad.lang.ide.edit.Edit;
import myriad.lang.ide.edit.EditingService;
import myriad.lang.ide.edit.Fix;
import myriad.lang.ide.edit.Highlight;
import myriad.lang.ide.edit.Region;
import myriad.lang.ide.edit.Renaming;
import myriad.lang.ide.proof.Proof;
import myriad.lang.ide.proof.ProofStage;

/** An editor on a folder. In a text, {@code ‸} is the caret. */
final class Editor {
  static final String PROGRAM =
      """
      global
        // How many have come.
        int count := 0
        bool open
        addr head
        ghost tidSet inside := tempty
      procedure main()
        addr node
        elem key
      begin
        :start[
        node := head;
        call visit(node);
        :start]
        :done count := count + 1 $ inside := tunion(inside, tsingle(me)); $
      end
      procedure visit(place: addr)
        elem key
      begin
        key := place->data;
      end
      """;

  final EditingService service;
  final List<Proof> proofs = new ArrayList<>();
  final Path folder;
  Path file;
  String text;
  int caret;

  Editor(Path folder) {
    this.folder = folder;
    this.service = new EditingService(() -> List.of(folder), () -> proofs);
  }

  Path write(String name, String content) {
    try {
      Path path = folder.resolve(name);
      Files.createDirectories(path.getParent());
      return Files.writeString(path, content);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Editor open(String name, String marked) {
    file = folder.resolve(name);
    caret = marked.indexOf('‸');
    text = marked.replace("‸", "");
    service.edit(file, text);
    return this;
  }

  Editor open(String marked) {
    return open("main.myr", marked);
  }

  /** Opens {@link #PROGRAM} with more after it. */
  Editor after(String more) {
    return open(PROGRAM + more);
  }

  /** Opens {@link #PROGRAM} with a new first line in the body of main. */
  Editor inMain(String line) {
    return open(PROGRAM.replace("  :start[", line + "\n  :start["));
  }

  String text(Region region) {
    return text.substring(region.start(), region.end());
  }

  List<String> messages() {
    return service.diagnostics(file).stream().map(Diagnostic::message).toList();
  }

  List<Completion> completions() {
    return service.complete(file, caret);
  }

  List<String> proposed() {
    return completions().stream().map(Completion::text).toList();
  }

  String hover() {
    return service
        .hover(file, caret)
        .map(hover -> hover.code() + " | " + String.join(" | ", hover.paragraphs()))
        .orElse("");
  }

  List<Fix> fixes() {
    return service.fixes(file, new Region(caret, caret));
  }

  /** The text after each of the fixes at the caret. */
  List<String> fixed() {
    return fixes().stream().map(fix -> Edit.apply(fix.edits(), file, text)).toList();
  }

  /** The text after a renaming, or why it is refused. */
  String renamed(String name) {
    Renaming renaming = service.rename(file, caret, name);
    return renaming instanceof Renaming.Accepted accepted
        ? Edit.apply(accepted.edits(), file, text)
        : ((Renaming.Refused) renaming).reason();
  }

  /** Saves the open file and proves it. */
  Proof verify(Request.Settings settings) {
    return verify(settings, Method.INDUCTION);
  }

  Proof verify(Request.Settings settings, Method method) {
    write(folder.relativize(file).toString(), text);
    Request request = new Request.Myr(file, settings);
    Run run = new Frontend().load(request).get(0);
    try (LocalVerifier verifier = new LocalVerifier()) {
      Options options = new Options(1, Duration.ofSeconds(60), Duration.ZERO).only(method);
      Report report =
          verifier.verify(
              run.task().orElseThrow(), options, Verifier.Listener.NONE, new Cancellation());
      Proof proof = new Proof(request, run, new ProofStage.Done(report, Duration.ZERO));
      proofs.add(proof);
      return proof;
    }
  }

  static List<String> places(List<Span> spans) {
    return spans.stream()
        .map(span -> Proof.fileOf(span).getFileName() + ":" + span.line())
        .toList();
  }

  /** How the mentions of a word are highlighted. */
  Set<Highlight.Style> stylesOf(String word) {
    return service.highlights(file).stream()
        .filter(highlight -> text(highlight.region()).equals(word))
        .map(Highlight::style)
        .collect(Collectors.toSet());
  }
}
