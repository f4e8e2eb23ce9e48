package myriad.engine.executor;

import java.util.Arrays;
import java.util.function.UnaryOperator;
import myriad.logic.LimitExceededException;

/**
 * A hash set of rows of integers of one width, each stored once and numbered in the order of
 * arrival. A row is given as an array and its start there.
 */
final class RowSet {
  static final long GOLDEN_RATIO = 0x9E3779B97F4A7C15L;

  private static final int PAGE_BITS = 12;
  private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;
  private static final int NUMBER_BITS = 28;
  private static final int NUMBERS = (1 << NUMBER_BITS) - 1;

  private final int width;
  private int[][] pages = new int[1][];

  /** Open addressing. An entry is a row's number plus one, under a few bits of its hash. */
  private int[] table = new int[16];

  private int size;

  RowSet(int width) {
    this.width = width;
  }

  int size() {
    return size;
  }

  long bytes() {
    return Integer.BYTES * ((long) size * width + table.length);
  }

  /** The number of a row. One that is new gets the size that the set had before. */
  int add(int[] words, int start) {
    return add(words, start, hash(words, start));
  }

  int add(int[] words, int start, int hash) {
    int place = placeOf(words, start, hash);
    if (table[place] != 0) {
      return (table[place] & NUMBERS) - 1;
    }
    append(words, start);
    table[place] = hash & ~NUMBERS | size;
    if (size > table.length - (table.length >> 2)) {
      index(2 * table.length);
    }
    return size - 1;
  }

  /** Several threads may ask at once, while none adds. */
  boolean contains(int[] words, int start, int hash) {
    return table[placeOf(words, start, hash)] != 0;
  }

  /**
   * Reads the entries for some hashes. No read waits for another here, so the processor fetches
   * many at once, and the lookups that follow find them in its cache.
   */
  int prefetch(int[] hashes, int from, int to) {
    int[] entries = table;
    int sum = 0;
    for (int i = from; i < to; i++) {
      sum += entries[hashes[i] & entries.length - 1];
    }
    return sum;
  }

  private int placeOf(int[] words, int start, int hash) {
    int[] entries = table;
    int mask = entries.length - 1;
    for (int place = hash & mask; ; place = place + 1 & mask) {
      int entry = entries[place];
      if (entry == 0
          || ((entry ^ hash) & ~NUMBERS) == 0 && isAt((entry & NUMBERS) - 1, words, start)) {
        return place;
      }
    }
  }

  void read(int number, int[] row) {
    System.arraycopy(pages[number >> PAGE_BITS], (number & PAGE_MASK) * width, row, 0, width);
  }

  /** The same rows in another form. This set gives up its memory as the new one takes it. */
  RowSet converted(int newWidth, UnaryOperator<int[]> conversion) {
    RowSet other = new RowSet(newWidth);
    int length = table.length;
    table = null;
    int[] row = new int[width];
    for (int number = 0; number < size; number++) {
      read(number, row);
      other.append(conversion.apply(row), 0);
      if ((number & PAGE_MASK) == PAGE_MASK) {
        pages[number >> PAGE_BITS] = null;
      }
    }
    other.index(length);
    return other;
  }

  private boolean isAt(int number, int[] words, int start) {
    int[] page = pages[number >> PAGE_BITS];
    int own = (number & PAGE_MASK) * width;
    for (int i = 0; i < width; i++) {
      if (page[own + i] != words[start + i]) {
        return false;
      }
    }
    return true;
  }

  /** The first page grows, since most sets stay small. */
  private void append(int[] words, int start) {
    if (size == NUMBERS - 1) {
      throw new LimitExceededException("there are more than " + size + " states");
    }
    int page = size >> PAGE_BITS;
    int own = (size & PAGE_MASK) * width;
    if (page == pages.length) {
      pages = Arrays.copyOf(pages, 2 * page);
    }
    if (pages[page] == null) {
      pages[page] = new int[width << (page == 0 ? 2 : PAGE_BITS)];
    } else if (own == pages[page].length) {
      pages[page] = Arrays.copyOf(pages[page], 2 * own);
    }
    System.arraycopy(words, start, pages[page], own, width);
    size++;
  }

  private void index(int length) {
    // The old table goes first, so that the two never need room at once.
    table = null;
    table = new int[length];
    int[] hashes = new int[Math.min(size, PAGE_MASK + 1)];
    for (int first = 0; first < size; first += hashes.length) {
      indexPage(first, hashes, Math.min(hashes.length, size - first));
    }
  }

  private void indexPage(int first, int[] hashes, int count) {
    int[] entries = table;
    int mask = entries.length - 1;
    for (int i = 0; i < count; i++) {
      hashes[i] = hash(pages[first >> PAGE_BITS], i * width);
    }
    prefetch(hashes, 0, count);
    for (int i = 0; i < count; i++) {
      int place = hashes[i] & mask;
      while (entries[place] != 0) {
        place = place + 1 & mask;
      }
      entries[place] = hashes[i] & ~NUMBERS | first + i + 1;
    }
  }

  int hash(int[] words, int start) {
    long hash = 0;
    for (int i = start + width - 1; i >= start; i--) {
      hash = mix(hash, words[i]);
    }
    return (int) (hash * GOLDEN_RATIO >>> Integer.SIZE);
  }

  static long mix(long hash, long next) {
    long product = (hash + next + 1) * GOLDEN_RATIO;
    return product ^ product >>> 29;
  }
}
