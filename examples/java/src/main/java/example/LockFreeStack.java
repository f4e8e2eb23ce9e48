package example;

import java.util.concurrent.atomic.AtomicReference;

/** Treiber's stack. */
//@ linearizable Stack
//@ progress lock-free
public final class LockFreeStack<E> {
  private record Cell<E>(E element, Cell<E> below) {}

  private final AtomicReference<Cell<E>> top = new AtomicReference<>();

  public void push(E element) {
    Cell<E> seen;
    do {
      seen = top.get();
    } while (!top.compareAndSet(seen, new Cell<>(element, seen)));
  }

  /** Gives null if the stack is empty. */
  public E pop() {
    Cell<E> seen;
    while ((seen = top.get()) != null) {
      if (top.compareAndSet(seen, seen.below())) {
        return seen.element();
      }
    }
    return null;
  }
}
