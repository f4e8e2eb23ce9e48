package myriad.drawing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.google.common.collect.Lists;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import myriad.diagram.proof.Drawing;
import myriad.diagram.proof.Layout;
import myriad.diagram.proof.Scene;
import myriad.lang.ide.drawing.AcceptanceMark;
import myriad.lang.ide.drawing.Checks;
import myriad.lang.ide.drawing.DiagramSketch;
import myriad.lang.ide.drawing.DiagramSketch.Link;
import myriad.lang.ide.drawing.EditOutcome;
import myriad.lang.ide.drawing.GraphSketch;
import myriad.lang.ide.drawing.GraphSketch.Case;
import myriad.lang.ide.drawing.Operation;
import myriad.lang.ide.drawing.Operation.AddBox;
import myriad.lang.ide.drawing.Operation.AddCondition;
import myriad.lang.ide.drawing.Operation.AddEdge;
import myriad.lang.ide.drawing.Operation.AddInvariant;
import myriad.lang.ide.drawing.Operation.AddNode;
import myriad.lang.ide.drawing.Operation.AddSupport;
import myriad.lang.ide.drawing.Operation.DeclareInvariant;
import myriad.lang.ide.drawing.Operation.MoveNode;
import myriad.lang.ide.drawing.Operation.Reconnect;
import myriad.lang.ide.drawing.Operation.RemoveBox;
import myriad.lang.ide.drawing.Operation.RemoveCondition;
import myriad.lang.ide.drawing.Operation.RemoveEdge;
import myriad.lang.ide.drawing.Operation.RemoveInvariant;
import myriad.lang.ide.drawing.Operation.RemoveNode;
import myriad.lang.ide.drawing.Operation.RemoveSupport;
import myriad.lang.ide.drawing.Operation.RenameBox;
import myriad.lang.ide.drawing.Operation.RenameCondition;
import myriad.lang.ide.drawing.Operation.RenameInvariant;
import myriad.lang.ide.drawing.Operation.RenameNode;
import myriad.lang.ide.drawing.Operation.SetFormula;
import myriad.lang.ide.drawing.Operation.SetInitial;
import myriad.lang.ide.drawing.Operation.SetLabels;
import myriad.lang.ide.drawing.Operation.SetMark;
import myriad.lang.ide.drawing.Operation.SetPreserving;
import myriad.lang.ide.drawing.Operation.SetRanks;
import myriad.lang.ide.drawing.Operation.SetStatements;
import myriad.lang.ide.drawing.Operation.WriteMinimalGraph;
import myriad.lang.ide.drawing.Part;
import myriad.lang.ide.drawing.Prompt;
import myriad.lang.ide.drawing.Sheet;
import myriad.lang.ide.drawing.Sketch;
import myriad.lang.ide.drawing.Usage;
import myriad.lang.ide.edit.Edit;
import myriad.lang.ide.edit.Region;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Seeded runs of edits and undos. An undo reverses the edits themselves, as an editor does. */
class RandomEditsTest {
  private static final int RUNS = Integer.getInteger("myriad.drawings", 3);
  private static final int STEPS = 60;
  private static final List<String> FORMULAS =
      List.of("", "busy", "count >= 0 /\\ ~busy", "count >= 1", "(count", "a }, b { c");
  private static final List<String> NAMES = List.of("p", "q", "r", "s", "idle", "b", "Good", "1st");

  private Random random;

  @ParameterizedTest
  @CsvSource({"a.myr, false", "a.myr, true", "a.pvd, false", "a.pvd, true"})
  void editsKeepTheTextParsableAndItsCommentsAndCanBeUndone(String file, boolean windows) {
    String original =
        (file.endsWith("myr") ? Texts.MYR : Texts.PVD).replace("\n", windows ? "\r\n" : "\n");
    int accepted = 0;
    for (int seed = 0; seed < RUNS; seed++) {
      random = new Random(2L * seed + (windows ? 1 : 0));
      accepted += play(Texts.sheet(file, original));
    }
    assertTrue(accepted > RUNS * STEPS / 3, "only " + accepted + " edits were accepted");
  }

  @ParameterizedTest
  @CsvSource({"a.myr", "a.pvd"})
  void itIsTheSameWithCommentsBetweenAnyTokensAndWithoutBlanks(String file) {
    for (int seed = 0; seed < RUNS; seed++) {
      random = new Random(seed);
      String text = file.endsWith("myr") ? Texts.MYR : Texts.PVD;
      String lists = text.replace("(k)}->", "(k), 3(k)}->").replace("[count]", "[count; 1]");
      Sheet sheet = respaced(Texts.sheet(file, lists));
      for (Sketch sketch : sheet.sketches()) {
        sketch.places().keySet().forEach(part -> assertKeptByItsOwnFields(sheet, sketch, part));
      }
      play(sheet);
    }
  }

  private Sheet respaced(Sheet sheet) {
    Pattern gaps = Pattern.compile("(//.*\\n?)|( +)(?<![,;{] )|(?<=[,;{]) ?|(?=[,;}])");
    return sheet.withText(
        gaps.matcher(sheet.text())
            .replaceAll(
                gap ->
                    gap.group(1) != null
                        ? "$1"
                        : pick(List.of("$2", "$2", " \t", "\n", " // " + gap.end() + "\n"))));
  }

  private static void assertKeptByItsOwnFields(Sheet sheet, Sketch sketch, Part part) {
    Prompt prompt = Prompt.of(sketch, part).orElseThrow();
    List<String> texts = prompt.fields().stream().map(Prompt.Field::text).toList();
    Operation[] operations = prompt.operations().apply(texts).toArray(Operation[]::new);
    assertEquals(sheet.text(), Texts.after(sheet, sketch.name(), operations).text(), part.id());
  }

  private int play(Sheet first) {
    Sheet sheet = first;
    Deque<List<Edit>> undos = new ArrayDeque<>();
    Layout layout = Layout.NONE;
    int accepted = 0;
    for (int step = 0; step < STEPS; step++) {
      Sketch sketch = pick(sheet.sketches());
      Operation operation =
          sketch instanceof DiagramSketch diagram ? on(diagram) : on((GraphSketch) sketch);
      EditOutcome outcome = sheet.apply(sketch.name(), List.of(operation));
      String context = operation + " on\n" + sheet.text();
      if (outcome instanceof EditOutcome.Accepted done) {
        accepted++;
        undos.push(replay(sheet, done));
        sheet = done.sheet();
        assertSound(first, sheet, context);
        assertKeepsMarks(sketch, operation, sheet, context);
        Scene scene =
            Scene.of(sheet.sketch(sketch.name()).orElseThrow(), Checks.none(""), Scene.View.FIRST);
        layout = layout.covering(scene, List.of());
        assertTrue(
            Drawing.of(scene, layout)
                .places()
                .keySet()
                .containsAll(sheet.sketch(sketch.name()).orElseThrow().places().keySet()),
            context);
      } else {
        assertFalse(
            ((EditOutcome.Refused) outcome).reason().contains("syntax error"), outcome + context);
      }
      if (!undos.isEmpty() && random.nextInt(6) == 0) {
        sheet = undo(sheet, undos.pop());
        assertSound(first, sheet, "undo");
      }
    }
    while (!undos.isEmpty()) {
      sheet = undo(sheet, undos.pop());
    }
    assertEquals(first.text(), sheet.text());
    return accepted;
  }

  /** Makes the edits one by one, and returns those that take them back, the first one last. */
  private static List<Edit> replay(Sheet sheet, EditOutcome.Accepted done) {
    StringBuilder text = new StringBuilder(sheet.text());
    List<Edit> back = new ArrayList<>();
    for (List<Edit> change : done.changes()) {
      for (Edit edit : Lists.reverse(change)) {
        int start = edit.region().start();
        back.add(
            0,
            new Edit(
                edit.file(),
                new Region(start, start + edit.text().length()),
                text.substring(start, edit.region().end())));
        text.replace(start, edit.region().end(), edit.text());
      }
    }
    assertEquals(done.sheet().text(), text.toString());
    return back;
  }

  private static Sheet undo(Sheet sheet, List<Edit> back) {
    StringBuilder text = new StringBuilder(sheet.text());
    back.forEach(edit -> text.replace(edit.region().start(), edit.region().end(), edit.text()));
    return sheet.withText(text.toString());
  }

  private static void assertSound(Sheet first, Sheet sheet, String context) {
    assertEquals(Optional.empty(), sheet.whyReadOnly(), context);
    assertEquals(comments(first), comments(sheet), context);
    String stray =
        first.text().contains("\r")
            ? sheet.text().replace("\r\n", "")
            : sheet.text().replace("\n", "");
    assertFalse(stray.contains("\r") || stray.contains("\n"), context);
    if (sheet.sketches().get(0) instanceof DiagramSketch diagram) {
      for (DiagramSketch.Edge edge : diagram.edges()) {
        assertTrue(
            !edge.link().preserving()
                || diagram.inOneBox(edge.link().source(), edge.link().target()),
            context);
      }
    }
  }

  /** Reshaping an edge or a box changes no mark, and marking one edge changes no other. */
  private static void assertKeepsMarks(
      Sketch before, Operation operation, Sheet sheet, String context) {
    Set<Class<?>> keeping =
        Set.of(
            Reconnect.class,
            SetPreserving.class,
            MoveNode.class,
            RemoveBox.class,
            SetMark.class,
            RenameNode.class,
            RenameCondition.class);
    if (before instanceof DiagramSketch old && keeping.contains(operation.getClass())) {
      DiagramSketch now = (DiagramSketch) sheet.sketch(old.name()).orElseThrow();
      for (int edge = 0; edge < old.edges().size(); edge++) {
        for (int condition = 0; condition < now.conditions().size(); condition++) {
          AcceptanceMark wanted =
              operation instanceof SetMark set && set.edge() == edge && set.condition() == condition
                  ? set.mark()
                  : old.edges().get(edge).mark(condition);
          assertEquals(wanted, now.edges().get(edge).mark(condition), context);
        }
      }
    }
  }

  private static List<String> comments(Sheet sheet) {
    return Pattern.compile("//.*").matcher(sheet.text()).results().map(MatchResult::group).toList();
  }

  private Operation on(DiagramSketch diagram) {
    Supplier<String> node = () -> name(diagram.nodes().stream().map(DiagramSketch.Node::name));
    String box = name(diagram.boxes().stream().map(DiagramSketch.Box::name));
    int edge = random.nextInt(Math.max(1, diagram.edges().size()));
    int condition = random.nextInt(Math.max(1, diagram.conditions().size()));
    String labels = pick(List.of("", "k", "1(k), 2(k)"));
    return pick(
        List.of(
            new AddNode(pick(NAMES), pick(FORMULAS)),
            new AddNode(pick(NAMES), ""),
            new RemoveNode(node.get()),
            new RenameNode(node.get(), pick(NAMES)),
            new SetFormula(node.get(), pick(FORMULAS)),
            new SetInitial(node.get(), random.nextBoolean()),
            new MoveNode(node.get(), box),
            new MoveNode(node.get(), ""),
            new AddBox(pick(NAMES), "t"),
            new RemoveBox(box),
            new RenameBox(box, pick(NAMES), "u"),
            new AddEdge(new Link(node.get(), node.get(), false), labels),
            new AddEdge(new Link(node.get(), node.get(), random.nextBoolean()), labels),
            new RemoveEdge(edge),
            new Reconnect(edge, node.get(), node.get()),
            new SetLabels(edge, labels),
            new SetPreserving(edge, random.nextBoolean()),
            new SetMark(edge, condition, pick(List.of(AcceptanceMark.values()))),
            new SetMark(edge, condition, pick(List.of(AcceptanceMark.values()))),
            new AddCondition(random.nextBoolean() ? "" : pick(NAMES)),
            new RemoveCondition(condition),
            new RenameCondition(condition, pick(NAMES)),
            new SetRanks(condition, pick(List.of("", "count", "(count, less_op); 1")))));
  }

  private Operation on(GraphSketch graph) {
    Supplier<String> invariant =
        () -> name(graph.invariants().stream().map(GraphSketch.Invariant::name));
    String goal = invariant.get();
    String support =
        name(
            graph.supports().stream()
                .filter(it -> it.goal().equals(goal))
                .map(GraphSketch.Support::name));
    Case statement = new Case(1 + random.nextInt(3), pick(List.of("", "S", "O")));
    Usage usage =
        new Usage(
            goal, false, Map.of(invariant.get(), new TreeSet<>(Set.of(statement.statement()))));
    return pick(
        List.of(
            new DeclareInvariant(pick(NAMES), "i: tid", "count >= 0"),
            new AddInvariant(goal),
            new RemoveInvariant(goal),
            new RenameInvariant(goal, pick(NAMES)),
            new AddSupport(goal, invariant.get(), Set.of()),
            new AddSupport(goal, invariant.get(), Set.of(statement)),
            new SetStatements(goal, support, pick(List.of("default", "2", "default, 1:S, 3"))),
            new RemoveSupport(goal, support),
            new WriteMinimalGraph(List.of(usage))));
  }

  private String name(Stream<String> existing) {
    List<String> names = existing.toList();
    return pick(names.isEmpty() ? NAMES : names);
  }

  private <T> T pick(List<? extends T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}
