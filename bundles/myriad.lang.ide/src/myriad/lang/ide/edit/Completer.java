package myriad.lang.ide.edit;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import myriad.lang.Folders;
import myriad.lang.ide.analysis.Position;
import myriad.lang.ide.analysis.Snapshot;
import myriad.lang.ide.analysis.Word;
import myriad.lang.source.Dialect;
import myriad.lang.syntax.Parser;
import org.eclipse.xtext.ide.editor.contentassist.IPrefixMatcher;

/**
 * Computes content assist proposals. It inserts a dummy name at the caret, and asks which tokens
 * the grammar expects there and which definitions name resolution searched.
 */
final class Completer {
  private static final String STAND_IN = "x'x";

  /** An arrow or a dot is lexed as a selector only before the name of a field. */
  private static final String FIELD_STAND_IN = "next";

  private static final Pattern SELECTOR = Pattern.compile("\\S(->|\\.)$");

  /** Only before a name with parentheses is {@code new} a keyword. */
  private static final Pattern AFTER_NEW = Pattern.compile("(:=|[(,:]|^)\\s*new\\s+$");

  private static final Pattern OPEN_INCLUDE = Pattern.compile("include\\s*\"([^\"]*/)?([^\"/]*)$");
  private static final CharMatcher BEYOND_NAME =
      CharMatcher.ascii()
          .and(CharMatcher.forPredicate(Character::isLetterOrDigit))
          .or(CharMatcher.anyOf("_'"))
          .negate();
  private static final IPrefixMatcher MATCHER = new IPrefixMatcher.IgnoreCase();

  private final Snapshot snapshot;
  private final Path file;
  private final String text;
  private final int caret;

  Completer(Snapshot snapshot, Position position) {
    this.snapshot = snapshot;
    this.file = position.file();
    this.text = snapshot.source(file).text();
    this.caret = Math.max(0, Math.min(position.offset(), text.length()));
  }

  List<Completion> completions() {
    String line = Lines.before(text, caret);
    boolean plainText = !snapshot.text(file).equals(Optional.of(text));
    if (plainText || line.contains("//")) {
      return List.of();
    }
    Matcher include = OPEN_INCLUDE.matcher(line);
    if (include.find()) {
      return matching(
          files(Strings.nullToEmpty(include.group(1))), caret - include.group(2).length());
    }
    int start = BEYOND_NAME.lastIndexIn(text.substring(0, caret)) + 1;
    String rest = BEYOND_NAME.negate().trimLeadingFrom(text.substring(caret));
    List<Proposal> proposals = proposals(start, rest);
    if (rest.startsWith("(")) {
      proposals.removeIf(proposal -> proposal.label().endsWith(")"));
      proposals.replaceAll(Proposal::withoutOperands);
    } else if (rest.startsWith("[") || rest.startsWith(":")) {
      proposals.replaceAll(
          it -> it.kind() == Kind.FIELD || it.kind() == Kind.SORT ? it.withoutOperands() : it);
    }
    return matching(proposals, start);
  }

  private List<Proposal> proposals(int start, String rest) {
    String line = Lines.before(text, start);
    String standIn = SELECTOR.matcher(line).find() ? FIELD_STAND_IN : STAND_IN;
    standIn += AFTER_NEW.matcher(line).find() && !rest.startsWith("(") ? "()" : "";
    Snapshot trial = snapshot.trying(Map.of(file, text.substring(0, start) + standIn + rest));
    Parser.Expected expected = trial.expected(file, start);
    List<Proposal> proposals = new ArrayList<>();
    // On a line of its own, a name may start something although the line before is unfinished.
    Optional<Word> word =
        expected.name() || line.isBlank()
            ? Optional.ofNullable(trial.index(file).words(file).get(start))
            : Optional.empty();
    word.ifPresent(it -> proposals.addAll(new NameProposals(trial.index(file), it).proposals()));
    // A declared name wins over a keyword that is not reserved.
    Set<String> names = proposals.stream().map(Proposal::label).collect(Collectors.toSet());
    Stream.concat(
            expected.keywords().stream()
                .map(keyword -> Proposal.word(keyword, Kind.KEYWORD, Builtins.meaning(keyword))),
            Snippets.startingWith(expected.tokens(), Snapshot.dialect(file)).stream())
        .filter(each -> !names.contains(each.label()))
        .filter(
            each ->
                word.map(it -> Placement.allows(each.label(), it.owner(), trial.index(file)))
                    .orElse(true))
        .forEach(proposals::add);
    return proposals;
  }

  private List<Proposal> files(String folder) {
    try {
      List<Proposal> proposals = new ArrayList<>();
      for (Path entry : Folders.entries(file.resolveSibling(folder.isEmpty() ? "." : folder))) {
        boolean source =
            Dialect.ofFile(entry.toString()).filter(kind -> !kind.isQuery()).isPresent();
        if ((source || Files.isDirectory(entry)) && !entry.normalize().equals(file)) {
          proposals.add(Proposal.word(entry.getFileName().toString(), Kind.FILE, ""));
        }
      }
      return proposals;
    } catch (InvalidPathException e) {
      return List.of();
    }
  }

  private List<Completion> matching(List<Proposal> proposals, int start) {
    String typed = text.substring(start, caret);
    return proposals.stream()
        .filter(
            proposal ->
                Stream.of(proposal.label().split("::"))
                    .anyMatch(part -> MATCHER.isCandidateMatchingPrefix(part, typed)))
        .map(proposal -> proposal.at(new Region(start, caret)))
        .toList();
  }
}
