package example;

import java.util.concurrent.atomic.AtomicReference;

/** The queue lock of Craig, Landin and Hagersten. Each thread spins on the node before its own. */
//@ procedure main()
//@ begin
//@   while true do
//@     :asking call lock();
//@     :inside critical;
//@     call unlock();
//@   endwhile
//@ end
//@ invariant mutex(i: tid, j: tid): (@inside(i) /\ @inside(j)) -> i = j
//@ property served(k: tid): [] (@asking(k) -> <> @inside(k))
public final class ClhLock {
  private static final class Node {
    volatile boolean held;

    Node(boolean held) {
      this.held = held;
    }
  }

  private final AtomicReference<Node> tail = new AtomicReference<>(new Node(false));

  /** The lock itself guards this field. */
  private Node owner;

  public void lock() {
    Node node = new Node(true);
    Node before = tail.getAndSet(node);
    while (before.held) {
      Thread.onSpinWait();
    }
    owner = node;
  }

  public void unlock() {
    owner.held = false;
  }
}
