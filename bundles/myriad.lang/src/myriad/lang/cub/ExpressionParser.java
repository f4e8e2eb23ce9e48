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

/** Parses terms and formulas, with Cubicle's precedence. A quantifier reaches as far as it can. */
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

  Expression formula() {
    Expression left = chain("||", () -> chain("&&", this::negation));
    return tokens.peek().equals("=>") || tokens.peek().equals("<=>")
        ? new Expression.Operation(tokens.next(), List.of(left, nested(this::formula)))
        : left;
  }

  private Expression chain(String connective, Supplier<Expression> operand) {
    List<Expression> operands = new ArrayList<>(List.of(operand.get()));
    Span span = tokens.here();
    while (tokens.accept(connective)) {
      operands.add(operand.get());
    }
    return operands.size() == 1 ? operands.get(0) : new Expression.Operation(span, operands);
  }

  private Expression nested(Supplier<Expression> part) {
    if (++depth > DEEPEST) {
      throw new InputError(tokens.here(), "this is nested more than " + DEEPEST + " deep");
    }
    Expression expression = part.get();
    depth--;
    return expression;
  }

  private Expression negation() {
    if (tokens.peek().equals("not")) {
      return new Expression.Operation(tokens.next(), List.of(nested(this::negation)));
    } else if (QUANTIFIERS.contains(tokens.peek())) {
      Span quantifier = tokens.next();
      List<Span> variables = separated(tokens, "<>", () -> lowerName(tokens));
      tokens.expect(".");
      return new Expression.Quantified(quantifier, variables, nested(this::formula));
    } else if (tokens.peek().equals("if")) {
      Span span = tokens.next();
      Expression condition = nested(this::formula);
      tokens.expect("then");
      Expression then = nested(this::formula);
      tokens.expect("else");
      return new Expression.Operation(span, List.of(condition, then, nested(this::negation)));
    } else if (tokens.accept("(")) {
      Expression inner = nested(this::formula);
      tokens.expect(")");
      return inner;
    }
    Expression left = term();
    return COMPARISONS.contains(tokens.peek())
        ? new Expression.Operation(tokens.next(), List.of(left, term()))
        : left;
  }

  Expression term() {
    return sum(product());
  }

  private Expression sum(Expression left) {
    return tokens.peek().equals("+") || tokens.peek().equals("-")
        ? nested(() -> sum(new Expression.Operation(tokens.next(), List.of(left, product()))))
        : left;
  }

  private Expression product() {
    Expression left = primary();
    return tokens.peek().equals("*")
        ? new Expression.Operation(tokens.next(), List.of(left, primary()))
        : left;
  }

  private Expression primary() {
    if (tokens.peek().equals("-")) {
      return new Expression.Operation(tokens.next(), List.of(nested(this::primary)));
    } else if (tokens.atNumber()) {
      return new Expression.Numeral(tokens.next());
    } else if (tokens.peek().equals("true") || tokens.peek().equals("false")) {
      return new Expression.Name(tokens.next());
    } else if (atUpperName(tokens)) {
      Span name = tokens.next();
      List<Span> indices = indices();
      return indices.isEmpty() ? new Expression.Name(name) : new Expression.Entry(name, indices);
    }
    Span name = process("a term");
    if (!tokens.accept("(")) {
      return new Expression.Name(name);
    }
    List<Expression> arguments =
        tokens.peek().equals(")") ? List.of() : separated(tokens, ",", () -> nested(this::formula));
    tokens.expect(")");
    return new Expression.Call(name, arguments);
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
