package myriad.diagram.proof;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import myriad.lang.ide.drawing.Checks;
import myriad.lang.ide.drawing.Sheets;
import myriad.lang.ide.drawing.Sketch;

/** Draws a small diagram off screen as a warm-up. Class loading dominates the first drawing. */
public final class DryRun {
  private static final String SAMPLE =
      """
      Diagram[sample]
      Nodes: a { @1(k). }, b { @2(k). }, c, d
      Boxes: {box[t]: b, c, d}
      Initial: a
      Edges: a -{1(k)}-> b; b --> a; c --> a; d --> a; [b --> b]; [b -{2(t)}-> c];
      Acceptance: <<Bad: {(b,c,pres)}; Good: {(a,b,any)}; [(count, less_op)]>>
      """;

  private DryRun() {}

  public static Drawing draw() {
    Path file = Path.of("no such folder", "sample.pvd").toAbsolutePath();
    Sketch sketch = new Sheets().read(file, Map.of(file, SAMPLE), List.of()).sketches().get(0);
    Scene scene = Scene.of(sketch, Checks.none(""), Scene.View.FIRST);
    return Drawing.of(scene, Layout.automatic(scene));
  }
}
