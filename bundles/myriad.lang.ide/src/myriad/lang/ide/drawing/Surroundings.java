package myriad.lang.ide.drawing;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import myriad.engine.system.Span;
import myriad.lang.model.Citation;
import myriad.lang.model.Document;
import org.eclipse.xtext.EcoreUtil2;

/**
 * What a drawing needs to know about the other files of its runs.
 *
 * @param invariants their declarations, by name
 * @param citedIn a file that cites an invariant, by the invariant's name
 * @param nodesIn a support file that names a node, by the node's name
 * @param graph a file that has rules
 */
record Surroundings(
    Map<String, Span> invariants,
    Map<String, Path> citedIn,
    Map<String, Path> nodesIn,
    Optional<Path> graph) {
  static Surroundings of(Map<Path, Document> others) {
    Map<String, Span> invariants = new TreeMap<>();
    Map<String, Path> citedIn = new HashMap<>();
    Map<String, Path> nodesIn = new HashMap<>();
    others.forEach(
        (file, document) -> {
          invariants.putAll(GraphReader.declarations(document));
          EcoreUtil2.getAllContentsOfType(document, Citation.class)
              .forEach(citation -> citedIn.put(citation.getInvariant(), file));
          document
              .getTactics()
              .forEach(entry -> entry.getNodes().forEach(node -> nodesIn.put(node, file)));
        });
    Optional<Path> graph =
        others.keySet().stream().filter(file -> !others.get(file).getRules().isEmpty()).findFirst();
    return new Surroundings(invariants, citedIn, nodesIn, graph);
  }

  /** An operation edits one file, so it must not leave a dangling reference in another. */
  static void requireUnmentioned(Map<String, Path> mentions, String name) {
    if (mentions.containsKey(name)) {
      throw new Refusal(
          "%s names '%s' too. Use Rename in the text editor, or take the name out of that file."
              .formatted(mentions.get(name).getFileName(), name));
    }
  }
}
