package myriad.lang;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import myriad.engine.system.Span;
import myriad.lang.Diagnostic.Severity;
import myriad.lang.source.Reporter;

/** Collects the diagnostics of one run. */
public final class Diagnostics implements Reporter {
  private static final int MOST_WITH_SUGGESTIONS = 100;

  private final List<Diagnostic> all = new ArrayList<>();
  private boolean errors;

  @Override
  public void error(Span span, String message) {
    all.add(new Diagnostic(Severity.ERROR, span, message));
    errors = true;
  }

  @Override
  public void warning(Span span, String message) {
    all.add(new Diagnostic(Severity.WARNING, span, message));
  }

  @Override
  public boolean hasErrors() {
    return errors;
  }

  @Override
  public boolean wantsSuggestions() {
    return all.size() < MOST_WITH_SUGGESTIONS;
  }

  /** In the order in which they were reported. */
  public List<Diagnostic> all() {
    return List.copyOf(all);
  }

  /** File by file in the given order, and within a file from top to bottom. */
  List<Diagnostic> sorted(List<String> files) {
    Map<String, Integer> ranks = new HashMap<>();
    files.forEach(file -> ranks.put(file, ranks.size()));
    List<Diagnostic> sorted = new ArrayList<>(all);
    sorted.sort(
        Comparator.comparingInt((Diagnostic d) -> ranks.getOrDefault(d.span().file(), -1))
            .thenComparingInt(d -> d.span().offset()));
    return sorted;
  }
}
