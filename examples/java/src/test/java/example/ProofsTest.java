package example;

import static myriad.cli.Assertions.assertProved;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProofsTest {
  @ParameterizedTest
  @ValueSource(
      classes = {
        LockFreeStack.class,
        TwoLockQueue.class,
        CouplingSet.class,
        ClhLock.class,
        BoundedBuffer.class
      })
  void holdsForAnyNumberOfThreads(Class<?> type) {
    assertProved(type);
  }
}
