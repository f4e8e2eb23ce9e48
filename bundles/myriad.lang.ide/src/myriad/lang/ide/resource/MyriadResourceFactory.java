package myriad.lang.ide.resource;

import org.eclipse.emf.common.util.URI;
import org.eclipse.emf.ecore.resource.Resource;
import org.eclipse.emf.ecore.resource.impl.ResourceFactoryImpl;

/** Makes resources for {@code .myr} files. In Eclipse it is registered already. */
public final class MyriadResourceFactory extends ResourceFactoryImpl {
  /** Registers it for a program that runs without Eclipse. */
  public static void register() {
    Resource.Factory.Registry.INSTANCE
        .getExtensionToFactoryMap()
        .put("myr", new MyriadResourceFactory());
  }

  @Override
  public Resource createResource(URI uri) {
    return new MyriadResource(uri);
  }
}
