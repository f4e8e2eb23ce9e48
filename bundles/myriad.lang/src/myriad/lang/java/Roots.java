package myriad.lang.java;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import javax.lang.model.element.VariableElement;

/** The terms whose values a {@link Value} depends on. Those of a place say which place it is. */
final class Roots {
  private Roots() {}

  static Value map(Value value, UnaryOperator<Expr> function) {
    if (value instanceof Expr term) {
      return function.apply(term);
    } else if (value instanceof Value.Tuple tuple) {
      Map<VariableElement, Expr> fields = new LinkedHashMap<>(tuple.fields());
      fields.replaceAll((field, term) -> function.apply(term));
      return new Value.Tuple(tuple.type(), fields);
    } else if (value instanceof Value.Embedded object) {
      return new Value.Embedded(
          object.kind(),
          object.places().stream()
              .map(it -> it instanceof Expr.Field ? it.map(function) : it)
              .toList(),
          object.field());
    } else if (value instanceof Value.Fresh fresh) {
      return new Value.Fresh(
          fresh.kind(),
          fresh.arguments().stream().map(it -> map(it, function)).toList(),
          fresh.supplier());
    }
    return value instanceof Value.Order order
        ? new Value.Order(function.apply(order.left()), function.apply(order.right()))
        : value;
  }

  static List<Expr> of(Value value) {
    List<Expr> roots = new ArrayList<>();
    map(
        value,
        root -> {
          roots.add(root);
          return root;
        });
    return roots;
  }
}
