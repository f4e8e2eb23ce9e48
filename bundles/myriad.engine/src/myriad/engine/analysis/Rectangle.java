package myriad.engine.analysis;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The product of two sets of numbers, such as the locations of two threads. */
public record Rectangle(BitSet rows, BitSet columns) {
  /**
   * Covers a relation by a few rectangles, the widest first. They may overlap.
   *
   * @param relation the columns of each row
   */
  public static List<Rectangle> cover(List<BitSet> relation) {
    List<Rectangle> cover = new ArrayList<>();
    List<BitSet> open = relation.stream().map(it -> (BitSet) it.clone()).toList();
    for (BitSet columns :
        relation.stream()
            .sorted(Comparator.comparingInt(BitSet::cardinality).reversed())
            .toList()) {
      BitSet rows = new BitSet();
      IntStream.range(0, relation.size())
          .filter(row -> columns.stream().allMatch(relation.get(row)::get))
          .forEach(rows::set);
      if (rows.stream().anyMatch(row -> open.get(row).intersects(columns))) {
        rows.stream().forEach(row -> open.get(row).andNot(columns));
        cover.add(new Rectangle(rows, columns));
      }
    }
    return cover;
  }
}
