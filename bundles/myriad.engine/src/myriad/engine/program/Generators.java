package myriad.engine.program;

import java.util.ArrayList;
import java.util.List;
import myriad.engine.system.Action;
import myriad.engine.system.Fault;
import myriad.engine.system.Span;
import myriad.logic.LeapFields;
import myriad.logic.Op;
import myriad.logic.RecordType;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Typing;
import myriad.logic.Variable;

/** Compiles nondeterministic choice, allocation and deallocation to actions. */
record Generators(Program program, Reads reads, Span span) {
  void havoc(Term place, Effects effects) {
    Term.Named chosen = reads.temporary("chosen", place.sort());
    Term allowed =
        place.sort() == Sort.INT
            ? Terms.apply(Op.LESS_EQUAL, Terms.ZERO, chosen)
            : Terms.apply(
                Op.AND,
                Terms.apply(Op.LESS, Terms.apply(Op.LOWEST), chosen),
                Terms.apply(Op.LESS, chosen, Terms.apply(Op.HIGHEST)));
    effects.read(new Action.Choose(chosen.variable()));
    effects.read(new Action.Require(allowed));
    reads.checkRange(place, chosen, effects);
    effects.write(place, chosen);
  }

  /** The ways to write any value to a place. Choosing a thread never gives {@code #}. */
  List<Effects> choose(Term place, Effects effects) {
    List<Effects> ways = new ArrayList<>(List.of(effects));
    Term.Named chosen = reads.temporary("chosen", Typing.declared(place));
    Term allowed =
        Terms.and(Typing.inRange(chosen, Typing.declared(place)), Typing.refersToRecords(chosen));
    if (place.sort() == Sort.TID) {
      ways.add(effects.copy());
      ways.get(1).write(place, Terms.NO_THREAD);
      allowed =
          Terms.and(
              Terms.notEqual(chosen, Terms.NO_THREAD), program.population().isPresent(chosen));
    }
    draw(chosen, allowed, effects);
    effects.write(place, chosen);
    return ways;
  }

  private static void draw(Term.Named chosen, Term allowed, Effects effects) {
    effects.read(new Action.Choose(chosen.variable()));
    if (!Terms.is(allowed, Op.TRUE)) {
      effects.read(new Action.Require(allowed));
    }
  }

  void allocate(Command.Allocate allocate, Effects effects) {
    Term place = reads.locate(allocate.place(), Fault.NULL_WRITE, effects);
    Term.Named address = reads.temporary("new", Sort.ADDR);
    effects.allocate(address);
    Term cell = Terms.cellAt(address);
    effects.write(new Term.Get(LeapFields.DATA, cell), reads.evaluate(allocate.data(), effects));
    // A fresh cell has the plain values already, and each write makes the proof dearer.
    if (!Terms.is(allocate.next(), Op.NULL)) {
      effects.write(Terms.successor(cell, Terms.ZERO), reads.evaluate(allocate.next(), effects));
    }
    if (!Terms.is(allocate.owner(), Op.NO_THREAD)) {
      effects.write(Terms.lockOwner(cell, Terms.ZERO), reads.evaluate(allocate.owner(), effects));
    }
    if (!Terms.isZero(allocate.height())) {
      effects.write(
          new Term.Get(LeapFields.HEIGHT, cell), reads.evaluate(allocate.height(), effects));
    }
    effects.write(place, address);
  }

  /** The ways to make a record: at a fresh reference, or at a freed one. */
  List<Effects> create(Command.Create create, Effects effects) {
    Term.Named reference = new Term.Named(create.reference());
    RecordType type = program.typeOf(reference);
    List<Effects> ways = new ArrayList<>(List.of(effects));
    if (type.freeable()) {
      Effects again = effects.copy();
      again.reuse(reference);
      change(RecordType.freed(type.sort()), Op.DIFFERENCE, reference, again);
      ways.add(again);
    }
    effects.allocate(reference);
    change(RecordType.all(type.sort()), Op.UNION, reference, effects);
    for (Effects way : ways) {
      for (Variable store : type.stores()) {
        Term field = RecordType.read(store, reference);
        Term given = create.fields().get(store);
        if (given == null) {
          way.write(field, leftOut(store.declared().element(), way));
        } else {
          reads.write(field, given, way);
        }
      }
    }
    return ways;
  }

  private Term leftOut(Sort declared, Effects effects) {
    return Typing.plainValue(declared)
        .orElseGet(
            () -> {
              Term.Named chosen = reads.temporary("chosen", declared.erased());
              draw(
                  chosen,
                  Terms.and(Typing.isPlain(chosen, declared), Typing.inRange(chosen, declared)),
                  effects);
              return chosen;
            });
  }

  void free(Term written, Effects effects) {
    Term reference = reads.evaluate(written, effects);
    effects.read(
        new Action.Check(
            Terms.notEqual(reference, Terms.nullOf(reference.sort())), Fault.NULL_FREE, span));
    effects.checkRelease(
        new Action.Check(Terms.not(RecordType.isFreed(reference)), Fault.DOUBLE_FREE, span));
    change(RecordType.freed(reference.sort()), Op.UNION, reference, effects);
  }

  private static void change(Variable set, Op op, Term member, Effects effects) {
    Term own = Terms.own(set);
    effects.write(own, Terms.apply(op, own, Terms.apply(Op.SINGLETON, member)));
  }
}
