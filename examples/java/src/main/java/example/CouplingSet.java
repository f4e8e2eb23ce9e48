package example;

import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;

/** A sorted list in which a thread locks the next node before it lets go of the one before. */
//@ linearizable Set
public final class CouplingSet {
  private static final class Node {
    final int key;
    final Lock guard = new ReentrantLock();
    Node next;

    Node(int key, Node next) {
      this.key = key;
      this.next = next;
    }
  }

  private final Node head = new Node(Integer.MIN_VALUE, new Node(Integer.MAX_VALUE, null));

  public boolean add(int key) {
    Node before = lockBefore(key);
    try {
      Node after = before.next;
      if (after.key == key) {
        return false;
      }
      before.next = new Node(key, after);
      return true;
    } finally {
      before.guard.unlock();
    }
  }

  public boolean remove(int key) {
    Node before = lockBefore(key);
    try {
      Node victim = before.next;
      if (victim.key != key) {
        return false;
      }
      victim.guard.lock();
      before.next = victim.next;
      victim.guard.unlock();
      return true;
    } finally {
      before.guard.unlock();
    }
  }

  public boolean contains(int key) {
    Node before = lockBefore(key);
    try {
      return before.next.key == key;
    } finally {
      before.guard.unlock();
    }
  }

  /** The last node with a smaller key, which the caller has to unlock. */
  private Node lockBefore(int key) {
    Node node = head;
    node.guard.lock();
    for (Node next = node.next; next.key < key; next = node.next) {
      next.guard.lock();
      node.guard.unlock();
      node = next;
    }
    return node;
  }
}
