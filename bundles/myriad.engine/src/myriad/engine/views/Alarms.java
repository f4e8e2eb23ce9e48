package myriad.engine.views;

import java.util.HashSet;
import java.util.Set;
import myriad.engine.result.Property;

/** Finds the properties that a set of views may violate. */
final class Alarms {
  private final CompiledSystem model;
  private final CaseEnumeration enumeration;
  private final Set<Property> raised = new HashSet<>();

  private Alarms(CompiledSystem model, Extensions extensions) {
    this.model = model;
    this.enumeration =
        new CaseEnumeration(model.frame(extensions.views().precision().isWhole()), extensions);
  }

  /** Checks from each view of one thread, and adds further threads as they are needed. */
  static Set<Property> raised(CompiledSystem model, Extensions extensions) {
    Alarms alarms = new Alarms(model, extensions);
    for (View view : extensions.views().all()) {
      if (view.partial().size() == 1 || alarms.enumeration.frame().isWhole()) {
        alarms.check(view.partial());
      }
    }
    return alarms.raised;
  }

  private void check(PartialState partial) {
    for (int mover = 0; mover < partial.size(); mover++) {
      for (CompiledSystem.Alarm alarm : model.alarms(partial.word(mover))) {
        enumeration.pursue(
            new Attempt(alarm.move(), partial, mover), new AlarmListener(alarm.property()));
      }
    }
  }

  /** Raises the alarm unless the context threads rule the violation out. */
  private final class AlarmListener implements CaseEnumeration.Listener {
    private final Property property;

    AlarmListener(Property property) {
      this.property = property;
    }

    @Override
    public boolean knows(Attempt attempt, PartialState after) {
      return raised.contains(property);
    }

    @Override
    public void reached(Attempt attempt, PartialState after) {
      Contexts contexts =
          new Contexts(model.contextThreads(), word -> false, enumeration, attempt, new int[0]);
      if (contexts.facts(after, Set.of()).stream().noneMatch(Set::isEmpty)) {
        raised.add(property);
      }
    }
  }
}
