package myriad.ui.widgets;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.ITreeViewerListener;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreeExpansionEvent;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.widgets.TreeItem;

/**
 * A tree viewer for successive immutable trees. A row stays expanded or selected as long as its key
 * is the same, and is expanded again when it returns.
 */
public final class StableTree<T> {

  /** An element of the viewer. Elements are equal if their paths of keys are. */
  private record Node(Node parent, List<String> path, Object value) {
    @Override
    public boolean equals(Object other) {
      return other instanceof Node node && path.equals(node.path);
    }

    @Override
    public int hashCode() {
      return path.hashCode();
    }
  }

  private final TreeViewer viewer;
  private final Class<T> type;
  private final Function<T, String> key;
  private final Function<T, List<T>> children;
  private final Set<List<String>> open = new HashSet<>();
  private List<Node> roots = List.of();

  public StableTree(
      TreeViewer viewer, Class<T> type, Function<T, String> key, Function<T, List<T>> children) {
    this.viewer = viewer;
    this.type = type;
    this.key = key;
    this.children = children;
    viewer.setUseHashlookup(true);
    viewer.setContentProvider(new Content());
    viewer.addTreeListener(new Expansions());
    viewer.setInput(this);
  }

  /** What an element of the viewer stands for. */
  public T valueOf(Object element) {
    return type.cast(((Node) element).value());
  }

  public Optional<T> selected() {
    return selectedNode().map(this::valueOf);
  }

  /** The selected row and those above it, the lowest first. */
  public List<T> selectedPath() {
    return Stream.iterate(selectedNode().orElse(null), Objects::nonNull, Node::parent)
        .map(this::valueOf)
        .toList();
  }

  public void show(List<T> values) {
    roots = nodes(null, values);
    viewer.refresh();
    reopen(roots);
  }

  /**
   * Expands the path of matching rows, scrolls the last to the top, and clears a selection
   * elsewhere.
   */
  public void open(Predicate<T> picked) {
    Optional<Node> last = Optional.empty();
    for (Optional<Node> next = find(roots, it -> picked.test(valueOf(it)));
        next.isPresent();
        next = find(childrenOf(next.get()), it -> picked.test(valueOf(it)))) {
      open.add(next.get().path());
      last = next;
    }
    reopen(roots);
    last.ifPresent(
        node -> {
          if (!selectedPath().contains(valueOf(node))) {
            viewer.setSelection(StructuredSelection.EMPTY);
          }
          viewer.getTree().setTopItem((TreeItem) viewer.testFindItem(node));
        });
  }

  /** Expands every matching row whose ancestors match too. */
  public void openAll(Predicate<T> picked) {
    Deque<Node> waiting = new ArrayDeque<>(roots);
    while (!waiting.isEmpty()) {
      Node node = waiting.remove();
      if (picked.test(valueOf(node))) {
        open.add(node.path());
        waiting.addAll(childrenOf(node));
      }
    }
    reopen(roots);
  }

  /** Expands or collapses the selected row. */
  public void toggle() {
    selectedNode()
        .ifPresent(
            node -> {
              if (!open.remove(node.path())) {
                open.add(node.path());
              }
              viewer.setExpandedState(node, open.contains(node.path()));
            });
  }

  public void closeAll() {
    open.clear();
    viewer.collapseAll();
  }

  /** Selects the deepest visible matching row whose ancestors match too. */
  public void select(Predicate<T> picked) {
    Optional<Node> deepest = Optional.empty();
    Optional<Node> next = find(roots, node -> picked.test(valueOf(node)));
    while (next.isPresent()) {
      deepest = next;
      next =
          next.filter(node -> open.contains(node.path()))
              .flatMap(node -> find(childrenOf(node), child -> picked.test(valueOf(child))));
    }
    viewer.setSelection(new StructuredSelection(deepest.stream().toList()), true);
  }

  private Optional<Node> selectedNode() {
    return Optional.ofNullable((Node) viewer.getStructuredSelection().getFirstElement());
  }

  private static Optional<Node> find(List<Node> nodes, Predicate<Node> picked) {
    return nodes.stream().filter(picked).findFirst();
  }

  private void reopen(List<Node> nodes) {
    for (Node node : nodes) {
      if (open.contains(node.path())) {
        viewer.setExpandedState(node, true);
        reopen(childrenOf(node));
      }
    }
  }

  private List<Node> childrenOf(Node node) {
    return nodes(node, children.apply(valueOf(node)));
  }

  private List<Node> nodes(Node parent, List<T> values) {
    Map<String, Integer> repeats = new HashMap<>();
    List<Node> nodes = new ArrayList<>();
    for (T value : values) {
      String name = key.apply(value);
      List<String> path = new ArrayList<>(parent == null ? List.of() : parent.path());
      path.add(repeats.merge(name, 1, Integer::sum) + " " + name);
      nodes.add(new Node(parent, path, value));
    }
    return nodes;
  }

  private final class Content implements ITreeContentProvider {
    @Override
    public Object[] getElements(Object input) {
      return roots.toArray();
    }

    @Override
    public Object[] getChildren(Object element) {
      return childrenOf((Node) element).toArray();
    }

    @Override
    public Object getParent(Object element) {
      return element instanceof Node node ? node.parent() : null;
    }

    @Override
    public boolean hasChildren(Object element) {
      return !children.apply(valueOf(element)).isEmpty();
    }
  }

  private final class Expansions implements ITreeViewerListener {
    @Override
    public void treeExpanded(TreeExpansionEvent event) {
      open.add(((Node) event.getElement()).path());
    }

    @Override
    public void treeCollapsed(TreeExpansionEvent event) {
      List<String> path = ((Node) event.getElement()).path();
      open.removeIf(it -> it.size() >= path.size() && it.subList(0, path.size()).equals(path));
    }
  }
}
