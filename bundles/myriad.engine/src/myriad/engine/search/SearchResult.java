package myriad.engine.search;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import myriad.engine.result.Failure;
import myriad.engine.result.Property;

/**
 * What a search found.
 *
 * @param violations a replayed run for each property that was seen to be false
 * @param extent one sentence that says how far the search went
 */
public record SearchResult(Map<Property, Failure> violations, String extent) {
  public SearchResult {
    violations = Collections.unmodifiableMap(new LinkedHashMap<>(violations));
  }
}
