package myriad.lang.ide.edit;

import static myriad.lang.source.Wording.quoted;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import myriad.engine.system.Span;
import myriad.lang.Diagnostic;
import myriad.lang.ide.proof.Proof;
import myriad.lang.source.Source;
import myriad.lang.source.Wording;
import myriad.lang.syntax.Lexeme;

/** Quick fixes that apply the spelling which a diagnostic suggests. */
final class SpellingFixes {
  private SpellingFixes() {}

  static Optional<Fix> of(Diagnostic problem, Source source) {
    Span span = problem.span();
    return Wording.suggested(problem.message())
        .flatMap(
            right ->
                misspelt(right, span, source)
                    .map(
                        wrong ->
                            new Fix(
                                "Change " + quoted(wrong.text()) + " to " + quoted(right),
                                span,
                                List.of(new Edit(Proof.fileOf(span), Region.of(wrong), right)))));
  }

  /** The fix for a message that says exactly what to write. */
  static Optional<Fix> exact(Diagnostic problem, Source source) {
    Span span = problem.span();
    return Wording.respelt(problem.message())
        .map(
            right ->
                new Fix(
                    "Change " + quoted(span.text()) + " to " + quoted(right),
                    span,
                    List.of(replacement(span, right, source.text()))));
  }

  /** A word needs blanks to stay apart from its neighbours, and a negation needs none. */
  private static Edit replacement(Span wrong, String right, String text) {
    int start = wrong.offset();
    int end = start + wrong.length();
    while (right.equals("~") && text.startsWith(" ", end)) {
      end++;
    }
    String before = isInWord(text, start - 1) && isInWord(right, 0) ? " " : "";
    String after = isInWord(right, right.length() - 1) && isInWord(text, end) ? " " : "";
    return new Edit(Proof.fileOf(wrong), new Region(start, end), before + right + after);
  }

  private static boolean isInWord(String text, int index) {
    return 0 <= index && index < text.length() && Character.isLetterOrDigit(text.charAt(index));
  }

  /** The error may be some way from the word, as when a misspelt keyword parses as a name. */
  private static Optional<Span> misspelt(String right, Span problem, Source source) {
    Stream<Span> names =
        Lexeme.of(source).stream()
            .filter(Lexeme::isName)
            .map(name -> source.span(name.start(), name.end(), name.text()));
    Region region = Region.of(problem);
    return Stream.concat(names, Stream.of(problem))
        .filter(word -> !Wording.suggestion(word.text(), List.of(right)).isEmpty())
        .min(
            Comparator.comparingInt(
                word ->
                    region.contains(Region.of(word))
                        ? 0
                        : Math.abs(word.offset() - problem.offset())));
  }
}
