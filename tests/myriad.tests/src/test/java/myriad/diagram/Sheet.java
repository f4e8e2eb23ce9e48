package myriad.diagram;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.ArrayList;
import java.util.List;
import myriad.diagram.picture.Bounds;
import myriad.diagram.picture.Picture;
import myriad.diagram.picture.Point;
import myriad.diagram.picture.Shape;
import myriad.diagram.picture.Surface;

/** What has been painted of a picture, to be asked whether a person could read it. */
public final class Sheet implements Surface {
  private static final double TOLERANCE = 0.5;

  private final Picture picture;
  private final List<Shape.Text> texts = new ArrayList<>();
  private final List<Shape.Line> lines = new ArrayList<>();
  private final List<Shape.Element> elements = new ArrayList<>();

  public Sheet(Picture picture) {
    this.picture = picture;
    picture.paint(this);
  }

  @Override
  public void box(Shape.Box box) {
    // Boxes are there to hold text.
  }

  @Override
  public void line(Shape.Line line) {
    lines.add(line);
  }

  @Override
  public void text(Shape.Text text) {
    texts.add(text);
  }

  @Override
  public void element(Shape.Element element) {
    elements.add(element);
    Surface.super.element(element);
  }

  public List<Shape.Text> texts() {
    return texts;
  }

  /** The elements with an id, from left to right if the picture has two sides. */
  public List<Shape.Element> named(String id) {
    return elements.stream().filter(element -> element.id().equals(id)).toList();
  }

  /** The box of a node, on the left side if the picture has two. */
  public Bounds box(String node) {
    return named(node).get(0).parts().get(0).bounds();
  }

  /** No label is covered by another or crossed by a line, or leaves its box or the sheet. */
  public void assertLegible() {
    Bounds whole = new Bounds(0, 0, picture.width(), picture.height());
    for (int i = 0; i < texts.size(); i++) {
      Shape.Text text = texts.get(i);
      assertTrue(holds(whole, text.bounds()), () -> text + " is clipped");
      for (Shape.Text other : texts.subList(0, i)) {
        assertFalse(meet(text.bounds(), other.bounds()), () -> text + " overlaps " + other);
      }
      for (Shape.Line line : lines) {
        assertFalse(crosses(line, text.bounds()), () -> line + " crosses " + text);
      }
    }
    for (Shape.Element element : elements) {
      if (element.parts().get(0) instanceof Shape.Box box) {
        assertTrue(
            holds(box.bounds().grown(TOLERANCE), element.bounds()), () -> element + " spills");
      }
    }
  }

  /** All lines are upright or level. */
  static boolean crosses(Shape.Line line, Bounds label) {
    List<Point> points = line.points();
    for (int i = 1; i < points.size(); i++) {
      if (meet(Bounds.at(points.get(i - 1)).union(Bounds.at(points.get(i))), label)) {
        return true;
      }
    }
    return false;
  }

  private static boolean meet(Bounds one, Bounds other) {
    Bounds core = other.grown(-TOLERANCE);
    return one.x() < core.right()
        && core.x() < one.right()
        && one.y() < core.bottom()
        && core.y() < one.bottom();
  }

  private static boolean holds(Bounds outer, Bounds inner) {
    return outer.contains(new Point(inner.x(), inner.y()))
        && outer.contains(new Point(inner.right(), inner.bottom()));
  }
}
