package myriad.cli;

import java.util.ArrayList;
import java.util.List;

/** Aligns rows of text in columns. */
final class Columns {
  private static final int GAP = 2;

  /** A longer entry pushes the rest of its own row aside, and not that of every row. */
  static final int WIDEST = 48;

  private Columns() {}

  static String table(List<List<String>> rows, int indent) {
    return String.join("\n", align(rows)).indent(indent);
  }

  static List<String> align(List<List<String>> rows) {
    List<Integer> widths = new ArrayList<>();
    for (List<String> row : rows) {
      for (int i = 0; i < row.size(); i++) {
        if (i == widths.size()) {
          widths.add(0);
        }
        if (row.get(i).length() <= WIDEST) {
          widths.set(i, Math.max(widths.get(i), row.get(i).length()));
        }
      }
    }
    List<String> lines = new ArrayList<>();
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int i = 0; i < row.size(); i++) {
        line.append(row.get(i));
        line.append(" ".repeat(GAP + Math.max(0, widths.get(i) - row.get(i).length())));
      }
      lines.add(line.toString().stripTrailing());
    }
    return lines;
  }
}
