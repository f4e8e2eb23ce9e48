package myriad.cli;

import static org.junit.jupiter.api.Assertions.assertFalse;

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

  private static final String CALLED =
      "\npublic class Box { static class N { int v; } final N head = new N(); final int[] all = new int[1]; volatile int limit; void main() {} void get() { int k = limit + head.v + all[0]; } }";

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
      reads 'this' back             @ static volatile N head; static class N { N self; int v; N() { self = this; head = self; v = 1; } } void put(Object o) { new N(); }
      reads 'this' back             @ static volatile N head; static class N { final AtomicReference<N> self = new AtomicReference<>(this); N() { head = self.get(); } } void put(Object o) { new N(); }
      is replaced or may be missing @ AtomicInteger c = new AtomicInteger(5); Box() { c = new AtomicInteger(); } void put(Object o) { assert c.get() == 5; }
      is replaced or may be missing @ AtomicInteger c; Box() { c = new AtomicInteger(5); c = new AtomicInteger(); } void put(Object o) { assert c.get() == 5; }
      orders, boxes or unboxes      @ void put(String s) { assert s.compareTo(s) == 0 && s.hashCode() == s.hashCode(); }
      orders, boxes or unboxes      @ void put(Object o) { Integer h = o.hashCode(); assert h.equals(o); }
      orders, boxes or unboxes      @ void put(Long k) { assert k.hashCode() == k; }
      that nothing holds            @ void put(Object o) { new AtomicIntegerArray(-1); }
      boxed numbers by identity     @ final ThreadLocal<Integer> a = ThreadLocal.withInitial(() -> 500), b = ThreadLocal.withInitial(() -> 500); void put(Object o) { assert a.get() == b.get(); }
      both as 'int' and as 'long'   @ void put(Integer k) { long wide = k; Long boxed = wide; assert boxed.equals(k); }
      held as another type of array @ static class N { int v; } final Object[] all = new N[1]; synchronized void put(Object o) { all[0] = o; }
      held as another type of array @ void put(Object o) { Object[] all = new Thread[1]; all[0] = o; }
      a generic array               @ static class H<E> { final E[] all = (E[]) new Object[1]; } final H<String> h = new H<>(); void put(Object o) { String[] s = h.all; }
      the main object as a value    @ void put(Object o) { use((Runnable) this); } private void use(Object r) {}
      no such field                 @ volatile long isLong; static final AtomicIntegerFieldUpdater<Box> U = AtomicIntegerFieldUpdater.newUpdater(Box.class, "isLong"); void put(Object o) {}
      no such field                 @ static final AtomicIntegerFieldUpdater<N> U = AtomicIntegerFieldUpdater.newUpdater(N.class, "x"); void put(Object o) {} } class N { private volatile int x;
      array type                    @ void put(Object o) { synchronized (int[].class) {} }
      may use up the permit         @ final Lock l = new ReentrantLock(); void put(Object o) { LockSupport.unpark(Thread.currentThread()); l.lock(); l.unlock(); LockSupport.park(); }
      hands on 'this'               @ static volatile N head; static class N { N self; int v; N() { head = self = this; v = 1; } } void put(Object o) { new N(); }
      hands on 'this'               @ static class T { int a; T() { T t = this; a = 1; assert t.a == 0; } } void put(Object o) { new T(); }
      made in two ways              @ final ThreadLocal<Integer> own; Box() { this(true); } Box(boolean one) { if (one) own = ThreadLocal.withInitial(() -> 1); else own = ThreadLocal.withInitial(() -> 2); } void put(Object o) {}
      made in two ways              @ volatile int a, b; static final AtomicIntegerFieldUpdater<Box> U; static { if (true) U = AtomicIntegerFieldUpdater.newUpdater(Box.class, "a"); else U = AtomicIntegerFieldUpdater.newUpdater(Box.class, "b"); } void put(Object o) {}
      member reference              @ static volatile int made; static class N { N() { made = 1; } } static final java.util.List<N> ALL = java.util.stream.Stream.generate(N::new).limit(4).toList(); void put(Object o) {}
      that nothing holds            @ int[] put(Object o) { return new int[-1]; }
      a 'try' that may throw        @ final int size; static void check(int n) { try { if (n < 0) throw new Error(); } finally { return; } } Box(int n) { check(n); size = n; } void put(Object o) { assert size >= 0; }
      a second object of the main   @ volatile int x; <T extends Box> void put(T o) { o.x = 1; assert x == 1; }
      no such field                 @ volatile int x; static final AtomicReferenceFieldUpdater<Box, Integer> U = AtomicReferenceFieldUpdater.newUpdater(Box.class, int.class, "x"); void put(Object o) {}
      a supplier but a lambda       @ static class N implements java.util.function.Supplier<N> { public N get() { return null; } } final ThreadLocal<N> own = ThreadLocal.withInitial(new N()); void put(Object o) {}
      a class with 'finalize'       @ static volatile int x; static class N { protected void finalize() { x = 1; } } void put(Object o) { new N(); assert x == 0; }
      two shortest constructors     @ Box(int n) {} Box(long n) {} void put(Object o) {}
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
      assertions are enabled                 @ static class N { int v; N() { assert (v = 1) > 0; } } void put(Object o) { if (new N().v != 1) throw new Error(); }
      assertions are enabled                 @ volatile boolean ready; private boolean spin() { while (!ready) {} return true; } void put(Object o) { ready = true; assert spin(); }
      the types that casts and arrays expect @ private static <T> T as(Object o) { return (T) o; } void put(Object o) { Integer n = Box.<Integer>as(o); }
      long that is cast to an int fits it    @ final AtomicLong c = new AtomicLong(1); void put(Object o) { c.intValue(); }
      does not use throw nothing             @ static final java.util.List<String> NAMES = java.util.List.of((String) null); void put(Object o) {}
      assertions are enabled                 @ static class N { int v; N() { assert (v = 1) > 0; } } volatile N last; void put(Object o) { last = new N(); }
      fails only if a value differs          @ final AtomicMarkableReference<Object> p = new AtomicMarkableReference<>(null, false); void put(Object o) { p.set(null, true); }
      the types that casts and arrays expect @ void put(Comparable o) { boolean less = o.compareTo(o) < 0; }
      uses its static members                @ static int made; final int id = made++; void put(Object o) { assert id == 0; }
      uses its static members                @ void put(Object o) { synchronized (Box.class) {} }
      a held lock is a volatile read         @ final Lock l = new ReentrantLock(); void put(Object o) { if (l.tryLock()) l.unlock(); }
      a held lock is a volatile read         @ final ReentrantLock l = new ReentrantLock(); void put(Object o) { boolean held = l.isLocked(); }
      no other code changes its fields       @ public volatile boolean paused; void put(Object o) { while (paused) {} }
      the types that casts and arrays expect @ volatile String s; static final AtomicReferenceFieldUpdater U = AtomicReferenceFieldUpdater.newUpdater(Box.class, String.class, "s"); void put(Object o) { U.set(this, o); }
      only put is called                     @ private int n; public class View { public void bump() { n++; } } void put(Object o) {}
      only put is called                     @ private int n; public class Reset { public Reset() { n = 7; } } void put(Object o) {}
      no other code changes its fields       @ public static class N { public volatile int v; } private final N n = new N(); void put(Object o) { assert n.v == 0; }
      only put is called                     @ int n; void put(Object o) {} public void racy() { n++; }
      """)
  void saysWhatItsProofAssumes(String assumption, String members) throws IOException {
    verifyMembers(members).exits(0).prints(assumption);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "static class A { static volatile int n; } static class B { static volatile int n; } void put(Object o) { int n = 0; A.n = 0; B.n = 1; assert n == 1; }",
        "static class A { static volatile int n; } static class B { static volatile int n; } void put(Object o) { B.n = 1; assert A.n + A.n + A.n + B.n == 0; }",
        "synchronized void put(Object o) { int monitorReentries = 0; synchronized (this) { assert monitorReentries == 1; } }",
        "static class A { static volatile int n = 0; }\n//@ invariant own: n >= 0\nvolatile int n; void put(Object o) { n = -1; }",
        "//@ invariant own: ~pMark\nfinal AtomicMarkableReference<Object> p = new AtomicMarkableReference<>(null, false); volatile boolean pMark; void put(Object o) { pMark = true; }",
        "static class N { final int k = 1, v; N(int v) { this.v = v; } } volatile N n; int put(Object o) { return Integer.compare(n.v, 0); }",
        "static class N { final int v; N(int v) { this.v = v; } } volatile N n; void put(Object o) { LockSupport.unpark(Thread.currentThread()); LockSupport.park(n.v); }",
        "static class N { final int v; N(int v) { this.v = v; } } volatile N n; volatile int beat; private int serve() { for (;;) { beat = 1; } } void put(Object o) { int r = n.v + serve(); }",
        "final int n; private Box() { n = 0; } public Box(int k) { n = k; } void put(Object o) { assert n == 0; }",
        "interface K { int LIMIT = Math.max(3, 5); } void put(Object o) { assert K.LIMIT == 0; }",
        "interface K { AtomicInteger C = new AtomicInteger(5); } void put(Object o) { assert K.C.get() == 0; }",
        "record R(int a) { R(int a) { int t; t = this.a = 5; } } void put(Object o) { assert new R(1).a() == 1; }",
        "static class N { final Lock l = new ReentrantLock(); } volatile N n; void put(Object o) { java.util.Objects.requireNonNull(n.l); }",
        "static class N { final String s = null; } volatile N n; void put(Object o) { java.util.Objects.requireNonNull(o, n.s); }"
      })
  void isViolated(String members) throws IOException {
    verifyMembers(members).exits(1).prints("violated");
  }

  @ParameterizedTest
  @ValueSource(strings = {"if (b == true) throw new Error();", "assert b != false;"})
  void aBooleanArgumentHasBothValues(String body) throws IOException {
    verify(HEAD.replace("elem", "bool") + "void put(boolean b) { " + body + " } }")
        .exits(1)
        .prints("violated");
  }

  @Test
  void aStackCannotCompareItsBoxesByIdentity() throws IOException {
    verify(
            "//@ linearizable Stack\npublic class Box { void push(int k) { Integer x = k, y = k; assert x == y; } Integer pop() { return null; } }")
        .exits(2)
        .remarks("compares elements by identity");
  }

  @Test
  void aStaticInitialiserThatThrowsIsQuotedByWhatWouldLetItPass() throws IOException {
    verifyMembers(
            "static int n = 0; static { if (n == 0) throw new Error(); } void put(Object o) {}")
        .exits(1)
        .prints("No initial state satisfies `!(n == 0)`");
  }

  @Test
  void aMistypedClaimCountsInAFolderAfterOneInABlockComment() throws IOException {
    Files.writeString(
        folder.resolve("Box.java"),
        "/*@ invariant a: true */\n//@invariant b: false\npublic class Box {}");
    Myriad.run("verify", folder).exits(2).remarks("a claim starts with '//@'");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '@',
      quoteCharacter = '`',
      textBlock =
          """
      an inherited method, such as 'pop' @ implements Pops { public void push(Object o) {} } interface Pops { default Object pop() { return null; } }
      a class that extends another       @ extends java.util.Random { void push(Object o) {} }
      orders, boxes or unboxes           @ { int h; void push(String s) { h = s.hashCode(); } int pop() { return h; } }
      """)
  void aStackIsRefused(String cause, String rest) throws IOException {
    verify("//@ linearizable Stack\npublic class Box " + rest).exits(2).remarks(cause);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "static class A { boolean on; } static class B { boolean on; } final A a = new A(); final B b = new B(); synchronized void put(Object o) { a.on = true; b.on = true; }",
        "// //@ invariant off: false\nvoid put(Object o) {}",
        "//@ invariant on: true\n// @formatter:on\n//@formatter:off\n// @author nobody\nvoid put(Object o) {}",
        "final java.util.logging.Logger log = java.util.logging.Logger.getLogger(getClass().getName()); void put(Object o) {}",
        "volatile int i; int j; synchronized void put(Object o) { i = 1; j = 1; }",
        "void put(Object o) { boolean empty = o == null; int error = 0; assert !empty && error == 0; }",
        "final Object guard; int n; Box() { guard = new Object(); } void put(Object o) { synchronized (guard) { n = 1; } }",
        "volatile int isLong; static final AtomicIntegerFieldUpdater<Box> U = AtomicIntegerFieldUpdater.newUpdater(Box.class, \"isLong\"); void put(Object o) { U.set(this, 1); }"
      })
  void isProved(String members) throws IOException {
    verifyMembers(members).exits(0);
  }

  @Test
  void aNestedClassIsInitialisedBeforeItsFirstUse() throws IOException {
    String members =
        "static class Limit { static int most = 1; } static { Limit.most = 2; } void put(Object o) { assert Limit.most == %s; }";
    verifyMembers(members.formatted(1)).exits(1).prints("violated");
    verifyMembers(members.formatted(2)).exits(0);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "/*@ invariant no: false @*/",
        "///@ invariant no: false",
        "/*@\n @ invariant no: false\n @*/",
        "/**\n * //@ invariant no: false\n */",
        "//@\u00a0invariant no: false",
        "/* @ invariant no: false */",
        "//@Invariant no: false",
        "//@specification no: false",
        "//@include \"claims.myr\"",
        "//@ invariant no: true\n//@false",
        "//@ invariant no: true\n//@\n// and\n// @ false",
        "// see //@ invariant no: false"
      })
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

  @ParameterizedTest
  @ValueSource(
      strings = {
        "//@ progress lock-free\nstatic class Other {}",
        "//@ invariant own: true\nstatic class Other {}",
        "void take() {} }\n//@ invariant own: true\nclass Other {",
        "static class Other {\n//@ invariant own: true\nint n; }"
      })
  void aClaimCannotStandAtAnotherClass(String members) throws IOException {
    verifyMembers(members + " void put(Object o) {}").exits(2).remarks("cannot stand at 'Other'");
  }

  @Test
  void withoutAPublicClassTheClaimsAreAboutThatOfTheFile() throws IOException {
    verify(
            "class Other { void run() {} }\n//@ procedure main() begin call run(); end\nclass Box { void run() { assert false; } }")
        .exits(1)
        .prints("violated");
  }

  @ParameterizedTest
  @ValueSource(strings = {"global int n := 0", "define n: true", "thread n runs put(lowestElem)"})
  void aDeclarationCannotHideAField(String declaration) throws IOException {
    verifyMembers("//@ " + declaration + "\nvolatile int n; void put(Object o) { n = 1; }")
        .exits(2)
        .remarks("'n' is a field of the class already");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    is a method of the class          | procedure main() begin call get(); end procedure get() begin skip; end
    is about calls, and this is none  | progress wait-free thread a runs get() thread b runs main() procedure main() begin call get(); end
    only in assertions and ghost code | procedure main() begin limit := 1; call get(); end
    only in assertions and ghost code | procedure main() begin if all[0] = 0 then call get(); endif end
    only in assertions and ghost code | procedure main() begin allLength := 0; call get(); end
          only in assertions and ghost code | define outer: inner define inner: limit procedure main() int x begin x := outer; call get(); end
          is about calls, and this is none  | progress wait-free thread a runs main() thread b runs client() procedure client() begin call get(); end
          only in assertions and ghost code | procedure main() begin head.v := 1; call get(); end
    """)
  void aClientCannotStandInForTheClass(String cause, String client) throws IOException {
    verify("//@ " + client + CALLED).exits(2).remarks("Box.java:1:").remarks(cause);
  }

  @Test
  void aClientMayStateClaimsAboutPlainFields() throws IOException {
    verify(
            "//@ global ghost int seen procedure main() begin assert limit = 0; skip $ seen := limit; $ call get(); end"
                + CALLED)
        .exits(0);
  }

  @Test
  void onlyAClaimAboutEachThreadNeedsAnIncrementToBeOneStep() throws IOException {
    String members =
        "//@ progress %s\nfinal AtomicInteger c = new AtomicInteger(); void put(Object o) { c.getAndIncrement(); }";
    verifyMembers(members.formatted("wait-free")).exits(0).prints("never retry");
    assertFalse(
        verifyMembers(members.formatted("lock-free")).exits(0).out().contains("never retry"));
  }

  @Test
  void aClientInAFolderLeavesTheClaimAboutAllClients() throws IOException {
    Files.writeString(folder.resolve("Box.java"), HEAD + "int n; void put(Object o) { n = 1; } }");
    Path client =
        Files.writeString(
            folder.resolve("guarded.myr"),
            "include \"Box.java\"\nglobal tlock outer := #\nprocedure main() elem x begin lock(outer); call put(x); unlock(outer); end");
    Myriad.run("verify", client).exits(0);
    Myriad.run("verify", folder).exits(1).prints("violated: race-free");
  }

  @Test
  void aClaimOfAnObjectInABlockCommentCountsInAFolder() throws IOException {
    Files.writeString(
        folder.resolve("Box.java"), "/*@ linearizable Register @*/\npublic class Box {}");
    Myriad.run("verify", folder).exits(2).remarks("a claim starts with '//@'");
  }

  @Test
  void aThreadMayBeCalledAsThoseOfARace() throws IOException {
    verify(
            "//@ thread i runs set()\n//@ thread j runs set()\npublic class Box { int n; void set() { n = 1; } }")
        .exits(1)
        .prints("violated: race-free");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "volatile int lo, hi; void put(int k) { boolean b = k == lo || k == hi; }",
        "static class N { volatile int key; } final N n = new N(); void put(int k) { n.key = k; }",
        "static class N { volatile int key; } volatile N n; void put(int k) { N m = new N(); n = m; m.key = k; }",
        "final AtomicIntegerArray all = new AtomicIntegerArray(2); void put(int k) { all.set(0, k); }"
      })
  void noRunIsAWitnessWhereAKeyStartsAsZero(String members) throws IOException {
    verifyMembers(members + "\n//@ reachable some: true").exits(2).remarks("a key starts as 0");
  }

  @Test
  void aRunIsAWitnessWhereAllKeysAreAssigned() throws IOException {
    verifyMembers(
            "//@ reachable some: last != lowestElem\nvolatile int last = Integer.MIN_VALUE; void put(int k) { last = k; }")
        .exits(0)
        .prints("numbers have no bounds");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "AbstractQueue<Object> { final java.io.Serializable primed = add(null);",
        "AbstractQueue<Object> { final java.io.Serializable primed = super.add(null);",
        "AbstractMap.SimpleEntry<Object, Object> { Box() { super(used = true, null); }"
      })
  void whatASuperclassRunsIsNotDropped(String start) throws IOException {
    String text =
        """
    import java.util.*;
    //@ procedure main() begin call check(); end
    public abstract class Box extends %s
      static volatile boolean used;
      public boolean offer(Object o) { used = true; return true; }
      void check() { assert !used; }
    }
    """;
    verify(text.formatted(start)).exits(2).remarks("Box.java:3:").remarks("does not read");
  }

  @Test
  void hashCodesAreNotTheOrderOfAnObject() throws IOException {
    verify(
            "//@ linearizable PriorityQueue\npublic class Box { void insert(String s) { boolean b = s.hashCode() < s.hashCode(); } }")
        .exits(2)
        .remarks("orders, boxes or unboxes");
  }
}
