package myriad.lang.java;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import javax.lang.model.element.VariableElement;

/**
 * The terms whose values a {@link JavaValue} depends on. Those of a place say which place it is.
 */
final class Roots {
  private Roots() {}

  static JavaValue map(JavaValue value, UnaryOperator<JavaTerm> function) {
    if (value instanceof JavaTerm term) {
      return function.apply(term);
    } else if (value instanceof JavaValue.Tuple tuple) {
      Map<VariableElement, JavaTerm> fields = new LinkedHashMap<>(tuple.fields());
      fields.replaceAll((field, term) -> function.apply(term));
      if (tuple.isUnborn() && !fields.equals(tuple.fields())) {
        throw new ClassLayout.NeedsRecord(tuple.type());
      }
      return new JavaValue.Tuple(tuple.type(), fields, tuple.isUnborn());
    } else if (value instanceof JavaValue.Embedded object) {
      return new JavaValue.Embedded(
          object.kind(),
          object.places().stream()
              .map(it -> it instanceof JavaTerm.Field ? it.map(function) : it)
              .toList(),
          object.field());
    } else if (value instanceof JavaValue.Fresh fresh) {
      return new JavaValue.Fresh(
          fresh.kind(),
          fresh.arguments().stream().map(it -> map(it, function)).toList(),
          fresh.source());
    }
    return value instanceof JavaValue.Order order
        ? new JavaValue.Order(function.apply(order.left()), function.apply(order.right()))
        : value;
  }

  static List<JavaTerm> of(JavaValue value) {
    List<JavaTerm> roots = new ArrayList<>();
    map(
        value,
        root -> {
          roots.add(root);
          return root;
        });
    return roots;
  }
}
