package myriad.engine.views;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import myriad.engine.execution.Interpreter;
import myriad.engine.system.Clause;
import myriad.engine.system.Processes;
import myriad.engine.system.TransitionSystem;
import myriad.engine.work.Budget;
import myriad.logic.State;
import myriad.logic.Term;
import myriad.logic.Terms;
import myriad.logic.Variable;

/** Computes the views of the initial states, and the initial states of small instances. */
final class InitialViews {
  private final CompiledSystem model;
  private final Geometry geometry;
  private final Move start;
  private final Move improperStart;
  private final Extensions extensions;

  /**
   * By size, the partial states of any threads, and those of the first threads of a row, ring or
   * tree.
   */
  private final List<List<PartialState>> parts = new ArrayList<>();

  private final List<List<PartialState>> prefixes = new ArrayList<>();

  InitialViews(CompiledSystem model, Budget budget) {
    this.model = model;
    geometry = new Geometry(model.layout(), model.layout().before());
    TransitionSystem system = model.system();
    List<Term> condition = new ArrayList<>();
    system.initial().forEach(clause -> condition.add(clause.formula()));
    List<Variable> links = Processes.links(system.threadSetup().topology());
    for (Term fact : system.wellFormed()) {
      // Geometry has the laws of the links.
      if (Collections.disjoint(Terms.variables(fact), links)) {
        condition.add(new Term.ForAll(Variable.ME, fact));
      }
    }
    Term initial = Terms.and(condition.toArray(Term[]::new));
    Term proper =
        Terms.and(system.initialChecks().stream().map(Clause::formula).toArray(Term[]::new));
    start = model.builder().require(initial).then(this::forget).build();
    improperStart = model.builder().require(Terms.not(proper)).require(initial).build();
    ViewSet first = FirstThreads.of(model, condition);
    extensions = new Extensions(geometry, first, budget);
    parts.add(first.all().stream().map(View::partial).toList());
    prefixes.add(parts.get(0).stream().filter(geometry::isPrefix).toList());
  }

  /** Clears what no step or claim will read: dead locals, and perhaps the order. */
  private Move.Progress forget(MoveFrame frame) {
    int order = model.layout().keepsOrder() ? 0 : model.layout().before();
    for (int member = 0; member < frame.partial().size(); member++) {
      model.lifetimes().clear(frame.edit(), member);
      frame.edit().untie(member, order);
    }
    return Move.Progress.DONE;
  }

  MoveFrame frame(boolean whole) {
    return new MoveFrame(
        model.layout(), whole, Math.max(start.temporaries(), improperStart.temporaries()));
  }

  Extensions extensions() {
    return extensions;
  }

  /** The partial states of a precision that are not plainly impossible at the start. */
  List<PartialState> candidates(Precision precision) {
    List<List<PartialState>> rows = precision.isWhole() ? prefixes : parts;
    while (rows.size() < precision.size()) {
      rows.add(longer(rows.get(rows.size() - 1), precision));
    }
    return precision.isWhole()
        ? rows.get(precision.size() - 1).stream().filter(geometry::isClosed).toList()
        : rows.subList(0, precision.size()).stream().flatMap(List::stream).toList();
  }

  private List<PartialState> longer(List<PartialState> shorter, Precision precision) {
    ViewSet found = new ViewSet(model.layout(), precision);
    ThreadConstraint last = new ThreadConstraint.Last(model.layout());
    MoveFrame frame = frame(false);
    for (PartialState row : shorter) {
      extensions.of(
          row,
          last,
          partial -> {
            if ((!precision.isWhole() || geometry.isPrefix(partial))
                && Move.run(new Attempt(start, partial, 0), frame) != Move.Progress.BLOCKED) {
              found.add(partial);
              ViewLimits.checkRoom(found);
            }
          });
    }
    return found.all().stream().map(View::partial).toList();
  }

  /** The initial states of so many threads, up to symmetry and dead locals. */
  List<State> states(int threads) {
    Precision whole = new Precision(threads, Precision.Kind.WHOLE);
    ViewSet seen = new ViewSet(model.layout(), whole);
    List<State> states = new ArrayList<>();
    CaseEnumeration.Listener collector =
        new CaseEnumeration.Listener() {
          @Override
          public boolean knows(Attempt attempt, PartialState after) {
            return seen.get(seen.symmetry().key(after, after.members())) != null;
          }

          @Override
          public void reached(Attempt attempt, PartialState after) {
            seen.add(after);
            states.add(new Unpacking(model, attempt.partial()).state());
          }
        };
    CaseEnumeration enumeration = new CaseEnumeration(frame(true), extensions);
    candidates(whole)
        .forEach(partial -> enumeration.pursue(new Attempt(start, partial, 0), collector));
    states.removeIf(state -> !Interpreter.isInitial(model.system(), state));
    return states;
  }

  /** The views of the initial states that a set lacks. */
  Collection<View> lackingIn(ViewSet views) {
    Successors initial =
        new Successors(
            model, new CaseEnumeration(frame(views.precision().isWhole()), extensions), views);
    candidates(views.precision()).forEach(partial -> initial.add(start, partial));
    return initial.lacking();
  }

  /** Explores roughly so many states of an instance, to see whether its integers stay in range. */
  ViewSet firstStates(int threads, int most) {
    ViewSet states = new ViewSet(model.layout(), new Precision(threads, Precision.Kind.WHOLE));
    Collection<View> fresh = lackingIn(states);
    while (!fresh.isEmpty() && states.all().size() < most) {
      fresh.forEach(view -> states.add(view.partial()));
      Successors next =
          new Successors(model, new CaseEnumeration(model.frame(true), extensions), states);
      fresh.forEach(view -> next.addSteps(view, new Interference(model)));
      fresh = next.lacking();
    }
    return states;
  }

  /** A partial state in which some initial value may be undefined or out of range. */
  Optional<PartialState> improper(Precision precision) {
    CaseEnumeration enumeration = new CaseEnumeration(frame(precision.isWhole()), extensions);
    return candidates(precision).stream()
        .filter(partial -> enumeration.first(new Attempt(improperStart, partial, 0)).isPresent())
        .findFirst();
  }
}
