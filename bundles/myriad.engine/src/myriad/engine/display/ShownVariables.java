package myriad.engine.display;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiPredicate;
import myriad.engine.system.Processes;
import myriad.engine.system.TransitionSystem;
import myriad.logic.RecordType;
import myriad.logic.State;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * The variables to show on both sides of a step, in order of declaration, each with its name.
 *
 * @param locals for each thread, those of the procedures that it is in and those that a claim reads
 */
record ShownVariables(Map<Variable, String> globals, List<Map<Variable, String>> locals) {

  private static final List<Variable> LINKS =
      List.of(Processes.RIGHT, Processes.PARENT, Processes.SCANNED);

  static ShownVariables of(
      TransitionSystem system, State before, State after, BiPredicate<Variable, Value> claimReads) {
    Map<Variable, String> globals = new LinkedHashMap<>();
    for (Variable global : system.globals()) {
      if (!global.equals(Variable.HEAP)
          && !RecordType.isPart(global)
          && !system.threadSetup().isName(global)) {
        globals.put(global, global.name());
      }
    }
    List<Map<Variable, String>> locals = new ArrayList<>();
    for (int number = 1; number <= before.universe().threads(); number++) {
      Value.Tid thread = new Value.Tid(number);
      CallStack stack = CallStack.of(system, before, thread);
      List<String> procedures = new ArrayList<>(stack.procedures());
      procedures.addAll(CallStack.of(system, after, thread).procedures());
      Map<Variable, String> names = new LinkedHashMap<>();
      for (Variable local : system.locals()) {
        boolean matters = procedures.contains(local.procedure()) || claimReads.test(local, thread);
        if (LINKS.contains(local) || matters && !TransitionSystem.isReturnSite(local)) {
          boolean plain =
              (stack.isInnermost(local)
                      || stack.procedures().isEmpty() && procedures.indexOf(local.procedure()) == 0)
                  && !globals.containsValue(local.name());
          names.put(local, plain ? local.name() : local.qualifiedName());
        }
      }
      locals.add(names);
    }
    return new ShownVariables(globals, locals);
  }

  /** The variables that one thread sees. */
  Map<Variable, String> seenBy(Value.Tid thread) {
    Map<Variable, String> names = new LinkedHashMap<>(globals);
    names.putAll(locals.get(thread.index() - 1));
    return names;
  }

  /** All these variables, with their values in a state. */
  List<Map.Entry<Variable, Value>> valuesIn(State state) {
    List<Map.Entry<Variable, Value>> values = new ArrayList<>();
    for (Variable global : globals.keySet()) {
      values.add(Map.entry(global, state.globals().get(global)));
    }
    for (int i = 0; i < locals.size(); i++) {
      for (Variable local : locals.get(i).keySet()) {
        values.add(Map.entry(local, state.locals().get(i).get(local)));
      }
    }
    return values;
  }
}
