package myriad.sirius.model;

import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.Resource;

/** The resource factory for the URI scheme of {@link DrawnFile#ADDRESS}. */
public final class DrawnFileFactory implements Resource.Factory {
  @Override
  public Resource createResource(URI address) {
    return new DrawnFile();
  }
}
