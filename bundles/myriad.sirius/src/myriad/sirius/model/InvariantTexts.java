package myriad.sirius.model;

import com.google.common.cache.CacheBuilder;
import com.google.common.cache.CacheLoader;
import com.google.common.cache.LoadingCache;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import myriad.diagram.picture.Font;
import myriad.diagram.proof.Scene;
import myriad.engine.system.Span;
import myriad.lang.Diagnostics;
import myriad.lang.LargeStack;
import myriad.lang.ide.drawing.GraphSketch;
import myriad.lang.ide.drawing.Sketch;
import myriad.lang.source.Dialect;
import myriad.lang.source.Source;
import myriad.lang.source.Spans;
import myriad.lang.syntax.Parser;

/** The formulas of invariants, of which a proof graph's scene has only the names. */
final class InvariantTexts {
  private static final double WIDTH = 250;
  private static final int MOST_LINES = 4;
  private static final String INDENT = "  ";

  private static final Parser PARSER = new Parser();
  private static final LoadingCache<Span, List<String>> FORMULAS =
      CacheBuilder.newBuilder().maximumSize(500).build(CacheLoader.from(InvariantTexts::read));

  private InvariantTexts() {}

  /** The formulas that an invariant lists, if the sketch is a graph that has its declaration. */
  static List<String> of(Sketch sketch, String name) {
    return sketch instanceof GraphSketch graph
        ? graph
            .invariant(name)
            .flatMap(GraphSketch.Invariant::declaration)
            .map(FORMULAS::getUnchecked)
            .orElse(List.of())
        : List.of();
  }

  /** The scene with the first lines of each invariant on its card. */
  static Scene addedTo(Scene scene, Sketch sketch) {
    List<Scene.Card> cards =
        scene.cards().stream()
            .map(
                card ->
                    new Scene.Card(
                        card.part(),
                        card.title(),
                        Stream.concat(card.lines().stream(), lines(of(sketch, card.title())))
                            .toList(),
                        card.status(),
                        card.style(),
                        card.initial(),
                        card.tooltip()))
            .toList();
    return new Scene(cards, scene.frames(), scene.arrows());
  }

  private static Stream<String> lines(List<String> formulas) {
    List<String> lines = new ArrayList<>();
    for (String formula : formulas) {
      List<String> wrapped = Font.SMALL.wrap(formula, WIDTH);
      lines.add(wrapped.get(0));
      wrapped.stream().skip(1).forEach(line -> lines.add(INDENT + line));
    }
    if (lines.size() <= MOST_LINES + 1) {
      return lines.stream();
    }
    String rest = "… " + (lines.size() - MOST_LINES) + " more lines";
    return Stream.concat(lines.stream().limit(MOST_LINES), Stream.of(rest));
  }

  /** Only the grammar can tell where one formula ends. What it cannot read is shown whole. */
  private static List<String> read(Span declaration) {
    Dialect dialect = Dialect.ofFile(declaration.file()).orElse(Dialect.MYR);
    Source source = new Source(declaration.file(), declaration.text(), dialect);
    synchronized (PARSER) {
      return LargeStack.call(
          () ->
              new Diagnostics()
                  .attempt(() -> PARSER.parse(source, new Diagnostics()))
                  .map(
                      document ->
                          document.getInvariants().stream()
                              .flatMap(invariant -> invariant.getItems().stream())
                              .map(item -> Spans.of(item.getFormula()).text())
                              .toList())
                  .orElse(List.of(declaration.text())));
    }
  }
}
