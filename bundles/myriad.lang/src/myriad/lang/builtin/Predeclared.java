package myriad.lang.builtin;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import myriad.lang.model.Document;
import myriad.lang.model.Implementation;
import myriad.lang.model.ObjectDefinition;
import org.eclipse.emf.common.notify.impl.AdapterImpl;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** The definition of a predeclared object. The parser attaches it to a claim that names one. */
public final class Predeclared extends AdapterImpl {
  public static final List<String> NAMES =
      List.of("Set", "Stack", "Queue", "Deque", "Map", "Register", "PriorityQueue");

  private final Document document;

  public Predeclared(Document document) {
    this.document = document;
  }

  public static Optional<ObjectDefinition> of(Implementation claim) {
    return Optional.ofNullable((Predeclared) EcoreUtil.getExistingAdapter(claim, Predeclared.class))
        .map(it -> it.document.getObjects().get(0));
  }

  public static String text(String name) {
    try (InputStream in = Predeclared.class.getResourceAsStream("objects/" + name + ".myr")) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public boolean isAdapterForType(Object type) {
    return type == Predeclared.class;
  }
}
