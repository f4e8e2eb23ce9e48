package myriad.engine.objects;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import myriad.engine.task.Specification;
import myriad.logic.Op;
import myriad.logic.Rewriting;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * Rewrites terms about sequences that change only at their ends. Each is a window of an array, so
 * the solver needs no theory of sequences and an item keeps its index.
 */
final class Windows {
  /** A term does something else with a sequence. */
  static final class UnsupportedException extends RuntimeException {
    private static final long serialVersionUID = 1L;
  }

  /**
   * The items from one index up to but excluding another.
   *
   * @param added the indices at which the term has added items
   */
  record Window(Term items, Term start, Term end, List<Term> added) {
    static Window of(Variable sequence) {
      List<Term> ghosts = Specification.ghostsOf(sequence).stream().map(Terms::own).toList();
      return new Window(ghosts.get(0), ghosts.get(1), ghosts.get(2), List.of());
    }

    Map<Variable, Term> byGhost(Variable sequence) {
      List<Variable> ghosts = Specification.ghostsOf(sequence);
      Map<Variable, Term> values = new LinkedHashMap<>();
      values.put(ghosts.get(0), items);
      values.put(ghosts.get(1), start);
      values.put(ghosts.get(2), end);
      return values;
    }

    Term has(Term index) {
      return Terms.and(Terms.apply(Op.LESS_EQUAL, start, index), Terms.less(index, end));
    }

    Term at(Term index) {
      return Terms.apply(Op.SELECT, items, index);
    }

    private Window adding(Term index, Term item, Term newStart, Term newEnd) {
      return new Window(
          Terms.apply(Op.STORE, items, index, item),
          newStart,
          newEnd,
          Stream.concat(added.stream(), Stream.of(index)).toList());
    }
  }

  /** That the sequences in the current atom have the items that it reads. */
  private final List<Term> needs = new ArrayList<>();

  /** A term of another sort. It has the same value wherever the original is defined. */
  static Term rewritten(Term term) {
    return new Windows().rewrite(term);
  }

  /** The new value of a variable. */
  static Window assigned(Variable sequence, Term value) {
    return new Windows().window(value, Optional.of(sequence));
  }

  static Term plus(Term term, int number) {
    return Terms.apply(number < 0 ? Op.SUBTRACT : Op.ADD, term, Terms.number(Math.abs(number)));
  }

  private Term rewrite(Term term) {
    if (term.sort() != Sort.BOOL || Rewriting.isConnective(term) || term instanceof Term.Binder) {
      return inside(term);
    }
    Windows atom = new Windows();
    Term rewritten = atom.inside(term);
    return Terms.and(Terms.and(atom.needs), rewritten);
  }

  private Term inside(Term term) {
    List<Term> operands = term.operands();
    if (isSequence(term)) {
      throw new UnsupportedException();
    } else if (operands.isEmpty() || !isSequence(operands.get(0))) {
      return Terms.withOperands(term, operands.stream().map(this::rewrite).toList());
    }
    Window window = window(operands.get(0), Optional.empty());
    if (Terms.is(term, Op.SIZE)) {
      return Terms.apply(Op.SUBTRACT, window.end(), window.start());
    } else if (Terms.is(term, Op.ITEM)) {
      Term index = index(window, operands.get(0), operands.get(1));
      needs.add(window.has(index));
      return window.at(index);
    } else if (Terms.is(term, Op.DEFINED)) {
      return Terms.TRUE;
    } else if (term instanceof Term.Apply comparison
        && (comparison.op() == Op.EQUAL || comparison.op() == Op.NOT_EQUAL)
        && Terms.is(operands.get(1), Op.EMPTY)) {
      return Terms.apply(comparison.op(), window.start(), window.end());
    }
    throw new UnsupportedException();
  }

  /** The two ends are written as the invariants write them. */
  private Term index(Window window, Term sequence, Term place) {
    if (place.equals(plus(Terms.apply(Op.SIZE, sequence), -1))) {
      return plus(window.end(), -1);
    }
    return Terms.isZero(place)
        ? window.start()
        : Terms.apply(Op.ADD, window.start(), rewrite(place));
  }

  private Window window(Term term, Optional<Variable> target) {
    List<Term> operands = term.operands();
    if (term instanceof Term.Named named && named.variable().kind() == Variable.Kind.GLOBAL) {
      return Window.of(named.variable());
    } else if (Terms.is(term, Op.EMPTY) || Terms.is(term, Op.SINGLETON)) {
      Window old = Window.of(target.orElseThrow(UnsupportedException::new));
      return appended(new Window(old.items(), old.start(), old.start(), List.of()), term);
    } else if (Terms.is(term, Op.REST) || Terms.is(term, Op.FRONT)) {
      Window all = window(operands.get(0), target);
      needs.add(Terms.less(all.start(), all.end()));
      return Terms.is(term, Op.REST)
          ? new Window(all.items(), plus(all.start(), 1), all.end(), all.added())
          : new Window(all.items(), all.start(), plus(all.end(), -1), all.added());
    } else if (!Terms.is(term, Op.CONCATENATION)) {
      throw new UnsupportedException();
    } else if (!Terms.is(operands.get(0), Op.SINGLETON)) {
      return appended(window(operands.get(0), target), operands.get(1));
    }
    Window rest = window(operands.get(1), target);
    Term first = plus(rest.start(), -1);
    return rest.adding(first, item(operands.get(0)), first, rest.end());
  }

  private Window appended(Window front, Term items) {
    if (Terms.is(items, Op.SINGLETON)) {
      return front.adding(front.end(), item(items), front.start(), plus(front.end(), 1));
    } else if (!Terms.is(items, Op.EMPTY)) {
      throw new UnsupportedException();
    }
    return front;
  }

  /** The item of a singleton. Without it, the whole sequence is undefined. */
  private Term item(Term singleton) {
    Term item = rewrite(singleton.operands().get(0));
    if (Terms.mayBeUndefined(item)) {
      needs.add(Terms.apply(Op.DEFINED, item));
    }
    return item;
  }

  static boolean isSequence(Term term) {
    return term.sort().kind() == Sort.Kind.SEQUENCE;
  }

  /** The items of a sequence that is written out. */
  static List<Term> items(Term literal) {
    return Terms.is(literal, Op.CONCATENATION)
        ? literal.operands().stream().flatMap(part -> items(part).stream()).toList()
        : literal.operands();
  }
}
