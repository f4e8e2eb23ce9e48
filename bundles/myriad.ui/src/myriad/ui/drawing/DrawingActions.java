package myriad.ui.drawing;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import myriad.diagram.picture.Bounds;
import myriad.diagram.picture.Point;
import myriad.diagram.proof.Layout;
import myriad.lang.ide.drawing.AcceptanceMark;
import myriad.lang.ide.drawing.DiagramSketch;
import myriad.lang.ide.drawing.DiagramSketch.Link;
import myriad.lang.ide.drawing.GraphSketch;
import myriad.lang.ide.drawing.Operation;
import myriad.lang.ide.drawing.Part;
import myriad.lang.ide.drawing.Prompt;
import myriad.lang.ide.drawing.Reconnection;
import myriad.lang.ide.drawing.Removal;
import myriad.lang.ide.proof.Standing;

/** The editing commands of a drawing, which the mouse, the keys and the menus share. */
record DrawingActions(DrawingState state, DrawingCanvas drawingCanvas, Popover popover) {
  /** The offset from a click to the corner of the part that it creates. */
  private static final Point GRIP = new Point(45, 17);

  boolean apply(List<? extends Operation> operations) {
    return apply(operations, drawingCanvas.layout());
  }

  boolean apply(List<? extends Operation> operations, Layout layout) {
    drawingCanvas.canvas().holdStill();
    return state.apply(operations, layout);
  }

  void addDiagram() {
    popover.open(
        Prompt.newDiagram(state.sheet()),
        Bounds.at(drawingCanvas.middle()),
        (texts, operations) ->
            then(apply(operations, state.chosenLayout()), () -> state.choose(texts.get(0))));
  }

  void addNode(Point at) {
    if (state.sketch() instanceof GraphSketch graph) {
      popover.open(
          Prompt.newInvariant(state.sheet(), graph),
          Bounds.at(at),
          (texts, operations) -> add(new Part.Node(texts.get(0)), at, operations));
      return;
    }
    String name = diagram().nameForNewNode();
    List<Operation> operations = new ArrayList<>(List.of(new Operation.AddNode(name, "")));
    drawingCanvas
        .near(Part.Box.class, at, 0)
        .ifPresent(box -> operations.add(new Operation.MoveNode(name, box.name())));
    addAndEdit(new Part.Node(name), at, operations);
  }

  void addBox(Point at, List<Part.Node> members) {
    String name = diagram().nameForNewBox();
    List<Operation> operations = new ArrayList<>(List.of(new Operation.AddBox(name, "t")));
    members.forEach(node -> operations.add(new Operation.MoveNode(node.name(), name)));
    addAndEdit(new Part.Box(name), at, operations);
  }

  void addCondition(Point at) {
    List<String> ranks =
        diagram().conditions().stream().map(DiagramSketch.Condition::ranks).toList();
    if (ranks.contains("")) {
      // The first mark on an edge has created this condition, which has no ranks yet.
      state.select(List.of(new Part.Condition(ranks.indexOf(""))));
      edit();
    } else {
      addAndEdit(new Part.Condition(ranks.size()), at, List.of(new Operation.AddCondition("")));
    }
  }

  /** Escape in the form of a new part undoes its creation. */
  private void addAndEdit(Part part, Point at, List<Operation> operations) {
    Layout before = state.chosenLayout();
    if (add(part, at, operations)) {
      edit();
      popover.onCancel(() -> state.takeBack(before));
    }
  }

  private boolean add(Part part, Point at, List<Operation> operations) {
    Layout layout = drawingCanvas.layout().with(part.id(), at.moved(-GRIP.x(), -GRIP.y()));
    return then(apply(operations, layout), () -> state.select(List.of(part)));
  }

  void connect(Part.Node source, Part.Node target) {
    if (state.diagram().isEmpty()) {
      Operation support = new Operation.AddSupport(target.name(), source.name(), Set.of());
      then(
          apply(List.of(support)),
          () -> state.select(List.of(new Part.Support(target.name(), source.name()))));
      return;
    }
    Link link = new Link(source.name(), target.name(), false);
    Part added = new Part.Edge(diagram().edges().size());
    Predicate<List<Operation>> add =
        operations -> then(apply(operations), () -> state.select(List.of(added)));
    if (diagram().hasEdge(link, "")) {
      popover.open(
          Prompt.newEdge(link),
          drawingCanvas.places().get(target),
          (texts, operations) -> add.test(operations));
    } else {
      add.test(List.of(new Operation.AddEdge(link, "")));
    }
  }

  /** Moves one end of the one selected edge or support. */
  void reconnect(boolean atSource, Part.Node node) {
    Part selected = state.selection().get(0);
    if (selected instanceof Part.Edge || selected instanceof Part.Support) {
      Reconnection move = Reconnection.of(state.sketch(), selected, atSource, node.name());
      then(apply(move.operations()), () -> state.select(List.of(move.moved())));
    }
  }

  /** Opens the form of the selected part, or accepts the selected suggestions. */
  void edit() {
    if (state.selection().size() > 1 && state.selection().equals(state.selected(Part.Edge.class))) {
      ask(Prompt.ofAll(state.sketch(), state.selection()), state.selection().get(0));
    } else if (!state.selected(Part.Offer.class).isEmpty()) {
      take(state.selected(Part.Offer.class));
    } else if (state.selection().size() == 1 && state.isEditable()) {
      Part part = state.selection().get(0);
      Prompt.of(state.sketch(), part).ifPresent(prompt -> ask(prompt, part));
    }
  }

  void take(List<Part.Offer> offers) {
    apply(offers.stream().map(Part.Offer::remedy).toList());
  }

  private void ask(Prompt prompt, Part part) {
    drawingCanvas.reveal(part);
    popover.open(
        prompt,
        drawingCanvas.places().getOrDefault(part, Bounds.at(drawingCanvas.middle())),
        (texts, operations) -> {
          Part renamed =
              part instanceof Part.Node
                  ? new Part.Node(texts.get(0))
                  : part instanceof Part.Box ? new Part.Box(texts.get(0)) : part;
          Layout layout = drawingCanvas.layout();
          Point corner = layout.corners().get(part.id());
          return then(
              apply(operations, corner == null ? layout : layout.with(renamed.id(), corner)),
              () -> state.select(List.of(renamed)));
        });
  }

  void delete() {
    apply(Removal.of(state.sketch(), state.selection()));
  }

  void toggleInitial() {
    List<String> names = state.selected(Part.Node.class).stream().map(Part.Node::name).toList();
    boolean initial = !areInitial();
    apply(names.stream().map(name -> new Operation.SetInitial(name, initial)).toList());
  }

  boolean areInitial() {
    return state.selected(Part.Node.class).stream()
        .allMatch(node -> diagram().node(node.name()).orElseThrow().initial());
  }

  void toggleMark(AcceptanceMark mark) {
    AcceptanceMark next = areMarked(mark) ? AcceptanceMark.NONE : mark;
    forEdges(index -> new Operation.SetMark(index, state.view().condition(), next));
  }

  boolean areMarked(AcceptanceMark mark) {
    return allEdges(edge -> edge.mark(state.view().condition()) == mark);
  }

  void togglePreserving() {
    boolean preserving = !arePreserving();
    forEdges(index -> new Operation.SetPreserving(index, preserving));
  }

  boolean arePreserving() {
    return allEdges(edge -> edge.link().preserving());
  }

  /** An empty name means out of any box. */
  void moveInto(String box) {
    apply(
        state.selected(Part.Node.class).stream()
            .map(node -> new Operation.MoveNode(node.name(), box))
            .toList());
  }

  void writeMinimalGraph() {
    if (state.checks().whole().standing() == Standing.OUT_OF_DATE) {
      state.complain("Save first: the minimal graph comes from the proofs of the saved text.");
    } else {
      apply(List.of(new Operation.WriteMinimalGraph(state.checks().usages())));
    }
  }

  void layOut() {
    state.arrange("Automatic Layout", Layout.NONE);
    drawingCanvas.canvas().fit();
  }

  /** The ids of what moves with the selection. */
  List<String> carried() {
    return state.selection().stream()
        .flatMap(part -> state.scene().carriedBy(part).stream())
        .distinct()
        .toList();
  }

  private void forEdges(IntFunction<Operation> operation) {
    apply(
        state.selected(Part.Edge.class).stream()
            .map(edge -> operation.apply(edge.index()))
            .toList());
  }

  private boolean allEdges(Predicate<DiagramSketch.Edge> test) {
    return state.selected(Part.Edge.class).stream()
        .map(edge -> diagram().edges().get(edge.index()))
        .allMatch(test);
  }

  private DiagramSketch diagram() {
    return state.diagram().orElseThrow();
  }

  private static boolean then(boolean done, Runnable next) {
    if (done) {
      next.run();
    }
    return done;
  }
}
