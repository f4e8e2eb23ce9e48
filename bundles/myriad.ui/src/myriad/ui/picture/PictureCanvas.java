package myriad.ui.picture;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import myriad.diagram.picture.Bounds;
import myriad.diagram.picture.Picture;
import myriad.diagram.picture.Point;
import myriad.diagram.picture.Shape;
import myriad.diagram.picture.Tone;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.LocalResourceManager;
import org.eclipse.jface.resource.ResourceManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.ScrollBar;

/**
 * Shows a picture in the colours of the theme, with scrolling, zoom and tooltips. The picture fits
 * the canvas until the user zooms: by Ctrl and the wheel, or by the keys + and -. The key 0 fits it
 * again. To react to clicks, listen to the mouse and ask {@link #elementAt}.
 */
public final class PictureCanvas extends Canvas {
  private static final double ZOOM_STEP = 1.25;
  private static final double LEAST_ZOOM = 0.1;
  private static final double MOST_ZOOM = 6;

  /**
   * How far a picture shrinks to fit before it scrolls. Vertical scrolling is preferred to
   * horizontal.
   */
  private enum Fit {
    LEGIBLE(0.6, 0.8),
    OVERVIEW(0.7, 0.7),
    WHOLE(LEAST_ZOOM, LEAST_ZOOM);

    private final double leastForWidth;
    private final double leastForHeight;

    Fit(double leastForWidth, double leastForHeight) {
      this.leastForWidth = leastForWidth;
      this.leastForHeight = leastForHeight;
    }

    double zoom(Rectangle area, Bounds sheet) {
      double forWidth = Math.max(leastForWidth, area.width / sheet.width());
      double forHeight = Math.max(leastForHeight, area.height / sheet.height());
      return Math.min(forWidth, forHeight);
    }
  }

  private static final int SCROLL_STEP = 30;
  private static final int BAR = 17;

  private final ResourceManager fonts =
      new LocalResourceManager(JFaceResources.getResources(), this);
  private Picture picture = new Picture(0, 0, List.of());

  /** The union of the bounds of a series of pictures, so that the zoom is the same for all. */
  private Bounds sheet = new Bounds(0, 0, 1, 1);

  /** Empty once the user has chosen a zoom. */
  private Optional<Fit> fit = Optional.of(Fit.LEGIBLE);

  private double zoom = 1;

  private boolean editable;

  private List<Shape> overlay = List.of();

  public PictureCanvas(Composite parent) {
    super(parent, SWT.H_SCROLL | SWT.V_SCROLL | SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND);
    // An overlay scroll bar would hide that there is more to see.
    setScrollbarsMode(SWT.NONE);
    addListener(SWT.Paint, event -> paint(event.gc));
    addListener(SWT.Resize, event -> arrange());
    addListener(SWT.MouseDown, event -> setFocus());
    addListener(SWT.MouseMove, this::offerTooltip);
    // A tooltip would cover whatever the click opens.
    addListener(SWT.MouseDown, event -> setToolTipText(""));
    addListener(SWT.MouseVerticalWheel, this::zoomByWheel);
    addListener(SWT.KeyDown, this::zoomByKey);
    addListener(SWT.Traverse, event -> event.doit = event.character == SWT.TAB);
    getHorizontalBar().addListener(SWT.Selection, event -> redraw());
    getVerticalBar().addListener(SWT.Selection, event -> redraw());
    arrange();
  }

  public Picture picture() {
    return picture;
  }

  /** Shows a picture of something new, fitted to the canvas. */
  public void show(Picture first) {
    sheet = new Bounds(0, 0, 1, 1);
    fit = Optional.of(editable ? Fit.OVERVIEW : Fit.LEGIBLE);
    getHorizontalBar().setSelection(0);
    getVerticalBar().setSelection(0);
    replace(first);
  }

  /** Shows another picture of the same thing, with the same zoom and at the same place. */
  public void replace(Picture next) {
    picture = next;
    sheet = sheet.union(new Bounds(0, 0, next.width(), next.height()));
    arrange();
  }

  /** Paints shapes over the picture that are no part of it, and so are not exported. */
  public void overlay(List<Shape> shapes) {
    overlay = List.copyOf(shapes);
    redraw();
  }

  /** Leaves room to draw: the picture stays in the corner, and is not enlarged to fit. */
  public void makeEditable() {
    editable = true;
  }

  /** Keeps the zoom as it is while the picture is edited, until it is fitted. */
  public void holdStill() {
    fit = Optional.empty();
  }

  /** Scrolls as little as it takes to show a part of the picture. */
  public void reveal(Bounds part) {
    Bounds wanted = part.grown(SCROLL_STEP / 2.0);
    Point from = pixelAt(new Point(wanted.x(), wanted.y()));
    Point to = pixelAt(new Point(wanted.right(), wanted.bottom()));
    scroll(getHorizontalBar(), from.x(), to.x() - getClientArea().width);
    scroll(getVerticalBar(), from.y(), to.y() - getClientArea().height);
    redraw();
  }

  private static void scroll(ScrollBar bar, double roomBefore, double excessAfter) {
    bar.setSelection(bar.getSelection() + (int) Math.min(roomBefore, Math.max(0, excessAfter)));
  }

  /** The pixel of the canvas at a point of the picture. */
  public Point pixelAt(Point point) {
    return origin().moved(point.x() * zoom, point.y() * zoom);
  }

  /** The pixels of the canvas for one unit of the picture. */
  public double zoom() {
    return zoom;
  }

  public void zoomIn() {
    zoomBy(ZOOM_STEP, centre());
  }

  public void zoomOut() {
    zoomBy(1 / ZOOM_STEP, centre());
  }

  /** Shows all of the picture, now and whenever the canvas is resized. */
  public void fit() {
    fit = Optional.of(Fit.WHOLE);
    if (editable) {
      sheet = new Bounds(0, 0, picture.width(), picture.height());
    }
    arrange();
  }

  /** The point of the picture at a pixel of the canvas. */
  public Point pointAt(double x, double y) {
    return new Point((x - origin().x()) / zoom, (y - origin().y()) / zoom);
  }

  public Optional<Shape.Element> elementAt(int x, int y) {
    return picture.elementAt(pointAt(x, y));
  }

  private void zoomBy(double factor, Point pivot) {
    Point kept = pointAt(pivot.x(), pivot.y());
    fit = Optional.empty();
    zoom = Math.max(LEAST_ZOOM, Math.min(MOST_ZOOM, zoom * factor));
    arrange();
    getHorizontalBar().setSelection((int) Math.round(kept.x() * zoom - pivot.x()));
    getVerticalBar().setSelection((int) Math.round(kept.y() * zoom - pivot.y()));
  }

  private Point centre() {
    return new Point(getClientArea().width / 2.0, getClientArea().height / 2.0);
  }

  private Point origin() {
    double spare = editable ? 0 : Math.max(0, getSize().x - BAR - sheet.width() * zoom);
    return new Point(
        Math.floor(spare / 2) - getHorizontalBar().getSelection(),
        -getVerticalBar().getSelection());
  }

  private void arrange() {
    // The client area is updated late when a scroll bar appears, so room for one is always kept.
    Rectangle area = new Rectangle(0, 0, Math.max(1, getSize().x - BAR), getSize().y);
    zoom = fit.map(it -> Math.min(editable ? 1 : ZOOM_STEP, it.zoom(area, sheet))).orElse(zoom);
    int width = (int) (sheet.width() * zoom);
    adjust(getHorizontalBar(), width, area.width);
    adjust(
        getVerticalBar(),
        (int) (sheet.height() * zoom),
        area.height - (width > area.width ? BAR : 0));
    redraw();
  }

  private static void adjust(ScrollBar bar, int length, int visible) {
    int page = Math.max(1, visible);
    bar.setValues(bar.getSelection(), 0, Math.max(length, page), page, SCROLL_STEP, page);
    // GTK complains of a bar that has no room for its own parts.
    bar.setVisible(length > page && page > 2 * SCROLL_STEP);
  }

  private void paint(GC gc) {
    Colours colours = Colours.around(this);
    gc.setBackground(colours.ink(Tone.PAPER));
    gc.fillRectangle(getClientArea());
    Painter painter = new Painter(gc, fonts, colours, origin(), zoom);
    Point corner = pointAt(0, 0);
    Bounds visible =
        new Bounds(
            corner.x(), corner.y(), getClientArea().width / zoom, getClientArea().height / zoom);
    Stream.concat(picture.shapes().stream(), overlay.stream())
        .filter(shape -> shape.bounds().grown(SCROLL_STEP).overlaps(visible))
        .forEach(shape -> shape.paint(painter));
  }

  private void offerTooltip(Event event) {
    // A single ampersand would mark a mnemonic.
    setToolTipText(
        elementAt(event.x, event.y)
            .filter(element -> (event.stateMask & SWT.BUTTON_MASK) == 0)
            .map(element -> LegacyActionTools.escapeMnemonics(element.tooltip()))
            .orElse(""));
  }

  private void zoomByWheel(Event event) {
    if ((event.stateMask & SWT.MOD1) != 0) {
      event.doit = false;
      zoomBy(Math.pow(ZOOM_STEP, Integer.signum(event.count)), new Point(event.x, event.y));
    }
  }

  private void zoomByKey(Event event) {
    if (event.character == '+' || event.character == '=') {
      zoomIn();
    } else if (event.character == '-') {
      zoomOut();
    } else if (event.character == '0') {
      fit();
    }
  }
}
