package myriad.lang.ide.resource;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.lang.ide.analysis.Word;
import myriad.lang.model.Document;
import org.eclipse.emf.ecore.EAttribute;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.util.EcoreUtil;

/** Serialises a model by replacing tokens in its original text, so no comment can be lost. */
final class ModelWriter {
  private final String text;
  private final Document document;
  private final Map<Word, EObject> targets;
  private final List<Word> words;
  private final Map<Word, Optional<String>> loaded = new HashMap<>();
  private final List<Object> shape;

  /** The targets are the elements that the names resolve to. */
  ModelWriter(String text, Document document, Map<Word, EObject> targets) {
    this.text = text;
    this.document = document;
    this.targets = targets;
    this.words = Word.allOf(document).stream().filter(it -> !it.feature().isEmpty()).toList();
    words.forEach(it -> loaded.put(it, value(it)));
    this.shape = shape();
  }

  /**
   * What replacing tokens cannot change: the tree of elements, and which of their features are set.
   */
  private List<Object> shape() {
    List<Object> parts = new ArrayList<>();
    EcoreUtil.<EObject>getAllContents(List.of(document))
        .forEachRemaining(
            element -> {
              parts.add(Arrays.asList(element, element.eContainer(), element.eContainingFeature()));
              for (EAttribute attribute : element.eClass().getEAllAttributes()) {
                parts.add(
                    attribute.isMany()
                        ? List.copyOf((List<?>) element.eGet(attribute))
                        : element.eIsSet(attribute));
              }
            });
    return parts;
  }

  /** The text of the model as it is now. */
  String text(Resource resource) throws IOException {
    if (!resource.getContents().equals(List.of(document)) || !shape().equals(shape)) {
      throw new IOException(
          "only changed names, values and references can be saved; to add, move or remove an element, edit the text");
    }
    StringBuilder written = new StringBuilder();
    int end = 0;
    for (Word word : words) {
      written.append(text, end, word.start()).append(spelt(word));
      end = word.end();
    }
    return written.append(text.substring(end)).toString();
  }

  /** The text for a token. An unchanged reference takes the current name of its target. */
  private String spelt(Word word) throws IOException {
    if (value(word).equals(loaded.get(word))) {
      return target(word).flatMap(Linker::nameOf).orElse(word.text());
    } else if (!loaded.get(word).equals(Optional.of(word.text()))) {
      throw new IOException(
          "a value of several words cannot be replaced, in line " + word.span().line());
    }
    return value(word).orElseThrow();
  }

  private static Optional<String> value(Word word) {
    EStructuralFeature feature = word.owner().eClass().getEStructuralFeature(word.feature());
    return feature != null && word.owner().eGet(feature) instanceof String value
        ? Optional.of(value)
        : Optional.empty();
  }

  /** A reference to another file counts only once that is loaded. */
  private Optional<EObject> target(Word word) {
    return Linker.referenceOf(word)
        .filter(it -> !it.isMany())
        .map(it -> (EObject) word.owner().eGet(it, false))
        .or(() -> Optional.ofNullable(targets.get(word)))
        .map(
            it ->
                it.eIsProxy() && document.eResource().getResourceSet() != null
                    ? document.eResource().getResourceSet().getEObject(EcoreUtil.getURI(it), false)
                    : it);
  }
}
