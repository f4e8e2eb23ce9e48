package myriad.bench.ide;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A workbench that takes orders through the bundle myriad.ui.bench. */
record Workbench(Process process) implements Editor {

  /** Starts an Eclipse installation with that bundle added, and without changing it. */
  static List<String> command(Path root, Path eclipse, Path scratch) throws IOException {
    Path agent = only(root.resolve("tests/myriad.ui.bench/target"), "myriad.ui.bench-*.jar");
    return List.of(
        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
        "@" + root.resolve("releng/launcher/workbench.options"),
        "-Dosgi.bundles=org.eclipse.equinox.simpleconfigurator@1:start,reference:file:" + agent,
        "-jar",
        only(eclipse.resolve("plugins"), "org.eclipse.equinox.launcher_*.jar").toString(),
        "-configuration",
        scratch.resolve("configuration").toString(),
        "-data",
        scratch.resolve("workspace").toString(),
        "-consoleLog");
  }

  @Override
  public void open(Path file) throws IOException {
    order("open\t" + file);
  }

  @Override
  public void type(Edit edit) throws IOException {
    order("type\t" + edit.line() + "\t" + edit.text());
  }

  @Override
  public void save() throws IOException {
    order("save");
  }

  @Override
  public void awaitError(boolean present) throws IOException {
    order(present ? "await-error" : "await-no-error");
  }

  @Override
  public void awaitMarker() throws IOException {
    order("await-marker");
  }

  @Override
  public void awaitVerdict(boolean proved) throws IOException {
    order("await-verdict\t" + proved);
  }

  @Override
  public boolean openMarker() throws IOException {
    order("open-marker");
    return true;
  }

  /** Returns when the drawing of a file beside the open one has been painted. */
  void openDrawing(Path file) throws IOException {
    order("open-drawing\t" + file);
  }

  /** Drags a node of that drawing a little further, and returns when that has been painted. */
  void drag() throws IOException {
    order("drag");
  }

  /** Takes so many steps in the simulator, and times each until it is painted. */
  void simulate(int steps) throws IOException {
    Session session = new Session(this);
    order("simulate");
    for (int step = 0; step < steps; step++) {
      long asked = System.nanoTime();
      order("step");
      session.note("step in the simulator", asked);
    }
    session.print(System.out);
  }

  void closeDrawing() throws IOException {
    order("close-drawing");
  }

  @Override
  public void quit() throws IOException {
    process.outputWriter(UTF_8).close();
    failIfItSays(process.inputReader(UTF_8).readLine());
  }

  private void order(String order) throws IOException {
    BufferedWriter orders = process.outputWriter(UTF_8);
    orders.write(order + "\n");
    orders.flush();
    String answer = process.inputReader(UTF_8).readLine();
    if (!"done".equals(answer)) {
      process.outputWriter(UTF_8).close();
      failIfItSays(answer == null ? "It ended before " + order : answer);
    }
  }

  /** Whatever is not an answer is the error log. */
  private void failIfItSays(String line) throws IOException {
    if (line != null) {
      System.err.println(line);
      process.inputReader(UTF_8).lines().forEach(System.err::println);
      throw new IOException("the workbench failed or logged an error");
    }
  }

  private static Path only(Path folder, String glob) throws IOException {
    try (DirectoryStream<Path> matches = Files.newDirectoryStream(folder, glob)) {
      return matches.iterator().next();
    }
  }
}
