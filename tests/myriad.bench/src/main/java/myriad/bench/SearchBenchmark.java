package myriad.bench;

import static java.util.stream.Collectors.joining;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.search.FiniteInstance;
import myriad.engine.search.Seeds;
import myriad.engine.search.SweepResult;
import myriad.engine.task.Cancellation;
import myriad.engine.task.Options;
import myriad.engine.task.Task;
import myriad.engine.work.Budget;
import myriad.engine.work.Workers;
import myriad.lang.Frontend;
import myriad.logic.State;
import myriad.smt.encoding.Levels;

/**
 * Times {@code --method search} beside SPIN on finite programs, and counts the states that one core
 * stores on lists. It exits with 1 if either tool does not prove a program.
 */
public final class SearchBenchmark {
  private static final String ROW = "%-16s %10s %7s %6s   %10s %7s %6s  %6s%n";
  private static final Duration ON_A_LIST = Duration.ofSeconds(3);
  private static final int THREADS_ON_A_LIST = 3;

  /** A model, the number that sizes it, and a depth that is enough for SPIN. */
  private record Model(String name, int size, int depth) {}

  private static final List<Model> MODELS =
      List.of(
          new Model("qrcu", 4, 10_000),
          new Model("qrcu", 5, 10_000),
          new Model("filter", 4, 300_000),
          new Model("fast-mutex", 4, 300_000),
          new Model("philosophers", 10, 500_000),
          new Model("philosophers", 11, 2_000_000),
          new Model("go-back-n", 5, 100_000),
          new Model("go-back-n", 8, 500_000));

  private final Path root;
  private final Path scratch;

  private SearchBenchmark(Path root, Path scratch) {
    this.root = root;
    this.scratch = scratch;
  }

  public static void main(String[] arguments) throws IOException, InterruptedException {
    Path scratch = Files.createTempDirectory("myriad-benchmark");
    SearchBenchmark benchmark =
        new SearchBenchmark(Path.of(System.getProperty("myriad.root")), scratch);
    boolean right = true;
    try {
      System.out.printf(ROW, "case", "states", "cold s", "bytes", "SPIN", "s", "bytes", "ratio");
      for (Model model : MODELS) {
        right &= benchmark.compare(model);
      }
      try (Stream<Path> lists = Files.list(benchmark.root.resolve("examples/lists"))) {
        lists.sorted().forEach(SearchBenchmark::countStates);
      }
    } finally {
      Benchmark.delete(scratch);
    }
    System.exit(right ? 0 : 1);
  }

  private boolean compare(Model model) throws IOException, InterruptedException {
    String text = model.name().equals("qrcu") ? qrcu(model.size()) : sized(model);
    String name = model.name() + "-" + model.size();
    Path file = Files.writeString(scratch.resolve(name + ".myr"), text);
    List<String> command = new ArrayList<>(List.of(root.resolve("myriad").toString(), "verify"));
    command.addAll(List.of(file.toString(), "--method", "search", "--no-cache", "--json"));
    if (!text.contains(" runs ")) {
      command.addAll(List.of("--threads", "" + model.size()));
    }
    Path json = scratch.resolve("answer.json");
    ProcessBuilder myriad =
        new ProcessBuilder(command)
            .redirectOutput(json.toFile())
            .redirectError(ProcessBuilder.Redirect.DISCARD);
    Samples ours = Samples.of(() -> myriad.start().waitFor());
    Spin spin = new Spin(model.name(), List.of("SIZE=" + model.size()), model.depth(), scratch);
    Samples theirs = Samples.of(spin);
    if (!ours.exits().equals(Set.of(0)) || !theirs.exits().equals(Set.of(0))) {
      System.out.println(name + " WRONG: " + ours.exits() + ", SPIN " + theirs.exits());
      return false;
    }
    JsonObject proof = proofBySearch(json);
    double states = proof.get("states").getAsDouble();
    System.out.printf(
        ROW,
        name,
        Math.round(states),
        text(ours.seconds()),
        Math.round(proof.get("stateBytes").getAsDouble() / states),
        Math.round(spin.states()),
        text(theirs.seconds()),
        Math.round(spin.bytes() / spin.states()),
        text(theirs.seconds() / ours.seconds()));
    return true;
  }

  private static JsonObject proofBySearch(Path answer) throws IOException {
    JsonObject all = JsonParser.parseString(Files.readString(answer)).getAsJsonObject();
    return all.getAsJsonArray("properties").asList().stream()
        .map(JsonElement::getAsJsonObject)
        .filter(property -> property.has("states"))
        .findFirst()
        .orElseThrow();
  }

  private static String sized(Model model) throws IOException {
    try (InputStream in = Spin.class.getResourceAsStream("finite/" + model.name() + ".myr")) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8)
          .replace("SIZE", "" + model.size());
    }
  }

  /** The example, with each line and assignment about its second reader repeated for the others. */
  private String qrcu(int readers) throws IOException {
    String text = Files.readString(root.resolve("examples/threads/qrcu.myr"));
    List<String> pieces =
        List.of(
            "thread r2 runs read()",
            "bool early2",
            "early2 := phase(r2) = 1;",
            "assert early2 -> phase(r2) = 2;");
    for (String piece : pieces) {
      String copies =
          IntStream.rangeClosed(2, readers)
              .mapToObj(n -> piece.replace("r2", "r" + n).replace("early2", "early" + n))
              .collect(joining("\n"));
      text = text.replace(piece, copies);
    }
    return text;
  }

  /** One sweep on one core, which checks for faults and assertions. */
  private static void countStates(Path file) {
    Task task = new Frontend().loadText(file.toString(), read(file)).task().orElseThrow();
    Options options = Options.defaults();
    Budget budget = new Budget(options.budget(), new Cancellation());
    List<State> seeds;
    try (Workers workers = new Workers(Runnable::run, options, Levels.of(task.terms()), budget)) {
      seeds = Seeds.of(task, workers, THREADS_ON_A_LIST, List.of(), false).states();
    }
    FiniteInstance subject =
        new FiniteInstance(task.system(), List.of(), task.threads(), THREADS_ON_A_LIST);
    long start = System.nanoTime();
    int states =
        SweepResult.of(subject, seeds, false, budget.part(ON_A_LIST).cancellation()).states();
    double seconds = (System.nanoTime() - start) / 1e9;
    System.out.printf(
        "%-20s %10d states a second%n", file.getFileName(), Math.round(states / seconds));
  }

  private static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static String text(double number) {
    return String.format(Locale.ROOT, "%.2f", number);
  }
}
