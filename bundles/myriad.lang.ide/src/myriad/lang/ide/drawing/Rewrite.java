package myriad.lang.ide.drawing;

import com.google.common.collect.Iterables;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import myriad.lang.ide.edit.Edit;
import myriad.lang.ide.edit.Lines;
import myriad.lang.ide.edit.Region;
import myriad.lang.model.EdgeMark;
import myriad.lang.source.Source;
import myriad.lang.source.Spans;
import myriad.lang.syntax.Lexeme;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/**
 * Builds the text edits of one step. They delete only tokens and leftover white space, never
 * comments.
 */
final class Rewrite {
  private final String text;
  private final NavigableMap<Integer, Lexeme> tokens = new TreeMap<>();
  private final Cuts cuts;

  Rewrite(Source source) {
    text = source.text();
    cuts = new Cuts(text);
    Lexeme.of(source).stream()
        .filter(lexeme -> !lexeme.isComment())
        .forEach(token -> tokens.put(token.start(), token));
  }

  static Region region(EObject element) {
    // For a mark, Xtext's search for the actual node goes on to its edge.
    return element instanceof EdgeMark
        ? region(NodeModelUtils.getNode(element))
        : Region.of(Spans.of(element));
  }

  private static Region region(INode node) {
    return new Region(node.getOffset(), node.getEndOffset());
  }

  static Region region(Lexeme token) {
    return new Region(token.start(), token.end());
  }

  /** The regions of the values of a feature. */
  static List<Region> regions(EObject owner, EStructuralFeature feature) {
    return NodeModelUtils.findNodesForFeature(owner, feature).stream()
        .map(Rewrite::region)
        .toList();
  }

  static List<Region> regions(List<? extends EObject> elements) {
    return elements.stream().map(Rewrite::region).toList();
  }

  /** The region from the first of some regions to the last. */
  static Region across(List<Region> regions) {
    return new Region(regions.get(0).start(), Iterables.getLast(regions).end());
  }

  List<Lexeme> tokensIn(Region region) {
    return List.copyOf(tokens.subMap(region.start(), region.end()).values());
  }

  Optional<Region> find(Region within, String token) {
    return tokensIn(within).stream()
        .filter(each -> each.is(token))
        .findFirst()
        .map(Rewrite::region);
  }

  Region tokenBefore(int offset) {
    return region(tokens.lowerEntry(offset).getValue());
  }

  Region tokenFrom(int offset) {
    return region(tokens.ceilingEntry(offset).getValue());
  }

  void insert(int offset, String insertion) {
    cuts.replace(new Region(offset, offset), insertion);
  }

  /** Replaces a name. */
  void replace(Region token, String name) {
    if (!text.substring(token.start(), token.end()).equals(name)) {
      cuts.replace(token, name);
    }
  }

  /** Replaces the names in a feature that equal one. */
  void rename(EObject owner, EStructuralFeature feature, String old, String name) {
    regions(owner, feature).stream().filter(says(old)).forEach(token -> replace(token, name));
  }

  Predicate<Region> says(String word) {
    return region -> text.substring(region.start(), region.end()).equals(word);
  }

  void erase(Region region) {
    tokensIn(region).forEach(token -> cuts.erase(region(token)));
  }

  /** Erases a region, with the given numbers of tokens before and after it. */
  void eraseWith(int before, Region region, int after) {
    Region wider = region;
    for (int i = 0; i < before; i++) {
      wider = new Region(tokenBefore(wider.start()).start(), wider.end());
    }
    for (int i = 0; i < after; i++) {
      wider = new Region(wider.start(), tokenFrom(wider.end()).end());
    }
    erase(wider);
  }

  /** Erases some items of a list that has separators, each with one of them. */
  void eraseItems(List<Region> items, Predicate<Region> doomed) {
    boolean keptLater = false;
    for (int i = items.size() - 1; i >= 0; i--) {
      if (doomed.test(items.get(i))) {
        eraseWith(!keptLater && i > 0 ? 1 : 0, items.get(i), keptLater ? 1 : 0);
      } else {
        keptLater = true;
      }
    }
  }

  <T extends EObject> void eraseElements(List<T> items, Predicate<T> doomed) {
    eraseItems(
        regions(items), Set.copyOf(regions(items.stream().filter(doomed).toList()))::contains);
  }

  /** Replaces a phrase by a one-line phrase, keeping their common first and last tokens. */
  void reword(Region phrase, String wording) {
    List<Region> old = wordsIn(phrase);
    List<String> fresh = List.of(wording.split(" "));
    int from = 0;
    int common = Math.min(old.size(), fresh.size());
    while (from < common && says(fresh.get(from)).test(old.get(from))) {
      from++;
    }
    int kept = 0;
    while (from + kept < common
        && says(fresh.get(fresh.size() - 1 - kept)).test(old.get(old.size() - 1 - kept))) {
      kept++;
    }
    List<Region> gone = old.subList(from, old.size() - kept);
    String added = String.join(" ", fresh.subList(from, fresh.size() - kept));
    if (added.isEmpty()) {
      gone.forEach(this::erase);
    } else if (!gone.isEmpty()) {
      cuts.replace(gone.get(0), added);
      gone.subList(1, gone.size()).forEach(this::erase);
    } else if (from == 0) {
      insert(phrase.start(), added + " ");
    } else {
      insert(old.get(from - 1).end(), " " + added);
    }
  }

  private List<Region> wordsIn(Region phrase) {
    List<Region> words = new ArrayList<>();
    for (Lexeme token : tokensIn(phrase)) {
      boolean joins = !words.isEmpty() && Iterables.getLast(words).end() == token.start();
      int start = joins ? words.remove(words.size() - 1).start() : token.start();
      words.add(new Region(start, token.end()));
    }
    return words;
  }

  /** Adds an item below the last one of a list, or below its heading if it has none. */
  void addLine(Region heading, List<Region> items, String separator, String item) {
    Region last = Iterables.getLast(items, heading);
    if (!items.isEmpty()) {
      insert(last.end(), separator);
    }
    String indentation =
        items.stream()
            .filter(this::startsLine)
            .reduce((earlier, later) -> later)
            .map(this::indentation)
            .orElse(indentation(heading) + "  ");
    addLines(last.end(), List.of(indentation + item));
  }

  /** Adds an item after the last one of a list, on a line of its own if that one has one. */
  void addItem(Region heading, List<Region> items, String separator, String item) {
    if (items.size() > 1 && startsLine(Iterables.getLast(items))) {
      addLine(heading, items, separator, item);
    } else if (items.isEmpty()) {
      insert(heading.end(), (says("{").test(heading) ? "" : " ") + item);
    } else {
      insert(Iterables.getLast(items).end(), separator + " " + item);
    }
  }

  /** Adds lines after a token, and after the comment that may end its line. */
  void addLines(int offset, List<String> lines) {
    String rest = Lines.restOf(text, offset);
    boolean endsLine = tokens.subMap(offset, offset + rest.length()).isEmpty();
    String ending = Lines.ending(text);
    insert(endsLine ? offset + rest.length() : offset, ending + String.join(ending, lines));
  }

  /** Adds lines at the end of the text, after an empty one. */
  void addParagraph(List<String> lines) {
    String ending = Lines.ending(text);
    String paragraph = String.join(ending, lines);
    boolean ended = Lines.before(text, text.length()).isEmpty();
    String gap = text.isEmpty() ? "" : ending;
    insert(text.length(), ended ? gap + paragraph + ending : ending + ending + paragraph);
  }

  String indentation(Region place) {
    String before = Lines.before(text, place.start());
    return before.substring(0, before.length() - before.stripLeading().length());
  }

  private boolean startsLine(Region place) {
    return Lines.before(text, place.start()).isBlank();
  }

  List<Edit> edits(Path file) {
    return cuts.edits(file);
  }
}
