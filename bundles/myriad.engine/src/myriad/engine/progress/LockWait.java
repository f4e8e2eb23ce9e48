package myriad.engine.progress;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import myriad.engine.symbolic.Readiness;
import myriad.engine.system.TransitionSystem;
import myriad.logic.LeapFields;
import myriad.logic.Op;
import myriad.logic.RecordType;
import myriad.logic.Rewriting;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/**
 * A lock that a thread waits for.
 *
 * @param place that {@link Variable#ME} is at the statement
 * @param owner the thread that holds it, as {@link Variable#ME} reads that
 * @param store the variable in which the lock lies
 * @param indices what selects it there
 */
record LockWait(Term place, Term owner, Variable store, List<Term> indices) implements WaitFor {
  static List<LockWait> in(TransitionSystem system) {
    Readiness readiness = new Readiness(system);
    List<LockWait> waits = new ArrayList<>();
    for (int statement : new TreeSet<>(system.waits().blocking())) {
      List<Term> owners = new ArrayList<>();
      Terms.visit(
          readiness.at(statement).orElse(Terms.TRUE),
          it -> {
            if ((Terms.is(it, Op.EQUAL) || Terms.is(it, Op.NOT_EQUAL))
                && it.operands().get(1).equals(Terms.NO_THREAD)) {
              owners.add(it.operands().get(0));
            }
          });
      owners.stream()
          .filter(it -> List.of(Variable.ME).containsAll(Terms.parameters(it)))
          .flatMap(it -> at(statement, it).stream())
          .findFirst()
          .ifPresent(waits::add);
    }
    return waits;
  }

  private static Optional<LockWait> at(int statement, Term owner) {
    List<Term> indices = new ArrayList<>();
    Term holder = owner;
    while (holder instanceof Term.Get || Terms.is(holder, Op.SELECT) || Terms.is(holder, Op.READ)) {
      indices.addAll(0, holder.operands().subList(1, holder.operands().size()));
      holder = holder.operands().get(0);
    }
    return Terms.variableOf(holder)
        .map(
            store ->
                new LockWait(new Term.At(Terms.ME, statement, statement), owner, store, indices));
  }

  /** Any lock of its family, which no thread need wait for. */
  LockWait anyOfFamily() {
    List<Term> variables =
        IntStream.range(0, indices.size())
            .mapToObj(it -> Terms.own(Variable.logical("x." + it, indices.get(it).sort())))
            .toList();
    Term exist =
        Terms.and(
            variables.stream()
                .filter(it -> it.sort().isReference())
                .map(RecordType::wasMade)
                .toList());
    return new LockWait(exist, selecting(owner, variables), store, variables);
  }

  private static Term selecting(Term holder, List<Term> indices) {
    List<Term> operands = holder.operands();
    if (Rewriting.isVariable(holder)) {
      return holder;
    }
    int outer = indices.size() - operands.size() + 1;
    return Terms.withOperands(
        holder,
        Stream.concat(
                Stream.of(selecting(operands.get(0), indices.subList(0, outer))),
                indices.stream().skip(outer))
            .toList());
  }

  @Override
  public Term family() {
    return Terms.own(store);
  }

  @Override
  public Term isHeldBy(Term other) {
    return Terms.equal(owner, other);
  }

  @Override
  public Term isHeld() {
    return Terms.notEqual(owner, Terms.NO_THREAD);
  }

  /** The indices, and their fields. */
  @Override
  public List<Term> measures(TransitionSystem system) {
    List<Term> measures = new ArrayList<>();
    for (Term index : indices) {
      measures.add(index);
      if (index.sort().isReference()) {
        RecordType.of(index.sort(), system.records())
            .stores()
            .forEach(it -> measures.add(RecordType.read(it, index)));
      } else if (index.sort() == Sort.ADDR) {
        measures.add(Terms.get(LeapFields.DATA, Terms.cellAt(index)));
      }
    }
    return measures.stream()
        .filter(it -> Set.of(Sort.INT, Sort.ELEM, Sort.TID).contains(it.sort()))
        .toList();
  }
}
