package myriad.lang.syntax;

import static myriad.lang.parser.antlr.lexer.InternalMyriadLexer.RULE_ARGUMENTS;
import static myriad.lang.parser.antlr.lexer.InternalMyriadLexer.RULE_CLOSING_DOT;
import static myriad.lang.parser.antlr.lexer.InternalMyriadLexer.RULE_DEREFERENCE;
import static myriad.lang.parser.antlr.lexer.InternalMyriadLexer.RULE_EQUIVALENCE;
import static myriad.lang.parser.antlr.lexer.InternalMyriadLexer.RULE_NO_ITEMS;
import static myriad.lang.parser.antlr.lexer.InternalMyriadLexer.RULE_OPENING_DOT;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.Set;
import java.util.stream.IntStream;
import myriad.lang.builtin.Constants;
import myriad.lang.builtin.Fields;
import myriad.lang.builtin.OperatorTable;
import myriad.lang.source.Dialect;

/**
 * Disambiguates the symbols whose meaning the grammar cannot see from the tokens alone.
 *
 * <ul>
 *   <li>{@code (} opens the operands of the name before it, or starts the next item of an
 *       invariant.
 *   <li>{@code ->} dereferences a pointer, or implies.
 *   <li>{@code =} after a formula is equivalence, which binds loosest; after a term it compares.
 *   <li>{@code .} selects a field, or delimits a location or a Boolean variable.
 *   <li>{@code []} is "always", or the empty sequence.
 * </ul>
 */
final class SymbolMeanings {
  private static final Set<String> FORMULA_OPERATORS =
      Set.of("/\\", "\\/", "->", "~", "=", "!=", "<", ">", "<=", ">=", "[]", "<>", "U");
  private static final Set<String> TERM_OPERATORS =
      Set.of("+", "-", "*", "/", "%", "=", "!=", "<", ">", "<=", ">=");

  private static final Set<String> AFTER_A_TERM = Set.of(")", "]", ",", ";", "$", "=", "!=", "+");

  private final Tokens tokens;
  private final boolean leap;
  private final boolean hasRecords;

  /** The positions of the parentheses that are still open. */
  private final Deque<Integer> open = new ArrayDeque<>();

  private final BitSet opensFormula = new BitSet();
  private final BitSet opensTuple = new BitSet();
  private final BitSet endsFormula = new BitSet();
  private final BitSet endsLocation = new BitSet();
  private int endOfDottedVariable = -1;

  SymbolMeanings(Tokens tokens) {
    this.tokens = tokens;
    this.leap = tokens.dialect().isLeap();
    this.hasRecords =
        IntStream.range(0, tokens.size())
            .anyMatch(at -> tokens.is(at, "record") && tokens.isKeyword(at));
  }

  void decide() {
    for (int at = 0; at < tokens.size(); at++) {
      switch (tokens.text(at)) {
        case "(" -> open(at);
        case ")" -> close(at);
        case "->" -> retypeIf(dereferences(at), at, RULE_DEREFERENCE);
        case "=" -> retypeIf(follows(endsFormula, at), at, RULE_EQUIVALENCE);
        case "." -> dot(at);
        case "[]" -> retypeIf(!leap && isEmptySequence(at), at, RULE_NO_ITEMS);
        case "," -> open.stream().findFirst().ifPresent(opensTuple::set);
        case "true", "false" -> endsFormula.set(at);
        default -> {
          endsLocation.set(at, tokens.is(at - 1, "@"));
          endsFormula.set(at, tokens.is(at - 1, "@"));
        }
      }
      if (!open.isEmpty() && (endsFormula.get(at) || isFormulaOperator(at))) {
        opensFormula.set(open.peek());
      }
    }
  }

  private boolean isFormulaOperator(int at) {
    return FORMULA_OPERATORS.contains(tokens.text(at))
        && !tokens.isName(at)
        && tokens.type(at) != RULE_DEREFERENCE
        && tokens.type(at) != RULE_NO_ITEMS;
  }

  /** "Always" has an operand, which may stand on the next line unless a term is expected. */
  private boolean isEmptySequence(int at) {
    boolean needsTerm =
        tokens.is(at - 1, ":=")
            || TERM_OPERATORS.contains(tokens.text(at - 1))
                && tokens.type(at - 1) != RULE_EQUIVALENCE;
    return needsTerm || AFTER_A_TERM.contains(tokens.text(at + 1));
  }

  private void open(int at) {
    retypeIf(opensOperands(at), at, RULE_ARGUMENTS);
    open.push(at);
  }

  private boolean opensOperands(int at) {
    boolean afterLabel = follows(endsLocation, at) && tokens.is(at - 2, "@");
    if (!afterLabel && !tokens.isName(at - 1)) {
      return false;
    }
    return switch (tokens.section(at)) {
      case PROGRAM -> !tokens.isLabelMark(at - 2) && !opensSort(at);
      case INVARIANT, AXIOM, QUERY ->
          leap ? afterLabel || continuesLeapItem(at) : !tokens.startsLine(at);
      default -> true;
    };
  }

  /** Whether a line starts with the declaration of a tuple. */
  private boolean opensSort(int at) {
    if (leap || !tokens.startsLine(at)) {
      return false;
    }
    int name = tokens.closing(at) + 1;
    return tokens.isName(name) && tokens.continuesLine(name) && !tokens.is(name + 1, "(");
  }

  /** LEAP ignores layout, and knows its operators by name. */
  private boolean continuesLeapItem(int at) {
    String name = tokens.text(at - 1);
    if (tokens.is(at - 2, ".") && !isDelimiter(at - 2)) {
      return Fields.takesOperands(name);
    }
    if (Constants.named(name).isPresent()) {
      return false;
    }
    boolean operator = !tokens.is(at - 2, "::") && !OperatorTable.named(name).isEmpty();
    // A name that touches the parenthesis is most likely a misspelt operator.
    return operator || isThreadIndex(at) || tokens.touchesPrevious(at);
  }

  private boolean isThreadIndex(int at) {
    boolean name =
        tokens.isName(at + 1) && !tokens.is(at + 1, "true") && !tokens.is(at + 1, "false");
    return tokens.is(at, "(") && (name || tokens.isNumber(at + 1)) && tokens.is(at + 2, ")");
  }

  private void close(int at) {
    if (open.isEmpty()) {
      return;
    }
    int start = open.pop();
    if (tokens.type(start) == RULE_ARGUMENTS) {
      boolean location = follows(endsLocation, start);
      boolean predicate =
          !tokens.is(start - 2, "::") && OperatorTable.isPredicate(tokens.text(start - 1));
      endsLocation.set(at, location);
      endsFormula.set(at, location || predicate);
    } else {
      boolean isTerm =
          opensTuple.get(start) || tokens.is(start + 1, "count") && tokens.isKeyword(start + 1);
      endsFormula.set(at, !isTerm && opensFormula.get(start) || isProgramBoolean(start));
    }
  }

  /** A LEAP program makes a formula of a variable by writing {@code (b)} where one could start. */
  private boolean isProgramBoolean(int start) {
    return tokens.dialect() == Dialect.PROGRAM
        && tokens.isName(start + 1)
        && tokens.is(start + 2, ")")
        && (!TERM_OPERATORS.contains(tokens.text(start - 1))
            || tokens.type(start - 1) == RULE_EQUIVALENCE);
  }

  private boolean dereferences(int at) {
    if (leap) {
      return tokens.dialect() == Dialect.PROGRAM;
    }
    // In a file with records, which use a dot, only an arrow without blanks is a dereference.
    return tokens.section(at) != Section.GRAPH
        && (!hasRecords || tokens.touchesPrevious(at + 1))
        && followsTerm(at)
        && isField(at + 1);
  }

  private void dot(int at) {
    boolean endsHere = follows(endsLocation, at) && (leap || !tokens.startsLine(at));
    if (endsHere || at == endOfDottedVariable) {
      tokens.retype(at, RULE_CLOSING_DOT);
      endsFormula.set(at);
    } else if (tokens.isName(at + 1)
        && !(followsTerm(at) && (isField(at + 1) || !leap && tokens.touchesPrevious(at)))) {
      int end = tokens.is(at + 2, "::") ? at + 4 : at + 2;
      end += isThreadIndex(end) ? 3 : 0;
      if (tokens.is(end, ".")) {
        tokens.retype(at, RULE_OPENING_DOT);
        endOfDottedVariable = end;
      }
    }
  }

  private boolean isDelimiter(int at) {
    return tokens.type(at) == RULE_OPENING_DOT || tokens.type(at) == RULE_CLOSING_DOT;
  }

  private boolean isField(int at) {
    return !Fields.named(tokens.text(at)).isEmpty() && !tokens.is(at + 1, "::");
  }

  private boolean followsTerm(int at) {
    return !follows(endsFormula, at)
        && (tokens.isName(at - 1) || tokens.is(at - 1, ")") || tokens.is(at - 1, "]"));
  }

  private static boolean follows(BitSet positions, int at) {
    return at > 0 && positions.get(at - 1);
  }

  private void retypeIf(boolean condition, int at, int type) {
    if (condition) {
      tokens.retype(at, type);
    }
  }
}
