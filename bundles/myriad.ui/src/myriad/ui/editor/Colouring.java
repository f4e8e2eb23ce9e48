package myriad.ui.editor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import myriad.lang.ide.edit.Highlight;
import myriad.lang.ide.edit.Highlight.Style;
import myriad.lang.ide.edit.Lexical;
import myriad.lang.ide.edit.Region;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITypedRegion;
import org.eclipse.jface.text.TextPresentation;
import org.eclipse.jface.text.presentation.IPresentationDamager;
import org.eclipse.jface.text.presentation.IPresentationRepairer;
import org.eclipse.jface.text.source.SourceViewer;
import org.eclipse.swt.custom.StyleRange;

/**
 * Syntax highlighting. Lexical colours are updated at each keystroke. A name keeps its semantic
 * colour until the next analysis resolves it.
 */
final class Colouring implements IPresentationDamager, IPresentationRepairer {
  private final EditedFile edited;
  private SourceViewer viewer;
  private String text = "";
  private List<Highlight> highlights = List.of();

  Colouring(EditedFile edited) {
    this.edited = edited;
  }

  void install(SourceViewer target) {
    viewer = target;
    Theme.onChange(target.getTextWidget(), target::invalidateTextPresentation);
  }

  /** Takes the analysis of the present text. */
  void show(List<Highlight> analysed) {
    catchUp();
    Region changed = replace(analysed, 0);
    if (changed.length() > 0) {
      viewer.invalidateTextPresentation(changed.start(), changed.length());
    }
  }

  @Override
  public void setDocument(IDocument document) {
    // The EditedFile has the document.
  }

  @Override
  public IRegion getDamageRegion(ITypedRegion whole, DocumentEvent event, boolean repartitioned) {
    Region changed = catchUp();
    int start = Math.min(changed.start(), event.getOffset());
    int end = Math.max(changed.end(), event.getOffset() + event.getText().length());
    return new org.eclipse.jface.text.Region(start, Math.min(end, text.length()) - start);
  }

  @Override
  public void createPresentation(TextPresentation presentation, ITypedRegion damage) {
    catchUp();
    int start = damage.getOffset();
    int end = start + damage.getLength();
    presentation.setDefaultStyleRange(new StyleRange(start, damage.getLength(), null, null));
    for (int i = 0; i < highlights.size(); i++) {
      Highlight token = highlights.get(i);
      int from = Math.max(start, token.region().start());
      int to = Math.min(end, reachOf(i));
      if (from < to) {
        Highlight part = new Highlight(new Region(from, to), token.style(), token.ghost());
        presentation.addStyleRange(Theme.styleOf(part));
      }
    }
  }

  /** The background of ghost code runs on through the spaces between its tokens. */
  private int reachOf(int index) {
    Highlight token = highlights.get(index);
    int end = token.region().end();
    if (!token.ghost() || index + 1 == highlights.size() || !highlights.get(index + 1).ghost()) {
      return end;
    }
    int next = highlights.get(index + 1).region().start();
    return text.substring(end, next).chars().allMatch(each -> each == ' ') ? next : end;
  }

  /** Lexes the current text, and returns the damaged region. */
  private Region catchUp() {
    String now = edited.document().get();
    if (now.equals(text) && !highlights.isEmpty()) {
      return new Region(now.length(), now.length());
    }
    int kept = 0;
    while (kept < Math.min(now.length(), text.length()) && now.charAt(kept) == text.charAt(kept)) {
      kept++;
    }
    int shift = now.length() - text.length();
    Map<Integer, Highlight> earlier = new HashMap<>();
    for (Highlight token : highlights) {
      int start = token.region().start();
      earlier.putIfAbsent(start < kept ? start : start + shift, token);
    }
    List<Highlight> next = new ArrayList<>();
    for (Highlight token : edited.tokens().map(Lexical::highlights).orElse(List.of())) {
      next.add(withMeaning(token, earlier.getOrDefault(token.region().start(), token)));
    }
    text = now;
    return replace(next, shift);
  }

  private static Highlight withMeaning(Highlight token, Highlight earlier) {
    boolean named = token.style() == Style.PLAIN && earlier.style().compareTo(Style.PLAIN) > 0;
    return named ? new Highlight(token.region(), earlier.style(), token.ghost()) : token;
  }

  /** Replaces the highlights, and returns the region between their unchanged prefix and suffix. */
  private Region replace(List<Highlight> next, int shift) {
    List<Highlight> last = highlights;
    highlights = next;
    int shared = Math.min(last.size(), next.size());
    int head = 0;
    while (head < shared && last.get(head).equals(next.get(head))) {
      head++;
    }
    int tail = 0;
    while (head + tail < shared
        && shifted(fromEnd(last, tail), shift).equals(fromEnd(next, tail))) {
      tail++;
    }
    return new Region(
        head == 0 ? 0 : next.get(head - 1).region().end(),
        tail == 0 ? text.length() : fromEnd(next, tail - 1).region().start());
  }

  private static Highlight fromEnd(List<Highlight> tokens, int index) {
    return tokens.get(tokens.size() - 1 - index);
  }

  private static Highlight shifted(Highlight token, int shift) {
    Region region = new Region(token.region().start() + shift, token.region().end() + shift);
    return new Highlight(region, token.style(), token.ghost());
  }
}
