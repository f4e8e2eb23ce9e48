package myriad.lang.lowering;

import java.util.ArrayList;
import java.util.List;
import myriad.lang.builtin.Fields;
import myriad.lang.builtin.Primitive;
import myriad.lang.model.Access;
import myriad.lang.model.Braces;
import myriad.lang.model.Brackets;
import myriad.lang.model.Expression;
import myriad.lang.model.Index;
import myriad.lang.model.Parentheses;
import myriad.lang.scope.SortNames;
import myriad.lang.source.InputError;
import myriad.lang.source.Source;
import myriad.lang.source.Wording;
import myriad.logic.Op;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Typing;

/** Lowers the constructors and accessors of tuples, sets and sequences. */
record Compounds(Expressions expressions) {
  Term tuple(Parentheses group) {
    List<Term> parts = terms(group.getMembers());
    return new Term.Apply(Op.RECORD, Sort.tuple(parts.stream().map(Term::sort).toList()), parts);
  }

  Term set(Braces set) {
    List<Term> members = alike(set.getMembers());
    Sort member = members.isEmpty() ? Sort.ADDR : members.get(0).sort();
    return listed(Op.UNION, SortNames.requireFlat(member, set).set(), members);
  }

  /** One address in brackets is a path, unless its context expects a sequence. */
  Term sequence(Brackets sequence) {
    List<Term> items = alike(sequence.getMembers());
    Sort item = items.isEmpty() ? Sort.ADDR : items.get(0).sort();
    if (items.size() == 1 && item == Sort.ADDR) {
      return Terms.apply(Op.SINGLE_PATH, items);
    } else if (Source.isLeap(sequence)) {
      throw new InputError(sequence, "a path in brackets has one address");
    }
    return listed(Op.CONCATENATION, item.sequence(), items);
  }

  /** A balanced tree keeps the term of a long list shallow. */
  private static Term listed(Op join, Sort sort, List<Term> parts) {
    if (parts.size() < 2) {
      return new Term.Apply(parts.isEmpty() ? Op.EMPTY : Op.SINGLETON, sort, parts);
    }
    int half = parts.size() / 2;
    return Terms.apply(
        join,
        listed(join, sort, parts.subList(0, half)),
        listed(join, sort, parts.subList(half, parts.size())));
  }

  private List<Term> terms(List<Expression> written) {
    List<Term> terms = new ArrayList<>();
    for (Expression each : written) {
      Term term = expressions.term(each);
      if (term.sort() == Sort.MEM) {
        throw new InputError(each, "a memory cannot be part of another value");
      }
      terms.add(term);
    }
    return terms;
  }

  private List<Term> alike(List<Expression> written) {
    List<Term> terms = Coercions.alike(terms(written));
    for (int i = 1; i < terms.size(); i++) {
      if (terms.get(i).sort() != terms.get(0).sort()) {
        throw Expressions.mismatch(
            written.get(i), Wording.noun(terms.get(0).sort()), terms.get(i).sort());
      }
    }
    return terms;
  }

  Term entry(Index index) {
    Term whole = expressions.term(index.getBase());
    if (index.getBase() instanceof Access access && RecordType.storeOf(whole).isEmpty()) {
      whole = Fields.indexed(access.getName(), whole);
    }
    if (whole.sort().kind() == Sort.Kind.SEQUENCE) {
      return Terms.apply(Op.ITEM, whole, expressions.term(index.getIndex(), Sort.INT));
    } else if (whole.sort().kind() != Sort.Kind.MAP) {
      throw Expressions.mismatch(index.getBase(), "an array", whole.sort());
    }
    return Terms.apply(
        Op.SELECT, whole, expressions.term(index.getIndex(), Typing.declared(whole).keys()));
  }

  /** A word such as {@code size} or {@code first}, with its one operand. */
  static Term apply(Primitive word, Expression written, Term operand) {
    Sort.Kind kind = operand.sort().kind();
    if (kind != Sort.Kind.SEQUENCE && (word != Primitive.SIZE || kind != Sort.Kind.SET)) {
      throw Expressions.mismatch(
          written, word == Primitive.SIZE ? "a set or a sequence" : "a sequence", operand.sort());
    }
    Term size = Terms.apply(Op.SIZE, operand);
    return switch (word) {
      case FIRST -> Terms.apply(Op.ITEM, operand, Terms.ZERO);
      case LAST -> Terms.apply(Op.ITEM, operand, Terms.apply(Op.SUBTRACT, size, Terms.number(1)));
      case REST -> Terms.apply(Op.REST, operand);
      case FRONT -> Terms.apply(Op.FRONT, operand);
      default -> size;
    };
  }
}
