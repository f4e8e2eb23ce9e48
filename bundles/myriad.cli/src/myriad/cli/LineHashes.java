package myriad.cli;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * SARIF's line fingerprints, by which GitHub tracks an alert as its file changes. They must equal
 * those that its upload action computes, or the action warns about each result.
 */
final class LineHashes {
  private static final int WINDOW = 100;
  private static final int BASE = 37;
  private static final char END = '\uffff';

  private LineHashes() {}

  /** For each line, a hash of the non-blank text that starts there, and its occurrence count. */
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
