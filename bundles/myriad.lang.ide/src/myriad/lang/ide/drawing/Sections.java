package myriad.lang.ide.drawing;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import myriad.lang.ide.edit.Region;
import myriad.lang.model.Diagram;

/** Finds the sections of a diagram, and writes those that are missing. */
record Sections(Draft draft) {
  static final String NODES = "Nodes";
  static final String BOXES = "Boxes";
  static final String INITIAL = "Initial";
  static final String EDGES = "Edges";
  static final String ACCEPTANCE = "Acceptance";

  private static final List<String> ORDER = List.of(NODES, BOXES, INITIAL, EDGES, ACCEPTANCE);

  void addDiagram(String name, String property) {
    List<Diagram> diagrams = draft.document().getDiagrams();
    Refusal.unless(!draft.isLeap(), "Only a .myr file can get another diagram.");
    draft.requireFreeName(name, diagrams.stream().map(Diagram::getName));
    if (!property.isEmpty()) {
      draft.requireFreeName(property, Stream.empty());
    }
    String heading = "diagram " + name + (property.isEmpty() ? "" : " proves " + property) + ":";
    draft.step(
        rewrite ->
            draft.document().getProperties().stream()
                .filter(each -> each.getName().equals(property))
                .findFirst()
                .ifPresentOrElse(
                    claim -> rewrite.addLines(Rewrite.region(claim).end(), List.of("", heading)),
                    () -> rewrite.addParagraph(List.of(heading))));
  }

  /** Creates a section if it is missing, and then changes it, given the region of its heading. */
  void change(String section, BiConsumer<Rewrite, Region> change) {
    draft.step(rewrite -> open(rewrite, section));
    draft.step(rewrite -> change.accept(rewrite, heading(rewrite, section).orElseThrow()));
  }

  private void open(Rewrite rewrite, String section) {
    if (heading(rewrite, section).isPresent()) {
      return;
    }
    Region diagram = Rewrite.region(draft.diagram());
    int end =
        headings(rewrite, ORDER.subList(ORDER.indexOf(section), ORDER.size()))
            .map(later -> rewrite.tokenBefore(later.start()))
            .findFirst()
            .orElse(diagram)
            .end();
    String indentation =
        headings(rewrite, ORDER)
            .map(rewrite::indentation)
            .findFirst()
            .orElse(rewrite.indentation(diagram) + (draft.isLeap() ? "" : "  "));
    rewrite.addLines(end, List.of(indentation + section + ":"));
  }

  private Stream<Region> headings(Rewrite rewrite, List<String> sections) {
    return sections.stream().flatMap(section -> heading(rewrite, section).stream());
  }

  private Optional<Region> heading(Rewrite rewrite, String section) {
    return rewrite
        .find(Rewrite.region(draft.diagram()), section)
        .map(word -> new Region(word.start(), rewrite.tokenFrom(word.end()).end()));
  }
}
