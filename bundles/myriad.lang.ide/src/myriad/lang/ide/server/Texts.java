package myriad.lang.ide.server;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import myriad.lang.TextFiles;

/** The texts that are open in the editor, and those on disk of all other files. */
final class Texts {
  private final Map<Path, Text> open = new HashMap<>();

  /** What a file holds, as an editor would show it. One that cannot be read is empty. */
  static Text onDisk(Path file) {
    String shown = TextFiles.readable(file).orElse("");
    return new Text(file, file.toUri().toString(), Optional.empty(), shown);
  }

  void put(Text text) {
    open.put(text.file(), text);
  }

  void remove(Path file) {
    open.remove(file);
  }

  Set<Path> openFiles() {
    return Set.copyOf(open.keySet());
  }

  Optional<Text> opened(String uri) {
    return FileUris.fileOf(uri).map(open::get);
  }

  Optional<String> onScreen(Path file) {
    return Optional.ofNullable(open.get(file)).map(Text::content);
  }

  /** The text of every file, for one request. It reads each closed file only once. */
  Function<Path, Text> all() {
    Map<Path, Text> known = new HashMap<>(open);
    return file -> known.computeIfAbsent(file, Texts::onDisk);
  }
}
