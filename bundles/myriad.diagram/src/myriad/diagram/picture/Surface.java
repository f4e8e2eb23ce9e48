package myriad.diagram.picture;

/** A rendering back end for shapes. */
public interface Surface {
  void box(Shape.Box box);

  void line(Shape.Line line);

  void text(Shape.Text text);

  default void element(Shape.Element element) {
    element.parts().forEach(part -> part.paint(this));
  }
}
