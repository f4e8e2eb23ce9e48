package myriad.smt.solver;

import com.microsoft.z3.Native;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import myriad.logic.LimitExceededException;
import myriad.smt.formula.Expr;
import myriad.smt.formula.Exprs;
import myriad.smt.formula.Symbol;
import myriad.smt.formula.Type;

/** Translates formulas to Z3's terms, with a cache. */
final class Translator {
  /** Z3 writes a product of products out in full, and cannot be interrupted while it does. */
  private static final int MOST_FACTORS = 4096;

  private final long context;
  private final Triggers triggers;
  private final Map<Type, Long> sorts = new HashMap<>();
  private final Map<Symbol, Long> declarations = new HashMap<>();
  private long[] translated = new long[1024];
  private int[] factors = new int[translated.length];
  private int names;

  Translator(long context, Exprs exprs) {
    this.context = context;
    this.triggers = new Triggers(exprs);
    sorts.put(Type.BOOL, Native.mkBoolSort(context));
    sorts.put(Type.INT, Native.mkIntSort(context));
    sorts.put(Type.ELEM, Native.mkRealSort(context));
  }

  long sort(Type type) {
    return sorts.computeIfAbsent(
        type, key -> Native.mkUninterpretedSort(context, newName(key.toString())));
  }

  Triggers triggers() {
    return triggers;
  }

  long[] translate(List<Expr> exprs) {
    long[] terms = new long[exprs.size()];
    for (int i = 0; i < terms.length; i++) {
      terms[i] = translate(exprs.get(i));
    }
    return terms;
  }

  long distinct(List<Expr> values) {
    long[] terms = translate(values);
    return Native.mkDistinct(context, terms.length, terms);
  }

  long translate(Expr expr) {
    if (expr.id() < translated.length && translated[expr.id()] != 0) {
      return translated[expr.id()];
    }
    long term =
        switch (expr.kind()) {
          case DUAL -> translate(expr.argument(0));
          case FOR_ALL, EXISTS -> quantifier(expr);
          default -> build(expr, translate(expr.arguments()));
        };
    if (expr.id() >= translated.length) {
      translated = Arrays.copyOf(translated, 2 * expr.id());
      factors = Arrays.copyOf(factors, translated.length);
    }
    factors[expr.id()] = factorsOf(expr);
    translated[expr.id()] = term;
    return term;
  }

  private int factorsOf(Expr expr) {
    if (expr.type() != Type.INT) {
      return 0;
    }
    int count = expr.kind() == Expr.Kind.APPLY ? 1 : 0;
    for (Expr part : expr.arguments()) {
      int ofPart = part.id() < factors.length ? factors[part.id()] : 0;
      count = expr.kind() == Expr.Kind.MULTIPLY ? count + ofPart : Math.max(count, ofPart);
    }
    if (count > MOST_FACTORS) {
      throw new LimitExceededException("a product has too many factors");
    }
    return count;
  }

  private long build(Expr expr, long[] parts) {
    return switch (expr.kind()) {
      case TRUE -> Native.mkTrue(context);
      case FALSE -> Native.mkFalse(context);
      case NUMBER -> Native.mkNumeral(context, expr.number().toString(), sort(expr.type()));
      case BOUND -> Native.mkConst(context, newName("x"), sort(expr.type()));
      case APPLY -> Native.mkApp(context, declaration(expr.symbol()), parts.length, parts);
      case NOT -> Native.mkNot(context, parts[0]);
      case AND -> Native.mkAnd(context, parts.length, parts);
      case OR -> Native.mkOr(context, parts.length, parts);
      case EQUAL -> Native.mkEq(context, parts[0], parts[1]);
      case LESS_EQUAL -> Native.mkLe(context, parts[0], parts[1]);
      case ITE -> Native.mkIte(context, parts[0], parts[1], parts[2]);
      case ADD -> Native.mkAdd(context, 2, parts);
      case SUBTRACT -> Native.mkSub(context, 2, parts);
      case MULTIPLY -> Native.mkMul(context, 2, parts);
      case DIVIDE -> Native.mkDiv(context, parts[0], parts[1]);
      case MODULO -> Native.mkMod(context, parts[0], parts[1]);
      case DUAL, FOR_ALL, EXISTS -> throw new IllegalArgumentException("not a plain operation");
    };
  }

  private long quantifier(Expr expr) {
    long[] variables = translate(expr.variables());
    List<List<Expr>> alternatives = triggers.of(expr);
    long[] patterns = new long[alternatives.size()];
    for (int i = 0; i < patterns.length; i++) {
      long[] terms = translate(alternatives.get(i));
      patterns[i] = Native.mkPattern(context, terms.length, terms);
    }
    return Native.mkQuantifierConst(
        context,
        expr.kind() == Expr.Kind.FOR_ALL,
        1,
        variables.length,
        variables,
        patterns.length,
        patterns,
        translate(triggers.body(expr)));
  }

  long declaration(Symbol symbol) {
    Long known = declarations.get(symbol);
    if (known != null) {
      return known;
    }
    long[] parameters = new long[symbol.parameters().size()];
    for (int i = 0; i < parameters.length; i++) {
      parameters[i] = sort(symbol.parameters().get(i));
    }
    long declaration =
        Native.mkFuncDecl(
            context, newName(symbol.name()), parameters.length, parameters, sort(symbol.result()));
    declarations.put(symbol, declaration);
    return declaration;
  }

  /** A name that is unique, and plain in SMT-LIB whatever the user's name for it has in it. */
  private long newName(String hint) {
    StringBuilder name = new StringBuilder();
    for (char c : hint.toCharArray()) {
      name.append(c < 128 && Character.isLetterOrDigit(c) ? c : '_');
    }
    return Native.mkStringSymbol(context, name.append('.').append(names++).toString());
  }
}
