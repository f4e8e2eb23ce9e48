package myriad.lang.syntax;

import static myriad.lang.parser.antlr.internal.InternalMyriadParser.RULE_WS;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.lang.syntax.GrammarAutomaton.Terminal;
import org.antlr.runtime.CommonToken;
import org.antlr.runtime.Token;

/**
 * Syntax error recovery. Where a token does not fit the grammar, it inserts as much of the shortest
 * completion as makes it fit, or else skips the token. Inserted tokens have no width, so all others
 * keep their offsets.
 */
final class Repair {
  /** Bounds the work for each wrong token. The end of the text may need more. */
  private static final int MOST_INSERTED = 30;

  private final Tokens tokens;
  private final Map<Integer, List<Terminal>> inserted = new HashMap<>();
  private final BitSet skipped = new BitSet();
  private Prefix prefix;

  /** Repairs the tokens before a position. */
  Repair(Tokens tokens, GrammarAutomaton automaton, int end) {
    this.tokens = tokens;
    prefix = automaton.start(tokens.dialect());
    int line = 0;
    Optional<Prefix> beforeLine = Optional.empty();
    for (int at = 0; at < end; at++) {
      if (tokens.startsLine(at)) {
        line = at;
        beforeLine = Optional.of(prefix);
      }
      Optional<Prefix> next = prefix.after(tokens.type(at));
      if (next.isPresent()) {
        prefix = next.get();
        continue;
      }
      // An unfinished line often swallows the start of the next one.
      boolean mended = beforeLine.isPresent() && insert(beforeLine.get(), line, at);
      skipped.set(at, !mended && !insert(prefix, at, at));
      beforeLine = Optional.empty();
    }
  }

  /** Inserts tokens before one position, if that lets the text go on beyond another. */
  private boolean insert(Prefix before, int first, int last) {
    boolean endsLine = last + 1 == tokens.size() || tokens.startsLine(last + 1);
    List<Terminal> filling = new ArrayList<>();
    Prefix filled = before;
    while (filling.size() < MOST_INSERTED && filled.towardsEnd().isPresent()) {
      filled = fill(filled, filling);
      Optional<Prefix> next = Optional.of(filled);
      for (int at = first; at <= last && next.isPresent(); at++) {
        next = next.get().after(tokens.type(at));
      }
      if (next.isPresent() && (endsLine || next.get().after(tokens.type(last + 1)).isPresent())) {
        inserted.put(first, filling);
        prefix = next.get();
        return true;
      }
    }
    return false;
  }

  /** Inserts one token of the shortest completion. */
  private static Prefix fill(Prefix before, List<Terminal> filling) {
    Terminal terminal = before.towardsEnd().orElseThrow();
    filling.add(terminal);
    return before.after(terminal.type()).orElse(before);
  }

  Prefix prefix() {
    return prefix;
  }

  /** The whole text for the parser, once all of it is repaired. */
  List<CommonToken> finished() {
    List<Terminal> ending = new ArrayList<>();
    Prefix rest = prefix;
    while (ending.size() < StrictParser.MOST_NESTED_RULES && rest.towardsEnd().isPresent()) {
      rest = fill(rest, ending);
    }
    inserted.put(tokens.size(), ending);
    List<CommonToken> result = new ArrayList<>(insertedBefore(0));
    int at = 0;
    for (CommonToken token : tokens.before(tokens.size())) {
      if (token.getChannel() == Token.HIDDEN_CHANNEL) {
        result.add(token);
      } else {
        result.add(skipped.get(at) ? blank(token) : token);
        result.addAll(insertedBefore(++at));
      }
    }
    return result;
  }

  private List<CommonToken> insertedBefore(int at) {
    List<CommonToken> result = new ArrayList<>();
    for (Terminal terminal : inserted.getOrDefault(at, List.of())) {
      CommonToken token = new CommonToken(terminal.type(), terminal.text());
      token.setStartIndex(tokens.after(at - 1).offset());
      token.setStopIndex(token.getStartIndex() - 1);
      result.add(token);
    }
    return result;
  }

  private static CommonToken blank(CommonToken token) {
    CommonToken blank = new CommonToken(token);
    blank.setType(RULE_WS);
    blank.setChannel(Token.HIDDEN_CHANNEL);
    return blank;
  }
}
