package myriad.diagram.state;

import myriad.diagram.picture.Point;

/** A flow layout: places items from left to right, and wraps at a width. */
final class Flow {
  private final double width;
  private final double gap;
  private final double lineGap;
  private Point next = new Point(0, 0);
  private double height;

  Flow(double width, double gap, double lineGap) {
    this.width = width;
    this.gap = gap;
    this.lineGap = lineGap;
  }

  /** The top left corner of the next item. */
  Point place(double itemWidth, double itemHeight) {
    Point corner =
        next.x() > 0 && next.x() + itemWidth > width ? new Point(0, height + lineGap) : next;
    next = corner.moved(itemWidth + gap, 0);
    height = Math.max(height, corner.y() + itemHeight);
    return corner;
  }

  double height() {
    return height;
  }
}
