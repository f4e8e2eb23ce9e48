package example;

import java.util.concurrent.locks.ReentrantLock;

/** Michael and Scott's queue with a lock at each end. */
//@ linearizable Queue(enqueue = offer, dequeue = poll)
public final class TwoLockQueue<E> {
  private static final class Node<E> {
    final E element;

    // In an empty queue both ends touch this field, under different locks. Without volatile,
    // Myriad shows that race.
    volatile Node<E> next;

    Node(E element) {
      this.element = element;
    }
  }

  private final ReentrantLock headLock = new ReentrantLock();
  private final ReentrantLock tailLock = new ReentrantLock();
  private Node<E> head = new Node<>(null);
  private Node<E> tail = head;

  public void offer(E element) {
    Node<E> node = new Node<>(element);
    tailLock.lock();
    try {
      tail.next = node;
      tail = node;
    } finally {
      tailLock.unlock();
    }
  }

  /** Gives null if the queue is empty. */
  public E poll() {
    headLock.lock();
    try {
      Node<E> first = head.next;
      if (first == null) {
        return null;
      }
      head = first;
      return first.element;
    } finally {
      headLock.unlock();
    }
  }
}
