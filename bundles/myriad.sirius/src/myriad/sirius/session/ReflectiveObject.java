package myriad.sirius.session;

import java.beans.Expression;
import java.lang.reflect.Proxy;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.eclipse.core.runtime.Platform;

/**
 * Calls by reflection an object whose class this bundle was not compiled against. For static
 * members, wrap the class.
 */
record ReflectiveObject(Object object) {
  /** A class by its bundle and the rest of its name, both without {@code org.eclipse.}. */
  static ReflectiveObject type(String bundle, String name) {
    try {
      String prefix = "org.eclipse." + bundle;
      return new ReflectiveObject(Platform.getBundle(prefix).loadClass(prefix + "." + name));
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException("This version of Sirius has no " + name, e);
    }
  }

  /** The value of a class's field {@code INSTANCE}. */
  static ReflectiveObject instance(String bundle, String name) {
    Class<?> type = type(bundle, name).as(Class.class);
    try {
      return new ReflectiveObject(type.getField("INSTANCE").get(null));
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("This version of Sirius has no instance of " + name, e);
    }
  }

  /**
   * A dynamic proxy for some interfaces, all of which the bundle of the first can see.
   *
   * @param methods by name. The others return false or null
   */
  static ReflectiveObject implementing(
      List<Class<?>> types, Map<String, Function<Object[], Object>> methods) {
    return new ReflectiveObject(
        Proxy.newProxyInstance(
            types.get(0).getClassLoader(),
            types.toArray(Class<?>[]::new),
            (proxy, method, arguments) ->
                switch (method.getName()) {
                  case "equals" -> proxy == arguments[0];
                  case "hashCode" -> System.identityHashCode(proxy);
                  case "toString" -> types.get(0).getName();
                  default ->
                      methods
                          .getOrDefault(
                              method.getName(),
                              none ->
                                  method.getReturnType() == boolean.class ? Boolean.FALSE : null)
                          .apply(arguments);
                }));
  }

  /** Calls a public method, or by the name {@code new} a constructor. */
  ReflectiveObject call(String method, Object... arguments) {
    try {
      return new ReflectiveObject(new Expression(object, method, arguments).getValue());
    } catch (Exception e) {
      throw new IllegalStateException("Sirius failed at " + method + ": " + e.getMessage(), e);
    }
  }

  <T> T as(Class<T> type) {
    return type.cast(object);
  }

  <T> List<T> listOf(Class<T> type) {
    return ((Collection<?>) object).stream().map(type::cast).toList();
  }
}
