package myriad.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.io.InputStream;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import myriad.sirius.model.ModelClass;
import org.eclipse.core.runtime.Platform;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.osgi.framework.Bundle;
import org.w3c.dom.Attr;
import org.w3c.dom.Document;
import org.w3c.dom.Element;
import org.w3c.dom.NamedNodeMap;
import org.w3c.dom.Node;
import org.w3c.dom.NodeList;

/** The .odesign as plain XML. Sirius passes over most mistakes in it without a word. */
record Viewpoint(Document xml) {
  private static final Bundle BUNDLE = Platform.getBundle("myriad.sirius");
  private static final Pattern CALL = Pattern.compile("service:(?:(\\w+)\\.)?(\\w+)\\((\\w*)\\)");
  private static final Pattern REFERENCE = Pattern.compile("/(/@\\w+(\\.\\d+|\\[name='[^']+'])?)+");
  private static final Pattern STEP = Pattern.compile("@(\\w+)(?:\\.(\\d+)|\\[name='([^']+)'])?");

  static Viewpoint read() throws Exception {
    try (InputStream in = BUNDLE.getEntry("description/myriad.odesign").openStream()) {
      return new Viewpoint(DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(in));
    }
  }

  Stream<Attr> attributes() {
    return elements(xml.getElementsByTagName("*"))
        .flatMap(
            element -> {
              NamedNodeMap all = element.getAttributes();
              return IntStream.range(0, all.getLength()).mapToObj(i -> (Attr) all.item(i));
            });
  }

  /** Each attribute that names something which does not exist, as {@code name=value}. */
  List<String> mistakes() throws ClassNotFoundException {
    List<Method> services = services();
    return attributes()
        .filter(attribute -> !isSound(attribute, services))
        .map(attribute -> attribute.getName() + "=" + attribute.getValue())
        .toList();
  }

  List<Method> services() throws ClassNotFoundException {
    List<Method> services = new ArrayList<>();
    for (Element extension : elements(xml.getElementsByTagName("ownedJavaExtensions")).toList()) {
      Class<?> type = BUNDLE.loadClass(extension.getAttribute("qualifiedClassName"));
      assertEquals(0, type.getConstructors()[0].getParameterCount());
      Stream.of(type.getDeclaredMethods())
          .filter(it -> Modifier.isPublic(it.getModifiers()))
          .forEach(services::add);
    }
    return services;
  }

  private boolean isSound(Attr attribute, List<Method> services) {
    String value = attribute.getValue();
    Element owner = attribute.getOwnerElement();
    if (attribute.getName().equals("domainClass")) {
      return type(value).isPresent();
    }
    if (value.startsWith("//@")) {
      return REFERENCE.matcher(value).replaceAll("").isBlank()
          && REFERENCE.matcher(value).results().allMatch(found -> resolves(found.group()));
    }
    if (value.startsWith("feature:")) {
      String name = value.substring("feature:".length());
      return domain(owner).filter(type -> type.getEStructuralFeature(name) != null).isPresent();
    }
    boolean expression =
        value.startsWith("service:")
            || attribute.getName().matches(".*(Expression|[pP]recondition)");
    return !expression
        || CALL.matcher(value).matches()
            && CALL.matcher(value).results().allMatch(call -> isServed(call, owner, services));
  }

  private static boolean isServed(MatchResult call, Element owner, List<Method> services) {
    String argument = call.group(3);
    List<Class<?>> types = new ArrayList<>(List.of(EObject.class));
    if (!argument.isEmpty()) {
      types.add(argument.equals("arg0") ? String.class : EObject.class);
    }
    return Stream.of(call.group(1), argument)
            .allMatch(it -> it == null || it.isEmpty() || variables(owner).contains(it))
        && services.stream()
            .anyMatch(
                it ->
                    it.getName().equals(call.group(2))
                        && List.of(it.getParameterTypes()).equals(types));
  }

  /** Those that the enclosing tool declares, and those that Sirius adds for its kind. */
  private static List<String> variables(Element element) {
    if (!element.getTagName().equals("ownedTools")) {
      return element.getParentNode() instanceof Element parent ? variables(parent) : List.of();
    }
    String kind = element.getAttribute("xsi:type");
    Stream<String> added =
        kind.endsWith("DirectEditLabel")
            ? Stream.of("arg0")
            : kind.endsWith("EdgeCreationDescription")
                ? Stream.of("preSource", "preTarget")
                : Stream.empty();
    return Stream.concat(
            added, elements(element.getChildNodes()).map(it -> it.getAttribute("name")))
        .toList();
  }

  private boolean resolves(String reference) {
    Optional<Element> at = Optional.of(xml.getDocumentElement());
    for (MatchResult step : STEP.matcher(reference).results().toList()) {
      at =
          at.flatMap(
              parent ->
                  elements(parent.getChildNodes())
                      .filter(child -> child.getTagName().equals(step.group(1)))
                      .filter(
                          child ->
                              step.group(3) == null
                                  || child.getAttribute("name").equals(step.group(3)))
                      .skip(step.group(2) == null ? 0 : Integer.parseInt(step.group(2)))
                      .findFirst());
    }
    return at.isPresent();
  }

  private static Optional<EClass> domain(Node node) {
    if (!(node instanceof Element element)) {
      return Optional.empty();
    }
    return element.hasAttribute("domainClass")
        ? type(element.getAttribute("domainClass"))
        : domain(element.getParentNode());
  }

  private static Optional<EClass> type(String name) {
    return ModelClass.model().getEClassifiers().stream()
        .filter(each -> name.equals(ModelClass.model().getName() + "::" + each.getName()))
        .map(EClass.class::cast)
        .findAny();
  }

  private static Stream<Element> elements(NodeList nodes) {
    return IntStream.range(0, nodes.getLength())
        .mapToObj(nodes::item)
        .filter(Element.class::isInstance)
        .map(Element.class::cast);
  }
}
