package example;

/**
 * A queue of any capacity whose callers wait while it is full or empty. Myriad warns that they wait
 * for ever if nobody calls the other method.
 */
//@ object Channel
//@   seq[elem] items := []
//@   operation put(item: elem) { items := items + [item]; }
//@   operation take(): elem { await size(items) > 0; result := first(items); items := rest(items); }
//@ endobject
//@ linearizable Channel
//@ invariant bounded: count <= capacity
public final class BoundedBuffer<E> {
  private static final class Slot<E> {
    final E item;
    Slot<E> next;

    Slot(E item) {
      this.item = item;
    }
  }

  private final int capacity;
  private int count;
  private Slot<E> taken = new Slot<>(null);
  private Slot<E> last = taken;

  public BoundedBuffer(int capacity) {
    if (capacity <= 0) {
      throw new IllegalArgumentException("a buffer needs room");
    }
    this.capacity = capacity;
  }

  public synchronized void put(E item) throws InterruptedException {
    while (count >= capacity) {
      wait();
    }
    count++;
    last.next = new Slot<>(item);
    last = last.next;
    notifyAll();
  }

  public synchronized E take() throws InterruptedException {
    while (taken.next == null) {
      wait();
    }
    taken = taken.next;
    count--;
    notifyAll();
    return taken.item;
  }
}
