import com.google.gson.JsonParser;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Collects the licences and notices of libraries into a folder, and fails for a library that has
 * none. The arguments are the table of terms, that folder, and the libraries as a class path.
 */
public final class Notices {
  private static final Pattern NOTICE =
      Pattern.compile(
          "(?i)(META-INF/)?(LICEN[CS]E|NOTICE|AL2|LGPL)[^/]*|about[^/]*\\.html|(about_files|license)/.+");

  /** A row of the table. */
  private record Terms(String name, String licence, String notice) {}

  private Notices() {}

  public static void main(String[] arguments) throws IOException {
    List<Terms> table = read(Path.of(arguments[0]));
    Path out = Files.createDirectories(Path.of(arguments[1]));
    List<String> index =
        new ArrayList<>(List.of("Myriad includes these libraries, each under its own terms."));
    for (Path library : libraries(arguments[2])) {
      String name = library.getFileName().toString().replaceFirst("\\.jar$", "");
      boolean hasOwn = copyNotices(library, out.resolve(name));
      Optional<Terms> terms = table.stream().filter(row -> name.contains(row.name())).findFirst();
      if (!hasOwn && terms.isEmpty()) {
        System.err.println(name + " has no licence file. Add its terms to " + arguments[0]);
        System.exit(1);
      }
      index.add("\n" + name);
      if (terms.isPresent()) {
        index.add("  " + terms.get().notice());
        if (!terms.get().licence().equals("-")) {
          index.add("  Licence: " + writeLicence(terms.get().licence(), out));
        }
      }
      if (hasOwn) {
        index.add("  Its own notices: " + name + "/");
      }
    }
    Files.write(out.resolve("README.txt"), index);
  }

  private static List<Terms> read(Path table) throws IOException {
    return Files.readAllLines(table).stream()
        .filter(line -> !line.startsWith("#"))
        .map(line -> line.split("\t"))
        .map(columns -> new Terms(columns[0], columns[1], columns[2]))
        .toList();
  }

  private static List<Path> libraries(String classPath) {
    return Stream.of(classPath.split(File.pathSeparator))
        .map(Path::of)
        .filter(library -> !library.getFileName().toString().startsWith("myriad."))
        .sorted()
        .toList();
  }

  /** Tells whether the library, which is a jar or a folder, has any. */
  private static boolean copyNotices(Path library, Path out) throws IOException {
    if (Files.isRegularFile(library)) {
      try (FileSystem jar = FileSystems.newFileSystem(library)) {
        return copyNotices(jar.getPath("/"), out);
      }
    }
    try (Stream<Path> files = Files.walk(library, 2)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String name = library.relativize(file).toString().replace(File.separatorChar, '/');
        if (NOTICE.matcher(name).matches()) {
          Files.createDirectories(out.resolve(name).getParent());
          Files.copy(file, out.resolve(name));
        }
      }
    }
    return Files.exists(out);
  }

  /** Takes the text from SPDX's list, and gives the name of its file. */
  private static String writeLicence(String licence, Path out) throws IOException {
    String resource = "resources/stdlicenses/" + licence + ".json";
    try (InputStream in = ClassLoader.getSystemResourceAsStream(resource)) {
      String json = new String(in.readAllBytes(), StandardCharsets.UTF_8);
      String text = JsonParser.parseString(json).getAsJsonObject().get("licenseText").getAsString();
      Files.writeString(out.resolve(licence + ".txt"), text);
    }
    return licence + ".txt";
  }
}
