package myriad.ui.picture;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import myriad.diagram.picture.Bounds;
import myriad.diagram.picture.Font;
import myriad.diagram.picture.Point;
import myriad.diagram.picture.Shape;
import myriad.diagram.picture.Style;
import myriad.diagram.picture.Style.Fill;
import myriad.diagram.picture.Style.Stroke;
import myriad.diagram.picture.Surface;
import myriad.diagram.picture.Tone;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.FontMetrics;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.LineAttributes;
import org.eclipse.swt.graphics.Path;
import org.eclipse.swt.graphics.Transform;

/** Paints shapes on an SWT graphics context, during one paint event. */
final class Painter implements Surface {
  private static final double POINTS_PER_INCH = 72;

  /** How far the control points of a Bézier quarter circle are from the corner, in radii. */
  private static final float ROUNDNESS = 0.448f;

  /** The editor's font in the nearest whole size, and the factor that makes its height right. */
  private record Face(org.eclipse.swt.graphics.Font font, int ascent, float stretch) {}

  private final GC gc;
  private final ResourceManager fonts;
  private final Colours colours;
  private final Point origin;
  private final double zoom;
  private final Map<Font, Face> faces = new EnumMap<>(Font.class);

  /** The origin is where that of the picture is on the device. */
  Painter(GC gc, ResourceManager fonts, Colours colours, Point origin, double zoom) {
    this.gc = gc;
    this.fonts = fonts;
    this.colours = colours;
    this.origin = origin;
    this.zoom = zoom;
    gc.setAntialias(SWT.ON);
    gc.setTextAntialias(SWT.ON);
  }

  @Override
  public void box(Shape.Box box) {
    Style style = box.style();
    withPath(
        path -> {
          outline(path, box.bounds(), (float) (box.radius() * zoom));
          if (style.fill() != Fill.NONE) {
            Tone tone = style.fill() == Fill.PAPER ? Tone.PAPER : style.tone();
            gc.setBackground(style.fill() == Fill.TINT ? colours.tint(tone) : colours.ink(tone));
            gc.fillPath(path);
          }
          stroke(path, style);
        });
  }

  @Override
  public void line(Shape.Line line) {
    withPath(path -> stroke(join(path, line.course()), line.style()));
    if (line.isArrow()) {
      gc.setBackground(colours.ink(line.style().tone()));
      withPath(path -> gc.fillPath(join(path, line.head())));
    }
  }

  /** Stretches the text to its measured width. */
  @Override
  public void text(Shape.Text text) {
    if (text.text().isEmpty()) {
      return;
    }
    Face face = faces.computeIfAbsent(text.font(), this::face);
    gc.setFont(face.font());
    gc.setForeground(colours.ink(text.tone()));
    float across =
        (float) (text.bounds().width() * zoom / Math.max(1, gc.stringExtent(text.text()).x));
    float baseline = Math.round(y(text.origin().y() + text.font().ascent()));
    Transform transform =
        new Transform(gc.getDevice(), across, 0, 0, face.stretch(), x(text.origin().x()), baseline);
    gc.setTransform(transform);
    gc.drawString(text.text(), 0, -face.ascent(), true);
    gc.setTransform(null);
    transform.dispose();
  }

  private Face face(Font font) {
    double points = font.size() * zoom * POINTS_PER_INCH / gc.getDevice().getDPI().y;
    int nearest = (int) Math.max(1, Math.round(points));
    int style = font.isBold() ? SWT.BOLD : SWT.NORMAL;
    gc.setFont(
        fonts.get(JFaceResources.getTextFontDescriptor().setHeight(nearest).setStyle(style)));
    FontMetrics metrics = gc.getFontMetrics();
    return new Face(
        gc.getFont(), metrics.getAscent() + metrics.getLeading(), (float) (points / nearest));
  }

  private void stroke(Path path, Style style) {
    if (style.stroke() == Stroke.NONE) {
      return;
    }
    LineAttributes pen = new LineAttributes((float) (style.stroke().width() * zoom));
    if (style.stroke() == Stroke.DASHED) {
      pen.style = SWT.LINE_CUSTOM;
      pen.dash = new float[] {(float) (Stroke.DASH * zoom), (float) (Stroke.DASH * zoom)};
    }
    gc.setLineAttributes(pen);
    gc.setForeground(colours.ink(style.tone()));
    gc.drawPath(path);
  }

  private void outline(Path path, Bounds bounds, float radius) {
    float left = x(bounds.x());
    float top = y(bounds.y());
    float right = x(bounds.right());
    float bottom = y(bounds.bottom());
    float near = radius * ROUNDNESS;
    path.moveTo(left, top + radius);
    path.cubicTo(left, top + near, left + near, top, left + radius, top);
    path.lineTo(right - radius, top);
    path.cubicTo(right - near, top, right, top + near, right, top + radius);
    path.lineTo(right, bottom - radius);
    path.cubicTo(right, bottom - near, right - near, bottom, right - radius, bottom);
    path.lineTo(left + radius, bottom);
    path.cubicTo(left + near, bottom, left, bottom - near, left, bottom - radius);
    path.close();
  }

  private Path join(Path path, List<Point> points) {
    path.moveTo(x(points.get(0).x()), y(points.get(0).y()));
    points.forEach(point -> path.lineTo(x(point.x()), y(point.y())));
    return path;
  }

  private void withPath(Consumer<Path> use) {
    Path path = new Path(gc.getDevice());
    use.accept(path);
    path.dispose();
  }

  private float x(double x) {
    return (float) (origin.x() + x * zoom);
  }

  private float y(double y) {
    return (float) (origin.y() + y * zoom);
  }
}
