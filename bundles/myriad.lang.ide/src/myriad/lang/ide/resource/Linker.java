package myriad.lang.ide.resource;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import myriad.lang.ide.analysis.Mention;
import myriad.lang.ide.analysis.RunIndex;
import myriad.lang.ide.analysis.Word;
import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.InternalEObject;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.util.EcoreUtil;

/**
 * Sets the cross-references of a file's EMF model from the name resolution that lowering has done.
 */
record Linker(RunIndex index, Path file, Resource resource) {
  /** The reference that goes with an attribute which holds a name, if the model has one. */
  static Optional<EReference> referenceOf(Word word) {
    String name = word.feature().equals("name") ? "definition" : word.feature() + "Definition";
    return Optional.ofNullable((EReference) word.owner().eClass().getEStructuralFeature(name));
  }

  static Optional<String> nameOf(EObject element) {
    return Optional.ofNullable(element.eClass().getEStructuralFeature("name"))
        .map(it -> (String) element.eGet(it));
  }

  /** Sets the cross-references, and returns the target of each name. */
  Map<Word, EObject> link() {
    Map<Word, EObject> targets = new HashMap<>();
    for (Word word : index.words(file).values()) {
      index
          .mention(word.span())
          .filter(it -> !it.defines())
          .flatMap(this::target)
          .ifPresent(
              target -> {
                targets.put(word, target);
                referenceOf(word)
                    .filter(it -> it.getEReferenceType().isInstance(target))
                    .ifPresent(it -> set(word.owner(), it, target));
              });
    }
    return targets;
  }

  @SuppressWarnings("unchecked") // EMF's reflection gives a list as an object.
  private static void set(EObject owner, EReference reference, EObject target) {
    if (reference.isMany()) {
      ((List<EObject>) owner.eGet(reference, false)).add(target);
    } else {
      owner.eSet(reference, target);
    }
  }

  /**
   * A name without an element of its own, such as {@code result}, has none. What another file
   * defines is a proxy, which the resource set resolves by loading that.
   */
  private Optional<EObject> target(Mention mention) {
    Path home = mention.target().file();
    return index
        .element(mention.definition())
        .filter(it -> nameOf(it).equals(Optional.of(mention.span().text())))
        .map(element -> home.equals(file) ? element : proxy(element, home));
  }

  private EObject proxy(EObject element, Path home) {
    URI relative = URI.createFileURI(home.toString()).deresolve(URI.createFileURI(file.toString()));
    URI address =
        resource.getURI().isRelative()
            ? URI.createFileURI(home.toString())
            : relative.resolve(resource.getURI());
    Optional.ofNullable(resource.getResourceSet())
        .ifPresent(
            set ->
                set.getResourceFactoryRegistry()
                    .getExtensionToFactoryMap()
                    .putIfAbsent(address.fileExtension(), new MyriadResourceFactory()));
    InternalEObject proxy = (InternalEObject) EcoreUtil.create(element.eClass());
    proxy.eSetProxyURI(
        address.appendFragment("//" + EcoreUtil.getRelativeURIFragmentPath(null, element)));
    return proxy;
  }
}
