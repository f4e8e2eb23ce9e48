package myriad.engine.executor;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import myriad.engine.executor.TermCompiler.Code;
import myriad.engine.system.Action;
import myriad.engine.system.Step;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Value;
import myriad.logic.Variable;

/**
 * A step compiled to closures in continuation-passing style: each action runs the rest once for
 * each of its outcomes.
 */
final class CompiledStep {
  /** Receives each outcome of a step. The registers still hold its choices. */
  interface Ending {
    /** The state may be changed, and is good only until the call returns. */
    void moved(int[] after);

    void faulted(Action.Check check);
  }

  private final Step step;
  private final Slots slots;
  private final Codes codes;
  private final Registers in;
  private final Choices choices;
  private final Ending ending;
  private final Map<Variable, Integer> chosen = new LinkedHashMap<>();
  private final Runnable code;

  CompiledStep(
      Step step, TermCompiler terms, Choices choices, Predicate<Variable> matters, Ending ending) {
    this.step = step;
    this.slots = terms.slots();
    this.codes = terms.codes();
    this.in = terms.registers();
    this.choices = choices;
    this.ending = ending;
    List<UnaryOperator<Runnable>> links = new ArrayList<>();
    TermCompiler scope = terms;
    boolean hasCopy = false;
    for (Action action : step.actions()) {
      if (action instanceof Action.Assign assign && !matters.test(assign.variable())) {
        continue;
      }
      boolean writes =
          action instanceof Action.Allocate
              || action.written().stream().anyMatch(it -> it.kind() != Variable.Kind.LOGICAL);
      if (writes && !hasCopy) {
        links.add(this::copying);
        hasCopy = true;
      }
      TermCompiler before = scope;
      scope = boundBy(action).map(before::binding).orElse(before);
      links.add(action.accept(new Linker(before, scope)));
    }
    if (!hasCopy) {
      links.add(this::copying);
    }
    Runnable rest = this::arrive;
    for (int i = links.size() - 1; i >= 0; i--) {
      rest = links.get(i).apply(rest);
    }
    this.code = rest;
  }

  Step step() {
    return step;
  }

  /** Runs it for the thread and from the state of the registers, which it leaves unchanged. */
  void run() {
    code.run();
  }

  /**
   * What it has chosen and allocated on the path that has just ended, perhaps at a failed check.
   */
  Map<Variable, Value> choices(Optional<Action.Check> failed) {
    Map<Variable, Value> values = new LinkedHashMap<>();
    step.actions().stream()
        .takeWhile(action -> action != failed.orElse(null))
        .forEach(
            action -> {
              if (action instanceof Action.Choice choice) {
                values.put(
                    choice.variable(),
                    codes.value(
                        in.bindings[chosen.get(choice.variable())], choice.variable().sort()));
              }
            });
    return values;
  }

  private static Optional<Variable> boundBy(Action action) {
    if (action instanceof Action.Choice choice) {
      return Optional.of(choice.variable());
    }
    return action.written().stream().filter(it -> it.kind() == Variable.Kind.LOGICAL).findAny();
  }

  /** Compiles an action, which reads in one scope and may bind a variable of the next. */
  private final class Linker implements Action.Visitor<UnaryOperator<Runnable>> {
    private final TermCompiler before;
    private final TermCompiler after;

    Linker(TermCompiler before, TermCompiler after) {
      this.before = before;
      this.after = after;
    }

    @Override
    public UnaryOperator<Runnable> require(Action.Require require) {
      Code condition = before.compile(require.condition());
      return rest ->
          () -> {
            if (condition.value() != 0) {
              rest.run();
            }
          };
    }

    @Override
    public UnaryOperator<Runnable> check(Action.Check check) {
      Code condition = before.compile(check.condition());
      return rest ->
          () -> {
            if (condition.value() != 0) {
              rest.run();
            } else {
              ending.faulted(check);
            }
          };
    }

    @Override
    public UnaryOperator<Runnable> choose(Action.Choose choose) {
      return choosing(choices.of(choose.variable()), placeOf(choose));
    }

    @Override
    public UnaryOperator<Runnable> allocate(Action.Allocate allocate) {
      int place = placeOf(allocate);
      return rest ->
          () -> {
            in.bindings[place] = ++in.state[Slots.ADDRESSES];
            rest.run();
          };
    }

    @Override
    public UnaryOperator<Runnable> broadcast(Action.Broadcast broadcast) {
      return broadcasting(broadcast, before.binding(broadcast.receiver()));
    }

    @Override
    public UnaryOperator<Runnable> assign(Action.Assign assign) {
      return assigning(assign, before, after);
    }

    private int placeOf(Action.Choice choice) {
      return chosen.computeIfAbsent(choice.variable(), after.scope()::get);
    }
  }

  private Runnable copying(Runnable rest) {
    int[] copy = new int[slots.width()];
    return () -> {
      int[] source = in.state;
      System.arraycopy(source, 0, copy, 0, copy.length);
      in.state = copy;
      rest.run();
      in.state = source;
    };
  }

  /** Each value gets its own copy of the state, since the rest of the step may change that. */
  private UnaryOperator<Runnable> choosing(Function<Registers, int[]> values, int place) {
    return rest -> {
      Runnable onCopy = copying(rest);
      return () -> {
        for (int value : values.apply(in)) {
          if (!in.mayTry()) {
            return;
          }
          in.bindings[place] = value;
          onCopy.run();
        }
      };
    };
  }

  private UnaryOperator<Runnable> assigning(
      Action.Assign assign, TermCompiler before, TermCompiler after) {
    Variable variable = assign.variable();
    Code value = before.compile(assign.value());
    if (variable.kind() == Variable.Kind.LOGICAL) {
      int place = after.scope().get(variable);
      return rest ->
          () -> {
            in.bindings[place] = value.value();
            rest.run();
          };
    }
    int offset = slots.offset(variable);
    if (assign.target() instanceof Term.Local local) {
      Code owner = before.compile(local.thread());
      return rest ->
          () -> {
            in.state[slots.start(owner.value()) + offset] = value.value();
            rest.run();
          };
    }
    return rest ->
        () -> {
          in.state[offset] = value.value();
          rest.run();
        };
  }

  private UnaryOperator<Runnable> broadcasting(Action.Broadcast broadcast, TermCompiler inner) {
    int place = inner.scope().get(broadcast.receiver());
    List<Action.Broadcast.Update> updates = broadcast.updates();
    IntUnaryOperator[] changes =
        updates.stream().map(it -> change(it, inner)).toArray(IntUnaryOperator[]::new);
    int[] offsets = updates.stream().mapToInt(it -> slots.offset(it.local())).toArray();
    int[] after = new int[slots.width()];
    return rest ->
        () -> {
          System.arraycopy(in.state, 0, after, 0, after.length);
          for (int receiver = 1; receiver <= slots.threads(); receiver++) {
            in.bindings[place] = receiver;
            for (int i = 0; i < offsets.length; i++) {
              int slot = slots.start(receiver) + offsets[i];
              after[slot] = changes[i].applyAsInt(after[slot]);
            }
          }
          System.arraycopy(after, 0, in.state, 0, after.length);
          rest.run();
        };
  }

  /** What an update makes of the receiver's local. */
  private IntUnaryOperator change(Action.Broadcast.Update update, TermCompiler outer) {
    if (update.keys().isEmpty()) {
      Code condition = outer.compile(update.condition());
      Code value = outer.compile(update.value());
      return old -> condition.value() != 0 ? value.value() : old;
    }
    Variable map = Variable.logical("map#", update.local().sort());
    TermCompiler inner = outer.binding(map).binding(update.keys().get(0));
    int ofMap = inner.scope().get(map);
    int ofKey = inner.scope().get(update.keys().get(0));
    Code condition = inner.compile(update.condition());
    Code stored = inner.compile(update.stored(Terms.own(map)));
    return old -> {
      in.bindings[ofMap] = old;
      for (int key = 1; key <= slots.threads(); key++) {
        in.bindings[ofKey] = key;
        in.bindings[ofMap] = condition.value() != 0 ? stored.value() : in.bindings[ofMap];
      }
      return in.bindings[ofMap];
    };
  }

  private void arrive() {
    in.state[in.start] = step.target();
    ending.moved(in.state);
  }
}
