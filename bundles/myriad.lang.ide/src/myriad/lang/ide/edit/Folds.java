package myriad.lang.ide.edit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import myriad.lang.ide.analysis.Word;
import myriad.lang.model.Body;
import myriad.lang.model.Declaration;
import myriad.lang.model.Document;
import myriad.lang.model.Expression;
import myriad.lang.model.NetRule;
import myriad.lang.model.ProofRule;
import myriad.lang.source.Source;
import myriad.lang.source.Spans;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;

/** Computes the folding regions: sections, statements, parts of claims, and blocks of comments. */
final class Folds {
  private static final Pattern COMMENT_LINES =
      Pattern.compile("(?m)^\\h*+(//.*+(?:\\R\\h*+//.*+)++)");

  private Folds() {}

  static List<Region> of(Document document) {
    Source source = Source.of(document);
    List<Region> regions = new ArrayList<>(sections(document));
    for (EObject element : EcoreUtil2.eAllContentsAsList(document)) {
      if (Elements.isGhostCode(element)
          || !(element instanceof Expression || element instanceof Body)) {
        regions.add(Region.of(Spans.of(element)));
      }
    }
    COMMENT_LINES
        .matcher(source.text())
        .results()
        .forEach(block -> regions.add(new Region(block.start(1), block.end(1))));
    Map<Integer, Region> byLine = new TreeMap<>();
    for (Region region : regions) {
      int line = source.line(region.start());
      if (source.line(region.end()) > line) {
        byLine.merge(line, region, (one, other) -> other.end() > one.end() ? other : one);
      }
    }
    return List.copyOf(byLine.values());
  }

  /** The globals and the rules of a graph follow a keyword, but no element holds them. */
  private static List<Region> sections(Document document) {
    Deque<Region> sections = new ArrayDeque<>();
    for (Word word : Word.allOf(document)) {
      EObject part = Word.partOf(word.owner());
      if (part == document) {
        sections.push(Region.of(word.span()));
      } else if (!sections.isEmpty()
          && (part instanceof Declaration
              || part instanceof ProofRule
              || part instanceof NetRule
              || part instanceof Expression)) {
        sections.push(new Region(sections.pop().start(), word.end()));
      }
    }
    return List.copyOf(sections);
  }
}
