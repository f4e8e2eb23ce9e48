package myriad.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Classes that go wrong on the JVM in ways that their steps alone do not show. None gets a plain
 * proof.
 */
class JavaPitfallsTest {
  private static final String HEAD =
      """
      import java.lang.invoke.*;
      import java.util.concurrent.atomic.*;
      import java.util.concurrent.locks.*;
      //@ object Sink
      //@   operation put(x: elem) { skip; }
      //@ endobject
      //@ linearizable Sink
      public class Box {
      """;

  private static final String HANDLE =
      "static final VarHandle X; static { try { X = MethodHandles.lookup().findVarHandle(Box.class, \"x\", int.class); } catch (ReflectiveOperationException e) { throw new Error(e); } } volatile int x; ";

  @TempDir Path folder;

  private Answer verify(String text) throws IOException {
    return Myriad.run("verify", Files.writeString(folder.resolve("Box.java"), text));
  }

  private Answer verifyMembers(String members) throws IOException {
    return verify(HEAD + members.replace("HANDLE ", HANDLE) + "\n}\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      textBlock =
          """
      static field of another class @ static volatile int x; static class Late { static final int V = x; } void put(Object o) { x = 1; assert Late.V == 0; }
      an enum with a constructor    @ static volatile int x; enum E { A; E() { x = 1; } } void put(Object o) { E e = E.A; assert x == 0; }
      another type of array         @ static class N { int v; } final N[] all = (N[]) new Object[1]; void put(Object o) {}
      used before it gets its value @ int k = get(); final AtomicInteger c = new AtomicInteger(); int get() { return c.get(); } void put(Object o) {}
      used before it gets its value @ static class N { int k = size(); final int[] s = new int[2]; int size() { return s.length; } } void put(Object o) { new N(); }
      used before it gets its value @ static class N { final int k; N() { check(); k = 1; } void check() { assert k != 0; } } void put(Object o) { new N(); }
      does not fit the types here   @ HANDLE void put(Object o) { X.setVolatile(this, 1L); }
      does not fit the types here   @ HANDLE void put(Object o) { boolean b = (boolean) X.getVolatile(this); }
      a sentinel of type 'int'      @ void put(long k) { assert k < Integer.MAX_VALUE; }
      both as 'int' and as 'long'   @ void put(int k) { Integer boxed = k; assert boxed.equals((long) k); }
      compares elements by identity @ void put(int k) { Integer one = k; Integer other = k; assert one.equals(other) && one == other; }
      MIN_VALUE as an element       @ void put(int k) { Integer boxed = Integer.MIN_VALUE; assert boxed == null; }
      """)
  void isRefusedAtItsPlace(String cause, String members) throws IOException {
    verifyMembers(members).exits(2).remarks("Box.java:9:").remarks(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      textBlock =
          """
      the types that casts and arrays expect @ void put(Object o) { String s = (String) o; }
      the types that casts and arrays expect @ final Object[] all = new String[1]; synchronized void put(Object o) { all[0] = o; }
      assertions are enabled                 @ final Lock l = new ReentrantLock(); private boolean in() { l.lock(); return true; } void put(Object o) { assert in(); l.unlock(); }
      only put is called                     @ int n; void put(Object o) {} public void racy() { n++; }
      """)
  void saysWhatItsProofAssumes(String assumption, String members) throws IOException {
    verifyMembers(members).exits(0).prints(assumption);
  }

  @Test
  void aNestedClassIsInitialisedBeforeItsFirstUse() throws IOException {
    String members =
        "static class Limit { static int most = 1; } static { Limit.most = 2; } void put(Object o) { assert Limit.most == %s; }";
    verifyMembers(members.formatted(1)).exits(1).prints("violated");
    verifyMembers(members.formatted(2)).exits(0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"/*@ invariant no: false @*/", "///@ invariant no: false"})
  void aClaimInAnotherKindOfCommentIsNotDropped(String comment) throws IOException {
    verifyMembers(comment + "\nvoid put(Object o) {}")
        .exits(2)
        .remarks("a claim starts with '//@'");
  }

  @Test
  void theCaseOfTheExtensionDoesNotMatter() throws IOException {
    Myriad.run(
            "verify",
            Files.writeString(folder.resolve("Box.JAVA"), HEAD + "void put(Object o) {} }"))
        .exits(0);
  }

  @Test
  void aMethodMayBeCalledLock() throws IOException {
    verify(
            """
        //@ procedure main() begin call lock(); :inside critical; call unlock(); end
        //@ invariant mutex(i: tid, j: tid): (@inside(i) /\\ @inside(j)) -> i = j
        public class Box {
          final java.util.concurrent.locks.Lock own = new java.util.concurrent.locks.ReentrantLock();
          public void lock() { own.lock(); }
          public void unlock() { own.unlock(); }
        }
        """)
        .exits(0);
  }
}
