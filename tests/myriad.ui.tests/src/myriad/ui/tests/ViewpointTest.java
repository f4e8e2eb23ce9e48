package myriad.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import myriad.diagram.picture.Bounds;
import myriad.diagram.picture.Point;
import myriad.sirius.model.ModelClass;
import myriad.sirius.session.EdgeRoute;
import myriad.sirius.session.Labels;
import myriad.sirius.session.Labels.Hold;
import myriad.sirius.session.Labels.Label;
import org.eclipse.emf.ecore.util.Diagnostician;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Attr;

class ViewpointTest {
  @Test
  void namesOnlyWhatTheModelAndTheServicesHave() throws Exception {
    assertEquals(List.of(), Diagnostician.INSTANCE.validate(ModelClass.model()).getChildren());
    assertEquals(List.of(), Viewpoint.read().mistakes());
  }

  @Test
  void callsEveryService() throws Exception {
    Viewpoint viewpoint = Viewpoint.read();
    List<String> values = viewpoint.attributes().map(Attr::getValue).toList();

    assertEquals(
        List.of(),
        viewpoint.services().stream()
            .map(Method::getName)
            .filter(
                name ->
                    values.stream()
                        .noneMatch(value -> value.matches("service:(\\w+\\.)?" + name + "\\(.*")))
            .toList());
  }

  @Test
  void labelsMoveOffEachOtherAndOffCardsButStayWhereTheyAreClear() {
    Bounds card = new Bounds(180, 60, 120, 50);
    List<Label> labels = new ArrayList<>();
    for (Hold hold : List.of(Hold.WHILE_CLEAR, Hold.WHILE_CLEAR, Hold.NONE, Hold.NONE)) {
      int x = 200 + 10 * labels.size();
      EdgeRoute course = new EdgeRoute(List.of(new Point(x + 60, 300), new Point(x, 20)));
      labels.add(new Label(course, "used 34:O, 35:O, 51:O", new Point(3, 4), hold));
    }

    List<Label> moved = Labels.apart(labels, List.of(card));

    assertEquals(labels.get(0), moved.get(0));
    List<Bounds> taken = new ArrayList<>(List.of(card));
    for (Label label : moved) {
      assertEquals(List.of(), taken.stream().filter(label.bounds()::overlaps).toList());
      taken.add(label.bounds());
    }
  }

  @Test
  void theCheckFindsEachKindOfMistake() throws Exception {
    Map<String, String> slips =
        Map.of(
            "drawing::Arrow", "drawing::Arow",
            "feature:source", "feature:body",
            "service:element.delete()", "service:element.remove()",
            "service:source.addEdge(target)", "service:source.addEdge()",
            "service:element.moveInto(newContainer)", "service:element.moveInto(container)",
            "service:setLabel(arg0)", "service:setSource(arg0)",
            "service:isDashed()", "aql:self.dashed",
            "//@userColorsPalettes.0/@entries[name='ink']",
                "//@userColorsPalettes.1/@entries[name='ink']");
    for (Map.Entry<String, String> slip : slips.entrySet()) {
      Viewpoint viewpoint = Viewpoint.read();
      Attr attribute =
          viewpoint
              .attributes()
              .filter(it -> it.getValue().equals(slip.getKey()))
              .findFirst()
              .orElseThrow();
      attribute.setValue(slip.getValue());

      String expected = attribute.getName() + "=" + slip.getValue();
      assertEquals(
          List.of(expected), viewpoint.mistakes().stream().filter(expected::equals).toList());
    }
  }
}
