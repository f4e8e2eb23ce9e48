package myriad.lang.syntax;

import java.util.BitSet;
import java.util.Set;
import java.util.stream.IntStream;
import myriad.lang.builtin.Sorts;
import myriad.lang.source.Dialect;

/**
 * Recognises the contextual keywords of {@code .myr} files. Anywhere else, and in LEAP's files,
 * they are names.
 */
final class Phrases {
  private static final Set<String> QUANTIFIERS =
      Set.of("forall", "exists", "foreach", "forsome", "count");
  private static final Set<String> OTHER_WORDS =
      Set.of(
          ("net thread threads type topology runs run rules endrules spawn exit broadcast rendezvous"
                  + " record new in elsif for to downto endfor break continue progress fairness reachable"
                  + " object operation endobject linearizable abstraction where")
              .split(" "));
  private static final Set<String> AFTER_A_BINDER = Set.of(": = != < > <= >= in".split(" "));
  private static final Set<String> BEFORE_A_STATEMENT =
      Set.of(
          "; { } [ ] $ begin then else do choice _or_ endif endwhile endfor endchoice endrules"
              .split(" "));

  private final Tokens tokens;
  private final boolean myr;

  /** The positions of the quantifiers and of the other words that bind a thread. */
  private final BitSet binders = new BitSet();

  /** The colons of quantifiers, of their variables and of fields. */
  private final BitSet phraseColons = new BitSet();

  private final LoopsAndBranches blocks;
  private boolean inBody;
  private boolean inObject;
  private boolean inAbstraction;

  Phrases(Tokens tokens) {
    this.tokens = tokens;
    this.blocks = new LoopsAndBranches(tokens);
    this.myr = tokens.dialect() == Dialect.MYR || tokens.dialect() == Dialect.PROPERTY;
  }

  static boolean isQuantifier(String word) {
    return QUANTIFIERS.contains(word);
  }

  /** Whether the word at a position starts a part of the program. */
  boolean opensProgram(int at) {
    return myr
        && switch (tokens.text(at)) {
          case "thread" -> hasWordAfter(at) && tokens.is(at + 2, "runs");
          case "threads" -> hasWordAfter(at) && tokens.is(at + 1, "run");
          case "type" ->
              hasWordAfter(at) && (tokens.is(at + 2, "=") || standsAlone(at) && !isType("type"));
          case "progress" -> tokens.startsLine(at) && hasWordAfter(at) && tokens.is(at + 2, "-");
          case "fairness" ->
              tokens.startsLine(at) && (tokens.is(at + 1, "strong") || tokens.is(at + 1, "weak"));
          case "topology" -> hasWordAfter(at) && tokens.startsLine(at);
          case "object", "linearizable" -> opensAboutObject(at);
          default -> false;
        };
  }

  private boolean opensAboutObject(int at) {
    String word = tokens.text(at);
    boolean follows =
        tokens.startsLine(at) || tokens.is(at - 1, "end") || tokens.is(at - 1, "endobject");
    boolean opens =
        !inBody
            && follows
            && hasWordAfter(at)
            && !tokens.is(at + 1, "in")
            && !tokens.is(at + 1, "U")
            && !tokens.is(at + 1, "begin")
            && !isType(word);
    inObject = opens ? word.equals("object") : inObject;
    return opens;
  }

  /**
   * Whether the word at a position starts an abstraction, or the claim that something is reachable.
   */
  boolean opensFormula(int at) {
    boolean opens = startsNamedFormula(at);
    inAbstraction = opens ? tokens.is(at, "abstraction") : inAbstraction;
    return opens;
  }

  private boolean startsNamedFormula(int at) {
    return myr
        && (tokens.is(at, "reachable") || tokens.is(at, "abstraction"))
        && !inBody
        && !tokens.is(at + 1, "begin")
        && hasWordAfter(at)
        && !isQuantifier(tokens.text(at + 1))
        && namesInvariant(at);
  }

  boolean opensNet(int at) {
    return myr && tokens.is(at, "net") && tokens.is(at + 1, "place");
  }

  /** Whether the word at a position is a contextual keyword. Query in text order. */
  boolean isKeyword(int at, Section section) {
    boolean code = section == Section.PROGRAM;
    if (!myr || tokens.is(at - 1, "@") || code && isLabelMark(at - 1)) {
      return false;
    }
    return switch (tokens.text(at)) {
      case "operation", "endobject", "where" -> isAboutObject(at);
      case "runs" -> tokens.is(at - 2, "thread") && opensProgram(at - 2);
      case "run" -> tokens.is(at - 1, "threads") && opensProgram(at - 1);
      case "begin", "end", "procedure" -> {
        inBody = code && tokens.is(at, "begin");
        yield false;
      }
      case "invariant" -> inBody && startsStatement(at) && !namesInvariant(at);
      case "record" ->
          tokens.is(at - 3, "type") && tokens.is(at - 1, "=") && hasFields(at + 1, "{");
      case "new" -> hasNameAfter(at, section) && hasFields(at + 2, "(");
      case "in" -> at >= 2 && binders.get(at - 2) || section != Section.GRAPH && isInfix(at);
      case "elsif", "for", "to", "downto", "endfor" ->
          code && blocks.isKeyword(at, startsStatement(at));
      case "count" ->
          hasNameAfter(at, section)
              && !(tokens.startsLine(at) && isType("count"))
              && quantifies(at);
      case "rules", "spawn" -> code && startsStatement(at) && tokens.isWord(at + 1);
      case "endrules" -> code && startsStatement(at) && !tokens.is(at + 1, ":=");
      case "exit", "break", "continue" ->
          code && startsStatement(at) && (tokens.is(at + 1, ";") || tokens.is(at + 1, "$"));
      case "broadcast", "rendezvous" -> binds(at, code && startsStatement(at) && hasWordAfter(at));
      default -> isQuantifier(tokens.text(at)) && (quantifies(at) || declaresVariables(at));
    };
  }

  private boolean isAboutObject(int at) {
    if (tokens.is(at, "where")) {
      boolean isKeyword =
          inAbstraction
              && !inBody
              && tokens.endsTerm(at - 1)
              && tokens.section(at - 1) == Section.INVARIANT;
      inAbstraction &= !isKeyword;
      return isKeyword;
    }
    boolean isKeyword =
        inObject && (tokens.is(at, "endobject") || hasWordAfter(at) && tokens.is(at + 2, "("));
    inObject &= !tokens.is(at, "endobject");
    return isKeyword;
  }

  /** Whether a word that the grammar allows next could start or continue a phrase. */
  boolean couldBeKeyword(String word, Section section) {
    boolean scans = word.equals("foreach") || word.equals("forsome");
    return myr
        && (scans ? section == Section.PROGRAM : isQuantifier(word) || OTHER_WORDS.contains(word));
  }

  /** Whether the token at a position is a colon that could start a label. */
  boolean isLabelMark(int at) {
    return tokens.is(at, ":") && !phraseColons.get(at);
  }

  private boolean quantifies(int at) {
    if (!hasWordAfter(at) || !AFTER_A_BINDER.contains(tokens.text(at + 2))) {
      return false;
    }
    int colon = at;
    while (colon < tokens.size() && !tokens.is(colon, ":")) {
      colon++;
    }
    phraseColons.set(colon);
    return binds(at, true);
  }

  /** Whether this is {@code forall (x: T): …}, and not a definition of something of that name. */
  private boolean declaresVariables(int at) {
    boolean isDefined =
        !inBody && Section.OPENERS.containsKey(tokens.text(at - 1)) && !tokens.is(at - 1, "assume");
    if (isDefined || !hasParameter(at) || !hasFields(at + 1, "(")) {
      return false;
    }
    phraseColons.set(tokens.closing(at + 1) + 1);
    return true;
  }

  private boolean hasParameter(int at) {
    return tokens.is(at + 1, "(") && tokens.isWord(at + 2) && tokens.is(at + 3, ":");
  }

  /** Whether a bracket opens at a position. If so, the colons up to its end start no labels. */
  private boolean hasFields(int open, String bracket) {
    if (tokens.is(open, bracket)) {
      phraseColons.set(open, tokens.closing(open));
    }
    return tokens.is(open, bracket);
  }

  /** A procedure that is being typed may lack its {@code end}, and a section may follow. */
  private boolean namesInvariant(int at) {
    return tokens.isWord(at + 1)
        && (tokens.is(at + 2, ":") || hasParameter(at + 1) && !isQuantifier(tokens.text(at + 1)));
  }

  private boolean isInfix(int at) {
    boolean afterTerm =
        tokens.endsTerm(at - 1) && Sorts.named(tokens.text(at - 1)).isEmpty()
            || tokens.is(at - 1, "#");
    return afterTerm
        && tokens.continuesLine(at)
        && tokens.continuesLine(at + 1)
        && (tokens.isWord(at + 1) || tokens.is(at + 1, "(") || tokens.is(at + 1, "{"));
  }

  private boolean standsAlone(int at) {
    return tokens.startsLine(at) && !tokens.continuesLine(at + 2);
  }

  /** Whether the file declares a type of this name, with which a declaration can then start. */
  private boolean isType(String name) {
    return IntStream.range(0, tokens.size())
        .anyMatch(at -> tokens.is(at, "type") && tokens.is(at + 1, name) && tokens.is(at + 2, "="));
  }

  private boolean hasNameAfter(int at, Section section) {
    return hasWordAfter(at)
        && !section.reserves(tokens.text(at + 1), tokens.dialect())
        && !blocks.wouldTake(at + 1)
        && !tokens.is(at + 1, "in");
  }

  private boolean binds(int at, boolean binds) {
    binders.set(at, binds);
    return binds;
  }

  private boolean startsStatement(int at) {
    return BEFORE_A_STATEMENT.contains(tokens.text(at - 1))
        || isLabelMark(at - 2) && tokens.isWord(at - 1);
  }

  private boolean hasWordAfter(int at) {
    return tokens.isWord(at + 1) && !tokens.startsLine(at + 1);
  }
}
