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

/** The scenes that can be part of an initial state. */
final class Beginnings {
  private final Model model;
  private final Geometry geometry;
  private final Move start;
  private final Move improperStart;
  private final Extensions extensions;

  /** By size, the scenes of any threads, and those of the first threads of a row, ring or tree. */
  private final List<List<Scene>> parts = new ArrayList<>();

  private final List<List<Scene>> prefixes = new ArrayList<>();

  Beginnings(Model model, Budget budget) {
    this.model = model;
    geometry = new Geometry(model.layout(), model.layout().before());
    TransitionSystem system = model.system();
    List<Term> condition = new ArrayList<>();
    system.initial().forEach(clause -> condition.add(clause.formula()));
    List<Variable> links = Processes.links(system.lineup().topology());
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
    parts.add(first.all().stream().map(View::scene).toList());
    prefixes.add(parts.get(0).stream().filter(geometry::isPrefix).toList());
  }

  /** Clears what no step or claim will read: dead locals, and perhaps the order. */
  private Move.Progress forget(Frame frame) {
    int order = model.layout().keepsOrder() ? 0 : model.layout().before();
    for (int member = 0; member < frame.scene().size(); member++) {
      model.lifetimes().clear(frame.edit(), member);
      frame.edit().untie(member, order);
    }
    return Move.Progress.DONE;
  }

  Frame frame(boolean whole) {
    return new Frame(
        model.layout(), whole, Math.max(start.temporaries(), improperStart.temporaries()));
  }

  Extensions extensions() {
    return extensions;
  }

  /** The scenes of a precision that are not plainly impossible at the start. */
  List<Scene> candidates(Precision precision) {
    List<List<Scene>> rows = precision.isWhole() ? prefixes : parts;
    while (rows.size() < precision.size()) {
      rows.add(longer(rows.get(rows.size() - 1), precision));
    }
    return precision.isWhole()
        ? rows.get(precision.size() - 1).stream().filter(geometry::isClosed).toList()
        : rows.subList(0, precision.size()).stream().flatMap(List::stream).toList();
  }

  private List<Scene> longer(List<Scene> shorter, Precision precision) {
    ViewSet found = new ViewSet(model.layout(), precision);
    Wanted last = new Wanted.Last(model.layout());
    Frame frame = frame(false);
    for (Scene row : shorter) {
      extensions.of(
          row,
          last,
          scene -> {
            if ((!precision.isWhole() || geometry.isPrefix(scene))
                && Move.run(new Attempt(start, scene, 0), frame) != Move.Progress.BLOCKED) {
              found.add(scene);
              Limits.checkRoom(found);
            }
          });
    }
    return found.all().stream().map(View::scene).toList();
  }

  /** The initial states of so many threads, but for those that differ in names or dead locals. */
  List<State> states(int threads) {
    Precision whole = new Precision(threads, Precision.Kind.WHOLE);
    ViewSet seen = new ViewSet(model.layout(), whole);
    List<State> states = new ArrayList<>();
    Inquiry.Listener collector =
        new Inquiry.Listener() {
          @Override
          public boolean knows(Attempt attempt, Scene after) {
            return seen.get(seen.symmetry().key(after, after.members())) != null;
          }

          @Override
          public void reached(Attempt attempt, Scene after) {
            seen.add(after);
            states.add(new Unpacking(model, attempt.scene()).state());
          }
        };
    Inquiry inquiry = new Inquiry(frame(true), extensions);
    candidates(whole).forEach(scene -> inquiry.pursue(new Attempt(start, scene, 0), collector));
    states.removeIf(state -> !Interpreter.isInitial(model.system(), state));
    return states;
  }

  /** The views of the initial states that a set lacks. */
  Collection<View> lackingIn(ViewSet views) {
    Successors initial =
        new Successors(model, new Inquiry(frame(views.precision().isWhole()), extensions), views);
    candidates(views.precision()).forEach(scene -> initial.add(start, scene));
    return initial.lacking();
  }

  /** About so many states of an instance as whole views, which shows whether its numbers fit. */
  ViewSet firstStates(int threads, int most) {
    ViewSet states = new ViewSet(model.layout(), new Precision(threads, Precision.Kind.WHOLE));
    Collection<View> fresh = lackingIn(states);
    while (!fresh.isEmpty() && states.all().size() < most) {
      fresh.forEach(view -> states.add(view.scene()));
      Successors next = new Successors(model, new Inquiry(model.frame(true), extensions), states);
      fresh.forEach(view -> next.addSteps(view, new Intrusions(model)));
      fresh = next.lacking();
    }
    return states;
  }

  /** A scene in which some initial value may be undefined or out of range. */
  Optional<Scene> improper(Precision precision) {
    Inquiry inquiry = new Inquiry(frame(precision.isWhole()), extensions);
    return candidates(precision).stream()
        .filter(scene -> inquiry.first(new Attempt(improperStart, scene, 0)).isPresent())
        .findFirst();
  }
}
