package myriad.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The fingerprints by which GitHub follows a line as its file changes. They must be those that its
 * upload action computes, or that warns of each result.
 */
final class LineHashes {
  private static final int WINDOW = 100;
  private static final int BASE = 37;
  private static final char END = '\uffff';

  private LineHashes() {}

  /** For each line, the hash of what starts there, without blanks, and how often that has come. */
  static List<String> of(String text) {
    String dense =
        text.replace("\r\n", "\n").replace('\r', '\n').replace(" ", "").replace("\t", "") + END;
    List<String> hashes = new ArrayList<>();
    Map<Long, Integer> counts = new HashMap<>();
    int start = 0;
    do {
      long hash = 0;
      for (int at = start; at < start + WINDOW; at++) {
        hash = hash * BASE + (at < dense.length() ? dense.charAt(at) : 0);
      }
      hashes.add(Long.toHexString(hash) + ":" + counts.merge(hash, 1, Integer::sum));
      start = dense.indexOf('\n', start) + 1;
    } while (start > 0);
    return hashes;
  }
}
