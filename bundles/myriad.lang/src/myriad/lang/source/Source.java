package myriad.lang.source;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import myriad.engine.system.Span;
import org.eclipse.emf.common.notify.impl.AdapterImpl;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.eclipse.xtext.nodemodel.INode;
import org.eclipse.xtext.nodemodel.util.NodeModelUtils;

/** A named text. It is attached to the root of its model, so that every element can find it. */
public final class Source extends AdapterImpl {
  private final String name;
  private final String text;
  private final Dialect dialect;
  private final int[] lineStarts;
  private final Optional<Origin> origin;
  private final Map<List<EObject>, List<INode>> nodesOfLists = new ConcurrentHashMap<>();

  /** A source map from a translated text back to the user's files. */
  public interface Origin {
    Span span(int start, int end, String says);
  }

  public Source(String name, String text, Dialect dialect) {
    this(name, text, dialect, Optional.empty());
  }

  /** A {@code .myr} text that was made from another language. */
  public Source(String name, String text, Origin origin) {
    this(name, text, Dialect.MYR, Optional.of(origin));
  }

  private Source(String name, String text, Dialect dialect, Optional<Origin> origin) {
    this.origin = origin;
    this.name = name;
    this.text = text;
    this.dialect = dialect;
    this.lineStarts = lineStarts(text);
  }

  /** The source that an element was parsed from. */
  public static Source of(EObject element) {
    return (Source) EcoreUtil.getExistingAdapter(EcoreUtil.getRootContainer(element), Source.class);
  }

  /** Whether an element comes from one of LEAP's files. */
  public static boolean isLeap(EObject element) {
    return of(element).dialect.isLeap();
  }

  /** The span for diagnostics about a whole file. */
  public static Span startOf(String file) {
    return new Span(file, 1, 1, 0, 0, "");
  }

  /** The offset of each line of a text, with any line delimiter. */
  public static int[] lineStarts(String text) {
    int[] starts = new int[text.length() + 1];
    int count = 1;
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '\n' || c == '\r' && !text.startsWith("\n", i + 1)) {
        starts[count++] = i + 1;
      }
    }
    return Arrays.copyOf(starts, count);
  }

  @Override
  public boolean isAdapterForType(Object type) {
    return type == Source.class;
  }

  public boolean isTranslated() {
    return origin.isPresent();
  }

  public String name() {
    return name;
  }

  public String text() {
    return text;
  }

  public Dialect dialect() {
    return dialect;
  }

  /**
   * The parse-tree nodes of a feature. Those of a list are cached, since each entry asks for all of
   * them.
   */
  List<INode> nodes(EObject element, EStructuralFeature feature) {
    return feature.isMany()
        ? nodesOfLists.computeIfAbsent(
            List.of(element, feature), key -> NodeModelUtils.findNodesForFeature(element, feature))
        : NodeModelUtils.findNodesForFeature(element, feature);
  }

  /** The line of an offset, counted from 1. */
  public int line(int offset) {
    int found = Arrays.binarySearch(lineStarts, offset);
    return found >= 0 ? found + 1 : -found - 1;
  }

  int column(int offset) {
    return offset - lineStarts[line(offset) - 1] + 1;
  }

  /** The span from one offset up to another. */
  public Span span(int start, int end, String says) {
    if (origin.isPresent()) {
      return origin.get().span(start, end, says);
    }
    return new Span(name, line(start), column(start), start, end - start, says);
  }
}
