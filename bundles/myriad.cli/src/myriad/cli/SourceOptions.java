package myriad.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import myriad.cli.Arguments.Flag;
import myriad.cli.Arguments.Option;
import myriad.engine.task.DiagramParts;
import myriad.lang.Request;
import picocli.CommandLine.Model.PositionalParamSpec;

/** The arguments of {@code verify} that say what to verify. */
final class SourceOptions {
  private final Arguments arguments;
  private final PositionalParamSpec paths =
      PositionalParamSpec.builder()
          .paramLabel("PATH")
          .arity("1..*")
          .required(true)
          .type(List.class)
          .auxiliaryTypes(Path.class)
          .description(
              "A .myr, .java, .spec or .cub file, a folder of them, or a .prg file of LEAP.")
          .build();
  private final Option<Path> invariants;
  private final Option<Path> graph;
  private final Option<Path> axioms;
  private final Option<Path> axiomUses;
  private final Option<Path> diagram;
  private final Option<Path> support;
  private final Option<String> property;
  private final Option<Integer> threads;
  private final Flag strict;
  private final Option<String> focus;
  private final Option<String> ignore;
  private final Option<String> rules;
  private final Option<String> nodes;

  SourceOptions(Arguments arguments) {
    this.arguments = arguments;
    arguments.command().addPositional(paths);
    invariants = arguments.path("-d", "DIR", "The folder of the .prg's invariants.");
    graph = arguments.path("-g", "GRAPH", "Its proof graph.");
    axioms = arguments.path("-a", "DIR", "The folder of its axioms.");
    axiomUses = arguments.path("-af", "FILE", "The .axioms file that cites them.");
    diagram = arguments.path("-pvd", "DIAGRAM", "Its verification diagram.");
    support = arguments.path("-ps", "SUPPORT", "The support file of the diagram.");
    property =
        arguments.text("--property", "LTL", "A temporal property, for the diagram to prove.");
    threads = arguments.count("--threads", "Verify for exactly N threads, not for any number.");
    strict = arguments.flag("--strict-graph", "Use only the supports that the graph names.");
    focus = arguments.text("-focus", "LIST", "Check only these statements, as in 0,3,7-9.");
    ignore = arguments.text("-ignore", "LIST", "Do not check these statements.");
    rules =
        arguments.text("-pvdconds", "LIST", "Check only these kinds of a diagram's conditions.");
    nodes = arguments.text("-pvdnodes", "LIST", "Check only the edges from these nodes.");
  }

  List<Request> requests() {
    List<Path> files = paths.getValue();
    for (Option<?> option :
        List.of(invariants, graph, axioms, axiomUses, diagram, support, property)) {
      if (option.value().isPresent() && (files.size() > 1 || !isLeap(files.get(0)))) {
        throw arguments.misuse(option.spec().longestName() + " goes with exactly one .prg file");
      }
    }
    if (support.value().isPresent() && diagram.value().isEmpty()) {
      throw arguments.misuse("-ps supports a diagram, so it needs -pvd");
    }
    OptionalInt count =
        threads.value().isPresent() ? OptionalInt.of(threads.value().get()) : OptionalInt.empty();
    Request.Settings settings =
        new Request.Settings(count, strict.isSet(), ranges(focus), ranges(ignore), diagramParts());
    List<Request> requests = new ArrayList<>();
    for (Path file : files) {
      requests.add(isLeap(file) ? leap(file, settings) : new Request.Myr(file, settings));
    }
    return requests;
  }

  private Request leap(Path program, Request.Settings settings) {
    return new Request.Leap(
        program,
        invariants.value(),
        graph.value(),
        diagram.value(),
        support.value(),
        property.value(),
        axioms.value(),
        axiomUses.value(),
        settings);
  }

  private List<Request.Range> ranges(Option<String> option) {
    List<Request.Range> ranges = new ArrayList<>();
    for (String item : items(option)) {
      ranges.add(range(item, option.spec().longestName()));
    }
    return ranges;
  }

  private DiagramParts diagramParts() {
    Set<DiagramParts.Rule> chosen = new HashSet<>();
    for (String item : items(rules)) {
      chosen.add(rule(item));
    }
    return new DiagramParts(
        chosen.isEmpty() ? DiagramParts.ALL.rules() : chosen, Set.copyOf(items(nodes)));
  }

  private DiagramParts.Rule rule(String name) {
    List<DiagramParts.Rule> all = List.of(DiagramParts.Rule.values());
    List<String> names = all.stream().map(ResultWording::of).toList();
    if (!names.contains(name)) {
      throw arguments.misuse("-pvdconds: '" + name + "' is none of " + String.join(", ", names));
    }
    return all.get(names.indexOf(name));
  }

  private static List<String> items(Option<String> option) {
    return option.value().isEmpty()
        ? List.of()
        : Stream.of(option.value().get().split(",", -1)).map(String::strip).toList();
  }

  private Request.Range range(String text, String option) {
    if (text.matches("[0-9]{1,9}(-[0-9]{1,9})?")) {
      String[] ends = text.split("-");
      int first = Integer.parseInt(ends[0]);
      int last = Integer.parseInt(ends[ends.length - 1]);
      if (first <= last) {
        return new Request.Range(first, last);
      }
    }
    throw arguments.misuse(
        option + ": '" + text + "' is neither a statement number nor a rising range such as 7-9");
  }

  private static boolean isLeap(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".prg");
  }
}
