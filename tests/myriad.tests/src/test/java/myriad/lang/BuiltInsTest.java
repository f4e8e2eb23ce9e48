package myriad.lang;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import myriad.logic.Term;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each operator, field and constant becomes the term that has its meaning. */
class BuiltInsTest {
  @TempDir private Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          x != y | NOT_EQUAL(x y)
          x < y | LESS(x y)
          x > y | LESS(y x)
          x <= y | LESS_EQUAL(x y)
          x >= y | LESS_EQUAL(y x)
          highestElem > lowestElem | LESS(LOWEST HIGHEST)
          x % y / 12345678901234567890 | DIVIDE(MODULO(x y) 12345678901234567890)
          T = F | EQUAL(MARKED UNMARKED)
          false | FALSE
          in(a, union({b}, intr(as, diff(as, empty)))) | MEMBER(a UNION(SINGLETON(b) INTERSECTION(as DIFFERENCE(as EMPTY))))
          tin(t, tunion(tsingle(me), tintr(ts, tdiff(ts, tempty)))) | MEMBER(t UNION(SINGLETON(me) INTERSECTION(ts DIFFERENCE(ts EMPTY))))
          iin(x, iunion(isingle(y), iintr(is, idiff(is, iempty)))) | MEMBER(x UNION(SINGLETON(y) INTERSECTION(is DIFFERENCE(is EMPTY))))
          ein(e, eunion(esingle(e), eintr(es, ediff(es, eempty)))) | MEMBER(e UNION(SINGLETON(e) INTERSECTION(es DIFFERENCE(es EMPTY))))
          spin((x, t), spunion(spsingle(pr), spintr(ps, spdiff(ps, spempty)))) | MEMBER(RECORD(x t) UNION(SINGLETON(pr) INTERSECTION(ps DIFFERENCE(ps EMPTY))))
          subseteq(as, empty) | SUBSET(as EMPTY)
          tsubseteq(ts, tempty) | SUBSET(ts EMPTY)
          isubseteq(is, setLower(is, x)) | SUBSET(is AT_MOST(is x))
          esubseteq(es, set2elem(m, as)) | SUBSET(es ELEMENTS(m as))
          spsubseteq(ps, splower(ps, x)) | SUBSET(ps AT_MOST(ps x))
          setIntMin(is) - setIntMax(is) | SUBTRACT(LEAST(is) GREATEST(is))
          (int_of(spmin(ps)), tid_of(spmax(ps))) | RECORD(NUMBER(LEAST(ps)) THREAD(GREATEST(ps)))
          intidpair(t, ps) | HAS_THREAD(t ps)
          inintpair(hashCode(e), ps) | HAS_NUMBER(HASH_CODE(e) ps)
          uniqueint(ps) | UNIQUE_NUMBERS(ps)
          uniquetid(ps) | UNIQUE_THREADS(ps)
          upd(m, a, error) | UPDATE(m a ERROR_CELL)
          rd(m, a).data | DATA(READ(m a))
          a->marked | MARK(READ(heap a))
          c.max | HEIGHT(c)
          c.next | SELECT(SUCCESSORS(c) 0)
          c.next[x] | SELECT(SUCCESSORS(c) x)
          c.nextat[x] | SELECT(SUCCESSORS(c) x)
          c.arr[x] | SELECT(SUCCESSORS(c) x)
          c.lockid | SELECT(LOCKS(c) 0)
          c.lockid[x] | SELECT(LOCKS(c) x)
          c.tids[x] | SELECT(LOCKS(c) x)
          c.lock | WITH_LOCKS(c STORE(LOCKS(c) 0 me))
          c.lock(t) | WITH_LOCKS(c STORE(LOCKS(c) 0 t))
          c.unlock | WITH_LOCKS(c STORE(LOCKS(c) 0 NO_THREAD))
          c.lockat(x, t).unlockat(y) | WITH_LOCKS(c STORE(STORE(LOCKS(c) x t) y NO_THREAD))
          mkcell(e, a, t) | RECORD(e STORE(FILLED(NULL) 0 a) STORE(FILLED(NO_THREAD) 0 t) UNMARKED 0)
          mkcell(e, [a, b], [t, me]) | RECORD(e STORE(STORE(FILLED(NULL) 0 a) 1 b) STORE(STORE(FILLED(NO_THREAD) 0 t) 1 me) UNMARKED 0)
          mkcell(e, arrUpd(aa, x, a), ta, y) | RECORD(e STORE(aa x a) ta UNMARKED y)
          addr2set(m, a) | REACHABLE(m a 0)
          addr2set(m, a, x) | REACHABLE(m a x)
          path2set(getp(m, a, b)) | PATH_ADDRESSES(PATH_BETWEEN(m a b 0))
          getp(m, a, b, x) | PATH_BETWEEN(m a b x)
          reach(m, a, b, w) | REACHES(m a b w 0)
          reach(m, a, b, w, x) | REACHES(m a b w x)
          append(epsilon, [a], singlePath(b)) | APPEND(EMPTY_PATH SINGLE_PATH(a) SINGLE_PATH(b))
          firstlocked(m, w, x) | FIRST_LOCKED(m w x)
          lastlocked(m, w) | LAST_LOCKED(m w 0)
          lockset(m, w) | LOCK_OWNERS(m w)
          orderlist(m, a, b) | ORDERED(m a b)
          skiplist(m, as, x, a, b, es) | SKIPLIST(m as x a b es)
          hashtbl(m, as, es, bucketArrUpd(ba, y, bk), x) | HASH_TABLE(m as es STORE(ba y bk) x)
          hashmap(m, as, es, ba, x) | HASH_TABLE(m as es ba x)
          mkbucket(bk.binit, bk.bend, bk.bregion, bk.btid) | RECORD(FIRST(bk) LAST(bk) REGION(bk) BUCKET_OWNER(bk))
          lock(k, ka[x].lockid) | RECORD(OWNER(SELECT(ka x)))
          unlock(k) | RECORD(NO_THREAD)
          """)
  void lowersTo(String written, String expected) {
    Run run = new Project(folder).myrClaim("(" + written + ") = (" + written + ")");
    Term equation = Project.task(run).invariants().get(0).clauses().get(0).formula();

    assertEquals(expected, Notation.of(equation.operands().get(0)));
  }
}
