package myriad.lang.ide.server;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import myriad.engine.result.Failure;
import myriad.lang.Run;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Position;

/**
 * LSP hovers: a description of the token, and the proof failures at that position.
 *
 * @param explanation formats a failure of a run
 */
record LspHovers(BiFunction<Run, Failure, String> explanation) {
  /** One bug often breaks many verification conditions, and the first few are enough to find it. */
  private static final int MOST_FAILURES = 3;

  /** A paragraph, or lines whose layout matters. */
  private record Part(String text, boolean verbatim) {}

  Optional<Hover> at(Session session, Text text, Position position) {
    int offset = text.offset(position);
    List<Part> parts = new ArrayList<>();
    Hover hover = new Hover();
    session
        .editing()
        .hover(text.file(), offset)
        .ifPresent(
            about -> {
              hover.setRange(text.range(about.region()));
              parts.add(new Part(about.code(), true));
              about.paragraphs().forEach(paragraph -> parts.add(new Part(paragraph, false)));
            });
    for (LspFinding finding : failuresAt(session, text, offset)) {
      Failure failure = finding.problem().failure().orElseThrow();
      parts.add(new Part(finding.message(), false));
      parts.add(new Part(explanation.apply(finding.run(), failure), true));
    }
    parts.removeIf(part -> part.text().isBlank());
    boolean markdown = session.client().takesMarkdown();
    String content =
        parts.stream()
            .map(part -> markdown ? markdown(part) : part.text().stripTrailing())
            .collect(Collectors.joining("\n\n"));
    hover.setContents(
        new MarkupContent(markdown ? MarkupKind.MARKDOWN : MarkupKind.PLAINTEXT, content));
    return parts.isEmpty() ? Optional.empty() : Optional.of(hover);
  }

  /**
   * Reachable violations come first, because then the program needs fixing before its proof does.
   */
  private static List<LspFinding> failuresAt(Session session, Text text, int offset) {
    return session.findings().stream()
        .filter(each -> each.problem().failure().isPresent() && each.file().equals(text.file()))
        .filter(
            each ->
                each.place(each.problem().span(), text)
                    .filter(at -> at.touches(offset))
                    .isPresent())
        .sorted(Comparator.comparing(each -> !each.problem().failure().orElseThrow().reachable()))
        .limit(MOST_FAILURES)
        .toList();
  }

  /** Escapes the user's text, so that it has no Markdown markup and cannot close the code fence. */
  private static String markdown(Part part) {
    if (!part.verbatim()) {
      return part.text().replaceAll("\\p{Punct}", "\\\\$0");
    }
    String fence = "```";
    while (part.text().contains(fence)) {
      fence += "`";
    }
    return fence + "text\n" + part.text().stripTrailing() + "\n" + fence;
  }
}
