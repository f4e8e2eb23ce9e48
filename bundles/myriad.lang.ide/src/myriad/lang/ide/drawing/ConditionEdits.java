package myriad.lang.ide.drawing;

import java.util.List;
import java.util.stream.Stream;
import myriad.lang.ide.edit.Region;
import myriad.lang.model.Acceptance;
import myriad.lang.model.EdgeMark;
import myriad.lang.model.ModelPackage.Literals;
import myriad.lang.source.Spans;

/** The operations on the acceptance conditions of a diagram. */
record ConditionEdits(Draft draft) {
  void add(String name) {
    if (conditions().size() == 1
        && marks(0).stream().anyMatch(mark -> mark.getAcceptance() == null)) {
      qualifyMarks(named(0, name));
    }
    String empty = draft.isLeap() ? "<< Bad: {}; Good: {}; >>" : "<< >>";
    new Sections(draft)
        .change(
            Sections.ACCEPTANCE,
            (rewrite, heading) ->
                rewrite.addLine(heading, Rewrite.regions(conditions()), "", empty));
    if (!name.isEmpty()) {
      rename(conditions().size() - 1, name);
    }
  }

  /** Once there is a second condition, the marks of the first have to name it. */
  private void qualifyMarks(String name) {
    draft.step(
        rewrite ->
            marks(0).stream()
                .filter(mark -> mark.getAcceptance() == null)
                .forEach(mark -> rewrite.insert(Rewrite.region(mark).end(), "(" + name + ")")));
  }

  void remove(int index) {
    draft.step(
        rewrite -> {
          rewrite.erase(Rewrite.region(condition(index)));
          Rewrite.regions(marks(index)).forEach(rewrite::erase);
        });
  }

  void rename(int index, String name) {
    Acceptance condition = condition(index);
    String old = condition.getName();
    draft.requireFreeName(
        name, conditions().stream().filter(other -> other != condition).map(Acceptance::getName));
    draft.step(
        rewrite -> {
          if (old == null) {
            rewrite.insert(Region.of(Spans.firstToken(condition)).end(), " " + name + ":");
          }
          rewrite.rename(condition, Literals.ACCEPTANCE__NAME, old, name);
          marks(index)
              .forEach(mark -> rewrite.rename(mark, Literals.EDGE_MARK__ACCEPTANCE, old, name));
        });
  }

  void setRanks(int index, String ranks) {
    String wording = Draft.enclosed(ranks);
    require(index);
    if (wording.equals(draft.sketch().conditions().get(index).ranks())) {
      return;
    }
    Acceptance condition = condition(index);
    draft.step(
        rewrite -> {
          if (condition.getRanks().isEmpty()) {
            Region closing = rewrite.tokenBefore(Rewrite.region(condition).end());
            int end = rewrite.tokenBefore(closing.start()).end();
            rewrite.insert(end, wording.isEmpty() ? "" : " [" + wording + "]");
          } else if (wording.isEmpty()) {
            rewrite.eraseWith(1, Rewrite.across(Rewrite.regions(condition.getRanks())), 1);
          } else {
            rewrite.reword(Rewrite.across(Rewrite.regions(condition.getRanks())), wording);
          }
        });
  }

  /** Checks that a condition exists. If the diagram has none, this creates the first. */
  void require(int index) {
    if (index == 0 && conditions().isEmpty()) {
      add("");
    }
    condition(index);
  }

  /** The name of a condition, which gets one if it has none. */
  String named(int index, String... reserved) {
    if (condition(index).getName() == null) {
      Stream<String> taken =
          Stream.concat(conditions().stream().map(Acceptance::getName), Stream.of(reserved));
      rename(index, FreshNames.numbered("goal", taken));
    }
    return condition(index).getName();
  }

  private List<EdgeMark> marks(int index) {
    DiagramReader reader = new DiagramReader(draft.diagram());
    return draft.diagram().getEdges().stream()
        .flatMap(edge -> reader.marksOn(edge, condition(index)).stream())
        .toList();
  }

  private Acceptance condition(int index) {
    return Refusal.at(conditions(), index, "acceptance condition");
  }

  private List<Acceptance> conditions() {
    return draft.diagram().getAcceptances();
  }
}
