/** An update finds its place without locks, and then does not check that it is still in the list. */
//@ linearizable Set
public final class TrustingSet {
  private static final class Node {
    final int key;
    volatile Node next;

    Node(int key, Node next) {
      this.key = key;
      this.next = next;
    }
  }

  private final Node head = new Node(Integer.MIN_VALUE, new Node(Integer.MAX_VALUE, null));

  public boolean add(int key) {
    while (true) {
      Node before = before(key);
      synchronized (before) {
        Node after = before.next;
        if (after.key == key) {
          return false;
        } else if (after.key > key) {
          before.next = new Node(key, after);
          return true;
        }
      }
    }
  }

  public boolean remove(int key) {
    while (true) {
      Node before = before(key);
      synchronized (before) {
        Node victim = before.next;
        if (victim.key > key) {
          return false;
        } else if (victim.key == key) {
          synchronized (victim) {
            before.next = victim.next;
          }
          return true;
        }
      }
    }
  }

  private Node before(int key) {
    Node node = head;
    for (Node next = node.next; next.key < key; next = next.next) {
      node = next;
    }
    return node;
  }
}
