package myriad.ui.builder;

import org.osgi.framework.BundleContext;
import org.osgi.framework.FrameworkUtil;

/** Looks up the OSGi services that the activator has registered. */
final class ServiceLookup {
  private ServiceLookup() {}

  static <T> T get(Class<T> type) {
    BundleContext context = FrameworkUtil.getBundle(type).getBundleContext();
    return context.getService(context.getServiceReference(type));
  }
}
