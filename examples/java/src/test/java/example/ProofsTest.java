package example;

import static myriad.cli.Assertions.assertProved;

import org.junit.jupiter.api.Test;

class ProofsTest {
  @Test
  void stack() {
    assertProved(LockFreeStack.class);
  }

  @Test
  void queue() {
    assertProved(TwoLockQueue.class);
  }

  @Test
  void set() {
    assertProved(CouplingSet.class);
  }

  @Test
  void lock() {
    assertProved(ClhLock.class);
  }

  @Test
  void buffer() {
    assertProved(BoundedBuffer.class);
  }
}
