package myriad.lang.cub;

import static myriad.lang.cub.CubTokens.atLowerName;
import static myriad.lang.cub.CubTokens.atUpperName;
import static myriad.lang.cub.CubTokens.lowerName;
import static myriad.lang.cub.CubTokens.separated;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import myriad.engine.system.Span;
import myriad.lang.source.InputError;
import myriad.lang.source.TokenReader;

/**
 * Parses terms and formulas, with Cubicle's precedence. A quantifier extends as far right as
 * possible.
 */
final class ExpressionParser {
  private static final Set<String> QUANTIFIERS =
      Set.of("forall", "exists", "forall_other", "exists_other");
  private static final Set<String> COMPARISONS = Set.of("=", "<>", "<", "<=", ">", ">=");
  private static final int DEEPEST = 300;

  private final TokenReader tokens;
  private int depth;

  ExpressionParser(TokenReader tokens) {
    this.tokens = tokens;
  }

  CubExpression formula() {
    CubExpression left = chain("||", () -> chain("&&", this::negation));
    return tokens.peek().equals("=>") || tokens.peek().equals("<=>")
        ? new CubExpression.Operation(tokens.next(), List.of(left, nested(this::formula)))
        : left;
  }

  private CubExpression chain(String connective, Supplier<CubExpression> operand) {
    List<CubExpression> operands = new ArrayList<>(List.of(operand.get()));
    Span span = tokens.here();
    while (tokens.accept(connective)) {
      operands.add(operand.get());
    }
    return operands.size() == 1 ? operands.get(0) : new CubExpression.Operation(span, operands);
  }

  private CubExpression nested(Supplier<CubExpression> part) {
    if (++depth > DEEPEST) {
      throw new InputError(tokens.here(), "this is nested more than " + DEEPEST + " deep");
    }
    CubExpression expression = part.get();
    depth--;
    return expression;
  }

  private CubExpression negation() {
    if (tokens.peek().equals("not")) {
      return new CubExpression.Operation(tokens.next(), List.of(nested(this::negation)));
    } else if (QUANTIFIERS.contains(tokens.peek())) {
      Span quantifier = tokens.next();
      List<Span> variables = separated(tokens, "<>", () -> lowerName(tokens));
      tokens.expect(".");
      return new CubExpression.Quantified(quantifier, variables, nested(this::formula));
    } else if (tokens.peek().equals("if")) {
      Span span = tokens.next();
      CubExpression condition = nested(this::formula);
      tokens.expect("then");
      CubExpression then = nested(this::formula);
      tokens.expect("else");
      return new CubExpression.Operation(span, List.of(condition, then, nested(this::negation)));
    } else if (tokens.accept("(")) {
      CubExpression inner = nested(this::formula);
      tokens.expect(")");
      return inner;
    }
    CubExpression left = term();
    return COMPARISONS.contains(tokens.peek())
        ? new CubExpression.Operation(tokens.next(), List.of(left, term()))
        : left;
  }

  CubExpression term() {
    return sum(product());
  }

  private CubExpression sum(CubExpression left) {
    return tokens.peek().equals("+") || tokens.peek().equals("-")
        ? nested(() -> sum(new CubExpression.Operation(tokens.next(), List.of(left, product()))))
        : left;
  }

  private CubExpression product() {
    CubExpression left = primary();
    return tokens.peek().equals("*")
        ? new CubExpression.Operation(tokens.next(), List.of(left, primary()))
        : left;
  }

  private CubExpression primary() {
    if (tokens.peek().equals("-")) {
      return new CubExpression.Operation(tokens.next(), List.of(nested(this::primary)));
    } else if (tokens.atNumber()) {
      return new CubExpression.Numeral(tokens.next());
    } else if (tokens.peek().equals("true") || tokens.peek().equals("false")) {
      return new CubExpression.Name(tokens.next());
    } else if (atUpperName(tokens)) {
      Span name = tokens.next();
      List<Span> indices = indices();
      return indices.isEmpty()
          ? new CubExpression.Name(name)
          : new CubExpression.Entry(name, indices);
    }
    Span name = process("a term");
    if (!tokens.accept("(")) {
      return new CubExpression.Name(name);
    }
    List<CubExpression> arguments =
        tokens.peek().equals(")") ? List.of() : separated(tokens, ",", () -> nested(this::formula));
    tokens.expect(")");
    return new CubExpression.Call(name, arguments);
  }

  /** Those in the brackets that follow, if any do. */
  List<Span> indices() {
    if (!tokens.accept("[")) {
      return List.of();
    }
    List<Span> indices = separated(tokens, ",", () -> process("a process"));
    tokens.expect("]");
    return indices;
  }

  private Span process(String wanted) {
    if (!atLowerName(tokens) && !tokens.peek().matches("#\\d+")) {
      throw tokens.unexpected(wanted);
    }
    return tokens.next();
  }
}
