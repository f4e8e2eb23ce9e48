package myriad.lang.ide.proof;

import com.google.common.base.Ascii;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.result.Failure;
import myriad.engine.result.Report;
import myriad.engine.result.Status;
import myriad.engine.system.Span;
import myriad.lang.Folders;
import myriad.lang.Request;
import myriad.lang.Run;
import myriad.lang.source.Dialect;
import myriad.lang.source.Wording;

/**
 * An immutable snapshot of one saved run and its verification state. Every change gives a new
 * object, so clients can detect changes by identity.
 *
 * @param request the one that the run was found for
 */
public record Proof(Request request, Run run, Approach approach, ProofStage stage) {

  public Proof(Request request, Run run, ProofStage stage) {
    this(request, run, Approach.USUAL, stage);
  }

  /** The file of a span, as {@link Run#files()} names it. */
  public static Path fileOf(Span span) {
    return fileOf(span.file());
  }

  private static Path fileOf(String name) {
    return Path.of(name).toAbsolutePath().normalize();
  }

  /** The results so far. What has failed is still unknown while a method may prove it. */
  public Optional<Report> report() {
    if (stage instanceof ProofStage.Done done) {
      return Optional.of(done.report());
    }
    return stage instanceof ProofStage.Searching searching
        ? Optional.of(tentative(searching.soFar()))
        : Optional.empty();
  }

  private Report tentative(Report soFar) {
    return soFar.has(Status.VIOLATED) || !mayStillProve()
        ? soFar
        : soFar.with(
            soFar.results().stream()
                .map(
                    it ->
                        Set.of(Status.FAILED, Status.BLOCKED).contains(it.status())
                                && it.failures().stream().allMatch(this::isTentative)
                            ? it.as(Status.UNKNOWN, it.failures(), it.reason())
                            : it)
                .toList());
  }

  private boolean mayStillProve() {
    return isPending() && approach.invents(run.task().orElseThrow());
  }

  /**
   * Whether a failure is a counterexample to induction that a running method may yet rule out. No
   * method repairs a diagram.
   */
  public boolean isTentative(Failure failure) {
    return !failure.reachable() && failure.flaw().isEmpty() && mayStillProve();
  }

  /** The status to show for a failure of this proof. */
  Standing standingOf(Failure failure) {
    return isTentative(failure) ? Standing.RUNNING : Standing.of(failure);
  }

  /** Whether more results are to come. */
  public boolean isPending() {
    return stage instanceof ProofStage.Proving || stage instanceof ProofStage.Searching;
  }

  /** The diagnostics about the input, and every failed or undecided result so far. */
  public List<Problem> problems() {
    return Problem.of(this);
  }

  /** Every failure that is known so far. */
  public Stream<Failure> failures() {
    return stage instanceof ProofStage.Proving proving
        ? proving.found().stream()
        : report().stream().flatMap(Proof::failures);
  }

  private static Stream<Failure> failures(Report report) {
    return Stream.concat(
        report.results().stream().flatMap(result -> result.failures().stream()),
        Stream.concat(report.runsOfWarnings().stream(), report.runsToTargets().stream()));
  }

  /** The text of a file, as this proof read it. */
  public Optional<String> textOf(Path file) {
    return run.texts().entrySet().stream()
        .filter(read -> fileOf(read.getKey()).equals(file))
        .map(Map.Entry::getValue)
        .findAny();
  }

  /** Whether a problem is a diagnostic of the front end, and not a result of the verifier. */
  public boolean isRemark(Problem problem) {
    return run.diagnostics().stream()
        .anyMatch(it -> it.span().equals(problem.span()) && it.message().equals(problem.message()));
  }

  /**
   * Whether a file of the run is on screen with a text other than the one that was verified.
   *
   * @param onScreen the text of each open file
   */
  public boolean isOutOfDate(Function<Path, Optional<String>> onScreen) {
    return run.texts().entrySet().stream()
            .anyMatch(read -> differs(onScreen.apply(fileOf(read.getKey())), read.getValue()))
        || run.task().isPresent() && hasUnreadText(onScreen);
  }

  private static boolean differs(Optional<String> now, String read) {
    return now.isPresent() && !isSame(now.get(), read);
  }

  /** An editor may have decoded a byte that is not UTF-8. Only a comment can hold one. */
  private static boolean isSame(String shown, String read) {
    return shown.equals(read)
        || shown.length() == read.length()
            && IntStream.range(0, read.length())
                .allMatch(
                    i ->
                        shown.charAt(i) == read.charAt(i)
                            || read.charAt(i) == Wording.NOT_DECODED
                                && shown.charAt(i) > Ascii.MAX);
  }

  /** A file that was read through a link may be open under its real name. */
  private boolean hasUnreadText(Function<Path, Optional<String>> onScreen) {
    return run.files().stream()
        .flatMap(file -> onScreen.apply(file).stream())
        .anyMatch(text -> run.texts().values().stream().noneMatch(read -> isSame(text, read)));
  }

  /** Whether a file was added to an included folder after the run was loaded. */
  public boolean lacks(Path file) {
    return !run.files().contains(file)
        && Dialect.ofFile(file.toString()).filter(Folders.INCLUDED::contains).isPresent()
        && run.files().contains(file.getParent())
        && Files.isRegularFile(file);
  }

  Proof at(ProofStage next) {
    return new Proof(request, run, approach, next);
  }
}
