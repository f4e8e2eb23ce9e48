package myriad.lang.cub;

import static myriad.lang.cub.CubTokens.atLowerName;
import static myriad.lang.cub.CubTokens.atUpperName;
import static myriad.lang.cub.CubTokens.lowerName;
import static myriad.lang.cub.CubTokens.separated;
import static myriad.lang.cub.CubTokens.upperName;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import myriad.engine.system.Span;
import myriad.lang.source.InputError;
import myriad.lang.source.Source;
import myriad.lang.source.TokenReader;

/** Parses a {@code .cub} file. */
final class ModelParser {
  private final TokenReader tokens;
  private final ExpressionParser expressions;
  private final List<CubModel.Type> types = new ArrayList<>();
  private final List<CubModel.Declaration> declarations = new ArrayList<>();
  private final List<CubModel.Block> predicates = new ArrayList<>();
  private final List<CubModel.Block> inits = new ArrayList<>();
  private final List<CubModel.Block> unsafe = new ArrayList<>();
  private final List<CubModel.Block> invariants = new ArrayList<>();
  private final List<CubModel.Transition> transitions = new ArrayList<>();

  ModelParser(Source source) {
    tokens = CubTokens.of(source);
    expressions = new ExpressionParser(tokens);
  }

  CubModel model() {
    Span start = tokens.here();
    Optional<Span> processes =
        tokens.accept("number_procs") ? Optional.of(tokens.next()) : Optional.empty();
    while (!tokens.peek().isEmpty()) {
      switch (tokens.peek()) {
        case "type" -> types.add(type());
        case "const", "var", "array" -> declarations.add(declaration());
        case "predicate" -> predicates.add(predicate());
        case "init" -> inits.add(block());
        case "unsafe" -> unsafe.add(block());
        case "invariant" -> invariants.add(block());
        case "transition" -> transitions.add(transition());
        default -> throw tokens.unexpected("a declaration, 'init', 'unsafe' or 'transition'");
      }
    }
    if (inits.size() != 1) {
      throw new InputError(
          inits.isEmpty() ? start : inits.get(1).span(), "a model has exactly one 'init'");
    }
    return new CubModel(
        start,
        processes,
        types,
        declarations,
        predicates,
        inits.get(0),
        unsafe,
        invariants,
        transitions);
  }

  private CubModel.Type type() {
    tokens.take();
    Span name = lowerName(tokens);
    if (!tokens.accept("=")) {
      return new CubModel.Type(name, List.of());
    }
    tokens.accept("|");
    return new CubModel.Type(name, separated(tokens, "|", () -> upperName(tokens)));
  }

  private CubModel.Declaration declaration() {
    String kind = tokens.take();
    Span name = upperName(tokens);
    int dimensions = 0;
    if (kind.equals("array")) {
      tokens.expect("[");
      do {
        tokens.expect("proc");
        dimensions++;
      } while (tokens.accept(","));
      tokens.expect("]");
    }
    tokens.expect(":");
    return new CubModel.Declaration(name, kind.equals("const"), dimensions, lowerName(tokens));
  }

  private CubModel.Block predicate() {
    tokens.take();
    Span name = lowerName(tokens);
    tokens.expect("(");
    List<Span> parameters =
        atLowerName(tokens) ? separated(tokens, ",", () -> lowerName(tokens)) : List.of();
    tokens.expect(")");
    return new CubModel.Block(name, parameters, braced());
  }

  private CubModel.Block block() {
    tokens.mark();
    tokens.take();
    List<Span> parameters = tokens.peek().equals("(") ? parameters() : List.of();
    CubExpression formula = braced();
    return new CubModel.Block(tokens.marked(), parameters, formula);
  }

  private List<Span> parameters() {
    tokens.expect("(");
    List<Span> parameters = new ArrayList<>();
    while (atLowerName(tokens)) {
      parameters.add(tokens.next());
    }
    tokens.expect(")");
    return parameters;
  }

  private CubExpression braced() {
    tokens.expect("{");
    CubExpression formula = expressions.formula();
    tokens.expect("}");
    return formula;
  }

  private CubModel.Transition transition() {
    tokens.take();
    if (!atLowerName(tokens) && !atUpperName(tokens)) {
      throw tokens.unexpected("the name of the transition");
    }
    tokens.mark();
    tokens.take();
    List<Span> parameters = parameters();
    Span head = tokens.marked();
    Optional<CubExpression> guard =
        tokens.accept("requires") ? Optional.of(braced()) : Optional.empty();
    tokens.expect("{");
    List<CubModel.Let> lets = new ArrayList<>();
    while (tokens.accept("let")) {
      Span name = lowerName(tokens);
      tokens.expect("=");
      lets.add(new CubModel.Let(name, expressions.term()));
      tokens.expect("in");
    }
    List<CubModel.Update> updates = new ArrayList<>();
    while (!tokens.accept("}")) {
      updates.add(update());
      if (!tokens.accept(";") && !tokens.peek().equals("}")) {
        throw tokens.unexpected("';' or '}'");
      }
    }
    return new CubModel.Transition(head, parameters, guard, lets, updates);
  }

  private CubModel.Update update() {
    Span target = upperName(tokens);
    List<Span> indices = expressions.indices();
    tokens.expect(":=");
    if (indices.isEmpty() && (tokens.accept(".") || tokens.accept("?"))) {
      return new CubModel.Update(target, indices, false, List.of(), Optional.empty());
    } else if (!tokens.accept("case")) {
      return new CubModel.Update(
          target, indices, false, List.of(), Optional.of(expressions.term()));
    }
    List<CubModel.Case> cases = new ArrayList<>();
    tokens.expect("|");
    while (!tokens.accept("_")) {
      CubExpression condition = expressions.formula();
      tokens.expect(":");
      cases.add(new CubModel.Case(condition, expressions.term()));
      if (!tokens.accept("|")) {
        throw tokens.unexpected("'|', since the last case must be '_'");
      }
    }
    tokens.expect(":");
    return new CubModel.Update(target, indices, true, cases, Optional.of(expressions.term()));
  }
}
