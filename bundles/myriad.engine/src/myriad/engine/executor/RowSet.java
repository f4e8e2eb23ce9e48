package myriad.engine.executor;

import java.util.Arrays;
import myriad.logic.LimitExceededException;

/** Rows of integers of one width, each stored once and numbered in the order of arrival. */
final class RowSet {
  private static final int PAGE_BITS = 12;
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
  int add(int[] row) {
    long hash = hash(row, 0);
    int tag = (int) hash & ~NUMBERS;
    int mask = table.length - 1;
    int place = (int) (hash >>> Integer.SIZE) & mask;
    for (int entry = table[place]; entry != 0; entry = table[place]) {
      int number = (entry & NUMBERS) - 1;
      if ((entry & ~NUMBERS) == tag && isAt(number, row)) {
        return number;
      }
      place = place + 1 & mask;
    }
    append(row);
    table[place] = tag | size;
    if (size > table.length - (table.length >> 2) - (table.length >> 3)) {
      grow();
    }
    return size - 1;
  }

  void read(int number, int[] row) {
    System.arraycopy(pages[number >> PAGE_BITS], start(number), row, 0, width);
  }

  private int start(int number) {
    return (number & (1 << PAGE_BITS) - 1) * width;
  }

  private boolean isAt(int number, int[] row) {
    int[] page = pages[number >> PAGE_BITS];
    int start = start(number);
    for (int i = 0; i < width; i++) {
      if (page[start + i] != row[i]) {
        return false;
      }
    }
    return true;
  }

  /** The first page grows, since most sets stay small. */
  private void append(int[] row) {
    if (size == NUMBERS - 1) {
      throw new LimitExceededException("there are more than " + size + " states");
    }
    int page = size >> PAGE_BITS;
    if (page == pages.length) {
      pages = Arrays.copyOf(pages, 2 * page);
    }
    if (pages[page] == null) {
      pages[page] = new int[width << (page == 0 ? 2 : PAGE_BITS)];
    } else if (start(size) == pages[page].length) {
      pages[page] = Arrays.copyOf(pages[page], 2 * pages[page].length);
    }
    System.arraycopy(row, 0, pages[page], start(size), width);
    size++;
  }

  private void grow() {
    table = new int[2 * table.length];
    int mask = table.length - 1;
    for (int number = 0; number < size; number++) {
      long hash = hash(pages[number >> PAGE_BITS], start(number));
      int place = (int) (hash >>> Integer.SIZE) & mask;
      while (table[place] != 0) {
        place = place + 1 & mask;
      }
      table[place] = (int) hash & ~NUMBERS | number + 1;
    }
  }

  private long hash(int[] words, int start) {
    long hash = 0;
    for (int i = 0; i < width; i++) {
      hash = mix(hash, words[start + i]);
    }
    return mix(hash, 0);
  }

  static long mix(long hash, long next) {
    long product = (hash + next + 1) * 0x9E3779B97F4A7C15L;
    return product ^ product >>> 29;
  }
}
