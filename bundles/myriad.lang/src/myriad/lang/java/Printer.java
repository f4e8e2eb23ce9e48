package myriad.lang.java;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import javax.lang.model.element.ElementKind;
import myriad.engine.system.Span;
import myriad.lang.scope.Locations;

/**
 * Writes a translation as {@code .myr} text. Each step has a label, and jumps that take no step
 * lead from one to the next.
 */
final class Printer {
  /** What the text calls the claim that a report calls {@code race-free}. */
  static final String RACES = "race'free";

  private static final Function<JavaTerm, String> NAMES =
      it -> it instanceof JavaTerm.Variable variable ? variable.name() : "me";

  private final Translation translation;
  private final Listing listing;
  private final Span whole;
  private final Map<Node, String> labels = new HashMap<>();

  /** The span is that of the class. */
  Printer(Translation translation, Listing listing, Span whole) {
    this.translation = translation;
    this.listing = listing;
    this.whole = whole;
  }

  void print(Initialisation start, List<Procedure> procedures) {
    ClassLayout layout = translation.layout;
    layout.types().forEach(it -> listing.line("type " + it.sort() + " = " + definition(it), whole));
    listing.line("global", whole);
    for (JavaTerm.Variable global : layout.globals()) {
      if (!translation.aliases.containsKey(global)) {
        listing.line(
            declaration(global) + start.textOf(global, NAMES).map(it -> " := " + it).orElse(""),
            start.placeOf(global).orElse(whole));
      }
    }
    start.assumptions().forEach(it -> listing.line("assume " + it.term().text(NAMES), it.span()));
    procedures.forEach(
        it -> it.steps().forEach(step -> labels.put(step, Locations.STEP + labels.size())));
    procedures.forEach(this::print);
    String first = layout.names().fresh("i");
    String second = layout.names().fresh("j");
    List<Races.Item> races = new Races(labels::get, first, second).of(procedures);
    listing.line(
        "invariant "
            + RACES
            + (races.isEmpty() ? ": true" : "(%s: tid, %s: tid):".formatted(first, second)),
        whole);
    races.forEach(it -> listing.line(it.formula(), it.span()));
  }

  private String definition(JavaType.Named type) {
    return type.declaration().getKind() == ElementKind.ENUM
        ? "{" + String.join(", ", translation.layout.constantsOf(type)) + "}"
        : translation.layout.fieldsOf(type).stream()
            .map(it -> it.name() + ": " + it.type().sort())
            .collect(Collectors.joining(", ", "record { ", " }"));
  }

  private static String declaration(JavaTerm.Variable variable) {
    return variable.type().sort() + " " + variable.name();
  }

  private void print(Procedure procedure) {
    String parameters =
        procedure.parameters().stream()
            .map(it -> it.name() + ": " + it.type().sort())
            .collect(Collectors.joining(", "));
    listing.line(
        "procedure "
            + procedure.name()
            + "("
            + parameters
            + ")"
            + procedure.result().map(it -> ": " + it.sort()).orElse(""),
        procedure.span());
    procedure.locals().forEach(it -> listing.line(declaration(it), procedure.span()));
    listing.line("begin", procedure.span());
    for (Node step : procedure.steps()) {
      listing.line(":" + labels.get(step), step.span);
      listing.line(statement(step), step.span);
    }
    listing.line("end", procedure.span());
  }

  private String statement(Node step) {
    String term = step.term.map(it -> it.text(NAMES)).orElse("");
    return switch (step.kind) {
      case ASSIGN -> step.target.orElseThrow().text(NAMES) + " := " + term + ";" + jump(step.next);
      case TEST ->
          "if " + term + " then" + jump(step.next) + "else" + jump(step.otherwise) + "endif";
      case CHECK, ASSERT -> "assert " + term + ";" + jump(step.next);
      case RETURN -> "return " + term + ";";
      case DO, LABEL -> term + jump(step.next);
    };
  }

  private String jump(Node target) {
    return "\n:" + Locations.JUMP + labels.get(target) + "\n";
  }
}
