package myriad.sirius.session;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import myriad.diagram.picture.Bounds;
import myriad.diagram.picture.Font;
import myriad.diagram.picture.Point;

/** Moves the labels of edges off each other and off the cards. GMF puts each at the middle. */
public final class Labels {
  private static final int PLACES = 20;
  private static final int ROUNDS = 3;
  private static final double MARGIN = 4;

  // What a spot costs, where a pixel of another label or of a card costs 1.
  private static final double PER_DOT_OF_ANOTHER_EDGE = 6;
  private static final double AT_AN_END = 30;
  private static final double BESIDE_ITS_EDGE = 25;

  /** Whether a label may be moved. */
  public enum Hold {
    /** It takes the best spot. */
    NONE,
    /** It may be where the user has put it, so it moves only if it covers something. */
    WHILE_CLEAR,
    FIXED
  }

  /**
   * The label of an edge.
   *
   * @param offset as in {@link EdgeRoute#label}
   */
  public record Label(EdgeRoute course, String text, Point offset, Hold hold) {
    public Bounds bounds() {
      return around(course.label(offset));
    }

    private Bounds around(Point centre) {
      double width = Font.SMALL.width(text);
      double height = Font.SMALL.height();
      return new Bounds(centre.x() - width / 2, centre.y() - height / 2, width, height);
    }
  }

  private final List<Label> labels;
  private final List<Bounds> cards;
  private final List<List<Point>> dots;

  /** The area that each label covers, which is empty until it is placed. */
  private final List<Bounds> taken = new ArrayList<>();

  private Labels(List<Label> labels, List<Bounds> cards) {
    this.labels = new ArrayList<>(labels);
    this.cards = cards;
    this.dots = labels.stream().map(label -> label.course.dots()).toList();
    labels.forEach(
        label -> taken.add(label.hold == Hold.FIXED ? label.bounds() : new Bounds(0, 0, 0, 0)));
  }

  /** The same labels in the same order, with their new offsets. */
  public static List<Label> apart(List<Label> labels, List<Bounds> cards) {
    return new Labels(labels, cards).arranged();
  }

  private List<Label> arranged() {
    List<Integer> loose = new ArrayList<>();
    for (int i = 0; i < labels.size(); i++) {
      Label label = labels.get(i);
      if (label.hold == Hold.WHILE_CLEAR && covered(i, label.bounds().grown(-1)) == 0) {
        taken.set(i, label.bounds());
      } else if (label.hold != Hold.FIXED && !label.text.isEmpty()) {
        loose.add(i);
      }
    }
    // Short edges have the least choice. Later rounds let the first make room for the last.
    loose.sort(Comparator.comparingDouble(i -> labels.get(i).course.length()));
    for (int round = 0; round < ROUNDS; round++) {
      loose.forEach(this::place);
    }
    return labels;
  }

  private void place(int index) {
    Label label = labels.get(index);
    Point best = label.course.at(0.5);
    double least = Double.MAX_VALUE;
    for (int step = 2; step <= PLACES - 2; step++) {
      double share = (double) step / PLACES;
      Point way = label.course.heading(share);
      Bounds size = label.bounds();
      double reach = (Math.abs(way.y()) * size.width() + Math.abs(way.x()) * size.height()) / 2 + 2;
      for (int side = -1; side <= 1; side++) {
        Point centre =
            label.course.at(share).moved(-way.y() * reach * side, way.x() * reach * side);
        double cost =
            cost(index, label.around(centre))
                + AT_AN_END * Math.abs(2 * share - 1)
                + BESIDE_ITS_EDGE * Math.abs(side);
        if (cost < least) {
          least = cost;
          best = centre;
        }
      }
    }
    labels.set(index, new Label(label.course, label.text, label.course.offset(best), label.hold));
    taken.set(index, labels.get(index).bounds());
  }

  private double cost(int index, Bounds spot) {
    long crossing =
        others(index).mapToLong(i -> dots.get(i).stream().filter(spot::contains).count()).sum();
    double offCanvas = Math.max(0, -spot.x()) * spot.height();
    // A small overlap is worse than coming close, or than crossing any number of lines.
    return 100 * covered(index, spot)
        + covered(index, spot.grown(MARGIN))
        + offCanvas
        + PER_DOT_OF_ANOTHER_EDGE * crossing;
  }

  private double covered(int index, Bounds spot) {
    return cards.stream().mapToDouble(spot::sharedArea).sum()
        + others(index).mapToDouble(i -> spot.sharedArea(taken.get(i))).sum();
  }

  private IntStream others(int index) {
    return IntStream.range(0, labels.size()).filter(i -> i != index);
  }
}
