package myriad.diagram.proof;

import com.google.common.collect.Maps;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import myriad.diagram.picture.Point;
import myriad.lang.Drafts;
import myriad.lang.TextFiles;

/** The file beside a source that stores the layouts of its drawings, by name. */
public record LayoutFile(Path path) {
  private static final String HEADER = "myriad-layout 1";
  private static final Pattern ENTRY = Pattern.compile("(\\S+) (\\S+ \\S+) (\\d{1,5}) (\\d{1,5})");

  public static LayoutFile beside(Path source) {
    return new LayoutFile(source.resolveSibling(source.getFileName() + ".layout"));
  }

  /** Nothing if the file is missing, damaged or of another version. */
  public Map<String, Layout> read() {
    List<String> lines =
        TextFiles.readable(path)
            .orElse("")
            .lines()
            .map(String::strip)
            .filter(line -> !line.isEmpty())
            .toList();
    Map<String, Map<String, Point>> corners = new HashMap<>();
    if (lines.indexOf(HEADER) != 0) {
      return Map.of();
    }
    for (String line : lines.subList(1, lines.size())) {
      Matcher entry = ENTRY.matcher(line);
      if (!entry.matches()) {
        return Map.of();
      }
      Point corner = new Point(Integer.parseInt(entry.group(3)), Integer.parseInt(entry.group(4)));
      corners.computeIfAbsent(entry.group(1), name -> new HashMap<>()).put(entry.group(2), corner);
    }
    return Map.copyOf(Maps.transformValues(corners, Layout::new));
  }

  /** Replaces the layout of one drawing. A file that becomes empty is deleted. */
  public void write(String drawing, Layout layout) throws IOException {
    Map<String, Layout> all = new TreeMap<>(read());
    all.put(drawing, layout);
    StringBuilder entries = new StringBuilder();
    all.forEach(
        (name, each) ->
            new TreeMap<>(each.corners())
                .forEach(
                    (id, corner) ->
                        entries.append(
                            name
                                + " "
                                + id
                                + " "
                                + (int) corner.x()
                                + " "
                                + (int) corner.y()
                                + "\n")));
    if (entries.isEmpty()) {
      Files.deleteIfExists(path);
    } else {
      Drafts.replace(path, HEADER + "\n" + entries);
    }
  }
}
