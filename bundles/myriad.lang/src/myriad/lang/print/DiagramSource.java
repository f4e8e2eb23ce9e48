package myriad.lang.print;

import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.result.Property;
import myriad.engine.result.Result;
import myriad.engine.result.Synthesised;
import myriad.engine.system.Action;
import myriad.engine.system.GhostCode;
import myriad.engine.task.Diagram;
import myriad.lang.Run;
import myriad.logic.Op;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/** A synthesised diagram as source text, with its ghost code and its invariant. */
public record DiagramSource(Run run, Property property, Synthesised synthesised) {
  private static final List<String> CONDITIONS = List.of("moves", "turns");

  public static Optional<DiagramSource> in(Run run, Result result) {
    return Synthesised.in(result).map(it -> new DiagramSource(run, result.property(), it));
  }

  /** The ghost globals, the invariant and the diagram. Each line ends in a line feed. */
  public String declarations() {
    return Stream.of(globals(), invariant(), diagram())
        .filter(it -> !it.isEmpty())
        .collect(Collectors.joining("\n"));
  }

  public String globals() {
    StringJoiner lines = new StringJoiner("", "global\n", "").setEmptyValue("");
    synthesised
        .ghosts()
        .initial()
        .forEach(
            (ghost, value) -> {
              Term entry = Terms.is(value, Op.FILLED) ? value.operands().get(0) : value;
              lines.add(
                  "  ghost %s %s := %s\n"
                      .formatted(
                          ghost.declared().keyword(),
                          ghost.name(),
                          TermPrinter.forStatements(run).print(entry)));
            });
    return lines.toString();
  }

  public String invariant() {
    return synthesised.invariant().items().isEmpty()
        ? ""
        : new InferredSource(run, synthesised.invariant()).declaration();
  }

  /** What goes between the dollar signs of a statement. */
  public String code(GhostCode.Block block) {
    TermPrinter printer = TermPrinter.forStatements(run);
    StringJoiner code = new StringJoiner(" ");
    for (Action.Assign assign : block.assignments()) {
      Term value = assign.value();
      boolean isEntry = Terms.is(value, Op.STORE);
      Term place =
          isEntry ? Terms.apply(Op.SELECT, value.operands().subList(0, 2)) : assign.target();
      code.add(
          printer.print(place)
              + " := "
              + printer.print(isEntry ? value.operands().get(2) : value)
              + ";");
    }
    return Terms.is(block.condition(), Op.TRUE)
        ? code.toString()
        : "if %s then %s endif".formatted(printer.print(block.condition()), code);
  }

  public String diagram() {
    Diagram diagram = synthesised.diagram();
    TermPrinter printer = TermPrinter.forClaims(run);
    StringJoiner variables = new StringJoiner(", ", "(", ")").setEmptyValue("");
    synthesised.variables().forEach(it -> variables.add(it.name() + ": tid"));
    return "diagram %s%s proves %s:\n".formatted(diagram.name(), variables, property.name())
        + part(
            "Nodes",
            ",",
            diagram.nodes().stream()
                .map(it -> it.name() + " { " + printer.print(it.formula()) + " }"))
        + part(
            "Boxes",
            "",
            diagram.boxes().stream()
                .map(
                    it ->
                        "{ %s[%s]: %s }"
                            .formatted(
                                it.name(), it.parameter().name(), String.join(", ", it.members()))))
        + part(
            "Initial",
            ",",
            diagram.nodes().stream().filter(Diagram.Node::initial).map(Diagram.Node::name))
        + part(
            "Edges",
            "",
            diagram.edges().stream()
                .filter(it -> !diagram.isIdleLoop(it) || !marks(it).isEmpty())
                .map(it -> it.text() + marks(it) + ";"))
        + part(
            "Acceptance",
            "",
            IntStream.range(0, diagram.acceptances().size())
                .mapToObj(it -> condition(it, printer)));
  }

  private static String part(String heading, String separator, Stream<String> items) {
    StringJoiner lines =
        new StringJoiner(separator + "\n    ", "  " + heading + ":\n    ", "\n").setEmptyValue("");
    items.forEach(lines::add);
    return lines.toString();
  }

  private String marks(Diagram.Edge edge) {
    List<Diagram.Acceptance> conditions = synthesised.diagram().acceptances();
    StringBuilder marks = new StringBuilder();
    for (int i = 0; i < conditions.size(); i++) {
      String name = conditions.size() > 1 ? "(" + CONDITIONS.get(i) + ")" : "";
      marks.append(
          conditions.get(i).bad().contains(edge)
              ? " Bad" + name
              : conditions.get(i).good().contains(edge) ? " Good" + name : "");
    }
    return marks.toString();
  }

  private String condition(int number, TermPrinter printer) {
    List<Diagram.Acceptance> conditions = synthesised.diagram().acceptances();
    String ranks =
        conditions.get(number).ranks().stream()
            .map(it -> rank(it.term(), printer))
            .collect(Collectors.joining("; "));
    return "<< "
        + (conditions.size() > 1 ? CONDITIONS.get(number) + ": " : "")
        + "["
        + ranks
        + "] >>";
  }

  private static String rank(Term rank, TermPrinter printer) {
    return Terms.is(rank, Op.SUBTRACT)
            && rank.operands().get(1) instanceof Term.Local local
            && local.variable().equals(Variable.LOCATION)
        ? "remaining(" + printer.print(local.thread()) + ")"
        : printer.print(rank);
  }
}
