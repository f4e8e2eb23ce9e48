package myriad.engine.views;

import static myriad.build.Checkout.EXAMPLES;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.stream.Collectors;
import myriad.lang.Tasks;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ViewCertificateTest {
  private static final Precision PAIRS = new Precision(2, Precision.Kind.PLAIN);

  private static ViewStages stages(String protocol) {
    return new ViewStages(Tasks.of(EXAMPLES.resolve("protocols/" + protocol + ".myr")));
  }

  @ParameterizedTest
  @ValueSource(strings = {"mosi", "token-ring", "percolate"})
  void noViewOfAProofCanBeLeftOut(String protocol) {
    ViewStages stages = stages(protocol);
    ViewSet views = stages.views(PAIRS);
    assertEquals(false, stages.provedBy(views).isEmpty());
    for (View missing : views.all()) {
      ViewSet fewer = stages.empty(PAIRS);
      views.all().stream()
          .filter(view -> view != missing)
          .forEach(view -> fewer.add(view.partial()));
      assertEquals(List.of(), stages.provedBy(fewer));
    }
  }

  @Test
  void viewsThatAdmitAViolationProveNothing() {
    assertEquals(List.of(), stages("burns").abstractTo(1, false));
    assertEquals(List.of(), stages("szymanski").abstractTo(2, false));
  }

  @Test
  void aContextCannotBeMadeUp() {
    ViewStages stages = stages("szymanski");
    ViewSet views = stages.views(new Precision(2, Precision.Kind.CONTEXTS, word -> true));
    assertEquals(1, stages.provedBy(views).size());
    View narrowed =
        views.all().stream().filter(it -> it.contexts().size() > 1).findFirst().orElseThrow();
    ViewSet forged = stages.empty(views.precision());
    for (View view : views.all()) {
      View one =
          new View(view.partial(), view.contexts().stream().limit(1).collect(Collectors.toSet()));
      forged.add(views.keyOf(view), view == narrowed ? one : view);
    }
    assertEquals(List.of(), stages.provedBy(forged));
  }
}
