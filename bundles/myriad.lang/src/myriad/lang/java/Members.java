package myriad.lang.java;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;

/** Questions about the members of a class. */
final class Members {
  private Members() {}

  static boolean isStatic(Tree member, Unit unit) {
    return member instanceof BlockTree block
        ? block.isStatic()
        : member instanceof VariableTree field && isStatic(unit.element(field));
  }

  static boolean isStatic(Element member) {
    return member.getModifiers().contains(Modifier.STATIC);
  }

  static List<VariableElement> instanceFields(TypeElement type) {
    return ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
        .filter(it -> !isStatic(it))
        .toList();
  }

  static TypeElement owner(Element member) {
    return (TypeElement) member.getEnclosingElement();
  }

  static String name(Element element) {
    return element.getSimpleName().toString();
  }
}
