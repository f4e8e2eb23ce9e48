package myriad.engine.program;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.function.UnaryOperator;
import myriad.engine.system.Processes;
import myriad.engine.system.ThreadSetup;
import myriad.logic.Op;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/** The Glushkov automaton of the regular expression that describes the initial row of threads. */
final class RowAutomaton {
  private static final Variable OTHER = Variable.logical("other.1", Sort.TID);
  private static final Variable THIRD = Variable.logical("other.2", Sort.TID);

  /** The letters with which the words of a pattern begin and end, and whether one is empty. */
  private record Ends(BitSet first, BitSet last, boolean optional) {}

  private final List<Starts.Entry> entries = new ArrayList<>();
  private final List<BitSet> next = new ArrayList<>();
  private final Ends ends;
  private final UnaryOperator<Term> present;

  /**
   * Builds the automaton.
   *
   * @param present gives the formula that a thread is part of the row
   */
  RowAutomaton(Starts.Pattern pattern, UnaryOperator<Term> present) {
    this.present = present;
    this.ends = read(pattern);
  }

  List<Starts.Entry> entries() {
    return entries;
  }

  ThreadSetup.Letter letter(int index) {
    return new ThreadSetup.Letter(
        ends.first().get(index), ends.last().get(index), list(next.get(index)));
  }

  static Term hasLetter(Term thread, int index) {
    return Terms.equal(new Term.Local(Processes.LETTER, thread), Terms.number(index));
  }

  /**
   * That the letters of the threads are a run of the automaton. What holds of any two threads is
   * said outright, because a solver cannot get there from neighbour to neighbour.
   */
  List<Term> formulas() {
    Term other = new Term.Named(OTHER);
    Term third = new Term.Named(THIRD);
    Term after = Terms.and(present.apply(other), Terms.less(Terms.ME, other));
    Term gap =
        Terms.exists(
            THIRD,
            present.apply(third),
            Terms.and(Terms.less(Terms.ME, third), Terms.less(third, other)));
    List<Term> formulas = new ArrayList<>();
    formulas.add(outermost(ends.first(), Terms.less(other, Terms.ME)));
    formulas.add(outermost(ends.last(), Terms.less(Terms.ME, other)));
    for (int index = 0; index < entries.size(); index++) {
      Term here = Terms.and(present.apply(Terms.ME), hasLetter(Terms.ME, index));
      formulas.add(
          Terms.forAll(
              Variable.ME, here, Terms.forAll(OTHER, after, hasLetter(other, later(index)))));
      if (!later(index).equals(next.get(index))) {
        Term adjacent = Terms.and(after, Terms.not(gap));
        formulas.add(
            Terms.forAll(
                Variable.ME,
                here,
                Terms.forAll(OTHER, adjacent, hasLetter(other, next.get(index)))));
      }
    }
    BitSet all = new BitSet();
    all.set(0, entries.size());
    formulas.add(Terms.forAll(Variable.ME, present.apply(Terms.ME), hasLetter(Terms.ME, all)));
    return formulas;
  }

  /** That a thread with no other beyond it has one of these letters. */
  private Term outermost(BitSet letters, Term beyond) {
    Term alone = Terms.forAll(OTHER, present.apply(new Term.Named(OTHER)), Terms.not(beyond));
    return Terms.exists(
        Variable.ME, present.apply(Terms.ME), Terms.and(alone, hasLetter(Terms.ME, letters)));
  }

  private static Term hasLetter(Term thread, BitSet letters) {
    return Terms.apply(
        Op.OR, letters.stream().mapToObj(index -> hasLetter(thread, index)).toList());
  }

  private static List<Integer> list(BitSet letters) {
    return letters.stream().boxed().toList();
  }

  private BitSet later(int index) {
    BitSet later = (BitSet) next.get(index).clone();
    for (int known = 0; known < later.cardinality(); ) {
      known = later.cardinality();
      list(later).forEach(each -> later.or(next.get(each)));
    }
    return later;
  }

  private Ends read(Starts.Pattern pattern) {
    if (pattern instanceof Starts.Entry entry) {
      BitSet only = new BitSet();
      only.set(entries.size());
      entries.add(entry);
      next.add(new BitSet());
      return new Ends(only, only, false);
    }
    if (pattern instanceof Starts.Repeat repeat) {
      Ends once = read(repeat.part());
      if (repeat.several()) {
        link(once, once);
      }
      return new Ends(once.first(), once.last(), once.optional() || repeat.optional());
    }
    if (pattern instanceof Starts.Row row) {
      return row.parts().stream().map(this::read).reduce(this::concatenation).orElseThrow();
    }
    return ((Starts.Either) pattern)
        .parts().stream().map(this::read).reduce(RowAutomaton::alternatives).orElseThrow();
  }

  private Ends concatenation(Ends front, Ends back) {
    link(front, back);
    return new Ends(
        front.optional() ? union(front.first(), back.first()) : front.first(),
        back.optional() ? union(front.last(), back.last()) : back.last(),
        front.optional() && back.optional());
  }

  private static Ends alternatives(Ends one, Ends other) {
    return new Ends(
        union(one.first(), other.first()),
        union(one.last(), other.last()),
        one.optional() || other.optional());
  }

  private void link(Ends front, Ends back) {
    front.last().stream().forEach(index -> next.get(index).or(back.first()));
  }

  private static BitSet union(BitSet one, BitSet other) {
    BitSet both = (BitSet) one.clone();
    both.or(other);
    return both;
  }
}
