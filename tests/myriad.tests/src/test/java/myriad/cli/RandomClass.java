package myriad.cli;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes random classes of the Java subset. Their method {@code run} ends, and sums up all that it
 * has done.
 */
final class RandomClass {
  private static final String TEMPLATE =
      """
      import java.util.concurrent.atomic.*;
      import java.util.concurrent.locks.*;

      public class Sample {
        enum Colour { RED, GREEN, BLUE }
        record Pair(int left, int right) {}
        static final class Node {
          int value;
          volatile Node next;
          Node(int value, Node next) { this.value = value; this.next = next; }
          int bump(int by) { return value += by; }
        }
        static int shared = 2;
        int plain = 1;
        volatile int seen;
        boolean flag;
        Colour colour = Colour.RED;
        Node head = new Node(1, new Node(2, null));
        final int[] slots = new int[3];
        final AtomicInteger counter = new AtomicInteger(1);
        final AtomicReference<Node> top = new AtomicReference<>(head);
        final AtomicStampedReference<Node> stamped = new AtomicStampedReference<>(head, 1);
        final AtomicIntegerArray cells = new AtomicIntegerArray(3);
        final ReentrantLock guard = new ReentrantLock();
        final ThreadLocal<Integer> own = ThreadLocal.withInitial(() -> 3);

        synchronized int help(int x, int y) {
          Node n = head;
          Pair pair = new Pair(x, 1);
          %s
          return %s;
        }

        public int run() {
          int x = 1, y = 2;
          Node n = head;
          Pair pair = new Pair(1, 2);
          %s
          return x + 2 * y + 3 * plain + 5 * seen + 7 * shared + (flag ? 11 : 0) + 13 * slots[0] + 17 * slots[1] + 19 * slots[2]
              + 23 * counter.get() + (n == null ? 29 : 31 * n.value) + (head == null ? 37 : 41 * head.value) + 43 * stamped.getStamp()
              + 47 * cells.get(1) + 53 * pair.left() + 59 * pair.right() + (colour == Colour.RED ? 61 : 0) + 67 * own.get();
        }
      }
      """;

  /** In a form, a capital after a dollar sign stands for a random phrase of that kind. */
  private static final Pattern HOLE = Pattern.compile("\\$([A-Z])");

  private static final Map<String, List<String>> LEAVES =
      Map.of(
          "I",
              List.of(
                  "0",
                  "1",
                  "2",
                  "3",
                  "(-2)",
                  "x",
                  "y",
                  "x",
                  "plain",
                  "seen",
                  "shared",
                  "pair.left()",
                  "counter.get()"),
          "B", List.of("flag", "true", "(x < y)", "(n != null)"),
          "N", List.of("n", "head", "top.get()"),
          "P", List.of("x", "y", "plain", "seen", "shared"),
          "K", List.of("0", "1", "2"),
          "S", List.of("x++;", "plain += y;", "flag = !flag;", "y = seen--;"));

  private static final Map<String, List<String>> FORMS =
      Map.of(
          "I",
              List.of(
                  "($I + $I)",
                  "($I - $I)",
                  "(2 * $I)",
                  "($I / 2)",
                  "($I % 3)",
                  "($I % (-2))",
                  "(7 / $I)",
                  "($I >> 1)",
                  "(-$I)",
                  "(~$I)",
                  "($P = $I)",
                  "($P += $I)",
                  "($P++)",
                  "(--$P)",
                  "$P",
                  "($B ? $I : $I)",
                  "Math.max($I, $I)",
                  "Math.abs($I)",
                  "$N.bump($I)",
                  "$H",
                  "$H",
                  "counter.getAndAdd($I)",
                  "counter.incrementAndGet()",
                  "counter.compareAndExchange($I, $I)",
                  "cells.getAndSet($K, $I)",
                  "(pair = new Pair($I, pair.left())).right()",
                  "(own.get() + 0)",
                  "(switch ($I) { case 0, 1 -> $I; case 2 -> { $P++; yield $I; } default -> $I; })"),
          "B",
              List.of(
                  "($I < $I)",
                  "($I == $I)",
                  "($I >= $I)",
                  "($B && $B)",
                  "($B || $B)",
                  "($B & $B)",
                  "($B | $B)",
                  "($B ^ $B)",
                  "(!$B)",
                  "(flag = $B)",
                  "(flag |= $B)",
                  "($B == $B)",
                  "($N == $N)",
                  "(n != (n = $N))",
                  "counter.compareAndSet($I, $I)",
                  "top.compareAndSet($N, $N)",
                  "stamped.compareAndSet($N, $N, $I, $I)",
                  "guard.isHeldByCurrentThread()",
                  "(Integer.compare($I, $I) > 0)"),
          "N",
              List.of(
                  "n",
                  "head",
                  "(n = $N)",
                  "new Node($I, $N)",
                  "new Node($I, $N).next",
                  "($N.next = $N)",
                  "($B ? $N : $N)",
                  "top.getAndSet($N)",
                  "stamped.getReference()",
                  "head.next"),
          "P", List.of("x", "y", "plain", "slots[$K]", "$N.value"),
          "K", List.of("1", "Math.abs($I % 3)", "Math.abs(x++ % 3)", "Math.min(2, y)"),
          "S",
              List.of(
                  "$P = $I;",
                  "$P -= $I;",
                  "$S $S",
                  "$S $S",
                  "head = $N;",
                  "own.set($I + 0);",
                  "if ($B) { $S } else { $S }",
                  "if ($B) { return $I; }",
                  "assert $B || x < 9;",
                  "colour = $B ? Colour.GREEN : Colour.BLUE;",
                  "switch (colour) { case RED: $S case GREEN: $S break; default: $S }",
                  "switch ($I) { case 1 -> { $S } case 2, 3 -> { $S } default -> {} }",
                  "try { $S if ($B) { return $I; } } finally { $S }",
                  "synchronized ($N) { $S }",
                  "guard.lock(); try { $S } finally { guard.unlock(); }",
                  "for (int i# = 0; i# < 2; i#++) { $S if ($B) { continue; } $S }",
                  "{ int i# = 0; do { $S if ($B) { break; } } while (++i# < 2); }",
                  "for (int e# : slots) { x += e#; $S }",
                  "l#: for (int i# = 0; i# < 2; i#++) { int j# = 0; while (j#++ < 2) { try { if ($B) { continue l#; } if ($B) { break l#; } } finally { $S } } }",
                  "{ int[] a# = {$I, $I}; a#[Math.abs($I % 2)] += $I; y = a#[0] - a#[1]; }",
                  "{ int[] a# = new int[1]; n = stamped.get(a#); x = a#[0]; }"));

  private final Random random;
  private boolean mayCall;
  private int names;

  private RandomClass(long seed) {
    random = new Random(seed);
  }

  static String of(long seed) {
    RandomClass writer = new RandomClass(seed);
    String helping = writer.phrase("S", 2);
    String result = writer.phrase("I", 2);
    writer.mayCall = true;
    return TEMPLATE.formatted(
        helping,
        result,
        Stream.generate(() -> writer.phrase("S", 3))
            .limit(4)
            .collect(Collectors.joining("\n    ")));
  }

  private String phrase(String kind, int depth) {
    if (kind.equals("H")) {
      return mayCall ? "help(%s, %s)".formatted(phrase("I", depth), phrase("I", depth)) : "y";
    }
    List<String> forms = (depth <= 0 ? LEAVES : FORMS).get(kind);
    String form = forms.get(random.nextInt(forms.size())).replace("#", String.valueOf(names++));
    return HOLE.matcher(form).replaceAll(hole -> phrase(hole.group(1), depth - 1));
  }
}
