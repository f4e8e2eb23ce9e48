package myriad.lang.ide.drawing;

import com.google.common.collect.Iterables;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import myriad.lang.ide.analysis.Snapshot;
import myriad.lang.ide.drawing.DiagramSketch.Link;

/**
 * The toolkit-independent form in which a user edits a part.
 *
 * @param operations maps the texts of the fields to operations
 */
public record Prompt(List<Field> fields, Function<List<String>, List<Operation>> operations) {
  private static final String LABELS = "such as 4(k), enter(t) or k";

  /**
   * One field.
   *
   * @param hint shown while it is empty
   * @param choices texts to pick from
   */
  public record Field(String label, String text, String hint, List<String> choices) {
    /** The label of the formula field, the only one that needs a large editor. */
    public static final String FORMULA = "Formula";

    Field(String label, String text, String hint) {
      this(label, text, hint, List.of());
    }
  }

  /** The form for a part of the sketch, unless it has nothing to edit. */
  public static Optional<Prompt> of(Sketch sketch, Part part) {
    if (!sketch.places().containsKey(part)) {
      return Optional.empty();
    }
    return Optional.of(
        sketch instanceof DiagramSketch diagram
            ? of(diagram, part)
            : of((GraphSketch) sketch, part));
  }

  /** The form for one part, or for a bundle of edges, which all get the same labels. */
  public static Prompt ofAll(Sketch sketch, List<Part> parts) {
    List<Prompt> prompts = parts.stream().flatMap(part -> of(sketch, part).stream()).toList();
    return new Prompt(
        prompts.get(0).fields(),
        texts ->
            prompts.stream().flatMap(each -> each.operations().apply(texts).stream()).toList());
  }

  private static Prompt of(DiagramSketch diagram, Part part) {
    if (part instanceof Part.Node node) {
      return node(diagram.node(node.name()).orElseThrow());
    }
    if (part instanceof Part.Box box) {
      return box(diagram.box(box.name()).orElseThrow());
    }
    if (part instanceof Part.Edge edge) {
      return new Prompt(
          List.of(new Field("Labels", diagram.edges().get(edge.index()).labels(), LABELS)),
          texts -> List.of(new Operation.SetLabels(edge.index(), texts.get(0))));
    }
    int index = ((Part.Condition) part).index();
    return condition(index, diagram.conditions().get(index));
  }

  private static Prompt of(GraphSketch graph, Part part) {
    if (part instanceof Part.Support edge) {
      String statements = graph.support(edge.goal(), edge.name()).orElseThrow().statements();
      return new Prompt(
          List.of(new Field("Statements", statements, "such as default, 3, 4:S")),
          texts -> List.of(new Operation.SetStatements(edge.goal(), edge.name(), texts.get(0))));
    }
    String name = ((Part.Node) part).name();
    return new Prompt(
        List.of(new Field("Name", name, "")),
        texts -> List.of(new Operation.RenameInvariant(name, texts.get(0))));
  }

  private static Prompt node(DiagramSketch.Node node) {
    return new Prompt(
        List.of(new Field("Name", node.name(), ""), new Field(Field.FORMULA, node.formula(), "")),
        texts ->
            List.of(
                new Operation.SetFormula(node.name(), texts.get(1)),
                new Operation.RenameNode(node.name(), texts.get(0))));
  }

  private static Prompt box(DiagramSketch.Box box) {
    return new Prompt(
        List.of(new Field("Name", box.name(), ""), new Field("Thread", box.parameter(), "")),
        texts -> List.of(new Operation.RenameBox(box.name(), texts.get(0), texts.get(1))));
  }

  private static Prompt condition(int index, DiagramSketch.Condition condition) {
    return new Prompt(
        List.of(
            new Field("Ranks", condition.ranks(), "such as mine(k) - display; remaining(t)"),
            new Field("Name", condition.name(), "needed only beside other conditions")),
        texts -> {
          Operation ranks = new Operation.SetRanks(index, texts.get(0));
          return texts.get(1).equals(condition.name())
              ? List.of(ranks)
              : List.of(ranks, new Operation.RenameCondition(index, texts.get(1)));
        });
  }

  /** The form for a new edge that has to differ from a parallel one. */
  public static Prompt newEdge(Link link) {
    return new Prompt(
        List.of(new Field("Labels", "", LABELS)),
        texts -> List.of(new Operation.AddEdge(link, texts.get(0))));
  }

  /**
   * The form that adds an invariant of another file or, in a {@code .myr} file, declares a new one.
   */
  public static Prompt newInvariant(Sheet sheet, GraphSketch graph) {
    if (Snapshot.dialect(sheet.file()).isLeap()) {
      String hint = "the graph has all invariants of the run";
      Field name = new Field("Name", Iterables.getFirst(graph.spare(), ""), hint, graph.spare());
      return new Prompt(List.of(name), texts -> List.of(new Operation.AddInvariant(texts.get(0))));
    }
    return new Prompt(
        List.of(
            new Field("Name", "", "", graph.spare()),
            new Field("Variables", "", "such as i: tid, j: tid"),
            new Field(Field.FORMULA, "", "")),
        texts ->
            List.of(
                graph.spare().contains(texts.get(0))
                    ? new Operation.AddInvariant(texts.get(0))
                    : new Operation.DeclareInvariant(texts.get(0), texts.get(1), texts.get(2))));
  }

  public static Prompt newDiagram(Sheet sheet) {
    List<String> properties = sheet.propertiesWithoutDiagram();
    String name = FreshNames.numbered("proof", sheet.sketches().stream().map(Sketch::name));
    return new Prompt(
        List.of(
            new Field("Name", name, ""),
            new Field(
                "Proves",
                Iterables.getFirst(properties, ""),
                "the name of a property",
                properties)),
        texts -> List.of(new Operation.AddDiagram(texts.get(0), texts.get(1))));
  }
}
