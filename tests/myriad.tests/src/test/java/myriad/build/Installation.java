package myriad.build;

import static myriad.build.Checkout.EXAMPLES;
import static myriad.build.Checkout.ROOT;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The command line as its archive lays it out, with a cache and a temporary folder of its own. */
record Installation(Path folder) {
  static final Path JAR = ROOT.resolve("releng/myriad.commandline/target/myriad.jar");
  static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");
  static final Path TICKET = EXAMPLES.resolve("locks/ticket.myr");

  static Installation in(Path folder) throws IOException {
    Installation installation = new Installation(folder.toRealPath());
    Files.createDirectory(installation.temporary());
    return installation;
  }

  Path cache() {
    return folder.resolve("cache");
  }

  Path temporary() {
    return folder.resolve("tmp");
  }

  /** Where the script keeps its lock and the class-data archive. */
  Path state() {
    return Path.of(cache() + "/myriad/launcher" + folder);
  }

  ProcessBuilder script(Object... arguments) throws IOException {
    if (!Files.exists(folder.resolve("myriad"))) {
      layOut();
    }
    return process(List.of("sh", folder.resolve("myriad")), arguments);
  }

  /** Starts the jar without the script, whose first start takes seconds. */
  ProcessBuilder jar(List<String> options, Object... arguments) {
    List<Object> command = new ArrayList<>();
    command.add(JAVA);
    command.add("@" + ROOT.resolve("releng/launcher/command-line.options"));
    command.add("-Djava.io.tmpdir=" + temporary());
    command.addAll(options);
    command.addAll(List.of("-jar", JAR));
    return process(command, arguments);
  }

  ProcessBuilder process(List<?> command, Object... arguments) {
    List<Object> words = new ArrayList<>(command);
    words.addAll(List.of(arguments));
    ProcessBuilder builder = new ProcessBuilder(words.stream().map(Object::toString).toList());
    builder.environment().put("XDG_CACHE_HOME", cache().toString());
    // The JVM would mention it on standard error.
    builder.environment().remove("JAVA_TOOL_OPTIONS");
    return builder.directory(folder.toFile());
  }

  private void layOut() throws IOException {
    Path lib = Files.createDirectory(folder.resolve("lib"));
    for (String name : List.of("shell.sh", "command-line.sh", "command-line.options")) {
      Files.copy(ROOT.resolve("releng/launcher").resolve(name), lib.resolve(name));
    }
    Files.copy(
        ROOT.resolve("releng/myriad.archives/command-line/start.sh"), lib.resolve("start.sh"));
    Files.copy(ROOT.resolve("myriad"), folder.resolve("myriad"));
    Files.createSymbolicLink(lib.resolve("myriad.jar"), JAR);
    Files.createSymbolicLink(folder.resolve("examples"), EXAMPLES);
  }
}
