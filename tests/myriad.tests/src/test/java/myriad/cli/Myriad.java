package myriad.cli;

import static myriad.build.Checkout.EXAMPLES;
import static myriad.build.Checkout.ROOT;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.EnumSet;
import java.util.Set;
import java.util.stream.Stream;
import myriad.engine.LocalVerifier;
import myriad.engine.Verifier;
import myriad.engine.result.Report;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Method;
import myriad.engine.task.Options;
import myriad.engine.task.Task;
import myriad.lang.Frontend;

/** Runs command lines in this process, with one parser and one solver for all tests. */
final class Myriad {
  static final Path TICKET = EXAMPLES.resolve("locks/ticket.myr");
  static final Path LIST = EXAMPLES.resolve("lists/lock-coupling.myr");
  static final Path RACE = EXAMPLES.resolve("broken/lock-coupling-race.myr");

  /** Small programs, some with the output that they must give. */
  static final Path SAMPLES = ROOT.resolve("tests/myriad.tests/src/test/resources/myriad/cli");

  static final Options OPTIONS = options(Options.defaults().searchBudget(), "");

  /** Nothing looks for a real run, so a false claim keeps its counter-model to induction. */
  static final Options NO_RUNS = without(options(Duration.ZERO, ""), Method.VIEWS);

  private static final LocalVerifier VERIFIER = new LocalVerifier();
  private static final Frontend FRONTEND = new Frontend();

  /** A verifier that a test can write as a lambda. */
  interface Engine extends Verifier {
    @Override
    default void close() {}
  }

  private Myriad() {}

  /** The usual options, but for the cache: a test must not touch the user's. */
  static Options options(Duration searchBudget, String cacheFolder) {
    Options usual = Options.defaults();
    return new Options(usual.jobs(), usual.budget(), searchBudget, cacheFolder, "");
  }

  /** No search, and no inference or views to fill the gap that a test has made in a proof. */
  private static Options uninventive(String cacheFolder) {
    return without(options(Duration.ZERO, cacheFolder), Method.INFER, Method.VIEWS);
  }

  private static Options without(Options usual, Method first, Method... others) {
    Set<Method> methods = EnumSet.complementOf(EnumSet.of(first, others));
    return new Options(
        usual.jobs(),
        usual.budget(),
        usual.searchBudget(),
        usual.cacheFolder(),
        "",
        methods,
        false);
  }

  /** Views would race the other methods on a finite program, so that either might answer. */
  static Answer runWithoutViews(Object... arguments) {
    return answer(VERIFIER, without(OPTIONS, Method.VIEWS), false, new StringWriter(), arguments);
  }

  /** The same for inference, which would race traces. */
  static Answer runWithoutViewsOrInference(Object... arguments) {
    return answer(
        VERIFIER,
        without(OPTIONS, Method.VIEWS, Method.INFER),
        false,
        new StringWriter(),
        arguments);
  }

  /** Runs a command that reads its standard input. */
  static Answer runReading(String input, Object... arguments) {
    return answer(VERIFIER, OPTIONS, input, false, new StringWriter(), arguments);
  }

  static Answer run(Object... arguments) {
    return runWith(VERIFIER, arguments);
  }

  /** Induction alone, with a cache in this folder. */
  static Answer runCached(Path cache, Object... arguments) {
    return answer(VERIFIER, uninventive(cache.toString()), false, new StringWriter(), arguments);
  }

  static Answer runWith(Verifier verifier, Object... arguments) {
    return answer(verifier, OPTIONS, false, new StringWriter(), arguments);
  }

  static Answer runOnScreen(Object... arguments) {
    return runOnScreenWith(VERIFIER, new StringWriter(), arguments);
  }

  static Answer runOnScreenWith(Verifier verifier, StringWriter screen, Object... arguments) {
    return answer(verifier, OPTIONS, true, screen, arguments);
  }

  private static Answer answer(
      Verifier verifier, Options defaults, boolean onScreen, StringWriter out, Object[] arguments) {
    return answer(verifier, defaults, "", onScreen, out, arguments);
  }

  private static Answer answer(
      Verifier verifier,
      Options defaults,
      String input,
      boolean onScreen,
      StringWriter out,
      Object[] arguments) {
    StringWriter err = new StringWriter();
    Terminal terminal =
        new Terminal(
            new BufferedReader(new StringReader(input)),
            new PrintWriter(out),
            new PrintWriter(err),
            onScreen,
            onScreen,
            () -> false);
    String[] words = Stream.of(arguments).map(Object::toString).toArray(String[]::new);
    int exit =
        new Application(
                new Services(() -> verifier, () -> VERIFIER, () -> FRONTEND, defaults), terminal)
            .run(words);
    // A run that takes some seconds says how far it is, which on a busy machine any run may.
    String remarks =
        verifier == VERIFIER
            ? err.toString().replaceAll("(?m)^.* \\(\\d+ s\\)\n", "")
            : err.toString();
    return new Answer(exit, out.toString(), remarks);
  }

  /** For a deep bug, which the search must find however slow the machine is. */
  static Answer runUntilFound(Object... arguments) {
    Options patient = options(Options.defaults().budget(), "");
    return answer(VERIFIER, patient, false, new StringWriter(), arguments);
  }

  /** Induction alone, for tests that need not wait for a search. */
  static Answer runWithoutSearch(Object... arguments) {
    return answer(VERIFIER, uninventive(""), false, new StringWriter(), arguments);
  }

  /** Writes a program into a folder, and verifies it. */
  static Answer verify(String program, Path folder, Object... options) throws IOException {
    Path file = Files.writeString(folder.resolve("main.myr"), program);
    return run(Stream.concat(Stream.of("verify", file), Stream.of(options)).toArray());
  }

  static Report verify(Task task, Options options) {
    return VERIFIER.verify(task, options, Verifier.Listener.NONE, new Cancellation());
  }

  static Path sample(String name) {
    return SAMPLES.resolve(name + ".myr");
  }

  /** Writes a copy of a file in which the first occurrence of some text is replaced. */
  static Path edited(Path original, String text, String replacement, Path folder)
      throws IOException {
    String source = Files.readString(original);
    int at = source.indexOf(text);
    if (at < 0) {
      throw new IllegalArgumentException(original + " does not say " + text);
    }
    String changed = source.substring(0, at) + replacement + source.substring(at + text.length());
    return Files.writeString(folder.resolve(original.getFileName()), changed);
  }
}
