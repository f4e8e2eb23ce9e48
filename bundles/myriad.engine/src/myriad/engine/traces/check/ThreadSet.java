package myriad.engine.traces.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import myriad.engine.system.ThreadSetup;
import myriad.logic.Sort;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;
import myriad.smt.encoding.SymbolicState;
import myriad.smt.encoding.Vocabulary;

/**
 * A fixed set of threads, counted from 1. Those without names are called t1, t2 and so on. As long
 * as nothing reads the order of threads, it does not matter which name has which number.
 */
public record ThreadSet(List<Variable> names, LocationVector start) {

  public static ThreadSet of(ThreadSetup threadSetup, int count) {
    List<Variable> names = new ArrayList<>();
    int[] starts = new int[count];
    for (int i = 0; i < count; i++) {
      boolean named = !threadSetup.named().isEmpty();
      names.add(
          named
              ? threadSetup.named().get(i).variable()
              : Variable.logical("t" + (i + 1), Sort.TID));
      starts[i] = named ? threadSetup.named().get(i).start() : threadSetup.starts().get(0);
    }
    return new ThreadSet(names, new LocationVector(starts));
  }

  public List<Integer> threads() {
    return IntStream.rangeClosed(1, names.size()).boxed().toList();
  }

  /** The constant that stands for a thread. */
  public Term term(int thread) {
    return new Term.Named(names.get(thread - 1));
  }

  public List<Term> terms() {
    return threads().stream().map(this::term).toList();
  }

  /** Each way to give the universal threads of a formula a value. */
  public List<Map<Variable, Integer>> instances(Term formula) {
    List<Map<Variable, Integer>> instances = List.of(Map.of());
    for (Variable variable : Terms.threadParameters(formula)) {
      instances = instances.stream().flatMap(each -> extend(each, variable).stream()).toList();
    }
    return instances;
  }

  /** Each way to give one more variable a thread. */
  public List<Map<Variable, Integer>> extend(Map<Variable, Integer> instance, Variable variable) {
    List<Map<Variable, Integer>> longer = new ArrayList<>();
    for (int thread : threads()) {
      longer.add(new HashMap<>(instance));
      longer.get(thread - 1).put(variable, thread);
    }
    return longer;
  }

  /** An arbitrary state in which each name has its thread. */
  public SymbolicState anyState(Vocabulary vocabulary) {
    SymbolicState state = new SymbolicState(vocabulary);
    for (int thread : threads()) {
      state = state.bind(Variable.ME, vocabulary.thread(thread)).assign(term(thread), Terms.ME);
    }
    return state;
  }
}
