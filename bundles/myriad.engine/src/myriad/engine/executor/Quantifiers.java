package myriad.engine.executor;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import myriad.engine.executor.TermCompiler.Code;
import myriad.logic.Contents;
import myriad.logic.Interrupts;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Value;
import myriad.logic.Variable;

/** Compiles quantifiers and counts. */
record Quantifiers(TermCompiler outer) {
  Code compile(Term.Binder binder) {
    Variable variable = binder.variable();
    boolean ofThreads = variable.sort() == Sort.TID;
    Optional<Term> set =
        binder instanceof Term.ForAll all && !ofThreads ? all.set() : Optional.empty();
    if (!ofThreads && set.isEmpty() && !variable.sort().isReference()) {
      // A finite universe has only some elements, and the evaluator tries only some integers.
      Code evaluated = outer.evaluated(binder);
      boolean isExact = variable.sort() == Sort.BOOL;
      return () -> {
        outer.registers().leftOut |= !isExact;
        return evaluated.value();
      };
    }
    TermCompiler inner = outer.binding(variable);
    int place = inner.scope().get(variable);
    Code body = inner.compile(binder.body());
    if (binder instanceof Term.Count) {
      return count(place, body);
    }
    int threads = outer.slots().threads();
    return set.isPresent()
        ? inSet(outer.compile(set.get()), place, body)
        : ofThreads
            ? () -> holdsFrom(1, threads, place, body)
            : () -> holdsFrom(0, outer.registers().state[Slots.ADDRESSES], place, body);
  }

  private int holdsFrom(int first, int last, int place, Code body) {
    Interrupts.check();
    int[] bindings = outer.registers().bindings;
    for (bindings[place] = first; bindings[place] <= last; bindings[place]++) {
      if (body.value() == 0) {
        return 0;
      }
    }
    return 1;
  }

  private Code count(int place, Code body) {
    int threads = outer.slots().threads();
    return () -> {
      Interrupts.check();
      int count = 0;
      for (int thread = 1; thread <= threads; thread++) {
        outer.registers().bindings[place] = thread;
        count += body.value();
      }
      return count;
    };
  }

  private Code inSet(Code set, int place, Code body) {
    Codes codes = outer.codes();
    Map<Integer, int[]> members = new HashMap<>();
    IntFunction<int[]> listing =
        code ->
            Contents.inFixedOrder(((Value.FiniteSet) codes.compound(code)).members()).stream()
                .mapToInt(codes::of)
                .toArray();
    return () -> {
      Interrupts.check();
      int code = set.value();
      for (int member :
          code == Codes.UNDEFINED ? new int[0] : members.computeIfAbsent(code, listing::apply)) {
        outer.registers().bindings[place] = member;
        if (body.value() == 0) {
          return 0;
        }
      }
      return 1;
    };
  }
}
