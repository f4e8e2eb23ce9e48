import java.util.concurrent.atomic.AtomicReference;

/** Pop takes a failed update for an empty stack, when it should try again. */
//@ linearizable Stack
public final class HastyStack<E> {
  private record Cell<E>(E element, Cell<E> below) {}

  private final AtomicReference<Cell<E>> top = new AtomicReference<>();

  public void push(E element) {
    Cell<E> seen;
    do {
      seen = top.get();
    } while (!top.compareAndSet(seen, new Cell<>(element, seen)));
  }

  public E pop() {
    Cell<E> seen = top.get();
    return seen != null && top.compareAndSet(seen, seen.below()) ? seen.element() : null;
  }
}
